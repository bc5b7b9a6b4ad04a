/** An address in memory, read as an array of records that lie end to end. Nothing is checked. */
@unmanaged
export class Records<T> {
  [key: number]: T;

  @inline
  @operator('[]')
  get(index: i32): T {
    return changetype<T>(changetype<usize>(this) + index * offsetof<T>());
  }

  /** The same memory, starting `count` records further on. */
  @inline
  skip(count: i32): Records<T> {
    return changetype<Records<T>>(this.get(count));
  }
}
