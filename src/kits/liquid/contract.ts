/** What a liquid must offer, to be played, touched and drawn by the rest of this folder. */
import type { Solver } from '../../core/solver.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { Outline } from '../../physics/faraday/shapes.ts';
import type { Layer } from '../../physics/liquid/layer.ts';
import type { LiquidId } from '../../physics/liquid/liquids.ts';
import type { Schedule } from '../../physics/liquid/schedule.ts';
import type { Stepping } from '../../physics/numerics/stepping.ts';
import type { View } from '../../render/liquid/looks/view.ts';

/** A piece of a surface that goes on past the picture. Its outline lies out of sight. */
export interface Patch extends Outline {
  readonly columns: number;
  readonly rows: number;
  /** mm between cells, and across the picture. */
  readonly spacing: number;
  readonly span: number;
}

/** The cells that a picture is drawn from. */
export type PictureGrid = Grid | Patch;

export interface WaveModel {
  readonly setup: { readonly liquid: LiquidId | 'custom' };
  readonly layer: Layer;
  /** 1/mm, mm and Hz: the waves that the shaking favours. */
  readonly onset: { readonly wavenumber: number };
  readonly wavelength: number;
  readonly waveFrequency: number;
  readonly stepping: Stepping;
  readonly grid: PictureGrid;
  /** Whatever its solver steps by. */
  readonly rules: unknown;
}

/** A back end. It holds the liquid's state and the strobe's key, and copies its arguments. */
export interface WaveSolver<Model extends WaveModel, State> extends Solver {
  /** Its own, since a canvas can only ever have one kind of context. */
  readonly canvas: HTMLCanvasElement;
  /** Whether its canvas keeps a picture, and gets the next only some time after the `run`. */
  readonly drawsLate: boolean;
  /** Replaces the grid and the state. The key becomes that state's surface. */
  load(grid: Model['grid'], rules: Model['rules'], state: State): void;
  /** Keeps the state. The grid has as many cells as before. */
  setRules(rules: Model['rules'], grid: Model['grid']): void;
  /**
   * Takes the schedule's steps, keeping a key after `keyAfter` of them unless that is NO_KEY. Then,
   * given a view, draws it.
   */
  run(schedule: Schedule, keyAfter: number, view?: View): void;
  /** A copy of the state as the calls so far leave it. */
  read(): Promise<State>;
}
