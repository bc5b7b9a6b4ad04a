import type { Wall } from '../surface/wall.ts';

export type Shape = 'round' | 'square' | 'hexagon' | 'stadium';

/** A dish seen from above, centred on the origin, with its width along x. */
export interface Outline {
  readonly shape: Shape;
  /** mm. A hexagon's runs from corner to corner. */
  readonly width: number;
}

/** Height ÷ width. */
export const ASPECT: Record<Shape, number> = {
  round: 1,
  square: 1,
  hexagon: Math.sqrt(3) / 2,
  stadium: 0.6,
};

/** Area ÷ width². */
export const AREA: Record<Shape, number> = {
  round: 0.7854,
  square: 1,
  hexagon: 0.6495,
  stadium: 0.5227,
};

/** The wall's mean curvature × width. Corners do not count. */
export const CURVATURE: Record<Shape, number> = { round: 2, square: 0, hexagon: 0, stadium: 2.34 };

/** mm from (x, y) to the wall: positive inside, negative outside. */
export function distanceInside({ shape, width }: Outline, x: number, y: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  const halfWidth = width / 2;
  const halfHeight = ASPECT[shape] * halfWidth;
  if (shape === 'square') return halfWidth - Math.max(across, up);
  if (shape === 'hexagon') return halfHeight - Math.max(up, (Math.sqrt(3) * across + up) / 2);
  // A circle is a stadium with no straight part.
  const pastStraight = Math.max(0, across - (halfWidth - halfHeight));
  return halfHeight - Math.sqrt(pastStraight * pastStraight + up * up);
}

/** The dish's wall, in the form that a grid is built from. */
export function wallOf(outline: Outline): Wall {
  const { shape, width } = outline;
  return { width, aspect: ASPECT[shape], distanceAt: (x, y) => distanceInside(outline, x, y) };
}
