/**
 * Call it from a click that turns the page. If that click was the first half of a double tap, the
 * second half does not press whatever has come under the finger.
 */
export function ignoreSecondTap(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, { capture: true, once: true });
}
