import type { Lesson, Trial } from '../../../../core/lesson.ts';
import { formatNumber } from '../../../../core/numbers.ts';
import { toDigits } from '../../../../physics/numerics/scalar.ts';
import { text as shared } from '../strings.ts';
import {
  measuredAt,
  object,
  slowed,
  TANK_LESSON,
  tankTrial,
  waterWave,
  withView,
} from '../tanks.ts';
import { text } from './strings.ts';

const BAR = object('bar', -108, 0, 0);
/** s: the waves have filled the tank by then. */
const FILLED = 2.2;
/** A rail is this many wavelengths long, which is the number of cycles that the stopwatch asks for. */
const CYCLES = 5;

const straight = (frequency: number, ...others: string[]): Trial =>
  tankTrial(`${frequency} Hz`, { frequency }, [BAR, ...others]);

/** mm */
const railLength = (frequency: number): number =>
  Math.round(CYCLES * waterWave(frequency).wavelength);

/** The rail lies along the waves' path, so it hardly disturbs them. */
function alongRail(frequency: number): Trial {
  const length = railLength(frequency);
  const rail = object('wall', -length / 2, 0, length / 2, 0);
  return {
    ...withView(straight(frequency, rail), { speed: 0.05 }),
    label: `${frequency} Hz, ${length} mm`,
    startAt: FILLED,
    expected: () => ({ elapsed: length / waterWave(frequency).speed }),
  };
}

const frozen = (frequency: number): Trial =>
  measuredAt(straight(frequency), FILLED, () => ({ wavelength: waterWave(frequency).wavelength }));

const speedAt = (frequency: number): string => formatNumber(waterWave(frequency).speed);

export const lesson: Lesson = {
  ...TANK_LESSON,
  number: 8,
  describe: text,
  tables() {
    const { title, timedTitle, period, distance, time, speed } = text();
    const frequency = { heading: shared().frequency };
    return {
      waves: {
        title,
        columns: {
          frequency,
          period: { heading: period, formula: { kind: 'inverse', of: ['frequency'] } },
          wavelength: { heading: shared().wavelength },
        },
        graph: { x: 'period', y: 'wavelength', fit: 'line' },
        conclude: (fit, write) => (fit.kind === 'line' ? text().conclusion(write(fit.slope)) : ''),
      },
      crests: {
        title: timedTitle,
        columns: {
          frequency,
          distance: { heading: distance },
          time: { heading: time },
          speed: { heading: speed, formula: { kind: 'ratio', of: ['distance', 'time'] } },
        },
        graph: { x: 'frequency', y: 'speed' },
      },
    };
  },
  pages: () => [
    { id: 0, kind: 'predict', ...text().doubled, right: 0, trials: [slowed(straight(10))] },
    { id: 1, kind: 'watch', ...text().compare, trials: [10, 20].map((f) => slowed(straight(f))) },
    {
      id: 2,
      kind: 'measure',
      ...text().timeCrest,
      trials: [10, 14].map(alongRail),
      measuring: {
        tool: 'stopwatch',
        quantity: 'elapsed',
        record: {
          table: 'crests',
          row: ({ frequency }, { elapsed }) => ({
            frequency: Number(frequency),
            distance: railLength(Number(frequency)),
            time: toDigits(elapsed, 3),
          }),
        },
      },
    },
    {
      id: 3,
      kind: 'measure',
      ...text().measureLength,
      trials: [10, 12, 15, 20].map(frozen),
      measuring: {
        tool: 'calipers',
        quantity: 'wavelength',
        record: {
          table: 'waves',
          row: ({ frequency }, { wavelength }) => ({ frequency: Number(frequency), wavelength }),
        },
      },
    },
    { id: 4, kind: 'explain', ...text().slope(speedAt(15)), graph: 'waves' },
    {
      id: 5,
      kind: 'explain',
      ...text().apply(formatNumber(waterWave(18).wavelength, 2), speedAt(18), speedAt(30)),
      right: 1,
    },
  ],
};
