import { beforeEach, expect, test, vi } from 'vitest';
import { Findings } from '../../src/experiments/pool/findings.ts';
import stored from '../fixtures/patterns-1.json';
import { poolWith, SCENES } from '../physics/pool-run.js';

const KEY = 'minamo.patterns';
const [oil, twoTones] = ['squares', 'two-tones'].map((id) => poolWith(SCENES[id]).setup);
let items;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
});

test('format 1 opens whole', () => {
  items.set(KEY, JSON.stringify(stored));
  const findings = new Findings();
  expect([...findings.like(oil), ...findings.like(twoTones)]).toEqual(stored.items);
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
  findings.clear(oil);
  for (const fold of [4, 8]) findings.add(oil, fold, true);
  expect([findings.canRestore(oil), findings.canRestore(twoTones)]).toEqual([true, false]);
  findings.restore();
  expect(new Findings().like(oil).map(({ fold }) => fold)).toEqual([6, 4, 8]);
  expect(findings.canRestore(oil)).toBe(false);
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
