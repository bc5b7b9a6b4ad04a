import type { Values } from '../../../../core/settings.ts';
import type { Row } from '../../../../core/table.ts';
import type { BuiltInLesson, Measuring, Trial } from '../../../../core/lesson.ts';
import { text } from './strings.ts';

/** `fold` is what that scene of the pool forms, as the lesson's test checks. */
function scene(label: string, id: string, fold: number, changes: Values = {}): Trial {
  return {
    experiment: 'pool',
    label,
    settings: () => ({ scene: id, ...changes }),
    expected: () => ({ symmetry: fold }),
  };
}

/** In the scene's own box, the rows of squares stay bent for a long time. */
const STRAIGHT_BOX = 9.1;

const LOCKABLE = ['frequency', 'drive', 'liquid', 'depth', 'box', 'ratio', 'look'];

const counting: Measuring = {
  tool: 'readings',
  quantity: 'symmetry',
  chart: 'above',
  record: {
    table: 'tiles',
    row(_, { symmetry = 0 }): Row {
      // Stripes, and waves with no symmetry, have no tile.
      if (symmetry < 3) return { fold: symmetry };
      const corner = 180 - 360 / symmetry;
      return { fold: symmetry, corner, tiles: Math.round(36000 / corner) / 100 };
    },
  },
};

export const lesson: BuiltInLesson = {
  number: 7,
  age: 15,
  minutes: 35,
  describe: text,
  lockable: LOCKABLE.map((name) => ['pool', name]),
  tables: () => ({
    tiles: {
      title: text().title,
      columns: {
        fold: { heading: text().fold },
        corner: { heading: text().corner },
        tiles: { heading: text().tiles },
      },
      graph: { x: 'fold', y: 'tiles' },
    },
  }),
  pages() {
    const squares = scene(text().trial('1'), 'squares', 4, { box: STRAIGHT_BOX });
    const eightfold = scene(text().trial('1'), 'eightfold', 8);
    return [
      { id: 0, kind: 'predict', ...text().floor, right: 1, trials: [squares] },
      {
        id: 1,
        kind: 'measure',
        ...text().lattices,
        trials: [squares, scene(text().trial('2'), 'hexagons', 6)],
        measuring: counting,
      },
      { id: 2, kind: 'predict', ...text().atEight, right: 2 },
      {
        id: 3,
        kind: 'measure',
        ...text().others,
        trials: [eightfold, scene(text().trial('3'), 'twelvefold', 12)],
        measuring: counting,
      },
      { id: 4, kind: 'explain', ...text().whole, graph: 'tiles' },
      {
        id: 5,
        kind: 'explain',
        ...text().quasi,
        trials: [eightfold],
        measuring: { tool: 'readings', quantity: 'symmetry', chart: 'above' },
      },
    ];
  },
};
