import type { BuiltInLesson, Measuring, Trial } from '../../../../core/lesson.ts';
import { formatNumber } from '../../../../core/numbers.ts';
import { DEGREE, toDigits } from '../../../../physics/numerics/scalar.ts';
import picture from '../../pictures/narrow-gap.webp?no-inline';
import { text as shared } from '../strings.ts';
import {
  coloured,
  measuredAt,
  object,
  objectIn,
  slowed,
  TANK_LESSON,
  tankTrial,
  waterWave,
} from '../tanks.ts';
import { text } from './strings.ts';

/** Hz and mm: each series keeps one of these while it changes the other. */
const [FREQUENCY, GAP] = [20, 36];
/** s: the waves have filled the tank by then. */
const FILLED = 2.2;

const through = (label: string, gap: number, frequency: number): Trial =>
  tankTrial(label, { frequency }, [object('bar', -110, 0, 0), object('slits', -85, 0, 1, gap, 0)]);

/** These waves are longer, so that the narrowest gap is about half a wavelength. */
const ofGap = (gap: number): Trial => slowed(through(`${gap} mm`, gap, 12));

/** Far from the gap, the first calm line on each side is at the angle whose sine is wavelength ÷ gap. */
function spreadOf(label: string, gap: number, frequency: number): Trial {
  return measuredAt(coloured(through(label, gap, frequency)), FILLED, () => ({
    angle: (2 * Math.asin(waterWave(frequency).wavelength / gap)) / DEGREE,
  }));
}

const spreads = (changed: () => string): Measuring => ({
  tool: 'protractor',
  quantity: 'angle',
  record: {
    table: 'spreads',
    row(settings, { angle }) {
      const { gap } = objectIn(settings, 'slits')!;
      const { wavelength } = waterWave(Number(settings.frequency));
      return {
        gap,
        wavelength: toDigits(wavelength, 3),
        ratio: toDigits(wavelength / gap, 2),
        spread: toDigits(angle, 3),
        changed: changed(),
      };
    },
  },
});

function ofWavelength(frequency: number): Trial {
  return spreadOf(`${Math.round(waterWave(frequency).wavelength)} mm`, GAP, frequency);
}

export const lesson: BuiltInLesson = {
  ...TANK_LESSON,
  number: 11,
  picture,
  describe: text,
  tables: () => ({
    spreads: {
      title: text().title,
      columns: {
        gap: { heading: text().gap },
        wavelength: { heading: shared().wavelength },
        spread: { heading: text().spread },
        ratio: { heading: text().ratio },
        changed: { heading: text().changed },
      },
      graph: { x: 'ratio', y: 'spread', by: 'changed' },
    },
  }),
  pages: () => [
    { id: 0, kind: 'predict', ...text().narrower, right: 2, trials: [ofGap(90)] },
    {
      id: 1,
      kind: 'watch',
      ...text().compare,
      trials: [90, 30, 10].map(ofGap),
    },
    {
      id: 2,
      kind: 'measure',
      ...text().measureGaps(formatNumber(waterWave(FREQUENCY).wavelength)),
      trials: [36, 28, 22].map((gap) => spreadOf(`${gap} mm`, gap, FREQUENCY)),
      measuring: spreads(() => text().series.gap),
    },
    {
      id: 3,
      kind: 'predict',
      ...text().longer,
      right: 2,
      trials: [slowed(through('', GAP, FREQUENCY))],
    },
    {
      id: 4,
      kind: 'measure',
      ...text().measureLengths,
      trials: [17, 14, 11].map(ofWavelength),
      measuring: spreads(() => text().series.wavelength),
    },
    { id: 5, kind: 'explain', ...text().rule, graph: 'spreads' },
    { id: 6, kind: 'explain', ...text().doorway },
  ],
};
