import type { Values } from '../../../../core/settings.ts';
import { predictDish } from '../../../../physics/faraday/model.ts';
import { ownAngularFrequency } from '../../../../physics/mechanics/swing.ts';
import { toDigits } from '../../../../physics/numerics/scalar.ts';
import { describeShaking, oilInMode } from '../dishes.ts';
import type { BuiltInLesson, Measuring, Trial } from '../../../../core/lesson.ts';
import { text } from './strings.ts';

const SWING = { experiment: 'swing' };

/** Hz */
function pumping({ length, pump }: Values): number {
  return toDigits(
    (Number(pump) * ownAngularFrequency({ length: Number(length) })) / (2 * Math.PI),
    4,
  );
}

const pumpedAt = (pump: number): Trial => ({
  ...SWING,
  label: `${pump} ×`,
  settings: () => ({ pump, stroke: 0.15, startAngle: 10, speed: 2 }),
});

function swingOf(length: number): Trial {
  // A slight stroke keeps the swings small, and so their period steady, while they are timed.
  const settings = { length, pump: 2, stroke: 0.015 * length, startAngle: 15 };
  return {
    ...SWING,
    label: `${length} m`,
    settings: () => settings,
    expected: () => ({ cycleRate: pumping(settings) / 2 }),
  };
}

function dishOf(width: number): Trial {
  const dish = (): ReturnType<typeof oilInMode> => oilInMode(0, 2, width, 10);
  return {
    experiment: 'dish',
    label: `${width} mm`,
    settings() {
      const settings = dish();
      // A cycle then takes about two seconds on screen.
      return { ...settings, speed: toDigits(1 / settings.frequency, 1) };
    },
    expected: () => ({ cycleRate: predictDish(dish()).waveFrequency }),
  };
}

const timing = (drive: (settings: Values) => number): Measuring => ({
  tool: 'stopwatch',
  quantity: 'cycleRate',
  record: {
    table: 'rates',
    row: (settings, { cycleRate }) => ({ drive: drive(settings), response: cycleRate }),
  },
});

export const lesson: BuiltInLesson = {
  number: 1,
  age: 15,
  minutes: 30,
  describe: text,
  summaries: { dish: describeShaking },
  lockable: [
    ['swing', 'pump'],
    ['swing', 'stroke'],
    ['swing', 'length'],
    ['dish', 'frequency'],
    ['dish', 'amplitude'],
    ['dish', 'liquid'],
  ],
  tables: () => ({
    rates: {
      title: text().title,
      columns: {
        drive: { heading: text().drive },
        response: { heading: text().response },
        ratio: { heading: text().ratio, formula: { kind: 'ratio', of: ['response', 'drive'] } },
      },
      graph: { x: 'drive', y: 'response', logX: true, logY: true, fit: 'power' },
      result: {
        label: text().result,
        unit: '',
        tolerance: 0.08,
        of: (_, { xs, ys }) => ys.reduce((sum, y, i) => sum + y / xs[i], 0) / ys.length,
      },
      conclude: (fit, write) =>
        fit.kind === 'power' ? text().conclusion(write(fit.factor), write(fit.exponent)) : '',
    },
  }),
  pages: () => [
    {
      id: 0,
      kind: 'predict',
      ...text().rhythm,
      right: 1,
      trials: [{ ...SWING, label: '', settings: () => ({ pump: 0, startAngle: 20 }) }],
    },
    {
      id: 1,
      kind: 'watch',
      ...text().tryIt,
      trials: [1, 2, 3].map(pumpedAt),
      measuring: { tool: 'readings', quantity: 'swingAngle' },
      controls: ['pump'],
    },
    {
      id: 2,
      kind: 'measure',
      ...text().timeSwing,
      trials: [4, 2, 1].map(swingOf),
      measuring: timing(pumping),
    },
    { id: 3, kind: 'predict', ...text().ripples, right: 0, trials: [dishOf(80)] },
    {
      id: 4,
      kind: 'measure',
      ...text().timeDish,
      trials: [80, 50, 30].map(dishOf),
      measuring: timing(({ frequency }) => Number(frequency)),
    },
    { id: 5, kind: 'explain', ...text().why, graph: 'rates' },
  ],
};
