import { InWorker } from '../../runtime/worker-link.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { StepRules } from '../../physics/faraday/model.ts';
import {
  MOST_STEPS,
  STEP_BYTES,
  STEP_RECORD,
  type Schedule,
} from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { pixelsFor, showPixels } from '../../render/liquid/backends/pixels.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import type { Parcel, Reply, Request } from './cpu-service.ts';
import type { DishSolver, Memory, Readback } from './solver.ts';

/** Enough for steady play. A burst of redraws makes more, which are then let go. */
const SPARES = 2;

function newParcel(): Parcel {
  return { schedule: new ArrayBuffer(MOST_STEPS * STEP_BYTES), pixels: new ArrayBuffer(0) };
}

/** Hands the work to a worker, and puts the pixels that come back on a 2D canvas. */
class CpuDish extends InWorker<Request, Reply> implements DishSolver {
  readonly drawsLate = true;
  readonly canvas = document.createElement('canvas');

  private readonly spareParcels = Array.from({ length: SPARES }, newParcel);

  load(grid: Grid, rules: StepRules, surface: Surface): void {
    this.link.send({ kind: 'load', grid, rules, surface });
  }

  setRules(rules: StepRules): void {
    this.link.send({ kind: 'rules', rules });
  }

  run({ integers, count }: Schedule, keyAfter: number, view?: View): void {
    const parcel = this.spareParcels.shift() ?? newParcel();
    // As integers, since a noise key may have the bits of a NaN.
    new Int32Array(parcel.schedule).set(integers.subarray(0, count * STEP_RECORD.length));
    if (view) parcel.pixels = pixelsFor(view, parcel.pixels);
    this.pending++;
    this.link.send({ kind: 'run', parcel, count, keyAfter, view }, [
      parcel.schedule,
      parcel.pixels,
    ]);
  }

  async read(): Promise<Readback> {
    return (await this.link.ask({ kind: 'read' })).readback!;
  }

  async memory(): Promise<Memory> {
    return (await this.link.ask({ kind: 'memory' })).memory!;
  }

  protected receive({ parcel, painted }: Reply): void {
    if (!parcel) return;
    if (painted) showPixels(this.canvas, parcel.pixels);
    if (this.spareParcels.length < SPARES) this.spareParcels.push(parcel);
    this.pending--;
  }
}

export function startWorker(): Worker {
  return new Worker(new URL('cpu-worker.ts', import.meta.url), { type: 'module' });
}

export function open(worker: Worker = startWorker()): DishSolver {
  return new CpuDish(worker);
}
