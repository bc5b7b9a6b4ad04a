import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { recallKernel, rememberKernel } from '../../src/gpu/kernel-choices.ts';
import FORMAT_1 from '../fixtures/kernels-1.json?raw';

let item;
beforeEach(() => {
  item = FORMAT_1;
  vi.stubGlobal('navigator', { userAgent: 'Browser/1' });
  vi.stubGlobal('localStorage', { getItem: () => item, setItem: (_, value) => (item = value) });
});
afterEach(() => vi.unstubAllGlobals());

test('format 1 opens, and each adapter and job keeps its own kernel', () => {
  rememberKernel('nvidia hopper', 'dish-small', '48×40/8:5');
  rememberKernel('arm valhall', 'dish-large', '32×16/4:1');
  expect(recallKernel('arm valhall', 'dish-small')).toBe('32×32/4:4');
  expect(recallKernel('arm valhall', 'dish-medium')).toBe('two-pass');
  expect(recallKernel('arm valhall', 'dish-large')).toBe('32×16/4:1');
  expect(recallKernel('nvidia hopper', 'dish-small')).toBe('48×40/8:5');
  expect(recallKernel('nvidia hopper', 'dish-medium')).toBeUndefined();
});

test('another version of the browser starts afresh', () => {
  vi.stubGlobal('navigator', { userAgent: 'Browser/2' });
  expect(recallKernel('arm valhall', 'dish-small')).toBeUndefined();
});

test.each([null, '{', '[]', '{"version":1,"browser":"Browser/1","adapters":{"a":7}}'])(
  'the item %s is as good as none',
  (bad) => {
    item = bad;
    expect(recallKernel('a', 'dish-small')).toBeUndefined();
    rememberKernel('a', 'dish-small', 'two-pass');
    expect(recallKernel('a', 'dish-small')).toBe('two-pass');
  },
);

test('blocked storage only forgets', () => {
  const refuse = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
  rememberKernel('a', 'dish-small', 'two-pass');
  expect(recallKernel('a', 'dish-small')).toBeUndefined();
});
