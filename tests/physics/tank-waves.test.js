/** Every figure here is measured from the stepped surface. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layerOf } from '../../src/physics/liquid/layer.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { travellingWave } from '../../src/physics/liquid/travelling-wave.ts';
import { DEGREE, wrapAngle } from '../../src/physics/numerics/scalar.ts';
import { findMinimum, findRoot } from '../../src/physics/numerics/search.ts';
import { forEachWetCell } from '../../src/physics/surface/grid.ts';
import { withDelaysFrom } from '../../src/physics/tank/arrival.ts';
import { tank, TankRun } from './tank-run.js';

const theory = (frequency, depth, liquid = LIQUIDS.water) =>
  travellingWave(layerOf(liquid, depth, 'clean'), frequency);
const range = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const expectWithin = (value, expected, share) =>
  expect(Math.abs(value / expected - 1)).toBeLessThan(share);

/** rad/mm along x and along y: the mean gradient of the lag, over a square round (x, y). */
function waveVector(waves, x, y, half) {
  const points = range(-half, half).flatMap((i) =>
    range(-half, half, 2).map((j) => [x + i, y + j]),
  );
  const rise = (right, up) =>
    mean(points.map(([a, b]) => wrapAngle(waves(a + right, b + up).lag - waves(a, b).lag)));
  return [rise(1, 0), rise(0, 1)];
}

/** mm: the amplitude of the straight wave with this wave vector, in a smooth window round (x, y). */
function strengthOf(waves, [kx, ky], x, y, half) {
  let [re, im, total] = [0, 0, 0];
  for (const i of range(-half, half, 2)) {
    for (const j of range(-half, half, 2)) {
      const weight = (Math.cos((Math.PI * i) / half / 2) * Math.cos((Math.PI * j) / half / 2)) ** 2;
      const { amplitude, lag } = waves(x + i, y + j);
      re += weight * amplitude * Math.cos(lag - kx * i - ky * j);
      im += weight * amplitude * Math.sin(lag - kx * i - ky * j);
      total += weight;
    }
  }
  return Math.hypot(re, im) / total;
}

/** The position of the least value of `curve` near `guess`. */
function lowestNear(curve, guess, reach) {
  const [start] = range(guess - reach, guess + reach, reach / 10).sort(
    (a, b) => curve(a) - curve(b),
  );
  return findMinimum(curve, start - reach / 10, start, start + reach / 10).at;
}

test('without viscosity, the theory gives the wavelengths of ω² = (gk + σk³/ρ) tanh kh', () => {
  const thin = { ...LIQUIDS.water, viscosity: 1e-6 };
  expect(theory(20, 8, thin).wavelength).toBeCloseTo(11.93, 1.8);
  expect(theory(10, 10, thin).wavelength).toBeCloseTo(23.6, 1.5);
  expect(theory(10, 1.5, thin).wavelength).toBeCloseTo(16.58, 1.5);
  // In deep water, ripples are slowest near 13.5 Hz, where the crests and their group keep together.
  const slowest = theory(13.5, 100, thin);
  expect(slowest.speed).toBeCloseTo(231, 0);
  expectWithin(slowest.groupSpeed, slowest.speed, 0.01);
});

test('in deep water, the theory loses height at the rate 2νk²', () => {
  const { wavenumber, groupSpeed, attenuation } = theory(20, 100, {
    ...LIQUIDS.water,
    viscosity: 0.01,
  });
  expectWithin(attenuation * groupSpeed, 2 * 0.01 * wavenumber ** 2, 0.01);
});

test.each([10, 22])(
  'at %i Hz, waves in the open and over a plate have the true length and loss',
  expectTrueWaves,
);
test.each([5, 7, 15, 30])(
  'at %i Hz, waves in the open and over a plate have the true length and loss',
  { tags: 'slow' },
  expectTrueWaves,
);

function expectTrueWaves(frequency) {
  const plate = 'plate~1.5~-200~-200~200~-200~200~200~-200~200';
  for (const [depth, objects] of [
    [8, ''],
    [1.5, plate],
  ]) {
    const run = new TankRun({ frequency, width: 150, objects: `bar~-70~0~0_${objects}` });
    const waves = run.seconds(1 + 8 / frequency).waves();
    const { wavenumber, attenuation } = theory(frequency, depth);
    expectWithin(waveVector(waves, 10, 0, 30)[0], wavenumber, 0.01);
    if (objects) continue;
    const [near, far] = [-20, 40].map((x) => strengthOf(waves, [wavenumber, 0], x, 0, 24));
    expectWithin(far / near, Math.exp(-60 * attenuation), 0.02);
  }
}

test.each([15])('at %i Hz, under a twentieth comes back from the beach', expectAbsorbed);
test.each([5, 9, 30])(
  'at %i Hz, under a twentieth comes back from the beach',
  { tags: 'slow' },
  expectAbsorbed,
);

function expectAbsorbed(frequency) {
  const run = new TankRun({ frequency, width: 200, objects: 'bar~-90~0~0' });
  const waves = run.seconds(2 + 10 / frequency).waves();
  const k = run.model.wave.wavenumber;
  const [out, back] = [k, -k].map((kx) => strengthOf(waves, [kx, 0], 45, 0, 52));
  expect(back / out).toBeLessThan(0.05);
}

test.each([0, 30, 135])(
  'a bar at %i° makes even, straight waves from edge to edge',
  { tags: 'slow' },
  (angle) => {
    const [cos, sin] = [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)];
    const run = new TankRun({ objects: `bar~${-80 * cos}~${-80 * sin}~${angle}` });
    const waves = run.seconds(2).waves();
    const crest = range(-110, 110, 5).map((left) =>
      waves(10 * cos - left * sin, 10 * sin + left * cos),
    );
    const middle = waves(10 * cos, 10 * sin);
    for (const { amplitude, lag } of crest) {
      expectWithin(amplitude, middle.amplitude, 0.06);
      expect(Math.abs(wrapAngle(lag - middle.lag))).toBeLessThan(0.06);
    }
    expect(waves(-105 * cos, -105 * sin).amplitude).toBeLessThan(0.05 * middle.amplitude);
  },
);

test.each([0, 1.5])('no wave runs ahead of the first ones from a bar added at %d s', (time) => {
  const run = new TankRun({ objects: '' }).seconds(time);
  run.model = withDelaysFrom(run.timeline.phase, tank({ objects: 'bar~-110~0~0' }), run.model);
  run.stepper.setRules(run.model.rules);
  run.seconds(0.35);
  const tallestAt = (x) =>
    Math.max(
      ...range(-119, 119).flatMap((y) => [0, 4].map((i) => Math.abs(run.heightAt(x + i, y)))),
    );
  expect(tallestAt(80)).toBeLessThan(0.01 * tallestAt(-80));
});

test('a change elsewhere does not interrupt the forces that keep a bar’s waves straight', () => {
  const [before, after] = ['', '_dipper~0~0~0'].map((more) =>
    tank({ objects: `bar~-110~0~0${more}` }),
  );
  const { sourceCos, sourceDelay } = withDelaysFrom(500, after, before).rules.medium;
  expect(sourceDelay.filter((delay, cell) => sourceCos[cell] !== 0 && delay > 100)).toHaveLength(0);
});

test('no source acts beyond a barrier from edge to edge, at any angle of it or of the bar', () => {
  const mm = (min, max) => fc.noBias(fc.integer({ min, max }));
  const anyCase = fc.tuple(mm(5, 30), mm(-115, -5), mm(-60, 60), mm(-60, 120), mm(-60, 120));
  const check = ([frequency, barX, angle, bottom, top]) => {
    // On show, the bar must lie wholly to the left of the barrier.
    const slant = 120 * Math.tan(angle * DEGREE);
    fc.pre(barX + slant < bottom - 4 && barX - slant < top - 4);
    const objects = `bar~${barX}~0~${angle}_wall~${bottom}~-120~${top}~120`;
    const { grid, rules } = tank({ frequency, objects, quality: 'low' });
    const driven = [0, 0];
    forEachWetCell(grid, (cell, x, y) => {
      const isBeyond = x > (bottom + top) / 2 + ((top - bottom) * y) / 240;
      if (rules.medium.sourceCos[cell] !== 0) driven[Number(isBeyond)]++;
    });
    expect(driven[0]).toBeGreaterThan(100);
    expect(driven[1]).toBe(0);
  };
  fc.assert(fc.property(anyCase, check), { seed: 20261231, numRuns: 40 });
});

test('a barrier or a plate outside the square on show has no effect', () => {
  const objects = 'bar~-110~0~0';
  const stray = '_wall~123~-200~123~200_plate~1~500~500~600~500~500~600';
  const [plain, cluttered] = [objects, objects + stray].map((each) => tank({ objects: each }));
  expect([cluttered.gridKey, cluttered.plates]).toEqual([plain.gridKey, []]);
});

test.each([
  'bar~-110~0~0_wall~0~-120~0~120',
  'bar~-100~0~30_wall~0~-200~0~200',
  'bar~-110~0~0_wall~-100~-130~90~120',
  'bar~-110~0~0_path~0~-130~20~-20~-15~30~10~120',
  'bar~-100~0~-20_slits~0~0~0~6~30~25',
])('under a hundredth leaks through the barrier of %s', { tags: 'slow' }, (objects) => {
  const waves = new TankRun({ frequency: 10, objects }).seconds(2).waves();
  const tallest = (x) => Math.max(...range(-118, 118).map((y) => waves(x, y).amplitude));
  expect(tallest(110)).toBeLessThan(0.01 * tallest(-80));
});

test.each([25, 40])(
  'waves that meet a wall at %i° leave it at the same angle',
  { tags: 'slow' },
  (angle) => {
    const [x, y] = [30 + 200 * Math.sin(angle * DEGREE), 200 * Math.cos(angle * DEGREE)];
    const run = new TankRun({ objects: `bar~-115~0~0_wall~${60 - x}~${-y}~${x}~${y}` });
    const waves = run.seconds(2).waves();
    const k = run.model.wave.wavenumber;
    const weakness = (degrees) =>
      -strengthOf(
        waves,
        [k * Math.cos(degrees * DEGREE), k * Math.sin(degrees * DEGREE)],
        -20,
        45,
        36,
      );
    const expected = 180 - 2 * angle;
    expect(Math.abs(lowestNear(weakness, expected, 20) - expected)).toBeLessThan(1);
  },
);

test.each([20, 40, 55])('waves that reach a plate at %i° obey Snell’s law', (angle) => {
  const plate = 'plate~1.5~0~-300~300~-300~300~300~0~300';
  const objects = `bar~-120~-120~${angle}_${plate}`;
  const run = new TankRun({ frequency: 10, depth: 10, objects });
  const [kx, ky] = waveVector(run.seconds(2.5).waves(), 40, 30, 24);
  const ratio = theory(10, 1.5).wavelength / theory(10, 10).wavelength;
  const expected = Math.asin(ratio * Math.sin(angle * DEGREE));
  expect(Math.abs(Math.atan2(ky, kx) - expected) / DEGREE).toBeLessThan(1);
  expectWithin(Math.hypot(kx, ky), theory(10, 1.5).wavenumber, 0.01);
});

test('two slits give minima where the paths differ by an odd number of half wavelengths', () => {
  const run = new TankRun({ frequency: 20, objects: 'bar~-110~0~0_slits~-70~0~2~6~36' });
  const waves = run.seconds(1.5).waves();
  const amplitudeAt = (degrees) =>
    waves(-70 + 150 * Math.cos(degrees * DEGREE), 150 * Math.sin(degrees * DEGREE)).amplitude;
  for (const order of [-1.5, -0.5, 0.5, 1.5]) {
    const expected = Math.asin((order * run.model.wavelength) / 36) / DEGREE;
    expect(Math.abs(lowestNear(amplitudeAt, expected, 5) - expected)).toBeLessThan(0.5);
  }
});

test('two dippers cancel on the line between them when their phases are opposite', () => {
  const middle = (phase) =>
    new TankRun({ width: 150, objects: `dipper~0~20~0_dipper~0~-20~${phase}` })
      .seconds(0.8)
      .waves()(40, 0);
  const [together, quarter, opposite] = [0, 90, 180].map(middle);
  expect(opposite.amplitude).toBeLessThan(0.001 * together.amplitude);
  expectWithin(quarter.amplitude, together.amplitude / Math.SQRT2, 0.01);
  expect(wrapAngle(together.lag - quarter.lag) / DEGREE).toBeCloseTo(45, 0);
});

test('a concave mirror brings straight waves to its focus', { tags: 'slow' }, () => {
  const run = new TankRun({ frequency: 20, objects: 'bar~-115~0~0_mirror~90~0~180~200~60' });
  const waves = run.seconds(1.8).waves();
  const k = run.model.wave.wavenumber;
  const incident = (x) =>
    strengthOf(waves, [k, 0], -60, 0, 30) * Math.exp(-run.model.wave.attenuation * (x + 60));
  // The bar's own wave is A sin(ψ − ks), and is taken away to leave the reflected one.
  const reflected = (x, y) => {
    const { amplitude, lag } = waves(x, y);
    const turn = lag - k * (x + 115);
    return Math.hypot(amplitude * Math.cos(turn) - incident(x), amplitude * Math.sin(turn));
  };
  const focus = lowestNear((x) => -reflected(x, 0), 30, 30);
  expect(Math.abs(focus - 30)).toBeLessThan(run.model.wavelength / 4);
  expect(reflected(focus, 0)).toBeGreaterThan(3 * incident(focus));
  expect(reflected(focus, 15)).toBeLessThan(0.4 * reflected(focus, 0));
});

test.each([1, -1])(
  'a moving dipper shifts the frequency by kV, on side %i',
  { tags: 'slow' },
  (side) => {
    const [frequency, speed] = [15, 40];
    const run = new TankRun({ frequency, width: 300, objects: `mover~-40~0~0~${speed}` }).seconds(
      1.1,
    );
    const crossings = [];
    for (let before = 0; run.timeline.time < 1.6;) {
      const height = run.steps(1).heightAt(10 + 90 * side, 0);
      if (before < 0 && height >= 0)
        crossings.push(
          run.timeline.time - (run.model.stepping.timeStep * height) / (height - before),
        );
      before = height;
    }
    const heard = (crossings.length - 1) / (crossings.at(-1) - crossings[0]);
    // In the dipper's frame the waves have its own frequency: f′ = f ± V/λ′.
    const expected = findRoot(
      (f) => f - (side * speed) / theory(f, 8).wavelength - frequency,
      8,
      25,
    );
    expectWithin(heard - frequency, expected - frequency, 0.02);
  },
);
