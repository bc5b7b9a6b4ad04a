import type { SessionHost } from '../../core/experiment.ts';
import type { LiquidSimulation } from '../../kits/liquid/simulation.ts';
import type { SampledSurface } from '../../physics/surface/probe.ts';
import type { TankModel } from '../../physics/tank/model.ts';
import type { TankTimeline } from '../../physics/tank/timeline.ts';
import type { TankSettings } from './settings.ts';

export type TankSimulation = LiquidSimulation<
  TankSettings,
  TankModel,
  SampledSurface,
  TankTimeline
>;

/** The running tank, as its editor and its measuring tools see it. */
export interface Tank {
  readonly simulation: TankSimulation;
  readonly host: SessionHost;
  /** s: the simulated time at which the set-up last changed, or 0. */
  readonly changedAt: number;
  /** s from a change until the waves are steady in the square, and at every instrument on the stage. */
  readonly settlingTime: number;
  /** Whether the waves of the present set-up have had time to fill the tank. */
  readonly isSettled: boolean;
}
