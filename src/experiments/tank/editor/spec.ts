import type { CodeSpec } from '../../../core/settings.ts';
import { readObjects } from '../../../physics/tank/code.ts';
import { DEFAULT_OBJECTS } from '../scenes/scenes.ts';
import { text } from '../strings.ts';

export const objectsSpec: CodeSpec = {
  kind: 'code',
  label: () => text().objects,
  default: DEFAULT_OBJECTS,
  place: 'own',
  requirement: 'a list of up to 64 objects, such as "bar~-100~0~0_slits~0~0~2~6~36"',
  accepts: (code) => readObjects(code).problems.length === 0,
};
