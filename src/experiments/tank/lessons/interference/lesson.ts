import type { BuiltInLesson, Measuring, Trial } from '../../../../core/lesson.ts';
import { formatNumber } from '../../../../core/numbers.ts';
import type { Values } from '../../../../core/settings.ts';
import { toDigits } from '../../../../physics/numerics/scalar.ts';
import type { Point } from '../../../../physics/tank/objects.ts';
import picture from '../../pictures/two-sources.webp?no-inline';
import {
  coloured,
  measuredAt,
  object,
  objectIn,
  slowed,
  TANK_LESSON,
  tankTrial,
  waterWave,
  withMarks,
} from '../tanks.ts';
import { text } from './strings.ts';

const FREQUENCY = 12;
/** mm: the dippers' x, and how far apart they are. */
const [DIPPER_X, APART] = [-85, 76];
/** mm from the upper dipper to every post, so that one measurement gives the path difference. */
const NEAR_PATH = 130;
/** s: the waves have filled the tank by then. */
const FILLED = 2.2;

const wavelength = (): number => waterWave(FREQUENCY).wavelength;

const dippers = (apart: number): string[] =>
  [1, -1].map((side) => object('dipper', DIPPER_X, (side * apart) / 2, 0));

const tankWith = (label: string, objects: readonly string[]): Trial =>
  tankTrial(label, { frequency: FREQUENCY }, objects);

const pair = (apart: number): Trial => tankWith(`${apart} mm`, dippers(apart));

/** Lines are counted from 0 in the middle, and are strong and calm in turn. */
const farPath = (line: number): number => NEAR_PATH + (line * wavelength()) / 2;

function pointOn(line: number): Point {
  const y = (farPath(line) ** 2 - NEAR_PATH ** 2) / (2 * APART);
  return [DIPPER_X + Math.sqrt(NEAR_PATH ** 2 - (y - APART / 2) ** 2), y];
}

/** The post is a barrier much smaller than a wavelength, so it hardly disturbs the waves. */
function postOn(line: number): Trial {
  const [x, y] = pointOn(line);
  const objects = [...dippers(APART), object('wall', x - 1, y, x + 1, y)];
  const tank = coloured(tankWith(text().line(String(line)), objects));
  const marked = withMarks(tank, { label: text().post, at: [x, y] });
  return measuredAt(marked, FILLED, () => ({ distance: farPath(line) }));
}

/** The number of the line that the post stands on. */
function lineOf(settings: Values): number {
  const [[, y]] = objectIn(settings, 'wall')!.points;
  return Math.round((2 * (Math.sqrt(NEAR_PATH ** 2 + 2 * APART * y) - NEAR_PATH)) / wavelength());
}

const paths = (water: 'strong' | 'calm'): Measuring => ({
  tool: 'calipers',
  quantity: 'distance',
  record: {
    table: 'paths',
    row(settings, { distance }) {
      const difference = Math.round(10 * (distance - NEAR_PATH)) / 10;
      return {
        line: lineOf(settings),
        water: text().waters[water],
        distance: toDigits(distance, 4),
        difference,
        wavelengths: Math.round((100 * difference) / wavelength()) / 100,
      };
    },
  },
});

export const lesson: BuiltInLesson = {
  ...TANK_LESSON,
  number: 12,
  picture,
  describe: text,
  tables: () => ({
    paths: {
      title: text().title,
      columns: {
        line: { heading: text().lineNumber },
        water: { heading: text().water },
        distance: { heading: text().distance },
        difference: { heading: text().difference },
        wavelengths: { heading: text().wavelengths },
      },
      graph: { x: 'line', y: 'wavelengths', by: 'water' },
    },
  }),
  pages() {
    const one = slowed(tankWith(text().one, dippers(APART).slice(0, 1)));
    return [
      { id: 0, kind: 'predict', ...text().meeting, right: 1, trials: [one] },
      {
        id: 1,
        kind: 'watch',
        ...text().compare,
        trials: [{ ...slowed(pair(APART)), label: text().two }, one],
      },
      {
        id: 2,
        kind: 'measure',
        ...text().measureStrong(String(NEAR_PATH)),
        trials: [0, 2, 4].map(postOn),
        measuring: paths('strong'),
      },
      {
        id: 3,
        kind: 'measure',
        ...text().measureCalm,
        trials: [1, 3, 5].map(postOn),
        measuring: paths('calm'),
      },
      { id: 4, kind: 'explain', ...text().rule(formatNumber(wavelength())), graph: 'paths' },
      { id: 5, kind: 'predict', ...text().closer, right: 1, trials: [coloured(pair(APART))] },
      {
        id: 6,
        kind: 'watch',
        ...text().count(formatNumber(wavelength())),
        trials: [38, 6].map(pair).map(coloured),
      },
    ];
  },
};
