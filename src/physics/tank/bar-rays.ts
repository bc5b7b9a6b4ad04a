/** Where a bar's waves can get to in a straight line. Distances along a ray are mm ahead of the bar. */
import { originColumn } from '../surface/wall.ts';
import type { Piece } from './barriers.ts';
import { directionAt } from './geometry.ts';
import type { TankGrid } from './grid.ts';
import type { Bar, Point } from './objects.ts';

/** One ray for each cell's width, at right angles to the bar. */
export class BarRays {
  private readonly direction: Point;
  /** For each ray, where it first meets a barrier behind the bar, a barrier ahead of it, and a plate. */
  private readonly behind: Float32Array;
  private readonly ahead: Float32Array;
  private readonly plate: Float32Array;

  /** `onPlate` is the share of each cell that plates cover. */
  constructor(
    private readonly bar: Bar,
    private readonly grid: TankGrid,
    pieces: readonly Piece[],
    onPlate: Float32Array,
  ) {
    this.direction = directionAt(bar.angle);
    [this.behind, this.ahead, this.plate] = [-Infinity, Infinity, Infinity].map((far) =>
      new Float32Array(2 * grid.columns + 1).fill(far),
    );
    for (const piece of pieces) this.addBarrier(piece);
    this.endBar(pieces);
    this.addPlates(onPlate);
  }

  distanceAt(x: number, y: number): number {
    return (x - this.bar.x) * this.direction[0] + (y - this.bar.y) * this.direction[1];
  }

  /** Whether no barrier lies between this point and the bar. It asks the rays on both sides of the point. */
  reaches(x: number, y: number): boolean {
    const [ray, distance] = [Math.floor(this.rayAt(x, y)), this.distanceAt(x, y)];
    return (
      distance > Math.max(this.behind[ray], this.behind[ray + 1]) &&
      distance < Math.min(this.ahead[ray], this.ahead[ray + 1])
    );
  }

  isBeforePlates(x: number, y: number): boolean {
    return this.distanceAt(x, y) < this.plate[Math.round(this.rayAt(x, y))];
  }

  private rayAt(x: number, y: number): number {
    const { direction, grid } = this;
    return (y * direction[0] - x * direction[1]) / grid.spacing + grid.columns;
  }

  private addBarrier({ from, to }: Piece): void {
    const [fromRay, toRay] = [this.rayAt(...from), this.rayAt(...to)];
    if (fromRay === toRay) return;
    const [fromDistance, toDistance] = [this.distanceAt(...from), this.distanceAt(...to)];
    const last = Math.min(this.ahead.length - 1, Math.max(fromRay, toRay));
    for (let ray = Math.max(0, Math.ceil(Math.min(fromRay, toRay))); ray <= last; ray++) {
      const distance =
        fromDistance + ((toDistance - fromDistance) * (ray - fromRay)) / (toRay - fromRay);
      if (distance >= 0) this.ahead[ray] = Math.min(this.ahead[ray], distance);
      if (distance <= 0) this.behind[ray] = Math.max(this.behind[ray], distance);
    }
  }

  /** The bar ends at the first barrier that it meets out of sight, or it would make waves beyond that barrier. */
  private endBar(pieces: readonly Piece[]): void {
    const { direction, grid } = this;
    // Of the bar's points, this one lies deepest in the square on show.
    const share = this.distanceAt(0, 0) / -(Math.abs(direction[0]) + Math.abs(direction[1]));
    const [signX, signY] = direction.map((part) => (Math.abs(part) < 1e-9 ? 0 : Math.sign(part)));
    const middle = this.rayAt(share * signX, share * signY);
    for (const { from, to } of pieces) {
      const [before, after] = [this.distanceAt(...from), this.distanceAt(...to)];
      if (before > 0 === after > 0) continue;
      const [x, y] = [0, 1].map((i) => from[i] + ((to[i] - from[i]) * before) / (before - after));
      if (Math.max(Math.abs(x), Math.abs(y)) < grid.shownWidth / 2 - grid.spacing) continue;
      const ray = Math.max(0, Math.ceil(this.rayAt(x, y)));
      if (ray > middle) this.ahead.fill(-Infinity, ray);
      else this.ahead.fill(-Infinity, 0, ray);
    }
  }

  private addPlates(onPlate: Float32Array): void {
    const { columns, spacing } = this.grid;
    const centre = originColumn(this.grid);
    for (let cell = 0; cell < onPlate.length; cell++) {
      if (onPlate[cell] < 0.5) continue;
      const x = ((cell % columns) - centre) * spacing;
      const y = (Math.floor(cell / columns) - centre) * spacing;
      const [ray, distance] = [Math.floor(this.rayAt(x, y)), this.distanceAt(x, y)];
      if (distance < 0) continue;
      this.plate[ray] = Math.min(this.plate[ray], distance);
      this.plate[ray + 1] = Math.min(this.plate[ray + 1], distance);
    }
  }
}
