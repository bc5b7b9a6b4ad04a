import type { LiveCanvas, Host } from '../../core/experiment.ts';
import { onLanguageChange } from '../../core/text.ts';
import { ExportCanvas, type Frame, type Scales } from '../../render/export-canvas.ts';
import { trackFingers } from '../../render/liquid/finger-input.ts';
import { Camera } from '../../render/liquid/looks/camera.ts';
import { PLAIN_VIEW, type View } from '../../render/liquid/looks/view.ts';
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
const FILM_SIZE = 720;
/** The lamp is sampled at this many points in a still picture, and at one in a moving picture. */
const FINE_LAMP_POINTS = 5;
/** The colours round a saved picture. A halftone is meant to be printed. */
const SCREEN = { paper: '#0a1016', ink: '#b8c7d1' };
const PRINT = { paper: '#fff', ink: '#000' };

/** All that shows the liquid: the camera, the stage, the scales, and any picture being saved. */
export class Display {
  readonly stage: LiquidStage;
  readonly quality: Quality;
  scales!: Scales;

  private readonly camera = new Camera();
  private filming: { exported: ExportCanvas; caption?: string } | undefined;
  /** Pixels across, while a picture is being saved. */
  private forcedSize: number | undefined;

  constructor(
    private readonly host: Host,
    private readonly player: AnyPlayer,
    onOverload: () => void,
  ) {
    const { solver, timeline } = player;
    this.stage = new LiquidStage(host.stage, host.signal, solver.canvas, () => player.redraw());
    this.quality = new Quality(host, player, this.stage, onOverload);
    trackFingers(this.stage, timeline.fingers, host);
    onLanguageChange(() => {
      this.stage.relabel();
      this.updateScales();
    }, host.signal);
  }

  solverChanged(): void {
    this.stage.setCanvas(this.player.solver.canvas);
    this.quality.solverChanged();
  }

  show(model: WaveModel, settings: WaveSettings, decoration: StageDecoration): void {
    const view = { ...PLAIN_VIEW, ...settings };
    this.quality.setting = settings.quality;
    this.stage.show(model.grid, view, decoration);
    this.camera.configure(model, view);
    this.updateScales();
  }

  /** Adjusts the camera to the waves' size. At time zero it forgets the waves that were there before. */
  adjustTo({ stats, model, clock }: Checkpoint<WaveModel, unknown>): void {
    const { camera } = this;
    const { fullHeight, exaggeration } = camera;
    camera.setWaveStats(stats, model, clock.time === 0);
    if (camera.fullHeight !== fullHeight || camera.exaggeration !== exaggeration)
      this.updateScales();
  }

  updateView(strobe: Strobe, adaptSeconds: number): View {
    const needsSpeed = this.player.solver.software || this.host.isPlaying();
    this.camera.lampPoints = needsSpeed && !this.forcedSize ? 1 : FINE_LAMP_POINTS;
    return this.camera.updateView(strobe, this.forcedSize ?? this.quality.size, adaptSeconds);
  }

  drawn(steps: number): void {
    // The marker shows a tap on paused liquid until that lands or is dropped.
    if (steps > 0 || !this.player.timeline.fingers.touching) this.stage.unpinMarker();
    this.filming?.exported.copy(this.player.solver.canvas);
  }

  /** Fades from the present picture to the next. */
  dissolve(seconds: number): void {
    // A GPU's canvas can be copied only in the task that drew on it.
    if (!this.player.solver.drawsLate) this.player.redraw();
    this.stage.dissolve(seconds);
  }

  async picture(caption?: string, backdrop?: string): Promise<HTMLCanvasElement> {
    const { player } = this;
    const exported = new ExportCanvas(PICTURE_SIZE);
    const frame = this.exportFrame(caption);
    exported.setFrame({ ...frame, paper: backdrop ?? frame.paper });
    this.forcedSize = PICTURE_SIZE;
    player.redraw();
    if (player.solver.drawsLate) await player.solver.idle();
    exported.copy(player.solver.canvas);
    this.forcedSize = undefined;
    player.redraw();
    return exported.canvas;
  }

  film(caption?: string): LiveCanvas {
    const exported = new ExportCanvas(FILM_SIZE);
    exported.setFrame(this.exportFrame(caption));
    this.filming = { exported, caption };
    this.player.redraw();
    return { canvas: exported.canvas, stop: () => (this.filming = undefined) };
  }

  private exportFrame(caption = this.stage.decoration.caption()): Frame {
    const { surround, view } = this.stage;
    return {
      ...(view.look === 'halftone' ? PRINT : SCREEN),
      scales: this.scales,
      caption,
      surround,
    };
  }

  private updateScales(): void {
    this.scales = scalesOf(this.stage, this.camera);
    this.filming?.exported.setFrame(this.exportFrame(this.filming.caption));
    this.host.refresh();
  }
}
