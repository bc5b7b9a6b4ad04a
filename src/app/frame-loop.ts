import type { Lab } from './lab.ts';

/** Gives the lab a frame on every tick of the screen while it plays, and none while it is paused. */
export function runFrames(lab: Lab): void {
  let running = false;
  /** ms: when the lab last took a frame. */
  let last: number | undefined;

  const tick = (now: number): void => {
    running = lab.playing;
    if (!running) return;
    requestAnimationFrame(tick);
    if (last === undefined || lab.frame((now - last) / 1000)) last = now;
  };
  const resume = (): void => {
    if (running || !lab.playing) return;
    running = true;
    last = undefined;
    requestAnimationFrame(tick);
  };

  lab.addEventListener('change', resume);
  // A hidden page gets no ticks, and the time away must not count as a slow frame.
  document.addEventListener('visibilitychange', () => (last = undefined));
}
