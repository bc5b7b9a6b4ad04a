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

/** The point itself if it is inside the dish, and otherwise its mirror image in the wall. */
export function mirrorInside(outline: Outline, x: number, y: number): [number, number] {
  const nudge = 1e-6 * outline.width;
  // Beyond a corner it takes a bounce off each wall in turn. The differences are one-sided so that
  // a point on a corner's bisector picks one wall.
  for (let bounce = 0; bounce < 4; bounce++) {
    const distance = distanceInside(outline, x, y);
    if (distance >= 0) break;
    const from = distanceInside(outline, x + 3 * nudge, y);
    const inwardX = (distanceInside(outline, x + 4 * nudge, y) - from) / nudge;
    const inwardY = (distanceInside(outline, x + 3 * nudge, y + nudge) - from) / nudge;
    x -= 2 * distance * inwardX;
    y -= 2 * distance * inwardY;
  }
  return [x, y];
}
