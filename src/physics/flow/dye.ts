/** Streaks of dye: specks that are let go at a nozzle one after another, and then drift with the flow. */
import type { Point } from './shapes.ts';
import type { FlowCheckpoint } from './checkpoint.ts';

/** Chords: the longest stride that a speck takes. */
const STRIDE = 0.06;

export class Streak {
  /** A ring buffer of positions, x and y side by side. A speck that has not been released is NaN. */
  readonly specks: Float32Array;
  /** The newest speck's index in the ring. */
  private newest = 0;
  private sinceRelease = 0;

  /** The streak releases a speck every `gap` chords, and keeps `count` of them. */
  constructor(
    public nozzle: Point,
    private readonly gap: number,
    readonly count: number,
  ) {
    this.specks = new Float32Array(2 * count).fill(NaN);
  }

  /** Lays the specks in a straight line behind the nozzle, as an empty tunnel would. */
  straighten(): void {
    for (let age = 0; age < this.count; age++)
      this.specks.set([this.nozzle[0] + age * this.gap, this.nozzle[1]], this.at(age));
  }

  /** Where the speck of this age, from 0, begins among the `specks`. */
  at(age: number): number {
    return 2 * ((this.newest + this.count - age) % this.count);
  }

  drift(flow: FlowCheckpoint, chords: number): void {
    const { specks, gap } = this;
    for (let at = 0; at < specks.length; at += 2)
      if (!Number.isNaN(specks[at])) this.carry(flow, at, chords);
    for (this.sinceRelease += chords; this.sinceRelease >= gap;) {
      this.sinceRelease -= gap;
      this.newest = (this.newest + 1) % this.count;
      specks.set(this.nozzle, this.at(0));
      this.carry(flow, this.at(0), this.sinceRelease);
    }
  }

  /**
   * The area that the streak sweeps between the speck of this age and the one before, for each chord
   * that the stream travels. In a steady flow a streak only slides along itself, and sweeps none.
   */
  sweep(flow: FlowCheckpoint, age: number): number {
    const { specks } = this;
    const [from, to] = [this.at(age - 1), this.at(age)];
    const [dx, dy] = [specks[to] - specks[from], specks[to + 1] - specks[from + 1]];
    const [x, y] = [specks[from] + dx / 2, specks[from + 1] + dy / 2];
    return Math.abs(flow.velocity(x, y, 0) * dy - flow.velocity(x, y, 1) * dx);
  }

  /** Moves one speck with the flow, by the midpoint rule. */
  private carry(flow: FlowCheckpoint, at: number, chords: number): void {
    const { specks } = this;
    const strides = Math.ceil(chords / STRIDE);
    const stride = chords / strides;
    for (let i = 0; i < strides; i++) {
      const x = specks[at] + 0.5 * stride * flow.velocity(specks[at], specks[at + 1], 0);
      const y = specks[at + 1] + 0.5 * stride * flow.velocity(specks[at], specks[at + 1], 1);
      specks[at] += stride * flow.velocity(x, y, 0);
      specks[at + 1] += stride * flow.velocity(x, y, 1);
    }
  }
}
