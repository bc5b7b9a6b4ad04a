import { expect, test, vi } from 'vitest';
import { PatternLog, mapKey, settingsOfMapKey } from '../../src/experiments/pool/pattern-log.ts';
import { mapName } from '../../src/experiments/pool/graphs/map-list.ts';
import { PatternMonitor } from '../../src/experiments/pool/pattern-monitor.ts';
import { setCurrentStudent } from '../../src/platform/student.ts';
import stored from '../fixtures/patterns-1.json';
import { PoolRun, poolWith, SCENES } from '../physics/pool-run.js';
import { useLocalStorage } from './local-storage.js';

const SHARED_KEY = 'minamo.patterns';
const KEY = 'minamo.patterns@first';
const [oil, twoTones] = [SCENES.squares, { liquid: 'oil-20', frequency: 80, ratio: '4:5' }].map(
  (changes) => poolWith(changes).setup,
);
const items = useLocalStorage();

test('format 1 from before there were students opens whole, as the first student’s', () => {
  items.set(SHARED_KEY, JSON.stringify(stored));
  const records = new PatternLog();
  const all = () => [...records.onMapOf(oil), ...records.onMapOf(twoTones)];
  expect(all()).toEqual(stored.items);
  setCurrentStudent('second');
  records.clear(oil);
  expect(all()).toEqual([]);
  setCurrentStudent('first');
  expect([all(), items.has(SHARED_KEY)]).toEqual([stored.items, false]);
});

test('each stored map is listed, with a name and the settings that lead back to it', () => {
  items.set(KEY, JSON.stringify(stored));
  const maps = new PatternLog().latestOfEachMap();
  const nameOf = (layer) => mapName(layer).replaceAll('\u00a0', ' ');
  expect([...maps].map(([layer, { frequency }]) => [nameOf(layer), frequency])).toEqual([
    ['The oil of the 1997 experiment, 10 mm deep', 33.5],
    [
      'Silicone oil, 20 cSt, 10 mm deep, two frequencies in the ratio 4:5 (mixing angle 60°, phase difference 16°)',
      80,
    ],
  ]);
  for (const layer of maps.keys()) expect(mapKey(settingsOfMapKey(layer))).toBe(layer);
  expect(nameOf('900 20 2.5 4')).toBe('Custom liquid (900 kg/m³, 20 mN/m, 2.5 mm²/s), 4 mm deep');
  expect(['', 'oil', '1 2 3 4 9:9 0 0'].map(settingsOfMapKey)).toEqual(Array(3).fill(undefined));
});

test('it joins what the first student already has', () => {
  items.set(SHARED_KEY, JSON.stringify(stored));
  items.set(KEY, JSON.stringify({ ...stored, items: [{ ...stored.items[0], fold: 4 }] }));
  expect(new PatternLog().onMapOf(oil).map(({ fold }) => fold)).toEqual([8, 0, 4]);
});

test('a pattern goes to the student who last disturbed it, whoever has the device when it forms', () => {
  const model = poolWith(SCENES.squares);
  const surface = new PoolRun(model).steps(1);
  const monitor = Object.assign(new PatternMonitor(), { model });
  const form = (fold) => {
    monitor.pattern.update = () => (monitor.pattern.fold = fold);
    monitor.update({ model, state: surface, stats: { slope: 0 }, moment: { time: 1 } });
  };
  const folds = () => monitor.log.onMapOf(oil).map(({ fold }) => fold);
  setCurrentStudent('second');
  form(4);
  monitor.touched(0);
  form(6);
  expect(folds()).toEqual([6]);
  setCurrentStudent('first');
  expect(folds()).toEqual([4]);
});

test('two tabs add to one map, a repeat counts once, and clearing spares other liquids', () => {
  const [one, other] = [new PatternLog(), new PatternLog()];
  one.add(oil, 4, true);
  other.add(twoTones, 6, true);
  one.add(oil, 4, true);
  expect(JSON.parse(items.get(KEY)).items.map(({ fold }) => fold)).toEqual([6, 4]);
  other.clear(oil);
  expect(JSON.parse(items.get(KEY)).items.map(({ fold }) => fold)).toEqual([6]);
});

test('clearing can be undone, and what formed meanwhile stays', () => {
  const records = new PatternLog();
  for (const fold of [4, 6]) records.add(oil, fold, true);
  const clearing = records.clear(oil);
  for (const fold of [4, 8]) records.add(oil, fold, true);
  clearing.undo();
  expect(new PatternLog().onMapOf(oil).map(({ fold }) => fold)).toEqual([6, 4, 8]);
  clearing.redo();
  expect(records.onMapOf(oil).map(({ fold }) => fold)).toEqual([8]);
});

test('what cannot be read is set aside, and a later format is never written over', () => {
  items.set(KEY, '{"version":1,"items":[{');
  const reopened = new PatternLog();
  expect(reopened.trouble).toMatch(/could not be read/);
  reopened.add(oil, 4, true);
  expect(items.get(`${KEY}.unreadable`)).toBe('{"version":1,"items":[{');

  items.set(KEY, '{"version":2}');
  const records = new PatternLog();
  records.add(oil, 4, true);
  expect([items.get(KEY), records.trouble, records.onMapOf(oil).length]).toEqual([
    '{"version":2}',
    expect.stringMatching(/in use by a newer version/),
    1,
  ]);
});

test('with the storage full, the map still grows, and is saved once there is room', () => {
  const records = new PatternLog();
  records.add(oil, 4, true);
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  records.add(oil, 6, true);
  expect(records.trouble).toMatch(/storage is full/);
  full.mockRestore();
  records.add(oil, 8, true);
  expect(records.trouble).toBeUndefined();
  expect(new PatternLog().onMapOf(oil).map(({ fold }) => fold)).toEqual([4, 6, 8]);
});
