/** The numbers of an object that can be set exactly. */
import { FIELD_RANGES } from '../../../physics/tank/code.ts';
import { BARRIER_THICKNESS, type Slits, type TankObject } from '../../../physics/tank/objects.ts';
import { focalLengthOf, radiusOf } from '../../../physics/tank/shapes.ts';
import { EDGE_MARGIN, movedBy, NARROWEST_GAP, resizedTo, turnedTo, wrapped } from './edits.ts';
import { angleOf, centreOf, sizeOf } from './geometry.ts';
import type { text } from './strings.ts';

export interface Field {
  readonly name: keyof ReturnType<typeof text>['fields'];
  readonly value: number;
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  /** Of its slider. */
  readonly step: number;
  /** The object with another value. */
  set(value: number): TankObject;
}

/** The size of the tank, in mm. */
export interface Bounds {
  readonly width: number;
  readonly depth: number;
}

/** mm of barrier between slits, when a single slit becomes several. */
const FIRST_SPACER = 25;

function field(
  name: Field['name'],
  value: number,
  unit: string,
  [min, max, step = 1]: readonly number[],
  set: Field['set'],
): Field {
  return { name, value: Math.round(100 * value) / 100 + 0, unit, min, max, step, set };
}

function slitFields(slits: Slits, { width }: Bounds): Field[] {
  /** Keeps some barrier between one slit and the next. */
  const separated = (count: number, gap: number): Slits => {
    const pitch = Math.max(slits.pitch || gap + FIRST_SPACER, gap + BARRIER_THICKNESS);
    return { ...slits, count, gap, pitch: count > 1 ? pitch : slits.pitch };
  };
  const closest = slits.gap + BARRIER_THICKNESS;
  const fields = [
    field('count', slits.count, '', [1, 20], (count) => separated(Math.round(count), slits.gap)),
    field('gap', slits.gap, 'mm', [NARROWEST_GAP, width / 2, 0.5], (gap) =>
      separated(slits.count, gap),
    ),
    field('pitch', slits.pitch, 'mm', [closest, Math.max(width, closest + 1), 0.5], (pitch) => ({
      ...slits,
      pitch,
    })),
  ];
  return slits.count > 1 ? fields : fields.slice(0, 2);
}

/** The numbers that are particular to its kind. */
export function ownFields(object: TankObject, tank: Bounds): Field[] {
  if (object.kind === 'slits') return slitFields(object, tank);
  if (object.kind === 'dipper')
    return [field('phase', object.phase, '°', [0, 360, 5], (phase) => ({ ...object, phase }))];
  if (object.kind === 'mover')
    return [field('speed', object.speed, 'mm/s', [0, 600, 5], (speed) => ({ ...object, speed }))];
  if (object.kind === 'mirror') {
    const signed = focalLengthOf(object);
    return [
      field('focalLength', Math.abs(signed), 'mm', [Math.ceil(object.size / 8), 400], (length) => ({
        ...object,
        focalLength: Math.sign(signed) * length,
      })),
    ];
  }
  if (!('depth' in object)) return [];
  const range = [FIELD_RANGES.depth[0], tank.depth, 0.1];
  const over = field('depth', object.depth, 'mm', range, (depth) => ({ ...object, depth }));
  if (object.kind === 'plate') return [over];
  const signed = radiusOf(object);
  return [
    over,
    field('radius', Math.abs(signed), 'mm', [Math.ceil(object.size / 2), 800], (radius) => ({
      ...object,
      radius: Math.sign(signed) * radius,
    })),
  ];
}

/** Its position, and its angle and size if it has them. */
export function placeFields(object: TankObject, { width }: Bounds): Field[] {
  const [[x, y], angle, size] = [centreOf(object), angleOf(object), sizeOf(object)];
  const across = [EDGE_MARGIN - width / 2, width / 2 - EDGE_MARGIN];
  const fields = [
    field('x', x, 'mm', across, (to) => movedBy(object, to - x, 0)),
    field('y', y, 'mm', across, (to) => movedBy(object, 0, to - y)),
  ];
  // A shape's corners are rounded, so its angle and size are good to only one decimal place.
  const rounded = (value: number): number => Math.round(10 * value) / 10;
  if (angle !== undefined)
    fields.push(
      field('angle', rounded(wrapped(angle)), '°', [-360, 360], (to) => turnedTo(object, to)),
    );
  if (size !== undefined && object.kind !== 'slits')
    fields.push(
      field('size', rounded(size), 'mm', FIELD_RANGES.size, (to) => resizedTo(object, to)),
    );
  return fields;
}
