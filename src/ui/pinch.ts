/** CSS pixels by which two fingers must part or close to be a pinch. */
const MIN_PINCH = 12;

/**
 * Calls `begin` on a pinch, of fingers or on a touchpad, while `wanted`. What the fingers had landed
 * on is told that they were cancelled.
 */
export function onPinch(element: HTMLElement, wanted: () => boolean, begin: () => void): void {
  const fingers = new Map<number, PointerEvent>();
  let firstGap = 0;
  const gap = (): number => {
    const [a, b] = fingers.values();
    return b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : NaN;
  };
  element.addEventListener('pointerdown', (event) => {
    fingers.set(event.pointerId, event);
    firstGap = gap();
  });
  element.addEventListener('pointermove', (event) => {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (!(Math.abs(gap() - firstGap) > MIN_PINCH && wanted())) return;
    for (const [pointerId, { target }] of fingers) {
      target?.dispatchEvent(new PointerEvent('pointercancel', { pointerId, bubbles: true }));
    }
    begin();
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    element.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
  element.addEventListener('wheel', (event) => {
    if (!event.ctrlKey || !wanted()) return;
    event.preventDefault();
    begin();
  });
}
