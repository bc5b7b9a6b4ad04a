import { VISIBLE_SLOPE, type WaveStats } from '../liquid/surface.ts';
import { clamp } from '../numerics/scalar.ts';
import { feltAmplitude, type DishModel } from './model.ts';
import { grownSlope } from './starts.ts';

/** s: the longest wait. Close to the threshold, waves would take for ever to settle. */
const MAX_WAIT = 60;
/** A change in the waves' height by this share means that they have not settled. */
const UNSETTLED = 0.05;
/** Patterns that beat never settle, so the wait ends this many hold times after the waves have grown. */
const MAX_HOLDS = 5;
/** The waves that noise keeps up have about this share of the slope of the noise as a whole. */
const RESONANT_NOISE = 0.1;

/** Predicts when the waves will have grown, or died, and then stopped changing. Times are in s. */
export class Settling {
  private readonly start: number;
  /** 1/s: the growth rate of the least stable mode, taken as a weakly damped wave on resonance. */
  private readonly growth: number;
  /** How long the height must hold. */
  private readonly holdTime: number;
  private grownAt: number;
  private end: number;
  private height: number;
  private reached = 0;

  constructor(
    private readonly model: DishModel,
    time: number,
    stats: WaveStats,
  ) {
    const excess = feltAmplitude(model) - model.dishThreshold.amplitude;
    this.growth = (model.damping * excess) / model.onset.threshold;
    this.holdTime = clamp(2 / model.damping, 10 / model.waveFrequency, MAX_WAIT / 6);
    this.start = this.grownAt = time;
    this.end = time + this.holdTime;
    this.height = stats.height;
    this.measured(time, stats);
  }

  measured(time: number, stats: WaveStats): void {
    const wait = this.timeToGrowOrDie(stats);
    if (wait > 0) this.grownAt = time + wait;
    else this.grownAt = Math.min(this.grownAt, time);
    const changing = Math.abs(Math.log(stats.height / this.height)) > UNSETTLED;
    if (wait === 0 && (!changing || stats.slope < VISIBLE_SLOPE)) return;
    this.height = stats.height;
    this.end = Math.min(
      time + wait + this.holdTime,
      this.grownAt + MAX_HOLDS * this.holdTime,
      this.start + MAX_WAIT,
    );
  }

  /** From 0 to 1. It never falls, though the end may move. */
  progress(time: number): number {
    this.reached = clamp((time - this.start) / (this.end - this.start), this.reached, 1);
    return this.reached;
  }

  private timeToGrowOrDie({ slope }: WaveStats): number {
    const visible = slope > VISIBLE_SLOPE;
    if (this.growth <= 0) return visible ? Math.log(slope / VISIBLE_SLOPE) / -this.growth : 0;
    const from = slope < VISIBLE_SLOPE / 100 ? RESONANT_NOISE * slope : slope;
    return Math.max(0, Math.log((0.3 * grownSlope(this.model)) / from) / this.growth);
  }
}
