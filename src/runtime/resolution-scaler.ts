/**
 * Automatic quality. `Pace` already slows simulated time when the steps are too dear; this deals
 * with the rest of a frame. It goes by how long a picture really takes, so a screen that ticks
 * slowly, or a frame that is full of steps, costs no sharpness.
 */
import { clamp, median } from '../physics/numerics/scalar.ts';
import type { PlayedFrame } from './frame-pacer.ts';

/** s of play over which frames are averaged. */
const SPELL = 0.5;
/** While frames are on time, a picture is timed only once in this many spells. */
const SPELLS_WHEN_CALM = 4;
/** The picture is judged by the median of this many timings. */
const TIMINGS = 3;
/** s. Frames are late below about 28 a second, and hopeless once `Pace` cannot hold its own limit. */
const FRAME = { late: 0.036, hopeless: 0.06 };
/** s that a picture takes. Between `cheap` and `dear` its size is left alone. */
const PICTURE = { cheap: 0.008, aim: 0.014, dear: 0.02 };
/** The most that the size changes at once, as a factor. */
const LARGEST_CHANGE = 1.6;
/** A device whose timings waver stops growing its picture after taking a growth back this often. */
const MOST_REGRETS = 2;

/** What the governor governs. Sizes are pixels across. */
export interface Governed {
  sizes(): { readonly least: number; readonly most: number };
  /** Draws one more picture, and resolves with the seconds of work that it took. */
  timePicture(): Promise<number>;
  /** The last resort. */
  coarsenGrid(): void;
}

export class ResolutionScaler {
  /** The most pixels across a moving picture. */
  limit: number;

  private readonly governed: Governed;
  private spell = { seconds: 0, frames: 0, busyFrames: 0 };
  private calmSpells = 0;
  /** The picture's times so far, and the fastest frames of the spells that asked for them. */
  private timings: number[] = [];
  private fastestFrame = Infinity;
  private timing = false;
  private grew = false;
  private regrets = 0;

  constructor(governed: Governed, limit: number) {
    this.governed = governed;
    this.limit = limit;
  }

  played({ seconds, waited, slowest }: PlayedFrame): void {
    const { spell } = this;
    spell.seconds += seconds;
    spell.frames++;
    if (waited) spell.busyFrames++;
    if (spell.seconds < SPELL) return;
    // Frames that found the solver idle were not kept waiting by any work of ours.
    const frame = spell.busyFrames > spell.frames / 2 ? spell.seconds / spell.frames : 0;
    spell.seconds = spell.frames = spell.busyFrames = 0;
    const mayGrow = this.limit < this.governed.sizes().most && this.regrets < MOST_REGRETS;
    const due = frame > FRAME.late || (mayGrow && ++this.calmSpells % SPELLS_WHEN_CALM === 0);
    this.fastestFrame = this.timings.length === 0 ? frame : Math.min(this.fastestFrame, frame);
    if (due && !this.timing) void this.time(slowest);
    else if (!mayGrow) this.timings.length = 0;
  }

  private async time(slowest: boolean): Promise<void> {
    this.timing = true;
    this.timings.push(await this.governed.timePicture());
    this.timing = false;
    if (this.timings.length < TIMINGS) return;
    this.judge(median(this.timings), this.fastestFrame, slowest);
    this.timings.length = 0;
  }

  private judge(picture: number, frame: number, slowest: boolean): void {
    const { least, most } = this.governed.sizes();
    const size = clamp(this.limit, least, most);
    const change = clamp(Math.sqrt(PICTURE.aim / picture), 1 / LARGEST_CHANGE, LARGEST_CHANGE);
    if (frame > FRAME.late && picture > PICTURE.dear && size > least) {
      if (this.grew) this.regrets++;
      this.grew = false;
      this.limit = Math.max(least, Math.round(size * change));
    } else if (frame > FRAME.hopeless && slowest) {
      this.governed.coarsenGrid();
    } else if (picture < PICTURE.cheap && size < most && this.regrets < MOST_REGRETS) {
      this.grew = true;
      this.limit = Math.round(size * change);
    }
  }
}
