/**
 * What a method of solving for a liquid's surface supplies. It takes steps and draws nothing:
 * `kits/liquid/backends` pairs it with a renderer.
 */
import type { ComputeDevice } from '../core/solver.ts';
import type { SharedFields } from '../gpu/surface-layout.ts';
import type { Target, WebGl2 } from '../gpu/webgl2.ts';
import type { WebGpu } from '../gpu/webgpu.ts';
import type { Schedule } from '../physics/liquid/schedule.ts';
import type { Surface } from '../physics/liquid/surface.ts';
import type { Loader } from '../runtime/open-solver.ts';

/** Bytes that grow with the grid. */
export interface SolverMemory {
  readonly stepping: number;
  /** The copy that a read goes through. */
  readonly reading: number;
}

interface Loadable<Grid, Rules, State> {
  /** Replaces the grid and the state. */
  load(grid: Grid, rules: Rules, state: State): void;
  /** Keeps the state. The grid is the same, except that one with no wall may have stretched. */
  setRules(rules: Rules, grid: Grid): void;
}

/** It runs in a worker, which passes it to `serveSolver`. */
export interface CpuSolver<Grid, Rules, State> extends Loadable<Grid, Rules, State> {
  /** It is not given the grid, which would be slow to copy to the worker. */
  setRules(rules: Rules): void;
  /** Takes the schedule's steps from `first` up to, but not including, `last`. */
  step(schedule: Schedule, first: number, last: number): void;
  /** Writes the height and the velocity at each of the grid's cells. */
  writeSurface(surface: Surface): void;
  read(): State;
  memory(): SolverMemory;
}

/** It copies its arguments. A `Field` is a buffer or a texture. */
interface GpuSolver<Grid, Rules, State, Field> extends Loadable<Grid, Rules, State> {
  /** They are replaced by each `load`. */
  readonly fields: SharedFields<Field>;
  setSchedule(schedule: Schedule): void;
  read(): Promise<State>;
  memory(): SolverMemory;
}

export interface WebGl2Solver<Grid, Rules, State> extends GpuSolver<Grid, Rules, State, Target> {
  /** As on the CPU, for the schedule that was last set. */
  step(schedule: Schedule, first: number, last: number): void;
}

export interface WebGpuSolver<Grid, Rules, State> extends GpuSolver<Grid, Rules, State, GPUBuffer> {
  /** The name of the way in which it takes its steps, if it has several. */
  readonly kernel?: string;
  /** Lets it look for the fastest kernel for each grid that is loaded from then on. */
  enableAutotuning?(): void;
  step(pass: GPUComputePassEncoder, first: number, last: number): void;
  /** Brings `fields.surface` up to date, if the steps do not. */
  writeSurface?(pass: GPUComputePassEncoder): void;
}

/** A solver of any back end, as the page drives it. It copies its arguments. */
export interface LiquidSolver<Grid, Rules, State>
  extends ComputeDevice, Loadable<Grid, Rules, State> {
  /** Takes the steps, and saves a keyframe after `keyframeAfter` of them, unless that is NO_KEYFRAME. */
  run(schedule: Schedule, keyframeAfter: number): void;
  /** A copy of the state as the calls so far leave it. */
  read(): Promise<State>;
}

/** A few steps in which every term counts, for a solver to be checked on. */
export interface KnownAnswer<Grid, Rules, State> {
  readonly grid: Grid;
  readonly rules: Rules;
  readonly start: State;
  readonly schedule: Schedule;
  /** The relative error of the state that a solver ends with. */
  readonly errorOf: (found: State) => number;
}

/** Where a method has no solver for a GPU, its worker takes the steps and the GPU only draws. */
export interface LiquidMethod<Grid, Rules, State> {
  readonly webgpu?: Loader<WebGpu, WebGpuSolver<Grid, Rules, State>>;
  readonly webgl2?: Loader<WebGl2, WebGl2Solver<Grid, Rules, State>>;
  readonly cpu: Loader<void, Worker>;
  readonly knownAnswer: () => KnownAnswer<Grid, Rules, State>;
  /** For a method whose WebGPU solver may be slower than the next back end. It disposes of the loser. */
  chooseFaster?<S extends LiquidSolver<Grid, Rules, State>>(
    webGpu: S,
    openNext: () => Promise<S>,
  ): Promise<S>;
}
