/** Keeps a double tap on a button that stores something from storing it twice. */

/** ms: a little longer than the slowest double click that systems allow by default. */
const DOUBLE_TAP = 600;

let last = { at: -Infinity, subject: '' };

/**
 * Whether this click only repeats the one before it, and should be ignored. Call it once for each
 * click. `subject` names what the click would store: one with another subject is never a repeat.
 */
export function isSecondTap({ timeStamp }: Pick<Event, 'timeStamp'>, subject: string): boolean {
  const repeats = subject === last.subject && timeStamp - last.at < DOUBLE_TAP;
  last = { at: timeStamp, subject };
  return repeats;
}
