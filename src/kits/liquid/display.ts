import type { Film, Host } from '../../core/experiment.ts';
import type { Strobe } from '../../runtime/strobe.ts';
import { onLanguageChange } from '../../core/text.ts';
import type { WaveStats } from '../../physics/liquid/surface.ts';
import type { WaveModel } from './contract.ts';
import { Camera } from '../../render/liquid/looks/camera.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import type { AnyPlayer } from './player.ts';
import { Quality } from './quality.ts';
import { scalesOf, type Scales } from './legend.ts';
import type { ExportCanvas } from '../../render/liquid/stage/portrait.ts';
import { Stage, type StageDecoration, type Shown } from '../../render/liquid/stage/stage.ts';

/** Pixels across a saved picture, and a video. */
const PICTURE_SIZE = 1440;
const FILM_SIZE = 720;
/** For a picture that stands still, where there is time. */
const FINE_LAMP_POINTS = 5;

/** All that shows the liquid: the camera, the stage, the scales, and any picture being taken. */
export class Display {
  readonly stage: Stage;
  readonly quality: Quality;
  scales!: Scales;

  private readonly camera = new Camera();
  private readonly host: Host;
  private readonly player: AnyPlayer;
  private readonly leaving = new AbortController();
  private filming: ExportCanvas | undefined;
  /** Pixels across, while they are not the stage's. */
  private forcedSize: number | undefined;

  constructor(host: Host, player: AnyPlayer, coarsenGrid: () => void) {
    this.host = host;
    this.player = player;
    const { solver, timeline } = player;
    this.stage = new Stage(host, solver.canvas, timeline.fingers, () => player.redraw());
    this.quality = new Quality(host, player, this.stage, coarsenGrid);
    onLanguageChange(() => {
      this.stage.label();
      this.stage.overlay?.redraw();
      this.rescale();
    }, this.leaving.signal);
  }

  /** Call it once the player has another solver. */
  meetSolver(): void {
    this.stage.attach(this.solver.canvas);
    this.quality.meetSolver();
  }

  show(model: WaveModel, settings: Shown, dressing: StageDecoration): void {
    this.stage.show(model.grid, settings, dressing);
    this.camera.frame(model, settings);
    this.rescale();
  }

  /** With `afresh`, the scales owe nothing to the waves that were there before. */
  meter(stats: WaveStats, model: WaveModel, afresh: boolean): void {
    const { camera } = this;
    const { fullHeight, exaggeration } = camera;
    camera.meter(stats, model, afresh);
    if (camera.fullHeight !== fullHeight || camera.exaggeration !== exaggeration) this.rescale();
  }

  shoot(strobe: Strobe, adapting: number): View {
    const hurried = this.solver.software || this.host.isPlaying();
    this.camera.lampPoints = hurried && !this.forcedSize ? 1 : FINE_LAMP_POINTS;
    return this.camera.shoot(strobe, this.forcedSize ?? this.quality.size, adapting);
  }

  drawn(): void {
    this.filming?.expose(this.solver.canvas);
  }

  /** Fades from the present picture to the next. */
  dissolve(seconds: number): void {
    // A GPU's canvas can be copied only in the task that drew on it.
    if (!this.solver.drawsLate) this.player.redraw();
    this.stage.dissolve(seconds);
  }

  async picture(backdrop?: string): Promise<HTMLCanvasElement> {
    const portrait = await this.newPortrait(PICTURE_SIZE, backdrop);
    this.forcedSize = PICTURE_SIZE;
    this.player.redraw();
    if (this.solver.drawsLate) await this.solver.idle();
    portrait.expose(this.solver.canvas);
    this.forcedSize = undefined;
    this.player.redraw();
    return portrait.canvas;
  }

  async film(): Promise<Film> {
    const portrait = await this.newPortrait(FILM_SIZE);
    this.filming = portrait;
    this.player.redraw();
    return { canvas: portrait.canvas, stop: () => (this.filming = undefined) };
  }

  dispose(): void {
    this.leaving.abort();
    this.stage.dispose();
  }

  private get solver(): AnyPlayer['solver'] {
    return this.player.solver;
  }

  /** The first frame does without its code. */
  private async newPortrait(size: number, backdrop?: string): Promise<ExportCanvas> {
    const code = await import('../../render/liquid/stage/portrait.ts');
    return this.mount(new code.ExportCanvas(size, backdrop));
  }

  private mount(portrait: ExportCanvas): ExportCanvas {
    const { surround, settings, dressing } = this.stage;
    portrait.frame(surround, settings.look, this.scales, this.host.cover() ?? dressing.caption());
    return portrait;
  }

  private rescale(): void {
    this.scales = scalesOf(this.stage, this.camera);
    if (this.filming) this.mount(this.filming);
    this.host.refresh();
  }
}
