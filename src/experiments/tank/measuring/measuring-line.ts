import { writeHeightsOnScreen } from '../../../kits/liquid/graphs/cut-on-screen.ts';
import type { Handle } from '../../../kits/liquid/graphs/stage-handles.ts';
import { NOISE_HEIGHT } from '../../../physics/liquid/response.ts';
import { dot } from '../../../physics/numerics/scalar.ts';
import { leftOf, moved, unit, vectorBetween } from '../../../physics/tank/geometry.ts';
import { interferenceIn } from '../../../physics/tank/interference.ts';
import type { Point } from '../../../physics/tank/objects.ts';
import { minimaOf, profileAlong, type Profile } from '../../../physics/tank/profile.ts';
import { hasSteadyWaves, Instrument, type TankCheckpoint } from './instrument.ts';
import { text } from './strings.ts';

/** The scenes' waves travel to the right, so the first of these follows them, and the second crosses their fringes. */
const LEVEL: readonly Point[] = [
  [-0.36, 0],
  [0.44, 0],
];
const UPRIGHT: readonly Point[] = [
  [0.35, -0.42],
  [0.35, 0.42],
];

export interface LineReading extends Profile {
  /** mm, at the phase on screen. It is rewritten in place for every frame. */
  readonly heights: Float64Array;
  /** mm: the greatest amplitude. */
  readonly reach: number;
  /** mm along the line. */
  readonly minima: readonly number[];
}

/** A line across the tank, with the surface and the intensity along it. */
export class MeasuringLine extends Instrument {
  private latest: LineReading | undefined;

  get reading(): LineReading {
    return (this.latest ??= this.read());
  }

  /** A sentence that says why the line has no intensity to record. */
  get problem(): string | undefined {
    if (!hasSteadyWaves(this.tank)) return text().unsteady;
    return this.reading.reach < NOISE_HEIGHT ? text().line.flat : undefined;
  }

  /** mm at right angles to the line, from midway between two dippers or from the middle of the slits. */
  get distanceFromSources(): number | undefined {
    const pattern = interferenceIn(this.tank.simulation.model);
    if (typeof pattern === 'string') return undefined;
    const [from, to] = this.points;
    const middle = moved(pattern.foci[0], vectorBetween(...pattern.foci), 0.5);
    return Math.abs(dot(vectorBetween(from, middle), leftOf(unit(vectorBetween(from, to)))));
  }

  override changed(): void {
    this.latest = undefined;
    super.changed();
  }

  override checkpointed(checkpoint: TankCheckpoint): void {
    this.latest = undefined;
    super.checkpointed(checkpoint);
  }

  drawn(): void {
    if (!this.latest) return;
    writeHeightsOnScreen(this.tank.simulation, this.latest, this.latest.heights);
    for (const listener of this.listeners) listener.drawn?.();
  }

  protected startingPoints(): readonly Point[] {
    return typeof interferenceIn(this.tank.simulation.model) === 'string' ? LEVEL : UPRIGHT;
  }

  protected describe(index: number): { name: () => string; tag: Handle['tag'] } {
    return index === 0
      ? { name: () => text().line.start, tag: { letter: '0', ink: 'leaf' } }
      : { name: () => text().line.end, tag: undefined };
  }

  protected override dashedLine(): Point[] {
    return this.points;
  }

  private read(): LineReading {
    const { simulation } = this.tank;
    const { model, state } = simulation.checkpoints.latest;
    const profile = profileAlong(model, state, this.points);
    const heights = new Float64Array(profile.along.length);
    writeHeightsOnScreen(simulation, profile, heights);
    return {
      ...profile,
      heights,
      reach: Math.max(...profile.amplitudes),
      minima: minimaOf(profile),
    };
  }
}
