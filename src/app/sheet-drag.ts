import type { Sheet } from './sheet.ts';

/** CSS pixels that a pointer moves before it counts as a drag, and before the drag moves the sheet for good. */
const DRAG_START = 8;
const DRAG_COMMIT = 24;

const GRIPS = '.sheet-handle, .toolbar, .panel > minamo-tabs > [role=tablist]';

/** Lets a finger pull the sheet by its handle, its toolbar or its row of tabs. */
export function dragSheet(shell: HTMLElement, sheet: Sheet): void {
  shell.addEventListener('pointerdown', (down) => {
    const handle = shell.querySelector('.sheet-handle');
    if (!down.isPrimary || !handle?.clientHeight || !(down.target as Element).closest(GRIPS))
      return;
    const stageHeight = shell.querySelector('[data-stage]')!.clientHeight;
    const ended = new AbortController();
    let pulled = 0;
    const move = ({ pointerId, clientY }: PointerEvent): void => {
      if (pointerId !== down.pointerId) return;
      pulled = down.clientY - clientY;
      if (Math.abs(pulled) < DRAG_START) return;
      // The button under the pointer then gets no click.
      shell.setPointerCapture(pointerId);
      shell.style.setProperty('--dragged-size', `${stageHeight - pulled}px`);
    };
    const end = ({ pointerId }: PointerEvent): void => {
      if (pointerId !== down.pointerId) return;
      ended.abort();
      shell.style.removeProperty('--dragged-size');
      if (Math.abs(pulled) > DRAG_COMMIT) sheet.set(pulled > 0);
    };
    const { signal } = ended;
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', end, { signal });
    addEventListener('pointercancel', end, { signal });
  });
}
