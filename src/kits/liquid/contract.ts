/** What the liquid kit needs of a model and of a back end. */
import type { Field } from '../../physics/numerics/field.ts';
import type { Layer } from '../../physics/liquid/layer.ts';
import type { Schedule } from '../../physics/liquid/schedule.ts';
import type { WaveStats } from '../../physics/liquid/surface.ts';
import type { Stepping } from '../../physics/numerics/stepping.ts';
import type { ExposureSubject } from '../../render/liquid/looks/auto-exposure.ts';
import type { ViewUniforms } from '../../render/liquid/looks/view.ts';
import type { LiquidSolver, SolverMemory } from '../../solvers/liquid.ts';

export interface WaveModel extends ExposureSubject {
  readonly layer: Layer;
  /** Hz: that of the expected waves, whose length is `wavelength`. */
  readonly waveFrequency: number;
  readonly stepping: Stepping;
  /** The cells that are stepped, if they are not those of the grid that is drawn. */
  readonly cells?: { readonly columns: number; readonly rows: number };
  /** The constants that its solver steps with. */
  readonly rules: unknown;
}

/** What the kit must work out from a solver's state. */
export interface StateMeasures<Model, State> {
  /** The work of stepping one cell, where a cell of the surface solver counts 1. */
  readonly cellCost: number;
  isFinite(state: State): boolean;
  flat(model: Model): State;
  stats(model: Model, state: State): WaveStats;
  /** The heights in mm, from the mean level. */
  field(model: Model, state: State): Field;
}

export interface RenderingMemory extends SolverMemory {
  readonly drawing: number;
}

/** A solver with the renderer that draws it. A `load` makes the new state's surface the strobe's keyframe. */
export interface RenderingSolver<Grid, Rules, State> extends LiquidSolver<Grid, Rules, State> {
  readonly canvas: HTMLCanvasElement;
  /** Given a view, it draws that after the steps, and calls `shown` while the canvas can be copied. */
  run(schedule: Schedule, keyframeAfter: number, view?: ViewUniforms, shown?: () => void): void;
  memory(): Promise<RenderingMemory>;
  /** Lets it look for the fastest kernel for each grid that is loaded from then on. */
  enableAutotuning?(): void;
}

export type RenderingSolverFor<Model extends WaveModel, State> = RenderingSolver<
  Model['grid'],
  Model['rules'],
  State
>;
