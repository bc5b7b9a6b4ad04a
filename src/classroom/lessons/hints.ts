/** Notices a measurement by hand that is far from the theory's value, and asks about its likeliest cause. */
import type { Lesson, Page } from '../../core/lesson.ts';
import { text } from './strings.ts';

/** By quantity: how far a careful student's value may be from the theory's, as a share of that. */
const TOLERANCES = {
  wavelength: 0.15,
  span: 0.15,
  distance: 0.04,
  angle: 0.15,
  elapsed: 0.15,
  cycleRate: 0.15,
};
/** Degrees: a small angle cannot be read more closely than a large one. */
const LEAST_ANGLE_TOLERANCE = 6;
/** Every group's value is within this factor of the first group's. */
const SECRET_FACTOR = 2.5;

/** The hint for this value of one of the page's trials. It is empty if the value is believable. */
export function hintFor(lesson: Lesson, page: Page, trial: number, value: number): string {
  if (!Object.hasOwn(TOLERANCES, page.measuring!.quantity)) return '';
  const quantity = page.measuring!.quantity as keyof typeof TOLERANCES;
  // Every group is compared with the same value, so that a hint says nothing about its secret.
  const { trials } = lesson.pages('').find(({ id }) => id === page.id)!;
  const expected = trials![trial].expected?.()[quantity];
  // The hints speak of the built-in lessons' set-ups, and the theory may not describe a teacher's own.
  if (expected === undefined || lesson.activity?.isCopy === false) return '';
  const hint = text().hints[quantity];
  if (lesson.secret)
    return value > expected * SECRET_FACTOR || value < expected / SECRET_FACTOR ? hint : '';
  const tolerance = TOLERANCES[quantity] * expected;
  if (quantity !== 'angle') return Math.abs(value - expected) > tolerance ? hint : '';
  // Two lines make two angles, and either may have been measured.
  const acute = Math.min(value, 180 - value);
  return Math.abs(acute - expected) > Math.max(tolerance, LEAST_ANGLE_TOLERANCE) ? hint : '';
}
