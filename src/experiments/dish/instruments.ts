import type { HeightHistory } from '../../physics/faraday/readiness.ts';
import type { Checkpoint, Player } from './contract.ts';
import type { Feed } from './graphs/feed.ts';
import type { Probing } from './probing.ts';
import type { Stage } from '../../render/liquid/stage/stage.ts';

/** Past this many points, the older half of the history is thinned. */
const LONGEST_HISTORY = 1200;

let loaded: { Probing: typeof Probing } | undefined;

/** Downloads the graphs and the probe. From then on, every session has a `feed`. */
export async function loadGraphs(): Promise<void> {
  [loaded] = await Promise.all([import('./probing.ts'), import('./graphs/graphs.ts')]);
}

/** Keeps the meter's measurements for the graphs, which may be opened at any time. */
export class Instruments {
  latest!: Checkpoint;
  history: HeightHistory = { times: [], heights: [], undisturbedSince: 0, retunings: [] };

  readonly player: Player;
  private readonly stage: Stage;
  private readonly goTo: Feed['goTo'];
  private probing: Probing | undefined;

  constructor(player: Player, stage: Stage, goTo: Feed['goTo']) {
    this.player = player;
    this.stage = stage;
    this.goTo = goTo;
  }

  get feed(): Feed | undefined {
    this.probing ??= loaded && new loaded.Probing(this, this.player, this.stage, this.goTo);
    return this.probing;
  }

  /** Call it when time goes back to zero, before the new surface is measured. */
  restart(): void {
    this.history = { times: [], heights: [], undisturbedSince: 0, retunings: [] };
  }

  disturb(): void {
    this.history.undisturbedSince = this.player.timeline.time;
  }

  take(measurement: Checkpoint): void {
    this.latest = measurement;
    this.remember(measurement);
    this.probing?.take(measurement);
  }

  /** Call it after any change of the settings. */
  refresh(): void {
    this.probing?.refresh();
  }

  /** Call it after each picture. */
  follow(): void {
    this.probing?.follow();
  }

  private remember({ clock: { time }, stats }: Checkpoint): void {
    const { history } = this;
    if (time <= (history.times.at(-1) ?? -1) || stats.height === 0) return;
    history.times.push(time);
    history.heights.push(stats.height);
    if (history.times.length < LONGEST_HISTORY) return;
    const kept = (_: number, i: number): boolean => i % 2 === 0 || i > LONGEST_HISTORY / 2;
    history.times = history.times.filter(kept);
    history.heights = history.heights.filter(kept);
  }
}
