import { formatNumber } from '../../../../core/numbers.ts';
import { errorAfter } from '../../../../physics/mechanics/convergence.ts';
import type { Method } from '../../../../physics/mechanics/integrators.ts';
import { TEST_SYSTEMS } from '../../../../physics/mechanics/test-systems.ts';
import { methodSpec } from '../../../../kits/apparatus/specs.ts';
import type { BuiltInLesson, Page, Trial, PageText } from '../../../../core/lesson.ts';
import { text } from './strings.ts';

/** s. The run is about half an orbit, which is short enough for even Euler's error to be small. */
const STEPS = [0.01, 0.005, 0.002];
const [SHORT, LONG] = [2, 1000];

const ORBIT = { experiment: 'integrators' };
const nameOf = (method: Method): string => methodSpec.options()[method];

function stepping(id: number, method: Method, words: PageText): Page {
  return {
    id,
    kind: 'measure',
    ...words,
    trials: STEPS.map((step) => ({
      ...ORBIT,
      label: `${formatNumber(step)} s`,
      settings: () => ({ system: 'orbit', method, step }),
      stopAt: () => SHORT,
      expected: () => ({
        stateError: errorAfter(TEST_SYSTEMS.orbit, [1, 0], method, SHORT, Math.round(SHORT / step)),
      }),
    })),
    measuring: {
      tool: 'readings',
      quantity: 'stateError',
      record: {
        table: 'errors',
        row: (settings, { stateError }) => ({
          method: nameOf(settings.method as Method),
          step: Number(settings.step),
          error: stateError,
        }),
      },
    },
  };
}

const longTrial = (method: Method): Trial => ({
  ...ORBIT,
  label: nameOf(method),
  settings: () => ({ system: 'orbit', method, step: 0.1, speed: 10 }),
  stopAt: () => LONG,
});

export const lesson: BuiltInLesson = {
  number: 6,
  age: 17,
  minutes: 40,
  describe: text,
  lockable: [
    ['integrators', 'step'],
    ['integrators', 'system'],
    ['integrators', 'method'],
    ['integrators', 'startPosition'],
    ['integrators', 'startVelocity'],
  ],
  tables: () => ({
    errors: {
      title: text().title,
      columns: {
        method: { heading: text().method },
        step: { heading: text().step },
        error: { heading: text().error },
      },
      graph: { x: 'step', y: 'error', by: 'method', logX: true, logY: true, fit: 'power' },
      result: {
        label: text().result,
        unit: '',
        tolerance: 0.1,
        of: (fit) => (fit?.kind === 'power' ? fit.exponent[0] : undefined),
      },
      conclude: (fit, write) =>
        fit.kind === 'power' ? text().conclusion(write(fit.exponent)) : '',
    },
  }),
  pages: () => [
    {
      id: 0,
      kind: 'predict',
      ...text().halving,
      right: 2,
      trials: [{ ...ORBIT, label: '', settings: () => ({ system: 'orbit', step: 0.02 }) }],
    },
    stepping(1, 'euler', text().euler),
    stepping(2, 'symplectic2', text().leapfrog),
    stepping(3, 'rk4', text().rk4),
    { id: 4, kind: 'explain', ...text().orders, graph: 'errors' },
    {
      id: 5,
      kind: 'watch',
      ...text().long,
      trials: [longTrial('rk4'), longTrial('symplectic2')],
      measuring: { tool: 'readings', quantity: 'energyError' },
    },
    { id: 6, kind: 'explain', ...text().trust },
  ],
};
