import type { Handle } from '../../../kits/liquid/graphs/stage-handles.ts';
import { interferenceIn, pathsTo } from '../../../physics/tank/interference.ts';
import type { Point } from '../../../physics/tank/objects.ts';
import { profileAlong } from '../../../physics/tank/profile.ts';
import { Instrument } from './instrument.ts';
import { text } from './strings.ts';

export interface Paths {
  readonly sources: readonly Point[];
  readonly point: Point;
  /** mm from each source to the point. */
  readonly lengths: readonly number[];
  /** How much longer one path is than the other, in mm and in wavelengths. */
  readonly difference: number;
  readonly wavelengths: number;
}

/** A point, with its paths from two dippers or two gaps. */
export class PathPoint extends Instrument {
  /** The paths, or a sentence that says why there are none. */
  get paths(): Paths | string {
    const { model } = this.tank.simulation;
    const words = text().paths;
    const pattern = interferenceIn(model);
    if (typeof pattern === 'string') return words[pattern];
    if (pattern.count !== 2) return words.noPair;
    const [point] = this.points;
    // They are rounded as they are shown, so that a subtraction by hand gives the same difference.
    const lengths = pathsTo(pattern, point)?.map((mm) => Math.round(10 * mm) / 10);
    if (!lengths) return words.behind;
    const difference = Math.abs(lengths[0] - lengths[1]);
    return {
      sources: pattern.foci,
      point,
      lengths,
      difference,
      wavelengths: difference / model.wavelength,
    };
  }

  /** mm: that of the stepped waves at the point. */
  get amplitude(): number {
    const { model, state } = this.tank.simulation.checkpoints.latest;
    const [point] = this.points;
    return profileAlong(model, state, [point, point]).amplitudes[0];
  }

  protected startingPoints(): readonly Point[] {
    return [[0.22, 0.18]];
  }

  protected describe(): { name: () => string; tag: Handle['tag'] } {
    return { name: () => text().paths.point, tag: { letter: 'P', ink: 'leaf' } };
  }

  protected override shownPoints(): Point[] {
    const pattern = interferenceIn(this.tank.simulation.model);
    return typeof pattern !== 'string' && pattern.count === 2 ? this.points : [];
  }
}
