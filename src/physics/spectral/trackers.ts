/** Follows a pattern, and the guard (a limiter on steep waves), from one measurement to the next. */
import { clamp } from '../numerics/scalar.ts';
import type { Fold, Symmetry } from './symmetry.ts';

/** Cycles of the waves after which a pattern that has not formed is taken as having no symmetry. */
export const MAX_FORMING_CYCLES = 1200;
/**
 * Cycles for which the symmetry and the waves' size must both hold. While the waves are still growing,
 * their symmetry is only that of the modes which happen to fit the box best.
 */
const HOLD = { sharp: 40, rough: 200 };
/** The cₙ of a sharp pattern, and of waves that point in all directions. */
const [SHARP, DISORDER] = [0.9, 0.2];
/** ln of the most that the waves' size may drift while it holds. */
const DRIFT = 0.05;
/** The ring's rms slope, below which there is no pattern to speak of. */
export const FAINTEST_PATTERN = 0.02;
/** Steps over which the guard's work is counted. They span a period of any two frequencies. */
const GUARD_MEMORY = 200;
/** Up to this share of the steps, the guard only trims the tallest moment of each period. */
const TRIMMING = 0.06;

export class PatternTracker {
  /** The pattern's symmetry. It is undefined until a pattern has formed, or MAX_FORMING_CYCLES have passed. */
  fold: Fold | undefined;
  /** From 0 to 1: how near the pattern seems to having formed. It never falls. */
  progress = 0;

  private steady: { cycles: number; symmetry: Symmetry } | undefined;

  /** Forgets the pattern, which must then hold again before it counts as formed. */
  restart(): void {
    this.fold = this.steady = undefined;
    this.progress = 0;
  }

  /** `cycles` are counted from when the waves were last disturbed. */
  update(cycles: number, symmetry: Symmetry): void {
    const { fold, order, ringSlope } = symmetry;
    const before = this.steady?.symmetry;
    const holds = before?.fold === fold && Math.abs(Math.log(ringSlope / before.ringSlope)) < DRIFT;
    if (!holds) this.steady = { cycles, symmetry };
    const held = cycles - this.steady!.cycles;
    const kept = fold > 0 && this.fold === fold;
    const formed =
      fold > 0 ? held >= (order > SHARP ? HOLD.sharp : HOLD.rough) : cycles >= MAX_FORMING_CYCLES;
    const grown = ringSlope > FAINTEST_PATTERN;
    this.fold = grown && (kept || formed) ? fold : undefined;

    const ordered = (order - DISORDER) / (SHARP - DISORDER);
    if (grown && holds) this.progress = Math.max(this.progress, 0.95 * clamp(ordered, 0, 1));
  }
}

export type GuardState = 'idle' | 'trimming' | 'acting';

export class GuardTracker {
  state: GuardState = 'idle';
  private steps = 0;
  private from = 0;

  /** `steps` have been taken since the last call. `guarded` is the state's count. */
  update(steps: number, guarded: number): void {
    this.steps += steps;
    const times = guarded - this.from;
    const often = times > TRIMMING * Math.max(this.steps, GUARD_MEMORY);
    // A few steps can show that the guard is acting, but not that it has stopped.
    if (often) this.state = 'acting';
    else if (this.steps >= GUARD_MEMORY || this.state === 'idle')
      this.state = times > 0 ? 'trimming' : 'idle';
    if (this.steps < GUARD_MEMORY) return;
    this.steps = 0;
    this.from = guarded;
  }
}
