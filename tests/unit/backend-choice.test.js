import { expect, test } from 'vitest';
import { BackendChoice } from '../../src/core/backend-choice.ts';

const best = (choice) => choice.candidates()[0]?.backend;

test('each back end gets a second chance, and then steps down', () => {
  const choice = new BackendChoice(undefined);
  const used = [];
  for (let time = 0; best(choice); time += 5000) {
    used.push(best(choice));
    choice.lose(best(choice), time);
  }
  expect(used).toEqual(['webgpu', 'webgpu', 'webgl2', 'webgl2', 'cpu', 'cpu']);
});

test('losses that are minutes apart never step down', () => {
  const choice = new BackendChoice(undefined);
  for (let minute = 0; minute < 60; minute += 2) choice.lose('webgpu', 60_000 * minute);
  expect(best(choice)).toBe('webgpu');
});

test('a software adapter stands in for a lost one only if a back end was forced', () => {
  const allowed = [undefined, 'webgpu'].map((wanted) => {
    const choice = new BackendChoice(wanted);
    choice.lose('webgpu', 0);
    return choice.candidates().map(({ allowSoftware }) => allowSoftware);
  });
  expect(allowed).toEqual([
    [false, false, false],
    [true, true, true],
  ]);
});
