/** A ring buffer of an object's recent positions. Adding a position allocates nothing. */
export class Trail {
  length = 0;
  private readonly points: Float64Array;
  private next = 0;

  constructor(readonly capacity: number) {
    this.points = new Float64Array(2 * capacity);
  }

  clear(): void {
    this.length = 0;
  }

  add(x: number, y: number): void {
    this.points[2 * this.next] = x;
    this.points[2 * this.next + 1] = y;
    this.next = (this.next + 1) % this.capacity;
    this.length = Math.min(this.length + 1, this.capacity);
  }

  /** `age` is 0 for the newest. */
  x(age: number): number {
    return this.points[this.indexOf(age)];
  }

  y(age: number): number {
    return this.points[this.indexOf(age) + 1];
  }

  private indexOf(age: number): number {
    return 2 * ((this.next - 1 - age + this.capacity) % this.capacity);
  }
}
