/**
 * Scales a linear model until the tongue of the discrete step, not just of the equation behind it,
 * has its tip at the exact onset.
 */
import type { Onset } from '../liquid/onset.ts';
import { clamp } from '../numerics/scalar.ts';
import {
  largestU,
  scaled,
  steepened,
  stepsPerTwoPeriodsFor,
  type LinearModel,
} from './linear-model.ts';
import { instability, periodMap, type Shaking } from './period-map.ts';

export interface CalibratedModel extends LinearModel {
  /** Steps in one wave period, 2/f. */
  readonly stepsPerTwoPeriods: number;
}

/** Newton's method on the logarithms of the two scales. Undefined if it finds no tip. */
function moveTip(
  model: LinearModel,
  shaking: Shaking,
  onset: Onset,
  start: number,
): LinearModel | undefined {
  const sign = onset.response === 'harmonic' ? 1 : -1;
  /** How far from neutral the wave at kc is, and how that slopes and bends with u. */
  const errors = (logStiffness: number, logDamping: number): number[] => {
    const candidate = scaled(model, Math.exp(logStiffness), Math.exp(logDamping));
    const [below, at, above] = [1 - 1e-4, 1, 1 + 1e-4].map((u) => {
      const { trace, det } = periodMap(candidate, shaking, { u, drag: 0 });
      return sign * trace - 1 - det;
    });
    return [at, above - below, above + below - 2 * at];
  };

  // A finite time step raises the frequency by more than the width of mercury's tongue, so the first guess
  // allows for it.
  const halfTurn = Math.PI / shaking.stepsPerTwoPeriods;
  let stiffness = Math.log(start * (Math.sin(halfTurn) / halfTurn) ** 2);
  let damping = (2 / 3) * Math.log(start);
  for (let round = 0; round < 40; round++) {
    const [level, tilt, bend] = errors(stiffness, damping);
    const [stifferLevel, stifferTilt] = errors(stiffness + 1e-6, damping);
    const [damperLevel, damperTilt] = errors(stiffness, damping + 1e-3);
    const [a, b] = [(stifferLevel - level) / 1e-6, (damperLevel - level) / 1e-3];
    const [c, d] = [(stifferTilt - tilt) / 1e-6, (damperTilt - tilt) / 1e-3];
    const stiffnessMove = (b * tilt - d * level) / (a * d - b * c);
    const dampingMove = (c * level - a * tilt) / (a * d - b * c);
    const move = Math.hypot(stiffnessMove, dampingMove);
    const restraint = clamp(0.3 / move, 0, 1);
    stiffness += restraint * stiffnessMove;
    damping += restraint * dampingMove;
    if (move < 1e-5) {
      return bend < 0 ? scaled(model, Math.exp(stiffness), Math.exp(damping)) : undefined;
    }
  }
  return undefined;
}

/** Whether every wave, from far longer than the critical one to far shorter, decays. */
function allDecay(model: LinearModel, shaking: Shaking): boolean {
  const highest = Math.min(30, largestU(model));
  for (let u = 0.05; u < highest; u *= 1.05) {
    if (instability(model, shaking, { u, drag: 0 }) > 0) return false;
  }
  return true;
}

/** Viscous liquids need a much stiffer model than the fit gives: olive oil, twice as stiff. */
const STARTS = [1, 1.5, 2.2, 3.3, 5];

/** The calibrated model from one starting guess, if that leads to the onset. */
function calibrateFrom(
  model: LinearModel,
  frequency: number,
  onset: Onset,
  amplitude: number,
  start: number,
): CalibratedModel | undefined {
  let stepsPerTwoPeriods = stepsPerTwoPeriodsFor(model, frequency, amplitude);
  for (;;) {
    const shaking = { frequency, stepsPerTwoPeriods, amplitude: onset.threshold };
    const calibrated = moveTip(model, shaking, onset, start);
    if (!calibrated) return undefined;
    const needed = stepsPerTwoPeriodsFor(calibrated, frequency, amplitude);
    if (needed <= stepsPerTwoPeriods) {
      const holdsOnset = allDecay(calibrated, { ...shaking, amplitude: 0.98 * onset.threshold });
      return holdsOnset ? { ...calibrated, stepsPerTwoPeriods } : undefined;
    }
    // A stiffer model needs a shorter step, which in turn needs calibrating again.
    stepsPerTwoPeriods = needed;
  }
}

const STEEPENINGS = [0, 0.25, 0.5, 0.9];

/** Calibrates `model` to `onset`, with a time step that is stable when shaken at `amplitude` g. Undefined if it cannot. */
export function calibrateToOnset(
  model: LinearModel,
  frequency: number,
  onset: Onset,
  amplitude: number,
): CalibratedModel | undefined {
  for (const share of STEEPENINGS) {
    for (const start of STARTS) {
      const calibrated = calibrateFrom(steepened(model, share), frequency, onset, amplitude, start);
      if (calibrated) return calibrated;
    }
  }
  return undefined;
}
