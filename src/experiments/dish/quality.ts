import type { Host } from '../../core/experiment.ts';
import { Governor } from '../../core/governor.ts';
import { sameThreshold, type DishSetup } from '../../physics/dish/model.ts';
import type { Player } from './player.ts';
import type { DishStage } from './stage/stage.ts';

/** Pixels across a moving picture that the processor shades, until more is known. */
const SOFTWARE_PIXELS = 480;
/** The picture keeps at least this many pixels, and this share of the stage's CSS pixels. */
const LEAST = { pixels: 240, share: 0.5 };

/** What the `quality` setting means for the size of the picture, and `auto` for the grid. */
export class Quality {
  private readonly host: Host;
  private readonly player: Player;
  private readonly stage: DishStage;
  private governor!: Governor;
  /** The dish whose usual grid proved too much. */
  private tooDear: DishSetup | undefined;

  constructor(host: Host, player: Player, stage: DishStage) {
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

  /** The settings, as the model should take them. */
  forModel<Setup extends DishSetup>(settings: Setup): Setup {
    const coarse = this.tooDear && sameThreshold(this.tooDear, settings);
    return coarse && settings.quality === 'auto' ? { ...settings, quality: 'low' } : settings;
  }

  /** A fresh start takes the usual grid, so that one seed gives one run on any device. */
  restoreGrid(): void {
    this.tooDear = undefined;
  }

  /** Forgets all that was learnt of the back end before. */
  meetSolver(): void {
    const { stage, player } = this;
    this.restoreGrid();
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
        coarsenGrid: () => this.coarsenGrid(),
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

  private coarsenGrid(): void {
    const { setup } = this.player.model;
    if (setup.quality !== 'auto' || !this.host.isPlaying()) return;
    this.tooDear = setup;
    this.host.reapply();
  }
}
