import { toDigits } from '../physics/numerics/scalar.ts';

/** Its width ÷ its height, which is exactly 1 within a pixel of a square. It is undefined while it is hidden. */
export function aspectOf(element: Element): number | undefined {
  const { width, height } = element.getBoundingClientRect();
  if (width * height === 0) return undefined;
  return Math.abs(width - height) < 1 ? 1 : toDigits(width / height, 5);
}
