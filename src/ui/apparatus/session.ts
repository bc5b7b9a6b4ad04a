import { html, nothing } from 'lit';
import type { Diagnostics, Film, Host, Parts, Report, Session } from '../../core/experiment.ts';
import type { Gauges } from '../../core/gauges.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { Values } from '../../core/settings.ts';
import { StepClock } from '../../core/step-clock.ts';
import { onLanguageChange } from '../../core/text.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { motionIsReduced } from '../motion.ts';
import { scaleBar, type ScaleBar } from '../scale-bar.ts';
import type { Apparatus, Changed, Paced } from './apparatus.ts';
import { Camera } from './camera.ts';
import { Hands } from './hands.ts';
import { Portrait } from './portrait.ts';
import type { Sketch } from './sketch.ts';
import { Stage } from './stage.ts';
import { text } from './strings.ts';

/** A link always opens on the same run. */
const OPENING_SEED = 1;
/** ms of stepping in a frame. A device that needs more gets slower time, and as smooth a picture. */
const FRAME_BUDGET = 9;
/** ms of an `advance` between chances for the page to answer. */
const SLICE = 50;
/** s: the least time that the Step button runs. */
const LEAST_STEP = 1 / 30;
/** s between redraws of the graphs. */
const GRAPH_INTERVAL = 0.1;

/** Fulfils the session's contract for any apparatus. It sends `graphs` when those are out of date. */
export class ApparatusSession<Settings extends Paced>
  extends EventTarget
  implements Session<Settings>
{
  readonly backend = 'cpu';

  private readonly clock = new StepClock();
  private readonly camera = new Camera();
  private readonly stage: Stage;
  private readonly hands: Hands;
  private readonly leaving = new AbortController();
  private settings!: Settings;
  private seed = OPENING_SEED;
  /** Nothing has happened since the start, so a change of settings may as well start afresh. */
  private pristine = true;
  /** The next `apply` is for a control, and not for a script. */
  private byHand = false;
  /** The user has asked to see it move, despite reduced motion. */
  private invited = false;
  private filming: Portrait | undefined;
  /** s */
  private frameTime = 0;
  private sinceGraphs = 0;

  constructor(
    private readonly host: Host,
    readonly apparatus: Apparatus<Settings>,
  ) {
    super();
    this.stage = new Stage(host.stage, () => this.paint());
    this.hands = new Hands(this.stage.element, this.camera, {
      grab: (x, y, reach) => apparatus.grab(x, y, reach),
      speed: () => this.settings.speed,
      touched: () => this.touched(),
    });
    this.stage.element.append(this.hands.marker);
    onLanguageChange(() => this.paint(), this.leaving.signal);
  }

  get time(): number {
    return this.clock.time;
  }

  async begin(settings: Settings): Promise<void> {
    this.settings = settings;
    await this.reset(OPENING_SEED);
  }

  async prepare(): Promise<Values> {
    this.byHand = true;
    return {};
  }

  async apply(settings: Settings): Promise<void> {
    const { apparatus, byHand } = this;
    const old = this.settings;
    const changed: Changed<Settings> = (...names) =>
      names.some((name) => settings[name] !== old[name]);
    this.settings = settings;
    this.byHand = false;
    if (this.pristine || apparatus.restartsOn(changed, byHand)) return this.reset(this.seed);
    apparatus.apply(settings, changed);
    if (!this.moving) this.show();
  }

  async reset(seed: number): Promise<void> {
    this.seed = seed;
    this.pristine = true;
    this.hands.grip = undefined;
    this.clock.restart();
    this.apparatus.start(this.settings, seed);
    this.apparatus.recording.sample(0);
    this.show();
  }

  async advance(seconds: number): Promise<void> {
    this.clock.owed = 0;
    for (
      let left = Math.round(seconds / this.apparatus.timeStep);
      (left -= this.run(left, SLICE)) > 0;
    ) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.show();
  }

  step(): Promise<void> {
    return this.advance(Math.max(LEAST_STEP, this.apparatus.timeStep));
  }

  hold(): Promise<void> {
    return this.advance(0);
  }

  frame(elapsed: number): void {
    this.run(this.clock.due(elapsed, this.settings.speed, this.apparatus.timeStep), FRAME_BUDGET);
    this.frameTime = elapsed;
    if (this.moving) {
      this.follow(elapsed);
      this.paint();
    }
    if ((this.sinceGraphs += elapsed) >= GRAPH_INTERVAL) this.refreshGraphs();
  }

  report(): Report {
    const { hint, cautions = [], marks = {}, remedy, ...words } = this.apparatus.words();
    this.stage.describe(text().stage(hint), hint);
    const invite = (): void => {
      this.invited = true;
      this.host.refresh();
    };
    return {
      ...words,
      remedy: this.heldStill ? { label: text().showMotion, act: invite } : remedy,
      pace: this.pace(),
      cautions,
      marks: { ...marks, speed: [{ value: 1, label: text().realTime }] },
    };
  }

  parts(): Parts {
    const { legend, ...parts } = this.apparatus.parts?.() ?? {};
    const { bar } = this;
    return {
      ...parts,
      legend: html`${bar ? scaleBar(bar) : nothing}${legend}`,
      graphs: {
        load: () => import('./graph-stack.ts'),
        content: html`<minamo-graphs class="graph-stack" .source=${this}></minamo-graphs>`,
      },
    };
  }

  diagnostics(): Diagnostics {
    return { adapter: '', picture: this.stage.sketch.canvas.width, frameTime: this.frameTime };
  }

  async gauges(): Promise<Gauges> {
    const { apparatus, camera } = this;
    const locate = (across: number, up: number): [number, number] => camera.locate(across, up);
    return {
      measured: () => apparatus.measured(),
      ruler: () => (apparatus.unit === undefined ? undefined : { unit: apparatus.unit, locate }),
      conditions: () => apparatus.conditions?.() ?? {},
    };
  }

  async picture(): Promise<HTMLCanvasElement> {
    return this.expose(new Portrait('still'));
  }

  film(): Film {
    this.invited = true;
    this.filming = new Portrait('film');
    return { canvas: this.expose(this.filming), stop: () => (this.filming = undefined) };
  }

  async readings(): Promise<Values> {
    return { time: this.time, ...this.apparatus.readings() };
  }

  dispose(): void {
    this.leaving.abort();
    this.stage.dispose();
  }

  /** Under reduced motion time runs and the graphs follow it, but the stage waits to be asked. */
  private get heldStill(): boolean {
    return motionIsReduced() && !this.invited;
  }

  /** Whether frames are keeping the picture up to date. */
  private get moving(): boolean {
    return this.host.isPlaying() && !this.heldStill;
  }

  private get bar(): ScaleBar | undefined {
    const { barLength, span } = this.camera;
    const { unit } = this.apparatus;
    if (unit === undefined) return undefined;
    return {
      share: toDigits(barLength / span, 3),
      label: `${formatNumber(barLength)} ${unit}`.trim(),
    };
  }

  private pace(): string {
    if (this.heldStill) return text().heldStill;
    const { speed } = this.settings;
    const { keptUp } = this.clock;
    if (keptUp < 0.85) return text().slowed(formatNumber(speed * keptUp, 1));
    return speed === 1 ? text().realTime : text().timesReal(formatNumber(speed));
  }

  /** Takes up to `steps` steps, for at most about `budget` ms, and returns how many. */
  private run(steps: number, budget: number): number {
    const { apparatus, clock } = this;
    const deadline = performance.now() + budget;
    let taken = 0;
    while (taken < steps) {
      clock.tick(apparatus.timeStep);
      apparatus.step(clock.time);
      apparatus.recording.sample(clock.time);
      this.pristine = false;
      taken++;
      if (performance.now() > deadline) break;
    }
    return taken;
  }

  private touched(): void {
    this.invited = true;
    this.pristine = false;
    this.stage.dropHint();
    if (this.moving) return;
    this.paint();
    this.refreshGraphs();
    this.host.refresh();
  }

  private follow(elapsed: number): void {
    this.apparatus.aim(this.camera);
    // What a finger holds must stay under it.
    if (this.hands.grip?.freesCamera ?? !this.hands.grip) this.camera.glide(elapsed);
  }

  /** Brings everything up to date at once. */
  private show(): void {
    this.follow(Infinity);
    this.paint();
    this.refreshGraphs();
  }

  private refreshGraphs(): void {
    this.sinceGraphs = 0;
    this.dispatchEvent(new Event('graphs'));
  }

  private paint(): void {
    this.drawOn(this.stage.sketch);
    if (this.filming) this.expose(this.filming);
  }

  private drawOn(sketch: Sketch): void {
    const { apparatus, camera } = this;
    sketch.clear();
    sketch.look(camera.x, camera.y, camera.span);
    apparatus.draw(sketch, Math.min(this.clock.owed, apparatus.timeStep));
  }

  private expose(portrait: Portrait): HTMLCanvasElement {
    const { subject, summary } = this.apparatus.words();
    this.drawOn(portrait.sketch);
    portrait.caption(`Minamo · ${subject}`, this.host.cover() ?? summary, this.bar);
    return portrait.sketch.canvas;
  }
}
