import type { BuiltInLesson, Trial } from '../../../../core/lesson.ts';
import { formatNumber } from '../../../../core/numbers.ts';
import { DEGREE, toDigits } from '../../../../physics/numerics/scalar.ts';
import picture from '../../pictures/refraction.webp?no-inline';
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
  withMarks,
} from '../tanks.ts';
import { text } from './strings.ts';

/** Only long waves feel the floor, so the frequency is low. */
const TANK = { frequency: 8, depth: 20, width: 280 };
/** mm of water over the plate, wherever the waves meet it at a slant. */
const SHALLOW = 2;
/** s: the waves have filled the tank by then. */
const FILLED = 3.8;

const waveOver = (depth: number): ReturnType<typeof waterWave> => waterWave(TANK.frequency, depth);
const speedRatio = (frequency: number): number =>
  waterWave(frequency, SHALLOW).speed / waterWave(frequency, TANK.depth).speed;
const sine = (degrees: number): number => Math.sin(degrees * DEGREE);

/** It covers the right half of the tank. */
const plate = (depth: number): string =>
  object('plate', depth, 0, -300, 300, -300, 300, 300, 0, 300);

const headOn = (depth: number): Trial =>
  tankTrial(`${depth} mm`, TANK, [
    object('bar', -124, 0, 0),
    ...(depth < TANK.depth ? [plate(depth)] : []),
  ]);

const slanted = (incidence: number): Trial =>
  withMarks(
    tankTrial(`${incidence}°`, TANK, [object('bar', -115, -115, incidence), plate(SHALLOW)]),
    { label: shared().normal, from: [-110, 0], at: [110, 0] },
    { label: text().edge, from: [0, -140], at: [0, 125] },
  );

const overDepth = (depth: number): Trial =>
  measuredAt(headOn(depth), FILLED, () => ({ wavelength: waveOver(depth).wavelength }));

const refracted = (incidence: number): Trial =>
  measuredAt(slanted(incidence), FILLED, () => ({
    angle: Math.asin(speedRatio(TANK.frequency) * sine(incidence)) / DEGREE,
  }));

export const lesson: BuiltInLesson = {
  ...TANK_LESSON,
  number: 10,
  picture,
  describe: text,
  tables: () => ({
    angles: {
      title: text().title,
      columns: {
        incidence: { heading: shared().incidence },
        refraction: { heading: text().refraction },
        sineIn: { heading: text().sineIn },
        sineOut: { heading: text().sineOut },
      },
      graph: { x: 'sineIn', y: 'sineOut', fit: 'line' },
      result: {
        label: text().result,
        unit: '',
        tolerance: 0.3,
        of: (fit) => (fit?.kind === 'line' ? fit.slope[0] : undefined),
      },
      conclude: (fit, write) => (fit.kind === 'line' ? text().conclusion(write(fit.slope)) : ''),
    },
    speeds: {
      title: text().byDepth,
      columns: {
        depth: { heading: text().depth },
        wavelength: { heading: shared().wavelength },
        speed: {
          heading: text().speed,
          formula: { kind: 'product', of: ['wavelength', TANK.frequency] },
        },
      },
      graph: { x: 'depth', y: 'speed' },
    },
  }),
  pages() {
    const [deep, shallow] = [TANK.depth, SHALLOW].map((h) => formatNumber(waveOver(h).speed));
    const [ratio, fastRatio] = [TANK.frequency, 20].map((f) => formatNumber(speedRatio(f), 2));
    return [
      {
        id: 0,
        kind: 'predict',
        ...text().shallows,
        right: 0,
        trials: [cutShort(headOn(SHALLOW), 0.4)],
      },
      {
        id: 1,
        kind: 'measure',
        ...text().measureLength,
        trials: [TANK.depth, 4, SHALLOW].map(overDepth),
        measuring: {
          tool: 'calipers',
          quantity: 'wavelength',
          record: {
            table: 'speeds',
            row: (settings, { wavelength }) => ({
              depth: objectIn(settings, 'plate')?.depth ?? TANK.depth,
              wavelength,
            }),
          },
        },
      },
      { id: 2, kind: 'explain', ...text().speeds(deep, shallow, ratio), graph: 'speeds' },
      { id: 3, kind: 'predict', ...text().slant, right: 0, trials: [cutShort(slanted(30), 0.5)] },
      { id: 4, kind: 'watch', ...text().oneCrest, trials: [slowed(slanted(45))] },
      {
        id: 5,
        kind: 'measure',
        ...text().measureAngle,
        trials: [25, 35, 45, 55].map(refracted),
        measuring: {
          tool: 'protractor',
          quantity: 'angle',
          record: {
            table: 'angles',
            row(settings, { angle }) {
              const incidence = objectIn(settings, 'bar')!.angle;
              // A crest makes two angles with the edge, and either may have been measured.
              const refraction = toDigits(Math.min(angle, 180 - angle), 3);
              const [sineIn, sineOut] = [incidence, refraction].map((a) => toDigits(sine(a), 3));
              return { incidence, refraction, sineIn, sineOut };
            },
          },
        },
      },
      { id: 6, kind: 'explain', ...text().law(ratio, fastRatio), graph: 'angles' },
    ];
  },
};
