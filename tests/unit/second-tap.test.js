import { expect, test } from 'vitest';
import { isSecondTap } from '../../src/classroom/measure/second-tap.ts';

const counted = (subject, times) =>
  times.filter((timeStamp) => !isSecondTap({ timeStamp }, subject));

test('a double tap, a triple tap and a held key each count once', () => {
  expect(counted('double', [0, 180])).toEqual([0]);
  expect(counted('triple', [0, 400, 800])).toEqual([0]);
  const held = Array.from({ length: 60 }, (_, i) => 33 * i);
  expect(counted('held', held)).toEqual([0]);
});

test('a tap after a pause counts, and so does a quick one on something else', () => {
  expect(counted('row', [0, 150, 1000, 1100, 1800])).toEqual([0, 1000, 1800]);
  expect(counted('snapshot', [1850])).toEqual([1850]);
});
