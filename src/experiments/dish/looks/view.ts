/** The numbers that a renderer needs for one picture, laid out as the shaders' `View` block. */

/** A look's number in the shaders is its place here. */
export const LOOKS = ['water', 'ring-light', 'height', 'halftone'] as const;
export type Look = (typeof LOOKS)[number];

/** The settings that change the picture and nothing else. */
export interface Viewing {
  readonly look: Look;
  readonly nodalLines: boolean;
  readonly tilted: boolean;
  /** Degrees from overhead, and round the vertical. They count only when it is tilted. */
  readonly tilt: number;
  readonly turn: number;
}

export const PLAIN_VIEW: Viewing = {
  look: 'water',
  nodalLines: false,
  tilted: false,
  tilt: 55,
  turn: 20,
};

/** Positions in a view, which is a Float32Array of `VIEW_LENGTH`. */
export const VIEW = {
  /** The strobe's four weights for the moment on show, and for a quarter of a cycle later. */
  now: 0,
  later: 4,
  /** The share of red, green and blue light that comes back from the floor. */
  tint: 8,
  /** How brightly the surface reflects the room. */
  gloss: 11,
  look: 12,
  /** Pixels across the picture, which is square. */
  size: 13,
  /** mm from the picture's centre to its side. */
  halfSpan: 14,
  /** mm between cells. */
  spacing: 15,
  /** mm that a ray moves across the floor for each unit of slope. */
  lever: 16,
  /** The height (mm) and the slope at the end of a look's table. */
  fullHeight: 17,
  fullSlope: 18,
  /** mm, taken off every height. */
  meanLevel: 19,
  /** Blurs the caustics, for the lamp's size and the pixels'. */
  softness: 20,
} as const;

export const VIEW_LENGTH = 24;

export type View = Float32Array<ArrayBuffer>;

export function lookOf(view: View): Look {
  return LOOKS[view[VIEW.look]];
}
