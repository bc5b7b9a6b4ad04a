import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSettings, splitFragment, writeFragment } from '../../src/core/link.ts';
import { parseNumber } from '../../src/core/numbers.ts';
import { checkSettings, defaultsOf } from '../../src/core/settings.ts';
import { specs } from '../../src/experiments/dish/settings.ts';
import { positionOf, valueAt } from '../../src/ui/slider-scale.ts';

const SEEDED = { seed: 20261225, numRuns: 300 };
const numberSpecs = Object.entries(specs).filter(([, spec]) => spec.kind === 'number');

function anyValue(spec) {
  if (spec.kind === 'number') return fc.double({ min: spec.min, max: spec.max, noNaN: true });
  return spec.kind === 'switch' ? fc.boolean() : fc.constantFrom(...Object.keys(spec.options()));
}

test('any settings come back exactly from their link', () => {
  const anySettings = fc.record(
    Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, anyValue(spec)])),
  );
  fc.assert(
    fc.property(anySettings, (settings) => {
      const { experiment, query } = splitFragment(writeFragment('dish', specs, settings));
      expect(experiment).toBe('dish');
      expect(readSettings(specs, query)).toEqual({ settings, notices: [] });
    }),
    SEEDED,
  );
});

test('any text at all gives valid settings', () => {
  const word = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('constructor', '__proto__', '1e999', '%'),
  );
  const entry = fc.tuple(fc.oneof(fc.constantFrom(...Object.keys(specs)), word), word);
  fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const { settings } = readSettings(specs, entries.map((pair) => pair.join('=')).join('&'));
      expect(() => checkSettings(specs, settings)).not.toThrow();
      expect(Object.keys(settings)).toEqual(Object.keys(specs));
    }),
    SEEDED,
  );
});

test.each([
  [
    'frequency=1000',
    { frequency: 400 },
    'Frequency: 1000 is outside 5–400 Hz, so it is set to 400 Hz.',
  ],
  [
    'amplitude=-1',
    { amplitude: 0 },
    'Shaking strength: -1 is outside 0–10 g, so it is set to 0 g.',
  ],
  ['depth=', {}, 'Depth: “” could not be read, so it is set to 10 mm.'],
  ['shape=toString', {}, 'Shape: “toString” could not be read, so it is set to Round.'],
  ['wallFriction=maybe', {}, 'Wall friction: “maybe” could not be read, so it is set to on.'],
])('%s gets a notice', (query, changes, notice) => {
  const { settings, notices } = readSettings(specs, query);
  expect(settings).toEqual({ ...defaultsOf(specs), ...changes });
  expect(notices.map((words) => words())).toEqual([notice]);
});

test.each([
  ['', '', ''],
  ['#/', '', ''],
  ['#DISH/', 'dish', ''],
  ['#/dish&depth=2?width=40', 'dish', 'depth=2&width=40'],
])('the fragment "%s" splits', (fragment, experiment, query) => {
  expect(splitFragment(fragment)).toEqual({ experiment, query });
});

test('numbers are read as people type them', () => {
  expect(['0,5', ' .5 ', '５０．５', '−2', '1e-2', '3.'].map(parseNumber)).toEqual([
    0.5, 0.5, 50.5, -2, 0.01, 3,
  ]);
  expect(['', '0x10', '1,000.5', 'Infinity', '4 0', '40Hz'].map(parseNumber)).toEqual(
    Array(6).fill(undefined),
  );
});

test.each([null, undefined, 7, { constructor: 1 }])('%o is no set of settings', (changes) => {
  expect(() => checkSettings(specs, changes)).toThrow(RangeError);
});

test.each(numberSpecs)(
  'the %s slider spans its range, and finds its default again',
  (_name, spec) => {
    expect([valueAt(spec, 0), valueAt(spec, 1)]).toEqual([spec.min, spec.max]);
    expect(valueAt(spec, positionOf(spec, spec.default)) / spec.default).toBeCloseTo(1, 2);
  },
);

test('a code travels in a link as it is written, and its spec may correct or refuse a bad one', () => {
  const objects = {
    kind: 'code',
    default: '',
    accepts: (code) => /^(wall~\d)?$/.test(code),
    repair: (code) =>
      code.startsWith('wall')
        ? { value: 'wall~9', notice: () => 'Too far' }
        : { notice: () => 'No such object' },
  };
  expect(writeFragment('a', { objects }, { objects: 'wall~3' })).toBe('#/a?objects=wall~3');
  const read = (code) => {
    const { settings, notices } = readSettings({ objects }, `objects=${code}`);
    return [settings.objects, ...notices.map((notice) => notice())];
  };
  expect(['Wall~3', 'wall~30', 'boat'].map(read)).toEqual([
    ['wall~3'],
    ['wall~9', 'Too far'],
    ['', 'No such object'],
  ]);
});
