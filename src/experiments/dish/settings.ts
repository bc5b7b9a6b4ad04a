import type { SpecsOf } from '../../core/settings.ts';
import type { DishSetup } from '../../physics/faraday/model.ts';
import type { ViewSettings } from '../../render/liquid/looks/view.ts';
import {
  amplitudeSpec,
  surfaceSpec,
  tiltSpecs,
  waveSpecs,
  type ShakenSettings,
} from '../../kits/liquid/settings.ts';
import { text as shared } from '../../kits/liquid/strings.ts';
import { dishSceneSpec, type SceneId } from './scenes/scenes.ts';
import { text } from './strings.ts';

interface Playing {
  readonly scene: SceneId;
  /** Holds the amplitude at its multiple of the threshold while the frequency is moved by hand. */
  readonly lock: boolean;
  /** The waves that it opens with, outside a scene. */
  readonly headStart: 'grown' | 'stripes' | 'faint';
}

type All = DishSetup & ShakenSettings & ViewSettings & Playing;
export type DishSettings = { [Name in keyof All]: All[Name] };

/** In the order of their controls. */
export const specs: SpecsOf<DishSettings> = {
  scene: dishSceneSpec,
  frequency: waveSpecs.frequency,
  amplitude: amplitudeSpec,
  liquid: waveSpecs.liquid,
  shape: {
    kind: 'choice',
    label: () => text().shape,
    options: () => text().shapes,
    default: 'round',
  },
  density: waveSpecs.density,
  tension: waveSpecs.tension,
  viscosity: waveSpecs.viscosity,
  width: { kind: 'number', label: () => text().width, unit: 'mm', min: 30, max: 200, default: 100 },
  depth: waveSpecs.depth,
  surface: surfaceSpec,
  wallFriction: { kind: 'switch', label: () => text().wallFriction, default: true },
  lock: { kind: 'switch', label: () => shared().lock, default: true, place: 'own', personal: true },
  headStart: {
    kind: 'choice',
    label: () => text().headStart,
    options: () => text().headStarts,
    default: 'grown',
    place: 'own',
  },
  look: waveSpecs.look,
  quality: waveSpecs.quality,
  speed: waveSpecs.speed,
  nodalLines: waveSpecs.nodalLines,
  ...tiltSpecs,
};
