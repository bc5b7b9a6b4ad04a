import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { relativeError, TOLERANCE } from '../../src/gpu/parity.ts';
import { copiesOf, rimValue } from '../../src/physics/cell/basis.ts';
import { headStartFor } from '../../src/physics/cell/head-start.ts';
import { buildDish, vesselOf } from '../../src/physics/cell/model.ts';
import { complianceOf } from '../../src/physics/cell/normal-modes.ts';
import { surfaceOn } from '../../src/physics/cell/picture.ts';
import { ringsFor } from '../../src/physics/cell/rings.ts';
import { tensionOf } from '../../src/physics/cell/scales.ts';
import { SimdTerms } from '../../src/physics/cell/simd-terms.ts';
import { isFiniteState, newPair, stateOf } from '../../src/physics/cell/state.ts';
import { PlainTerms } from '../../src/physics/cell/terms.ts';
import { modeThreshold } from '../../src/physics/cell/threshold.ts';
import { powersOf, rmsHeight, waveStatsOf } from '../../src/physics/cell/wave-stats.ts';
import { GRAVITY } from '../../src/physics/liquid/layer.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { dot } from '../../src/physics/numerics/scalar.ts';
import { GUARD } from '../../src/physics/spectral/scheme.ts';
import { CellSolver } from '../../src/solvers/cell/solver.ts';
import heights from '../fixtures/cell-heights.json';
import { CellRun, cellWith, DEFAULTS, noise } from './cell-run.js';

const SLOW = { tags: ['slow'], timeout: 120_000 };
const flat = ({ modes }) => stateOf(modes.basis);
const errorOf = (found, expected) => Math.abs(found / expected - 1);

describe.each(heights.rows)('$width mm of $liquid at $frequency Hz and $amplitude g', (row) => {
  const options = row.seconds * row.frequency < 300 ? {} : SLOW;
  test('grows the reference’s figure from noise, to its height within 10 %', options, () => {
    const run = new CellRun(cellWith(row));
    run.seconds(row.seconds);
    const { diameters, rms, guarded } = run.figure();
    expect({ order: diameters[0], guarded }).toEqual({ order: row.order, guarded: 0 });
    expect(errorOf(rms, row.rms)).toBeLessThan(0.1);
  });
});

test('a meniscus sends out rings at the shaking’s own frequency, with no threshold', () => {
  const centre = (amplitude) => {
    const model = cellWith({ width: 30, depth: 5, meniscus: 0.5, frequency: 60, amplitude });
    const run = new CellRun(model, { state: flat(model) });
    const weights = run.stepper.shapes.at(0, 0);
    run.seconds(6);
    // Two periods of the shaking.
    const microns = Array.from(
      { length: 20 },
      () => 15_000 * dot(weights, run.steps(1).pairs[0].height),
    );
    const sizeAt = (cycles) =>
      Math.hypot(
        ...[Math.cos, Math.sin].map((wave) =>
          microns.reduce(
            (sum, height, i) => sum + (height * wave((Math.PI * cycles * i) / 10)) / 10,
            0,
          ),
        ),
      );
    return { atHalf: sizeAt(1), atWhole: sizeAt(2), diameters: run.figure().diameters[0] };
  };
  const [rings, fainter] = [centre(0.1), centre(0.01)];
  expect(rings.diameters).toBe(0);
  expect(rings.atWhole).toBeGreaterThan(4.1);
  expect(rings.atWhole).toBeLessThan(4.3);
  expect(rings.atHalf).toBeLessThan(0.01 * rings.atWhole);
  expect(errorOf(fainter.atWhole, rings.atWhole / 10)).toBeLessThan(0.02);
});

test('a star lasts at a frequency where it could not have grown, and collapses below that', () => {
  const star = { liquid: 'oil-5', width: 80, depth: 8, frequency: 17.05, amplitude: 0.1 };
  const run = new CellRun(cellWith(star));
  const { mode } = run.model.tones[0].threshold;
  run.seconds(40);
  for (const frequency of [16.9, 16.75]) run.set({ frequency }).seconds(15);
  const kept = run.figure();
  expect(kept.diameters[0]).toBe(5);
  expect(errorOf(kept.rms, 0.96)).toBeLessThan(0.1);
  expect(modeThreshold(run.model.modes, mode, 16.75).amplitude).toBeCloseTo(0.115, 2);

  const fromRest = new CellRun(run.model);
  fromRest.seconds(30);
  const starHeight = ({ model, stepper }) => Math.sqrt(powersOf(model.modes, stepper.state)[mode]);
  expect(starHeight(fromRest)).toBeLessThan(0.01);
  run.set({ frequency: 16.6 }).seconds(30);
  // Rings, which are above their threshold, take its place.
  expect(run.figure().diameters[0]).toBe(0);
  expect(starHeight(run)).toBeLessThan(0.1);
});

/** The energy of a state, in all and by linear theory. The kinetic part is half the mean of φ ∂η/∂t. */
function energyOf(modes, { pairs: [waves] }) {
  const { basis, velocityPerPotential } = modes;
  const { weights, points, outward, round } = ringsFor(basis);
  const rates = newPair(basis);
  new PlainTerms(modes).find(waves, rates);
  let [quadratic, beyond] = [0, 0];
  waves.height.forEach((eta, at) => {
    const [wave, phi] = [at >> 1, waves.potential[at]];
    const stiffness = GRAVITY / modes.radius + tensionOf(modes) * basis.wavenumbers[wave] ** 2;
    const half = copiesOf(basis.orders[wave]) / 2;
    quadratic += half * (stiffness * eta ** 2 + velocityPerPotential[wave] * phi ** 2);
    beyond += half * phi * rates.height[at];
  });
  for (let m = 0; modes.edge === 'pinned' && m < basis.firsts.length - 1; m++) {
    for (const part of [0, 1]) {
      let onRim = 0;
      for (let wave = basis.firsts[m]; wave < basis.firsts[m + 1]; wave++)
        onRim += rimValue(basis, wave) * waves.height[2 * wave + part];
      quadratic += (copiesOf(m) * onRim ** 2) / (2 * complianceOf(modes, basis, m));
    }
  }
  weights.forEach((weight, ring) => {
    for (let point = 0; point < points; point++) {
      let [along, across] = [0, 0];
      basis.orders.forEach((m, wave) => {
        const angle = (2 * Math.PI * m * point) / points;
        const [re, im] = waves.height.subarray(2 * wave);
        const at = wave * weights.length + ring;
        along += copiesOf(m) * outward[at] * (re * Math.cos(angle) - im * Math.sin(angle));
        across += copiesOf(m) * round[at] * (re * Math.sin(angle) + im * Math.cos(angle));
      });
      const square = along ** 2 + across ** 2;
      beyond += (weight / points) * tensionOf(modes) * (Math.sqrt(1 + square) - 1 - square / 2);
    }
  });
  return { total: quadratic + beyond, linear: quadratic };
}

test.each(['sliding', 'pinned'])(
  'energy is conserved with no viscosity or shaking, at a %s edge',
  (edge) => {
    const still = { liquid: 'custom', viscosity: 1e-12, width: 30, amplitude: 0, edge };
    // A high tone at 0 g makes the steps short, so that the scheme's own small loss does not count.
    const model = cellWith(
      { ...still, frequency: 800 },
      buildDish(vesselOf({ ...DEFAULTS, ...still }), 24),
    );
    const run = new CellRun(model, { state: noise(model, 2, 0.1) });
    const energies = Array.from({ length: 6 }, () => energyOf(model.modes, run.steps(600)));
    const spread = (name) => {
      const values = energies.map((energy) => energy[name]);
      return Math.max(...values) / Math.min(...values) - 1;
    };
    expect(run.stepper.state.guarded).toBe(0);
    expect(spread('total')).toBeLessThan(2e-4);
    // Linear theory's energy is not conserved, so the nonlinear terms are doing work.
    expect(spread('linear')).toBeGreaterThan(20 * spread('total'));
  },
);

describe('the fast stepper', () => {
  const chord = { meniscus: 0.4, amplitude2: 1, frequency2: 70, amplitude3: 0.5, frequency3: 50 };

  test.each([
    { frequency: 60, edge: 'sliding' },
    { frequency: 111, edge: 'pinned' },
    { frequency: 330, edge: 'pinned' },
  ])('agrees with the plain one, with %o', (changes) => {
    const model = cellWith({ ...chord, ...changes });
    const [fast, plain] = [SimdTerms, PlainTerms].map((Terms) => {
      const run = new CellRun(model, { state: noise(model, 1, 0.12), Terms });
      run.timeline.fingers.hold(3, -2);
      return run.steps(12).pairs;
    });
    fast.forEach((pair, i) => {
      for (const part of ['height', 'potential'])
        expect(relativeError(pair[part], plain[i][part])).toBeLessThan(
          i === 0 ? TOLERANCE : 2 * TOLERANCE,
        );
    });
  });

  test('gives the probe the height that the picture shows, and keeps its waves when the liquid changes', () => {
    const model = cellWith({ ...chord, edge: 'pinned' });
    const { grid, rules } = model;
    const [solver, { timeline, schedule }] = [new CellSolver(), new CellRun(model)];
    const cell = 40 * grid.columns + 30;
    solver.load(grid, rules, noise(model));
    timeline.probe.restart(cell);
    timeline.fillSchedule(schedule, 5, model);
    solver.step(schedule, 0, 5);
    const state = solver.read();
    const error = state.samples[4] - surfaceOn(model, state).height[cell];
    expect(Math.abs(error)).toBeLessThan(0.01 * rmsHeight(model.modes, state));

    const thicker = vesselOf({ ...DEFAULTS, liquid: 'glycerol-60' });
    solver.setRules({ ...rules, modes: buildDish(thicker, model.modes.basis.reach).modes });
    expect(relativeError(solver.read().pairs[0].height, state.pairs[0].height)).toBeLessThan(1e-9);
  });
});

test('a tap makes a dent where it lands', () => {
  const model = cellWith({ amplitude: 0 });
  const run = new CellRun(model, { state: flat(model) });
  run.timeline.fingers.press(4, -6);
  const { height } = surfaceOn(model, run.steps(4));
  const { columns, spacing } = model.grid;
  const lowest = height.indexOf(Math.min(...height));
  const [x, y] = [lowest % columns, Math.floor(lowest / columns)].map(
    (i) => (i - (columns - 1) / 2) * spacing,
  );
  expect(Math.hypot(x - 4, y + 6)).toBeLessThan(0.3);
});

test.each(['sliding', 'pinned'])(
  'a head start puts the next figure in place of the last, at a %s edge',
  (edge) => {
    const run = new CellRun(cellWith({ edge, surface: 'film' }));
    for (const frequency of [111.7, 70, 93]) {
      const { threshold } = run.set({ frequency }).model.tones[0];
      const { modes, tones } = run.set({ amplitude: 1.4 * threshold.amplitude }).model;
      const headStart = headStartFor(modes, tones[0]);
      run.timeline.giveHeadStart(0, headStart);
      run.seconds(0.3);
      const { diameters, share, rms } = run.figure();
      expect(diameters[0]).toBe(modes.basis.orders[headStart.mode]);
      expect(share).toBeGreaterThan(0.9);
      expect(rms).toBeGreaterThan(0.5 * headStart.height);
    }
  },
);

test('going back to a moment repeats the same shaking and head starts', () => {
  const model = cellWith({ amplitude2: 1, frequency2: 83 });
  const run = new CellRun(model);
  run.timeline.giveHeadStart(0, headStartFor(model.modes, model.tones[0]));
  const state = run.steps(7);
  const { moment } = run.timeline;
  const first = run.steps(30);
  moment.rewind();
  const again = Object.assign(new CellRun(model, { state }), { timeline: run.timeline }).steps(30);
  expect(relativeError(again.pairs[0].height, first.pairs[0].height)).toBeLessThan(1e-6);
});

describe('random settings and hard taps stay finite, and within the guard’s limit', () => {
  /** Evenly on a logarithmic scale, but at one end or the other four times in ten. */
  const range = (low, high) =>
    fc
      .noBias(fc.integer({ min: -333, max: 1333 }))
      .map((i) => low * (high / low) ** Math.min(1, Math.max(0, i / 1000)));
  const amplitude = fc.oneof(fc.constant(0), range(0.02, 10));
  const settings = fc.record({
    liquid: fc.constantFrom(...Object.keys(LIQUIDS), 'custom', 'custom'),
    density: range(500, 14000),
    tension: range(10, 500),
    viscosity: range(0.1, 200),
    width: range(10, 130),
    depth: range(1, 50),
    surface: fc.constantFrom('clean', 'film'),
    edge: fc.constantFrom('sliding', 'pinned'),
    meniscus: fc.constantFrom(-1, 0, 0.3, 1),
    frequency: range(5, 400),
    amplitude: range(0.02, 10),
    frequency2: range(5, 400),
    amplitude2: amplitude,
    frequency3: range(5, 400),
    amplitude3: amplitude,
  });

  const expectFinite = (numRuns, rounds, seed) =>
    fc.assert(
      fc.property(settings, (setup) => {
        const model = cellWith(setup);
        const run = new CellRun(model);
        expect(model.modes.dampings.every((damping) => damping > 0)).toBe(true);
        for (let round = 0; round < rounds; round++) {
          const fingers = Array.from({ length: round % 2 ? 0 : 5 }, (_, i) =>
            run.timeline.fingers.hold(round % 4 ? 0 : (i * setup.width) / 8, 0),
          );
          run.steps(10);
          for (const finger of fingers) finger.held = false;
          const state = run.steps(90);
          expect(isFiniteState(state)).toBe(true);
          expect(waveStatsOf(model.modes, state).slope).toBeLessThan(1.001 * GUARD.steepest);
        }
      }),
      { seed, numRuns, endOnFailure: true },
    );

  test('a few', () => expectFinite(8, 3, 1));
  test('many', SLOW, () => expectFinite(120, 8, 2));
});
