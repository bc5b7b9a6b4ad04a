import type { Solver } from '../core/solver.ts';

type Gpu = Omit<Solver, 'backend'> & { readonly canvas: HTMLCanvasElement };

/** The part of a solver that is simply its device's, or its context's. */
export class OnGpu<Device extends Gpu> implements Gpu {
  readonly adapter: string;
  readonly software: boolean;
  readonly canvas: HTMLCanvasElement;
  readonly lost: Promise<void>;

  constructor(readonly gpu: Device) {
    this.adapter = gpu.adapter;
    this.software = gpu.software;
    this.canvas = gpu.canvas;
    this.lost = gpu.lost;
  }

  get stopped(): boolean {
    return this.gpu.stopped;
  }

  get pending(): number {
    return this.gpu.pending;
  }

  idle(): Promise<void> {
    return this.gpu.idle();
  }

  dispose(): void {
    this.gpu.dispose();
  }
}

/** Lets the device go if nothing can be built on it. */
export async function builtOn<Device extends Gpu, Built>(
  gpu: Device,
  build: (gpu: Device) => Built | Promise<Built>,
): Promise<Built> {
  try {
    return await build(gpu);
  } catch (error) {
    gpu.dispose();
    throw error;
  }
}
