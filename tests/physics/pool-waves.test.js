/** The pool's equations against exact and published answers. */
import { describe, expect, test } from 'vitest';
import { GRAVITY, inviscidAngularFrequency } from '../../src/physics/liquid/layer.ts';
import { oscillatorOf } from '../../src/physics/liquid/oscillator.ts';
import { fitLine } from '../../src/physics/numerics/line-fit.ts';
import { Fields } from '../../src/physics/spectral/fields.ts';
import { forEachMode, modeAt } from '../../src/physics/spectral/mode-grid.ts';
import { MODE, tableOf } from '../../src/physics/spectral/model.ts';
import { Floquet } from '../../src/physics/spectral/onset.ts';
import { heightsOf } from '../../src/physics/spectral/picture.ts';
import {
  flatState,
  noisyState,
  partOf,
  powerOf,
  RECORD,
} from '../../src/physics/spectral/state.ts';
import { nonlinearTerms } from '../../src/physics/spectral/terms.ts';
// These onsets were computed from Kumar and Tuckerman's Floquet problem, by a program that is not in this
// repository.
import exact from '../fixtures/onset.json';
import { PoolRun, poolWith, SCENES } from './pool-run.js';

describe('with no viscosity and no shaking', () => {
  /** Steps the equations by Runge and Kutta's rule with an integrating factor, 64 times a period, in units where k = 1 and Ω = 1. */
  function freeLiquid({ depth, capillarity = 0, modeGrid }) {
    const layer = {
      depth,
      capillarity: capillarity * GRAVITY,
      viscosity: 1e-24,
      surfaceKind: 'clean',
    };
    const omega = inviscidAngularFrequency(layer, 1);
    const dt = (2 * Math.PI) / 64;
    const table = tableOf(modeGrid, (k) => oscillatorOf(layer, k, omega), dt);
    const rules = {
      table,
      tension: layer.capillarity / omega ** 2,
      wavenumberStep: 1 / modeGrid.box,
    };
    const gravity = GRAVITY / omega ** 2;
    const fields = new Fields(modeGrid);
    const entry = (at, column) => table[(at >> 1) * MODE.length + column];
    const nonlinear = (u) => nonlinearTerms(fields, rules, ...u).slice(0, 2);
    /** Half a step of the free waves, exactly. */
    function turned([eta, phi]) {
      const omegas = eta.map((_, at) =>
        Math.sqrt(
          entry(at, MODE.velocityPerPotential) * (gravity + rules.tension * entry(at, MODE.square)),
        ),
      );
      const turn = (own, other, way) =>
        omegas.map(
          (w, at) =>
            w &&
            own[at] * Math.cos((w * dt) / 2) +
              way *
                other[at] *
                Math.sin((w * dt) / 2) *
                (entry(at, MODE.velocityPerPotential) / w) ** way,
        );
      return [turn(eta, phi, 1), turn(phi, eta, -1)];
    }
    const plus = (u, k, h) => u.map((part, p) => part.map((value, at) => value + h * k[p][at]));
    function step(start) {
      const [u, a] = [turned(start), turned(nonlinear(start))];
      const b = nonlinear(plus(u, a, dt / 2));
      const c = nonlinear(plus(u, b, dt / 2));
      const d = nonlinear(turned(plus(u, c, dt)));
      return plus(turned(plus(plus(plus(u, a, dt / 6), b, dt / 3), c, dt / 3)), d, dt / 6);
    }
    /** Kinetic (½φ ∂η/∂t), gravitational, and that of the surface's area. */
    function energy(u) {
      const [eta, phi] = u;
      const rise = nonlinear(u)[0].map(
        (n, at) => n + entry(at, MODE.velocityPerPotential) * phi[at],
      );
      const modal = eta.reduce(
        (sum, value, at) => sum + phi[at] * rise[at] + gravity * value ** 2,
        0,
      );
      const slopes = [fields.newModes(), fields.newModes()];
      forEachMode(modeGrid, (mode, ...counts) =>
        slopes.forEach((slope, way) =>
          slope.set(
            [-eta[2 * mode + 1], eta[2 * mode]].map((part) => (part * counts[way]) / modeGrid.box),
            2 * mode,
          ),
        ),
      );
      const [x, y] = fields.toCells(...slopes);
      const area = x.reduce((sum, across, cell) => sum + Math.hypot(1, across, y[cell]) - 1, 0);
      return modal + (rules.tension * area) / x.length;
    }
    return { step, energy, fields, dt };
  }

  test('energy holds to 10⁻⁶ over ten periods, while the waves trade it', () => {
    const modeGrid = { box: 2, size: 16, reach: 5 };
    const { step, energy, fields } = freeLiquid({ depth: 2, capillarity: 0.6, modeGrid });
    let u = [partOf(noisyState(modeGrid, 3, 0.07), RECORD.height), fields.newModes()];
    const start = energy(u);
    let drift = 0;
    for (let i = 0; i < 640; i++) {
      u = step(u);
      if (i % 8 === 0) drift = Math.max(drift, Math.abs(energy(u) / start - 1));
    }
    expect(drift).toBeLessThan(1e-6);
    // The noise had no wave this short.
    const short = 2 * modeAt(modeGrid, 3, 2);
    expect(Math.hypot(u[0][short], u[0][short + 1], u[1][short])).toBeGreaterThan(1e-3);
  });

  // The expected shifts are from Tadjbakhsh and Keller (1960).
  test.each([
    [20, -0.125],
    [1.5, -0.092],
    [0.8, 0.236],
  ])('at kh = %f, a standing wave’s frequency shifts by %f (kA)²', (depth, expected) => {
    const modeGrid = { box: 1, size: 8, reach: 2 };
    const { step, fields, dt } = freeLiquid({ depth, modeGrid });
    const amplitude = 0.02;
    const at = 2 * modeAt(modeGrid, 1, 0);
    const period = (size) => {
      let u = [fields.newModes(), fields.newModes()];
      u[0][at] = size / 2;
      const falls = [];
      for (let i = 0; falls.length < 31; i++) {
        const before = u[0][at];
        u = step(u);
        if (before > 0 && u[0][at] <= 0) falls.push(dt * (i + before / (before - u[0][at])));
      }
      return fitLine([...falls.keys()], falls).slope;
    };
    const shift = ((2 * Math.PI) / period(amplitude) - 1) / amplitude ** 2;
    expect(Math.abs(shift - expected)).toBeLessThan(0.001);
  });
});

/** D, γ and Ω of the wave whose wavenumber is `k` × kc. */
function waveOf({ layer, setup, shaking, onset }, k = 1) {
  return new Floquet(layer, setup.frequency, shaking).wave(k * onset.wavenumber);
}

/** The factor by which the steps change the power of a small wave of the favoured length. */
function steppedGain(setup, drive, size = 1e-3) {
  const model = poolWith({ ...setup, drive, box: 1 });
  const { modeGrid } = model.rules;
  const mode = modeAt(modeGrid, 1, 0);
  const state = flatState(modeGrid);
  state.modes.set([size], mode * RECORD.length);
  const run = new PoolRun(model, { state });
  // Long enough for the twin that decays to go, and a whole number of the shaking's periods.
  const damping = waveOf(model).damping / model.waveFrequency;
  const period = Math.round((2 * model.shaking.m * model.waveFrequency) / model.setup.frequency);
  const cycles = period * Math.ceil(4 / damping / period);
  const [before, after] = [0, 1].map(() => powerOf(run.cycles(cycles), model.rules, mode));
  return after / before;
}

describe('the onset', () => {
  const ROWS = exact.rows
    .filter(({ surface }) => surface === 'clean')
    .map((row) => ({ ...row, liquid: 'custom', box: 1 }));
  const CASES = {
    water: {},
    mercury: { liquid: 'mercury', frequency: 200 },
    'a thin layer': { liquid: 'oil-5', depth: 2, frequency: 15 },
    ...Object.fromEntries(['squares', 'hexagons', 'two-tones'].map((id) => [id, SCENES[id]])),
    'the second tone': { ...SCENES['two-tones'], mix: 80 },
    'an octave': { liquid: 'oil-5', ratio: '1:2', mix: 80, phase: 0 },
  };

  test.each(Object.entries(CASES))(
    'of the steps is within a hundredth of Floquet’s, for %s',
    (_, setup) => {
      expect(steppedGain(setup, 0.99)).toBeLessThan(1);
      expect(steppedGain(setup, 1.01)).toBeGreaterThan(1);
    },
  );

  test('is Mathieu’s 4γΩ/D where the damping is slight', () => {
    const model = poolWith({ liquid: 'mercury' });
    const { velocityPerPotential, damping, angularFrequency: frequency } = waveOf(model);
    expect(frequency / (Math.PI * 40)).toBeCloseTo(1, 4);
    expect(
      (GRAVITY * model.onset.threshold * velocityPerPotential) / (4 * damping * frequency),
    ).toBeCloseTo(1, 3);
  });

  test('is within 1.5 % of the exact one, for every clean layer of the table', () => {
    expect(ROWS.length).toBeGreaterThan(50);
    const error = (row) => Math.abs(poolWith(row).onset.threshold / row.threshold - 1);
    expect(ROWS.filter((row) => !(error(row) < 0.015))).toEqual([]);
  });

  test('of the steps is within 2 % of the exact one, for its thickest liquid in a thin layer', () => {
    const wrong = ROWS.filter(({ viscosity, depth }) => viscosity >= 100 && depth <= 2).filter(
      (row) => {
        const drive = row.threshold / poolWith(row).onset.threshold;
        return !(
          steppedGain(row, 0.98 * drive, 1e-4) < 1 && steppedGain(row, 1.02 * drive, 1e-4) > 1
        );
      },
    );
    expect(wrong).toEqual([]);
  });

  test('with all of the amplitude in one of two tones, it is that tone’s', () => {
    for (const [mix, frequency] of [
      [0, 60],
      [90, 90],
    ]) {
      const both = poolWith({ liquid: 'oil-5', frequency: 60, ratio: '2:3', mix });
      const alone = poolWith({ liquid: 'oil-5', frequency });
      expect(both.onset.threshold / alone.onset.threshold).toBeCloseTo(1, 4);
      expect(both.waveFrequency).toBeCloseTo(frequency / 2, 9);
    }
  });

  test('is where the growth rate is zero, and a box may miss it', () => {
    const { layer, shaking, onset } = poolWith(SCENES.squares);
    expect(
      new Floquet(layer, 45, shaking).growthRate(onset.wavenumber, onset.threshold),
    ).toBeCloseTo(0, 6);
    expect([2, 2.1, 17].map((box) => poolWith({ box }).canGrow)).toEqual([true, false, true]);
  });
});

describe('free ripples', () => {
  test.each([
    ['deep water', { frequency: 30 }],
    ['a shallow oil', { liquid: 'oil-5', depth: 2, frequency: 12 }],
  ])(
    'in %s keep within a 200th of the dispersion relation, at every kept wavenumber',
    (_, setup) => {
      const model = poolWith({ ...setup, drive: 0, box: 9 });
      const { modeGrid } = model.rules;
      const state = flatState(modeGrid);
      forEachMode(modeGrid, (mode) => (state.modes[mode * RECORD.length] = 1e-8));
      const run = new PoolRun(model, { state });
      // With nothing written, a step has no noise.
      run.timeline.writeStep = () => undefined;
      const heights = Array.from({ length: 150 }, () => run.steps(1).modes);
      let [worst, count] = [0, 0];
      forEachMode(modeGrid, (mode, _i, _j, k) => {
        // A damped sine obeys x₂ = p x₁ − q x₀, with p = 2√q cos Ωt.
        const { timeStep } = model.stepping;
        const { angularFrequency: frequency, damping } = waveOf(model, k);
        const expected = Math.sqrt(frequency ** 2 - damping ** 2);
        const stride = Math.min(49, Math.ceil(0.7 / (expected * timeStep)));
        const [a, b, c, d] = [0, 1, 2, 3].map((i) => heights[i * stride][mode * RECORD.length]);
        const [p, q] = [(b * c - a * d) / (b * b - a * c), (c * c - b * d) / (b * b - a * c)];
        const omega = Math.acos(p / (2 * Math.sqrt(q))) / (stride * timeStep);
        worst = Math.max(worst, Math.abs(omega / expected - 1));
        count++;
      });
      expect(count).toBeGreaterThan(850);
      expect(worst).toBeLessThan(0.005);
    },
  );

  test('spread from where a tap lands, with the short ones ahead, and no liquid is lost', () => {
    const model = poolWith({ frequency: 30, drive: 0, box: 19 });
    const run = new PoolRun(model, { state: flatState(model.rules.modeGrid) });
    const { spacing } = model.cells;
    run.timeline.fingers.press(-20.5 * spacing, 10.5 * spacing);
    const dimple = heightsOf(model, run.steps(4)).values;
    expect(dimple.indexOf(Math.min(...dimple))).toBe(74 * 128 + 43);

    const { values } = heightsOf(model, run.steps(Math.round(0.3 / model.stepping.timeStep)));
    expect(Math.abs(values.reduce((sum, value) => sum + value))).toBeLessThan(1e-4);
    const ray = values.slice(
      74 * 128 + 43 + Math.round(50 / spacing),
      74 * 128 + 43 + Math.round(95 / spacing),
    );
    const zeros = [...ray.keys()].flatMap((i) =>
      ray[i] * ray[i + 1] < 0 ? i + ray[i] / (ray[i] - ray[i + 1]) : [],
    );
    expect(zeros.at(-1) - zeros.at(-3)).toBeLessThan(0.7 * (zeros[2] - zeros[0]));
  });
});
