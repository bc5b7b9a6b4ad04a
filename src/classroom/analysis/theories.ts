/** What the physics module predicts for each experiment, in the quantities that a notebook holds. */
import { layerOf, type SurfaceKind } from '../../physics/liquid/layer.ts';
import { exactOnset } from '../../physics/liquid/onset.ts';
import { keplerPeriod } from '../../physics/mechanics/orbit-meter.ts';
import { bouncePeriod, resonanceGain } from '../../physics/mechanics/spring.ts';
import { swingGrowth } from '../../physics/mechanics/swing-stability.ts';
import { freePeriod } from '../../physics/mechanics/swing.ts';
import { DEGREE } from '../../physics/numerics/scalar.ts';
import { Trochoid } from '../../physics/sea/trochoid.ts';

/** By quantity. One that is not known is NaN, or absent. */
export type Numbers = Readonly<Record<string, number>>;

export interface Theory {
  /** Each quantity with its unit. */
  readonly needs: Readonly<Record<string, string>>;
  readonly gives: Readonly<Record<string, string>>;
  /** The lowest and highest value of each quantity for which it gives an answer. */
  readonly limits?: Readonly<Record<string, readonly [number, number]>>;
  /** A measured quantity that a graph takes as its x, until the user chooses another. */
  readonly across?: string;
  /** Points along a curve. */
  readonly points: number;
  readonly curves: Readonly<
    Partial<Record<'clean' | 'film' | 'only', (given: Numbers) => Numbers>>
  >;
}

/** Somewhat wider than the dish's own settings. Outside these the search for the onset is untried. */
const LIQUID_LIMITS: NonNullable<Theory['limits']> = {
  frequency: [2, 1000],
  depth: [0.5, 1000],
  density: [300, 20_000],
  tension: [5, 1000],
  viscosity: [0.05, 500],
};

/** An onset takes some milliseconds, and a graph is redrawn with every edit. */
const onsets = new Map<string, Numbers>();
const MOST_ONSETS = 1000;

function liquidTheory(surface: SurfaceKind): (given: Numbers) => Numbers {
  return (given) => {
    const limits = Object.entries(LIQUID_LIMITS);
    if (!limits.every(([name, [low, high]]) => given[name] >= low && given[name] <= high))
      return {};
    const { frequency, depth, density, tension, viscosity } = given;
    const key = JSON.stringify([surface, given]);
    if (onsets.size > MOST_ONSETS) onsets.clear();
    if (!onsets.has(key)) {
      const found = exactOnset(layerOf({ density, tension, viscosity }, depth, surface), frequency);
      const cycleRate = found.response === 'harmonic' ? frequency : frequency / 2;
      const wavelength = (2 * Math.PI) / found.wavenumber;
      onsets.set(key, { onset: found.threshold, wavelength, cycleRate, period: 1 / cycleRate });
    }
    return onsets.get(key)!;
  };
}

const TIMING = { period: 's', cycleRate: 'Hz' };
const timed = (period: number): Numbers => ({ period, cycleRate: 1 / period });

const LIQUID: Theory = {
  needs: { frequency: 'Hz', depth: 'mm', density: 'kg/m³', tension: 'mN/m', viscosity: 'mm²/s' },
  gives: { onset: 'g', wavelength: 'mm', ...TIMING },
  limits: LIQUID_LIMITS,
  points: 19,
  curves: { clean: liquidTheory('clean'), film: liquidTheory('film') },
};

const OTHERS: Readonly<Record<string, Theory | undefined>> = {
  swing: {
    needs: { length: 'm', stroke: 'm', pump: '', drag: '', swingAngle: '' },
    gives: { growthRate: '', ...TIMING },
    points: 160,
    curves: {
      only: ({ length, stroke, pump, drag, swingAngle }) => ({
        ...timed(freePeriod(length, (swingAngle || 0) * DEGREE)),
        growthRate: swingGrowth({ length, stroke, pump, drag }),
      }),
    },
  },
  spring: {
    needs: { mass: '', stiffness: 'N/m', drag: '', frequency: 'Hz' },
    gives: { gain: '', ...TIMING },
    points: 160,
    curves: {
      only: ({ mass, stiffness, drag, frequency }) => ({
        ...timed(frequency > 0 ? 1 / frequency : bouncePeriod({ mass, stiffness, drag })),
        gain: resonanceGain({ mass, stiffness, drag }, frequency),
      }),
    },
  },
  orbits: {
    needs: { semiMajorAxis: '', gravity: '', totalMass: '' },
    gives: { period: '' },
    across: 'semiMajorAxis',
    points: 60,
    curves: {
      only: ({ semiMajorAxis, gravity, totalMass }) => ({
        period: keplerPeriod(semiMajorAxis, gravity, totalMass),
      }),
    },
  },
  trochoid: {
    needs: { wavelength: 'm' },
    gives: { spacing: 'm', ...TIMING },
    points: 60,
    curves: {
      only: ({ wavelength }) => ({
        ...timed(new Trochoid(wavelength, 0).period),
        spacing: wavelength,
      }),
    },
  },
};

/** Measurements from outside the app are taken to be of a dish. */
export function theoryOf(experiment: string): Theory | undefined {
  if (experiment === 'dish' || experiment === '') return LIQUID;
  return Object.hasOwn(OTHERS, experiment) ? OTHERS[experiment] : undefined;
}
