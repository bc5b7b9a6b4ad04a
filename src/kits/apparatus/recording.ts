/** The number of samples shown, which is about two for each pixel of a plot. */
const SAMPLES = 900;

/** Keeps the recent values of a few quantities for a graph. Sampling allocates nothing. */
export class Recording<Name extends string = string> {
  /** The simulated seconds that the graph spans. */
  seconds = 1;

  private count = 0;
  private nextDue = 0;
  /** The times, and then a column for each getter. Each holds twice as many samples as are shown. */
  private readonly columns: Float64Array[];
  private readonly names: Name[];
  private readonly getters: (() => number)[];

  /** Each getter returns the present value of a quantity. */
  constructor(getters: Record<Name, () => number>) {
    this.names = Object.keys(getters) as Name[];
    this.getters = Object.values(getters);
    this.columns = Array.from(
      { length: 1 + this.names.length },
      () => new Float64Array(2 * SAMPLES),
    );
  }

  /** The range of the time axis. The graph fills from the left, and then scrolls. */
  get range(): [number, number] {
    const times = this.columns[0];
    const end =
      this.count > 0 ? Math.max(times[0] + this.seconds, times[this.count - 1]) : this.seconds;
    return [end - this.seconds, end];
  }

  get times(): Float64Array {
    return this.shown(this.columns[0]);
  }

  values(name: Name): Float64Array {
    return this.shown(this.columns[1 + this.names.indexOf(name)]);
  }

  /** Discards the samples, and sets the time that the graph spans. */
  restart(seconds: number): void {
    this.seconds = seconds;
    this.count = this.nextDue = 0;
  }

  /** Call it after every step. It takes a sample when one is due. */
  sample(time: number): void {
    if (time < this.nextDue) return;
    const { columns, getters } = this;
    this.nextDue = time + (this.seconds / SAMPLES) * (1 - 1e-9);
    if (this.count === 2 * SAMPLES) {
      for (const column of columns) column.copyWithin(0, SAMPLES - 1);
      this.count = SAMPLES + 1;
    }
    columns[0][this.count] = time;
    for (let i = 0; i < getters.length; i++) columns[i + 1][this.count] = getters[i]();
    this.count++;
  }

  private shown(column: Float64Array): Float64Array {
    const [start] = this.range;
    const times = this.columns[0].subarray(0, this.count);
    const first = times.findLastIndex((time) => time <= start);
    return column.subarray(Math.max(0, first), this.count);
  }
}
