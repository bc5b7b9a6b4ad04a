import type { BuiltInLesson, StageMark, Trial } from '../../../../core/lesson.ts';
import { formatNumber } from '../../../../core/numbers.ts';
import { toDigits } from '../../../../physics/numerics/scalar.ts';
import picture from '../../pictures/plane.webp?no-inline';
import { text as shared } from '../strings.ts';
import {
  measuredAt,
  object,
  slowed,
  TANK_LESSON,
  tankTrial,
  waterWave,
  withMarks,
} from '../tanks.ts';
import { text } from './strings.ts';

const BAR = object('bar', -108, 0, 0);
/** s: the waves have filled the tank by then. */
const FILLED = 2.2;
/** mm from the start line to the finish line, and from the middle of each to its ends. */
const [COURSE, HALF_LINE] = [100, 100];
/** Hz: trials that are compared all have the slow motion that this frequency needs. */
const HIGHEST = 20;

const straight = (frequency: number): Trial => tankTrial(`${frequency} Hz`, { frequency }, [BAR]);

const watched = (frequency: number): Trial => slowed(straight(frequency), HIGHEST);

const lineAt = (x: number, label: string): StageMark => ({
  label,
  from: [x, -HALF_LINE],
  at: [x, HALF_LINE],
});

function timed(frequency: number): Trial {
  const lines = [lineAt(-COURSE / 2, text().start), lineAt(COURSE / 2, text().finish)];
  return {
    ...withMarks(watched(frequency), ...lines),
    startAt: FILLED,
    expected: () => ({ elapsed: COURSE / waterWave(frequency).speed }),
  };
}

const frozen = (frequency: number): Trial =>
  measuredAt(straight(frequency), FILLED, () => ({ wavelength: waterWave(frequency).wavelength }));

/** To two digits, the speed is the same at all the frequencies that are timed. */
const speedAt = (frequency: number): string =>
  formatNumber(toDigits(waterWave(frequency).speed, 2));

export const lesson: BuiltInLesson = {
  ...TANK_LESSON,
  number: 8,
  picture,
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
        result: {
          label: text().result,
          unit: 'mm/s',
          tolerance: 0.15,
          of: (fit) => (fit?.kind === 'line' ? fit.slope[0] : undefined),
        },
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
    { id: 0, kind: 'predict', ...text().doubled, right: 0, trials: [watched(10)] },
    { id: 1, kind: 'watch', ...text().compare, trials: [10, HIGHEST].map(watched) },
    {
      id: 2,
      kind: 'measure',
      ...text().timeCrest(String(COURSE)),
      trials: [10, 14].map(timed),
      measuring: {
        tool: 'stopwatch',
        quantity: 'elapsed',
        record: {
          table: 'crests',
          row: ({ frequency }, { elapsed }) => ({
            frequency: Number(frequency),
            distance: COURSE,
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
      ...text().apply(formatNumber(waterWave(18).wavelength, 2), speedAt(15), speedAt(30)),
      right: 1,
    },
  ],
};
