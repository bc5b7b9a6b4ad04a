/** How long the camera's shutter stays open, so that the picture does not depend on when it opened. */
import type { CellModel } from '../../../physics/cell/model.ts';

/** The most cycles of the highest tone's waves, in a draft and in a finished picture. */
const MAX_CYCLES = { draft: 8, finished: 24 };
/** The most steps that a chord's shutter lasts. */
const MAX_STEPS = 600;
/** Tones repeat together if each is within this share of a cycle of where it began. */
const IN_STEP = 0.01;
/** A draft is made a cycle longer only if that brings the tones this much nearer to repeating. */
const WORTH_A_CYCLE = 0.004;
/** Parts of one cycle over which the slope is taken to change evenly. A longer sum needs fewer to each cycle. */
const SEGMENTS = { draft: 48, finished: 96, most: 480 };
/** The fastest mode swings about this many times as fast as a finger's ripples. */
const RIPPLE_RATIO = 4;

/** A draft is quick, for while the figure changes. */
export type PictureKind = 'draft' | 'finished';

export interface Shutter {
  readonly seconds: number;
  readonly segments: number;
  /** Whether the tones repeat in that time. */
  readonly repeats: boolean;
  /** Whether it opens and closes gradually, which averages beats far better than a sudden shutter. */
  readonly gradual: boolean;
}

export function shutterFor(
  { tones, modes, stepping }: Pick<CellModel, 'tones' | 'modes' | 'stepping'>,
  kind: PictureKind,
): Shutter {
  const waves = tones.flatMap(({ frequency, amplitude }) => (amplitude > 0 ? frequency / 2 : []));
  if (waves.length === 0)
    waves.push(Math.max(...modes.angularFrequencies) / (2 * Math.PI * RIPPLE_RATIO));
  const cycle = 1 / Math.max(...waves);
  const steps = cycle / stepping.timeStep;
  const longest = Math.max(1, Math.min(MAX_CYCLES[kind], Math.floor(MAX_STEPS / steps)));
  const counts = Array.from({ length: longest }, (_, i) => i + 1);
  const miss = (count: number): number =>
    Math.max(...waves.map((hertz) => Math.abs(((count * cycle * hertz + 0.5) % 1) - 0.5)));
  // What is left of a beat falls with the number of beats, and two close tones have none in a short time.
  const leak = (count: number): number =>
    Math.max(
      ...waves.flatMap((a) =>
        waves.map((b) => {
          const angle = Math.PI * (a - b) * count * cycle;
          return angle && Math.abs(Math.sin(angle) / angle);
        }),
      ),
    ) +
    WORTH_A_CYCLE * count;
  const period = counts.find((count) => miss(count) < IN_STEP);
  const gradual = !period && kind === 'finished';
  const cycles =
    period ?? (gradual ? longest : counts.reduce((a, b) => (leak(b) < leak(a) ? b : a)));
  const wanted = Math.max(SEGMENTS[kind] * Math.sqrt(cycles), cycles * steps);
  const segments = Math.min(SEGMENTS.most, Math.round(wanted));
  return { seconds: cycles * cycle, segments, repeats: period !== undefined, gradual };
}
