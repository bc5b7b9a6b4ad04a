import type { SessionHost } from '../../core/experiment.ts';
import { onLanguageChange } from '../../core/text.ts';
import type { Scales } from '../../render/export-canvas.ts';
import { trackFingers } from '../../render/liquid/finger-input.ts';
import { AutoExposure } from '../../render/liquid/looks/auto-exposure.ts';
import {
  DEFAULT_VIEW_SETTINGS,
  widen,
  type Look,
  type ViewUniforms,
} from '../../render/liquid/looks/view.ts';
import { LiquidStage, type StageDecoration } from '../../render/liquid/stage.ts';
import type { Strobe } from '../../runtime/strobe.ts';
import type { LiquidVideo } from './capture.ts';
import type { Checkpoint } from './checkpoints.ts';
import type { WaveModel } from './contract.ts';
import { scalesOf } from './legend.ts';
import type { AnyPlayer } from './player.ts';
import { Quality } from './quality.ts';
import type { WaveSettings } from './settings.ts';

/** The lamp is sampled at this many points in a still picture, and at one in a moving picture. */
const FINE_LAMP_POINTS = 5;

/** All that shows the liquid: the auto-exposure, the stage and the scales. */
export class Display {
  readonly stage: LiquidStage;
  readonly quality: Quality;
  /** It is set by the first `show`. Until then a worker may still be building the model, and the stage is idle. */
  scales!: Scales;
  /** The video that is being recorded. */
  video: LiquidVideo | undefined;
  /** For each look that a substitute makes: what the renderer draws while that stands aside. */
  drawnLooks: Partial<Record<Look, Look>> = {};

  private readonly exposure = new AutoExposure();
  /** Pixels down, while a picture is being saved. */
  private forcedSize: number | undefined;

  constructor(
    private readonly host: SessionHost,
    private readonly player: AnyPlayer,
    onOverload: () => void,
  ) {
    this.stage = new LiquidStage(host.stage, host.signal, player.solver.canvas, () => {
      if (this.scales) player.redraw();
    });
    this.quality = new Quality(host, player, this.stage, onOverload);
  }

  /** Pixels down the picture. */
  get size(): number {
    return (this.video ?? this.quality).size;
  }

  solverChanged(): void {
    this.stage.setCanvas(this.player.canvas);
    this.quality.solverChanged();
  }

  show(model: WaveModel, settings: WaveSettings, decoration: StageDecoration): void {
    if (!this.scales) this.listen();
    const view = { ...DEFAULT_VIEW_SETTINGS, ...settings };
    this.quality.setting = settings.quality;
    this.stage.show(model.grid, view, decoration);
    this.exposure.configure(model, { ...view, look: this.drawnLooks[view.look] ?? view.look });
    this.updateScales();
  }

  /** Adjusts the exposure to the waves' size. At time zero it forgets the waves that were there before. */
  adjustTo({ stats, model, moment }: Checkpoint<WaveModel, unknown>): void {
    const { exposure } = this;
    const { fullHeight, exaggeration } = exposure;
    exposure.setWaveStats(stats, model, moment.time === 0);
    if (exposure.fullHeight !== fullHeight || exposure.exaggeration !== exaggeration)
      this.updateScales();
  }

  updateView(strobe: Strobe, adaptSeconds: number): ViewUniforms {
    const needsSpeed = this.player.solver.software || this.host.isPlaying();
    this.exposure.lampPoints = needsSpeed && !this.forcedSize ? 1 : FINE_LAMP_POINTS;
    const view = this.exposure.updateView(strobe, this.forcedSize ?? this.size, adaptSeconds);
    const recorded = this.forcedSize ? undefined : this.video?.aspect;
    widen(view, this.stage.grid, Math.max(this.stage.aspect, recorded ?? 1));
    return view;
  }

  /** Call it for each frame. */
  played(atFullSpeed: boolean): void {
    (this.video ?? this.quality).played(atFullSpeed);
  }

  drawn(steps: number): void {
    // The marker shows a tap on paused liquid until that lands or is dropped.
    if (steps > 0 || !this.player.timeline.fingers.touching) this.stage.unpinMarker();
  }

  shown(): void {
    this.video?.addFrame();
  }

  /** Fades from the present picture to the next. */
  dissolve(seconds: number): void {
    const fade = (): void => this.stage.dissolve(seconds);
    // The CPU's canvas keeps its picture, and drawing that again would be slow.
    if (this.player.solver.backend === 'cpu') fade();
    else this.player.redraw(0, fade);
  }

  /** Draws one picture at its best, `size` pixels tall, and calls `shown` while that can be copied. */
  drawStill(size: number, shown: () => void): void {
    this.forcedSize = size;
    this.player.redraw(0, shown);
    this.forcedSize = undefined;
    this.player.redraw();
  }

  private listen(): void {
    const { stage, host } = this;
    trackFingers(stage, this.player.timeline.fingers, host);
    onLanguageChange(() => {
      stage.relabel();
      this.updateScales();
    }, host.signal);
  }

  private updateScales(): void {
    this.scales = scalesOf(this.stage, this.exposure);
    this.video?.decorate();
    this.host.refresh();
  }
}
