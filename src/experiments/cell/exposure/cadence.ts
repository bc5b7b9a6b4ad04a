/** When the ring light takes a new picture: quick drafts while the figure changes, and a finished one once it rests. */
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { PictureKind, Shutter } from './shutter.ts';

/**
 * The relative change in a preview that counts. Tones that never repeat have slow beats, which no draft averages
 * out, so their figure must change by more, unless it has just been disturbed.
 */
const TOLERANCE = { repeating: 0.012, beating: 0.22 };
/** A figure that has crept by less than this many tolerances goes from one finished picture to the next. */
const CREEP = { repeating: 4, beating: 1.4 };
/** s for which the figure and the settings must rest before a picture is worth finishing. */
const SETTLING = 0.6;
/** s between looks at the liquid. They grow rarer, up to this share of the time for which nothing has happened. */
const LOOKS = { soonest: 0.04, latest: 0.6, share: 0.15 };
/** A preview this dim, on average, counts as black. */
const DARK = 0.05;

/** The time constant with which one picture dissolves into the next, in s. */
export const DISSOLVE = 0.1;

/** The relative difference between two previews. */
export function changeBetween(a: Float32Array, b: Float32Array): number {
  let [gap, total] = [0, DARK * a.length];
  for (let at = 0; at < a.length; at++) {
    gap += Math.abs(a[at] - b[at]);
    total += (a[at] + b[at]) / 2;
  }
  return gap / total;
}

export class Cadence {
  /** s of play. */
  private clock = 0;
  private lookedAt = -Infinity;
  private disturbedAt = -Infinity;
  private draftedAt = 0;
  private shown: { kind: PictureKind; preview: Float32Array; at: number } | undefined;

  /** Whether it is time to look at the liquid again. */
  get isDue(): boolean {
    const quiet = this.clock - Math.max(this.disturbedAt, this.draftedAt);
    return this.clock - this.lookedAt >= clamp(LOOKS.share * quiet, LOOKS.soonest, LOOKS.latest);
  }

  advance(seconds: number): void {
    this.clock += seconds;
  }

  /** Call it when a setting or a finger may be about to change the figure. */
  disturb(): void {
    this.disturbedAt = this.clock;
  }

  /** Call it when the picture on screen is wrong whatever the liquid does. */
  forget(): void {
    this.shown = undefined;
    this.lookedAt = -Infinity;
  }

  /** Which picture to take, if any, given a preview with the draft's shutter. */
  choose(preview: Float32Array, { repeats }: Shutter, playing: boolean): PictureKind | undefined {
    const { shown, clock } = this;
    this.lookedAt = clock;
    if (!shown) return playing ? 'draft' : 'finished';
    const isDisturbed = clock - this.disturbedAt < SETTLING;
    const tones = repeats || isDisturbed ? 'repeating' : 'beating';
    const change = changeBetween(preview, shown.preview) / TOLERANCE[tones];
    if (change < 1 && shown.kind === 'finished') return undefined;
    const isRested = !isDisturbed && clock - shown.at > SETTLING;
    if (!playing || (isRested && change < CREEP[tones])) return 'finished';
    return change < 1 ? undefined : 'draft';
  }

  taken(kind: PictureKind, preview: Float32Array): void {
    this.lookedAt = this.clock;
    if (kind === 'draft') this.draftedAt = this.clock;
    this.shown = { kind, preview, at: this.clock };
  }
}
