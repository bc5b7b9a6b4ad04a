import type { ChoiceSpec } from '../core/settings.ts';
import { text } from './strings.ts';

/** For each experiment that has a grid. */
export const qualitySpec: ChoiceSpec<'auto' | 'low' | 'medium' | 'high'> = {
  kind: 'choice',
  label: () => text().quality,
  options: () => text().qualities,
  default: 'auto',
  place: 'view',
  personal: true,
};
