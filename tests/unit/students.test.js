import { describe, expect, test, vi } from 'vitest';
import { withRow } from '../../src/classroom/notebook/edits.ts';
import version1 from '../fixtures/notebook-1.json';
import students1 from '../fixtures/students-1.json';
import { migrated, newDevice } from './device.js';

const MINUTE = 60_000;
const addRow = (notebook, x) => notebook.edit('table', (table) => withRow(table, `r${x}`, { x }));
const labels = ({ roster }) => roster.active.map(({ id }) => roster.label(id));

async function startAs(app, name) {
  await app.switchTo(app.lab, app.roster.add(name));
  await app.lab.settled();
  return app.notebookOf();
}

/** Opens a lesson by a typed code, or by its number as the list does. */
async function openLesson(app, code) {
  const request = { config: app.readCode(code), keepsLocks: app.isLessonNumber(code) };
  await app.startLesson(app.lab, request, true);
  return app.lab.policy;
}

async function workOf(app) {
  await app.lab.settled();
  return new app.LessonWork(await app.notebookOf(), app.lab.policy.config);
}

const choice = (place) => ({ question: '?', answer: String(place), choice: place });

describe('each student', () => {
  test('has their own tables and undo history, after a restart too', async () => {
    const device = newDevice(version1.tables);
    let app = await device.open();
    await addRow(app.notebook, 1);
    await addRow(await startAs(app, 'Ben'), 2);

    app = await device.open();
    expect(app.roster.current.name).toBe('Ben');
    expect([...app.notebook.tables.values()].map(({ rows }) => rows)).toEqual([{ r2: { x: 2 } }]);
    for (let i = 0; i < 3; i++) await app.notebook.undoOrRedo('undo');
    expect(app.notebook.tables.get('table').rows).toEqual({});
    const first = await app.notebookOf('first');
    expect(Object.fromEntries(first.tables)).toMatchObject({
      ...migrated(version1.tables),
      table: { rows: { r1: { x: 1 } } },
    });
    await first.undoOrRedo('undo');
    expect(first.tables.get('table').rows).toEqual({});
  });

  test('goes by a name that no other has', async () => {
    const app = await newDevice(version1.tables).open();
    for (const name of ['  Aki   Ito ', 'ａｋｉ ito', '']) app.roster.add(name);
    expect(labels(app)).toEqual(['Aki Ito', 'ａｋｉ ito (2)', 'Student 1', 'Student 4']);
    expect(app.roster.named('AKI ITO').number).toBe(2);
  });

  test('keeps their work when removed, and loses it only when erased', async () => {
    const device = newDevice(version1.tables);
    const app = await device.open();
    await addRow(await startAs(app, 'Ben'), 2);
    await openLesson(app, '3');
    const ben = app.currentStudent();
    app.removeStudent(ben);
    await app.lab.settled();
    expect([labels(app), (await app.notebookOf()).tables.size]).toEqual([
      ['Student 1', 'Student 3'],
      0,
    ]);
    expect(device.kept(ben).size).toBe(1);
    await app.eraseStudent(app.lab, ben);
    expect([device.kept(ben).size, device.kept(ben, 'history').size]).toEqual([0, 0]);
    expect(JSON.stringify(device.local)).not.toContain(ben);
    expect(Object.fromEntries(device.kept())).toEqual(version1.tables);
  });

  test('is found again if the list of students is damaged', async () => {
    const device = newDevice(version1.tables);
    const app = await device.open();
    for (const name of ['Ben', 'Chie']) await addRow(await startAs(app, name), 2);
    device.local['minamo.students'] = '{"version":1,"it';
    expect(labels(await device.open())).toHaveLength(3);
  });

  test('replaces a nameless one who has done nothing, and no other', async () => {
    const app = await newDevice().open();
    await addRow(await startAs(app, ''), 1);
    await startAs(app, 'Ben');
    await startAs(app, 'Chie');
    expect(labels(app)).toEqual(['Ben', 'Chie', 'Student 2']);
  });
});

describe('who is working', () => {
  test('is not asked of the first person on a device', async () => {
    const app = await newDevice().open();
    await addRow(app.notebook, 1);
    await openLesson(app, '1');
    expect(app.isConfirmed(app.notebook)).toBe(true);
  });

  test('is asked once a visit after work, and of someone who is alone only for a teacher’s code', async () => {
    const device = newDevice(version1.tables);
    let app = await device.open();
    expect(app.isConfirmed(app.notebook)).toBe(false);
    app.continueAs('first');
    expect(app.isConfirmed(app.notebook)).toBe(true);
    app.roster.update('first', { alone: true });
    app = await device.open();
    await openLesson(app, '3');
    vi.advanceTimersByTime(60 * MINUTE);
    expect(app.isConfirmed(app.notebook)).toBe(true);
    await openLesson(app, '3-FZR');
    expect(app.isConfirmed(app.notebook)).toBe(false);
    app.handOver();
    app = await device.open();
    expect(app.isConfirmed(app.notebook)).toBe(false);
  });

  test('is asked again after twenty minutes with no touch', async () => {
    const app = await newDevice().open();
    await addRow(app.notebook, 1);
    vi.advanceTimersByTime(19 * MINUTE);
    app.window.dispatchEvent(new Event('pointerdown'));
    vi.advanceTimersByTime(19 * MINUTE);
    expect(app.isConfirmed(app.notebook)).toBe(true);
    vi.advanceTimersByTime(2 * MINUTE);
    expect(app.isConfirmed(app.notebook)).toBe(false);
  });

  test('is asked whenever a lesson with answers in it is opened', async () => {
    const app = await newDevice().open();
    const session = await openLesson(app, '1');
    (await workOf(app)).answer(session.page, choice(1));
    await openLesson(app, '1');
    expect(app.isConfirmed(app.notebook)).toBe(false);
  });
});

describe('a lesson', () => {
  test('gives the next student its locks, its first page, and none of the work or the group', async () => {
    const app = await newDevice().open();
    const session = await openLesson(app, '2-3ZS-3');
    (await workOf(app)).answer(session.page, choice(1));
    await session.turnTo(3);
    app.handOver();
    await startAs(app, 'Ben');
    expect(app.lab.policy).toMatchObject({
      pageIndex: 0,
      needsGroup: true,
      config: { ...session.config, group: '' },
    });
    expect((await app.notebookOf()).tables.size).toBe(0);

    await app.switchTo(app.lab, 'first');
    expect((await workOf(app)).answerTo(session.pages[0])).toEqual(choice(1));
    expect(app.lab.policy).toMatchObject({ pageIndex: 3, config: session.config });
  });

  test('keeps each student’s own locks after a restart, until a new code is given', async () => {
    const device = newDevice();
    let app = await device.open();
    app.roster.update('first', { name: 'Aki' });
    await openLesson(app, '5-G1H');
    app.lab.policy = undefined;
    await startAs(app, 'Ben');
    expect((await openLesson(app, '5')).config.locksAll).toBe(false);

    app = await device.open();
    await openLesson(app, '5');
    await app.switchTo(app.lab, 'first');
    await app.lab.settled();
    expect(app.lab.policy.config).toMatchObject({ locksAll: true, hidesAnswers: true });
    expect((await openLesson(app, '5-FZY')).config.locksAll).toBe(false);
    expect((await openLesson(app, '5')).config.locked).toHaveLength(8);
  });

  test('gives a code to the student who answers the question, and not to the one before', async () => {
    const app = await newDevice().open();
    const session = await openLesson(app, '2-01R-3');
    (await workOf(app)).answer(session.page, choice(1));
    await openLesson(app, '2-3ZS-5');
    await startAs(app, 'Ben');
    expect(app.lab.policy.config).toMatchObject({ group: '5', locked: { length: 6 } });
    await app.switchTo(app.lab, 'first');
    await app.lab.settled();
    expect(app.lab.policy.config).toMatchObject({ group: '3', locked: [] });
  });

  test('finds version-1 work again, whatever order its pages come in', async () => {
    const app = await newDevice(version1.tables).open();
    const lesson = app.LESSONS[2];
    const pages = lesson.pages('');
    vi.spyOn(lesson, 'pages').mockReturnValue([
      pages[0],
      { id: 9, kind: 'explain' },
      ...pages.slice(1).toReversed(),
    ]);
    const session = await openLesson(app, '3');
    const work = await workOf(app);
    expect(session.pages.map((page) => work.answerTo(page)?.answer)).toEqual([
      'By the same factor each second',
      undefined,
      'More friction.',
      undefined,
      undefined,
      undefined,
    ]);
    expect([3, 5].map((at) => work.firstUnrecorded(session.pages[at]))).toEqual([0, 1]);
  });

  test('done again while the database cannot be read asks first, and replaces nothing', async () => {
    const device = newDevice(version1.tables);
    device.fault = new DOMException('', 'UnknownError');
    let app = await device.open();
    const { page } = await openLesson(app, '3-FZR-B');
    expect([app.isConfirmed(app.notebook), app.lab.notices]).toEqual([
      false,
      [expect.stringMatching(/could not be read/)],
    ]);
    (await workOf(app)).answer(page, choice(2));
    await app.notebook.save();
    device.fault = undefined;
    app = await device.open();
    const choices = [...device.kept().values()].map(({ title, answers }) => [
      title,
      answers.p0?.choice,
    ]);
    expect(choices).toEqual([
      ['Ripples', undefined],
      ['Find the onset (group B)', 1],
      ['Find the threshold (group B) (done again)', 2],
    ]);
  });

  test('is not hidden by a visit to an empty group', async () => {
    const app = await newDevice(version1.tables).open();
    app.continueAs('first');
    await openLesson(app, '3-FZR-7');
    app.continueAs('first');
    expect((await openLesson(app, '3')).config.group).toBe('B');
  });

  test('freezes a revealed prediction for good', async () => {
    const device = newDevice();
    let app = await device.open();
    const { page } = await openLesson(app, '1');
    for (const place of [0, 2]) (await workOf(app)).answer(page, choice(place));
    (await workOf(app)).reveal(page);
    app = await device.open();
    await openLesson(app, '1');
    const work = await workOf(app);
    work.answer(page, choice(1));
    await app.notebook.undoOrRedo('undo');
    expect(work.answerTo(page)).toEqual({ ...choice(2), revealed: true });
  });

  test('hides what would give an answer away, except on a page that explains', async () => {
    const app = await newDevice().open();
    app.lab.current = { manifest: { id: 'dish' }, settings: { frequency: 40, amplitude: 0.5 } };
    const session = await openLesson(app, '4');
    await session.turnTo(2);
    expect(app.lab.policy).toMatchObject({
      tabs: ['lesson', 'own', 'set-up', 'view'],
      summary: 'The dish shakes at 40 Hz, with a strength of 0.5 × gravity.',
      blocksStageInput: true,
    });
    await session.turnTo(3);
    expect(app.lab.policy).toMatchObject({
      tabs: ['lesson', 'own', 'set-up', 'view', 'graphs', 'explain'],
      summary: undefined,
      blocksStageInput: false,
    });
  });

  test('with “Lock all” locks every setting', async () => {
    const app = await newDevice().open();
    const { specs } = await import('../../src/experiments/dish/settings.ts');
    app.lab.current.experiment = { specs };
    const session = await openLesson(app, app.codeOf({ ...app.readCode('2'), locksAll: true }));
    expect(session.locked).toEqual(Object.keys(specs));
  });
});

test('version 1 of the students’ storage opens whole', async () => {
  const device = newDevice();
  for (const [key, value] of Object.entries(students1.localStorage))
    device.local[key] = JSON.stringify(value);
  for (const [[student, section, id], value] of students1.database)
    device.kept(student, section).set(id, structuredClone(value));
  const app = await device.open();
  expect(labels(app)).toEqual(['3班', 'Aki']);
  expect(app.roster.all.map(({ removed }) => removed)).toEqual([undefined, undefined, true]);
  expect(await openLesson(app, '2')).toMatchObject({
    pageIndex: 2,
    config: { group: '3', hidesAnswers: true },
  });
  const table = () => app.notebook.tables.get('lesson 2 3 0');
  expect(table().answers).toMatchObject({
    p0: { revealed: true },
    p3: { answer: 'Not yet saved' },
  });
  expect(Object.keys(table().rows)).toEqual(['m1.0']);
  await app.notebook.undoOrRedo('redo');
  expect(Object.keys(table().rows)).toEqual(['m1.0', 'm1.1']);
  for (let i = 0; i < 2; i++) await app.notebook.undoOrRedo('undo');
  expect(table().rows).toEqual({});
});
