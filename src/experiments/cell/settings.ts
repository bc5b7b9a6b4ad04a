import type { NumberSpec, SpecsOf } from '../../core/settings.ts';
import { amplitudeSpec, surfaceSpec, waveSpecs } from '../../kits/liquid/settings.ts';
import { text as shared } from '../../kits/liquid/strings.ts';
import { WIDTHS } from '../../physics/cell/limits.ts';
import type { CellSetup } from '../../physics/cell/model.ts';
import { cellSceneSpec, type SceneId } from './scenes/scenes.ts';
import { text } from './strings.ts';
import { viewSpecs, type CellViewSettings } from './view-specs.ts';

interface Playing {
  readonly scene: SceneId;
  /** Holds each tone at its multiple of the threshold while its frequency is moved by hand. */
  readonly lock: boolean;
}

type All = CellSetup & CellViewSettings & Playing;
export type CellSettings = { [Name in keyof All]: All[Name] };

const frequencyOf = (tone: number, hertz: number): NumberSpec => ({
  ...waveSpecs.frequency,
  label: () => text().frequencyOf(tone),
  default: hertz,
  place: 'set-up',
  applies: (settings) => settings[`amplitude${tone}`] !== 0,
});

const amplitudeOf = (tone: number): NumberSpec => ({
  ...amplitudeSpec,
  label: () => text().amplitudeOf(tone),
  default: 0,
  place: 'set-up',
});

/** In the order of their controls. */
export const specs: SpecsOf<CellSettings> = {
  scene: cellSceneSpec,
  frequency: { ...waveSpecs.frequency, default: 111.7 },
  amplitude: { ...amplitudeSpec, default: 0.62 },
  liquid: waveSpecs.liquid,
  surface: surfaceSpec,
  density: waveSpecs.density,
  tension: waveSpecs.tension,
  viscosity: waveSpecs.viscosity,
  width: {
    kind: 'number',
    label: () => text().width,
    unit: 'mm',
    ...WIDTHS,
    default: 24.25,
    logarithmicAbove: 0,
  },
  depth: { ...waveSpecs.depth, default: 5.4 },
  edge: {
    kind: 'choice',
    label: () => text().edge,
    options: () => text().edges,
    default: 'sliding',
  },
  meniscus: {
    kind: 'number',
    label: () => text().meniscus,
    unit: 'mm',
    min: -1,
    max: 1,
    default: 0,
    step: 0.05,
  },
  amplitude2: amplitudeOf(2),
  frequency2: frequencyOf(2, 165),
  amplitude3: {
    ...amplitudeOf(3),
    applies: ({ amplitude2, amplitude3 }) => amplitude2 !== 0 || amplitude3 !== 0,
  },
  frequency3: frequencyOf(3, 140),
  lock: { kind: 'switch', label: () => shared().lock, default: true, place: 'own' },
  ...viewSpecs,
};
