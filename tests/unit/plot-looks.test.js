import { expect, test } from 'vitest';
import { dashesFor, dashOf, lookOfSeries, markerPath } from '../../src/ui/plot-looks.ts';
import { shareAlong, ticksOf } from '../../src/ui/plot-scales.ts';

const looks = (count) => Array.from({ length: count }, (_, i) => lookOfSeries(i));
const countDifferent = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

test('seven series differ in shape and in dash, and 42 differ in some way', () => {
  expect(countDifferent(looks(7).map(({ marker }) => markerPath(marker, 0, 0, 4)))).toBe(7);
  expect(countDifferent([...looks(7), { style: 'dashed' }].map(dashOf))).toBe(8);
  expect(countDifferent(looks(42))).toBe(42);
});

test('lines get the dashes of their legend, in whatever order they are drawn', () => {
  const legend = [
    { ink: 'text' },
    { ink: 'quiet', style: 'dashed' },
    { ink: 'rose', style: 'dots' },
    { ink: 'leaf', style: 'thin' },
    { ink: 'caution', style: 'thin' },
  ];
  const dashed = dashesFor(legend);
  const lines = legend.filter(({ style }) => style !== 'dots').map(dashed);
  expect(dashOf(lines[0])).toEqual([]);
  expect(countDifferent(lines.map(dashOf))).toBe(4);
  expect(dashed({ ink: 'caution', xs: [] }).dash).toEqual(lines[3].dash);
  expect(dashed(legend[2])).toBe(legend[2]);
  expect(dashOf(dashed({ ink: 'violet' }))).toEqual([]);
});

test('printed ticks are round, and lie on the axis', () => {
  expect(ticksOf({ range: [-0.13, 0.52] }, 7)).toEqual([-0.1, 0, 0.1, 0.2, 0.3, 0.4, 0.5]);
  expect(ticksOf({ range: [1, 100], log: true }, 7)).toEqual([1, 2, 5, 10, 20, 50, 100]);
  expect(ticksOf({ range: [0, 9], ticks: [3] }, 7)).toEqual([3]);
  expect(shareAlong({ range: [1, 100], log: true }, 10)).toBeCloseTo(0.5, 12);
});
