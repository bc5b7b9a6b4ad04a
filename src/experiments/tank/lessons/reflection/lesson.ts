import type { BuiltInLesson, Trial } from '../../../../core/lesson.ts';
import { formatNumber } from '../../../../core/numbers.ts';
import type { Values } from '../../../../core/settings.ts';
import { DEGREE, toDigits } from '../../../../physics/numerics/scalar.ts';
import picture from '../../pictures/reflection.webp?no-inline';
import { text as shared } from '../strings.ts';
import {
  coloured,
  cutShort,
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

const FREQUENCY = 22;
/** mm: the beam runs from left to right at this height, through a slit, to the barrier's middle at x = 0. */
const [BEAM_Y, GAP] = [-45, 60];
/** mm from the barrier's middle to each end. */
const HALF_LENGTH = 85;
/** mm */
const [FOCAL_LENGTH, NORMAL_LENGTH] = [65, 115];
/** s: the waves have filled the tank by then. */
const FILLED = 2;

/** A beam, so that the reflected waves can be seen apart from those that arrive. */
function beamAt(incidence: number): Trial {
  const [x, y] = [Math.sin, Math.cos].map((part) => HALF_LENGTH * part(incidence * DEGREE));
  return tankTrial(`${incidence}°`, { frequency: FREQUENCY }, [
    object('bar', -112, 0, 0),
    object('slits', -96, BEAM_Y, 1, GAP, 0),
    object('wall', -x, BEAM_Y - y, x, BEAM_Y + y),
  ]);
}

function withNormal(incidence: number): Trial {
  const [x, y] = [Math.cos, Math.sin].map((part) => NORMAL_LENGTH * part(incidence * DEGREE));
  return withMarks(beamAt(incidence), {
    label: shared().normal,
    from: [0, BEAM_Y],
    at: [-x, BEAM_Y + y],
  });
}

/** Degrees. */
function incidenceOf(settings: Values): number {
  const [, [x, y]] = objectIn(settings, 'wall')!.points;
  return Math.round(Math.atan2(x, y - BEAM_Y) / DEGREE);
}

const mirror = tankTrial('', { frequency: 18 }, [
  object('bar', -108, 0, 0),
  object('mirror', 100, 0, 180, 170, FOCAL_LENGTH),
]);

export const lesson: BuiltInLesson = {
  ...TANK_LESSON,
  number: 9,
  picture,
  describe: text,
  tables: () => ({
    angles: {
      title: text().title,
      columns: {
        incidence: { heading: shared().incidence },
        reflection: { heading: text().reflection },
      },
      graph: { x: 'incidence', y: 'reflection', fit: 'line' },
      result: {
        label: text().result,
        unit: '',
        tolerance: 0.25,
        of: (fit) => (fit?.kind === 'line' ? fit.slope[0] : undefined),
      },
      conclude: (fit, write) => (fit.kind === 'line' ? text().conclusion(write(fit.slope)) : ''),
    },
  }),
  pages: () => [
    { id: 0, kind: 'predict', ...text().whichWay, right: 1, trials: [cutShort(beamAt(45), 0.3)] },
    {
      id: 1,
      kind: 'watch',
      ...text().compare(formatNumber(waterWave(FREQUENCY).wavelength)),
      trials: [45, 65].map((angle) => slowed(withNormal(angle))),
    },
    {
      id: 2,
      kind: 'measure',
      ...text().measureAngle,
      trials: [35, 45, 55, 65].map((angle) =>
        measuredAt(coloured(withNormal(angle)), FILLED, () => ({ angle })),
      ),
      measuring: {
        tool: 'protractor',
        quantity: 'angle',
        record: {
          table: 'angles',
          row: (settings, { angle }) => ({
            incidence: incidenceOf(settings),
            // The beam makes two angles with the normal, and either may have been measured.
            reflection: toDigits(Math.min(angle, 180 - angle), 3),
          }),
        },
      },
    },
    { id: 3, kind: 'explain', ...text().rule, graph: 'angles' },
    { id: 4, kind: 'predict', ...text().curved, right: 1, trials: [cutShort(mirror, 0.5)] },
    { id: 5, kind: 'watch', ...text().focus(String(FOCAL_LENGTH)), trials: [slowed(mirror)] },
  ],
};
