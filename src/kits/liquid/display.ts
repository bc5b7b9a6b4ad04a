import type { LiveCanvas, SessionHost } from '../../core/experiment.ts';
import { onLanguageChange } from '../../core/text.ts';
import { ExportCanvas, type ExportDecoration, type Scales } from '../../render/export-canvas.ts';
import { trackFingers } from '../../render/liquid/finger-input.ts';
import { AutoExposure } from '../../render/liquid/looks/auto-exposure.ts';
import { DEFAULT_VIEW_SETTINGS, type ViewUniforms } from '../../render/liquid/looks/view.ts';
import { LiquidStage, type StageDecoration } from '../../render/liquid/stage.ts';
import type { Strobe } from '../../runtime/strobe.ts';
import type { Checkpoint } from './checkpoints.ts';
import type { WaveModel } from './contract.ts';
import { scalesOf } from './legend.ts';
import type { AnyPlayer } from './player.ts';
import { Quality } from './quality.ts';
import type { WaveSettings } from './settings.ts';

/** Pixels across a saved picture, and a video. */
const PICTURE_SIZE = 1440;
const VIDEO_SIZE = 720;
/** The lamp is sampled at this many points in a still picture, and at one in a moving picture. */
const FINE_LAMP_POINTS = 5;
/** The colours round a saved picture. A halftone is meant to be printed. */
const SCREEN = { paper: '#0a1016', ink: '#b8c7d1' };
const PRINT = { paper: '#fff', ink: '#000' };

/** All that shows the liquid: the auto-exposure, the stage, the scales, and any picture being saved. */
export class Display {
  readonly stage: LiquidStage;
  readonly quality: Quality;
  /** It is set by the first `show`. Until then a worker may still be building the model, and the stage is idle. */
  scales!: Scales;

  private readonly exposure = new AutoExposure();
  private recording: { exported: ExportCanvas; caption?: string } | undefined;
  /** Pixels across, while a picture is being saved. */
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

  solverChanged(): void {
    this.stage.setCanvas(this.player.solver.canvas);
    this.quality.solverChanged();
  }

  show(model: WaveModel, settings: WaveSettings, decoration: StageDecoration): void {
    if (!this.scales) this.listen();
    const view = { ...DEFAULT_VIEW_SETTINGS, ...settings };
    this.quality.setting = settings.quality;
    this.stage.show(model.grid, view, decoration);
    this.exposure.configure(model, view);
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
    return this.exposure.updateView(strobe, this.forcedSize ?? this.quality.size, adaptSeconds);
  }

  drawn(steps: number): void {
    // The marker shows a tap on paused liquid until that lands or is dropped.
    if (steps > 0 || !this.player.timeline.fingers.touching) this.stage.unpinMarker();
  }

  shown(): void {
    this.recording?.exported.copy(this.player.solver.canvas);
  }

  /** Fades from the present picture to the next. */
  dissolve(seconds: number): void {
    const fade = (): void => this.stage.dissolve(seconds);
    // The CPU's canvas keeps its picture, and drawing that again would be slow.
    if (this.player.solver.backend === 'cpu') fade();
    else this.player.redraw(0, fade);
  }

  async picture(caption?: string, backdrop?: string): Promise<HTMLCanvasElement> {
    const { player } = this;
    const exported = new ExportCanvas(PICTURE_SIZE);
    const decoration = this.exportDecoration(caption);
    exported.setDecoration({ ...decoration, paper: backdrop ?? decoration.paper });
    this.forcedSize = PICTURE_SIZE;
    player.redraw(0, () => exported.copy(player.solver.canvas));
    this.forcedSize = undefined;
    player.redraw();
    await player.solver.idle();
    if (player.solver.stopped) throw new Error('The back end stopped while it drew the picture');
    return exported.canvas;
  }

  liveCanvas(caption?: string): LiveCanvas {
    const exported = new ExportCanvas(VIDEO_SIZE);
    exported.setDecoration(this.exportDecoration(caption));
    this.recording = { exported, caption };
    this.player.redraw();
    return { canvas: exported.canvas, stop: () => (this.recording = undefined) };
  }

  private listen(): void {
    const { stage, host } = this;
    trackFingers(stage, this.player.timeline.fingers, host);
    onLanguageChange(() => {
      stage.relabel();
      this.updateScales();
    }, host.signal);
  }

  private exportDecoration(caption = this.stage.decoration.caption()): ExportDecoration {
    const { surround, view } = this.stage;
    return {
      ...(view.look === 'halftone' ? PRINT : SCREEN),
      scales: this.scales,
      caption,
      surround,
    };
  }

  private updateScales(): void {
    this.scales = scalesOf(this.stage, this.exposure);
    this.recording?.exported.setDecoration(this.exportDecoration(this.recording.caption));
    this.host.refresh();
  }
}
