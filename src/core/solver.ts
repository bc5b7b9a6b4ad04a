/** The back ends, in order of preference. */
export const BACKENDS = ['webgpu', 'webgl2', 'cpu'] as const;
export type Backend = (typeof BACKENDS)[number];

/** Product names, the same in every language. */
export const BACKEND_NAMES: Record<Backend, string> = {
  webgpu: 'WebGPU',
  webgl2: 'WebGL2',
  cpu: 'CPU',
};

/** A read-back's buffer is kept for reuse only up to this size, since larger reads are rare. */
export const MAX_SPARE_BYTES = 2e6;

/**
 * What a session needs from whatever computes for it: a GPU, a worker, or a solver or renderer that wraps
 * one. Calls take effect in the order they are made, and none of them blocks.
 */
export interface ComputeDevice {
  readonly backend: Backend;
  /** What the device calls the hardware, for a bug report. */
  readonly adapter: string;
  /** The name of the kernel in use, if the back end has several. */
  readonly kernel?: string;
  /** Whether the CPU does the work, which makes large pictures expensive. */
  readonly software: boolean;
  /** The number of batches that are submitted and unfinished, or Infinity while it can accept no more. */
  readonly pending: number;
  /** Whether it has stopped working. Its reads then fail, and its other calls do nothing. */
  readonly stopped: boolean;
  /** Resolves if the solver stops working for any reason but `dispose`. */
  readonly lost: Promise<void>;
  /** Resolves once the work submitted so far is finished, or can no longer be. */
  idle(): Promise<void>;
  dispose(): void;
}
