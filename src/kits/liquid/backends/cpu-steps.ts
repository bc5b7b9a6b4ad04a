import { MAX_SPARE_BYTES, type Backend } from '../../../core/solver.ts';
import {
  MAX_STEPS,
  STEP_BYTES,
  STEP_RECORD,
  type Schedule,
} from '../../../physics/liquid/schedule.ts';
import type { Renderer } from '../../../render/liquid/backends/renderer.ts';
import type { PictureGrid } from '../../../render/liquid/looks/picture-grid.ts';
import type { ViewUniforms } from '../../../render/liquid/looks/view.ts';
import { NO_KEYFRAME } from '../../../runtime/strobe.ts';
import { bytesIn, WorkerLink } from '../../../runtime/worker-link.ts';
import {
  keyframeBytesFor,
  surfaceIn,
  type RunBuffers,
  type SolverApi,
} from '../../../solvers/serve-solver.ts';
import type { RenderingMemory, RenderingSolver } from '../contract.ts';

/** Sets of buffers that are kept to be used again. It is enough for steady play. */
const SPARES = 2;

/** Steps in a worker, while a renderer of any back end draws the frame before. */
export class WorkerRenderingSolver<
  Grid extends PictureGrid,
  Rules,
  State,
> implements RenderingSolver<Grid, Rules, State> {
  readonly backend: Backend;
  readonly adapter: string;
  readonly software: boolean;
  readonly canvas: HTMLCanvasElement;
  readonly lost: Promise<void>;

  private readonly link: WorkerLink<SolverApi<Grid, Rules, State>>;
  private readonly spares: RunBuffers[] = [];
  /** The runs that the worker has yet to finish. */
  private stepping = 0;
  private keyframeBytes = 0;

  /** The worker must have called `serveSolver`. */
  constructor(
    worker: Worker,
    private readonly renderer: Renderer,
  ) {
    this.link = new WorkerLink(worker);
    this.backend = renderer.backend;
    this.adapter = renderer.adapter;
    this.software = renderer.software;
    this.canvas = renderer.canvas;
    this.lost = Promise.race([this.link.lost, renderer.lost]);
  }

  get stopped(): boolean {
    return this.link.stopped || this.renderer.stopped;
  }

  get pending(): number {
    return Math.max(this.stepping, this.renderer.pending);
  }

  load(grid: Grid, rules: Rules, state: State): void {
    this.keyframeBytes = keyframeBytesFor(grid);
    // The renderer keeps the old grid until the runs before this call have been drawn.
    this.link.send('load', [grid, rules, state], () => this.renderer.load(grid));
    this.run({ integers: new Int32Array(), count: 0 }, 0);
  }

  setRules(rules: Rules): void {
    this.link.send('setRules', [rules]);
  }

  run(
    { integers, count }: Pick<Schedule, 'integers' | 'count'>,
    keyframeAfter: number,
    view?: ViewUniforms,
    shown?: () => void,
  ): void {
    const spare = this.spares.pop();
    const keyframeBytes =
      keyframeAfter === NO_KEYFRAME ? (spare?.keyframe.byteLength ?? 0) : this.keyframeBytes;
    const keyframe =
      spare?.keyframe.byteLength === keyframeBytes
        ? spare.keyframe
        : new ArrayBuffer(keyframeBytes);
    const schedule = spare?.schedule ?? new ArrayBuffer(MAX_STEPS * STEP_BYTES);
    // As integers, since a noise key may have the bits of a NaN.
    new Int32Array(schedule).set(integers.subarray(0, count * STEP_RECORD.length));
    const copy = view?.slice();
    this.stepping++;
    this.link.send('run', [schedule, keyframe, count, keyframeAfter], (buffers) => {
      this.stepping--;
      const surface = keyframeAfter === NO_KEYFRAME ? undefined : surfaceIn(buffers.keyframe);
      const swapped = (surface ?? copy) && this.renderer.draw(surface, copy, shown);
      if (this.spares.length < SPARES && keyframeBytes <= MAX_SPARE_BYTES)
        this.spares.push(swapped ? { ...buffers, keyframe: swapped } : buffers);
    });
  }

  async read(): Promise<State> {
    const state = await this.link.ask('read');
    // As on every other back end, a read comes after the pictures that were asked for before it.
    await this.renderer.idle();
    return state;
  }

  async memory(): Promise<RenderingMemory> {
    const memory = await this.link.ask('memory');
    return { ...memory, drawing: (await this.renderer.memory()) + bytesIn(this.spares) };
  }

  async idle(): Promise<void> {
    await this.link.idle();
    await this.renderer.idle();
  }

  dispose(): void {
    this.link.dispose();
    this.renderer.dispose();
  }
}
