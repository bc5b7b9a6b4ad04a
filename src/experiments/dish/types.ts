import type { HeightLog } from '../../kits/liquid/graphs/height-log.ts';
import type { LiquidSimulation } from '../../kits/liquid/simulation.ts';
import type { DishModel } from '../../physics/faraday/model.ts';
import type { HeightHistory } from '../../physics/faraday/readiness.ts';
import type { DishTimeline } from '../../physics/faraday/timeline.ts';
import type { WaveTracker } from '../../physics/faraday/wave-tracker.ts';
import type { SampledSurface } from '../../physics/surface/probe.ts';
import type { DishSettings } from './settings.ts';

export type DishSimulation = LiquidSimulation<
  DishSettings,
  DishModel,
  SampledSurface,
  DishTimeline
>;
export type DishCheckpoint = DishSimulation['checkpoints']['latest'];

/** The running dish, as its graphs and sensors see it. */
export interface Dish {
  readonly simulation: DishSimulation;
  readonly history: HeightLog & HeightHistory;
  readonly waves: WaveTracker;
  /** Moves the controls to this shaking, and gives the waves a head start. */
  goTo(frequency: number, amplitude: number): void;
}
