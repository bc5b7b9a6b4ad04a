/** Concave walls, for cells of 1 mm. */
const tray = (width, height, ...obstacles) => ({
  width,
  aspect: height / width,
  distanceAt: (x, y) =>
    Math.min(
      width / 2 - Math.abs(x),
      height / 2 - Math.abs(y),
      ...obstacles.map((distanceAt) => distanceAt(x, y)),
    ),
});
const post = (atX, atY, radius) => (x, y) => Math.hypot(x - atX, y - atY) - radius;
/** Along x = 0.3y. */
const slanted = (thickness) => (x, y) => Math.abs(x - 0.3 * y) / Math.hypot(1, 0.3) - thickness / 2;

/** It runs from one side to the other, and is only just thick enough to be tight at any angle. */
export const BARRIER = tray(60, 40, slanted(2.42));

/** The island is wider than any kernel's tile. */
export const BARRIER_AND_ISLAND = tray(160, 80, slanted(3), post(-42, 3, 28));

export const WALLS = {
  'a barrier': BARRIER,
  'a barrier and an island': BARRIER_AND_ISLAND,
  // In some rows, a single cell at the wall lies between two spans of interior ones.
  'thin posts': tray(40, 40, post(0, 0, 0.1), post(-7, 5.4, 0.8), post(9.5, -6, 2)),
};
