/** How far a measurement may be from its expected value. Hints and marks share these limits. */

/**
 * By quantity, as a share of the expected value. They are narrow enough to catch one crest or one cycle
 * too many in the count.
 */
const TOLERANCES = new Map([
  ['wavelength', 0.08],
  ['distance', 0.04],
  ['angle', 0.15],
]);
const USUAL_TOLERANCE = 0.1;
/** Degrees. A smaller angle cannot be read more closely, so it has the same margin as this one. */
export const SMALL_ANGLE = 40;

export function toleranceFor(quantity: string): number {
  return TOLERANCES.get(quantity) ?? USUAL_TOLERANCE;
}

/** In the quantity's unit. */
export function marginFor(
  quantity: string,
  expected: number,
  tolerance: number = toleranceFor(quantity),
): number {
  return tolerance * (quantity === 'angle' ? Math.max(expected, SMALL_ANGLE) : Math.abs(expected));
}
