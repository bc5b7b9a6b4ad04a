/** Lesson 13's trials are stepped, and must show every number that its pages and its key give. */
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/experiments/cell/atlas/source.ts';
import { lesson } from '../../src/experiments/cell/lessons/hysteresis/lesson.ts';
import { atlasOf } from '../../src/physics/cell/atlas.ts';
import { FigureTracker } from '../../src/physics/cell/figure-tracker.ts';
import { modeThreshold } from '../../src/physics/cell/threshold.ts';
import { waveStatsOf } from '../../src/physics/cell/wave-stats.ts';
import { OPENING_SEED } from '../../src/physics/numerics/hash.ts';
import { NOISE } from '../../src/physics/spectral/scheme.ts';
import { CellRun, cellWith, noise } from './cell-run.js';

const pages = lesson.pages('');
const numbersIn = (words) => words.match(/\d+(\.\d+)?/g).map(Number);

/** Changes the settings as the cell does, with a little noise. */
function change(run, settings) {
  run.set(settings).timeline.noise = NOISE.change;
}

function begin(trial) {
  const stages = [...(trial.history ?? []), { settings: trial.settings() }];
  const run = new CellRun(cellWith(stages[0].settings), { seed: OPENING_SEED });
  stages.slice(1).forEach(({ settings }, i) => {
    run.seconds(stages[i].seconds);
    change(run, settings);
  });
  run.seconds(trial.startAt ?? 0);
  return run;
}

function reading({ model, stepper: { state } }, tracker) {
  const stats = waveStatsOf(model.modes, state);
  return { petals: 2 * tracker.figures[0].diameters, waveHeight: stats.height };
}

/** The reading at the first moment when a student may record it, and the same 20 s later. */
function readingsOf(run) {
  const tracker = new FigureTracker();
  const measure = (cycles) => {
    const state = run.steps(cycles * run.model.stepping.stepsPerCycle);
    tracker.measured(run.model, state, waveStatsOf(run.model.modes, state), run.timeline.time);
  };
  const end = run.timeline.time + 90;
  while (tracker.activity !== 'settled' && run.timeline.time < end) measure(7);
  expect(tracker.activity).toBe('settled');
  const first = reading(run, tracker);
  for (let i = 0; i < 24; i++) measure(7);
  expect(tracker.activity).toBe('settled');
  return [first, reading(run, tracker)];
}

describe('lesson 13', { tags: ['slow'] }, () => {
  test('the atlas has the range and the onset of the first answer', () => {
    const { modes, tones } = cellWith(pages[2].trials[0].settings());
    const { entries } = atlasOf(modes, LIMITS);
    const { from, to, diameters, onset } = entries.find((entry) => entry.to > 17.05);
    expect(numbersIn(pages[0].answer)).toEqual([
      from,
      to,
      2 * diameters,
      expect.closeTo(onset, 3),
      0.1,
    ]);
    expect(pages[0].choices[pages[0].right]).toBe(`${2 * diameters} petals`);
    for (const trial of pages[2].trials) {
      const entry = entries.find((each) => each.to >= trial.settings().frequency);
      expect(2 * entry.diameters).toBe(trial.expected().petals);
    }
    const needed = modeThreshold(modes, tones[0].threshold.mode, 16.8).amplitude;
    expect(numbersIn(pages[3].ask)[2]).toBeCloseTo(needed, 3);
  });

  test('still oil that is set by hand grows ten petals within 10 s on the clock', () => {
    const settings = pages[1].trials[0].settings();
    const model = cellWith(settings);
    const run = new CellRun(model, { state: noise(model, OPENING_SEED, NOISE.still) });
    change(run, { frequency: 17.05, amplitude: 0.1 });
    run.seconds(10 * settings.speed);
    const { diameters, rms } = run.figure();
    expect(diameters[0]).toBe(5);
    expect(rms).toBeGreaterThan(0.6);
  });

  const measured = [2, 4].flatMap((id) =>
    pages[id].trials.map((trial) => [id, trial.label, trial]),
  );
  test.each(measured)('page %i at %s settles as the key says', (_id, _label, trial) => {
    const expected = trial.expected();
    const readings = readingsOf(begin(trial));
    // The rings at 16.6 Hz never quite stop rising and falling.
    const allowed = trial.settings().frequency === 16.6 ? 0.06 : 0.015;
    for (const { petals, waveHeight } of readings) {
      expect(petals).toBe(expected.petals);
      expect(Math.abs(waveHeight / expected.waveHeight - 1)).toBeLessThan(allowed);
    }
  });

  test('the petals last at 16.8 Hz for a student who waits a minute', () => {
    const trial = pages[4].trials[2];
    const run = begin(trial);
    run.seconds(60 * trial.settings().speed);
    const { diameters, share } = run.figure();
    expect([diameters[0], share > 0.98]).toEqual([5, true]);
  });

  test('the second prediction’s answer has the key’s heights', () => {
    const heights = [0, 2].map((i) => pages[4].trials[i].expected().waveHeight);
    expect(numbersIn(pages[3].answer)).toEqual(heights);
  });

  test.each([8, 20])(
    'the loop by hand, with %i s at each step, turns where the key says',
    (wait) => {
      const [trial] = pages[5].trials;
      const run = begin(trial);
      const petals = [16.8, 16.7, 16.6, 16.7, 16.8, 16.9, 17].map((frequency) => {
        change(run, { frequency });
        run.seconds(wait * trial.settings().speed);
        const { diameters, rms } = run.figure();
        return rms > 0.2 ? 2 * diameters[0] : 'faint';
      });
      expect(petals).toEqual([10, wait < 10 ? 10 : 0, 0, 0, 0, expect.anything(), 10]);
      expect(numbersIn(pages[5].answer)).toEqual([16.8, 16.7, 16.6, 16.8, 17]);
    },
  );
});
