import type { Backend } from '../../core/solver.ts';
import { NO_KEY } from '../../runtime/strobe.ts';
import {
  MOST_STEPS,
  STEP_BYTES,
  STEP_RECORD,
  type Schedule,
} from '../../physics/liquid/schedule.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import type { SpectralRules } from '../../physics/spectral/model.ts';
import type { SpectralState } from '../../physics/spectral/state.ts';
import { WorkerLink } from '../../runtime/worker-link.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import { keyIn, type Renderer } from './easel.ts';
import type { PoolSolver } from './solver.ts';
import type { Reply, Request, Run } from './step-worker.ts';

/** Enough for steady play. A burst of redraws makes more, which are then let go. */
const SPARES = 2;

/** Steps in a worker, while an easel draws the frame before. */
export class PoolInWorker implements PoolSolver {
  readonly drawsLate = true;
  readonly backend: Backend;
  readonly adapter: string;
  readonly software: boolean;
  readonly canvas: HTMLCanvasElement;
  readonly lost: Promise<void>;

  private readonly link = new WorkerLink<Request, Reply>(
    new Worker(new URL('step-worker.ts', import.meta.url), { type: 'module' }),
    (reply) => this.receive(reply),
  );
  private readonly spareRuns: Run[] = [];
  private stepping = 0;
  private keyBytes = 0;

  constructor(private readonly easel: Renderer) {
    this.backend = easel.backend;
    this.adapter = easel.adapter;
    this.software = easel.software;
    this.canvas = easel.canvas;
    this.lost = Promise.race([this.link.lost, easel.lost]);
  }

  get stopped(): boolean {
    return this.link.stopped || this.easel.stopped;
  }

  get pending(): number {
    return Math.max(this.stepping, this.easel.pending);
  }

  load(grid: SpectralGrid, rules: SpectralRules, state: SpectralState): void {
    this.keyBytes = 8 * grid.columns * grid.rows;
    this.link.send({ tuning: { grid, rules, state } });
    this.send(this.nextRun(0, 0));
  }

  setRules(rules: SpectralRules, grid: SpectralGrid): void {
    this.link.send({ tuning: { grid, rules } });
  }

  run({ integers, count }: Schedule, keyAfter: number, view?: View): void {
    const run = this.nextRun(count, keyAfter, view);
    // As integers, since a noise key may have the bits of a NaN.
    new Int32Array(run.schedule).set(integers.subarray(0, count * STEP_RECORD.length));
    this.send(run);
  }

  async read(): Promise<SpectralState> {
    const { state } = await this.link.ask({ read: true });
    // As on every other back end, a read comes after the pictures that were asked for before it.
    await this.easel.idle();
    return state!;
  }

  async memory(): Promise<number> {
    const { bytes } = await this.link.ask({});
    return bytes + this.easel.bytes + SPARES * (this.keyBytes + MOST_STEPS * STEP_BYTES);
  }

  async idle(): Promise<void> {
    await this.link.idle();
    await this.easel.idle();
  }

  dispose(): void {
    this.link.dispose();
    this.easel.dispose();
  }

  private nextRun(count: number, keyAfter: number, view?: View): Run {
    const spare = this.spareRuns.pop();
    const schedule = spare?.schedule ?? new ArrayBuffer(MOST_STEPS * STEP_BYTES);
    const key =
      spare?.key.byteLength === this.keyBytes ? spare.key : new ArrayBuffer(this.keyBytes);
    return { schedule, key, count, keyAfter, view };
  }

  private send(run: Run): void {
    this.stepping++;
    this.link.send({ run }, [run.schedule, run.key]);
  }

  private receive({ grid, run }: Reply): void {
    if (grid) this.easel.setGrid(grid);
    if (!run) return;
    this.stepping--;
    const key = run.keyAfter === NO_KEY ? undefined : keyIn(run.key);
    if (key ?? run.view) this.easel.draw(key, run.view);
    if (this.spareRuns.length < SPARES) this.spareRuns.push(run);
  }
}
