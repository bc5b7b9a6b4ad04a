import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { specs } from '../../src/experiments/pool/settings.ts';
import { relativeError, TOLERANCE } from '../../src/gpu/parity.ts';
import { simdTwiddlesOf } from '../../src/physics/numerics/fft.ts';
import { signedNoise } from '../../src/physics/numerics/hash.ts';
import { startKernels } from '../../src/physics/numerics/kernels.ts';
import { modeAt } from '../../src/physics/spectral/mode-grid.ts';
import { GUARD } from '../../src/physics/spectral/scheme.ts';
import { heightsOf, KeyframeBuilder } from '../../src/physics/spectral/picture.ts';
import {
  carryOver,
  flatState,
  isFiniteState,
  noisyState,
  RECORD,
} from '../../src/physics/spectral/state.ts';
import { SpectralStepper } from '../../src/physics/spectral/stepper.ts';
import { rmsHeight, waveStatsOf } from '../../src/physics/spectral/wave-stats.ts';
import { symmetryOf } from '../../src/physics/spectral/symmetry.ts';
import {
  GuardTracker,
  MAX_FORMING_CYCLES,
  PatternTracker,
} from '../../src/physics/spectral/trackers.ts';
import { valueAt } from '../../src/ui/slider-scale.ts';
import fftCode from '../../wasm/fft.ts?wasm';
import { PoolRun, poolWith, SCENES } from './pool-run.js';

test.each([64, 128, 256])('four FFTs of %i values at once are the direct transforms', (size) => {
  const { run, arrays } = startKernels(fftCode, {
    line: 8 * size,
    spare: 8 * size,
    twiddles: 4 * size,
  });
  const { line, spare, twiddles } = arrays;
  const given = Float32Array.from({ length: 8 * size }, (_, i) => signedNoise(size << 20, i));
  line.set(given);
  twiddles.set(simdTwiddlesOf(size));
  run.fft(line.byteOffset, spare.byteOffset, twiddles.byteOffset, size);
  const direct = Array.from(given, (_, at) => {
    const [k, imaginary, lane] = [at >> 3, at & 4, at & 3];
    let sum = 0;
    for (let n = 0; n < size; n++) {
      const angle = (-2 * Math.PI * n * k) / size - (imaginary ? Math.PI / 2 : 0);
      sum += given[8 * n + lane] * Math.cos(angle) - given[8 * n + 4 + lane] * Math.sin(angle);
    }
    return sum;
  });
  expect(relativeError(line, direct)).toBeLessThan(3e-7);
});

test.each([
  [1, 1e3],
  [3.3, 1e3],
  [3.3, 1.5],
  [9.84, 1e3],
  [17, 1e3],
  [39, 1e3],
])(
  'in a box of %f, with spikes from %f, the fast steps are the plain ones, fingers and guard included',
  (box, tallest) => {
    const model = poolWith({ ...SCENES['two-tones'], frequency: 30, depth: 3, drive: 3, box });
    model.rules.spikeLimit = tallest;
    const [fast, plain] = [undefined, SpectralStepper].map((Stepper) => {
      const run = new PoolRun(model, { state: noisyState(model.rules.modeGrid, 5, 0.4), Stepper });
      run.timeline.noise = 0.01;
      run.timeline.fingers.hold(model.grid.width / 2, 3);
      run.timeline.fingers.press(-7, -2, 0.004);
      return run.steps(4);
    });
    expect(relativeError(fast.modes, plain.modes)).toBeLessThan(TOLERANCE);
    expect(fast.guarded).toBe(plain.guarded);
    expect(fast.guarded).toBeGreaterThan(0);
  },
);

describe('from noise', () => {
  test.each([1, 2, 3])('the small box forms an eight-fold pattern, with seed %i', (seed) => {
    const found = new PoolRun(poolWith({ ...SCENES.eightfold, box: 7.04 }), { seed }).settle(600);
    expect(found).toMatchObject({ fold: 8, guarded: 0 });
    expect(found.order).toBeGreaterThan(0.9);
    expect(found.ringSlope).toBeGreaterThan(0.1);
  });

  test('the same oil, in the same box, forms squares at 45 Hz', () => {
    expect(new PoolRun(poolWith({ ...SCENES.squares, box: 7.04 })).settle(600).fold).toBe(4);
  });

  test('nothing forms below the onset', () => {
    const model = poolWith({ ...SCENES.squares, drive: 0.8, box: 7.04 });
    const state = new PoolRun(model).cycles(200);
    expect(symmetryOf(state, model.rules).fold).toBe(0);
    expect(waveStatsOf(state, model.rules).slope).toBeLessThan(1e-3);
  });
});

describe('what is measured', () => {
  const model = poolWith({ box: 17 });
  const { rules } = model;
  function waves(counts, height = 0.05, potential = 0) {
    const state = flatState(rules.modeGrid);
    for (const [i, j] of counts)
      state.modes.set([height, 0, potential], RECORD.length * modeAt(rules.modeGrid, i, j));
    return state;
  }

  test.each([
    [2, [[15, 8]]],
    [
      4,
      [
        [15, 8],
        [8, -15],
      ],
    ],
    [
      6,
      [
        [0, 17],
        [15, 8],
        [15, -8],
      ],
    ],
    [
      8,
      [
        [17, 0],
        [12, 12],
        [0, 17],
        [12, -12],
      ],
    ],
    [
      10,
      [
        [17, 0],
        [14, 10],
        [5, 16],
        [5, -16],
        [14, -10],
      ],
    ],
    [
      12,
      [
        [17, 0],
        [15, 8],
        [8, 15],
        [0, 17],
        [8, -15],
        [15, -8],
      ],
    ],
    [
      0,
      [
        [17, 0],
        [8, 15],
      ],
    ],
    [
      0,
      [
        [5, 0],
        [0, 5],
      ],
    ],
  ])('the symmetry is %i for the waves %j', (fold, counts) => {
    expect(symmetryOf(waves(counts), rules).fold).toBe(fold);
  });

  test('one wave has its height, slope and length, whatever its phase', () => {
    const state = waves([[17, 0]], 0.03, 0.04 / Math.tanh(10 * model.onset.wavenumber));
    const swell = waveStatsOf(state, rules);
    expect(swell.slope).toBeCloseTo(0.05 * Math.SQRT2, 4);
    expect(swell.wavelength).toBeCloseTo(model.wavelength, 6);
    expect(rmsHeight(state, rules) / swell.height).toBeCloseTo(0.6, 3);
    expect(Math.max(...heightsOf(model, state, swell.toCrest).values)).toBeCloseTo(swell.peak, 5);
  });

  test.each([4, 17, 30])('in a box of %i, the picture’s cells lie over the solver’s', (box) => {
    const pool = poolWith({ box });
    const { columns, size, offset, spacing } = pool.grid;
    const state = noisyState(pool.rules.modeGrid, 1, 0.1);
    const key = {
      height: new Float32Array(columns ** 2),
      velocity: new Float32Array(columns ** 2),
    };
    new KeyframeBuilder(pool.rules.modeGrid, pool.grid).write(state, pool.rules, key);
    const { width, values } = heightsOf(pool, state);
    const place = (cell) => offset + (cell * size) / width;
    expect(spacing * (place(0) - (columns - 1) / 2)).toBeCloseTo(
      (-pool.cells.spacing * (width - 1)) / 2,
      9,
    );
    const under = values.map(
      (_, i) => key.height[place(Math.floor(i / width)) * columns + place(i % width)],
    );
    expect(relativeError(under, values)).toBeLessThan(1e-6);
  });

  test('a pattern keeps its counts of waves in another box', () => {
    const { modeGrid } = poolWith({ box: 8 }).rules;
    const { modes } = carryOver(
      waves([
        [15, 8],
        [40, 0],
      ]),
      modeGrid,
    );
    expect([...modes.keys()].filter((at) => modes[at] !== 0)).toEqual([
      RECORD.length * modeAt(modeGrid, 15, 8),
    ]);
  });

  test('a pattern counts as formed only once it has stopped growing', () => {
    const watch = new PatternTracker();
    const folds = [0.03, 0.06, 0.12, 0.16, 0.161, 0.162].map((ringSlope, i) => {
      watch.update(25 * i, { fold: 12, order: 0.95, ringSlope });
      return watch.fold;
    });
    expect(folds).toEqual([...Array(5).fill(undefined), 12]);
    watch.update(MAX_FORMING_CYCLES, { fold: 0, order: 0.4, ringSlope: 0.1 });
    expect(watch.fold).toBe(0);
  });

  test('the guard is at work at once, and idle only after a whole spell', () => {
    const guard = new GuardTracker();
    const states = [
      [40, 1],
      [40, 30],
      [150, 30],
      [100, 30],
      [100, 30],
      [200, 35],
    ].map((taken) => {
      guard.update(...taken);
      return guard.state;
    });
    expect(states).toEqual(['trimming', 'acting', 'acting', 'acting', 'idle', 'trimming']);
  });
});

test.each([
  { ...SCENES.squares, box: 7.04 },
  { frequency: 100, drive: 2, box: 7 },
])('a pattern grows back after ten fingers in one place, and no spike stays: %o', (setup) => {
  const model = poolWith(setup);
  const run = new PoolRun(model);
  run.cycles(120);
  const fingers = Array.from({ length: 10 }, () => run.timeline.fingers.hold(3, 4));
  expect(run.cycles(2).guarded).toBeGreaterThan(20);
  for (const finger of fingers) finger.held = false;
  const { guarded } = run.cycles(250);
  const state = run.cycles(20);
  expect(state.guarded).toBe(guarded);
  expect(symmetryOf(state, model.rules).ringSlope).toBeGreaterThan(0.08);
});

test('random settings and hard taps stay finite, and within the guard’s limit', () => {
  // At one end or the other four times in ten.
  const any = (spec) =>
    spec.kind === 'choice'
      ? fc.constantFrom(...Object.keys(spec.options()))
      : fc
          .noBias(fc.integer({ min: -333, max: 1333 }))
          .map((i) => valueAt(spec, Math.max(0, Math.min(1, i / 1000))));
  const names = [
    'frequency',
    'drive',
    'depth',
    'liquid',
    'density',
    'tension',
    'viscosity',
    'ratio',
    'mix',
    'phase',
  ];
  const setups = fc.record({
    ...Object.fromEntries(names.map((name) => [name, any(specs[name])])),
    box: any({ ...specs.box, max: 9.8 }),
  });
  fc.assert(
    fc.property(setups, (setup) => {
      const model = poolWith(setup);
      const { threshold, wavenumber, waveFrequency } = model.onset;
      expect(
        [threshold, wavenumber, waveFrequency].every((value) => value > 0 && value < Infinity),
      ).toBe(true);
      const run = new PoolRun(model);
      run.steps(60);
      const fingers = Array.from({ length: 10 }, (_, i) => run.timeline.fingers.hold(i / 2, 0));
      run.steps(60);
      for (const finger of fingers) finger.held = false;
      const state = run.steps(120);
      expect(isFiniteState(state)).toBe(true);
      expect(waveStatsOf(state, model.rules).slope).toBeLessThan(1.001 * GUARD.steepest);
    }),
    { seed: 8, numRuns: 30 * Number(process.env.MINAMO_RUNS ?? 1) },
  );
});
