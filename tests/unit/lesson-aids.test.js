/** What helps a student through a lesson: slow motion, marks, hints and the worksheet's tables. */
import { describe, expect, test } from 'vitest';
import { defaultConfig } from '../../src/classroom/lessons/config.ts';
import { hintFor } from '../../src/classroom/lessons/hints.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { expectedTable } from '../../src/classroom/lessons/tables.ts';
import { blankTableHeadings } from '../../src/classroom/teacher/blank-table.ts';
import { objectIn } from '../../src/experiments/tank/lessons/tanks.ts';
import { flashLimitsFor } from '../../src/kits/liquid/flash-limits.ts';
import { predictDish } from '../../src/physics/faraday/model.ts';

const lessonOf = (number) => LESSONS[number - 1];
const pageOf = (number, id, group = '') => lessonOf(number).pages(group)[id];
const TANK_LESSONS = LESSONS.slice(7, 12);

describe('slow motion', () => {
  const limitFor = (waveFrequency, grid, settings) =>
    flashLimitsFor(
      { model: { waveFrequency, grid, setup: settings }, stats: { slope: 0 } },
      { look: 'shadow', ...settings },
    ).rate;

  test.each(TANK_LESSONS)('needs no strobe in lesson $number', (lesson) => {
    const slow = lesson
      .pages('')
      .flatMap(({ trials = [] }) => trials.map((trial) => trial.settings()))
      .filter(({ speed }) => speed < 1);
    expect(slow.length).toBeGreaterThan(0);
    for (const settings of slow) {
      const { speed, frequency, width } = settings;
      expect(speed * frequency).toBeLessThan(limitFor(frequency, { shownWidth: width }, settings));
    }
  });

  test('needs no strobe for the dishes that lesson 1 times', { tags: 'slow' }, () => {
    for (const settings of pageOf(1, 4).trials.map((trial) => trial.settings())) {
      const { waveFrequency } = predictDish(settings);
      expect(settings.speed * waveFrequency).toBeLessThan(limitFor(waveFrequency, {}, settings));
    }
  });

  test('is the same for the two frequencies that lesson 8 compares', () => {
    const [low, high] = pageOf(8, 1).trials.map((trial) => trial.settings().speed);
    expect(low).toBe(high);
  });
});

describe('a hint', () => {
  test.each([
    ['ten times the speed', 8, 2, 0, 0.042, /same crest/],
    ['gaps that were not counted', 8, 3, 0, 96, /count the gaps/],
    ['an angle from the barrier', 9, 2, 0, 55, /one arm along each line/],
    ['a protractor that was not laid on a crest', 10, 5, 0, 45, /one arm along each line/],
    ['a distance from the wrong dipper', 12, 3, 0, 130, /each ring/],
    ['a mystery liquid’s gaps that were not counted', 2, 1, 0, 96, /count the gaps/],
  ])('follows %s, and holds no number', (_, number, id, trial, value, words) => {
    const hint = hintFor(lessonOf(number), pageOf(number, id), trial, value);
    expect(hint).toMatch(words);
    expect(hint).not.toMatch(/\d/);
  });

  test.each([lessonOf(1), ...TANK_LESSONS])(
    'spares a careful student in lesson $number',
    (lesson) => {
      for (const page of lesson.pages('').filter(({ measuring }) => measuring?.record)) {
        for (const [i, trial] of page.trials.entries()) {
          const value = trial.expected()[page.measuring.quantity];
          for (const error of [0.97, 1.03])
            expect(hintFor(lesson, page, i, error * value)).toBe('');
        }
      }
    },
  );

  test('spares the right wavelength of any mystery liquid, whichever group has measured it', () => {
    for (const group of ['2', '5', '7']) {
      for (const i of [0, 5]) {
        const { wavelength } = pageOf(2, 1, group).trials[i].expected();
        for (const asker of ['5', '7'])
          expect(hintFor(lessonOf(2), pageOf(2, 1, asker), i, wavelength)).toBe('');
      }
    }
  });
});

describe('a mark', () => {
  test('is the normal to each barrier of lesson 9, on the side of the beam', () => {
    for (const trial of [1, 2].flatMap((id) => pageOf(9, id).trials)) {
      const [[x0, y0], [x1, y1]] = objectIn(trial.settings(), 'wall').points;
      const [{ from, at }] = trial.marks;
      const [across, up] = [at[0] - from[0], at[1] - from[1]];
      expect(Math.atan2(up, across) - Math.atan2(y1 - y0, x1 - x0)).toBeCloseTo(Math.PI / 2, 2);
      expect(from).toEqual([expect.closeTo((x0 + x1) / 240), expect.closeTo((y0 + y1) / 240)]);
    }
  });

  test('is on each post of lesson 12', () => {
    for (const trial of [2, 3].flatMap((id) => pageOf(12, id).trials)) {
      const [[left, y], [right]] = objectIn(trial.settings(), 'wall').points;
      expect(trial.marks[0].at).toEqual([
        expect.closeTo((left + right) / 240),
        expect.closeTo(y / 120),
      ]);
    }
  });
});

test('lesson 8’s key has one speed, to which the timed ones round', () => {
  const { rows } = expectedTable(defaultConfig(lessonOf(8)), 'crests');
  for (const { distance, time } of Object.values(rows))
    expect(distance / time).toBeCloseTo(230, -1);
  expect(pageOf(8, 4).answer).toMatch(/230 mm\/s/);
  expect(pageOf(8, 5).answer).toMatch(/= 230 mm\/s/);
});

test.each([
  [8, 3, ['Frequency (Hz)', 'Period (s)', 'Wavelength (mm)']],
  [9, 2, ['Angle of incidence (°)', 'Angle of reflection (°)']],
  [
    11,
    4,
    [
      'Wavelength (mm)',
      'Slit width (mm)',
      'Angle of spread (°)',
      'Wavelength ÷ slit width',
      'What was changed',
    ],
  ],
  [1, 2, ['', 'Driving frequency (Hz)', 'Response frequency (Hz)', 'Response ÷ driving']],
])(
  'lesson %i’s worksheet has no blank column for the labels of page %i',
  (number, id, headings) => {
    expect(blankTableHeadings(defaultConfig(lessonOf(number)), pageOf(number, id))).toEqual(
      headings,
    );
  },
);
