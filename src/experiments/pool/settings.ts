import { sceneSpec } from '../../core/scenes.ts';
import type { SpecsOf, Values } from '../../core/settings.ts';
import { LARGEST_BOX } from '../../physics/spectral/mode-grid.ts';
import type { PoolSetup } from '../../physics/spectral/model.ts';
import { RATIOS } from '../../physics/spectral/shaking.ts';
import { waveSpecs, type ShakenSettings } from '../../kits/liquid/settings.ts';
import { SCENES } from './scenes.ts';
import { text } from './strings.ts';

type All = PoolSetup &
  ShakenSettings & {
    readonly scene: keyof typeof SCENES;
    /** Whether a scene that names a pattern opens with it. A reset always starts from noise. */
    readonly start: 'pattern' | 'noise';
  };
export type PoolSettings = { [Name in keyof All]: All[Name] };

const pictureOf = (id: string): URL => new URL(`./pictures/${id}.webp`, import.meta.url);

const hasTwoTones = (settings: Values): boolean => settings.ratio !== 'single';
const { frequency, ...others } = waveSpecs;

/** In the order of their controls. */
export const specs: SpecsOf<PoolSettings> = {
  scene: { ...sceneSpec(SCENES, () => text().scenes, pictureOf), default: 'restless' },
  frequency,
  drive: {
    kind: 'number',
    label: () => text().drive,
    unit: '×',
    unitInWords: () => text().timesThreshold,
    min: 0,
    max: 12,
    default: 2.5,
    logarithmicAbove: 0.6,
    place: 'main',
  },
  ...others,
  box: {
    kind: 'number',
    label: () => text().box,
    unit: 'λ',
    unitInWords: () => text().wavelengths,
    min: 1,
    max: LARGEST_BOX,
    default: 17,
    digits: 4,
    step: 0.01,
  },
  ratio: {
    kind: 'choice',
    label: () => text().ratio,
    options: () =>
      Object.fromEntries(
        RATIOS.map((id) => [id, id === 'single' ? text().single : text().inRatio(id)]),
      ) as Record<PoolSetup['ratio'], string>,
    default: 'single',
  },
  mix: {
    kind: 'number',
    label: () => text().mix,
    unit: '°',
    min: 0,
    max: 90,
    default: 60,
    step: 0.5,
    applies: hasTwoTones,
  },
  phase: {
    kind: 'number',
    label: () => text().phase,
    unit: '°',
    min: 0,
    max: 360,
    default: 16,
    step: 1,
    applies: hasTwoTones,
  },
  start: {
    kind: 'choice',
    label: () => text().start,
    options: () => text().starts,
    default: 'pattern',
    place: 'own',
    inLessons: 'noise',
  },
};
