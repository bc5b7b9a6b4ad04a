/** What the tunnel's stage shows at each aspect, and the handles of its shapes. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { handlesOf, HeldHandle } from '../../src/experiments/tunnel/handles.ts';
import { KNOB } from '../../src/experiments/tunnel/editor.ts';
import { closeUpView, MAX_ASPECT, wakeView } from '../../src/experiments/tunnel/picture/framing.ts';
import { specs } from '../../src/experiments/tunnel/settings.ts';
import { modelTunnel } from '../../src/physics/flow/model.ts';
import { distance, SHAPES } from '../../src/physics/flow/shapes.ts';
import { Camera } from '../../src/render/canvas2d/camera.ts';

describe.each([
  ['open', 'symmetric'],
  ['open', 'cylinder'],
  ['channel', 'cylinder'],
])('in the %s section, with the shape %s', (section, shape) => {
  const setup = { section, shape, x: 0, y: 0, angle: 0, reynolds: 100, quality: 'low' };
  const { left, columns, cellsPerChord } = modelTunnel(setup).grid;

  /** The bottom left corner of the stage, and the top right. */
  function cornersOf(viewOf, aspect, changes) {
    const camera = Object.assign(new Camera(), { aspect });
    camera.aim(...viewOf({ ...setup, ...changes }, aspect));
    camera.glide(Infinity);
    return [...camera.locate(-1, -1), ...camera.locate(1, 1)];
  }

  test.each([1, 1.2, 1.5, 2, MAX_ASPECT])(
    'a stage of aspect %f shows only computed flow, and the shape wherever it is put',
    (aspect) => {
      const [first, bottom, last, top] = cornersOf(wakeView, aspect);
      expect((last - first) / (top - bottom)).toBeCloseTo(aspect, 9);
      expect(first).toBeGreaterThan(left);
      expect(last).toBeLessThan(left + columns / cellsPerChord);
      expect(first).toBeLessThan(specs.x.min + (shape === 'cylinder' ? -0.5 : KNOB[0]));
      expect(Math.min(top, -bottom)).toBeGreaterThan(specs.y.max + 0.499);
      for (const x of [specs.x.min, specs.x.max]) {
        const [from, , to] = cornersOf(closeUpView, aspect, { x });
        expect([from > left, from < x - 0.8, to > x + 0.8]).toEqual([true, true, true]);
      }
    },
  );

  test('a wide stage shows more of the wake', () => {
    expect(cornersOf(wakeView, 2)[2]).toBeGreaterThan(cornersOf(wakeView, 1)[2] + 1);
  });
});

describe('handles', () => {
  const SQUARE = [0, 1, 3, 2].map((i) => [i & 1, i >> 1]);
  const { cylinder } = SHAPES;

  test('are a fingertip apart, and near every corner, for any outline and stage', () => {
    const coordinate = fc.integer({ min: -500, max: 500 }).map((i) => i / 1000);
    const outlines = fc.oneof(
      fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 256, size: 'max' }),
      fc.constantFrom(cylinder, SHAPES.plate, SHAPES.cambered),
    );
    fc.assert(
      fc.property(outlines, fc.integer({ min: 120, max: 2000 }), (outline, pixels) => {
        const fingertip = (22 * 1.7) / pixels;
        const handles = handlesOf(outline, fingertip).map((i) => outline[i]);
        const near = (point, reach) => handles.filter((each) => distance(each, point) < reach);
        expect(handles.filter((each) => near(each, fingertip).length > 1)).toEqual([]);
        expect(outline.filter((each) => near(each, 1.25 * fingertip).length === 0)).toEqual([]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('include a wing’s trailing edge', () => {
    const { cambered } = SHAPES;
    const xs = handlesOf(cambered, 0.2).map((i) => cambered[i][0]);
    expect(Math.max(...xs)).toBeCloseTo(0.5, 2);
  });

  test('of a polygon each move one corner, and are added and removed', () => {
    const handles = handlesOf(SQUARE, 0.1);
    const held = new HeldHandle(SQUARE, handles, 2);
    expect(held.droppedAt([2, 2], 0.05)).toEqual(SQUARE.with(2, [2, 2]));
    expect(held.droppedAt([1, 0.01], 0.05)).toEqual(SQUARE.toSpliced(2, 1));
    const added = HeldHandle.addedNear([0.5, -1], SQUARE, handles);
    expect(added.movedTo([0.5, -1])).toEqual(SQUARE.toSpliced(1, 0, [0.5, -1]));
  });

  test('of a curve carry the corners up to the next handles, and no others', () => {
    const handles = handlesOf(cylinder, 0.2);
    const [before, held, after] = handles;
    const [x, y] = cylinder[held];
    const moved = new HeldHandle(cylinder, handles, held).movedTo([x, y + 0.1]);
    const rises = moved.map((corner, i) => corner[1] - cylinder[i][1]);
    expect(rises.map((rise) => rise > 0)).toEqual(rises.map((_, i) => i > before && i < after));
    expect(rises[held]).toBeCloseTo(0.1, 9);
    expect(rises[held + 1]).toBeGreaterThan(0.05);
  });
});
