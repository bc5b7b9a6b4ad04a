/** The objects that can be added, and where a new one goes. */
import type { Point, TankObject } from '../../../physics/tank/objects.ts';
import type { Bounds } from './fields.ts';
import { placedAmong } from './placing.ts';

/** The palette's rows, with each item's icon. */
export const PALETTE = {
  sources: {
    dipper: 'M12 10.5a1.5 1.5 0 1 0 .01 0M12 6.5a5.5 5.5 0 1 0 .01 0M12 2.5a9.5 9.5 0 1 0 .01 0',
    bar: 'M4 4v16M5.5 4v16M10.5 6v12M15 6v12M19.5 6v12',
    pulse: 'M12 11a1 1 0 1 0 .01 0M12 4a8 8 0 1 0 .01 0',
    mover: 'M6 9.5a2.5 2.5 0 1 0 .01 0M11.5 12H21M17 8l4 4-4 4',
  },
  barriers: {
    wall: 'M7 20L17 4',
    slits: 'M12 2.5v4M12 10.5v3M12 17.5v4',
    concaveMirror: 'M11 3q14 9 0 18M6 12h.01',
    convexMirror: 'M17 3Q3 12 17 21',
    path: 'M3.5 17C7 2 11 6 12 12s5 9 8.5-5',
  },
  plates: {
    slab: 'M7 4h10v16H7z',
    prism: 'M12 4.5l8.5 15h-17z',
    convexLens: 'M12 3q9 9 0 18Q3 12 12 3z',
    concaveLens: 'M7 3.5h10q-7 8.5 0 17H7q7-8.5 0-17z',
  },
};
type Rows = typeof PALETTE;
export type ItemId = { [Row in keyof Rows]: keyof Rows[Row] }[keyof Rows];
/** A freehand barrier is drawn, so it has no ready shape. */
export type ReadyItem = Exclude<ItemId, 'path'>;

/** What to call an object. */
export function itemOf(object: TankObject): ItemId | 'plate' {
  if (object.kind === 'mirror') return object.focalLength < 0 ? 'convexMirror' : 'concaveMirror';
  if (object.kind === 'lens') return object.radius < 0 ? 'concaveLens' : 'convexLens';
  if (object.kind !== 'plate') return object.kind;
  return (['prism', 'slab'] as const)[object.points.length - 3] ?? 'plate';
}

/** Sources start on the left and mirrors on the right, facing each other. */
function usual(item: ReadyItem, tank: Bounds): TankObject {
  const mm = (share: number): number => Math.round(share * tank.width);
  const points = (xs: number[], ys: number[]): Point[] => xs.map((x, i) => [mm(x), mm(ys[i])]);
  const depth = Math.min(2, tank.depth / 2);
  const centre = { x: 0, y: 0, angle: 0 };
  const mirror = { kind: 'mirror', x: mm(0.25), y: 0, angle: 180, size: mm(0.5) } as const;
  const lens = { kind: 'lens', ...centre, depth, size: mm(0.55) } as const;
  const objects: Record<ReadyItem, TankObject> = {
    dipper: { kind: 'dipper', x: 0, y: 0, phase: 0 },
    bar: { kind: 'bar', ...centre, x: mm(-0.45) },
    pulse: { kind: 'pulse', x: 0, y: 0 },
    mover: { kind: 'mover', ...centre, x: mm(-0.4), speed: 100 },
    wall: { kind: 'wall', points: points([0, 0], [-0.2, 0.2]) },
    slits: { kind: 'slits', ...centre, count: 2, gap: 9, pitch: 40 },
    concaveMirror: { ...mirror, focalLength: mm(0.25) },
    convexMirror: { ...mirror, focalLength: mm(-0.25) },
    slab: {
      kind: 'plate',
      depth,
      points: points([-0.12, 0.12, 0.12, -0.12], [-0.25, -0.25, 0.25, 0.25]),
    },
    prism: { kind: 'plate', depth, points: points([-0.25, 0.25, 0], [-0.15, -0.15, 0.3]) },
    convexLens: { ...lens, radius: mm(0.4) },
    concaveLens: { ...lens, radius: mm(-0.4) },
  };
  return objects[item];
}

/** A new object, in its usual place or in the nearest one that is inside the tank and clear of the others. */
export function newObject(
  item: ReadyItem,
  others: readonly TankObject[],
  tank: Bounds,
): TankObject {
  return placedAmong(usual(item, tank), others, tank.width);
}
