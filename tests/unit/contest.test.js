import { beforeEach, expect, test } from 'vitest';
import { Rescoring } from '../../src/experiments/tunnel/contest/rescoring.ts';
import {
  addScore,
  isScored,
  ranked,
  removeShape,
  scoreList,
} from '../../src/experiments/tunnel/contest/scores.ts';
import { FORCE_SLOTS } from '../../src/physics/flow/schedule.ts';
import { setCurrentStudent } from '../../src/platform/student.ts';
import older from '../fixtures/wings-1.json';
import newer from '../fixtures/wings-1-method.json';
import { useLocalStorage } from './local-storage.js';

const storage = useLocalStorage();
const [WING] = older.items.map(({ shape }) => shape);
let students = 0;
let student;
const store = (list) => storage.set(`minamo.wings@${student}`, JSON.stringify(list));
const podium = () => ranked(scoreList().items).map((each) => [each.shape, isScored(each)]);

/** Its forces never change: a drag of 1, and a lift of a hundredth of the angle. */
function steadySolver() {
  let reading;
  return {
    load({ setup, rules, grid }, state) {
      const unit = (rules.speed ** 2 * grid.cellsPerChord) / 2;
      const force = (_, at) => unit * (at & 1 ? setup.angle / 100 : 1);
      reading = { ...state, forces: Float32Array.from({ length: 2 * FORCE_SLOTS }, force) };
    },
    run() {},
    read: async () => reading,
    dispose() {},
  };
}
const rescoring = (open = steadySolver) =>
  new Rescoring(open, () => undefined, new AbortController().signal);

beforeEach(() => {
  setCurrentStudent((student = `student-${students++}`));
  store(older);
});

test('older entries keep their shapes and angles, and are measured again one at a time', async () => {
  const measuring = rescoring();
  await Promise.all([measuring.next(), measuring.next()]);
  expect(scoreList().items.map(isScored)).toEqual([true, false]);
  await measuring.next();
  expect(scoreList().items).toMatchObject(
    older.items.map(({ shape, angle }) => ({ shape, angle, lift: expect.closeTo(angle / 100, 5) })),
  );
});

test('an older lift never outranks a score, or keeps one out', () => {
  addScore({ shape: 'plate', angle: 3, lift: 0.1, drag: 0.3 }, student);
  expect(podium()).toEqual([
    ['plate', true],
    [WING, false],
  ]);
  expect(scoreList().items).toHaveLength(3);
});

test('a stored score is not measured again', () => {
  store(newer);
  expect(scoreList().items).toEqual(newer.items);
  expect(scoreList().items.map(isScored)).toEqual([true, false]);
});

test('a removal holds while the entry is being measured, and can be undone and redone', async () => {
  const measured = rescoring().next();
  const step = removeShape(WING);
  await measured;
  expect(podium()).toEqual([['plate', false]]);
  step.undo();
  expect(ranked(scoreList().items)).toEqual(older.items);
  step.redo();
  expect(podium()).toEqual([['plate', false]]);
});

test('a solver that fails leaves the entries as they were', async () => {
  const measuring = rescoring(() => Promise.reject(new Error('No worker')));
  await measuring.next();
  expect([measuring.failed, scoreList().items]).toEqual([true, older.items]);
});
