import type { SessionHost } from '../../core/experiment.ts';
import { ResolutionScaler } from '../../runtime/resolution-scaler.ts';
import type { AnyPlayer } from './player.ts';
import type { LiquidStage } from '../../render/liquid/stage.ts';
import type { WaveSettings } from './settings.ts';

/** Pixels across a moving picture that the processor shades, when the steps need the rest of its time. */
const SOFTWARE_PIXELS = 480;
/** On the CPU back end, `auto` starts with this many. */
const FIRST_CPU_PIXELS = 720;
/** The picture keeps at least this many pixels, and this share of the stage's CSS pixels. */
const MIN_SIZE = { pixels: 240, share: 0.5 };

/** What the `quality` setting means for the size of the picture. */
export class Quality {
  setting: WaveSettings['quality'] = 'auto';
  private scaler!: ResolutionScaler;
  private cells = 0;
  private atFullSpeed = false;

  constructor(
    private readonly host: SessionHost,
    private readonly player: AnyPlayer,
    private readonly stage: LiquidStage,
    private readonly coarsenGrid: () => void,
  ) {
    this.solverChanged();
  }

  /** Pixels across the picture. While it is paused, it has the screen's full resolution. */
  get size(): number {
    const { pixels } = this.stage;
    if (!this.host.isPlaying() || this.setting === 'high') return pixels;
    const limit = this.setting === 'auto' ? this.scaler.limit : this.defaultLimit;
    return Math.min(pixels, limit, this.atFullSpeed ? this.defaultLimit : Infinity);
  }

  /** Forgets the timings of the previous back end. */
  solverChanged(): void {
    const { stage, player, coarsenGrid } = this;
    const sizes = (): { min: number; modest: number; max: number } => {
      const share = Math.round((MIN_SIZE.share * stage.pixels) / devicePixelRatio);
      const min = Math.min(stage.pixels, Math.max(MIN_SIZE.pixels, share));
      return { min, modest: Math.max(min, this.defaultLimit), max: stage.pixels };
    };
    const timePicture = (): Promise<number> => player.timePicture();
    const first = player.solver.backend === 'cpu' ? FIRST_CPU_PIXELS : this.defaultLimit;
    this.scaler = new ResolutionScaler({ sizes, timePicture, coarsenGrid }, first);
  }

  /** Call it for each frame. At full speed the steps come first, and frames are late on purpose. */
  played(atFullSpeed: boolean): void {
    this.atFullSpeed = atFullSpeed;
    if (atFullSpeed) return;
    const { columns, rows } = this.player.model.grid;
    if (this.cells !== columns * rows) this.scaler.allowGrowth();
    this.cells = columns * rows;
    if (this.setting === 'auto') this.scaler.addFrame(this.player.pacer.frame);
  }

  private get defaultLimit(): number {
    return this.player.solver.software ? SOFTWARE_PIXELS : Infinity;
  }
}
