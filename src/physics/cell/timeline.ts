import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import type { TimelineSnapshot } from '../liquid/timeline.ts';
import { NOISE } from '../spectral/scheme.ts';
import { ProbedTimeline, type ProbeRecord } from '../surface/probe.ts';
import { swingOf, type HeadStart } from './head-start.ts';
import type { CellModel } from './model.ts';
import type { Tone } from './tones.ts';

/**
 * More positions in a step's record. The cell has no sources, so it uses their words. Its `shaking` is in g,
 * and its fingers' positions are in radii.
 */
export const HEAD_START_RECORD = {
  /** The share that this step takes from every mode that no tone feeds. It is 0 outside a head start. */
  fade: STEP_RECORD.sourceCos,
  /** For each tone: a mode, what the step adds to its x and y, and the ω of the waves that the tone feeds. */
  tones: [1, 5, 9].map((offset) => STEP_RECORD.sourceCos + offset),
};

/** The mode of a tone that is not being given a head start. */
export const NO_MODE = -1;

/** s over which a head start is given, so that the figure does not appear with a jump. */
export const HEAD_START_SECONDS = 0.2;
/** Meanwhile, the other waves fade by this many factors of e. */
const FADING = 3;

/** A head start, and the share of it that is still to be given. */
interface Pending {
  readonly headStart: HeadStart;
  readonly left: number;
}

/** g: the shaking in the middle of the next step. It moves each tone's phase on past that step. */
export function shakingOf(tones: readonly Tone[], phases: number[], timeStep: number): number {
  let shaking = 0;
  for (let tone = 0; tone < tones.length; tone++) {
    const periods = tones[tone].frequency * timeStep;
    shaking -= tones[tone].amplitude * Math.cos(2 * Math.PI * (phases[tone] + periods / 2));
    phases[tone] = (phases[tone] + periods) % 2;
  }
  return shaking;
}

/** The dish is at its highest for a tone when that tone's phase is a whole number. */
export class CellTimeline extends ProbedTimeline<CellModel> {
  /** The rms height, in 1/kc, of the noise that the next step adds. */
  noise = NOISE.step;
  /** Each tone's periods, from 0 up to 2. `phase` is the first. */
  phases = [0, 0, 0];

  private pending: (Pending | undefined)[] = [];

  override restart(seed: number): void {
    super.restart(seed);
    this.noise = NOISE.step;
    this.phases = [0, 0, 0];
    this.dropHeadStarts();
  }

  override get moment(): TimelineSnapshot & { readonly probe: ProbeRecord } {
    const [moment, phases, pending] = [super.moment, [...this.phases], [...this.pending]];
    return {
      ...moment,
      rewind: () => {
        if (this.time !== moment.time) [this.phases, this.pending] = [[...phases], [...pending]];
        moment.rewind();
      },
    };
  }

  /** Feeds a head start in over the next steps, in place of any that this tone was still being given. */
  giveHeadStart(tone: number, headStart: HeadStart | undefined): void {
    this.pending[tone] = headStart && { headStart, left: 1 };
  }

  /** Call it when the modes change, since a head start names one by its index. */
  dropHeadStarts(): void {
    this.pending = [];
  }

  protected writeStep(
    schedule: Schedule,
    step: number,
    { stepping, tones, grid }: CellModel,
  ): void {
    const { floats } = schedule;
    const { phases } = this;
    const { timeStep } = stepping;
    const record = step * STEP_RECORD.length;
    floats[record + HEAD_START_RECORD.fade] = this.pending.some(Boolean)
      ? 1 - Math.exp((-FADING * timeStep) / HEAD_START_SECONDS)
      : 0;
    floats[record + STEP_RECORD.shaking] = shakingOf(tones, phases, timeStep);
    for (let tone = 0; tone < tones.length; tone++) {
      const at = record + HEAD_START_RECORD.tones[tone];
      this.writeHeadStart(schedule, at, tone, timeStep);
      floats[at + 3] = tones[tone].amplitude > 0 ? Math.PI * tones[tone].frequency : NaN;
    }
    floats[record + STEP_RECORD.noiseSize] = this.noise;
    this.noise = NOISE.step;
    this.phase = phases[0];
    this.fingers.writeStep(
      schedule,
      step,
      { columns: 1, rows: 1, spacing: grid.width / 2 },
      timeStep,
    );
    this.probe.writeStep(schedule, step, this.phase);
  }

  private writeHeadStart(schedule: Schedule, at: number, tone: number, timeStep: number): void {
    const pending = this.pending[tone];
    schedule.integers[at] = pending?.headStart.mode ?? NO_MODE;
    if (!pending) return;
    const { headStart, left } = pending;
    const share = Math.min(left, timeStep / HEAD_START_SECONDS);
    schedule.floats.set(
      swingOf(headStart, this.phases[tone]).map((value) => share * value),
      at + 1,
    );
    this.pending[tone] = left > share ? { headStart, left: left - share } : undefined;
  }
}
