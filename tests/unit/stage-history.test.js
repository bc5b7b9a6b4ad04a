import { beforeEach, expect, test } from 'vitest';
import { withScene } from '../../src/core/scenes.ts';
import { defaultsOf } from '../../src/core/settings.ts';
import { edits } from '../../src/experiments/tunnel/history.ts';
import { specs } from '../../src/experiments/tunnel/settings.ts';
import {
  deleteDrawing,
  drawings,
  keepDrawing,
  reshapeDrawing,
} from '../../src/experiments/tunnel/wings/drawings.ts';
import { FIRST_STUDENT, setCurrentStudent } from '../../src/platform/student.ts';
import { MAX_STEPS, UndoHistory } from '../../src/kits/undo/history.ts';
import stored from '../fixtures/drawings-1.json';
import { useLocalStorage } from './local-storage.js';

const [WING, DIAMOND] = stored.items.map(({ shape }) => shape);
const items = useLocalStorage();
let students = 0;
let student;
let settings;
let changed;
const host = {
  settings: () => settings,
  adjust(changes) {
    settings = { ...settings, ...withScene(specs, changes) };
    changed();
  },
  on: (_, listener) => (changed = listener),
};

function openTunnel() {
  settings = {};
  edits.watch(host);
  changed();
  host.adjust(defaultsOf(specs));
}
const go = (...directions) => directions.forEach((direction) => edits.history.go(direction));
const names = () => drawings().map(({ name }) => name);

beforeEach(() => {
  settings = {};
  setCurrentStudent((student = `student ${students++}`));
  openTunnel();
});

test('a turn with the slider is one step, and undoing it keeps the drawing', () => {
  edits.change(() => 'drawing', { shape: WING, angle: 0 });
  for (const angle of [1, 5, 20]) host.adjust({ angle });
  go('undo');
  expect(settings).toMatchObject({ shape: WING, angle: 0 });
  go('undo');
  expect(settings).toMatchObject({ shape: 'symmetric', angle: 8 });
  go('undo', 'redo', 'redo', 'redo');
  expect(settings).toMatchObject({ shape: WING, angle: 20 });
});

test.each([
  ['another shape', () => host.adjust({ shape: 'plate' })],
  ['the contest', () => host.adjust({ scene: 'contest' })],
  ['a fresh visit', openTunnel],
])('a drawing that %s has replaced comes back with its settings', (_, replace) => {
  host.adjust({ shape: WING, reynolds: 90 });
  const before = settings;
  replace();
  const after = settings;
  go('undo');
  expect(settings).toEqual(before);
  go('redo');
  expect(settings).toEqual(after);
});

test('looking through the scenes makes no step, and other settings are not undone', () => {
  for (const scene of ['cylinder', 'stalled']) host.adjust({ scene });
  expect(edits.history.isEmpty).toBe(true);
  host.adjust({ shape: WING });
  host.adjust({ reynolds: 77 });
  go('undo');
  expect(settings).toMatchObject({ shape: 'symmetric', reynolds: 77 });
});

test('a student undoes only their own changes, and can get their shape back from under another’s', () => {
  host.adjust({ shape: WING });
  setCurrentStudent(`${student}’s friend`);
  go('undo');
  expect(settings.shape).toBe(WING);
  host.adjust({ shape: DIAMOND });
  setCurrentStudent(student);
  go('undo');
  expect(settings.shape).toBe(WING);
});

test('the history keeps its latest steps, and a new one ends the redoing', () => {
  const history = new UndoHistory();
  let count = 0;
  const step = { name: () => '', undo: () => count--, redo: () => count++ };
  for (; count < MAX_STEPS + 5; count++) history.add(step);
  while (history.next('undo')) history.go('undo');
  history.add(step);
  history.go('redo');
  expect(count).toBe(5);
});

test('format 1 of the drawings opens whole, for its own student alone', () => {
  items.set(`minamo.drawings@${student}`, JSON.stringify(stored));
  expect(drawings()).toEqual(stored.items.toReversed());
  setCurrentStudent(FIRST_STUDENT);
  expect(drawings()).toEqual([]);
});

test('a drawing is kept once, and deleting or reshaping it can be undone', () => {
  for (const shape of [WING, DIAMOND, WING]) keepDrawing(shape);
  expect(names()).toEqual(['Wing 2', 'Wing 1']);
  const deleting = deleteDrawing(drawings()[0]);
  const reshaping = reshapeDrawing(drawings()[0], DIAMOND);
  expect(drawings()).toMatchObject([{ name: 'Wing 1', shape: DIAMOND }]);
  reshaping.undo();
  deleting.undo();
  expect(drawings().map(({ shape }) => shape)).toEqual([DIAMOND, WING]);
  deleting.redo();
  expect(JSON.parse(items.get(`minamo.drawings@${student}`)).items).toMatchObject([
    { shape: WING },
  ]);
});
