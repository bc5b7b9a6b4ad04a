import type { Host } from '../../core/experiment.ts';
import { ResolutionScaler } from '../../runtime/resolution-scaler.ts';
import type { AnyPlayer } from './player.ts';
import type { LiquidStage } from '../../render/liquid/stage.ts';
import type { WaveSettings } from './settings.ts';

/** Pixels across a moving picture that the processor shades, until more is known. */
const SOFTWARE_PIXELS = 480;
/** The picture keeps at least this many pixels, and this share of the stage's CSS pixels. */
const LEAST = { pixels: 240, share: 0.5 };

/** What the `quality` setting means for the size of the picture. */
export class Quality {
  setting: WaveSettings['quality'] = 'auto';
  private governor!: ResolutionScaler;

  constructor(
    private readonly host: Host,
    private readonly player: AnyPlayer,
    private readonly stage: LiquidStage,
    private readonly coarsenGrid: () => void,
  ) {
    this.solverChanged();
  }

  /** Pixels across the picture. One that stands still has all that the screen can show. */
  get size(): number {
    const { pixels } = this.stage;
    if (!this.host.isPlaying() || this.setting === 'high') return pixels;
    return Math.min(pixels, this.setting === 'auto' ? this.governor.limit : this.usualLimit);
  }

  /** Forgets all that was learnt of the back end before. */
  solverChanged(): void {
    const { stage, player } = this;
    this.governor = new ResolutionScaler(
      {
        sizes: () => ({
          most: stage.pixels,
          least: Math.min(
            stage.pixels,
            Math.max(LEAST.pixels, Math.round((LEAST.share * stage.pixels) / devicePixelRatio)),
          ),
        }),
        timePicture: () => player.timePicture(),
        coarsenGrid: this.coarsenGrid,
      },
      this.usualLimit,
    );
  }

  /** Call it for each frame played at the usual pace. Those that go flat out are late on purpose. */
  played(): void {
    if (this.setting === 'auto') this.governor.played(this.player.pacer.frame);
  }

  private get usualLimit(): number {
    return this.player.solver.software ? SOFTWARE_PIXELS : Infinity;
  }
}
