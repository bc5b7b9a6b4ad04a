import { expect, test } from 'vitest';
import { MAX_SWEEPS, sweepsOf } from '../../src/kits/measure/stored-sweeps.ts';
import { SweepLog } from '../../src/kits/measure/sweep-log.ts';
import { setCurrentStudent } from '../../src/platform/student.ts';
import { UndoHistory } from '../../src/kits/undo/history.ts';
import stored from '../fixtures/sweeps-1.json';
import { useLocalStorage } from './local-storage.js';

const items = useLocalStorage();
const store = (student, list) =>
  items.set(`minamo.sweeps@${student}`, JSON.stringify({ ...stored, items: list }));
const onsetsIn = (log) => log.measurements.map(({ measured }) => measured.onset[0]);

function sweep(log, onset, history = new UndoHistory()) {
  log.begin([30, 40], history);
  log.add({ measured: { onset: [onset, 'g'] }, settings: { frequency: 30 } });
  log.add(undefined);
}

test('format 1 opens whole, for its own student alone', () => {
  store('first', stored.items);
  const [onset, angles] = ['onset', 'angles'].map((tool) => new SweepLog(tool));
  expect(JSON.parse(JSON.stringify([onset.shown, angles.shown]))).toEqual(stored.items);
  expect(onsetsIn(onset)).toEqual([0.62]);
  setCurrentStudent('second');
  expect(new SweepLog('onset').measurements).toEqual([]);
});

test('a reload shows the latest sweep that has a result, with the ids of its rows', () => {
  setCurrentStudent('reloading');
  const log = new SweepLog('onset');
  for (const onset of [1, 2]) sweep(log, onset);
  const { measurements } = log;
  log.begin([30, 40], new UndoHistory());
  expect([log.measurements, new SweepLog('onset').measurements]).toEqual([[], measurements]);
});

test('undoing a new sweep stops it and shows the one before, and redoing shows it again', () => {
  const [log, history] = [new SweepLog('onset'), new UndoHistory()];
  let running = true;
  for (const onset of [1, 2]) sweep(log, onset, history);
  log.stop = () => (running = false);
  history.go('undo');
  expect([onsetsIn(log), running]).toEqual([[1], false]);
  history.go('redo');
  expect(onsetsIn(log)).toEqual([2]);
});

test('a half-done copy from a backup is passed over, and each tool keeps its own latest sweeps', () => {
  setCurrentStudent('keen');
  const [onset] = stored.items;
  store('keen', [...stored.items, { ...onset, results: onset.results.slice(0, 1) }]);
  expect(sweepsOf('onset').map(({ results }) => results.length)).toEqual([2]);
  const log = new SweepLog('onset');
  for (let i = 0; i < MAX_SWEEPS; i++) sweep(log, i);
  const numbers = sweepsOf('onset').map(({ number }) => number);
  expect([numbers[0], numbers.length, sweepsOf('angles').length]).toEqual([2, MAX_SWEEPS, 1]);
});
