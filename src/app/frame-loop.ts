import type { Lab } from './lab.ts';

/** Gives the lab a frame on every tick of the screen, and none while it is paused or hidden. */
export function runFrames(lab: Lab): void {
  let running = false;
  /** ms: when the lab last took a frame. */
  let last: number | undefined;

  const tick = (now: number): void => {
    running = lab.running;
    if (!running) return;
    requestAnimationFrame(tick);
    if (last === undefined || lab.frame((now - last) / 1000)) last = now;
  };
  const resume = (): void => {
    // The time away must not count as a slow frame.
    if (!lab.running) last = undefined;
    if (running || !lab.running) return;
    running = true;
    requestAnimationFrame(tick);
  };

  lab.addEventListener('change', resume);
}
