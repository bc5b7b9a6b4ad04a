import { samePhysics, type PoolModel } from '../../physics/spectral/model.ts';
import type { SpectralState } from '../../physics/spectral/state.ts';
import { symmetryOf, type Symmetry } from '../../physics/spectral/symmetry.ts';
import {
  FAINTEST_PATTERN,
  GuardTracker,
  MAX_FORMING_CYCLES,
  PatternTracker,
} from '../../physics/spectral/trackers.ts';
import { currentStudent } from '../../platform/student.ts';
import type { Checkpoint } from '../../kits/liquid/checkpoints.ts';
import { PatternLog } from './pattern-log.ts';
import { WaveHistory } from './wave-history.ts';

/** A little over the rms slope of the noise that a pattern starts from. */
const NOISY_SLOPE = 0.04;

/** Classifies the pool's pattern at each checkpoint, and logs each one that forms. It dispatches `change`. */
export class PatternMonitor extends EventTarget {
  readonly pattern = new PatternTracker();
  readonly log = new PatternLog();
  /** How often the guard, a limiter on steep waves, is acting. */
  guard = new GuardTracker();
  history = new WaveHistory();
  /** The set-up, which may be a moment ahead of the measurement. */
  model!: PoolModel;
  latest!: Checkpoint<PoolModel, SpectralState>;
  symmetry!: Symmetry;
  /** The pattern's wavelength in mm, measured when it formed. */
  wavelength = 0;

  /** s: when the waves were last disturbed. */
  private since = 0;
  /** The student who last disturbed the waves. The pattern is logged for them, even if it forms after they leave. */
  private student = currentStudent();

  /** Whether the waves that the shaking favours have grown out of the noise. */
  get grown(): boolean {
    return this.symmetry.ringSlope > FAINTEST_PATTERN;
  }

  /** Whether there is no more on the surface than a start's noise. */
  get quiet(): boolean {
    return !this.grown && this.latest.stats.slope < NOISY_SLOPE;
  }

  /** Call it when time goes back to zero, before the new state is measured. `given` is true for starting waves. */
  restart(given: boolean): void {
    this.guard = new GuardTracker();
    this.history = new WaveHistory(given);
    this.disturb(0);
  }

  settingsChanged(time: number): void {
    this.history.settingsChanged(this.symmetry, this.quiet);
    this.disturb(time);
  }

  touched(time: number): void {
    this.history.touched();
    this.disturb(time);
  }

  update(measurement: Checkpoint<PoolModel, SpectralState>): void {
    const { model, state, moment } = measurement;
    const elapsed = Math.max(0, moment.time - (this.latest?.moment.time ?? 0));
    this.latest = measurement;
    this.symmetry = symmetryOf(state, model.rules);
    this.guard.update(elapsed / model.stepping.timeStep, state.guarded);
    if (samePhysics(model.setup, this.model.setup) && moment.time >= this.since) this.classify();
    this.changed();
  }

  changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  private disturb(time: number): void {
    this.pattern.restart();
    this.since = time;
    this.student = currentStudent();
  }

  private classify(): void {
    const { pattern, latest, history, symmetry } = this;
    const { setup, waveFrequency, wavelength } = latest.model;
    const cycles = (latest.moment.time - this.since) * waveFrequency;
    const before = pattern.fold;
    history.measured(symmetry, this.quiet);
    const leftOver = history.isLeftOver(symmetry.fold);
    // A pattern left from earlier settings counts as settled only once any other would have had time to form.
    if (leftOver && cycles < MAX_FORMING_CYCLES) pattern.restart();
    else pattern.update(cycles, symmetry);
    const { fold } = pattern;
    if (fold === undefined || fold === before) return;
    this.wavelength = wavelength / symmetry.wavenumber;
    // The map shows only patterns that formed by themselves.
    if (leftOver || history.given) return;
    if (fold > 0) history.clearInherited();
    if (setup.drive > 1 && this.guard.state !== 'acting')
      this.log.add(setup, fold, history.fromNoise, this.student);
  }
}
