import { afterEach, describe, expect, test, vi } from 'vitest';
import { forStudents } from '../../src/classroom/activities/activity.ts';
import { problemsOf, readActivity } from '../../src/classroom/activities/check.ts';
import { activityFrom } from '../../src/classroom/activities/copy.ts';
import { withSeries } from '../../src/classroom/activities/editor/trial-edits.ts';
import { lessonOf } from '../../src/classroom/activities/lesson-of.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { expectedTable } from '../../src/classroom/lessons/tables.ts';
import { plainTable } from '../../src/classroom/notebook/cells.ts';
import { setLanguage } from '../../src/core/text.ts';
import { waterWave } from '../../src/experiments/tank/lessons/tanks.ts';
import { specs } from '../../src/experiments/tank/settings.ts';
import storedCopy from '../fixtures/lesson-copy-1.json';
import { analyse } from './activities.js';

vi.mock('../../src/classroom/lessons/lessons.ts', async (original) =>
  (await import('./activities.js')).withSpecsOnly(original),
);

afterEach(() => setLanguage('en'));

const messagesOf = async (activity) => (await problemsOf(activity)).map(({ message }) => message);

/** All that a student or a teacher can see of a lesson, with rows from measurements that are off by these factors. */
function everythingIn(lesson, group) {
  const pages = lesson.pages(group).map(({ id: _id, trials, measuring, ...page }) => ({
    ...page,
    measuring: measuring && { ...measuring, record: measuring.record?.table },
    trials: trials?.map(({ id: _trialId, ...trial }, i) => {
      const [settings, expected] = [trial.settings(), trial.expected?.() ?? {}];
      const rows = [0.9, 1, 2.7].map((factor) => {
        const found = Object.entries(expected).map(([name, value]) => [
          name,
          Number((factor * value).toPrecision(4)),
        ]);
        return measuring?.record?.row(settings, Object.fromEntries(found), i);
      });
      return { ...trial, settings, expected, stopAt: trial.stopAt?.(), rows };
    }),
  }));
  const keys = Object.entries(lesson.tables()).map(([name, { conclude, result }]) => {
    const table = expectedTable({ lesson, group }, name);
    const series = analyse(table).series.map(({ label, xs, ys, fit }) => {
      const fitted = typeof fit === 'object' ? fit : undefined;
      const value = result?.of(fitted, { xs, ys })?.toPrecision(10);
      return { label, xs, ys, value, conclusion: fitted && conclude?.(fitted, String) };
    });
    return { ...plainTable(table), graph: table.graph, series, tolerance: result?.tolerance };
  });
  const { age, minutes, secret, spoilers, summaries } = lesson;
  return { title: lesson.describe().title, age, minutes, secret, spoilers, summaries, pages, keys };
}

test.each(LESSONS)(
  'a copy of lesson $number has its pages, trials, rows and key',
  async (lesson) => {
    setLanguage(lesson.number % 2 ? 'en' : 'ja');
    const copy = lessonOf(await readActivity(activityFrom(lesson)));
    const group = lesson.secret ? '3' : '';
    expect(everythingIn(copy, group)).toEqual(everythingIn(lesson, group));
  },
);

test('a copy of lesson 7 that an earlier release stored still opens, with its key', async () => {
  const copy = lessonOf(await readActivity(storedCopy));
  const keyOf = (lesson) =>
    lesson.pages('').map(({ trials }) => trials?.map((trial) => trial.expected()));
  expect(keyOf(copy)).toEqual(keyOf(LESSONS[6]));
  expect(keyOf(copy).flat()).toContainEqual({ symmetry: 8 });
});

describe('a copy of the mystery liquid', () => {
  const [, mystery] = LESSONS;

  test('holds no secret, and gives each group its own liquid and right choice in either language', () => {
    const activity = activityFrom(mystery);
    for (const { settings } of activity.pages.flatMap(({ trials = [] }) => trials))
      for (const name of [...mystery.secret, 'width']) expect(settings).not.toHaveProperty(name);
    expect(activity.pages[2].right).toBeUndefined();
    setLanguage('ja');
    const copy = lessonOf(forStudents(activity));
    for (const group of ['1', '6']) {
      const [theirs, original] = [copy, mystery].map((lesson) => lesson.pages(group));
      expect(theirs[1].trials[0].settings()).toEqual(original[1].trials[0].settings());
      expect(theirs[2].right).toBe(original[2].right);
    }
  });

  test('has no right choice once the choices are changed', () => {
    const activity = activityFrom(mystery);
    activity.pages[2].choices.reverse();
    expect(lessonOf(activity).pages('3')[2].right).toBeUndefined();
  });

  test('refuses a changed trial, a secret column and the theory', async () => {
    const activity = activityFrom(mystery);
    const [table] = activity.tables;
    activity.pages[1].trials[0].settings.frequency = 25;
    table.columns.push({ id: 'tension', heading: 'σ', kind: 'setting', setting: 'tension' });
    table.graph.theory = true;
    expect(await messagesOf(activity)).toEqual([
      expect.stringMatching(/^Page 2: .*secret liquid/),
      expect.stringMatching(/^Table 1: “σ” would reveal/),
      expect.stringMatching(/^Table 1: The theory cannot be drawn/),
    ]);
  });
});

test('a series in a copy keeps the lesson’s trials, and has the theory’s key for new ones', () => {
  const activity = activityFrom(LESSONS[7]);
  const { id, trials } = activity.pages[3];
  const values = [trials[1].settings.frequency, 13];
  const changed = withSeries(activity, id, 'frequency', values, new Map([['tank', specs]]));
  const [kept, added] = lessonOf(changed).pages('')[3].trials;
  expect(kept.settings()).toEqual(trials[1].settings);
  expect(added.expected().wavelength).toBeCloseTo(waterWave(13).wavelength, 6);
});

test('a changed trial keeps neither the expected value nor the conclusion of its lesson', async () => {
  const activity = activityFrom(LESSONS[9]);
  activity.pages[5].trials[0].settings.frequency = 12;
  const lesson = lessonOf(activity);
  const [changed, kept] = lesson.pages('')[5].trials;
  expect([changed.expected(), kept.expected()]).toEqual([{}, { angle: expect.any(Number) }]);
  expect(lesson.tables().angles.conclude).toBeUndefined();
  expect(await messagesOf(activity)).toEqual([expect.stringContaining('only for its own set-ups')]);
});
