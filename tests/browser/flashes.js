/** WCAG 2.3.1's general flash threshold, measured on frames of relative luminance. */

/** A change counts from this much luminance, if its darker side is below DARK. */
const LEAST_CHANGE = 0.1;
const DARK = 0.8;
/** Ten degrees of sight (341 × 256 px) as shares of a stage that fills a tablet. */
const GLANCE = { across: 0.45, up: 0.34 };

/** The frames at which a series turns from falling to rising, or back, by enough to count. */
function reversals(series) {
  const found = [];
  let [low, high, direction] = [series[0], series[0], 0];
  series.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const rose = direction <= 0 && value - low >= LEAST_CHANGE && low < DARK;
    const fell = direction >= 0 && high - value >= LEAST_CHANGE && value < DARK;
    if (!rose && !fell) return;
    found.push(frame);
    [low, high, direction] = [value, value, rose ? 1 : -1];
  });
  return found;
}

/** The largest share of any one glance that is marked. */
function worstGlance(marks, side) {
  const [wide, tall] = [Math.round(GLANCE.across * side), Math.round(GLANCE.up * side)];
  let worst = 0;
  for (let top = 0; top + tall <= side; top += 4) {
    for (let left = 0; left + wide <= side; left += 4) {
      let count = 0;
      for (let i = 0; i < wide * tall; i++) {
        count += marks[(top + Math.floor(i / wide)) * side + left + (i % wide)];
      }
      worst = Math.max(worst, count / (wide * tall));
    }
  }
  return worst;
}

/**
 * The largest share of a glance that flashes more than three times within one second, whether or
 * not in step. WCAG allows up to a quarter. Each frame is a square of `side` pixels.
 */
export function flashingShare(frames, side, fps) {
  const turns = Array.from({ length: side * side }, (_, pixel) =>
    reversals(frames.map((frame) => frame[pixel])),
  );
  let worst = 0;
  for (let start = 0; start + fps <= frames.length; start += 3) {
    // Three flashes are six changes.
    const flashing = turns.map(
      (all) => all.filter((at) => at >= start && at < start + fps).length > 6,
    );
    worst = Math.max(worst, worstGlance(flashing, side));
  }
  return worst;
}
