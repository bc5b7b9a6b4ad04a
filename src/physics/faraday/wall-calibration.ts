/**
 * Calibrates the step so that a dish becomes unstable at its own threshold, in its own first mode.
 *
 * The wall's band gets the friction that the theory gives that mode, and the forcing is scaled until the
 * mode is neutral at the threshold. The step follows the theory only near one wavenumber, so another mode
 * may then grow too early. If it is only a little early, the forcing is weakened to suit it. Otherwise a
 * model that is stiffer for short waves is tried.
 */
import { inviscidAngularFrequency } from '../liquid/layer.ts';
import { findRoot } from '../numerics/search.ts';
import { planeWaveEigenvalue } from '../surface/grid.ts';
import type { WallFriction } from '../surface/rules.ts';
import { modeEigenvalue } from './grid.ts';
import {
  fitLinearModel,
  largestU,
  scaled,
  steepened,
  stepsPerTwoPeriodsFor,
  type LinearModel,
} from './linear-model.ts';
import { bandWeight, type Mode } from './modes.ts';
import { instability, type GridWave } from './period-map.ts';
import { dragOn, SPARSE_SHELLS, type DishTheory } from './threshold.ts';
import { calibrateToOnset, type CalibratedModel } from './calibration.ts';

/** ln(k/kc). The model that is calibrated at kc serves for a mode this near it. */
export const LARGEST_MISFIT = 0.25;
/** Multiples of the threshold at which the first mode must grow, and at which every mode must decay. */
const GROWS_AT = [1.1, 1.15, 1.3];
const DECAYS_AT = 0.87;
/** The forcing is weakened by this factor at a time, and to no less than this share. */
const [STEP, MIN_SHARE] = [0.997, 0.93];
/** The share by which a mode's eigenvalue on the grid may be off. A tongue of high order is narrower. */
const EIGENVALUE_ERROR = 4e-4;
const STEEPENINGS = [0, 0.2, 0.5, 0.9];

export interface DishCalibration {
  readonly model: CalibratedModel;
  readonly friction: WallFriction;
  /** False if no model was good enough, so that the wrong mode grows at the threshold. */
  readonly excitesFirstMode: boolean;
}

/** For cells `spacing` mm apart, with a time step that is stable when shaken at `amplitude` g. */
export function calibrateToDish(
  theory: DishTheory,
  spacing: number,
  amplitude: number,
): DishCalibration {
  const { setup, layer, onset } = theory;
  const { amplitude: threshold, mode, rivals } = theory.dishThreshold;
  const { frequency } = setup;
  const omega = Math.PI * frequency;
  const decayLength = Math.PI / (2 * mode.wavenumber);
  const drag = dragOn(mode, { ...setup, layer });
  const friction = { decayLength, peak: drag / bandWeight(setup, mode, decayLength) };

  const modes = [mode, ...rivals];
  const drags = [drag];
  /** A mode's drag is slow to compute, so it is found only for a mode that would grow without it. */
  const dragOf = (i: number): number =>
    (drags[i] ??= friction.peak * bandWeight(setup, modes[i], decayLength));
  const uOf = (model: LinearModel, each: Mode): number =>
    modeEigenvalue(setup, spacing, each) / model.criticalEigenvalue;
  const margin = (
    model: CalibratedModel,
    multiple: number,
    wave: GridWave = { u: uOf(model, mode), drag },
  ): number => instability(model, { ...model, frequency, amplitude: multiple * threshold }, wave);

  /** `error` is a share of each mode's eigenvalue. */
  const anyGrows = (model: CalibratedModel, multiple: number, error: number = 0): boolean => {
    const grows = (u: number, on: number): boolean =>
      margin(model, multiple, { u: u * (1 + error), drag: on }) > 0;
    const us = modes.map((each) => uOf(model, each));
    if (us.some((u, i) => grows(u, 0) && grows(u, dragOf(i)))) return true;
    // The modes that the search did not try lie close together.
    const first =
      planeWaveEigenvalue((SPARSE_SHELLS * spacing) / setup.width) / model.criticalEigenvalue;
    for (let u = first; u < Math.min(30, largestU(model)); u *= 1.05)
      if (us.every((each) => Math.abs(each / u - 1) > 0.03) && grows(u, drag)) return true;
    return false;
  };

  /**
   * Scales the forcing so that the first mode is neutral at the threshold. `make` gives the model for a
   * number of steps.
   */
  const forced = (
    make: (steps: number) => LinearModel,
    stepsPerTwoPeriods: number,
  ): CalibratedModel => {
    const model = { ...make(stepsPerTwoPeriods), stepsPerTwoPeriods };
    let [low, high] = [0, 0.25];
    while (high < 8 && margin(model, high) <= 0) [low, high] = [high, 1.06 * high];
    if (high < 8) model.forcing *= findRoot((multiple) => margin(model, multiple), low, high);
    const needed = stepsPerTwoPeriodsFor(model, frequency, amplitude);
    return needed > stepsPerTwoPeriods ? forced(make, needed) : model;
  };

  function* candidates(): Generator<CalibratedModel> {
    const atOnset = fitLinearModel(layer, omega, onset.wavenumber, spacing);
    const isNear = Math.abs(Math.log(mode.wavenumber / onset.wavenumber)) < LARGEST_MISFIT;
    const tip = isNear && calibrateToOnset(atOnset, frequency, onset, amplitude);
    if (tip) yield forced(() => tip, tip.stepsPerTwoPeriods);
    // The first mode swings at about this many times half the shaking's frequency.
    const order = Math.max(1, Math.round(inviscidAngularFrequency(layer, mode.wavenumber) / omega));
    for (const share of STEEPENINGS) {
      const atMode = fitLinearModel(layer, order * omega, mode.wavenumber, spacing);
      const model = steepened(atMode, share);
      // A finite time step raises the frequency, so the stiffness is lowered to make up for it.
      const slowed = (steps: number): LinearModel =>
        scaled(model, (Math.sin((order * Math.PI) / steps) / ((order * Math.PI) / steps)) ** 2, 1);
      yield forced(slowed, stepsPerTwoPeriodsFor(model, frequency, amplitude));
    }
  }

  let best = { share: 0 } as { share: number; model: CalibratedModel };
  for (const candidate of candidates()) {
    let share = 1;
    while (share > 0.01 && anyGrows(candidate, STEP * share))
      share *= share > MIN_SHARE ? STEP : 0.96;
    const model = { ...candidate, forcing: share * candidate.forcing };
    const holds =
      share > MIN_SHARE &&
      GROWS_AT.every((multiple) => margin(model, multiple) > 0) &&
      ![-EIGENVALUE_ERROR, 0, EIGENVALUE_ERROR].some((error) => anyGrows(model, DECAYS_AT, error));
    if (holds) return { model, friction, excitesFirstMode: true };
    if (share > best.share) best = { share, model };
  }
  return { model: best.model, friction, excitesFirstMode: false };
}
