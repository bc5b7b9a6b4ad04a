import type { Backend, ComputeDevice } from '../core/solver.ts';

type Gpu = ComputeDevice & { readonly canvas: HTMLCanvasElement };

/** The members of a solver or a renderer that come straight from its device or context. */
export class OnGpu<Device extends Gpu> implements Gpu {
  readonly backend: Backend;
  readonly adapter: string;
  readonly software: boolean;
  readonly canvas: HTMLCanvasElement;
  readonly lost: Promise<void>;

  constructor(readonly gpu: Device) {
    this.backend = gpu.backend;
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
