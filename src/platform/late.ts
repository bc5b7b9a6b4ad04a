/** ms: long enough to leave the first frames alone, and too short for a hand. */
const DELAY = 250;

/**
 * Fetches code that the first frame does without, but that a tap must find ready: sound and a share
 * sheet start only while the tap is fresh. A failure is left for that tap to meet and report.
 */
export function fetchSoon(load: () => Promise<unknown>): void {
  setTimeout(() => void load().catch(() => undefined), DELAY);
}
