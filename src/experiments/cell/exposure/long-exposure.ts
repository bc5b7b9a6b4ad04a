/**
 * The cell's ring light. While that look is on, it makes the pictures in place of the back end's renderer.
 * A long exposure would smear a finger's ring, so the renderer shows the slow motion after a touch in daylight.
 */
import type { SessionHost } from '../../../core/experiment.ts';
import { formatNumber } from '../../../core/numbers.ts';
import type { Substitute } from '../../../kits/liquid/player.ts';
import { text as shared } from '../../../kits/liquid/strings.ts';
import { isFiniteState } from '../../../physics/cell/state.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { CellSimulation } from '../types.ts';
import { Cadence, DISSOLVE } from './cadence.ts';
import { framingOf } from './framing.ts';
import { Print } from './print.ts';
import { RemoteCamera } from './remote-camera.ts';
import { shutterFor, type PictureKind, type Shutter } from './shutter.ts';
import { text } from './strings.ts';

/** Pixels across a draft. Between these it is made as large as can be painted in this many seconds. */
const DRAFT = { min: 400, first: 560, max: 1080, step: 40, seconds: 0.06 };
/** The most pixels × segments in a finished picture. Only a chord that never repeats needs more, and its lines are soft. */
const MAX_WORK = { stage: 3.2e8, saved: 3.3e9 };
/** With reduced motion, a dissolve is this many times as slow. */
const CALMER = 4;
/**
 * A script may sample the waves in hundreds of runs, each shorter than `seconds`. After `most` of them in a row
 * it waits for no more pictures. One is taken once there has been no run for `rest` ms.
 */
const SHORT_RUNS = { seconds: 0.1, most: 4, rest: 150 };
/** The camera's worker is given up after it has been lost this many times in a row. */
const MAX_LOSSES = 3;
/** s over which the picture fades to daylight, and back. */
const FADE = 0.25;

function largestFor(work: number, { segments }: Shutter): number {
  return Math.round(Math.sqrt(work / segments));
}

export class LongExposure implements Substitute {
  private readonly print = new Print();
  private readonly cadence = new Cadence();
  private remote: RemoteCamera | undefined;
  /** The camera does one job at a time. */
  private lastJob: Promise<unknown> = Promise.resolve();
  private jobs = 0;
  private updateIsQueued = false;
  /** Counts the changes that make a picture not worth finishing. */
  private disturbances = 0;
  /** All but the liquid that the picture on screen depends on. */
  private viewKey = '';
  private draftSize = DRAFT.first;
  /** The simulated time of the last `draw`, and the short runs that have come in a row while paused. */
  private drawnAt = 0;
  private shortRuns = 0;
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  private losses = 0;
  /** How far the change to daylight for a touch has got. */
  private daylight: 'off' | 'due' | 'on' = 'off';

  constructor(
    private readonly simulation: CellSimulation,
    private readonly host: SessionHost,
  ) {
    simulation.display.drawnLooks = { 'ring-light': 'water' };
    this.canvas.addEventListener('contextlost', () => this.cadence.forget());
    host.signal.addEventListener('abort', () => this.remote?.dispose());
  }

  get canvas(): HTMLCanvasElement {
    return this.print.canvas;
  }

  private get isOn(): boolean {
    return this.simulation.player.substitute === this && !this.host.signal.aborted;
  }

  /** Pixels across the canvas. */
  private get size(): number {
    const { video, stage } = this.simulation.display;
    return video?.size ?? stage.pixels;
  }

  /** A worker that has been lost is replaced. */
  private get camera(): RemoteCamera {
    this.host.signal.throwIfAborted();
    if (!this.remote || this.remote.stopped) this.remote = new RemoteCamera();
    return this.remote;
  }

  private get isSampling(): boolean {
    return this.shortRuns > SHORT_RUNS.most;
  }

  changed(): void {
    this.shortRuns = 0;
    this.disturb();
    if (this.daylight === 'off') this.followLook();
  }

  touched(): void {
    this.shortRuns = 0;
    this.disturb();
    if (!this.isOn || !this.host.isPlaying()) return;
    const { player } = this.simulation;
    player.substitute = undefined;
    // No phase is on screen yet. Catching up with the strobe's would skip the start of the ring.
    player.strobe.jump(player.strobe.phaseLead);
    this.daylight = 'due';
  }

  drawn(): void {
    const { player } = this.simulation;
    if (this.daylight === 'off') return;
    if (!player.pacer.touched) {
      this.daylight = 'off';
      this.followLook();
    } else if (this.daylight === 'due') {
      this.daylight = 'on';
      this.showCanvasAfter(player.solver.idle());
    }
  }

  draw(elapsed: number): void {
    const seconds = Number.isFinite(elapsed) ? elapsed : 0;
    const slowness = this.simulation.player.strobe.still ? CALMER : 1;
    this.cadence.advance(seconds);
    this.print.dissolve(seconds / (slowness * DISSOLVE), this.size);
    this.simulation.display.shown();
    this.countShortRuns();
    clearTimeout(this.restTimer);
    if (this.isSampling) this.restTimer = setTimeout(() => this.queueUpdate(), SHORT_RUNS.rest);
    else if (!this.host.isPlaying() || (this.jobs === 0 && this.cadence.isDue)) this.queueUpdate();
  }

  async idle(): Promise<void> {
    if (this.isSampling) return;
    this.disturb();
    this.queueUpdate();
    await this.lastJob;
    this.showAtOnce();
  }

  still(size: number): Promise<HTMLCanvasElement> {
    return this.queue(async () => {
      const { model, settings, display } = this.simulation;
      const canvas = document.createElement('canvas');
      const shutter = shutterFor(model, 'finished');
      const painted = Math.min(size, largestFor(MAX_WORK.saved, shutter));
      const framing = framingOf(display.stage.projection, model.modes.radius, painted);
      const record = await this.recorder();
      await record(shutter);
      await this.camera.paint(canvas, settings.lamp, framing);
      return canvas;
    });
  }

  pace(factor: number): string {
    if (Math.abs(factor - 1) < 0.08) return text().pace(text().realTime);
    return text().pace(
      factor > 0.4
        ? shared().slowed(formatNumber(factor, factor < 0.9 ? 1 : 2))
        : shared().slowMotion(formatNumber(Math.round(1 / factor), 2)),
    );
  }

  private disturb(): void {
    this.disturbances++;
    this.cadence.disturb();
  }

  private countShortRuns(): void {
    const { time } = this.simulation.timeline;
    const seconds = time - this.drawnAt;
    this.drawnAt = time;
    if (this.host.isPlaying() || seconds >= SHORT_RUNS.seconds) this.shortRuns = 0;
    else if (seconds > 0) this.shortRuns++;
  }

  private followLook(): void {
    const { player, settings } = this.simulation;
    const wanted = settings.look === 'ring-light';
    if (wanted === this.isOn) return;
    player.substitute = wanted ? this : undefined;
    this.cadence.forget();
    this.losses = 0;
    this.showCanvasAfter(wanted ? this.idle() : player.showPresent(Infinity));
  }

  /** Until its first picture is ready, the other canvas holds an old one. */
  private showCanvasAfter(drawn: Promise<void>): void {
    const { player, display } = this.simulation;
    void drawn.then(() => {
      // A GPU's canvas can be copied only just after it is drawn.
      const canCopy = this.canvas.isConnected || player.solver.backend === 'cpu';
      if (canCopy && this.host.isPlaying()) display.stage.dissolve(FADE);
      display.stage.setCanvas(player.canvas);
    });
  }

  private queue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.lastJob.then(job);
    this.jobs++;
    // A job fails only when a worker is lost. The solver reports its own loss, and the camera is replaced.
    this.lastJob = result.catch(() => undefined).then(() => this.jobs--);
    return result;
  }

  private queueUpdate(): void {
    if (this.updateIsQueued || this.losses >= MAX_LOSSES) return;
    this.updateIsQueued = true;
    void this.queue(async () => {
      this.updateIsQueued = false;
      if (this.isOn) await this.update().finally(() => this.countLosses());
      if (!this.host.isPlaying()) this.showAtOnce();
    });
  }

  private countLosses(): void {
    this.losses = this.remote?.stopped ? this.losses + 1 : 0;
    if (this.losses !== MAX_LOSSES) return;
    this.host.notify(
      () => text().failed,
      () => this.isOn && this.losses >= MAX_LOSSES,
    );
  }

  private showAtOnce(): void {
    if (!this.isOn) return;
    this.print.dissolve(Infinity, this.size);
    this.simulation.display.shown();
  }

  /** Reads the liquid as it is, and returns a way to record its motion from there. */
  private async recorder(): Promise<(shutter: Shutter) => Promise<Float32Array>> {
    const { model, player, timeline } = this.simulation;
    const { modes, timeStep, meniscus } = model.rules;
    const phases = [...timeline.phases];
    const state = await player.solver.read();
    if (!isFiniteState(state)) throw new Error('The liquid is not finite');
    const subject = { state, tones: model.tones, phases, timeStep, meniscus };
    return (shutter) => this.camera.record(modes, subject, shutter);
  }

  /** Takes a new picture, if the one on screen is out of date. */
  private async update(): Promise<void> {
    const { cadence, disturbances, size } = this;
    const { model, settings, display } = this.simulation;
    const framing = framingOf(display.stage.projection, model.modes.radius, size);
    const viewKey = JSON.stringify([settings.lamp, framing]);
    if (viewKey !== this.viewKey) cadence.forget();
    this.viewKey = viewKey;

    const record = await this.recorder();
    const draft = shutterFor(model, 'draft');
    const preview = await record(draft);
    const kind = cadence.choose(preview, draft, this.host.isPlaying());
    if (!kind) return;
    const shutter = shutterFor(model, kind);
    if (kind === 'finished') await record(shutter);

    const start = performance.now();
    const painted = { ...framing, size: Math.min(size, this.largest(kind, shutter)) };
    const isWanted = (): boolean =>
      kind === 'draft' || !this.host.isPlaying() || disturbances === this.disturbances;
    if (!(await this.camera.paint(this.print.spare, settings.lamp, painted, isWanted))) return;
    this.print.turnOver();
    cadence.taken(kind, preview);
    if (kind === 'draft') this.resizeDrafts((performance.now() - start) / 1000, painted.size);
  }

  private largest(kind: PictureKind, shutter: Shutter): number {
    if (kind === 'finished') return largestFor(MAX_WORK.stage, shutter);
    const { quality } = this.simulation.settings;
    return quality === 'high' ? DRAFT.max : quality === 'low' ? DRAFT.min : this.draftSize;
  }

  private resizeDrafts(seconds: number, size: number): void {
    const change = Number(seconds < 0.7 * DRAFT.seconds) - Number(seconds > DRAFT.seconds);
    this.draftSize = clamp(size + change * DRAFT.step, DRAFT.min, DRAFT.max);
  }
}
