import { exactOnset } from '../../physics/liquid/onset.ts';
import { holdsGrowingWave } from '../../physics/pool/box.ts';
import { samePhysics, type PoolModel } from '../../physics/pool/model.ts';
import type { PoolState } from '../../physics/pool/state.ts';
import { symmetryOf, type Symmetry } from '../../physics/pool/symmetry.ts';
import { FAINTEST_PATTERN, GuardWatch, PatternWatch } from '../../physics/pool/watch.ts';
import { currentStudent } from '../../platform/student.ts';
import type { Measurement } from '../../waves/meter.ts';
import { Findings } from './findings.ts';

/** A little over the rms slope of the noise that a pattern starts from. */
const NOISY_SLOPE = 0.04;

/** Works a value out when it is first wanted, and again only for another key. */
function remembered<Value>(
  keyOf: (model: PoolModel) => object,
  find: (model: PoolModel) => Value,
): (model: PoolModel) => Value {
  const found = new WeakMap<object, Value>();
  return (model) => {
    if (!found.has(keyOf(model))) found.set(keyOf(model), find(model));
    return found.get(keyOf(model))!;
  };
}

/** g: the dish's onset for the same layer, and the first frequency alone. */
export const exactThreshold = remembered(
  ({ onset }) => onset,
  ({ layer, setup }) => exactOnset(layer, setup.frequency).threshold,
);

export const canGrow = remembered((model) => model, holdsGrowingWave);

/** Makes sense of the pool's measurements, and puts each pattern that forms on the map. It sends `change`. */
export class Observer extends EventTarget {
  readonly pattern = new PatternWatch();
  readonly findings = new Findings();
  guard = new GuardWatch();
  /** The set-up, which may be a moment ahead of the measurement. */
  model!: PoolModel;
  latest!: Measurement<PoolModel, PoolState>;
  symmetry!: Symmetry;

  /** s: when the waves were last disturbed. */
  private since = 0;
  private fromNoise = true;
  /** Who last disturbed them. The pattern is theirs, even if it forms after they have handed the device on. */
  private student = currentStudent();

  /** Whether the waves that the shaking favours have grown out of the noise. */
  get grown(): boolean {
    return this.symmetry.ringSlope > FAINTEST_PATTERN;
  }

  /** Whether there is no more on the surface than a start's noise. */
  get quiet(): boolean {
    return !this.grown && this.latest.swell.slope < NOISY_SLOPE;
  }

  /** Call it when time goes back to zero, before the new state is measured. */
  restart(): void {
    this.guard = new GuardWatch();
    this.pattern.restart();
    this.since = 0;
    this.fromNoise = true;
    this.student = currentStudent();
  }

  /** By a change of settings, or by a finger. */
  disturb(time: number, touched: boolean): void {
    this.pattern.restart();
    this.since = time;
    this.fromNoise = !touched && this.quiet;
    this.student = currentStudent();
  }

  take(measurement: Measurement<PoolModel, PoolState>): void {
    const { model, surface, clock } = measurement;
    const elapsed = Math.max(0, clock.time - (this.latest?.clock.time ?? 0));
    this.latest = measurement;
    this.symmetry = symmetryOf(surface, model.rules);
    this.guard.take(elapsed / model.stepping.timeStep, surface.guarded);
    if (samePhysics(model.setup, this.model.setup) && clock.time >= this.since) this.judge();
    this.changed();
  }

  changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  private judge(): void {
    const { pattern, latest } = this;
    const { setup, waveFrequency } = latest.model;
    const before = pattern.verdict;
    pattern.take((latest.clock.time - this.since) * waveFrequency, this.symmetry);
    const { verdict } = pattern;
    if (verdict === undefined || verdict === before) return;
    if (setup.drive > 1 && this.guard.state !== 'acting')
      this.findings.add(setup, verdict, this.fromNoise, this.student);
  }
}
