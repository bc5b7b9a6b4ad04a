/**
 * The cell's step, by the scheme of `spectral/scheme.ts`. It works in the normal modes, in doubles. Nearly all
 * its time goes on the nonlinear terms, which are `PlainTerms` for the reference and `SimdTerms` for the solver.
 *
 * The shaking's kick is φ −= dt a(t)(η + ηₛ), where ηₛ is the meniscus. Lengths are in units of the radius.
 */
import { FINGER_HEAD } from '../liquid/fingers.ts';
import { GRAVITY } from '../liquid/layer.ts';
import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import {
  adamsBashforth,
  excessOf,
  FINGER,
  GUARD,
  guardShare,
  halfStepOf,
} from '../spectral/scheme.ts';
import type { Amplitudes } from './basis.ts';
import { multiply } from './blocks.ts';
import { isInTune } from './head-start.ts';
import { meniscusOf } from './meniscus.ts';
import type { CellRules } from './model.ts';
import type { NormalModes } from './normal-modes.ts';
import { chiefWavenumber } from './scales.ts';
import { WaveShapes } from './shapes.ts';
import { newPair, Noise, toModes, toWaves, type CellState, type Pair } from './state.ts';
import type { Terms } from './terms.ts';
import { HEAD_START_RECORD, NO_MODE } from './timeline.ts';
import { oscillatorAt, powerOf } from './wave-stats.ts';

export class CellStepper {
  readonly shapes: WaveShapes;

  private readonly modes: NormalModes;
  private readonly terms: Terms;
  private readonly noise: Noise;
  /** As in `CellState`, but in modes. */
  private readonly pairs: readonly Pair[];
  private guarded!: number;
  /** Memory to work in. */
  private readonly waves: Pair;
  private readonly rates: Pair;
  private timeStep!: number;
  /** For each mode, the three numbers of `halfStepOf`. */
  private halfSteps!: Float64Array;
  /** What the meniscus adds to each mode's share of the kick. */
  private meniscus!: Amplitudes;

  constructor(rules: CellRules, state: CellState, TermsClass: new (modes: NormalModes) => Terms) {
    const { modes } = rules;
    this.modes = modes;
    this.shapes = new WaveShapes(modes);
    this.terms = new TermsClass(modes);
    this.noise = new Noise(modes);
    this.pairs = state.pairs.map(() => newPair(modes.basis));
    this.waves = newPair(modes.basis);
    this.rates = newPair(modes.basis);
    this.setState(state);
    this.setRules(rules);
  }

  /** A copy of the state. */
  get state(): CellState {
    const { modes, pairs, guarded } = this;
    return { basis: modes.basis, pairs: pairs.map((pair) => toWaves(modes, pair)), guarded };
  }

  /** η̂ now. The array is used again by the next step. */
  get heights(): Amplitudes {
    return multiply(this.modes.toHeight, this.pairs[0].height, this.waves.height);
  }

  /** The state must have the same basis. */
  setState({ pairs, guarded }: CellState): void {
    pairs.forEach((pair, i) => toModes(this.modes, pair, this.pairs[i]));
    this.guarded = guarded;
  }

  /** The rules must have the same modes. */
  setRules({ timeStep, meniscus }: CellRules): void {
    const { modes } = this;
    this.timeStep = timeStep;
    this.halfSteps = Float64Array.from(
      [...modes.dampings.keys()].flatMap((mode) => halfStepOf(oscillatorAt(modes, mode), timeStep)),
    );
    const atRest = meniscusOf(modes, meniscus);
    this.meniscus = multiply(modes.toHeight, atRest, atRest.slice(), true);
  }

  run(schedule: Schedule, first: number = 0, last: number = schedule.count): void {
    const { floats, integers } = schedule;
    const { modes, pairs, rates, waves } = this;
    for (let step = first; step < last; step++) {
      const record = step * STEP_RECORD.length;
      const spiked = this.terms.find(toWaves(modes, pairs[0], waves), rates) > GUARD.spikeLimit;
      toModes(modes, rates, waves);
      this.addTerms('height', spiked);
      this.addTerms('potential', spiked);
      const fall = (this.timeStep * GRAVITY) / modes.radius;
      for (const pair of pairs) {
        this.halfStep(pair);
        this.kick(pair, fall * floats[record + STEP_RECORD.shaking]);
      }
      if (integers[record + STEP_RECORD.fingerCount] > 0) this.press(schedule, record, fall);
      for (const pair of pairs) this.halfStep(pair);
      this.guard(spiked);
      const key = integers[record + STEP_RECORD.noiseKey];
      this.noise.add(pairs[0].height, key, floats[record + STEP_RECORD.noiseSize]);
      if (floats[record + HEAD_START_RECORD.fade] > 0) this.addHeadStarts(schedule, record);
    }
  }

  private addHeadStarts({ floats, integers }: Schedule, record: number): void {
    const { modes, pairs } = this;
    const tones = HEAD_START_RECORD.tones.map((offset) => record + offset);
    const share = 1 - floats[record + HEAD_START_RECORD.fade];
    this.scale((mode) =>
      tones.some((at) => mode === integers[at] || isInTune(modes, mode, floats[at + 3]))
        ? 1
        : share,
    );
    for (const at of tones) {
      if (integers[at] === NO_MODE) continue;
      pairs[0].height[2 * integers[at]] += floats[at + 1];
      pairs[0].potential[2 * integers[at]] += floats[at + 2];
    }
  }

  /** This step's nonlinear terms are in `waves`. */
  private addTerms(part: keyof Pair, spiked: boolean): void {
    const { pairs, timeStep } = this;
    const now = pairs[0][part];
    const last = pairs[1][part];
    const older = pairs[2][part];
    const fresh = this.waves[part];
    if (spiked) fresh.fill(0);
    for (let at = 0; at < now.length; at++)
      now[at] += timeStep * adamsBashforth(fresh[at], last[at], older[at]);
    older.set(last);
    last.set(fresh);
  }

  private halfStep({ height, potential }: Pair): void {
    const { halfSteps } = this;
    for (let at = 0; at < height.length; at++) {
      const row = 3 * (at >> 1);
      const x = height[at];
      height[at] = halfSteps[row] * x + halfSteps[row + 1] * potential[at];
      potential[at] = halfSteps[row] * potential[at] - halfSteps[row + 2] * x;
    }
  }

  /** `size` is dt a(t). Only the surface has a meniscus. */
  private kick(pair: Pair, size: number): void {
    const { meniscus } = this;
    const { potential } = pair;
    const heights = multiply(this.modes.shaking, pair.height, this.rates.height);
    const share = pair === this.pairs[0] ? 1 : 0;
    for (let at = 0; at < heights.length; at++)
      potential[at] -= size * (heights[at] + share * meniscus[at]);
  }

  /** A finger's pressure is a Gaussian, as narrow as the basis can hold. `fall` is g dt. */
  private press({ floats, integers }: Schedule, record: number, fall: number): void {
    const { modes } = this;
    const kc = chiefWavenumber(modes);
    const area = (FINGER.radius / kc) ** 2;
    const push = fall * area * Math.min(FINGER_HEAD / modes.radius, FINGER.head / kc);
    const pressure = this.waves.height.fill(0);
    for (let finger = 0; finger < integers[record + STEP_RECORD.fingerCount]; finger++) {
      const [x, y, strength] = floats.subarray(record + STEP_RECORD.fingers + 4 * finger);
      // A finger that has slid past the rim presses less and less.
      const size = strength * Math.exp(-(Math.max(0, Math.hypot(x, y) - 1) ** 2) / area);
      this.shapes.at(x, y).forEach((value, at) => {
        pressure[at] +=
          size * value * Math.exp((-area * modes.basis.wavenumbers[at >> 1] ** 2) / 4);
      });
    }
    multiply(modes.toHeight, pressure, this.rates.height, true).forEach(
      (value, at) => (this.pairs[0].potential[at] -= push * value),
    );
  }

  /** Cuts waves that are too steep for the equations back to the limit, the short ones hardest. */
  private guard(spiked: boolean): void {
    const { modes, pairs } = this;
    const { wavenumbers } = modes;
    let slopeSquare = 0;
    for (let mode = 0; mode < wavenumbers.length; mode++)
      slopeSquare += wavenumbers[mode] ** 2 * powerOf(modes, pairs[0], mode);
    const excess = excessOf(GUARD, slopeSquare / 2, spiked);
    if (!(excess > 0)) return;
    this.guarded++;
    const kc = chiefWavenumber(modes);
    this.scale((mode) => guardShare(excess, (wavenumbers[mode] / kc) ** 2));
  }

  private scale(shareOf: (mode: number) => number): void {
    for (let mode = 0; mode < this.modes.dampings.length; mode++) {
      const share = shareOf(mode);
      for (const { height, potential } of this.pairs) {
        for (let at = 2 * mode; at < 2 * mode + 2; at++) {
          height[at] *= share;
          potential[at] *= share;
        }
      }
    }
  }
}
