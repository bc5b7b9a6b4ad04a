import type { Lesson, Trial } from '../../../../core/lesson.ts';
import { formatNumber } from '../../../../core/numbers.ts';
import { DEGREE } from '../../../../physics/numerics/scalar.ts';
import { text as shared } from '../strings.ts';
import {
  cutShort,
  measuredAt,
  object,
  objectIn,
  slowed,
  TANK_LESSON,
  tankTrial,
  waterWave,
} from '../tanks.ts';
import { text } from './strings.ts';

const FREQUENCY = 22;
/** mm: the height of the level barrier. The beam meets it at x = 0. */
const BARRIER_Y = -75;
/** mm: the gap that cuts the beam out of the bar's waves, and its distance from the barrier along the beam. */
const [GAP, RUN] = [60, 90];
/** mm */
const FOCAL_LENGTH = 65;
/** s: the waves have filled the tank by then. */
const FILLED = 2;

/** A beam, so that the reflected waves can be seen apart from those that arrive. */
function beamAt(incidence: number): Trial {
  const [sin, cos] = [Math.sin(incidence * DEGREE), Math.cos(incidence * DEGREE)];
  const back = (distance: number): number[] => [-distance * sin, BARRIER_Y + distance * cos];
  return tankTrial(`${incidence}°`, { frequency: FREQUENCY }, [
    object('bar', ...back(RUN + 16), incidence - 90),
    object('slits', ...back(RUN), 1, GAP, 0, incidence - 90),
    object('wall', -120, BARRIER_Y, 120, BARRIER_Y),
  ]);
}

const mirror = tankTrial('', { frequency: 18 }, [
  object('bar', -108, 0, 0),
  object('mirror', 100, 0, 180, 170, FOCAL_LENGTH),
]);

export const lesson: Lesson = {
  ...TANK_LESSON,
  number: 9,
  describe: text,
  tables: () => ({
    angles: {
      title: text().title,
      columns: {
        incidence: { heading: shared().incidence },
        reflection: { heading: text().reflection },
      },
      graph: { x: 'incidence', y: 'reflection', fit: 'line' },
      conclude: (fit, write) => (fit.kind === 'line' ? text().conclusion(write(fit.slope)) : ''),
    },
  }),
  pages: () => [
    { id: 0, kind: 'predict', ...text().whichWay, right: 2, trials: [cutShort(beamAt(45), 0.3)] },
    {
      id: 1,
      kind: 'watch',
      ...text().compare(formatNumber(waterWave(FREQUENCY).wavelength)),
      trials: [30, 60].map((angle) => slowed(beamAt(angle))),
    },
    {
      id: 2,
      kind: 'measure',
      ...text().measureAngle,
      trials: [30, 40, 50, 60].map((angle) => measuredAt(beamAt(angle), FILLED, () => ({ angle }))),
      measuring: {
        tool: 'protractor',
        quantity: 'angle',
        record: {
          table: 'angles',
          row: (settings, { angle }) => ({
            incidence: objectIn(settings, 'bar')!.angle + 90,
            reflection: angle,
          }),
        },
      },
    },
    { id: 3, kind: 'explain', ...text().rule, graph: 'angles' },
    { id: 4, kind: 'predict', ...text().curved, right: 1, trials: [cutShort(mirror, 0.5)] },
    { id: 5, kind: 'explain', ...text().focus(String(FOCAL_LENGTH)), trials: [slowed(mirror)] },
  ],
};
