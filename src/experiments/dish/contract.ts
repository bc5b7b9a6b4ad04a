/** The dish's kinds of what `waves/` holds. */
import type { DishModel } from '../../physics/faraday/model.ts';
import type { ProbeRecord } from '../../physics/surface/probe.ts';
import type { Timeline } from '../../physics/faraday/timeline.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { Checkpoint as AnyMeasurement } from '../../kits/liquid/meter.ts';
import type { Player as AnyPlayer } from '../../kits/liquid/player.ts';

/** A surface that has only just been loaded has no samples. */
export interface Probed extends Surface {
  /** mm: the probe's samples, by their slots. */
  readonly samples?: Float32Array;
  readonly probed?: ProbeRecord;
}

export type Checkpoint = AnyMeasurement<DishModel, Probed>;
export type Player = AnyPlayer<DishModel, Probed, Timeline>;
