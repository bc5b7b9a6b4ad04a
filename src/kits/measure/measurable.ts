/** What the standard tools give, with units, for the `measurable` list of an experiment's notebook. */

export const STOPWATCH = { period: 's', cycleRate: 'Hz', elapsed: 's', cycles: '' };

/** `unit` and `quantity` are those of the experiment's `Ruler`. */
export function calipers(unit: string, quantity: string = 'spacing'): Record<string, string> {
  return { [quantity]: unit, span: unit, gaps: '' };
}
