/**
 * Dynamic resolution. `FramePacer` slows simulated time when the steps are too expensive, and this
 * shrinks the picture when drawing is. It measures how long a picture really takes, so a screen with
 * a low refresh rate, or a frame that is full of steps, does not lower the resolution.
 */
import { clamp, median } from '../physics/numerics/scalar.ts';
import type { PlayedFrame } from './frame-pacer.ts';

/** The length of the window over which frames are averaged, in s. */
const WINDOW = 0.5;
/** While frames are on time, a picture is timed only once in this many windows. */
const WINDOWS_BETWEEN_TIMINGS = 4;
/** The picture is judged by the median of this many timings. */
const TIMINGS = 3;
/**
 * Frame times in s. Above `crowded` the solver has no time to spare, and above `hopeless`,
 * `FramePacer` cannot slow time enough to help.
 */
const FRAME = { crowded: 0.025, late: 0.036, hopeless: 0.06 };
/** Times to draw a picture, in s. Between `cheap` and `expensive` its size is left alone. */
const PICTURE = { cheap: 0.008, target: 0.014, expensive: 0.02 };
/** The most that the size changes at once, as a factor. */
const MAX_CHANGE = 1.6;
/** The picture stops growing once this many increases have had to be undone. */
const MAX_REVERSALS = 2;

/** The picture that is scaled. Sizes are pixels across. */
export interface ScaledPicture {
  /** Pixels beyond `modest` are drawn only with time that the steps do not need. */
  sizes(): { readonly min: number; readonly modest: number; readonly max: number };
  /** Draws one more picture, and resolves with the seconds of work that it took. */
  timePicture(): Promise<number>;
  /** Called when frames are too slow and a smaller picture would not help. */
  coarsenGrid(): void;
}

export class ResolutionScaler {
  private recent = { seconds: 0, frames: 0, busyFrames: 0 };
  private windowsOnTime = 0;
  /** The picture's times so far, and the shortest frame time of the windows in which they were taken. */
  private timings: number[] = [];
  private fastestFrame = Infinity;
  /** Whether the last window ended with the steps short of time. */
  private behind = false;
  private timing = false;
  private grew = false;
  private reversals = 0;

  constructor(
    private readonly target: ScaledPicture,
    /** The most pixels across a moving picture. */
    public limit: number,
  ) {}

  /** Call it when the steps' cost changes, since a size that had to be undone may then be affordable. */
  allowGrowth(): void {
    this.reversals = 0;
    this.grew = false;
  }

  addFrame({ seconds, waited, behind, slowest }: PlayedFrame): void {
    const { recent } = this;
    recent.seconds += seconds;
    recent.frames++;
    if (waited) recent.busyFrames++;
    if (recent.seconds < WINDOW) return;
    // If most frames found the solver idle, our work is not what limits the frame rate.
    const frame = recent.busyFrames > recent.frames / 2 ? recent.seconds / recent.frames : 0;
    recent.seconds = recent.frames = recent.busyFrames = 0;
    this.behind = behind;
    const { modest, max } = this.target.sizes();
    const mayGrow = this.limit < max && this.reversals < MAX_REVERSALS;
    const due =
      (Math.min(this.limit, max) > modest ? behind || frame > FRAME.crowded : frame > FRAME.late) ||
      (mayGrow && ++this.windowsOnTime % WINDOWS_BETWEEN_TIMINGS === 0);
    this.fastestFrame = this.timings.length === 0 ? frame : Math.min(this.fastestFrame, frame);
    if (due && !this.timing) void this.time(slowest);
    else if (!mayGrow) this.timings.length = 0;
  }

  private async time(slowest: boolean): Promise<void> {
    this.timing = true;
    this.timings.push(await this.target.timePicture());
    this.timing = false;
    if (this.timings.length < TIMINGS) return;
    this.resize(median(this.timings), this.fastestFrame, slowest);
    this.timings.length = 0;
  }

  private resize(picture: number, frame: number, slowest: boolean): void {
    const { min, modest, max } = this.target.sizes();
    const size = clamp(this.limit, min, max);
    const change = clamp(Math.sqrt(PICTURE.target / picture), 1 / MAX_CHANGE, MAX_CHANGE);
    const largest = this.behind || frame > FRAME.crowded ? clamp(modest, min, max) : max;
    if (frame > FRAME.late && picture > PICTURE.expensive && size > min) {
      this.shrinkTo(Math.max(min, Math.round(size * change)));
    } else if (size > largest) {
      this.shrinkTo(Math.max(largest, Math.round(size / MAX_CHANGE)));
    } else if (frame > FRAME.hopeless && slowest) {
      this.target.coarsenGrid();
    } else if (picture < PICTURE.cheap && size < largest && this.reversals < MAX_REVERSALS) {
      this.grew = true;
      this.limit = Math.min(Math.round(size * change), largest < max ? largest : Infinity);
    }
  }

  private shrinkTo(size: number): void {
    if (this.grew) this.reversals++;
    this.grew = false;
    this.limit = size;
  }
}
