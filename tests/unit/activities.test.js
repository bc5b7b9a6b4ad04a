import { describe, expect, test, vi } from 'vitest';
import { forStudents } from '../../src/classroom/activities/activity.ts';
import { readActivity } from '../../src/classroom/activities/check.ts';
import { lessonOf } from '../../src/classroom/activities/lesson-of.ts';
import { fragmentIn, packActivity } from '../../src/classroom/activities/receive.ts';
import { theoryValues, toolsOf, trialFrom } from '../../src/classroom/activities/trials.ts';
import { theoryCurves } from '../../src/classroom/analysis/theory-curves.ts';
import { tablesOf, workIn } from '../../src/classroom/hand-in/tables.ts';
import { manifestOf } from '../../src/classroom/lessons/lessons.ts';
import { isRightNumber } from '../../src/classroom/lessons/number-answer.ts';
import { expectedTable } from '../../src/classroom/lessons/tables.ts';
import { labelOf } from '../../src/classroom/measure/quantities.ts';
import { unpack } from '../../src/classroom/transfer/packet.ts';
import { defaultsOf } from '../../src/core/settings.ts';
import fixture from '../fixtures/activity-1.json';
import { newDevice } from './device.js';
import { analyse } from './activities.js';

vi.mock('../../src/classroom/lessons/lessons.ts', async (original) =>
  (await import('./activities.js')).withSpecsOnly(original),
);

const EXPERIMENTS = Object.keys(import.meta.glob('../../src/experiments/*/manifest.ts')).map(
  (path) => path.split('/').at(-2),
);

function edited(edit) {
  const activity = structuredClone(fixture);
  edit(activity);
  return activity;
}
const revised = (edit) => ({ ...edited(edit), revision: 2 });

test('version 1 opens, and its key and its theory give T² = 4π²m/k', async () => {
  const lesson = lessonOf(await readActivity(fixture));
  const { table, axes, series } = analyse(expectedTable({ lesson, group: '' }, 'periods'));
  const slope = (4 * Math.PI ** 2) / 20;
  expect(lesson.tables().periods.result.of(series[0].fit, series[0])).toBeCloseTo(slope, 2);
  const [{ xs, ys }] = theoryCurves(table, axes, series).curves;
  expect(ys.at(-1) / xs.at(-1)).toBeCloseTo(slope, 6);
});

test.each([
  [(a) => (a.version = 2), /newer version/],
  [(a) => (a.title = 'x'.repeat(101)), /“title” is over its limit of 100/],
  [(a) => (a.pages[1].kind = 'dance'), /damaged at “pages.1.kind”/],
  [(a) => (a.tables[0].columns[0].id = 'constructor'), /damaged at “tables.0.columns.0.id”/],
  [(a) => (a.pages = []), /needs a set-up/],
  [(a) => (a.pages[1].id = 0), /same id/],
  [(a) => (a.source = 99), /lesson 99/],
  [(a) => (a.pages[1].right = 2), /Page 2: The right answer/],
  [(a) => (a.pages[1].number = a.pages[3].number), /Page 2: A page can have only one/],
  [(a) => (a.pages[2].trials[0].experiment = 'laser'), /Page 3: .*“laser”/],
  [(a) => (a.pages[2].trials[0].settings.mass = -1), /Page 3: “Mass” cannot be set to -1/],
  [(a) => (a.pages[2].trials[0].settings.colour = 1), /Page 3: .*“colour”/],
  [(a) => (a.pages[2].trials[0].startAt = 6), /Page 3: A set-up must stop later/],
  [(a) => (a.pages[2].measuring.tool = 'protractor'), /Page 3: .*no tool called “protractor”/],
  [(a) => (a.pages[2].measuring.quantity = 'wavelength'), /Page 3: .*“Wavelength”/],
  [(a) => delete a.pages[2].measuring, /Page 3: This page needs a set-up, a tool and a table/],
  [(a) => (a.pages[0].controls = ['pump']), /Page 1: .*“pump”/],
  [(a) => (a.pages[3].graph = 'other'), /Page 4: .*missing/],
  [(a) => a.tables.push({ ...a.tables[0], id: 'other' }), /Table 2: No page records measurements/],
  [(a) => a.tables[0].columns.reverse(), /Table 1: The formula/],
  [(a) => (a.tables[0].graph.y = 'gone'), /Table 1: The graph needs/],
  [(a) => (a.tables[0].graph.fit = 'power'), /Table 1: The result cannot be found/],
  [(a) => (a.pages[2].trials[1].settings.stiffness = 5), /Table 1: “Spring constant” differs/],
])('an activity is refused with its cause: %s', async (edit, cause) => {
  await expect(readActivity(edited(edit))).rejects.toThrow(cause);
});

test('every activity that is accepted, with any one part left out, has a key', async () => {
  const pathsIn = (data, path = []) =>
    Object.entries(typeof data === 'object' ? data : {}).flatMap(([key, value]) => [
      [...path, key],
      ...pathsIn(value, [...path, key]),
    ]);
  const refusals = [];
  let accepted = 0;
  for (const path of pathsIn(fixture)) {
    const data = edited((activity) => {
      const parent = path.slice(0, -1).reduce((part, key) => part[key], activity);
      if (Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
      else delete parent[path.at(-1)];
    });
    const activity = await readActivity(data).catch(({ message }) => void refusals.push(message));
    if (!activity) continue;
    accepted++;
    const lesson = lessonOf(activity);
    expect(lesson.pages('').some(({ trials }) => trials)).toBe(true);
    expect(() => analyse(expectedTable({ lesson, group: '' }, 'periods'))).not.toThrow();
  }
  expect(accepted).toBeGreaterThan(20);
  expect(refusals.filter((message) => !message.startsWith('This activity'))).toEqual([]);
});

test.each(EXPERIMENTS)('the present set-up of %s makes an activity', async (id) => {
  const manifest = manifestOf(id);
  const experiment = await manifest.load();
  const trial = trialFrom({ manifest, experiment, settings: defaultsOf(experiment.specs) });
  const pages = [{ id: 0, kind: 'read', ask: 'Watch.', trials: [trial] }];
  const lesson = lessonOf(await readActivity({ ...fixture, tables: [], pages }));
  expect(lesson.pages('')[0].trials[0].expected()).toEqual(theoryValues(trial));
  expect(Object.keys(lesson.tables())).toHaveLength(1);
  const quantities = Object.values(toolsOf(id)).flatMap(Object.keys);
  expect(quantities.filter((quantity) => labelOf(quantity) === quantity)).toEqual([]);
});

test('a number is read as people type it, and is right up to its tolerance', () => {
  const question = { unit: 'm/s²', value: 9.8, tolerance: 0.1 };
  for (const typed of ['9.8', '9,9', '９．７', ' 9.75 m/s2', '９。８ｍ／ｓ²'])
    expect(isRightNumber(question, typed), typed).toBe(true);
  for (const typed of ['', '9.91', '-9.8', '9.8 cm/s²', '9.8 or 5', '1e999'])
    expect(isRightNumber(question, typed), typed).toBe(false);
  expect(isRightNumber({ unit: '', tolerance: 0 }, '1')).toBeUndefined();
});

test('hidden answers do not travel, and the students’ pages keep the teacher’s ids', () => {
  const sent = unpack('activity', packActivity(fixture));
  expect(JSON.stringify(sent)).not.toMatch(/"(right|answer|value|expected)"/);
  const idsOf = (activity) =>
    lessonOf(activity)
      .pages('')
      .map(({ id, trials }) => [id, trials?.map((trial) => trial.id)]);
  expect(idsOf(sent)).toEqual(idsOf(fixture));
  expect(forStudents({ ...fixture, hidesAnswers: false }).pages).toEqual(fixture.pages);
});

test('only the fragment of a link is used, and only one of the app’s own', () => {
  expect(fragmentIn('https://school.example/lab/#/lesson?code=2-01R')).toBe('#/lesson?code=2-01R');
  expect(fragmentIn('Try https://school.example/#/tank?depth=4 today')).toBe('#/tank?depth=4');
  for (const other of ['https://school.example/', 'https://school.example/#/login', '2-01R'])
    expect(fragmentIn(other)).toBeUndefined();
});

test('a hand-in from an earlier revision has no row for a trial that has been changed', () => {
  const owner = { lesson: lessonOf(fixture), group: '' };
  const handIn = { group: '', ...workIn(owner, (name) => expectedTable(owner, name)) };
  const later = lessonOf(revised(({ pages }) => (pages[2].trials[1].settings.mass = 1.5)));
  const { rows } = tablesOf(handIn, later).periods;
  expect(Object.values(rows).map(({ mass }) => mass)).toEqual([0.5, 2]);
});

describe('on a student’s device', () => {
  async function open(app, activity) {
    const { lesson, announce } = await app.receiveActivity(packActivity(activity));
    await app.startLesson(app.lab, { config: app.defaultConfig(lesson) }, false);
    announce(app.lab);
    app.lab.changed();
    const { config, pages } = app.lab.policy;
    return { work: new app.LessonWork(await app.notebookOf(), config), pages };
  }

  async function complete(app) {
    const { work, pages } = await open(app, fixture);
    work.answer(pages[1], { question: pages[1].ask, answer: pages[1].choices[0], choice: 0 });
    work.answer(pages[3], { question: pages[3].ask, answer: '20' });
    pages[2].trials.forEach((trial, i) =>
      work.record(pages[2], i, pages[2].measuring.record.row(trial.settings(), { period: 1 }, i)),
    );
  }
  const massesIn = ({ rows }) => Object.values(rows).map(({ mass }) => mass);

  test('a new revision keeps what is unchanged, and sets the rest aside', async () => {
    const app = await newDevice().open();
    await complete(app);
    const later = revised(({ pages, tables }) => {
      pages[1].choices.reverse();
      pages[2].trials[1].settings.mass = 1.5;
      pages[3].number.value = 21;
      pages.shift();
      tables[0].graph.logX = true;
    });
    const { work, pages } = await open(app, later);
    expect(pages.map((page) => work.isDone(page))).toEqual([false, false, true, false]);
    expect(massesIn(work.table())).toEqual([0.5, 2]);
    expect(work.table().graph.logX).toBe(true);
    expect(Object.keys(work.table().answers)).toHaveLength(2);
    const others = [...app.notebook.tables.values()].filter(({ lesson }) => !lesson);
    expect(others.map(massesIn)).toEqual([[1]]);

    const again = await open(app, fixture);
    expect(again.pages).toHaveLength(4);
    expect(app.lab.notices).toEqual([expect.stringContaining('newer version')]);
  });

  test('rows follow their table when another is put before it', async () => {
    const app = await newDevice().open();
    await complete(app);
    const later = revised(({ pages, tables }) => {
      tables.unshift({ ...tables[0], id: 'first' });
      pages.push({ ...pages[2], id: 5, measuring: { ...pages[2].measuring, table: 'first' } });
    });
    const { work, pages } = await open(app, later);
    expect([work.table('first'), work.table('periods')].map(massesIn)).toEqual([[], [0.5, 1, 2]]);
    expect(work.isDone(pages[1])).toBe(true);
  });

  test('it is there for the next student, and opens elsewhere from a backup', async () => {
    const device = newDevice();
    let app = await device.open();
    await complete(app);
    const { files } = await app.backupOf(app.lab, ['first']);
    app = await device.open();
    await app.switchTo(app.lab, app.roster.add('Ben'));
    expect(app.receivedActivities().map(({ id }) => id)).toEqual([fixture.id]);
    expect(app.myActivities()).toEqual([]);
    app.removeReceived(fixture.id);
    await expect(app.openReceived(fixture.id)).rejects.toThrow('not on this device');

    app = await newDevice().open();
    const { students } = await app.restore(app.lab, files[0]);
    await app.switchTo(app.lab, students[0]);
    const config = app.defaultConfig(await app.openReceived(fixture.id));
    const work = new app.LessonWork(await app.notebookOf(), config);
    expect(massesIn(work.table())).toEqual([0.5, 1, 2]);
  });
});

test('an edit of a restored backup has a later revision than the edits since that backup', async () => {
  let app = await newDevice().open();
  const [, , shared] = ['A', 'B', 'C'].map((title) => app.saveActivity({ ...fixture, title }));
  const later = Date.now() + 60_000;
  app = await newDevice().open();
  vi.setSystemTime(later);
  app.restoreActivity(fixture);
  expect(app.saveActivity({ ...fixture, title: 'D' }).revision).toBeGreaterThan(shared.revision);
});

test('the teacher’s store raises the revision only for a change, and keeps the latest', async () => {
  const device = newDevice();
  let app = await device.open();
  const saves = [fixture, fixture, { ...fixture, title: 'Springs' }].map(app.saveActivity);
  expect(saves.map(({ revision }) => revision)).toEqual([1, 1, Date.now()]);
  expect(() => app.saveActivity({ ...fixture, age: NaN })).toThrow('NaN');
  app = await device.open();
  expect(app.restoreActivity(fixture)).toBe(false);
  expect(app.myActivities()).toEqual([saves[2]]);
  expect(app.receivedActivities()).toEqual([]);
});
