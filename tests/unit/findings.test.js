import { expect, test, vi } from 'vitest';
import { Findings } from '../../src/experiments/pool/findings.ts';
import { Observer } from '../../src/experiments/pool/observer.ts';
import { setCurrentStudent } from '../../src/platform/student.ts';
import stored from '../fixtures/patterns-1.json';
import { PoolRun, poolWith, SCENES } from '../physics/pool-run.js';
import { useLocalStorage } from './local-storage.js';

const SHARED_KEY = 'minamo.patterns';
const KEY = 'minamo.patterns@first';
const [oil, twoTones] = ['squares', 'two-tones'].map((id) => poolWith(SCENES[id]).setup);
const items = useLocalStorage();

test('format 1 from before there were students opens whole, as the first student’s', () => {
  items.set(SHARED_KEY, JSON.stringify(stored));
  const findings = new Findings();
  const all = () => [...findings.like(oil), ...findings.like(twoTones)];
  expect(all()).toEqual(stored.items);
  setCurrentStudent('second');
  findings.clear(oil);
  expect(all()).toEqual([]);
  setCurrentStudent('first');
  expect([all(), items.has(SHARED_KEY)]).toEqual([stored.items, false]);
});

test('it joins what the first student already has', () => {
  items.set(SHARED_KEY, JSON.stringify(stored));
  items.set(KEY, JSON.stringify({ ...stored, items: [{ ...stored.items[0], fold: 4 }] }));
  expect(new Findings().like(oil).map(({ fold }) => fold)).toEqual([8, 0, 4]);
});

test('a pattern goes to the student who last disturbed it, whoever has the device when it forms', () => {
  const model = poolWith(SCENES.squares);
  const surface = new PoolRun(model).steps(1);
  const observer = Object.assign(new Observer(), { model });
  const form = (fold) => {
    observer.pattern.take = () => (observer.pattern.verdict = fold);
    observer.take({ model, surface, clock: { time: 1 } });
  };
  const folds = () => observer.findings.like(oil).map(({ fold }) => fold);
  setCurrentStudent('second');
  form(4);
  observer.disturb(0, true);
  form(6);
  expect(folds()).toEqual([6]);
  setCurrentStudent('first');
  expect(folds()).toEqual([4]);
});

test('two tabs add to one map, a repeat counts once, and clearing spares other liquids', () => {
  const [one, other] = [new Findings(), new Findings()];
  one.add(oil, 4, true);
  other.add(twoTones, 6, true);
  one.add(oil, 4, true);
  expect(JSON.parse(items.get(KEY)).items.map(({ fold }) => fold)).toEqual([6, 4]);
  other.clear(oil);
  expect(JSON.parse(items.get(KEY)).items.map(({ fold }) => fold)).toEqual([6]);
});

test('clearing can be undone, and what formed meanwhile stays', () => {
  const findings = new Findings();
  for (const fold of [4, 6]) findings.add(oil, fold, true);
  const clearing = findings.clear(oil);
  for (const fold of [4, 8]) findings.add(oil, fold, true);
  clearing.undo();
  expect(new Findings().like(oil).map(({ fold }) => fold)).toEqual([6, 4, 8]);
  clearing.redo();
  expect(findings.like(oil).map(({ fold }) => fold)).toEqual([8]);
});

test('what cannot be read is set aside, and a later format is never written over', () => {
  items.set(KEY, '{"version":1,"items":[{');
  const afresh = new Findings();
  expect(afresh.trouble).toMatch(/could not be read/);
  afresh.add(oil, 4, true);
  expect(items.get(`${KEY}.unreadable`)).toBe('{"version":1,"items":[{');

  items.set(KEY, '{"version":2}');
  const findings = new Findings();
  findings.add(oil, 4, true);
  expect([items.get(KEY), findings.trouble, findings.like(oil).length]).toEqual([
    '{"version":2}',
    expect.stringMatching(/in use by a newer version/),
    1,
  ]);
});

test('with the storage full, the map still grows, and is saved once there is room', () => {
  const findings = new Findings();
  findings.add(oil, 4, true);
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  findings.add(oil, 6, true);
  expect(findings.trouble).toMatch(/Storage: full/);
  full.mockRestore();
  findings.add(oil, 8, true);
  expect(findings.trouble).toBeUndefined();
  expect(new Findings().like(oil).map(({ fold }) => fold)).toEqual([4, 6, 8]);
});
