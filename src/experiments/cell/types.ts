import type { SessionHost } from '../../core/experiment.ts';
import type { HeightLog } from '../../kits/liquid/graphs/height-log.ts';
import type { LiquidSimulation } from '../../kits/liquid/simulation.ts';
import type { CellModel } from '../../physics/cell/model.ts';
import type { CellState } from '../../physics/cell/state.ts';
import type { CellTimeline } from '../../physics/cell/timeline.ts';
import type { Monitor } from './monitor.ts';
import type { Planner } from './planner.ts';
import type { CellSettings } from './settings.ts';

export type CellSimulation = LiquidSimulation<CellSettings, CellModel, CellState, CellTimeline>;
export type CellCheckpoint = CellSimulation['checkpoints']['latest'];

/** The running cell, as its panels, graphs and sensors see it. */
export interface Cell {
  readonly simulation: CellSimulation;
  readonly host: SessionHost;
  readonly history: HeightLog;
  readonly monitor: Monitor;
  readonly planner: Planner;
  /** Runs as fast as it can until the figure has settled. */
  skip(): void;
}
