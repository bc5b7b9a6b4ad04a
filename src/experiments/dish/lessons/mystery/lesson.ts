import { formatNumber } from '../../../../core/numbers.ts';
import { once } from '../../../../core/once.ts';
import { layerOf } from '../../../../physics/liquid/layer.ts';
import type { Liquid } from '../../../../physics/liquid/liquids.ts';
import { exactOnset } from '../../../../physics/liquid/onset.ts';
import { toDigits } from '../../../../physics/numerics/scalar.ts';
import { formatPrecise } from '../../../../ui/graph-card.ts';
import { text as liquidText } from '../../../../ui/liquids/strings.ts';
import { dishSettings, dishWith, shakenAt } from '../dishes.ts';
import type { BuiltInLesson, Trial } from '../../../../core/lesson.ts';
import {
  capillarityOf,
  BY_CAPILLARITY,
  liquidFor,
  MYSTERY_LIQUIDS,
  type MysteryLiquid,
} from './liquids.ts';
import { text } from './strings.ts';

/** Hz */
const FREQUENCIES = [20, 30, 40, 50, 65, 80];
/** mm. The width is only about this: it is made a whole number of half waves, so that stripes fit. */
const [WIDTH, DEPTH] = [70, 10];
/** s: long enough for waves that the shaking did not favour to fade. */
const SETTLING = 1;

function shaken(liquid: Liquid, frequency: number): Trial {
  const wavelength = once(
    () => (2 * Math.PI) / exactOnset(layerOf(liquid, DEPTH, 'clean'), frequency).wavenumber,
  );
  return {
    experiment: 'dish',
    label: `${frequency} Hz`,
    settings: once(() => {
      const half = wavelength() / 2;
      const width = toDigits(Math.round(WIDTH / half) * half, 4);
      const dish = dishWith({
        ...liquid,
        liquid: 'custom',
        shape: 'square',
        frequency,
        width,
        depth: DEPTH,
      });
      return { ...shakenAt(1.5, dish), headStart: 'stripes', look: 'height' };
    }),
    stopAt: () => SETTLING,
    expected: () => ({ wavelength: wavelength() }),
  };
}

const trialsByLiquid = new Map<MysteryLiquid, Trial[]>();

/** A set-up is slow to work out, and a class has many groups with each liquid. */
function trialsOn(id: MysteryLiquid): Trial[] {
  if (!trialsByLiquid.has(id))
    trialsByLiquid.set(
      id,
      FREQUENCIES.map((frequency) => shaken(MYSTERY_LIQUIDS[id], frequency)),
    );
  return trialsByLiquid.get(id)!;
}

function nameOf(id: MysteryLiquid): string {
  return { ...liquidText(), ...text().liquids }[id];
}

export const lesson: BuiltInLesson = {
  number: 2,
  age: 17,
  minutes: 45,
  describe: text,
  summaries: { dish: ({ frequency }) => text().summary(formatNumber(Number(frequency), 4)) },
  lockable: dishSettings('frequency', 'shape', 'width', 'depth', 'look', 'tilted'),
  secret: ['liquid', 'density', 'tension', 'viscosity', 'amplitude', 'surface', 'wallFriction'],
  tables: () => ({
    waves: {
      title: text().title,
      experiment: 'dish',
      columns: {
        frequency: { heading: text().frequency, quantity: 'frequency', setting: true },
        depth: { heading: text().depth, quantity: 'depth', setting: true },
        wavelength: { heading: text().wavelength, quantity: 'wavelength' },
        x: {
          heading: 'k² (1/mm²)',
          formula: { kind: 'wavenumberSquared', of: ['wavelength'] },
        },
        y: {
          heading: 'ω²/(k tanh kh) (m/s²)',
          formula: { kind: 'dispersion', of: ['wavelength', 'frequency', 'depth'] },
        },
      },
      graph: { x: 'x', y: 'y', fit: 'line' },
      result: {
        label: text().result,
        unit: 'cm³/s²',
        tolerance: 0.1,
        of: (fit) => (fit?.kind === 'line' ? fit.slope[0] : undefined),
      },
      conclude: (fit, write) =>
        fit.kind === 'line' ? text().conclusion(write(fit.slope), write(fit.intercept)) : '',
    },
  }),
  pages(group) {
    const answer = liquidFor(group);
    const trials = trialsOn(answer);
    return [
      {
        id: 0,
        kind: 'predict',
        ...text().faster,
        right: 0,
        trials: [{ ...trials[1], stopAt: undefined }],
      },
      {
        id: 1,
        kind: 'measure',
        ...text().measure,
        trials,
        measuring: {
          tool: 'calipers',
          quantity: 'wavelength',
          record: {
            table: 'waves',
            row: ({ frequency, depth }, { wavelength }) => ({
              frequency: Number(frequency),
              depth: Number(depth),
              wavelength,
            }),
          },
        },
      },
      {
        id: 2,
        kind: 'explain',
        ...text().identify,
        equation: {
          plain: 'ω²/(k tanh kh) = g + (σ/ρ)k²',
          notation: 'ω^2/{k tanh(kh)} = g + σ/ρ k^2',
        },
        graph: 'waves',
        choices: BY_CAPILLARITY.map((id) =>
          text().suspect(nameOf(id), formatPrecise(capillarityOf(id), 3)),
        ),
        right: BY_CAPILLARITY.indexOf(answer),
      },
      { id: 3, kind: 'explain', ...text().errors },
    ];
  },
};
