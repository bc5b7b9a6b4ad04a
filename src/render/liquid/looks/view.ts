/** The numbers that a renderer needs for one picture, laid out as the shaders' `View` block. */
import { greatestAspect, type PictureGrid } from './picture-grid.ts';

/** The looks of a shaken liquid. */
export const LOOKS = ['water', 'ring-light', 'height', 'halftone'] as const;
/** Those and the ripple tank's own. A look's number in the shaders is its index here. */
export const ALL_LOOKS = [...LOOKS, 'shadow', 'intensity'] as const;
export type Look = (typeof ALL_LOOKS)[number];

/** The settings that change the picture and nothing else. */
export interface ViewSettings {
  readonly look: Look;
  readonly nodalLines: boolean;
  readonly tilted: boolean;
  /** Degrees from overhead, and round the vertical. They count only when it is tilted. */
  readonly tilt: number;
  readonly turn: number;
}

export const DEFAULT_VIEW_SETTINGS: ViewSettings = {
  look: 'water',
  nodalLines: false,
  tilted: false,
  tilt: 55,
  turn: 20,
};

/** Degrees from overhead. */
export const TILTS = { min: 30, max: 70 };

/** Each look has a table of its own, and a liquid metal has another. */
export const TABLE_NAMES = [...ALL_LOOKS, 'studio'] as const;

export function tableName(look: Look, liquid: string): (typeof TABLE_NAMES)[number] {
  return look === 'water' && liquid === 'mercury' ? 'studio' : look;
}

/** The most texels across the square's part of the map of the light on the floor. */
export const CAUSTIC_SIZE = 1024;

/** The texels across the whole map. */
export function causticWidth(grid: PictureGrid): number {
  return CAUSTIC_SIZE * (grid.extraColumns ? 2 : 1);
}

/** Positions in a view, which is a Float32Array of `VIEW_LENGTH`. */
export const VIEW = {
  /** The strobe's four weights for the moment on screen, and for a quarter of a cycle later. */
  now: 0,
  later: 4,
  /** The share of red, green and blue light that comes back from the floor. */
  tint: 8,
  /** How brightly the surface reflects the room. */
  gloss: 11,
  /** The cosine and the sine of each angle. */
  tilt: 12,
  turn: 14,
  /** mm: half the liquid's width. */
  halfWidth: 16,
  look: 17,
  table: 18,
  /** Pixels across the picture's square. The other lengths and counts are those of the square too. */
  size: 19,
  /** mm from the picture's centre to its side. */
  halfSpan: 20,
  /** mm between cells. */
  spacing: 21,
  /** mm that a ray of the lamp moves across the floor for each unit of slope. */
  lever: 22,
  /** Texels across the map of the light on the floor, and the rays across that make it. */
  causticSize: 23,
  rays: 24,
  /** The height (mm) and the slope at the end of a look's table. */
  fullHeight: 25,
  fullSlope: 26,
  /** mm, taken off every height. */
  meanLevel: 27,
  /** The waves' wavenumber in 1/mm if nodal lines are wanted, and otherwise 0. */
  nodalWavenumber: 28,
  /** Halftone dots across the picture. */
  dots: 29,
  /** A tilted view draws heights this many times too tall, up to `tallest` mm. */
  exaggeration: 30,
  tallest: 31,
  /** The lamp is taken as this many points. With only one, the finest caustics break into beads. */
  lampPoints: 32,
  /** mm that scale the slant of the lamp's rays. At 0 they fall straight, and no wall casts a shadow. */
  slant: 33,
  /** The waves' wavenumber in 1/mm if their slopes are to be levelled, as `cpu/relief.ts` explains, and otherwise 0. */
  levelWavenumber: 34,
  /** Pixels by which the floor reaches past each side of the picture, so that rays can come in from there. */
  margin: 35,
  /** Pixels by which the picture goes on to the right of the square, and the grid's `extraColumns`. */
  extraPixels: 36,
  extraColumns: 37,
  /** The lit floor's width ÷ its height, less one. */
  extraFloor: 38,
} as const;

/** A whole number of vec4s. */
export const VIEW_LENGTH = 40;

export type ViewUniforms = Float32Array<ArrayBuffer>;

/** Makes the picture `aspect` times as wide as it is tall, or as nearly that as the grid has water for. */
export function widen(view: ViewUniforms, grid: PictureGrid, aspect: number): void {
  const size = view[VIEW.size];
  view[VIEW.extraPixels] = Math.round(size * (Math.min(aspect, greatestAspect(grid)) - 1));
  view[VIEW.extraColumns] = grid.extraColumns ?? 0;
  view[VIEW.extraFloor] = view[VIEW.extraPixels] / (size + 2 * view[VIEW.margin]);
}

/** Pixels across the whole picture. */
export function widthOf(view: ViewUniforms): number {
  return view[VIEW.size] + view[VIEW.extraPixels];
}

/** A count of rays or of texels across the whole floor, from that across its square. It is rounded up. The shaders' `acrossFloor` is the same. */
export function acrossFloor(view: ViewUniforms, count: number): number {
  return count + Math.ceil(Math.fround(count * view[VIEW.extraFloor]));
}

export function lookOf(view: ViewUniforms): Look {
  return ALL_LOOKS[view[VIEW.look]];
}

/** Whether the floor or the screen under it shows, and so needs its light worked out. */
export function showsFloor(view: ViewUniforms): boolean {
  return ['water', 'shadow'].includes(TABLE_NAMES[view[VIEW.table]]);
}

export function isTilted(view: ViewUniforms): boolean {
  return view[VIEW.tilt + 1] > 0;
}
