/** A moving average of simulated time ÷ wall time. */
export class RateAverage {
  private simulated = 0;
  private wall = 0;

  /** `memory` is the seconds of wall time over which it averages. */
  constructor(private readonly memory: number) {}

  get value(): number {
    return this.wall > 0 ? this.simulated / this.wall : 0;
  }

  add(simulated: number, wall: number): void {
    const kept = Math.exp(-wall / this.memory);
    this.simulated = kept * this.simulated + simulated;
    this.wall = kept * this.wall + wall;
  }

  restart(): void {
    this.simulated = this.wall = 0;
  }
}
