import { afterEach, describe, expect, test, vi } from 'vitest';
import { madeUpHandIn } from '../../scripts/made-up-class.js';
import { blankActivity } from '../../src/classroom/activities/activity.ts';
import { activityFrom } from '../../src/classroom/activities/copy.ts';
import { ClassRecord, lessonOfClass } from '../../src/classroom/classes/class-record.ts';
import { answerKeyOf } from '../../src/classroom/classes/marks/answer-key.ts';
import { checkRows } from '../../src/classroom/classes/marks/rows.ts';
import { describePart } from '../../src/classroom/classes/marks/mark.ts';
import { questionsOf } from '../../src/classroom/classes/marks/questions.ts';
import { markbookOf, marksTable } from '../../src/classroom/classes/marks/markbook.ts';
import { groupInTable, poolOf, resultsOf } from '../../src/classroom/classes/marks/pool.ts';
import { tallyOf } from '../../src/classroom/classes/marks/tally.ts';
import { namesOf } from '../../src/classroom/classes/view/names.ts';
import { blocksOf } from '../../src/classroom/classes/view/page-blocks.ts';
import { binsOf, withoutWild } from '../../src/classroom/classes/view/ranges.ts';
import { csvText } from '../../src/classroom/csv/write.ts';
import { doubtfulTrials, hintFor } from '../../src/classroom/lessons/hints.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { rowId } from '../../src/classroom/lessons/tables.ts';
import { inLanguage, setLanguage } from '../../src/core/text.ts';
import springs from '../fixtures/activity-1.json';

// The roster of students listens for other tabs as it loads.
vi.hoisted(() => vi.stubGlobal('addEventListener', () => undefined));

afterEach(() => setLanguage('en'));

const lessonOf = (number) => LESSONS[number - 1];
const student = (number, uid, group, measure) =>
  madeUpHandIn(lessonOf(number), rowId, { uid, group, measure });

function classOf(handIns, activity) {
  const record = new ClassRecord('test');
  record.apply({ kind: 'class', created: 0, lesson: activity?.id ?? handIns[0].lesson });
  if (activity) record.apply({ kind: 'activity', activity });
  for (const handIn of handIns) record.apply({ kind: 'hand-in', handIn });
  return record;
}

/** The first student's scores for the questions of these kinds. */
function scoresOf(record, ...kinds) {
  const { questions, students } = markbookOf(record);
  return students[0].marks.filter((_, i) => kinds.includes(questions[i].kind)).map((m) => m.score);
}
const measured = (number, measure) =>
  scoresOf(classOf([student(number, 'a', '1', measure)]), 'rows', 'result');
const poolIn = (record, table, leftOut) =>
  poolOf(lessonOfClass(record), record.students, table, leftOut);

/** By the normal equations. */
function leastSquares(points) {
  const sum = (term) => points.reduce((total, [x, y]) => total + term(x, y), 0);
  const [n, sx, sy] = [points.length, sum((x) => x), sum((_, y) => y)];
  const determinant = n * sum((x) => x * x) - sx * sx;
  const slope = (n * sum((x, y) => x * y) - sx * sy) / determinant;
  const intercept = (sy - slope * sx) / n;
  const variance = sum((x, y) => (y - intercept - slope * x) ** 2) / (n - 2);
  return [slope, Math.sqrt((n * variance) / determinant)].map((each) => expect.closeTo(each, 9));
}

describe('automatic marks', () => {
  /** How far a careful hand is out: degrees, mm for a distance, and otherwise a share. */
  const slip = (value, quantity, way) =>
    ({
      angle: value + way * 2,
      distance: value + way * 3,
      symmetry: value,
      elapsed: value * (1 + way * 0.07),
      cycleRate: value * (1 + way * 0.05),
    })[quantity] ?? value * (1 + way * 0.02);

  test.each(LESSONS)('careful work gets full marks in lesson $number', ({ number }) => {
    // The errors are all one way, or alternate, or tilt the line as far as they can.
    const patterns = [() => 1, (i) => (-1) ** i, (i) => (i < 2 ? -1 : 1)];
    for (const pattern of patterns) {
      for (const way of [1, -1]) {
        const handIn = student(number, 'a', '1', (v, name, i) => slip(v, name, way * pattern(i)));
        const scores = scoresOf(classOf([handIn]), 'choice', 'rows', 'result');
        expect(new Set(scores)).toEqual(new Set([1]));
      }
    }
  });

  test('describes a measured value and a result with their units', () => {
    const [{ marks }] = markbookOf(classOf([student(8, 'a', '1')])).students;
    expect(marks.flatMap(({ automatic }) => automatic.parts?.map(describePart)[0] ?? [])).toEqual(
      ['s', 'mm', 'mm/s'].map((unit) =>
        expect.stringMatching(`\\d ${unit} \\(expected [\\d.]+ ${unit}\\)$`),
      ),
    );
  });

  test.each([9, 10, 11])('either supplementary angle is right in lesson %i', (number) => {
    const scores = measured(number, (value, name) => (name === 'angle' ? 180 - value : value));
    expect(new Set(scores)).toEqual(new Set([1]));
  });

  test.each([
    [1, 'the start is counted as a cycle', (v) => (v * 5) / 4, [0, 0, 0]],
    [2, 'crests are counted for gaps', (v) => (v * 7) / 8, [0, 0]],
    [4, 'the radius is measured', (v) => v / 2, [0, 0, 0]],
    [7, 'one pattern is recorded for all', () => 4, [0.5, 0]],
    [8, 'the gaps are not counted', (v, name) => (name === 'elapsed' ? v : 4 * v), [1, 0, 0]],
    [9, 'angles are from the barrier', (v) => 90 - v, [0.25, 0]],
    [10, 'angles are from the normal', (v, name) => (name === 'angle' ? 90 - v : v), [1, 0, 0]],
    [11, 'half the spread is measured', (v) => v / 2, [0, 0]],
    [12, 'the nearer dipper is used', () => 130, [0.33, 0]],
  ])('lesson %i takes marks off when %s', (number, _, measure, scores) => {
    expect(measured(number, measure)).toEqual(scores);
  });

  test.each([
    [8, [1]],
    [2, []],
  ])('lesson %i doubts a stored row, unless it keeps a secret', (number, expected) => {
    const lesson = lessonOf(number);
    const page = lesson.pages('1').findLast(({ measuring }) => measuring?.record);
    const { tables } = student(number, 'a', '1', (value, _, i) => (i === 1 ? 1.15 : 1) * value);
    const { rows } = tables[page.measuring.record.table];
    expect([rows, {}].map((each) => doubtfulTrials(lesson, page, each))).toEqual([expected, []]);
  });

  test.each([1, 4, 8, 9, 10, 11])('a value that loses a mark had a hint in lesson %i', (number) => {
    const lesson = lessonOf(number);
    for (const { id, table, tolerance } of questionsOf(lesson).filter(
      ({ kind }) => kind === 'rows',
    )) {
      const page = lesson.pages('').find((each) => each.id === id);
      for (const factor of [0.88, 0.93, 1.07, 1.12, 1.3]) {
        const { rows } = student(number, 'a', '', (value) => factor * value).tables[table];
        const hints = page.trials.map((trial, i) =>
          hintFor(lesson, page, i, factor * trial.expected()[page.measuring.quantity]),
        );
        const lost = checkRows(page, rows, tolerance).filter((row, i) => !row.isRight && !hints[i]);
        expect(lost).toEqual([]);
      }
    }
  });

  test('each group is marked against its own liquid, even after it has been moved', () => {
    const water = student(2, 'a', '5');
    const kinds = ['choice', 'rows', 'result'];
    const moved = classOf([water]);
    moved.apply({ kind: 'student-group', uid: 'a', group: '2' });
    expect(scoresOf(moved, ...kinds)).toEqual([1, 1, 1, 1]);
    expect(scoresOf(classOf([{ ...water, group: '2' }]), ...kinds)).toEqual([1, 0, 0, 0]);
    expect(answerKeyOf(lessonOf(2), '3B-13')).toBe(answerKeyOf(lessonOf(2), '5'));
  });

  test('the teacher’s tolerance replaces the lesson’s, until it is cleared', () => {
    const record = classOf([student(4, 'a', '', (value) => 1.2 * value)]);
    const withTolerance = (tolerance) => {
      for (const page of [2, -1]) record.apply({ kind: 'tolerance', page, tolerance });
      return scoresOf(record, 'rows', 'result');
    };
    expect([0.21, 0.19, null].map(withTolerance)).toEqual([
      [1, 0, 1],
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  test('a copy of a lesson is marked as the lesson is', () => {
    const activity = activityFrom(lessonOf(10));
    const record = classOf([], activity);
    const handIn = madeUpHandIn(lessonOfClass(record), rowId, {
      uid: 'a',
      measure: (v) => 1.03 * v,
    });
    record.apply({ kind: 'hand-in', handIn });
    expect(scoresOf(record, 'choice', 'rows', 'result')).toEqual([1, 1, 1, 1, 1]);
  });

  test('a number is right within its tolerance, and one with no key waits for the teacher', () => {
    const page = (id, value) => ({
      id,
      kind: 'question',
      ask: 'How long?',
      number: { unit: 's', value, tolerance: 0.1 },
    });
    const record = classOf(
      [],
      blankActivity({ pages: [0, 1, 2, 3].map((i) => page(i, i < 3 ? 2 : undefined)) }),
    );
    const ids = lessonOfClass(record)
      .pages('')
      .map(({ id }) => id);
    const answers = Object.fromEntries(['2,1 s', '2.11', 'two', '2'].map((a, i) => [ids[i], a]));
    record.apply({ kind: 'hand-in', handIn: { ...student(9, 'a'), answers, tables: {} } });
    expect(scoresOf(record, 'number')).toEqual([1, 0, 0, undefined]);
    record.apply({ kind: 'tolerance', page: ids[1], tolerance: 0.2 });
    expect(scoresOf(record, 'number')).toEqual([1, 1, 0, undefined]);
  });

  test.each(LESSONS)('an empty or odd hand-in scores 0 in lesson $number', (lesson) => {
    const handIn = { ...student(lesson.number, 'a', '1'), answers: {} };
    for (const { rows } of Object.values(handIn.tables))
      for (const id of Object.keys(rows)) rows[id] = { wavelength: 'long', other: 1e300 };
    for (const tables of [{}, handIn.tables]) {
      const record = classOf([{ ...handIn, tables }]);
      expect(markbookOf(record).students[0]).toMatchObject({ total: 0, unmarked: 0 });
      expect(poolIn(record, Object.keys(lesson.tables())[0])).toEqual([]);
    }
  });
});

describe('an activity', () => {
  function edited(edit) {
    const activity = structuredClone(springs);
    edit(activity);
    return activity;
  }
  const doing = (activity) =>
    madeUpHandIn(lessonOfClass(classOf([], activity)), rowId, { uid: 'a' });

  test('leaves work on a page that has since been edited for the teacher to mark', () => {
    const later = edited(({ pages }) => {
      pages[1].ask = 'What does more mass do to the period?';
      pages[2].trials[1].settings.stiffness = 40;
      pages[2].trials[2].settings.stiffness = 40;
      pages[4].ask = 'Why is it straight?';
      pages.push({ id: 5, kind: 'question', ask: 'What else?' });
    });
    const record = classOf([doing(springs)], later);
    expect(scoresOf(record, 'choice', 'rows', 'result')).toEqual([undefined, undefined, undefined]);
    expect(scoresOf(record, 'written')).toEqual([undefined, 0]);
    const words = markbookOf(record).students[0].marks.map(({ automatic }) => automatic.words);
    expect([words[0], words[3]]).toEqual(['Choice 1', 'This is what a thinks.']);
    expect(poolIn(record, 'periods')[0].points.map(({ x }) => x)).toEqual([0.5]);
  });

  test('leaves a result whose true value is about zero for the teacher to mark', () => {
    const activity = edited(({ tables }) => (tables[0].result.of = 'intercept'));
    const handIn = doing(activity);
    Object.values(handIn.tables.periods.rows)[0].period *= 1.001;
    expect(scoresOf(classOf([handIn], activity), 'rows', 'result')).toEqual([1, undefined]);
  });

  test('asks for no result from a series that has too few trials for one', () => {
    const activity = edited(({ pages: [, , { trials }], tables: [{ columns, graph }] }) => {
      trials.push({ ...trials[0], settings: { ...trials[0].settings, stiffness: 40 } });
      columns.unshift({ id: 'stiffness', heading: 'k', kind: 'setting', setting: 'stiffness' });
      graph.by = 'stiffness';
    });
    expect(scoresOf(classOf([doing(activity)], activity), 'rows', 'result')).toEqual([1, 1]);
  });
});

describe('the teacher’s marks', () => {
  const mark = (record, page, answer, score, comment = '') =>
    record.apply({ kind: 'mark', uid: '=Aki', page, answer, score, comment, time: 1 });

  test('an unmarked answer is an empty cell, 0 is a zero, and text stays text', () => {
    const record = classOf([student(9, '=Aki', '3')]);
    mark(record, 0, '1', 0.5);
    mark(record, 1, 'This is what =Aki thinks.', 0, '=SUM(A1)');
    const [, line] = csvText(marksTable(record), ',').split('\r\n');
    expect(line).toBe(`"'=Aki","'3",0.5,0,1,,1,,1,3.5,7,2,,"'=SUM(A1)",,,,,`);
  });

  test('a mark outlasts a change of language, but not a change of the answer', () => {
    const handIn = student(3, '=Aki');
    const record = classOf([handIn]);
    const marksNow = () => markbookOf(record).students[0].marks;
    const { questions } = markbookOf(record);
    marksNow().forEach(({ automatic }, i) => mark(record, questions[i].id, automatic.answer, 0.5));
    setLanguage('ja');
    expect(marksNow().map(({ score }) => score)).toEqual(questions.map(() => 0.5));
    const answers = { ...handIn.answers, 4: 'Something else' };
    record.apply({ kind: 'hand-in', handIn: { ...handIn, sequence: 2, answers } });
    expect(marksNow()[4]).toMatchObject({ score: undefined, earlier: { score: 0.5 } });
  });
});

describe('pooling', () => {
  const ANGLES = { a: [36, 44, 57, 64], b: [33, 46, 54, 67], c: [36, 47, 52, 66] };
  const reflecting = (uid, group, angles) => student(9, uid, group, (_v, _name, i) => angles[i]);
  const pairs = (...lists) => lists.flatMap((angles) => angles.map((y, i) => [35 + 10 * i, y]));

  test('rows that a group shares count once, and those of different groups all count', () => {
    const { a, b, c } = ANGLES;
    const record = classOf([
      reflecting('a1', '1', a),
      reflecting('a2', '1', a),
      reflecting('a3', '1', c),
      reflecting('alone', '', b),
      reflecting('also alone', '', b),
    ]);
    const [{ fit, count }] = poolIn(record, 'angles');
    expect(count).toBe(15);
    expect(fit.slope).toEqual(leastSquares([...pairs(a, b, b), ...pairs(c).slice(1)]));
  });

  test('a point or a group that is left out is in neither the fit nor the mean', () => {
    const { a, b, c } = ANGLES;
    const record = classOf(Object.entries(ANGLES).map(([id, each]) => reflecting(id, id, each)));
    const [{ points }] = poolIn(record, 'angles');
    const leftOut = new Set([groupInTable('angles', 'group c'), points[0].id]);
    const pool = poolIn(record, 'angles', leftOut);
    expect(pool[0].fit.slope).toEqual(leastSquares(pairs(a, b).slice(1)));
    expect(pool[0].points).toHaveLength(pairs(a, b, c).length);
    // The slopes are 1.0 and 1.1.
    const [{ mean, truth }] = resultsOf(pool);
    expect([...mean, truth]).toEqual([1.05, 0.05, 1].map((each) => expect.closeTo(each, 9)));
  });

  test('a lesson’s series stay apart in any language, and a repeated reading counts once', () => {
    const japanese = inLanguage('ja', () => student(6, 'b', '2'));
    const { rows } = japanese.tables.errors;
    rows.nByHand = { ...rows['m1.0'], step: 0.02, error: 2 * rows['m1.0'].error };
    const pool = poolIn(classOf([student(6, 'a', '1'), japanese]), 'errors');
    expect(pool.map(({ points, count }) => [points.length, count])).toEqual([
      [7, 4],
      [6, 3],
      [6, 3],
    ]);
    expect(pool.map(({ fit }) => Math.round(fit.exponent[0]))).toEqual([1, 2, 4]);
  });

  test('each liquid has its own line, and the results are ratios to each true value', () => {
    const groups = ['2', '5', '13'];
    const pool = poolIn(classOf(groups.map((group) => student(2, group, group))), 'waves');
    // σ/ρ of water and of ethanol, in cm³/s².
    expect(pool.map(({ fit, count }) => [fit.slope[0] / (count === 12 ? 72.8 : 28.4)])).toEqual([
      [expect.closeTo(1, 1.5)],
      [expect.closeTo(1, 1.5)],
    ]);
    expect(resultsOf(pool)).toMatchObject([
      { isRatio: true, truth: 1, groups: groups.map(() => ({ value: expect.closeTo(1, 2) })) },
    ]);
  });
});

describe('the projector', () => {
  test('a wild value is left off the axes, unless most of the class is with it', () => {
    expect(withoutWild([10, 21, 3000, -900], [10, 20])).toEqual([10, 21]);
    expect(withoutWild([10, 12, 15, 21, 3000], [])).toEqual([10, 12, 15, 21]);
    expect(withoutWild([100, 120, 210, 190, 1e9], [10, 20])).toEqual([100, 120, 210, 190]);
    expect(withoutWild([1e-9, 1e-3, 5], [1e-10, 1e-2], true)).toEqual([1e-9, 1e-3]);
  });

  test('a histogram counts every result, with the true value in the middle of a bin', () => {
    const { start, width, counts, beyond, indexOf } = binsOf([0.5, 0.502, 0.47, 90], 0.5, 0.08);
    expect(start + (indexOf(0.5) + 0.5) * width).toBeCloseTo(0.5, 12);
    expect([counts.filter(Boolean), beyond]).toEqual([[1, 2], 1]);
    for (const [value, truth] of [
      [0, 0],
      [-3, undefined],
      [1e90, 2],
    ])
      expect(binsOf([value], truth, 0).counts.length).toBeLessThan(20);
  });

  test('choices are counted, and one that a group’s liquid decides has no single right answer', () => {
    const record = classOf([student(2, 'a', '2'), { ...student(2, 'b', '5'), answers: { 0: 7 } }]);
    const [first, , liquid] = lessonOf(2).pages('2');
    const tally = (page) => tallyOf(lessonOf(2), record.students, page);
    expect(tally(first).answers.map(({ count }) => count)).toEqual([1, 0, 0]);
    expect(tally(first)).toMatchObject({ unanswered: 1, isRightByGroup: false });
    expect(tally(liquid).isRightByGroup).toBe(true);
  });

  test('hidden names leave no trace of a student or of a group’s code', () => {
    const { students } = classOf([student(9, 'Aki', 'AKIBEN'), student(9, 'Cho')]);
    const all = (names) => [...names.students.values(), ...names.groups.values()];
    expect(all(namesOf(students, true))).toEqual(['Student 1', 'Student 2', '#1', '#2']);
    expect(all(namesOf(students, false))).toEqual(['Aki', 'Cho', 'Cho', 'Group AKIBEN']);
  });
});

test.each(['word '.repeat(900), '波'.repeat(3000), '😀\n\n'.repeat(200)])(
  'a long answer is cut into blocks that fit a page, and loses nothing (%#)',
  (words) => {
    const blocks = blocksOf([{ kind: '', words }]).map(([part]) => part.words);
    expect(blocks.join('')).toBe(words);
    for (const block of blocks) {
      expect(block.length).toBeLessThan(1250);
      expect(block.split('\n').length).toBeLessThan(32);
    }
  },
);
