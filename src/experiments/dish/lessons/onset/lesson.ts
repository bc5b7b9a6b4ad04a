import { formatNumber } from '../../../../core/numbers.ts';
import { predictDish, resonantGrowthRate } from '../../../../physics/faraday/model.ts';
import { toDigits } from '../../../../physics/numerics/scalar.ts';
import {
  dishSettings,
  describeShaking,
  dishWith,
  resonantWith,
  wallRoot,
  type LessonDishSetup,
} from '../dishes.ts';
import type { BuiltInLesson, Measuring, Trial } from '../../../../core/lesson.ts';
import { text } from './strings.ts';

/** The amplitudes, as multiples of each dish's threshold. */
const MULTIPLES = [1.5, 2, 2.5, 3];
/** How far the waves grow in a run, in powers of e. Beyond that they begin to saturate. */
const GROWTH = 2.5;

/** A share of the threshold. The grid and the waves' first saturation shift all the rates alike, which their scatter cannot show. */
const SHARED_ERROR = 0.01;

const SURFACES = {
  clean: { surface: 'clean', wallFriction: false },
  film: { surface: 'film', wallFriction: true },
} as const;

const trials = new Map<keyof typeof SURFACES, Trial[]>();

/** Only on a resonance is the rate a straight line in the amplitude, and a film moves the resonance. */
function shakings(kind: keyof typeof SURFACES): Trial[] {
  const dish = resonantWith(wallRoot(0, 5), dishWith({ width: 60, ...SURFACES[kind] }));
  const threshold = predictDish(dish).dishThreshold.amplitude;
  return MULTIPLES.map((multiple) => {
    const shaken: LessonDishSetup = { ...dish, amplitude: toDigits(multiple * threshold, 2) };
    const growthRate = (): number => resonantGrowthRate(predictDish(shaken));
    return {
      experiment: 'dish',
      label: `${formatNumber(shaken.amplitude)} g`,
      // Fast growth is slowed, so that there are a few seconds of it to see.
      settings: () => ({
        ...shaken,
        headStart: 'faint',
        look: 'height',
        speed: Math.min(1, toDigits(1 / growthRate(), 1)),
      }),
      stopAt: () => GROWTH / growthRate(),
      expected: () => ({ growthRate: growthRate() }),
    };
  });
}

function trialsOn(kind: keyof typeof SURFACES): Trial[] {
  if (!trials.has(kind)) trials.set(kind, shakings(kind));
  return trials.get(kind)!;
}

const rates: Measuring = {
  tool: 'readings',
  quantity: 'growthRate',
  chart: 'below',
  record: {
    table: 'rates',
    row: ({ surface, amplitude }, { growthRate }) => ({
      surface: surface === 'film' ? text().film : text().clean,
      amplitude: Number(amplitude),
      rate: growthRate,
    }),
  },
};

export const lesson: BuiltInLesson = {
  number: 3,
  age: 18,
  minutes: 40,
  describe: text,
  summaries: { dish: describeShaking },
  lockable: dishSettings(
    'frequency',
    'amplitude',
    'liquid',
    'shape',
    'width',
    'depth',
    'surface',
    'wallFriction',
  ),
  tables: () => ({
    rates: {
      title: text().title,
      columns: {
        surface: { heading: text().dish },
        amplitude: { heading: text().amplitude },
        rate: { heading: text().rate },
      },
      graph: { x: 'amplitude', y: 'rate', by: 'surface', fit: 'line' },
      result: {
        label: text().result,
        unit: 'g',
        tolerance: 0.1,
        of: (fit) => (fit?.kind === 'line' ? fit.root[0] : undefined),
      },
      conclude(fit, write) {
        if (fit.kind !== 'line') return '';
        const [onset, error] = fit.root;
        return text().conclusion(write([onset, Math.hypot(error, SHARED_ERROR * onset)]));
      },
    },
  }),
  pages: () => [
    {
      id: 0,
      kind: 'predict',
      ...text().growth,
      right: 1,
      trials: [{ ...trialsOn('clean')[1], stopAt: undefined }],
    },
    { id: 1, kind: 'measure', ...text().ideal, trials: trialsOn('clean'), measuring: rates },
    { id: 2, kind: 'predict', ...text().dirty, right: 2 },
    { id: 3, kind: 'measure', ...text().real, trials: trialsOn('film'), measuring: rates },
    { id: 4, kind: 'explain', ...text().why, graph: 'rates' },
  ],
};
