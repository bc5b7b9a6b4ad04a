import { expect, test } from 'vitest';
import { dishGrid } from '../../src/physics/faraday/grid.ts';
import {
  buildGrid,
  forEachWetCell,
  INTERIOR,
  massOf,
  spansIn,
} from '../../src/physics/surface/grid.ts';
import { schemeFor } from '../../src/physics/faraday/model.ts';
import { SimdStepper } from '../../src/physics/surface/simd-stepper.ts';
import { MAX_FINGERS, Schedule } from '../../src/physics/liquid/schedule.ts';
import { ASPECT } from '../../src/physics/faraday/shapes.ts';
import { grownSurface } from '../../src/physics/faraday/starts.ts';
import { Stepper } from '../../src/physics/surface/stepper.ts';
import { flatSurface } from '../../src/physics/surface/surface.ts';
import { DishTimeline } from '../../src/physics/faraday/timeline.ts';
import { signedNoise } from '../../src/physics/numerics/hash.ts';
import { dish } from './dish-run.js';
import { BARRIER, WALLS } from './walls.js';

const STEPS = 12;
/** Of the largest value. Rounding the surface to floats at every step gives under a fifth of this. */
const TOLERANCE = 2e-5;

const SHAPES = Object.keys(ASPECT);
const SETUPS = [
  { liquid: 'water', frequency: 40, width: 60 },
  { liquid: 'mercury', frequency: 25, width: 30, wallFriction: false },
  { liquid: 'ethanol', frequency: 120, width: 37, amplitude: 3, quality: 'low' },
  { liquid: 'custom', viscosity: 60, frequency: 30, width: 80, amplitude: 4, depth: 3 },
  // Only a few cells across, most of them at the wall.
  { liquid: 'water', frequency: 10, width: 30, cellsAcross: 6 },
  { liquid: 'water', frequency: 10, width: 30, cellsAcross: 2 },
];

function modelOf({ cellsAcross, ...setup }) {
  const model = dish(setup);
  if (!cellsAcross) return model;
  const size = { shape: setup.shape, width: setup.width, cellsAcross };
  return { ...model, ...schemeFor(model, size), grid: dishGrid(size) };
}

/** Random from cell to cell, so that every link counts, with slopes of about `slope`. */
function roughSurface({ grid, setup }, slope) {
  const surface = flatSurface(grid);
  const size = slope * grid.spacing;
  forEachWetCell(grid, (cell) => {
    surface.height[cell] = size * signedNoise(0x5eed0000, cell);
    surface.velocity[cell] = size * Math.PI * setup.frequency * signedNoise(0x7ea50000, cell);
  });
  return surface;
}

function planned(model, taps = [], count = STEPS) {
  const [schedule, timeline] = [new Schedule(), new DishTimeline()];
  timeline.restart(7);
  for (const [x, y] of taps) timeline.fingers.press(x, y, 1);
  timeline.fillSchedule(schedule, count, model);
  return schedule;
}

/** The surface that `use` leaves, given a stepper of this class on a copy of `start`. */
function after(Class, { grid, rules }, start, use) {
  const stepper = new Class(grid, rules, structuredClone(start));
  use(stepper);
  const surface = flatSurface(grid);
  stepper.writeSurface(surface);
  return surface;
}

const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** The largest difference, as a share of the largest value. */
function relativeDifference(values, expected) {
  return largest(values.map((value, cell) => value - expected[cell])) / largest(expected);
}

function expectParity(model, start, use) {
  const expected = after(Stepper, model, start, use);
  const { height, velocity } = after(SimdStepper, model, start, use);
  expect(relativeDifference(height, expected.height)).toBeLessThan(TOLERANCE);
  expect(relativeDifference(velocity, expected.velocity)).toBeLessThan(TOLERANCE);
  const stayedDry = (value, cell) => value === 0 || massOf(model.grid, cell) > 0;
  expect(height.every(stayedDry) && velocity.every(stayedDry)).toBe(true);
}

function withCoefficients(model, changes) {
  const coefficients = { ...model.rules.coefficients, ...changes };
  return { ...model, rules: { ...model.rules, coefficients } };
}

test.each(SHAPES.flatMap((shape) => SETUPS.map((setup) => ({ shape, ...setup }))))(
  'flat, gentle and steep surfaces match the plain stepper: %j',
  (setup) => {
    const model = modelOf(setup);
    const schedule = planned(model);
    for (const slope of [0, 0.02, 0.6]) {
      expectParity(model, roughSurface(model, slope), (stepper) => stepper.run(schedule));
    }
  },
);

test.each([{ breakingGain: 0 }, { largestDiffusion: 0.1 }, { slopeDrag: 0 }])(
  'the steep waves are steep enough that %o would show',
  (changes) => {
    const model = modelOf({ ...SETUPS[3], shape: 'round' });
    const changed = withCoefficients(model, changes);
    const start = roughSurface(model, 0.6);
    const run = (stepper) => stepper.run(planned(model));
    const [usual, other] = [model, changed].map((each) => after(Stepper, each, start, run));
    expect(relativeDifference(other.velocity, usual.velocity)).toBeGreaterThan(100 * TOLERANCE);
    expectParity(changed, start, run);
  },
);

test.each(Object.entries(WALLS))('a grid with %s matches the plain stepper', (_, wall) => {
  const model = { ...dish({ width: wall.width }), grid: buildGrid(wall, wall.width) };
  const { grid } = model;
  const spanCounts = Array.from(
    { length: grid.rows },
    (_, row) => spansIn(grid, row, (cell) => grid.record[cell] === INTERIOR).length,
  );
  expect(Math.max(...spanCounts)).toBeGreaterThan(1);
  const schedule = planned(model, [[3, 4]]);
  for (const slope of [0, 0.02, 0.6]) {
    expectParity(model, roughSurface(model, slope), (stepper) => stepper.run(schedule));
  }
});

test.each([Stepper, SimdStepper])('no wave leaks through a barrier: %o', (Class) => {
  const quiet = withCoefficients(dish({ width: BARRIER.width, amplitude: 0 }), { noise: 0 });
  const model = { ...quiet, grid: buildGrid(BARRIER, BARRIER.width) };
  const start = roughSurface(model, 0.2);
  const beyond = (x, y) => x > 0.3 * y;
  forEachWetCell(model.grid, (cell, x, y) => {
    if (beyond(x, y)) start.height[cell] = start.velocity[cell] = 0;
  });
  const { height } = after(Class, model, start, (stepper) => stepper.run(planned(model, [], 200)));
  const tallest = [0, 0];
  forEachWetCell(model.grid, (cell, x, y) => {
    const side = Number(beyond(x, y));
    tallest[side] = Math.max(tallest[side], Math.abs(height[cell]));
  });
  expect(tallest[0]).toBeGreaterThan(0.005);
  expect(tallest[1]).toBe(0);
});

test('the widest grid matches', () => {
  const model = dish({ frequency: 400, width: 200, shape: 'stadium', quality: 'high' });
  expect(model.grid.columns).toBeGreaterThan(1000);
  const schedule = planned(model, [[99, 0]], 2);
  expectParity(model, roughSurface(model, 0.1), (stepper) => stepper.run(schedule));
});

test('the noise is the same, bit for bit', () => {
  // A first step from rest then leaves only the noise.
  const bare = { noise: 1, retained: 1, breakingStart: 0 };
  const model = withCoefficients(dish({ width: 40, wallFriction: false }), bare);
  const run = (stepper) => stepper.run(planned(model, [], 1));
  const { velocity } = after(SimdStepper, model, flatSurface(model.grid), run);
  expect(largest(velocity)).toBeGreaterThan(0.99);
  expect(
    relativeDifference(velocity, after(Stepper, model, flatSurface(model.grid), run).velocity),
  ).toBe(0);
});

const FINGERS = {
  'at the centre': [[0, 0]],
  'on the wall': [[25, 0]],
  'just outside': [[-28, -4]],
  'past the edge of the grid': [[2, 31]],
  'far away': [[500, -500]],
  'all over': Array.from({ length: MAX_FINGERS }, (_, i) => [5.3 * i - 24, 20 * Math.sin(i)]),
};

test.each(Object.entries(FINGERS))('fingers %s press alike', (_, taps) => {
  for (const shape of SHAPES) {
    const model = dish({ shape, width: 50 });
    const schedule = planned(model, taps);
    expectParity(model, flatSurface(model.grid), (stepper) => stepper.run(schedule));
  }
});

test('the height that a probe reads is the one in the surface, in every cell', () => {
  const model = dish({ shape: 'stadium', width: 30 });
  let probed;
  const { height } = after(SimdStepper, model, roughSurface(model, 0.3), (stepper) => {
    stepper.run(planned(model));
    probed = model.grid.distance.map((_, cell) => stepper.heightAt(cell));
  });
  expect(probed).toEqual(height);
});

test.each([10, 40, 240])('grown waves at %i Hz match the plain stepper', (frequency) => {
  const model = dish({ frequency, amplitude: frequency / 100 });
  expectParity(model, grownSurface(model), (stepper) => stepper.run(planned(model)));
});

test('new rules take hold midway', () => {
  const model = dish({ width: 50, wallFriction: false });
  const { rules } = schemeFor(dish({ ...SETUPS[3], width: 50 }), model.grid);
  const schedule = planned(model, [[3, 4]]);
  expectParity(model, roughSurface(model, 0.3), (stepper) => {
    stepper.run(schedule, 0, 5);
    stepper.setRules(rules);
    stepper.run(schedule, 5);
  });
});

test('a run in parts is exactly the whole, even with a ruined dish stepped in between', () => {
  const model = dish({ shape: 'hexagon', width: 50 });
  const start = roughSurface(model, 0.3);
  const schedule = planned(model, [[3, 4]]);
  const other = dish({ shape: 'square', width: 70 });
  const ruined = new SimdStepper(other.grid, other.rules, roughSurface(other, NaN));

  const whole = after(SimdStepper, model, start, (stepper) => stepper.run(schedule));
  const parts = after(SimdStepper, model, start, (stepper) => {
    const cuts = [0, 1, 1, 2, 7, STEPS];
    for (let i = 1; i < cuts.length; i++) {
      ruined.run(schedule, 0, 1);
      stepper.run(schedule, cuts[i - 1], cuts[i]);
    }
  });
  expect(relativeDifference(parts.height, whole.height)).toBe(0);
  expect(relativeDifference(parts.velocity, whole.velocity)).toBe(0);
});
