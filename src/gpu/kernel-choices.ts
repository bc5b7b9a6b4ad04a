/**
 * Remembers which kernel a timing chose, for each adapter and job. docs/developer/storage.md gives the
 * stored format. Nothing here is the user's, and a failure costs only another timing.
 */
import * as v from 'valibot';

const KEY = 'minamo.kernels';
const FORMAT_VERSION = 1;

const stored = v.object({
  version: v.literal(FORMAT_VERSION),
  /** The user agent. A new browser version has a new shader compiler, and so needs new timings. */
  browser: v.string(),
  adapters: v.record(v.string(), v.record(v.string(), v.string())),
});

function read(): v.InferOutput<typeof stored>['adapters'] {
  try {
    const { browser, adapters } = v.parse(stored, JSON.parse(localStorage.getItem(KEY) ?? 'null'));
    return browser === navigator.userAgent ? adapters : {};
  } catch {
    return {};
  }
}

export function recallKernel(adapter: string, job: string): string | undefined {
  return read()[adapter]?.[job];
}

export function rememberKernel(adapter: string, job: string, kernel: string): void {
  const adapters = read();
  adapters[adapter] = { ...adapters[adapter], [job]: kernel };
  try {
    const browser = navigator.userAgent;
    localStorage.setItem(KEY, JSON.stringify({ version: FORMAT_VERSION, browser, adapters }));
  } catch {
    // If storage is blocked or full, the next visit times the kernels again.
  }
}
