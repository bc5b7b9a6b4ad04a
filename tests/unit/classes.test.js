import { strToU8, Zip, ZipPassThrough, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { blankActivity } from '../../src/classroom/activities/activity.ts';
import { pack } from '../../src/classroom/transfer/packet.ts';
import version3 from '../fixtures/backup-3.json?raw';
import { newDevice } from './device.js';

const handIn = (uid, parts) => ({
  version: 1,
  lesson: '2',
  group: '1',
  uid,
  name: uid,
  sequence: 1,
  time: 1000,
  language: 'en',
  answers: { 1: 'Shorter' },
  tables: {},
  snapshots: 0,
  ...parts,
});
const packet = (uid, parts) => pack('hand-in', handIn(uid, parts));
const ACTIVITY = blankActivity({
  id: 'aswing000001',
  title: 'Swings',
  pages: [
    {
      id: 0,
      kind: 'predict',
      ask: 'Which is slower?',
      choices: ['Long', 'Short'],
      right: 0,
      trials: [{ label: '', experiment: 'swing', settings: {} }],
    },
  ],
  nextPageId: 1,
});
const MARK = { answer: 'Shorter', score: 1, comment: 'Good' };

async function teacher(device = newDevice()) {
  const app = await device.open();
  const store = await app.openClasses(app.lab);
  const collector = new app.Collector(store);
  const take = async (...given) => {
    const outcome = await collector.take(packet(...given));
    return outcome.cause?.() ?? outcome.kind;
  };
  const latest = () => store.open(store.all[0].id);
  const backUp = async (ids = [], options) => {
    const { files } = await app.backupOf(app.lab, ids, { withTeaching: true, ...options });
    return Promise.all(files.map((file) => file.text()));
  };
  const restore = async (json) => {
    const { teaching, faults } = await app.restore(app.lab, new File([json], 'backup.json'));
    return { ...teaching, faults: faults.map((fault) => fault()) };
  };
  return { app, device, store, collector, take, latest, backUp, restore };
}

const labels = ({ students }) => students.map(({ label }) => label);

describe('collecting', () => {
  test('keeps every version, and uses the newest until the teacher chooses another', async () => {
    const { take, store, latest } = await teacher();
    const outcomes = [];
    for (const [sequence, time] of [
      [2, 50],
      [2, 50],
      [2, 60],
      [3, 10],
      [1, 99],
    ])
      outcomes.push(await take('Aki', { sequence, time }));
    expect(outcomes).toEqual(['added', 'same', 'same', 'replaced', 'older']);
    const record = await latest();
    const current = () => record.students[0].handIn.sequence;
    expect([current(), record.students[0].versions.length]).toEqual([3, 3]);
    await store.set(record.id, {
      kind: 'student-version',
      uid: 'Aki',
      chosen: '2.50',
      newest: '3.10',
    });
    await take('Aki', { sequence: 3, time: 10 });
    expect(current()).toBe(2);
    await take('Aki', { sequence: 4 });
    expect(current()).toBe(4);
  });

  test.each(['012', '021', '102', '120', '201', '210'])(
    'counts each name from one notebook as a student, in the order %s',
    async (order) => {
      const { take, store, device } = await teacher();
      const given = ['Ana', 'Ben', 'Ana'].map((name, sequence) => ({ name, sequence }));
      for (const i of order) await take('u1', given[i]);
      await store.sync();
      const later = await teacher(device);
      for (const each of given.toReversed()) expect(await later.take('u1', each)).toBe('same');
      const record = await later.latest();
      expect(
        record.students.map(({ uid, label, handIn }) => [
          label,
          handIn.sequence,
          record.partnersOf(uid),
        ]),
      ).toEqual([
        ['Ana', 2, ['Ben']],
        ['Ben', 1, ['Ana']],
      ]);
    },
  );

  test('keeps a stored student whose hand-ins have two names as one student', async () => {
    const { take, store, latest } = await teacher();
    await take('u1', { name: 'Anna' });
    const record = await latest();
    await store.set(record.id, {
      kind: 'hand-in',
      handIn: handIn('u1', { name: 'Ana', sequence: 2 }),
    });
    expect(await take('u1', { name: 'ana', sequence: 3 })).toBe('replaced');
    expect(record.students).toMatchObject([{ uid: 'u1', label: 'ana' }]);
  });

  test('gives namesakes different labels', async () => {
    const { take, latest } = await teacher();
    for (const [time, name] of ['Aki (2)', 'Aki', 'ａｋｉ', ''].entries())
      await take(time ? `u${time}` : '__proto__', { name, time });
    expect(labels(await latest())).toEqual(['? (1)', 'Aki', 'Aki (2)', 'ａｋｉ (3)']);
  });

  test('refuses another lesson, and offers a class only where this device has the lesson', async () => {
    const { take, collector, store } = await teacher();
    expect(await take('Aki', { lesson: ACTIVITY.id })).toMatch(/Aki.*not on this device/);
    expect(await take('Aki', { lesson: '98' })).toMatch(/newer version/);
    expect(store.all).toEqual([]);
    await take('Aki');
    const { cause, elsewhere } = await collector.take(packet('Ben', { lesson: '1' }));
    expect([cause(), elsewhere.uid]).toEqual([expect.stringMatching(/not this class/), 'Ben']);
    expect((await collector.take(packet('Ben', { lesson: '98' }))).elsewhere).toBeUndefined();
  });

  test('begins one class for hand-ins that arrive together, and finds it again', async () => {
    const { take, store, device } = await teacher();
    await Promise.all([take('Aki'), take('Ben')]);
    await store.sync();
    const later = await teacher(device);
    expect([await later.take('Ben'), later.store.all.length]).toEqual(['same', 1]);
  });

  test('reads every file of a zip in which several have one path', async () => {
    const { app, collector } = await teacher();
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const uid of ['Aki', 'Ben', 'Cho']) {
      const file = new ZipPassThrough('work.txt');
      zip.add(file);
      file.push(strToU8(packet(uid)), true);
    }
    zip.end();
    const uids = [];
    for await (const { uid } of app.collectFile(collector, 'all.zip', new Blob(chunks)))
      uids.push(uid);
    expect(uids).toEqual(['Aki', 'Ben', 'Cho']);
  });

  test('reads files and zip files past the bad ones, and names each of those', async () => {
    const { app, collector } = await teacher();
    const zip = zipSync({
      'Aki/work.txt': strToU8(packet('Aki')),
      'Ben/work.txt': strToU8(packet('Ben').slice(0, 50)),
      'Cho/work.html': strToU8(`<p>${packet('Cho')}</p>`),
      '__MACOSX/._work.txt': strToU8('x'),
      'film.mov': new Uint8Array(4_000_001),
      'inner.zip': zipSync({}),
    });
    const files = [
      ['notes.txt', 'Hello'],
      ['cut.zip', zip.slice(0, 100)],
      ['all.zip', zip],
      ['two.txt', `${packet('Aki')}\n${packet('Dai')}`],
    ];
    const lines = [];
    for (const [name, content] of files)
      for await (const each of app.collectFile(collector, name, new Blob([content])))
        lines.push(each.cause ? `${each.source}: ${each.cause()}` : `${each.uid} ${each.kind}`);
    const expected = [
      /^notes.txt: .*not a hand-in/,
      /^cut.zip: .*damaged/,
      /Aki added/,
      /^all.zip\/Ben\/work.txt: The end/,
      /Cho added/,
      /^all.zip\/inner.zip: .*inside another/,
      /^all.zip\/film.mov: .*too large/,
      /Aki same/,
      /Dai added/,
    ];
    expect(lines).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });
});

describe('a class', () => {
  test('keeps its own copy of an activity', async () => {
    const { app, take, store, device } = await teacher();
    // Checking an activity loads its experiment.
    vi.stubGlobal('matchMedia', () => new EventTarget());
    app.saveActivity(ACTIVITY);
    expect(await take('Aki', { lesson: ACTIVITY.id, revision: 1 })).toBe('added');
    app.removeActivity(ACTIVITY.id);
    await store.sync();
    const later = await teacher(device);
    expect(later.app.lessonOfClass(await later.latest()).pages('')[0].right).toBe(0);
    expect(await later.take('Aki', { lesson: ACTIVITY.id, sequence: 2 })).toBe('replaced');
  });

  test('ties a mark to the answer that it judged', async () => {
    const { take, store, latest } = await teacher();
    await take('Aki');
    const record = await latest();
    await store.mark(record.id, 'Aki', 1, MARK);
    expect(record.markOf('Aki', 1, 'Longer')).toEqual({ earlier: expect.objectContaining(MARK) });
    await store.mark(record.id, 'Aki', 1, { answer: 'Longer', score: 0, comment: '' });
    expect(record.markOf('Aki', 1, 'Shorter').mark).toMatchObject(MARK);
  });

  test('undoes and redoes a whole typed name at once', async () => {
    const { app, take, store, latest } = await teacher();
    await take('Aki');
    const record = await latest();
    const edits = new app.Edits(store);
    const fact = (name) => ({ kind: 'name', name });
    for (const name of ['3', '3B'])
      edits.make({ classId: record.id, before: fact(record.name), after: fact(name) }, true);
    edits.move('undo');
    expect([record.name, edits.can('undo')]).toEqual(['', false]);
    edits.move('redo');
    expect(record.name).toBe('3B');
  });

  test('writes one entry for a change, and keeps another tab’s', async () => {
    const one = await teacher();
    for (let i = 0; i < 40; i++) await one.take(`s${i}`);
    await one.store.sync();
    const other = await teacher(one.device);
    const { id } = await other.latest();
    one.device.writes = 0;
    await one.store.mark(id, 's1', 1, MARK);
    await other.store.set(id, { kind: 'student-name', uid: 's1', name: 'Aki' });
    expect(one.device.writes).toBe(2);
    await one.store.sync();
    expect(labels(await one.latest())).toContain('Aki');
    expect((await (await teacher(one.device)).latest()).markOf('s1', 1, 'Shorter').mark.score).toBe(
      1,
    );
  });

  test('stays in memory and in backups while the storage fails, and is saved afterwards', async () => {
    const { app, device, take, store, latest, backUp } = await teacher();
    device.fault = new DOMException('', 'QuotaExceededError');
    await take('Aki');
    await store.sync();
    expect(app.lab.notices).toEqual([expect.stringMatching(/could not be saved.*full/)]);
    expect([labels(await latest()), (await backUp())[0]]).toEqual([
      ['Aki'],
      expect.stringContaining('Aki'),
    ]);
    device.fault = undefined;
    await take('Ben');
    await store.sync();
    expect(store.warning).toBe('');
    expect(labels(await (await teacher(device)).latest())).toEqual(['Aki', 'Ben']);
  });

  test('never overwrites an entry from a later release, and backs it up unchanged', async () => {
    const { device, take, store, latest, backUp } = await teacher();
    await take('Aki');
    const { id } = await latest();
    const later = { version: 2, classId: id, kind: 'name', names: ['3B'] };
    device.classes.set(`about ${id} name`, later);
    await store.set(id, { kind: 'name', name: '3C' });
    expect(device.classes.get(`about ${id} name`)).toEqual(later);
    expect(store.warning).toMatch(/newer version/);
    expect(JSON.parse((await backUp())[0]).classes).toContainEqual(later);
  });

  test('outlasts the erasing of a student, and is erased only by itself', async () => {
    const { app, device, take, store, latest } = await teacher();
    const student = app.roster.add('Aki');
    await take(app.roster.find(student).uid);
    await app.eraseStudent(app.lab, student);
    await store.sync();
    expect(device.classes.size).toBe(2);
    await store.erase((await latest()).id);
    expect([device.classes.size, store.all]).toEqual([0, []]);
  });
});

describe('a version-3 backup', () => {
  test('restores whole, adds nothing twice, and backs up the same', async () => {
    const { app, restore, latest, backUp } = await teacher();
    expect(await restore(version3)).toEqual({ classes: 1, activities: 1, faults: [] });
    expect(await restore(version3)).toEqual({ classes: 0, activities: 0, faults: [] });
    const record = await latest();
    expect(record).toMatchObject({ name: '3B', activity: ACTIVITY });
    expect([...record.tolerances, ...record.leftOut]).toEqual([[-1, 0.05], '["waves","group 9"]']);
    expect(record.students).toMatchObject([
      { label: 'Akiko', group: '2', handIn: { sequence: 1 } },
    ]);
    expect(record.markOf('u1', 1, 'Shorter').mark).toMatchObject(MARK);
    expect(JSON.parse((await backUp())[0])).toEqual(JSON.parse(version3));
    const { files } = await app.backupOf(app.lab, ['first']);
    expect(await files[0].text()).not.toMatch(/Akiko|Swings/);
  });

  test('replaces no mark and loses no version of an activity', async () => {
    const { app, restore, store, latest } = await teacher();
    await restore(version3);
    const record = await latest();
    await store.mark(record.id, 'u1', 1, { ...MARK, score: 0 });
    app.saveActivity({ ...ACTIVITY, title: 'Edited' });
    for (let i = 0; i < 2; i++)
      expect((await restore(version3)).faults).toEqual([
        expect.stringMatching(/differ from the backup: 1\..*were kept/),
      ]);
    expect(record.markOf('u1', 1, 'Shorter').mark.score).toBe(0);
    expect(app.myActivities().map(({ title }) => title)).toEqual([
      '(Other version) Swings',
      'Edited',
    ]);
  });

  test('comes in parts that restore in any order, and loses only a damaged line', async () => {
    const first = await teacher();
    await first.restore(version3);
    const parts = await first.backUp(['first'], { largest: 700 });
    const [whole] = await first.backUp(['first']);
    expect(parts.length).toBeGreaterThan(3);
    const second = await teacher();
    for (const part of parts.toReversed()) await second.restore(part);
    expect(second.device.classes).toEqual(first.device.classes);

    const third = await teacher();
    const { faults } = await third.restore(whole.replace('"name":"3B"', '"name":"3B').slice(0, -2));
    expect(faults).toEqual([
      expect.stringMatching(/damaged/),
      expect.stringMatching(/not restored: 1/),
    ]);
    expect(third.device.classes.size).toBe(first.device.classes.size - 1);
    expect([third.app.myActivities().length, third.app.notebook.tables.size]).toEqual([1, 0]);
  });
});
