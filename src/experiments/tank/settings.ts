import type { SpecsOf } from '../../core/settings.ts';
import { surfaceSpec, waveSpecs, type WaveSettings } from '../../kits/liquid/settings.ts';
import type { TankSetup } from '../../physics/tank/model.ts';
import { objectsSpec } from './editor/spec.ts';
import { measuringSpecs, type MeasuringSettings } from './measuring/specs.ts';
import { tankSceneSpec, type SceneId } from './scenes/scenes.ts';
import { text } from './strings.ts';
import { viewSpecs, type TankViewSettings } from './view-specs.ts';

type All = TankSetup &
  WaveSettings &
  TankViewSettings &
  MeasuringSettings & { readonly scene: SceneId };
export type TankSettings = { [Name in keyof All]: All[Name] };

/** In the order of their controls. */
export const specs: SpecsOf<TankSettings> = {
  scene: tankSceneSpec,
  frequency: { ...waveSpecs.frequency, min: 5, max: 30, default: 15, digits: 3, step: 0.1 },
  objects: objectsSpec,
  depth: { ...waveSpecs.depth, min: 2, max: 30, default: 8 },
  width: {
    kind: 'number',
    label: () => text().width,
    unit: 'mm',
    min: 150,
    max: 400,
    default: 240,
  },
  edges: {
    kind: 'choice',
    label: () => text().edges,
    options: () => text().edgeKinds,
    default: 'absorbing',
  },
  liquid: waveSpecs.liquid,
  density: waveSpecs.density,
  tension: waveSpecs.tension,
  viscosity: waveSpecs.viscosity,
  surface: surfaceSpec,
  ...viewSpecs,
  ...measuringSpecs,
};
