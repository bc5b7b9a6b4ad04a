import type { LabApi } from '../../core/lab-api.ts';

const watched = new WeakSet<LabApi>();

/** Keeps fingers and keys off the experiment while `measuring`, since one touch would spoil a trial. Zooming goes on. */
export function keepHandsOff(room: LabApi, measuring: () => boolean): void {
  if (watched.has(room)) return;
  watched.add(room);
  room.addEventListener('change', () => room.stage.classList.toggle('hands-off', measuring()));
  const block = (event: KeyboardEvent): void => {
    if (measuring() && (event.target as Element).matches('.touch-stage')) event.stopPropagation();
  };
  room.stage.addEventListener('keydown', block, { capture: true });
}
