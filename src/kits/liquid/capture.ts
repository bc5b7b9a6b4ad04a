/** Draws a liquid for a saved picture or video. */
import type { CaptureOptions, LiveCanvas, SessionHost } from '../../core/experiment.ts';
import { releaseCanvas } from '../../gpu/canvas.ts';
import { stillPicture, VideoCanvas, type ExportDecoration } from '../../render/export-canvas.ts';
import { ResolutionScaler } from '../../runtime/resolution-scaler.ts';
import type { Display } from './display.ts';
import type { AnySimulation } from './simulation.ts';

/** The colours round a saved picture. A halftone is meant to be printed. */
const SCREEN = { paper: '#0a1016', ink: '#b8c7d1' };
const PRINT = { paper: '#fff', ink: '#000' };
/** However slow the device, the liquid is drawn with this share of a video's pixels across. */
const MIN_VIDEO_SHARE = 2 / 3;

function decorationOf({ stage, scales }: Display, { caption }: CaptureOptions): ExportDecoration {
  return {
    ...(stage.view.look === 'halftone' ? PRINT : SCREEN),
    scales,
    caption: caption() ?? stage.decoration.caption(),
    surround: stage.surround,
  };
}

export async function takePicture(
  { display, player: { solver, substitute } }: AnySimulation,
  options: CaptureOptions,
  backdrop?: string,
): Promise<HTMLCanvasElement> {
  const { size, bare } = options;
  const usual = decorationOf(display, options);
  const decoration = { ...usual, paper: backdrop ?? usual.paper };
  if (substitute) {
    const liquid = await substitute.still(size);
    const whole = stillPicture(liquid, size, bare, decoration);
    releaseCanvas(liquid);
    return whole;
  }
  let picture: HTMLCanvasElement | undefined;
  const { aspect } = display.stage;
  display.drawStill(
    Math.round(size / aspect),
    () => (picture = stillPicture(solver.canvas, size, bare, decoration, aspect)),
  );
  await solver.idle();
  if (!picture || solver.stopped) throw new Error('The back end stopped while it drew the picture');
  return picture;
}

/**
 * While it lasts, the liquid is drawn at the video's size, whatever the stage's size and the `quality`
 * setting. It is drawn smaller only if the frames would otherwise come too slowly for a video.
 */
export class LiquidVideo implements LiveCanvas {
  /** That of the stage when it started. */
  readonly aspect: number;

  private readonly height: number;
  private readonly frames: VideoCanvas;
  private readonly scaler: ResolutionScaler;

  constructor(
    private readonly simulation: AnySimulation,
    private readonly host: SessionHost,
    private readonly options: CaptureOptions,
  ) {
    const { display, player } = simulation;
    this.aspect = display.stage.aspect;
    const size = (this.height = Math.round(options.size / this.aspect));
    this.frames = new VideoCanvas(options.size, options.bare, this.aspect);
    this.scaler = new ResolutionScaler(
      {
        sizes: () => ({ min: Math.round(MIN_VIDEO_SHARE * size), modest: size, max: size }),
        timePicture: () => player.timePicture(),
        // Recording must not change the experiment.
        coarsenGrid: () => undefined,
      },
      size,
    );
    this.decorate();
    display.video = this;
    player.redraw();
  }

  get canvas(): HTMLCanvasElement {
    return this.frames.canvas;
  }

  /** Pixels down the liquid's picture. */
  get size(): number {
    return Math.min(this.height, this.host.isPlaying() ? this.scaler.limit : Infinity);
  }

  /** At full speed, frames are late on purpose. */
  played(atFullSpeed: boolean): void {
    if (!atFullSpeed) this.scaler.addFrame(this.simulation.player.pacer.frame);
  }

  /** Call it when the rim, the scales or the caption may have changed. */
  decorate(): void {
    this.frames.setDecoration(decorationOf(this.simulation.display, this.options));
  }

  addFrame(): void {
    const { canvas } = this.simulation.player;
    this.frames.copy(canvas, canvas.width / canvas.height);
  }

  stop(): void {
    this.simulation.display.video = undefined;
  }
}
