/** Controls that act when they are clicked. */
const CLICKED = 'button, a, label, summary';
/** Controls that act as soon as they are touched, or that get no click. */
const TOUCHED = '[data-stage], canvas, [type=range], select, :disabled';

/** The text box that has the focus, if `event` is on one of `controls` other than that box. */
function boxLeftBy({ target }: Event, controls: string): HTMLElement | undefined {
  const box = document.activeElement as HTMLElement | null;
  const control = (target as Element).closest?.(controls);
  return control && box?.matches(':read-write') && !control.contains(box) ? box : undefined;
}

/**
 * Makes a text box send `change` just before the tap that leaves it takes effect. Left to itself, iOS
 * keeps the focus in the box, and other browsers move it so early that the page may shift under the finger.
 */
export function commitBeforeTaps(): void {
  addEventListener('pointerdown', (event) => boxLeftBy(event, TOUCHED)?.blur(), true);
  addEventListener(
    'mousedown',
    (event) => boxLeftBy(event, 'button') && event.preventDefault(),
    true,
  );
  addEventListener('click', (event) => event.detail && boxLeftBy(event, CLICKED)?.blur(), true);
}
