import { formatNumber } from '../../../../core/numbers.ts';
import type { Values } from '../../../../core/settings.ts';
import { bounceFrequency, resonanceGain } from '../../../../physics/mechanics/spring.ts';
import { Swing, SWING_STEP } from '../../../../physics/mechanics/swing.ts';
import { TurningPoints } from '../../../../physics/mechanics/turning-points.ts';
import { DEGREE, toDigits } from '../../../../physics/numerics/scalar.ts';
import type { BuiltInLesson, Trial } from '../../../../core/lesson.ts';
import { text } from './strings.ts';

/** The drive's frequency ÷ the oscillator's own. */
const RATIOS = [0.5, 1, 1.5, 2, 2.5];
/** s, and how fast they are played. */
const [DURATION, SPEED] = [30, 6];

const SPRING = { mass: 1, stiffness: 20, drag: 0.6, shake: 0.04, pull: 0, forces: false };
const SWING = { length: 2, stroke: 0.1, drag: 0.02, startAngle: 5 };

const times = (ratio: number): string => `${formatNumber(ratio)} ×`;

function pushed(ratio: number): Trial {
  const frequency = toDigits(ratio * bounceFrequency(SPRING), 4);
  return {
    experiment: 'spring',
    label: times(ratio),
    settings: () => ({ ...SPRING, frequency, speed: SPEED }),
    stopAt: () => DURATION,
    expected: () => ({ gain: resonanceGain(SPRING, frequency) }),
  };
}

/** The swing's amplitude at the end of a trial, in degrees. */
function lastSwing(pump: number): number {
  const swing = new Swing({ ...SWING, pump }, SWING.startAngle * DEGREE);
  const turns = new TurningPoints();
  for (let step = 1; step * SWING_STEP <= DURATION; step++) {
    swing.step();
    turns.watch(step * SWING_STEP, swing.angle, swing.angularVelocity);
  }
  return turns.latest! / DEGREE;
}

const pumped = (pump: number): Trial => ({
  experiment: 'swing',
  label: times(pump),
  settings: () => ({ ...SWING, pump, speed: SPEED }),
  stopAt: () => DURATION,
  expected: () => ({ swingAngle: lastSwing(pump) }),
});

function springRatio({ frequency, mass, stiffness }: Values): number {
  const own = bounceFrequency({ mass: Number(mass), stiffness: Number(stiffness), drag: 0 });
  return toDigits(Number(frequency) / own, 3);
}

export const lesson: BuiltInLesson = {
  number: 5,
  age: 16,
  minutes: 30,
  describe: text,
  lockable: [
    ['spring', 'mass'],
    ['spring', 'stiffness'],
    ['spring', 'drag'],
    ['spring', 'shake'],
    ['swing', 'pump'],
    ['swing', 'stroke'],
    ['swing', 'length'],
    ['swing', 'startAngle'],
  ],
  tables: () => ({
    gains: {
      title: text().title,
      columns: {
        what: { heading: text().what },
        ratio: { heading: text().ratio },
        gain: { heading: text().gain },
      },
      graph: { x: 'ratio', y: 'gain', by: 'what', logY: true },
      result: {
        label: text().result,
        unit: '',
        tolerance: 0.1,
        of: (_, { xs, ys }) => xs[ys.indexOf(Math.max(...ys))],
      },
    },
  }),
  pages: () => [
    {
      id: 0,
      kind: 'predict',
      ...text().best,
      right: 1,
      trials: [{ experiment: 'spring', label: '', settings: () => ({ forces: false }) }],
    },
    {
      id: 1,
      kind: 'measure',
      ...text().pushing,
      trials: RATIOS.map(pushed),
      measuring: {
        tool: 'readings',
        quantity: 'gain',
        record: {
          table: 'gains',
          row: (settings, { gain }) => ({
            what: text().spring,
            ratio: springRatio(settings),
            gain,
          }),
        },
      },
    },
    {
      id: 2,
      kind: 'measure',
      ...text().pumping,
      trials: RATIOS.map(pumped),
      measuring: {
        tool: 'readings',
        quantity: 'swingAngle',
        record: {
          table: 'gains',
          row: ({ pump, startAngle }, { swingAngle }) => ({
            what: text().swing,
            ratio: Number(pump),
            gain: toDigits(swingAngle / (Number(startAngle) || 1), 4),
          }),
        },
      },
    },
    {
      id: 3,
      kind: 'watch',
      ...text().fromRest,
      trials: [
        {
          experiment: 'spring',
          label: text().spring,
          settings: () => ({ ...pushed(1).settings(), speed: 1 }),
        },
        {
          experiment: 'swing',
          label: text().swing,
          settings: () => ({ pump: 2, stroke: 0.3, startAngle: 0 }),
        },
      ],
    },
    { id: 4, kind: 'explain', ...text().compare, graph: 'gains' },
  ],
};
