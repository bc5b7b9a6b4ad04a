/** One finger, pen or mouse button on a stage. Places run from −1 to 1, across and up. */
export interface Touch {
  move(across: number, up: number): void;
  lift(): void;
}

/** Reports every touch on `element`. Enter and Space tap its centre. */
export function trackTouches(
  element: HTMLElement,
  land: (across: number, up: number) => Touch | undefined,
): void {
  const touches = new Map<number, Touch>();
  const placeOf = ({ clientX, clientY }: PointerEvent): [number, number] => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height];
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    touches.get(pointerId)?.lift();
    touches.delete(pointerId);
  };

  element.addEventListener('pointerdown', (event) => {
    lift(event);
    const touch = event.button === 0 ? land(...placeOf(event)) : undefined;
    if (!touch) return;
    touches.set(event.pointerId, touch);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', (event) =>
    touches.get(event.pointerId)?.move(...placeOf(event)),
  );
  element.addEventListener('pointerup', lift);
  element.addEventListener('pointercancel', lift);
  // A long press is a finger held on the water, not a request for a menu.
  element.addEventListener('contextmenu', (event) => touches.size > 0 && event.preventDefault());
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) land(0, 0)?.lift();
  });
}
