/** Each small experiment's words, against what its simulation does over seeded settings and histories. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IntegratorsApparatus } from '../../src/experiments/integrators/apparatus.ts';
import { specs as integratorsSpecs } from '../../src/experiments/integrators/settings.ts';
import { MobileApparatus } from '../../src/experiments/mobile/apparatus.ts';
import { specs as mobileSpecs } from '../../src/experiments/mobile/settings.ts';
import { SpringApparatus } from '../../src/experiments/spring/apparatus.ts';
import { specs as springSpecs } from '../../src/experiments/spring/settings.ts';
import { restoreDrag, startTrace } from '../../src/experiments/spring/trace.ts';
import { SwingApparatus } from '../../src/experiments/swing/apparatus.ts';
import { specs as swingSpecs } from '../../src/experiments/swing/settings.ts';
import { TrochoidApparatus } from '../../src/experiments/trochoid/apparatus.ts';
import { specs as trochoidSpecs } from '../../src/experiments/trochoid/settings.ts';
import { resonanceGain } from '../../src/physics/mechanics/spring.ts';
import { numbersIn, startApparatus } from './apparatus.js';

const RUNS = Number(process.env.MINAMO_RUNS ?? 1);
const between = (low, high) =>
  fc.noBias(fc.integer({ min: 0, max: 100 })).map((i) => low + ((high - low) * i) / 100);
const sample = (record, count) => fc.sample(fc.record(record), { seed: 18, numRuns: count * RUNS });
const noteOf = (specs, scene) => specs.scene.scenes[scene].note();

/** All the text in some Lit templates. */
const wordsIn = (part) =>
  typeof part === 'string'
    ? part
    : (Array.isArray(part) ? part : (part?.values ?? [])).map(wordsIn).join(' ');

/** Runs on, and gives the time and the value of each maximum of a reading. */
function peaksOf(run, name, seconds) {
  const peaks = [];
  let [older, last] = [NaN, NaN];
  run.advance(seconds, () => {
    const value = run.readings[name];
    if (last > older && last >= value) peaks.push({ time: run.time, value: last });
    [older, last] = [last, value];
  });
  return peaks;
}
const periodOf = (peaks) => (peaks.at(-1).time - peaks[0].time) / (peaks.length - 1);

describe('the swing', () => {
  const start = (settings) => startApparatus(SwingApparatus, swingSpecs, settings);

  test('is said to keep its size when it holds ±66° outside the tongue', () => {
    const run = start().advance(28);
    run.set({ pump: 1.9 });
    for (let i = 0; i < 90; i++)
      expect(run.advance(5).summary).not.toMatch(/cannot make|too small/);
    expect(peaksOf(run, 'angle', 4)[0].value).toBeGreaterThan(60);
    expect(run.summary).toMatch(/amplitude is constant/);
    expect(wordsIn(run.apparatus.graphs())).toMatch(/Small swings decay/);
  });

  test('is not mapped as decaying while a hand pumps it', () => {
    const run = start({ scene: 'yourself' });
    run.apparatus.grab(0, 3, 0.1);
    const words = wordsIn(run.advance(1).apparatus.graphs());
    expect(words).toMatch(/Pumped by hand/);
    expect(words).not.toMatch(/Decaying|Pumping 0 Hz/);
  });

  test('grows, shrinks or keeps its size when it is said to', () => {
    const pump = fc.oneof(between(1.8, 2.2), between(0, 4));
    const seen = new Set();
    for (const { later, ...settings } of sample(
      {
        pump,
        later: pump,
        stroke: between(0, 0.25),
        length: between(1, 5),
        drag: between(0, 0.1),
        startAngle: between(1, 60),
      },
      24,
    )) {
      const run = start(settings);
      for (let i = 0; i < 8; i++) {
        if (i === 3) run.set({ pump: later });
        const sizes = peaksOf(run, 'angle', 15).map(({ value }) => value);
        const ratio = sizes.at(-1) / sizes.at(-3);
        const claims = {
          'amplitude is growing': ratio > 1,
          'amplitude is falling': ratio < 1,
          'amplitude is constant': Math.abs(ratio - 1) < 0.02,
          'cannot make|too small': sizes.at(-1) < 20 && run.readings.growthRate <= 1e-4,
          'not pumping': ratio < 1.0001,
        };
        for (const [words, holds] of Object.entries(claims)) {
          if (!new RegExp(words).test(run.summary)) continue;
          seen.add(words);
          expect(holds, `${run.summary}: ${JSON.stringify(run.settings)}`).toBe(true);
        }
      }
    }
    expect(seen.size).toBeGreaterThanOrEqual(4);
  });

  test('has the periods and the fates that its words give', () => {
    const free = start({ pump: 0, drag: 0.5, length: 5, startAngle: 1 });
    const [period] = numbersIn(free.summary);
    expect(periodOf(peaksOf(free, 'angle', 20)) / period).toBeCloseTo(1, 2);
    const high = start({ scene: 'high' });
    const longer = periodOf(peaksOf(high, 'angle', 20)) / numbersIn(high.summary)[0] - 1;
    expect(Math.round(100 * longer)).toBe(numbersIn(noteOf(swingSpecs, 'high'))[0]);
    expect(peaksOf(start({ scene: 'once' }), 'angle', 90).at(-1).value).toBeLessThan(15);
    expect(start().advance(15).summary).toMatch(/amplitude is growing/);
  });
});

describe('the spring', () => {
  const start = (settings) => startApparatus(SpringApparatus, springSpecs, settings);

  test.each([20, 200, 1000])('of %d N/m traces the theory’s curve, peak included', (stiffness) => {
    const run = start({ scene: 'resonance', stiffness }).advance(110);
    const { points } = run.apparatus.resonance;
    expect(Math.max(...points.values()) / Math.sqrt(stiffness)).toBeCloseTo(1, 1);
    for (const [frequency, gain] of points)
      expect(gain / resonanceGain(run.settings, frequency)).toBeCloseTo(1, 1);
    expect(/moves only/.test(run.summary)).toBe(run.readings.shake < run.settings.shake);
  });

  test('that creeps home can be recorded, and has no energy left there', () => {
    const run = start({ scene: 'damped' }).advance(0.2);
    expect(run.apparatus.measured()).toEqual({ energy: [run.readings.energy, 'J'] });
    expect(run.advance(10).apparatus.measured()).toEqual({ energy: [0, 'J'] });
  });

  test('names and draws a stop that it hits, and keeps that gain off the curve', () => {
    const run = start({ stiffness: 200, drag: 1, shake: 0.07, frequency: 2.25 }).advance(30);
    expect(run.summary).toMatch(/hits an end stop/);
    expect(run.apparatus.extents.nearsShortStop).toBe(true);
    expect(run.apparatus.resonance.points.size).toBe(0);
    const [heading, words] = run.apparatus.details().stop;
    expect([heading, words()]).toEqual(['Hits a stop', 'Yes']);
  });

  test('gets its drag back however a trace ends, unless the user has set another', () => {
    const dragAfter = (...changes) => {
      const run = start();
      run.set(startTrace(run.settings));
      expect(run.settings.drag).toBe(0.89);
      // As after a reload.
      const reopened = start(run.settings);
      for (const change of changes) reopened.set(change(reopened.settings));
      return [reopened.settings.drag, reopened.settings.addedDrag];
    };
    const stop = () => ({ shake: 0 });
    expect(dragAfter(restoreDrag)).toEqual([0.05, 0]);
    expect(dragAfter(() => ({ sweep: false, frequency: 1 }), stop)).toEqual([0.05, 0]);
    expect(dragAfter(() => ({ mass: 0.01, stiffness: 900 }), startTrace, stop)).toEqual([0.05, 0]);
    expect(dragAfter(() => ({ drag: 2 }), stop)).toEqual([2, 0]);
  });

  test('bounces, rests, sways or hits an end stop when it is said to', () => {
    const seen = new Set();
    for (const settings of sample(
      {
        mass: between(0.2, 2),
        stiffness: between(20, 300),
        drag: fc.oneof(between(0, 0.3), between(2, 4)),
        pull: between(-0.5, 0.8),
        startAngle: fc.oneof(fc.constant(0), between(0, 90)),
        longest: fc.constantFrom(20, 1.7),
      },
      24,
    )) {
      const run = start(settings);
      for (const seconds of [0.5, 3, 6]) {
        const lengths = [];
        run.advance(seconds, () => lengths.push(run.readings.length));
        const { summary } = run;
        const [first, second] = /\d/.test(summary) ? numbersIn(summary) : [];
        const peaks = peaksOf(run, 'y', 3 * (second ?? 0.3));
        const claims = {
          'bounces with': () => Math.abs(periodOf(peaks) / second - 1) < 0.02,
          'hangs at rest': () => Math.abs((run.readings.length - 0.6) / first - 1) < 0.02,
          'hits an end stop': () =>
            lengths.some((length) => length < 0.1501 || length > settings.longest - 1e-4),
          sideways: () => run.readings.x !== 0,
        };
        for (const [words, holds] of Object.entries(claims)) {
          if (!summary.includes(words)) continue;
          seen.add(words);
          expect(holds(), `${summary}: ${JSON.stringify(settings)}`).toBe(true);
        }
      }
    }
    expect(seen.size).toBe(4);
  });

  test('keeps its energy in the wild scene, and hands its bounce to the sway in the trade', () => {
    const wild = start({ scene: 'wild' });
    const { energy } = wild.readings;
    expect(wild.advance(120).readings.energy / energy).toBeCloseTo(1, 6);
    const sways = peaksOf(start({ scene: 'trade' }), 'x', 40).map(({ value }) => value);
    expect(Math.max(...sways)).toBeGreaterThan(5 * sways[0]);
  });
});

describe('the mobile', () => {
  const start = (settings) => startApparatus(MobileApparatus, mobileSpecs, settings);

  test('has the periods of its status line, and the ratio of its note', () => {
    const [slow, fast] = ['together', 'against'].map((scene) => {
      const run = start({ scene });
      const period = periodOf(peaksOf(run, 'angle', 16));
      expect(numbersIn(run.summary)[0] / period).toBeCloseTo(1, 1.8);
      return period;
    });
    expect(numbersIn(noteOf(mobileSpecs, 'against'))).toEqual([expect.closeTo(slow / fast, 2)]);
  });

  test('moves in the same way as its twin only while they are within a degree', () => {
    const run = start({ scene: 'triple' });
    const widest = new Map();
    run.advance(6, () => {
      const { summary, readings } = run;
      widest.set(summary, Math.max(widest.get(summary) ?? 0, readings.separation));
    });
    expect([...widest].slice(0, 2)).toEqual([
      [expect.stringMatching(/in the same way/), expect.closeTo(1, 1)],
      [expect.stringMatching(/begun to move differently/), expect.closeTo(10, 0)],
    ]);
    run.set({ twin: false });
    expect(run.summary).not.toMatch(/twin/);
  });
});

describe('the integrators', () => {
  test('have the errors that lesson 6 quotes for its long run, with no false alarm', () => {
    const run = startApparatus(IntegratorsApparatus, integratorsSpecs, { scene: 'orbit' });
    const error = () => run.apparatus.measured().energyError[0];
    let worst = 0;
    run.advance(1000, () => (worst = Math.max(worst, error())));
    expect(run.summary).toMatch(/error does not grow/);
    expect(worst).toBeLessThan(0.01);
    run.set({ method: 'rk4' });
    expect(error()).toBeCloseTo(0.09, 1.8);
  });

  test('add energy, or keep its error bounded, when they are said to', () => {
    for (const settings of sample(
      {
        system: fc.constantFrom('oscillator', 'pendulum', 'orbit'),
        step: between(0.1, 1),
        startPosition: between(-3, 3),
        startVelocity: between(-1, 1),
      },
      12,
    )) {
      const run = startApparatus(IntegratorsApparatus, integratorsSpecs, settings);
      const integrations = Object.values(run.apparatus.panels).map(
        ({ integration }) => integration,
      );
      const [early, late] = [50, 50].map((seconds) => {
        const worst = integrations.map(() => 0);
        run.advance(seconds, () =>
          integrations.forEach(
            (integration, i) => (worst[i] = Math.max(worst[i], integration.energyError)),
          ),
        );
        return worst;
      });
      integrations.forEach(({ method, energy, startEnergy }, i) => {
        run.set({ method });
        const about = `${run.summary}: ${JSON.stringify(run.settings)}`;
        expect(/adding|added|gained/.test(run.summary) && energy <= startEnergy, about).toBe(false);
        expect(/does not grow/.test(run.summary) && late[i] > 1.5 * early[i], about).toBe(false);
      });
    }
  });
});

describe('the sea', () => {
  const start = (settings, seed) =>
    startApparatus(TrochoidApparatus, trochoidSpecs, settings, seed);

  test.each([1, 2, 3])(
    'of seed %d has nearly its final height when that is first ready',
    (seed) => {
      const run = start({ scene: 'sea' }, seed);
      while (run.apparatus.measured().significantHeight[2] && run.time < 20) run.advance(0.5);
      const [first, , wait] = run.apparatus.measured().significantHeight;
      expect(wait).toBeUndefined();
      expect(Math.abs(first / run.advance(100).readings.significantHeight - 1)).toBeLessThan(0.07);
    },
  );

  test('waits for no waves when it is flat', () => {
    const { apparatus } = start({ scene: 'sea', sharpness: 0 });
    expect(apparatus.measured()).toEqual({ significantHeight: [0, 'm'] });
  });
});
