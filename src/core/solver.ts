/** Best first. */
export const BACKENDS = ['webgpu', 'webgl2', 'cpu'] as const;
export type Backend = (typeof BACKENDS)[number];

/** Product names, the same in every language. */
export const BACKEND_NAMES: Record<Backend, string> = {
  webgpu: 'WebGPU',
  webgl2: 'WebGL2',
  cpu: 'CPU',
};

/** Bytes. A read-back's buffer is kept for the next one up to this size. Larger reads come seldom. */
export const MAX_SPARE_BYTES = 2e6;

/**
 * What every back end of every experiment offers. Each experiment adds its own way to load, step
 * and read its state. Calls take effect in the order they are made, and none of them blocks.
 */
export interface Solver {
  readonly backend: Backend;
  /** What the device calls the hardware, for a bug report. */
  readonly adapter: string;
  /** Which way it takes its steps, if it has several. */
  readonly kernel?: string;
  /** Whether the processor does the work, so that pixels are dear. */
  readonly software: boolean;
  /** How many runs have been handed over and are not yet finished. Infinity if it wants no more yet. */
  readonly pending: number;
  /** Whether it has stopped working. Its reads then fail, and its other calls do nothing. */
  readonly stopped: boolean;
  /** Resolves if the solver stops working for any reason but `dispose`. */
  readonly lost: Promise<void>;
  /** Resolves once the work handed over so far is finished, or can no longer be. */
  idle(): Promise<void>;
  dispose(): void;
}
