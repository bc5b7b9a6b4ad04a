import type { TankObject } from '../../../physics/tank/objects.ts';
import { ARROW_KEYS } from '../../../render/pointer-input.ts';
import { movedBy, resizedTo, turnedTo } from './edits.ts';
import { angleOf, sizeOf } from './geometry.ts';

/** mm, and with Shift. */
const STRIDE = { usual: 2, long: 10 };
/** Degrees */
const TURN = 5;
const GROWTH = 1.1;

/** The object after a key that moves, turns or resizes it. It is undefined for any other key. */
export function afterKey(
  object: TankObject,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
): TankObject | undefined {
  const arrow = ARROW_KEYS[key];
  const stride = shiftKey ? STRIDE.long : STRIDE.usual;
  if (arrow) return movedBy(object, stride * arrow[0], stride * arrow[1]);
  if (key.toLowerCase() === 'r')
    return turnedTo(object, Math.round(angleOf(object) ?? 0) + (shiftKey ? -TURN : TURN));
  const size = sizeOf(object) ?? 0;
  if (key === '+' || key === '=') return resizedTo(object, Math.ceil(size * GROWTH));
  return key === '-' ? resizedTo(object, Math.floor(size / GROWTH)) : undefined;
}
