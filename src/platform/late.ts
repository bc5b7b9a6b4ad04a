/** ms. It leaves the first frames alone, and passes before anyone can tap. */
const DELAY = 250;

/** Call it once start-up has succeeded or failed. */
export let endStartUp: () => void;
export const startUpEnded = new Promise<void>((resolve) => (endStartUp = resolve));

/**
 * Fetches code that the first frame does not need, but that must be ready before a tap: a browser
 * starts sound or a share sheet only just after one. A failure is reported when that tap tries again.
 */
export function fetchSoon(load: () => Promise<unknown>): void {
  void startUpEnded.then(() => setTimeout(() => void load().catch(() => undefined), DELAY));
}
