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
  display.drawStill(size, () => (picture = stillPicture(solver.canvas, size, bare, decoration)));
  await solver.idle();
  if (!picture || solver.stopped) throw new Error('The back end stopped while it drew the picture');
  return picture;
}

/**
 * While it lasts, the liquid is drawn at the video's size, whatever the stage's size and the `quality`
 * setting. It is drawn smaller only if the frames would otherwise come too slowly for a video.
 */
export class LiquidVideo implements LiveCanvas {
  private readonly frames: VideoCanvas;
  private readonly scaler: ResolutionScaler;

  constructor(
    private readonly simulation: AnySimulation,
    private readonly host: SessionHost,
    private readonly options: CaptureOptions,
  ) {
    const { display, player } = simulation;
    const { size, bare } = options;
    this.frames = new VideoCanvas(size, bare);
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

  /** Pixels across the liquid's picture. */
  get size(): number {
    return Math.min(this.options.size, this.host.isPlaying() ? this.scaler.limit : Infinity);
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
    this.frames.copy(this.simulation.player.canvas);
  }

  stop(): void {
    this.simulation.display.video = undefined;
  }
}
