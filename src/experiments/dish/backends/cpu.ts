import { fitCanvas } from '../../../gpu/canvas.ts';
import type { Grid } from '../../../physics/dish/grid.ts';
import type { StepRules } from '../../../physics/dish/model.ts';
import { MOST_STEPS, STEP_RECORD, type Schedule } from '../../../physics/liquid/schedule.ts';
import type { Surface } from '../../../physics/dish/surface.ts';
import { VIEW, type View } from '../looks/view.ts';
import type { Parcel, Reply, Request } from './cpu-service.ts';
import { STEP_BYTES } from './packing.ts';
import type { DishSolver, Memory, Readback } from './solver.ts';

/** Enough for steady play. A burst of redraws makes more, which are then let go. */
const SPARES = 2;

function newParcel(): Parcel {
  return { schedule: new ArrayBuffer(MOST_STEPS * STEP_BYTES), pixels: new ArrayBuffer(0) };
}

/** Hands the work to a worker, and puts the pixels that come back on a 2D canvas. */
class CpuDish implements DishSolver {
  readonly backend = 'cpu';
  readonly adapter = 'Web Worker';
  readonly software = true;
  readonly canvas = document.createElement('canvas');
  readonly lost: Promise<void>;
  pending = 0;
  stopped = false;

  private readonly context = this.canvas.getContext('2d', { alpha: false })!;
  private readonly worker: Worker;
  private readonly spareParcels = Array.from({ length: SPARES }, newParcel);
  /** One for each request that is still to be answered, oldest first. */
  private readonly awaiting: ((reply: Reply) => void)[] = [];
  private lastReply: Promise<Reply> = Promise.resolve({});

  constructor(worker: Worker) {
    this.worker = worker;
    this.worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => this.receive(data));
    this.lost = new Promise((resolve) =>
      this.worker.addEventListener('error', () => {
        this.dispose();
        resolve();
      }),
    );
  }

  load(grid: Grid, rules: StepRules, surface: Surface): void {
    this.send({ kind: 'load', grid, rules, surface });
  }

  setRules(rules: StepRules): void {
    this.send({ kind: 'rules', rules });
  }

  run({ integers, count }: Schedule, keyAfter: number, view?: View): void {
    const parcel = this.spareParcels.shift() ?? newParcel();
    // As integers, since a noise key may have the bits of a NaN.
    new Int32Array(parcel.schedule).set(integers.subarray(0, count * STEP_RECORD.length));
    if (view && parcel.pixels.byteLength !== 4 * view[VIEW.size] ** 2) {
      parcel.pixels = new ArrayBuffer(4 * view[VIEW.size] ** 2);
    }
    this.pending++;
    this.send({ kind: 'run', parcel, count, keyAfter, view }, [parcel.schedule, parcel.pixels]);
  }

  async read(): Promise<Readback> {
    return (await this.ask('read')).readback!;
  }

  async memory(): Promise<Memory> {
    return (await this.ask('memory')).memory!;
  }

  async idle(): Promise<void> {
    await this.lastReply;
  }

  dispose(): void {
    this.stopped = true;
    this.worker.terminate();
    for (const resolve of this.awaiting.splice(0)) resolve({});
  }

  private async ask(kind: 'read' | 'memory'): Promise<Reply> {
    this.send({ kind });
    const reply = await this.lastReply;
    if (!reply.readback && !reply.memory) throw new Error('The worker has stopped');
    return reply;
  }

  private send(request: Request, transfer: Transferable[] = []): void {
    this.worker.postMessage(request, transfer);
    this.lastReply = new Promise((resolve) =>
      this.stopped ? resolve({}) : this.awaiting.push(resolve),
    );
  }

  private receive(reply: Reply): void {
    if (reply.parcel) {
      if (reply.painted) this.show(reply.parcel.pixels);
      if (this.spareParcels.length < SPARES) this.spareParcels.push(reply.parcel);
      this.pending--;
    }
    this.awaiting.shift()?.(reply);
  }

  private show(pixels: ArrayBuffer): void {
    const size = Math.sqrt(pixels.byteLength / 4);
    fitCanvas(this.canvas, size);
    this.context.putImageData(new ImageData(new Uint8ClampedArray(pixels), size), 0, 0);
  }
}

export function startWorker(): Worker {
  return new Worker(new URL('cpu-worker.ts', import.meta.url), { type: 'module' });
}

export function open(worker: Worker = startWorker()): DishSolver {
  return new CpuDish(worker);
}
