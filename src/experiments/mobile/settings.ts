import { sceneSpec } from '../../core/scenes.ts';
import type { NumberSpec } from '../../core/settings.ts';
import { ARM_LIMITS, readArms } from '../../physics/mechanics/arms.ts';
import { defineSpecs, speedSpec } from '../../kits/apparatus/specs.ts';
import { text } from './strings.ts';

export type MobileSettings = {
  scene: keyof typeof SCENES;
  /** The arms, as `writeArms` encodes them. */
  arms: string;
  /** Degrees from rest at the start: of the top yoke, and of each of the others. */
  startAngle: number;
  lowerAngle: number;
  twin: boolean;
  trails: boolean;
  speed: number;
};

const BRANCHING =
  '0-1.2-1.1_0-1-1.2_1-0.6-0.7_1-0.5-0.6_2-0.5-0.6_2-0.4-0.7_3-0.3-0.4_6-0.2-0.4_6-0.2-0.4';
const DOUBLE = '0-1-1_1-1-1';

const SCENES = {
  mobile: {},
  double: { arms: DOUBLE, startAngle: 125, lowerAngle: 170 },
  triple: { arms: '0-1.5-0.8_1-1-0.7_2-0.7-0.6', startAngle: 100, lowerAngle: 130 },
  // In each normal mode the lower rod swings √2 times as far as the upper.
  together: { arms: DOUBLE, startAngle: 10, lowerAngle: 14.14 },
  against: { arms: DOUBLE, startAngle: 10, lowerAngle: -14.14 },
};

const pictureOf = (id: string): URL => new URL(`./pictures/${id}.webp`, import.meta.url);

const ANGLE = { unit: '°', min: -180, max: 180, stride: 1 };
const { mass, length, count, fan } = ARM_LIMITS;

export const specs = defineSpecs<MobileSettings>(text, {
  scene: sceneSpec(SCENES, () => text().scenes, pictureOf),
  arms: {
    kind: 'code',
    label: () => text().arms,
    default: BRANCHING,
    place: 'own',
    requirement: `up to ${count} of parent-mass-length joined by _, such as ${DOUBLE}, with masses of ${mass.join(' to ')} kg, lengths of ${length.join(' to ')} m, and up to ${fan} arms from a joint`,
    accepts: (code) => readArms(code) !== undefined,
  },
  startAngle: { ...ANGLE, default: 35 },
  lowerAngle: { ...ANGLE, default: -80 },
  twin: { default: true, place: 'view' },
  trails: { default: true, place: 'view' },
  speed: speedSpec,
});

/** For the controls of the chosen arm. They are not settings, since `arms` holds their values. */
export const armSpecs: Record<'mass' | 'length', NumberSpec> = {
  mass: {
    kind: 'number',
    label: () => text().mass,
    unit: 'kg',
    min: mass[0],
    max: mass[1],
    default: 0.3,
    logarithmicAbove: 0,
    digits: 2,
  },
  length: {
    kind: 'number',
    label: () => text().length,
    unit: 'm',
    min: length[0],
    max: length[1],
    default: 0.4,
    step: 0.01,
  },
};
