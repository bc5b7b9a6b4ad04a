import { sceneSpec } from '../../../core/scenes.ts';
import { text } from './strings.ts';

export const DEFAULT_OBJECTS = 'dipper~-70~25~0_dipper~-70~-25~0';
const BAR = 'bar~-108~0~0';
/** Only long waves feel the floor, so the scenes of refraction have a low frequency and a wide, deep tank. */
const LONG_WAVES = { frequency: 8, depth: 20, width: 360 };
const WIDE_BAR = 'bar~-162~0~0';

const SCENES = {
  'two-sources': {},
  plane: { objects: BAR },
  circular: { objects: 'dipper~-80~0~0' },
  pulse: { objects: 'pulse~-10~0_wall~50~-120~50~120', speed: 0.08 },
  reflection: { frequency: 20, objects: `${BAR}_wall~-25~-100~75~40` },
  mirror: { frequency: 18, objects: `${BAR}_mirror~100~0~180~170~65` },
  refraction: {
    ...LONG_WAVES,
    objects: `${WIDE_BAR}_plate~2~-125~-180~180~-180~180~180~125~180`,
  },
  'total-reflection': {
    ...LONG_WAVES,
    frequency: 7,
    width: 260,
    objects: 'bar~-120~0~0_slits~-100~35~1~80~0_plate~2~-130~-130~-130~130~130~-70~130~-130',
  },
  lens: { ...LONG_WAVES, objects: `${WIDE_BAR}_lens~2~-60~0~0~220~150` },
  'concave-lens': { ...LONG_WAVES, objects: `${WIDE_BAR}_lens~2~-50~0~0~360~-330` },
  prism: {
    ...LONG_WAVES,
    objects: `${WIDE_BAR}_plate~2~-110~-40~-110~150~-15~-40_wall~-112~-180~-112~-25_wall~-112~135~-112~180`,
  },
  'wide-gap': { frequency: 20, objects: `${BAR}_slits~-55~0~1~70~0` },
  'narrow-gap': { frequency: 12, objects: `${BAR}_slits~-55~0~1~14~0` },
  obstacle: { objects: `${BAR}_wall~-40~-36~-40~36` },
  'two-slits': { frequency: 18, objects: `${BAR}_slits~-88~0~2~9~40` },
  grating: {
    frequency: 18,
    width: 400,
    look: 'intensity',
    objects: 'bar~-190~0~0_slits~-175~0~5~9~18',
  },
  standing: { frequency: 10, objects: `${BAR}_wall~105~-120~105~120` },
  doppler: { frequency: 10, width: 300, speed: 0.1, objects: 'mover~-120~0~0~70' },
  'bow-wave': { frequency: 24, depth: 4, width: 200, speed: 0.04, objects: 'mover~-95~0~0~600' },
};

export type SceneId = keyof typeof SCENES;

export const tankSceneSpec = sceneSpec(
  SCENES,
  text,
  (id) => new URL(`../pictures/${id}.webp`, import.meta.url),
);
