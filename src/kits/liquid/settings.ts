/** The settings that liquid experiments share. */
import type { ChoiceSpec, NumberSpec, SpecsOf, Values } from '../../core/settings.ts';
import type { SurfaceKind } from '../../physics/liquid/layer.ts';
import { LIQUIDS, type Liquid, type LiquidId } from '../../physics/liquid/liquids.ts';
import { qualitySpec } from '../../ui/quality.ts';
import {
  DEFAULT_VIEW_SETTINGS,
  TILTS,
  type Look,
  type LOOKS,
  type ViewSettings,
} from '../../render/liquid/looks/view.ts';
import { liquidNames, text } from './strings.ts';

export interface WaveSettings extends Liquid {
  /** Hz */
  readonly frequency: number;
  readonly liquid: LiquidId | 'custom';
  /** mm */
  readonly depth: number;
  readonly look: Look;
  readonly quality: 'auto' | 'low' | 'medium' | 'high';
  /** × real time. The top of its range means as fast as the device goes. */
  readonly speed: number;
  /** Whether a strobe holds the waves at one phase while time runs on. Not every experiment has it. */
  readonly freeze?: boolean;
}

/** Those of a shaken liquid, whose waves stand. */
export interface ShakenSettings extends Omit<WaveSettings, 'freeze'> {
  readonly look: (typeof LOOKS)[number];
  readonly nodalLines: boolean;
}

/** A property of the custom liquid. */
function propertySpec(name: keyof Liquid, unit: string, min: number, max: number): NumberSpec {
  return {
    kind: 'number',
    label: () => text()[name],
    unit,
    min,
    max,
    default: LIQUIDS.water[name],
    logarithmicAbove: 0,
    applies: (settings) => settings.liquid === 'custom',
  };
}

export const waveSpecs: SpecsOf<ShakenSettings> = {
  frequency: {
    kind: 'number',
    label: () => text().frequency,
    unit: 'Hz',
    min: 5,
    max: 400,
    default: 40,
    logarithmicAbove: 0,
    digits: 4,
    place: 'main',
  },
  liquid: {
    kind: 'choice',
    label: () => text().liquid,
    options: liquidNames,
    default: 'water',
  },
  density: propertySpec('density', 'kg/m³', 500, 14000),
  tension: propertySpec('tension', 'mN/m', 10, 500),
  viscosity: propertySpec('viscosity', 'mm²/s', 0.1, 200),
  depth: {
    kind: 'number',
    label: () => text().depth,
    unit: 'mm',
    min: 1,
    max: 50,
    default: 10,
    logarithmicAbove: 0,
  },
  look: {
    kind: 'choice',
    label: () => text().look,
    options: () => text().looks,
    default: 'water',
    place: 'view',
  },
  quality: qualitySpec,
  speed: {
    kind: 'number',
    label: () => text().speed,
    unit: '×',
    min: 0.01,
    max: 100,
    default: 1,
    logarithmicAbove: 0,
    digits: 1,
    place: 'view',
  },
  nodalLines: {
    kind: 'switch',
    label: () => text().nodalLines,
    default: DEFAULT_VIEW_SETTINGS.nodalLines,
    place: 'view',
    applies: (settings) => settings.look === 'height',
  },
};

export const amplitudeSpec: NumberSpec = {
  kind: 'number',
  label: () => text().amplitude,
  unit: 'g',
  unitInWords: () => text().timesGravity,
  min: 0,
  max: 10,
  default: 0.18,
  logarithmicAbove: 0.01,
  place: 'main',
};

export const surfaceSpec: ChoiceSpec<SurfaceKind> = {
  kind: 'choice',
  label: () => text().surface,
  options: () => text().surfaces,
  default: 'clean',
};

const isTilted = (settings: Values): boolean => settings.tilted === true;

/** For the 3-D view. An experiment that has one of these needs all three. */
export const tiltSpecs: SpecsOf<Pick<ViewSettings, 'tilted' | 'tilt' | 'turn'>> = {
  tilted: {
    kind: 'switch',
    label: () => text().tilted,
    default: DEFAULT_VIEW_SETTINGS.tilted,
    place: 'view',
  },
  tilt: {
    kind: 'number',
    label: () => text().tilt,
    unit: '°',
    ...TILTS,
    default: DEFAULT_VIEW_SETTINGS.tilt,
    digits: 2,
    place: 'view',
    applies: isTilted,
  },
  turn: {
    kind: 'number',
    label: () => text().turn,
    unit: '°',
    min: 0,
    max: 360,
    default: DEFAULT_VIEW_SETTINGS.turn,
    place: 'view',
    applies: isTilted,
  },
};
