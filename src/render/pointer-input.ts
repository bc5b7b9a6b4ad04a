import { clamp } from '../physics/numerics/scalar.ts';

/** One finger, pen, mouse button or key on a stage. Positions run from −1 to 1, across and up. */
export interface Touch {
  move(across: number, up: number): void;
  /** It is `cancelled` if it was no touch after all, but part of a pinch or of the system's gesture. */
  lift(cancelled?: boolean): void;
}

export interface Touchable {
  land(across: number, up: number): Touch | undefined;
  /** Whether the keyboard's aim may move here, and a call to show that it has. */
  canAim(across: number, up: number): boolean;
  aim(across: number, up: number): void;
}

export const ARROW_KEYS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** How far an arrow key moves the aim. */
const KEY_STRIDE = 0.06;

export function positionOn(
  element: HTMLElement,
  { clientX, clientY }: MouseEvent,
): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height];
}

function trackPointers(element: HTMLElement, target: Touchable): void {
  const touches = new Map<number, Touch>();
  const lift = ({ pointerId, type }: PointerEvent): void => {
    touches.get(pointerId)?.lift(type === 'pointercancel');
    touches.delete(pointerId);
  };
  element.addEventListener('pointerdown', (event) => {
    lift(event);
    const touch = event.button === 0 ? target.land(...positionOn(element, event)) : undefined;
    if (!touch) return;
    touches.set(event.pointerId, touch);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', (event) => {
    // After a slow frame one event stands for many, and a stroke needs them all. Only a secure page has them.
    const merged = event.getCoalescedEvents?.().slice(0, -1) ?? [];
    for (const each of [...merged, event])
      touches.get(event.pointerId)?.move(...positionOn(element, each));
  });
  element.addEventListener('pointerup', lift);
  element.addEventListener('pointercancel', lift);
  // A long press is a finger held on the water, not a request for a menu.
  element.addEventListener('contextmenu', (event) => touches.size > 0 && event.preventDefault());
}

function trackKeys(element: HTMLElement, target: Touchable): void {
  let aim: [number, number] = [0, 0];
  let touch: Touch | undefined;
  const presses = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';
  const lift = (): void => {
    touch?.lift();
    touch = undefined;
  };
  element.addEventListener('keydown', (event) => {
    const arrow = ARROW_KEYS[event.key];
    if ((!arrow && !presses(event)) || event.altKey || event.metaKey) return;
    event.preventDefault();
    // The stage may have changed under the aim.
    if (!target.canAim(...aim)) aim = [0, 0];
    if (!arrow) return void (touch ??= target.land(...aim));
    const [across, up] = aim.map((at, axis) => clamp(at + KEY_STRIDE * arrow[axis], -1, 1));
    if (target.canAim(across, up)) aim = [across, up];
    target.aim(...aim);
    touch?.move(...aim);
  });
  element.addEventListener('keyup', (event) => presses(event) && lift());
  element.addEventListener('blur', lift);
}

/** Reports every touch on `element`. The arrow keys aim, and Enter or Space presses while held. */
export function trackTouches(element: HTMLElement, target: Touchable): void {
  trackPointers(element, target);
  trackKeys(element, target);
}
