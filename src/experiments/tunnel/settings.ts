import { sceneSpec } from '../../core/scenes.ts';
import type { TunnelSetup } from '../../physics/flow/model.ts';
import { isShapeCode } from '../../physics/flow/outline.ts';
import { SHAPES } from '../../physics/flow/shapes.ts';
import { qualitySpec } from '../../ui/quality.ts';
import { defineSpecs } from '../../kits/apparatus/specs.ts';
import { text } from './strings.ts';
import { drawingOf, drawings } from './wings/drawings.ts';

export type TunnelSettings = Pick<TunnelSetup, keyof TunnelSetup> & {
  readonly scene: keyof typeof SCENES;
  readonly quality: 'auto' | 'low' | 'medium' | 'high';
  readonly view: 'dye' | 'arrows' | 'pressure' | 'speed' | 'vorticity';
  readonly forces: boolean;
  /** Chords a second. */
  readonly speed: number;
};

/** What every entry in the contest has in common. */
export const CONTEST = { reynolds: 200, section: 'open', x: 0, y: 0, quality: 'auto' } as const;

const SCENES = {
  cylinder: { shape: 'cylinder', angle: 0, reynolds: 150 },
  plate: { shape: 'plate', angle: 35, reynolds: 200 },
  symmetric: {},
  cambered: { shape: 'cambered', view: 'pressure' },
  stalled: { angle: 28, reynolds: 600 },
  contest: { shape: 'plate', angle: 10, reynolds: CONTEST.reynolds },
  benchmark: { shape: 'cylinder', angle: 0, reynolds: 100, section: 'channel', view: 'vorticity' },
} as const;

const pictureOf = (id: string): URL => new URL(`./pictures/${id}.webp`, import.meta.url);

export function shapeName(code: string): string {
  if (Object.hasOwn(SHAPES, code)) return text().shapes[code as keyof typeof SHAPES];
  return drawingOf(code)?.name ?? text().shapes.drawn;
}

const IN_CHORDS = { unit: 'c', unitInWords: () => text().units.length };

/** In the order of their controls. The shape keeps clear of the tunnel's edges wherever it is put. */
export const specs = defineSpecs<TunnelSettings>(text, {
  scene: { ...sceneSpec(SCENES, () => text().scenes, pictureOf), default: 'symmetric' },
  angle: { unit: '°', min: -90, max: 90, default: 8, step: 0.5, place: 'main' },
  reynolds: {
    unit: '',
    min: 5,
    max: 2000,
    default: 400,
    logarithmicAbove: 0,
    digits: 2,
    place: 'main',
  },
  shape: {
    kind: 'code',
    label: () => text().shape,
    default: 'symmetric',
    place: 'set-up',
    requirement: `one of ${Object.keys(SHAPES).join(', ')}, or the code of an outline with 3 to 256 corners`,
    accepts: isShapeCode,
    named: {
      get ids() {
        return [...Object.keys(SHAPES), ...drawings().map(({ shape }) => shape)];
      },
      describe: shapeName,
    },
  },
  section: {
    kind: 'choice',
    label: () => text().section,
    options: () => text().sections,
    default: 'open',
  },
  x: { ...IN_CHORDS, min: -0.5, max: 1.5, default: 0, step: 0.01 },
  y: { ...IN_CHORDS, min: -1, max: 1, default: 0, step: 0.01 },
  view: {
    kind: 'choice',
    label: () => text().view,
    options: () => text().views,
    default: 'dye',
    place: 'view',
  },
  quality: qualitySpec,
  speed: {
    kind: 'number',
    label: () => text().speed,
    unit: 'c/s',
    unitInWords: () => text().units.speed,
    min: 0.1,
    max: 20,
    default: 1.5,
    logarithmicAbove: 0,
    digits: 2,
    place: 'view',
    personal: true,
  },
  forces: { default: true, place: 'view', personal: true },
});
