import { html, nothing } from 'lit';
import type {
  Capture,
  CaptureOptions,
  Diagnostics,
  LiveCanvas,
  SessionHost,
  Slots,
  Report,
} from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { Sensors } from '../../core/sensors.ts';
import { onLanguageChange } from '../../core/text.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { motionIsReduced } from '../../platform/motion.ts';
import { Camera } from '../../render/canvas2d/camera.ts';
import { GestureInput } from '../../render/canvas2d/gesture-input.ts';
import { Sketch } from '../../render/canvas2d/sketch.ts';
import { clearSpriteCache } from '../../render/canvas2d/sprites.ts';
import { SketchStage } from '../../render/canvas2d/stage.ts';
import {
  stillPicture,
  VideoCanvas,
  type ExportDecoration,
  type ScaleBar,
} from '../../render/export-canvas.ts';
import { scaleBar } from '../../ui/scale-bar.ts';
import './apparatus.css';
import type { Presenter, Paced } from './apparatus.ts';
import { text } from './strings.ts';

/** s between redraws of the graphs. */
const GRAPH_INTERVAL = 0.1;
/** The scale bar is redrawn when its length is wrong by this share. */
const BAR_TOLERANCE = 0.02;
/** CSS pixels across a square picture or video. A wide one has the same area, and a larger one has more device pixels to each. */
const EXPORT_SIZE = 540;

function exportSketch(pixels: number, aspect: number, still: boolean): Sketch {
  const sketch = new Sketch(document.createElement('canvas'), still);
  const height = EXPORT_SIZE / Math.sqrt(aspect);
  sketch.fit(height, pixels / (height * aspect), aspect);
  return sketch;
}

/** Shows a presenter on a 2D canvas. It sends a `graphs` event when the graphs are out of date. */
export class CanvasDisplay<Settings extends Paced> extends EventTarget implements Capture {
  settings!: Settings;
  /** The simulated time since the state that is drawn. */
  lead = 0;
  readonly input: GestureInput;
  readonly files: Capture['files'];
  readonly pictureSize = 3 * EXPORT_SIZE;

  /** The simulated time of each setting's latest change. */
  private readonly changeTimes = new Map<string, number>();
  private readonly camera = new Camera();
  private readonly stage: SketchStage;
  /** Whether the user has asked for motion although the device prefers reduced motion. */
  private motionRequested = false;
  private drawVideoFrame: (() => void) | undefined;
  /** s */
  private frameTime = 0;
  private sinceGraphs = 0;
  /** The scale bar that the shell was last given. */
  private shownBar: ScaleBar | undefined;

  constructor(
    private readonly host: SessionHost,
    readonly presenter: Presenter,
    onTouch?: () => void,
  ) {
    super();
    this.files = presenter.files;
    this.stage = new SketchStage(host.stage, host.signal, () => this.repaint());
    this.camera.aspect = this.stage.sketch.aspect;
    this.input = new GestureInput(this.stage, this.camera, {
      grab: (x, y, touchRadius) => presenter.grab(x, y, touchRadius),
      speed: () => this.settings.speed,
      touched: () => {
        onTouch?.();
        this.touched();
      },
    });
    onLanguageChange(() => this.paint(), host.signal);
    host.signal.addEventListener('abort', clearSpriteCache);
  }

  /** Whether frames are keeping the picture up to date. */
  get moving(): boolean {
    return this.host.isPlaying() && !this.heldStill;
  }

  /** Call it when time goes back to zero. */
  restart(): void {
    this.changeTimes.clear();
  }

  /** Stores new settings, and notes the simulated time at which each changed. */
  change(settings: Settings, time: number): void {
    for (const name in settings)
      if (settings[name] !== this.settings[name]) this.changeTimes.set(name, time);
    this.settings = settings;
  }

  /** Call it for each frame. `changed` is false if the picture would be the same. */
  frame(elapsed: number, changed: boolean = true): void {
    this.frameTime = elapsed;
    if (this.moving) {
      this.moveCamera(elapsed);
      if (changed) this.paint();
    }
    if ((this.sinceGraphs += elapsed) < GRAPH_INTERVAL) return;
    this.refreshGraphs();
    if (this.barIsStale) this.host.refresh();
  }

  /** Brings the camera, the picture and the graphs up to date at once. */
  update(): void {
    this.moveCamera(Infinity);
    this.paint();
    this.refreshGraphs();
  }

  report(pace: string): Report {
    const { hint, cautions = [], marks = {}, action, ...status } = this.presenter.status();
    this.stage.describe(text().stage(hint), this.presenter.hintIsBelow ? '' : hint);
    const requestMotion = (): void => {
      this.motionRequested = true;
      this.host.refresh();
    };
    return {
      ...status,
      action: this.heldStill ? { label: text().showMotion, act: requestMotion } : action,
      pace: this.heldStill ? text().heldStill : pace,
      cautions,
      marks,
    };
  }

  slots(): Slots {
    const { legend, ...parts } = this.presenter.slots?.() ?? {};
    const bar = (this.shownBar = this.barOf(this.camera));
    const hint = this.presenter.hintIsBelow
      ? html`<span class="legend-hint" aria-hidden="true">${this.presenter.status().hint}</span>`
      : nothing;
    return {
      ...parts,
      legend: html`${bar ? scaleBar(bar) : nothing}${hint}${legend}`,
      graphs: {
        load: () => import('./graph-stack.ts'),
        content: html`<minamo-graphs class="graph-stack" .source=${this}></minamo-graphs>`,
      },
    };
  }

  diagnostics(): Diagnostics {
    return { picture: this.stage.sketch.canvas.width, frameTime: this.frameTime };
  }

  sensors(): Sensors {
    const { presenter, camera } = this;
    const locate = (across: number, up: number): [number, number] => camera.locate(across, up);
    return {
      measured: () => presenter.measured(),
      ruler: () => (presenter.unit === undefined ? undefined : { unit: presenter.unit, locate }),
      conditions: () => presenter.conditions?.() ?? {},
      details: () => presenter.details?.() ?? {},
      changedAt: (names) => Math.max(0, ...names.map((name) => this.changeTimes.get(name) ?? 0)),
      wait: () => presenter.wait?.(),
      get timeUnits() {
        return presenter.timeUnits;
      },
    };
  }

  async picture({ size, bare, caption }: CaptureOptions): Promise<HTMLCanvasElement> {
    const { aspect } = this.camera;
    const sketch = exportSketch(size, aspect, true);
    this.drawOn(sketch);
    const decoration = this.decoration(sketch, caption());
    const picture = stillPicture(sketch.canvas, size, bare, decoration, aspect);
    sketch.release();
    return picture;
  }

  async liveCanvas({ size, bare, caption }: CaptureOptions): Promise<LiveCanvas> {
    const { aspect } = this.camera;
    const sketch = exportSketch(size, aspect, false);
    const video = new VideoCanvas(size, bare, aspect);
    let written = '';
    this.motionRequested = true;
    this.drawVideoFrame = () => {
      const decoration = this.decoration(sketch, caption());
      // The footer seldom changes from one frame to the next.
      const key = JSON.stringify(decoration);
      if (key !== written) video.setDecoration(decoration);
      written = key;
      this.drawOn(sketch);
      video.copy(sketch.canvas);
    };
    this.drawVideoFrame();
    return { canvas: video.canvas, stop: () => (this.drawVideoFrame = undefined) };
  }

  /**
   * Under reduced motion, time runs and the graphs follow it, but the stage stays still until the
   * user asks for motion.
   */
  private get heldStill(): boolean {
    return motionIsReduced() && !this.motionRequested;
  }

  /** The shell redraws only when the report changes, which a gliding camera need not cause. */
  private get barIsStale(): boolean {
    const [shown, bar] = [this.shownBar, this.barOf(this.camera)];
    if (!shown || !bar) return false;
    return shown.label !== bar.label || Math.abs(shown.share / bar.share - 1) > BAR_TOLERANCE;
  }

  private barOf({ barLength, span }: Camera): ScaleBar | undefined {
    const { unit } = this.presenter;
    if (unit === undefined) return undefined;
    const label = `${formatNumber(barLength)} ${unit}`.trim();
    return { share: toDigits(barLength / span, 3), label };
  }

  private touched(): void {
    this.motionRequested = true;
    this.stage.removeHint();
    if (this.moving) return;
    this.paint();
    this.refreshGraphs();
    this.host.refresh();
  }

  private moveCamera(elapsed: number): void {
    this.presenter.aim(this.camera);
    // The camera stays still during a gesture, so that the held object stays under the finger.
    if (this.input.gesture?.freesCamera ?? !this.input.gesture) this.camera.glide(elapsed);
  }

  private refreshGraphs(): void {
    this.sinceGraphs = 0;
    this.dispatchEvent(new Event('graphs'));
  }

  private repaint(): void {
    const { aspect } = this.stage.sketch;
    if (aspect !== this.camera.aspect) {
      this.camera.aspect = aspect;
      this.moveCamera(Infinity);
      // The scale bar has changed.
      this.host.refresh();
    }
    this.paint();
  }

  /** A video keeps its aspect when the stage's changes, and then needs a camera of its own. */
  private cameraFor({ aspect }: Sketch): Camera {
    if (aspect === this.camera.aspect) return this.camera;
    const camera = Object.assign(new Camera(), { aspect });
    this.presenter.aim(camera);
    camera.glide(Infinity);
    return camera;
  }

  private paint(): void {
    this.drawOn(this.stage.sketch);
    this.drawVideoFrame?.();
  }

  private drawOn(sketch: Sketch): void {
    const camera = this.cameraFor(sketch);
    sketch.clear();
    sketch.setView(camera.x, camera.y, camera.span);
    this.presenter.draw(sketch, this.lead);
  }

  private decoration(sketch: Sketch, caption?: string): ExportDecoration {
    const { palette } = sketch;
    const { subject, summary } = this.presenter.status();
    const scales = { bar: this.barOf(this.cameraFor(sketch)), note: `Minamo · ${subject}` };
    return { paper: palette.panel, ink: palette.text, scales, caption: caption ?? summary };
  }
}
