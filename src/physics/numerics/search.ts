type Curve = (x: number) => number;

/**
 * A root of `curve` between two points where its signs differ, by the Illinois form of false
 * position.
 */
export function findRoot(curve: Curve, from: number, to: number): number {
  let [older, newer] = [from, to];
  let [atOlder, atNewer] = [curve(from), curve(to)];
  for (let round = 0; round < 100; round++) {
    if (atNewer === 0 || Math.abs(newer - older) <= 1e-12 * Math.abs(newer)) break;
    const next = newer - (atNewer * (newer - older)) / (atNewer - atOlder);
    const atNext = curve(next);
    if (atNext > 0 === atNewer > 0) {
      atOlder /= 2;
    } else {
      older = newer;
      atOlder = atNewer;
    }
    newer = next;
    atNewer = atNext;
  }
  return newer;
}

/** The indices of the samples that lie lower than their neighbours. */
export function dipsOf(samples: readonly number[]): number[] {
  return samples.flatMap((here, i) => (here < samples[i - 1] && here <= samples[i + 1] ? i : []));
}

const GOLDEN_SECTION = (3 - Math.sqrt(5)) / 2;

/**
 * The bottom of a valley, by golden section, given a point `inner` that lies lower than both ends.
 * The curve may be infinite away from that point.
 */
export function findMinimum(
  curve: Curve,
  from: number,
  inner: number,
  to: number,
): { at: number; value: number } {
  let [low, at, high] = [from, inner, to];
  let value = curve(at);
  while (high - low > 1e-7 * Math.abs(at)) {
    const probe = at + GOLDEN_SECTION * (high - at > at - low ? high - at : low - at);
    const probed = curve(probe);
    if (probed < value) {
      if (probe > at) low = at;
      else high = at;
      at = probe;
      value = probed;
    } else if (probe > at) {
      high = probe;
    } else {
      low = probe;
    }
  }
  return { at, value };
}
