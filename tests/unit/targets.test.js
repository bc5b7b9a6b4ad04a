import { expect, test } from 'vitest';
import { sectionsOf } from '../../src/experiments/dish/benchmark/tables.ts';
import { isMet, outcomesOf } from '../../src/experiments/dish/benchmark/targets.ts';

function kernel(backend, name, picked, step, error = 1e-6) {
  const memory = { stepping: 2e7, drawing: 3e7, reading: 8e6 };
  const traffic = { dispatches: 2, bytes: 1e6 };
  return {
    backend,
    kernel: name,
    picked,
    traffic,
    measured: step && { step, error, frame: 1, memory },
  };
}

/** Of a made-up GPU. */
function resultsWith({ software = false, error } = {}) {
  const caseOf = (id, wetCells, scale) => ({
    id,
    wetCells,
    columns: 1000,
    rows: 1000,
    timeStep: 2e-4,
    drawing: [],
    kernels: [
      kernel('webgpu', 'two-pass', false, 4 * scale),
      kernel('webgpu', 'fused', true, scale, error),
      kernel('webgpu', 'too slow', false),
      kernel('webgl2', 'two-pass', true, 9 * scale),
    ],
  });
  return {
    lost: [],
    backends: ['webgpu', 'webgl2'].map((backend) => ({
      backend,
      adapter: 'acme',
      software,
      copy: 0.008,
      emptyDispatch: 0.005,
    })),
    cases: [caseOf('240', 2 ** 16, 0.002), caseOf('1024', 2 ** 20, 0.012)],
  };
}

test('a GPU’s targets compare the kernel that it picks with the baselines and a copy', () => {
  const found = outcomesOf(resultsWith())
    .filter(({ backend }) => backend !== 'webgl2')
    .map((outcome) => [outcome.target, Number(outcome.value.toPrecision(3)), isMet(outcome)]);
  expect(found).toEqual([
    ['overTwoPass', 4, true],
    ['overWebGl2', 9, false],
    ['overCopy', 1.5, true],
    ['tenTimes', 3.75, true],
    ['bytes', 50, true],
    ['error', 1e-6, true],
  ]);
});

test('a software adapter is not held to them', () => {
  const targets = outcomesOf(resultsWith({ software: true })).map(({ target }) => target);
  expect(new Set(targets)).toEqual(new Set(['tenTimes', 'bytes', 'error']));
});

test.each([0.01, NaN])('a kernel with an error of %d is called wrong', (error) => {
  const results = resultsWith({ error });
  expect(isMet(outcomesOf(results).at(-1))).toBe(false);
  expect(sectionsOf(results)[1].tables[0].rows[1].at(-1)).toBe(`WRONG ${error}`);
});
