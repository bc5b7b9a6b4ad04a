import { describe, expect, test } from 'vitest';
import { notebook } from '../../src/experiments/tank/notebook.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import {
  cellCentre,
  phaseDifference,
  startProbes,
  tracesOf,
} from '../../src/physics/tank/probes.ts';
import { fringeSpacing, minimaOf, profileAlong, runsOf } from '../../src/physics/tank/profile.ts';
import { SimdStepper } from '../../src/physics/surface/simd-stepper.ts';
import { CpuSurfaceSolver } from '../../src/solvers/surface/cpu-solver.ts';
import { TankRun } from './tank-run.js';

const BAR = 'bar~-65~0~0';

function settled(changes) {
  const run = new TankRun({ width: 150, ...changes });
  return run.seconds(run.model.settlingTime);
}

/** Runs on with the solver that keeps the probes' samples. */
function probed({ model, timeline, schedule, surface }, points, seconds) {
  const solver = new CpuSurfaceSolver(SimdStepper);
  solver.load(model.grid, model.rules, surface);
  startProbes(timeline.probe, model, points);
  for (let step = 0; step < seconds / model.stepping.timeStep; step++) {
    timeline.fillSchedule(schedule, 1, model);
    solver.step(schedule, 0, 1);
  }
  return tracesOf(model, timeline.probe.record(), solver.read().samples);
}

describe('two probes', () => {
  test.each([6, 15])('give the frequency and the phase of a plane wave of %i Hz', (frequency) => {
    const run = settled({ frequency, objects: BAR });
    const points = [-10, 12].map((x) => cellCentre(run.model.grid, [x, 5]));
    const waveAt = run.waves();
    const traces = probed(run, points, 7 / frequency);
    traces.forEach(({ wave }, i) => {
      expect(wave.frequency / frequency).toBeCloseTo(1, 2);
      expect(wave.amplitude / waveAt(...points[i]).amplitude).toBeCloseTo(1, 1);
    });
    const expected = (360 * (points[1][0] - points[0][0])) / run.model.wavelength;
    expect(Math.abs(phaseDifference(traces) - (expected % 360))).toBeLessThan(5);
  });

  test('give no wave until they have enough samples, or in still water', () => {
    const points = [
      [0, 0],
      [20, 0],
    ];
    const wavesAfter = (seconds) =>
      probed(new TankRun({ width: 150 }), points, seconds).map(({ wave }) => wave);
    expect(wavesAfter(0.2)).toEqual(['tooFew', 'tooFew']);
    expect(wavesAfter(0.5)).toEqual(['noise', 'noise']);
  });

  test(
    'hear a higher frequency ahead of a moving dipper, and a lower one behind it',
    { tags: ['slow'] },
    () => {
      const run = new TankRun({
        frequency: 10,
        quality: 'low',
        objects: 'mover~-70~0~0~40',
      }).seconds(1);
      const traces = probed(
        run,
        [
          [50, 0],
          [-90, 0],
        ],
        0.7,
      );
      const given = { ...LIQUIDS.water, depth: 8 };
      traces.forEach(({ wave: { frequency } }, i) => {
        const { wavelength } = notebook.theory.curves.clean.predict({ ...given, frequency });
        const doppler = 10 + (i === 0 ? 40 : -40) / wavelength;
        expect(Math.abs(frequency / doppler - 1)).toBeLessThan(0.02);
      });
      expect(phaseDifference(traces)).toBeUndefined();
    },
  );
});

describe('a line', () => {
  const profileOf = ({ model, surface }, ...ends) => profileAlong(model, surface, ends);

  test('finds nodes half a wavelength apart in front of a barrier, and shows the barrier', () => {
    const run = settled({ objects: `${BAR}_wall~40~-75~40~75` });
    const profile = profileOf(run, [-10, 0], [70, 0]);
    expect(fringeSpacing(minimaOf(profile)) / run.model.wavelength).toBeCloseTo(0.5, 2);
    const posts = runsOf(profile.inBarrier).map((ends) => ends.map((i) => profile.along[i]));
    expect(posts).toEqual([[expect.closeTo(48.8, 0), expect.closeTo(51.2, 0)]]);
  });

  test('finds the minima of two dippers where their paths differ by half a wavelength', () => {
    const run = settled({ objects: 'dipper~-50~20~0_dipper~-50~-20~0' });
    const orders = minimaOf(profileOf(run, [40, -45], [40, 45])).map(
      (at) => (Math.hypot(90, at - 25) - Math.hypot(90, at - 65)) / run.model.wavelength,
    );
    expect(orders).toEqual([expect.closeTo(-0.5, 1), expect.closeTo(0.5, 1)]);
  });

  // The start of the waves leaves slow, long swells, which one moment's surface cannot tell from the waves.
  test('finds no fringes in a plane wave, and its amplitude to a twentieth', () => {
    const run = settled({ objects: BAR });
    const profile = profileOf(run, [-40, 0], [70, 0]);
    const waveAt = run.waves();
    expect(minimaOf(profile)).toEqual([]);
    for (const [i, at] of profile.along.entries())
      expect(Math.abs(profile.amplitudes[i] / waveAt(at - 40, 0).amplitude - 1)).toBeLessThan(0.05);
  });

  test('of no length in still water has finite values', () => {
    const profile = profileOf(new TankRun({ width: 150 }), [5, 5], [5, 5]);
    expect([...profile.intensities, ...profile.along]).toEqual([0, 0, 0, 0]);
    expect(minimaOf(profile)).toEqual([]);
  });
});

test('the notebook’s theory gives the wavelength and the speed of water waves', () => {
  const { predict } = notebook.theory.curves.clean;
  const { wavelength, waveSpeed } = predict({ ...LIQUIDS.water, frequency: 20, depth: 8 });
  // From ω² = (gk + σk³/ρ) tanh kh.
  expect(wavelength).toBeCloseTo(11.93, 1);
  expect(waveSpeed).toBeCloseTo(20 * wavelength, 6);
  expect(predict({ ...LIQUIDS.water, frequency: 20, depth: 0 })).toEqual({});
});
