import type { SpecsOf, SwitchSpec } from '../../../core/settings.ts';
import { text } from './strings.ts';

/** Each lays a part of the theory over the stage. */
export interface MeasuringSettings {
  readonly rays: boolean;
  readonly nodes: boolean;
  readonly paths: boolean;
}

function overlaySpec(name: keyof MeasuringSettings): SwitchSpec {
  return { kind: 'switch', label: () => text().overlays[name], default: false, place: 'view' };
}

export const measuringSpecs: SpecsOf<MeasuringSettings> = {
  rays: overlaySpec('rays'),
  nodes: overlaySpec('nodes'),
  paths: overlaySpec('paths'),
};
