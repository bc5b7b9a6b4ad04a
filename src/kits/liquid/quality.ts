import type { Host } from '../../core/experiment.ts';
import { Governor } from '../../runtime/governor.ts';
import type { AnyPlayer } from './player.ts';
import type { Stage } from '../../render/liquid/stage/stage.ts';

/** Pixels across a moving picture that the processor shades, until more is known. */
const SOFTWARE_PIXELS = 480;
/** The picture keeps at least this many pixels, and this share of the stage's CSS pixels. */
const LEAST = { pixels: 240, share: 0.5 };

/** What the `quality` setting means for the size of the picture. */
export class Quality {
  private readonly host: Host;
  private readonly player: AnyPlayer;
  private readonly stage: Stage;
  private governor!: Governor;

  constructor(
    host: Host,
    player: AnyPlayer,
    stage: Stage,
    private readonly coarsenGrid: () => void,
  ) {
    this.host = host;
    this.player = player;
    this.stage = stage;
    this.meetSolver();
  }

  /** Pixels across the picture. One that stands still has all that the screen can show. */
  get size(): number {
    const { pixels, settings } = this.stage;
    if (!this.host.isPlaying() || settings.quality === 'high') return pixels;
    return Math.min(pixels, settings.quality === 'auto' ? this.governor.limit : this.usualLimit);
  }

  /** Forgets all that was learnt of the back end before. */
  meetSolver(): void {
    const { stage, player } = this;
    this.governor = new Governor(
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
    if (this.stage.settings.quality === 'auto') this.governor.played(this.player.pace.frame);
  }

  private get usualLimit(): number {
    return this.player.solver.software ? SOFTWARE_PIXELS : Infinity;
  }
}
