/**
 * What a ripple tank can hold. Lengths are mm from the centre, with y up. Angles are degrees anticlockwise
 * from +x, and an object's `angle` is the direction that it faces.
 */

export type Point = readonly [x: number, y: number];

interface Placed {
  readonly x: number;
  readonly y: number;
}

interface Turned extends Placed {
  readonly angle: number;
}

/** A point source. It pushes the surface up as sin(ωt + phase). */
export interface Dipper extends Placed {
  readonly kind: 'dipper';
  readonly phase: number;
}

/** A straight source across the whole tank. It sends waves only in the direction that it faces. */
export interface Bar extends Turned {
  readonly kind: 'bar';
}

/** A source of a single circular pulse. */
export interface Pulse extends Placed {
  readonly kind: 'pulse';
}

/** A dipper that moves at `speed` mm/s from (x, y) to the edge, and then starts again. */
export interface Mover extends Turned {
  readonly kind: 'mover';
  readonly speed: number;
}

/** A barrier through its points. A `wall` has two, and a freehand `path` has two or more. */
export interface Line {
  readonly kind: 'wall' | 'path';
  readonly points: readonly Point[];
}

/** A barrier across the whole tank, with `count` gaps centred on (x, y), `pitch` apart. */
export interface Slits extends Turned {
  readonly kind: 'slits';
  readonly count: number;
  readonly gap: number;
  readonly pitch: number;
}

/**
 * A parabolic barrier, `size` from tip to tip. The middle of its reflecting face is at (x, y), and its
 * focus is `focalLength` in front of that. A convex one has a negative focal length.
 */
export interface Mirror extends Turned {
  readonly kind: 'mirror';
  readonly size: number;
  readonly focalLength: number;
}

/** A polygon on the floor, with `depth` mm of liquid over it. */
export interface Plate {
  readonly kind: 'plate';
  readonly depth: number;
  readonly points: readonly Point[];
}

/** A plate `size` from tip to tip, whose two faces are arcs of this radius. A concave one has a negative radius. */
export interface Lens extends Turned {
  readonly kind: 'lens';
  readonly depth: number;
  readonly size: number;
  readonly radius: number;
}

export type Source = Dipper | Bar | Pulse | Mover;
export type Barrier = Line | Slits | Mirror;
export type Shallows = Plate | Lens;
export type TankObject = Source | Barrier | Shallows;
export type ObjectKind = TankObject['kind'];

export const MAX_OBJECTS = 64;
/** Of moving dippers and pulse sources together. Each takes the place of one finger. */
export const MAX_PRESSING = 8;
export const MAX_POINTS = 256;
/** mm */
export const BARRIER_THICKNESS = 3;

export function isSource(object: TankObject): object is Source {
  return ['dipper', 'bar', 'pulse', 'mover'].includes(object.kind);
}

export function isPressing(object: TankObject): object is Mover | Pulse {
  return object.kind === 'mover' || object.kind === 'pulse';
}

export function isShallows(object: TankObject): object is Shallows {
  return 'depth' in object;
}

export function isBarrier(object: TankObject): object is Barrier {
  return !isSource(object) && !isShallows(object);
}
