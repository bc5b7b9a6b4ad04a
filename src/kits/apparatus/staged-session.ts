import { html, nothing } from 'lit';
import type { Diagnostics, Film, Host, Parts, Report } from '../../core/experiment.ts';
import type { Sensors } from '../../core/sensors.ts';
import { formatNumber } from '../../core/numbers.ts';
import { onLanguageChange } from '../../core/text.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { motionIsReduced } from '../../platform/motion.ts';
import { scaleBar, type ScaleBar } from '../../ui/scale-bar.ts';
import type { Exhibit, Paced } from './apparatus.ts';
import { Camera } from '../../render/canvas2d/camera.ts';
import { PointerInput } from '../../render/canvas2d/hands.ts';
import { ExportCanvas } from '../../render/canvas2d/portrait.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { forgetSprites } from '../../render/canvas2d/sprites.ts';
import { Stage } from '../../render/canvas2d/stage.ts';
import { text } from './strings.ts';

/** s between redraws of the graphs. */
const GRAPH_INTERVAL = 0.1;

/** The part of a session that shows an exhibit, however that is stepped. It sends `graphs` when those are out of date. */
export abstract class StagedSession<
  Settings extends Paced,
  Shown extends Exhibit,
> extends EventTarget {
  protected readonly hands: PointerInput;
  protected settings!: Settings;
  /** The simulated time of each setting's latest change. Empty it when time goes back to zero. */
  protected readonly changes = new Map<string, number>();

  private readonly camera = new Camera();
  private readonly stage: Stage;
  private readonly leaving = new AbortController();
  /** The user has asked to see it move, despite reduced motion. */
  private invited = false;
  private filming: ExportCanvas | undefined;
  /** s */
  private frameTime = 0;
  private sinceGraphs = 0;

  constructor(
    protected readonly host: Host,
    readonly apparatus: Shown,
  ) {
    super();
    this.stage = new Stage(host.stage, () => this.paint());
    this.hands = new PointerInput(this.stage.element, this.camera, {
      grab: (x, y, reach) => apparatus.grab(x, y, reach),
      speed: () => this.settings.speed,
      touched: () => this.touched(),
    });
    this.stage.element.append(this.hands.marker);
    onLanguageChange(() => this.paint(), this.leaving.signal);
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
      pace: this.heldStill ? text().heldStill : this.pace(),
      cautions,
      marks,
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

  async sensors(): Promise<Sensors> {
    const { apparatus, camera } = this;
    const locate = (across: number, up: number): [number, number] => camera.locate(across, up);
    return {
      measured: () => apparatus.measured(),
      ruler: () => (apparatus.unit === undefined ? undefined : { unit: apparatus.unit, locate }),
      conditions: () => apparatus.conditions?.() ?? {},
      details: () => apparatus.details?.() ?? {},
      changedAt: (names) => Math.max(0, ...names.map((name) => this.changes.get(name) ?? 0)),
      wait: () => apparatus.wait?.(),
      get clock() {
        return apparatus.clock;
      },
    };
  }

  async picture(): Promise<HTMLCanvasElement> {
    return this.expose(new ExportCanvas('still'));
  }

  async film(): Promise<Film> {
    this.invited = true;
    this.filming = new ExportCanvas('film');
    return { canvas: this.expose(this.filming), stop: () => (this.filming = undefined) };
  }

  dispose(): void {
    forgetSprites();
    this.leaving.abort();
    this.stage.dispose();
  }

  /** Under reduced motion time runs and the graphs follow it, but the stage waits to be asked. */
  private get heldStill(): boolean {
    return motionIsReduced() && !this.invited;
  }

  /** Whether frames are keeping the picture up to date. */
  protected get moving(): boolean {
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

  /** Takes new settings on, at this simulated time. */
  protected change(settings: Settings, time: number): void {
    for (const name in settings)
      if (settings[name] !== this.settings[name]) this.changes.set(name, time);
    this.settings = settings;
  }

  protected abstract pace(): string;

  /** The simulated time since the state that is drawn. */
  protected get lead(): number {
    return 0;
  }

  /** Call it for each frame. `changed` is false if the picture would be the same. */
  protected showFrame(elapsed: number, changed: boolean = true): void {
    this.frameTime = elapsed;
    if (this.moving) {
      this.follow(elapsed);
      if (changed) this.paint();
    }
    if ((this.sinceGraphs += elapsed) >= GRAPH_INTERVAL) this.refreshGraphs();
  }

  protected touched(): void {
    this.invited = true;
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
  protected show(): void {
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
    apparatus.draw(sketch, this.lead);
  }

  private expose(portrait: ExportCanvas): HTMLCanvasElement {
    const { subject, summary } = this.apparatus.words();
    this.drawOn(portrait.sketch);
    portrait.caption(`Minamo · ${subject}`, this.host.cover() ?? summary, this.bar);
    return portrait.sketch.canvas;
  }
}
