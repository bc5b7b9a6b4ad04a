import { afterEach, expect, test, vi } from 'vitest';
import version1 from '../fixtures/preferences-1.json';

vi.stubGlobal('matchMedia', () => new EventTarget());
const { Preferences } = await import('../../src/app/preferences.ts');

const KEY = 'minamo.preferences';
const DEFAULTS = { language: 'auto', theme: 'auto', motion: 'auto', backend: 'auto', fragment: '' };

function storing(json, overrides) {
  const items = new Map(json === undefined ? [] : [[KEY, json]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    ...overrides,
  });
  return items;
}

const refuse = (name) => () => {
  throw new DOMException('No', name);
};

afterEach(() => vi.unstubAllGlobals());

test('format 1 opens whole, and is written back with its version', () => {
  const items = storing(JSON.stringify(version1));
  const preferences = new Preferences();
  expect(preferences.choices).toEqual(version1);
  preferences.set({ theme: 'dark' });
  expect(JSON.parse(items.get(KEY))).toEqual({ ...version1, theme: 'dark' });
});

test('one bad value spoils no other', () => {
  storing(JSON.stringify({ ...version1, theme: 7, fragment: 'https://example.org/' }));
  expect(new Preferences().choices).toEqual({ ...version1, theme: 'auto', fragment: '' });
});

test.each(['{"version":1,"the', 'null', '[]', '"dark"', '{"theme":"dark"}', ''])(
  'the unreadable %j gives the defaults, and is set aside',
  (json) => {
    const items = storing(json);
    const preferences = new Preferences();
    expect(preferences).toMatchObject({ health: 'corrupt', choices: DEFAULTS });
    preferences.set({ theme: 'dark' });
    expect(new Preferences()).toMatchObject({ health: 'working', choices: { theme: 'dark' } });
    expect(items.get(`${KEY}.unreadable`)).toBe(json);
  },
);

test('what a later release wrote is read, and never overwritten', () => {
  const json = JSON.stringify({ ...version1, version: 2, volume: 11 });
  const items = storing(json);
  const preferences = new Preferences();
  preferences.set({ theme: 'dark' });
  expect(preferences).toMatchObject({
    health: 'newer',
    choices: { language: 'ja', theme: 'dark' },
  });
  expect(items.get(KEY)).toBe(json);
});

test.each([
  ['blocked', { getItem: refuse('SecurityError') }],
  ['full', { setItem: refuse('QuotaExceededError') }],
])('with %s storage a choice still holds', (health, overrides) => {
  storing(undefined, overrides);
  const preferences = new Preferences();
  preferences.set({ theme: 'dark' });
  expect(preferences).toMatchObject({ health, choices: { ...DEFAULTS, theme: 'dark' } });
});

test('two tabs keep each other’s choices', () => {
  storing();
  const [first, second] = [new Preferences(), new Preferences()];
  first.set({ theme: 'dark' });
  second.set({ language: 'ja' });
  expect(new Preferences().choices).toMatchObject({ theme: 'dark', language: 'ja' });
});
