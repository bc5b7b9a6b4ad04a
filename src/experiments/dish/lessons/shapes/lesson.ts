import { bessel } from '../../../../physics/numerics/bessel.ts';
import { findRoot } from '../../../../physics/numerics/search.ts';
import { dishSettings, describeShaking, oilInMode, wallRoot } from '../dishes.ts';
import type { BuiltInLesson, Measuring, Trial } from '../../../../core/lesson.ts';
import { text } from './strings.ts';

/** The bull's-eye has two still circles. */
const RINGS = 2;

function mode(label: string, m: number, width: number, depth: number): Trial {
  return {
    experiment: 'dish',
    label,
    settings: () => ({ ...oilInMode(m, RINGS, width, depth), nodalLines: true }),
  };
}

function bullsEye(label: string, width: number, depth: number): Trial {
  const innerCircle = (): number => findRoot((x) => bessel(0, x).value, 2, 3) / wallRoot(0, RINGS);
  return {
    ...mode(label, 0, width, depth),
    stopAt: () => 1,
    expected: () => ({ span: width * innerCircle() }),
  };
}

const circles = (table: string): Measuring => ({
  tool: 'calipers',
  quantity: 'span',
  record: {
    table,
    row: ({ width, depth, frequency }, { span }) => ({
      width: Number(width),
      depth: Number(depth),
      frequency: Number(frequency),
      circle: span,
    }),
  },
});

export const lesson: BuiltInLesson = {
  number: 4,
  age: 17,
  minutes: 40,
  describe: text,
  summaries: { dish: describeShaking },
  lockable: dishSettings('frequency', 'amplitude', 'liquid', 'shape', 'width', 'depth', 'look'),
  tables() {
    const { title, byDepth, width, depth, frequency, circle } = text();
    const columns = {
      width: { heading: width, setting: true },
      depth: { heading: depth, setting: true },
      frequency: { heading: frequency, setting: true },
      circle: { heading: circle },
    };
    return {
      widths: {
        title,
        columns,
        graph: { x: 'width', y: 'circle', fit: 'line' },
        result: {
          label: text().result,
          unit: '',
          tolerance: 0.15,
          of: (fit) => (fit?.kind === 'line' ? fit.slope[0] : undefined),
        },
        conclude: (fit, write) => (fit.kind === 'line' ? text().conclusion(write(fit.slope)) : ''),
      },
      depths: { title: byDepth, columns, graph: { x: 'depth', y: 'frequency' } },
    };
  },
  pages: () => [
    {
      id: 0,
      kind: 'watch',
      ...text().family,
      trials: [0, 1, 2, 3].map((m) => mode(`m = ${m}`, m, 60, 10)),
    },
    { id: 1, kind: 'predict', ...text().wider, right: 0, trials: [mode('', 0, 60, 10)] },
    {
      id: 2,
      kind: 'measure',
      ...text().widths,
      trials: [40, 60, 80, 100].map((width) => bullsEye(`${width} mm`, width, 10)),
      measuring: circles('widths'),
    },
    { id: 3, kind: 'explain', ...text().ratio, graph: 'widths' },
    {
      id: 4,
      kind: 'measure',
      ...text().depths,
      trials: [3, 5, 10, 20].map((depth) => bullsEye(`${depth} mm`, 80, depth)),
      measuring: circles('depths'),
    },
    { id: 5, kind: 'explain', ...text().floor, graph: 'depths' },
  ],
};
