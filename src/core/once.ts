/** Returns a function that calls `make` the first time, and gives the same value ever after. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
