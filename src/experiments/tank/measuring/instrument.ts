import { formatSigned } from '../../../core/numbers.ts';
import { stale, unsettled, type NotReady } from '../../../core/sensors.ts';
import { StageHandles, type Handle } from '../../../kits/liquid/graphs/stage-handles.ts';
import { text as waits } from '../../../kits/liquid/sensors/strings.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { isPressing, isSource, type Point } from '../../../physics/tank/objects.ts';
import { greatestAspect } from '../../../render/liquid/looks/picture-grid.ts';
import type { Tank, TankSimulation } from '../types.ts';
import { text } from './strings.ts';

/** A handle stays this near the centre of the square, in widths of it, so that it can be reached. */
const REACH = 0.48;

export type TankCheckpoint = TankSimulation['checkpoints']['latest'];

export interface Listener {
  /** Something has been measured or moved. While playing, that happens a few times a second. */
  measured(): void;
  /** Another phase of the waves is on screen. It is called from the frame loop. */
  drawn?(): void;
}

/** Why the waves in the tank are not yet those of its set-up. */
export function waitOf(tank: Tank): NotReady | undefined {
  // A pulse or a moving dipper never fills the tank, and is worth measuring from its start.
  const isPassing = tank.simulation.model.objects.filter(isSource).every(isPressing);
  if (tank.isSettled || (isPassing && tank.changedAt === 0)) return undefined;
  return tank.changedAt > 0 ? stale(waits().oldWaves) : unsettled(text().filling);
}

/** Whether the tank's waves keep one amplitude at each place. */
export function hasSteadyWaves({ simulation }: Tank): boolean {
  return !simulation.model.objects.some(isPressing);
}

/** Something that measures at points which the user drags. It is on the stage while anything watches it. */
export abstract class Instrument {
  protected readonly listeners = new Set<Listener>();

  private readonly handles: StageHandles;
  /** Where the user has put its points, in widths of the tank. */
  private chosen: readonly Point[] | undefined;

  constructor(readonly tank: Tank) {
    this.handles = new StageHandles(tank.simulation.display.stage, (x, y, index) => {
      const { model, display } = tank.simulation;
      const { width } = model.setup;
      const point: Point = [
        clamp(x / width, -REACH, REACH + display.stage.aspect - 1),
        clamp(y / width, -REACH, REACH),
      ];
      this.chosen = (this.chosen ?? this.startingPoints()).with(index, point);
      this.changed();
    });
  }

  /** In widths of the tank. */
  protected abstract startingPoints(): readonly Point[];
  /** A point's name for a screen reader, and the tag that stands beside it. */
  protected abstract describe(index: number): { name: () => string; tag: Handle['tag'] };

  /** mm */
  get points(): Point[] {
    const {
      setup: { width },
      grid,
    } = this.tank.simulation.model;
    // The extra water that a point was put in may have gone.
    const furthest = REACH + greatestAspect(grid) - 1;
    return (this.chosen ?? this.startingPoints()).map(([x, y]) => [
      Math.min(x, furthest) * width,
      y * width,
    ]);
  }

  get isWatched(): boolean {
    return this.listeners.size > 0;
  }

  /** Whether it is on the stage, with a point past the right edge of the square. */
  get isInExtraWater(): boolean {
    const { width } = this.tank.simulation.model.setup;
    return this.isWatched && this.points.some(([x]) => x > width / 2);
  }

  /** Returns a function that stops the watching. */
  watch(listener: Listener): () => void {
    const { observers } = this.tank.simulation;
    this.listeners.add(listener);
    observers.add(this);
    this.changed();
    return () => {
      this.listeners.delete(listener);
      if (this.isWatched) return;
      observers.delete(this);
      this.handles.hide();
      this.stopped();
    };
  }

  /** The set-up or a point may have changed. */
  changed(): void {
    const handles = this.shownPoints().map((position, index): Handle => {
      const { name, tag } = this.describe(index);
      const [x, y] = position.map((mm) => Math.round(mm));
      return {
        position,
        tag,
        label: () => text().handle(name(), formatSigned(x, 3), formatSigned(y, 3)),
      };
    });
    const stride = this.tank.simulation.model.grid.spacing;
    this.handles.show({ handles, line: this.dashedLine(), stride });
    this.publish();
  }

  checkpointed(_checkpoint: TankCheckpoint): void {
    this.publish();
  }

  protected shownPoints(): Point[] {
    return this.points;
  }

  protected dashedLine(): Point[] {
    return [];
  }

  /** Called when nothing watches it any more. */
  protected stopped(): void {}

  private publish(): void {
    for (const listener of this.listeners) listener.measured();
  }
}
