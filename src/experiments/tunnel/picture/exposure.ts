import { sameSteps } from '../../../physics/flow/model.ts';
import { FlowCheckpoint } from '../../../physics/flow/checkpoint.ts';
import { smoothstep } from '../../../physics/numerics/scalar.ts';

/** Chords a second: from where vortices begin to flicker past, to where they would flash over three times a second. */
const FLICKER = [3, 6] as const;
/** The longest exposure, in s. It reduces a flicker at 3 Hz to about a tenth. */
const LONGEST = 0.5;
/** s over which the rate is judged: short enough to catch a burst before its first flash. */
const REACTION = 0.12;

/** The flow as it is shown. A fast one is a running mean, as in a long exposure, so that it cannot flash. */
export class TimeAveragedFlow {
  shown!: FlowCheckpoint;
  /** s over which it is averaged. */
  length = 0;
  /** Chords a second. */
  rate = 0;

  private mean = new Float32Array();

  /** Shows just this moment. */
  restart(latest: FlowCheckpoint): void {
    this.shown = latest;
    this.length = this.rate = 0;
  }

  /** Blends in a checkpoint that comes `chords` and `seconds` after the previous one. */
  add(latest: FlowCheckpoint, chords: number, seconds: number): void {
    const { model, flowTime, state } = latest;
    const kept = Math.exp(-seconds / REACTION);
    this.rate = kept * this.rate + chords * (seconds > 0 ? (1 - kept) / seconds : 1 / REACTION);
    this.length = LONGEST * smoothstep(...FLICKER, this.rate);
    if (this.length === 0 || !sameSteps(this.shown.model, model)) {
      this.shown = latest;
      return;
    }
    const before = this.shown.state.flow;
    if (this.mean.length !== before.length) this.mean = new Float32Array(before.length);
    const { mean } = this;
    const share = 1 - Math.exp(-seconds / this.length);
    for (let at = 0; at < mean.length; at++)
      mean[at] = before[at] + share * (state.flow[at] - before[at]);
    this.shown = new FlowCheckpoint(model, flowTime, { flow: mean });
  }
}
