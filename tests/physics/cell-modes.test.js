import { describe, expect, test } from 'vitest';
import { basisFor, radialParts, rimValue } from '../../src/physics/cell/basis.ts';
import { firstModeOf } from '../../src/physics/cell/first-mode.ts';
import { meniscusOf } from '../../src/physics/cell/meniscus.ts';
import { MAX_WAVELENGTHS } from '../../src/physics/cell/limits.ts';
import { buildDish, vesselOf } from '../../src/physics/cell/model.ts';
import { bondRoot, complianceOf, normalModes } from '../../src/physics/cell/normal-modes.ts';
import { builderFor } from '../../src/physics/cell/picture.ts';
import { ringsFor, ringSizes } from '../../src/physics/cell/rings.ts';
import { WaveShapes } from '../../src/physics/cell/shapes.ts';
import { carryOver, newPair, stateOf, toWaves } from '../../src/physics/cell/state.ts';
import { cellThreshold, modeThreshold } from '../../src/physics/cell/threshold.ts';
import { rmsHeight } from '../../src/physics/cell/wave-stats.ts';
import { GRAVITY } from '../../src/physics/liquid/layer.ts';
import { bessel } from '../../src/physics/numerics/bessel.ts';
import { modifiedBesselRatio } from '../../src/physics/numerics/modified-bessel.ts';
import { dot } from '../../src/physics/numerics/scalar.ts';
import { forEachWetCell } from '../../src/physics/surface/grid.ts';
import heights from '../fixtures/cell-heights.json';
import reference from '../fixtures/cell-modes.json';
import { CellRun, cellWith, DEFAULTS, noise } from './cell-run.js';

const vessel = (changes) => vesselOf({ ...DEFAULTS, ...changes });
const errorOf = (found, expected) => Math.abs(found / expected - 1);

/** One mode alone, at the top of its swing. */
function modeState(modes, mode, size) {
  const pair = newPair(modes.basis);
  pair.height[2 * mode] = size;
  return stateOf(modes.basis, toWaves(modes, pair));
}

describe('the basis', () => {
  test('has the published zeros of the Bessel functions’ slopes', () => {
    const { firsts, wavenumbers } = basisFor(24);
    const first = [0, 1, 2, 3].map((m) => wavenumbers[firsts[m]]);
    [3.8317, 1.8412, 3.0542, 4.2012].forEach((zero, m) => expect(first[m]).toBeCloseTo(zero, 4));
  });

  test.each([24, 88])(
    'of reach %i is orthonormal on its rings, and so are its gradients',
    (reach) => {
      const basis = basisFor(reach);
      const { weights, values, outward, round } = ringsFor(basis);
      const mean = (table, a, b) =>
        weights.reduce(
          (sum, weight, i) =>
            sum + weight * table[a * weights.length + i] * table[b * weights.length + i],
          0,
        );
      let worst = 0;
      basis.orders.forEach((m, a) => {
        for (let b = basis.firsts[m]; b <= a; b++) {
          const slopes = (mean(outward, a, b) + mean(round, a, b)) / basis.wavenumbers[a] ** 2;
          const expected = Number(a === b);
          worst = Math.max(
            worst,
            Math.abs(mean(values, a, b) - expected),
            Math.abs(slopes - expected),
          );
        }
      });
      expect(worst).toBeLessThan(1e-5);
      expect([64, 128, 256]).toContain(ringSizes(basis).columns);
    },
  );

  test('a state keeps its surface in a larger basis', () => {
    const [small, large] = [24, 40].map((reach) => normalModes(vessel(), reach));
    const state = noise({ modes: small });
    const heightAt = (modes, { pairs }) =>
      dot(new WaveShapes(modes).at(0.3, -0.6), pairs[0].height);
    const carried = carryOver(state, large.basis);
    expect(errorOf(heightAt(large, carried), heightAt(small, state))).toBeLessThan(0.01);
    expect(carryOver(carried, small.basis)).toEqual(state);
  });
});

describe('the modes', () => {
  test('have the reference’s frequencies to 0.3 % and damping to 4 %, for both edges', () => {
    for (const row of reference.rows) {
      const { basis, angularFrequencies, dampings } = normalModes(vessel(row), 24);
      const mode = basis.firsts[row.m] + row.n - 1;
      expect(errorOf(angularFrequencies[mode] / (2 * Math.PI), row.frequency)).toBeLessThan(0.003);
      expect(errorOf(dampings[mode], row.damping)).toBeLessThan(0.04);
    }
  });

  test.each(reference.rows.filter((_, i) => i % 7 === 4))(
    'm = $m, n = $n in $width mm of $liquid with a $edge edge swings and decays so when stepped',
    (row) => {
      const model = cellWith({ ...row, frequency: 2 * row.frequency, amplitude: 0 });
      const { modes, stepping } = model;
      const start = modeState(modes, modes.basis.firsts[row.m] + row.n - 1, 1e-4);
      const run = new CellRun(model, { state: start });
      // A damped sine sampled every T seconds obeys x₂ = 2 exp(−γT) cos(ωT) x₁ − exp(−2γT) x₀.
      const steps = Math.round(0.3 * stepping.stepsPerCycle);
      const x = Array.from({ length: 12 }, () =>
        dot(run.steps(steps).pairs[0].height, start.pairs[0].height),
      );
      const [now, last, older] = [x.slice(2), x.slice(1, -1), x.slice(0, -2)];
      const [ll, lo, oo] = [dot(last, last), dot(last, older), dot(older, older)];
      const a = (dot(now, last) * oo - dot(now, older) * lo) / (ll * oo - lo * lo);
      const b = (dot(now, last) * lo - dot(now, older) * ll) / (ll * oo - lo * lo);
      const interval = steps * stepping.timeStep;
      const damping = -Math.log(b) / (2 * interval);
      const omega = Math.hypot(Math.acos(a / (2 * Math.sqrt(b))) / interval, damping);
      expect(errorOf(omega / (2 * Math.PI), row.frequency)).toBeLessThan(0.003);
      expect(errorOf(damping, row.damping)).toBeLessThan(0.04);
    },
  );

  test('a pinned edge’s compliance is the sum over the waves that are left out', () => {
    const [dish, kept, more] = [vessel(), basisFor(24), basisFor(160)];
    const [q, g] = [bondRoot(dish), GRAVITY / dish.radius];
    for (const m of [0, 1, 7]) {
      const [from, to] = [more.firsts[m] + kept.firsts[m + 1] - kept.firsts[m], more.firsts[m + 1]];
      let sum = q ** 2 / (Math.PI * g * (more.wavenumbers[to - 1] + Math.PI / 2));
      for (let wave = from; wave < to; wave++)
        sum += rimValue(more, wave) ** 2 / (g * (1 + (more.wavenumbers[wave] / q) ** 2));
      expect(errorOf(complianceOf(dish, kept, m), sum)).toBeLessThan(1e-3);
    }
  });

  test('the meniscus has its rise, and the shape of I₀', () => {
    const modes = normalModes(vessel({ width: 30 }), 88);
    const amplitudes = meniscusOf(modes, 0.5);
    const { values } = radialParts(modes.basis, [0.3, 0.9]);
    const [inner, outer] = [0, 1].map((i) =>
      modes.basis.orders.reduce(
        (sum, _, wave) => sum + amplitudes[2 * wave] * values[2 * wave + i],
        0,
      ),
    );
    const shape = (r) => modifiedBesselRatio(0, bondRoot(modes), r);
    const expected = (0.5 * (shape(0.9) - shape(0.3))) / (1 - shape(0));
    expect(errorOf(modes.radius * (outer - inner), expected)).toBeLessThan(0.01);
    // I₀(2) is 2.27959.
    expect(1 / modifiedBesselRatio(0, 2, 0)).toBeCloseTo(2.27959, 5);
  });
});

describe('the picture', () => {
  test.each([24, 44, 88])('of reach %i shows a mode as Jₘ(kr) cos mθ', (reach) => {
    const dish = buildDish(vessel(), reach);
    const { modes, grid } = dish;
    const m = Math.round(reach / 4);
    const mode = modes.basis.firsts[m] + 1;
    const state = modeState(modes, mode, 1e-3);
    const { height } = builderFor(dish).surfaceOf(state, 1e-3);
    const k = modes.basis.wavenumbers[mode];
    const rms = rmsHeight(modes, state);
    const scale = (Math.SQRT2 * rms * rimValue(modes.basis, mode)) / bessel(m, k).value;
    let worst = 0;
    forEachWetCell(grid, (cell, x, y) => {
      const radial = bessel(m, (k * Math.hypot(x, y)) / modes.radius).value;
      const expected = scale * radial * Math.cos(m * Math.atan2(y, x));
      worst = Math.max(worst, Math.abs(height[cell] - expected));
    });
    expect(worst / rms).toBeLessThan(0.003);
  });

  test('a pinned surface is zero all round the rim', () => {
    const model = cellWith({ edge: 'pinned' });
    const [shapes, [{ height }]] = [new WaveShapes(model.modes), noise(model).pairs];
    const at = (r, angle) =>
      Math.abs(dot(shapes.at(r * Math.cos(angle), r * Math.sin(angle)), height));
    for (const angle of [0, 1, 2]) expect(at(1, angle)).toBeLessThan(1e-6 * at(0.9, angle));
  });
});

describe('the threshold', () => {
  test('is the reference’s, to 0.5 %', () => {
    for (const row of heights.rows)
      expect(errorOf(firstModeOf(cellWith(row)).threshold, row.threshold)).toBeLessThan(0.005);
  });

  test.each([
    { frequency: 111.7 },
    { frequency: 9, width: 12 },
    { frequency: 60, liquid: 'olive-oil', edge: 'pinned' },
  ])('is the lowest of all the modes’ own, with %o', (changes) => {
    const { modes } = cellWith(changes);
    const all = modes.dampings.map(
      (_, mode) => modeThreshold(modes, mode, changes.frequency).amplitude,
    );
    expect(
      errorOf(cellThreshold(modes, changes.frequency).amplitude, Math.min(...all)),
    ).toBeLessThan(1e-6);
  });

  test.each([
    { frequency: 80 },
    { frequency: 77, edge: 'pinned', surface: 'film' },
    { frequency: 33, width: 40, liquid: 'oil-20', edge: 'pinned' },
    { frequency: 11.5, width: 25, depth: 5 },
  ])('is where stepped waves start to grow, to 3 %, with %o', (changes) => {
    const { threshold, damping } = firstModeOf(cellWith(changes));
    const gain = (multiple) => {
      const model = cellWith({ ...changes, amplitude: multiple * threshold });
      const run = new CellRun(model, {
        state: modeState(model.modes, model.tones[0].threshold.mode, 1e-5),
      });
      const [before, after] = [0, 1].map(() => (run.seconds(4 / damping), run.figure().rms));
      return after / before;
    };
    expect(gain(0.97)).toBeLessThan(1);
    expect(gain(1.03)).toBeGreaterThan(1);
  });

  test('carries on past the limit of the modes, where the tone is left out', () => {
    const [inside, outside] = [1, 1.01].map((share) => {
      const tones = cellWith({ width: 60, frequency: 100 }).tones;
      const width = (60 * share * 0.995 * MAX_WAVELENGTHS) / tones[0].wavelengths;
      return cellWith({ width, frequency: 100 });
    });
    expect(inside.tones[0].amplitude).toBe(DEFAULTS.amplitude);
    expect(outside.tones[0]).toMatchObject({ amplitude: 0, threshold: undefined });
    expect(errorOf(firstModeOf(outside).frequency, 50)).toBeLessThan(0.02);
    expect(errorOf(firstModeOf(outside).damping, firstModeOf(inside).damping)).toBeLessThan(0.25);
  });
});
