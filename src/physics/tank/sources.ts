/**
 * The forces with which bars and dippers drive a tank. ψ is the sources' phase, and T the stiffness of
 * `scheme.ts`. A step adds a cos ψ + b sin ψ to a cell's velocity.
 */
import { FINGER_RADIUS } from '../liquid/fingers.ts';
import { DEGREE, smoothstep } from '../numerics/scalar.ts';
import { forEachWetCell, massOf } from '../surface/grid.ts';
import type { Medium } from '../surface/rules.ts';
import { originColumn } from '../surface/wall.ts';
import type { BarRays } from './bar-rays.ts';
import type { BeachDrags } from './beach.ts';
import { directionAt } from './geometry.ts';
import type { TankGrid } from './grid.ts';
import type { Bar, Dipper } from './objects.ts';
import type { TankScheme } from './scheme.ts';

/** The steepest slope of a bar's waves, and of a dipper's at one wavelength from it. */
const SLOPE = { bar: 0.05, dipper: 0.1 };
/** mm at which a dipper's force has fallen by a factor of e, unless the waves are too short for that. */
const DIPPER_RADIUS = 2;

/** mm/s²: the peak of a Gaussian force of this radius whose waves have a dipper's slope. */
function peakForce(scheme: TankScheme, radius: number): number {
  const k = scheme.wave.wavenumber;
  // A head that is wider than the waves hardly makes any, and is not driven ever harder to make up for it.
  const efficiency = Math.max(0.05, Math.exp(-((k * radius) ** 2) / 4));
  return (2 * SLOPE.dipper * scheme.stiffnessSlope(k)) / ((k * radius) ** 2 * efficiency);
}

export function dipperStrength(scheme: TankScheme): number {
  return peakForce(scheme, FINGER_RADIUS) / scheme.fingerForce;
}

/** Writes the sources into a medium. A cell keeps the shortest delay, so the delays must start very long. */
export class SourceWriter {
  constructor(
    private readonly grid: TankGrid,
    private readonly scheme: TankScheme,
    private readonly medium: Medium,
    private readonly beach: BeachDrags,
  ) {}

  addDipper({ x, y, phase }: Dipper): void {
    const { grid, scheme } = this;
    const { columns, spacing } = grid;
    const radius = Math.max(spacing, Math.min(DIPPER_RADIUS, scheme.wave.wavelength / 4));
    const peak = scheme.stepping.timeStep * peakForce(scheme, radius);
    const centre = originColumn(grid);
    const [[left, right], [bottom, top]] = [x, y].map((mm) => [
      Math.max(0, Math.ceil(centre + (mm - 3 * radius) / spacing)),
      Math.min(grid.rows - 1, centre + (mm + 3 * radius) / spacing),
    ]);
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        const away = Math.hypot((column - centre) * spacing - x, (row - centre) * spacing - y);
        const cell = row * columns + column;
        if (massOf(grid, cell) > 0)
          this.add(cell, peak * Math.exp(-((away / radius) ** 2)), (90 - phase) * DEGREE, 0);
      }
    }
  }

  /**
   * With s the distance ahead of the bar, its wave is A H(s) sin(ψ − ks), where H rises from 0 to 1 over one
   * wavelength. The force A H′ (dT/dk) cos(ψ − ks) makes that wave, and none that goes backwards.
   *
   * A beach beside the wave would eat into it and bend its crests. So wherever the wave reaches the beach
   * directly, a second force cancels the beach's drag on that wave alone, from the time that it arrives.
   */
  addBar(bar: Bar, rays: BarRays): void {
    const { grid, scheme, beach } = this;
    const { wavenumber: k, wavelength, attenuation, groupSpeed } = scheme.wave;
    const { timeStep } = scheme.stepping;
    const [cos, sin] = directionAt(bar.angle);
    const height = SLOPE.bar / k;
    const force = (timeStep * scheme.stiffnessSlope(k)) / wavelength;
    const speed = Math.sin(scheme.phaseStep) / timeStep;
    // The beach that the wave runs into must still absorb it.
    const cancelled = (outwards: number): number => 1 - smoothstep(0.5, 0.85, outwards);
    forEachWetCell(grid, (cell, x, y) => {
      const s = rays.distanceAt(x, y);
      if (s <= -wavelength / 2) return;
      const inBar = s < wavelength / 2;
      const drag =
        beach.columns[cell % grid.columns] * cancelled(Math.sign(x) * cos) +
        beach.rows[Math.floor(cell / grid.columns)] * cancelled(Math.sign(y) * sin);
      if (!(inBar || drag > 0) || !rays.reaches(x, y)) return;
      let push = inBar ? force * (1 + Math.cos(k * s)) : 0;
      if (drag > 0 && rays.isBeforePlates(x, y)) {
        const risen = inBar ? 0.5 + s / wavelength + Math.sin(k * s) / (2 * Math.PI) : 1;
        push += drag * speed * risen * Math.exp(-attenuation * Math.max(0, s));
      }
      const delay = inBar ? 0 : (scheme.frequency * s) / groupSpeed;
      if (push > 0) this.add(cell, height * push, k * s, delay);
    });
  }

  /** Adds `size` × cos(ψ − lag), starting after `delay` cycles. */
  private add(cell: number, size: number, lag: number, delay: number): void {
    const { sourceCos, sourceSin, sourceDelay } = this.medium;
    sourceCos[cell] += size * Math.cos(lag);
    sourceSin[cell] += size * Math.sin(lag);
    sourceDelay[cell] = Math.min(sourceDelay[cell], delay);
  }
}
