/** The settings that the dish and the pool both have. */
import type { NumberSpec, SpecsOf } from '../../core/settings.ts';
import { LIQUIDS, type Liquid, type LiquidId } from '../../physics/liquid/liquids.ts';
import { qualitySpec } from '../../ui/quality.ts';
import { PLAIN_VIEW, type Look } from '../../render/liquid/looks/view.ts';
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

export const waveSpecs: SpecsOf<WaveSettings> = {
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
    default: PLAIN_VIEW.look,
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
    default: PLAIN_VIEW.nodalLines,
    place: 'view',
    applies: (settings) => settings.look === 'height',
  },
};
