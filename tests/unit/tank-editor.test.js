/** The tank's list of objects: reading a damaged one, and editing it. */
import { describe, expect, test } from 'vitest';
import { readSettings, splitFragment, writeFragment } from '../../src/core/link.ts';
import { checkSettings, defaultsOf, describeValue } from '../../src/core/settings.ts';
import { cautionsOf } from '../../src/experiments/tank/editor/cautions.ts';
import { ownFields, placeFields } from '../../src/experiments/tank/editor/fields.ts';
import {
  anchorOf,
  angleOf,
  centreOf,
  covers,
  linesOf,
  nearestPoint,
  sizeOf,
} from '../../src/experiments/tank/editor/geometry.ts';
import { draw, grab } from '../../src/experiments/tank/editor/gestures.ts';
import { handlesOf, objectAt } from '../../src/experiments/tank/editor/handles.ts';
import { edits } from '../../src/experiments/tank/editor/history.ts';
import { afterKey } from '../../src/experiments/tank/editor/keys.ts';
import { ObjectList } from '../../src/experiments/tank/editor/object-list.ts';
import { itemOf, newObject, PALETTE } from '../../src/experiments/tank/editor/palette.ts';
import { specs } from '../../src/experiments/tank/settings.ts';
import { cellOf } from '../../src/kits/measure/conditions.ts';
import { signedNoise } from '../../src/physics/numerics/hash.ts';
import { readObjects, writeObjects } from '../../src/physics/tank/code.ts';
import { modelTank } from '../../src/physics/tank/model.ts';

const ITEMS = Object.values(PALETTE)
  .flatMap((row) => Object.keys(row))
  .filter((item) => item !== 'path');
const TANK = { width: 240, depth: 8 };
/** mm across a fingertip, on a stage 260 pixels wide. */
const FINGER = 40;

function seeded(seed) {
  let index = 0;
  const signed = () => signedNoise(seed << 20, index++);
  return { signed, pick: (from) => from[Math.floor(((signed() + 1) / 2) * from.length)] };
}

function listOf(objects) {
  let settings = { ...defaultsOf(specs), objects };
  const [notices, listeners] = [[], []];
  const host = {
    settings: () => settings,
    canAdjust: () => true,
    adjust(changes) {
      checkSettings(specs, changes);
      settings = { ...settings, ...changes };
      for (const listener of listeners) listener();
    },
    on: (_, listener) => listeners.push(listener),
    notify: (message) => notices.push(message()),
  };
  return { list: new ObjectList(host, () => {}), host, notices, code: () => settings.objects };
}

function drag(list, from, ...path) {
  const gesture = grab(list, from, FINGER);
  for (const point of path) gesture.move(point);
  gesture.lift();
}

function fromLink(objects) {
  const { settings, notices } = readSettings(specs, `objects=${encodeURIComponent(objects)}`);
  return { code: settings.objects, notice: notices.map((notice) => notice()).join() };
}

const dippers = (count) => Array(count).fill('dipper~0~0~0').join('_');

describe('a list from outside', () => {
  test.each([
    ['blob~1~2', '', 'Object 2 (“blob~1~2”) is not a known kind of object.'],
    ['dipper~1~nan~0', '', 'Object 2 (“dipper~1~nan~0”) has “nan” in place of a number.'],
    [
      'wall~1~2~3',
      '',
      'too few or too many numbers for wall~x1~y1~x2~y2.',
      'too many numbers. It was left out.',
    ],
    [
      'mover~0~0~0~-5',
      '_mover~0~0~0~0',
      'needs its speed to be from 0 to 1000.',
      'has a number that must be from 0 to 1000.',
    ],
    ['slits~0~0~2.4~6~30', '_slits~0~0~2~6~30', 'needs a whole number of slits'],
    [dippers(64), `_${dippers(63)}`, 'The list has 65 objects, and a tank holds at most 64.'],
    [Array(9).fill('pulse~0~0').join('_'), '_pulse~0~0'.repeat(8), 'Object 10 (“pulse~0~0”)'],
  ])(
    'is mended for a link and refused for a script, with the cause: %#',
    (bad, kept, cause, inLink = cause) => {
      const objects = `bar~-100~0~0_${bad}`;
      expect(fromLink(objects)).toEqual({
        code: `bar~-100~0~0${kept}`,
        notice: expect.stringContaining(inLink),
      });
      expect(() => checkSettings(specs, { objects })).toThrow(RangeError);
      expect(() => checkSettings(specs, { objects })).toThrow(cause);
    },
  );

  test('may be empty, and stays so through its link', () => {
    const link = writeFragment('tank', specs, { ...defaultsOf(specs), objects: '' });
    const { settings, notices } = readSettings(specs, splitFragment(link).query);
    expect([settings.objects, notices]).toEqual(['', []]);
  });

  test('always becomes a valid list that keeps its good objects, however it is damaged', () => {
    const { pick } = seeded(1);
    const good = ITEMS.map((item) => writeObjects([newObject(item, [], TANK)]));
    const junk = ['~', '_', '~~', '-', '.', 'e999', 'nan', '~1e21', '<b>', '%', ' ', '𝟙', ''];
    for (let trial = 0; trial < 500; trial++) {
      const [first, damaged, last] = [pick(good), pick(good), pick(good)];
      const at = pick([...Array(damaged.length).keys()]);
      const typed = damaged.slice(0, at) + pick(junk) + damaged.slice(at + pick([0, 1, 5]));
      const { code, notice } = fromLink([first, typed, last].join('_'));
      expect(readObjects(code).problems).toEqual([]);
      expect([code.split('_')[0], code.split('_').at(-1)]).toEqual([first, last]);
      expect(notice === '').toBe(specs.objects.accepts(typed));
      expect(notice).not.toMatch(/undefined|NaN/);
    }
  });

  test('is described in words, and two lists never share a cell of the notebook', () => {
    const [one, other] = [0, 1].map((x) => `bar~${x}~0~0_${dippers(2)}`);
    expect(describeValue(specs.objects, one)).toBe('Straight source, Point source × 2');
    expect(describeValue(specs.objects, '')).toBe('No objects');
    expect(cellOf(specs.objects, one)).not.toBe(cellOf(specs.objects, other));
  });

  test('has a caution for each way in which its objects cannot work', () => {
    const objects =
      'wall~0~-20~0~20_dipper~0~0~0_pulse~500~0_pulse~0~500_wall~300~0~300~9_lens~9~0~0~0~50~50_slits~50~0~1~0.1~0';
    expect(cautionsOf(modelTank({ ...defaultsOf(specs), width: 150, objects }))).toEqual([
      expect.stringMatching(/^Object 2 \(Point source\) is inside a barrier/),
      expect.stringMatching(/^Object 3 \(Pulse source\) is outside.*true of 1 more\.$/),
      expect.stringMatching(/^Object 5 \(Straight barrier\) is outside/),
      expect.stringMatching(/^Object 6 \(Convex lens\) has no effect/),
      expect.stringMatching(/^Object 7 \(Slits\) is too narrow/),
    ]);
  });
});

describe('editing', () => {
  test.each(ITEMS)('a new %s has its name, and each of its numbers can be set exactly', (item) => {
    const { list } = listOf('');
    list.add(newObject(item, [], TANK));
    expect(itemOf(list.selection.object)).toBe(item);
    const fields = () => [ownFields, placeFields].flatMap((of) => of(list.selection.object, TANK));
    for (const { name } of fields()) {
      const named = () => fields().find((field) => field.name === name);
      const { min, max } = named();
      const wanted = Math.round(min + 0.3 * (max - min));
      list.replace(0, named().set(wanted));
      expect(named().value, name).toBeCloseTo(wanted, 1);
    }
  });

  test.each(ITEMS)('a new %s lands inside the tank, and clear of the others', (item) => {
    const pointsOf = (added) =>
      ['bar', 'slits'].includes(item) ? [centreOf(added)] : linesOf(added).flat();
    for (const code of [
      'bar~-108~0~0',
      'bar~-50~0~0',
      specs.objects.default,
      'dipper~0~0~0_dipper~-108~90~0',
    ]) {
      const others = readObjects(code).objects;
      const added = newObject(item, others, TANK);
      const points = pointsOf(added);
      expect(Math.max(...points.flat().map(Math.abs)), code).toBeLessThan(115);
      for (const centre of others.map(centreOf)) {
        const [x, y] = nearestPoint(added, centre);
        expect(Math.hypot(x - centre[0], y - centre[1]), code).toBeGreaterThan(5);
        expect(covers(added, centre), code).toBe(false);
      }
      for (const bar of others.filter(({ kind }) => kind === 'bar'))
        expect(new Set(points.map(([x]) => x > bar.x)).size, code).toBe(1);
    }
  });

  test.each(ITEMS)('the handles of a %s follow the finger', (item) => {
    const { list } = listOf('');
    list.add(newObject(item, [], TANK));
    const object = () => list.selection.object;
    const handles = (role) =>
      handlesOf(object(), TANK.width, FINGER).filter((handle) => handle.role === role);
    for (const { at, stem } of handles('turn')) {
      const before = angleOf(object());
      drag(list, at, [stem[0] + stem[1] - at[1], stem[1] + at[0] - stem[0]]);
      expect((angleOf(object()) - before + 360) % 360).toBeCloseTo(90, 0);
    }
    for (const { at, stem } of handles('resize')) {
      const before = sizeOf(object());
      drag(
        list,
        at,
        at.map((mm, axis) => mm + 0.2 * (mm - stem[axis])),
      );
      expect(sizeOf(object())).toBeGreaterThan(1.1 * before);
    }
    for (const index of handles('corner').keys()) {
      const [{ at }, [x, y]] = [handles('corner')[index], object().points[index]];
      drag(list, at, [at[0] + 5, at[1] + 7]);
      expect(object().points[index]).toEqual([expect.closeTo(x + 5), expect.closeTo(y + 7)]);
    }
    expect(['turn', 'corner'].flatMap(handles).length > 0).toBe(
      !['dipper', 'pulse'].includes(item),
    );
  });

  test('handles turn and resize, a tap only selects, and open water is left to the finger', () => {
    const { list, code } = listOf('lens~2~0~0~0~100~80');
    drag(list, [0, 0], [2, 1]);
    expect([code(), list.selection.index]).toEqual(['lens~2~0~0~0~100~80', 0]);
    drag(list, [0, 50], [0, 70]);
    drag(list, [56, 0], [0, 80]);
    drag(list, [0, 0], [10, -20]);
    expect(code()).toBe('lens~2~10~-20~90~140~80');
    expect([grab(list, [-100, 100], FINGER), list.selection]).toEqual([undefined, undefined]);
  });

  test('a drag is one step of undo', () => {
    const { list, host, code } = listOf('dipper~0~0~0');
    edits.watch(host);
    host.adjust({});
    drag(list, [0, 0], [10, 0], [20, 0], [30, 5]);
    edits.history.go('undo');
    expect([code(), edits.history.next('undo')]).toEqual(['dipper~0~0~0', undefined]);
    edits.history.go('redo');
    expect(code()).toBe('dipper~30~5~0');
  });

  test('an object off the stage is dragged back from the edge', () => {
    const { list, code } = listOf('wall~500~-10~500~10');
    drag(list, [117, 0], [17, 0]);
    expect(code()).toBe('wall~17~-10~17~10');
  });

  test('a stop at the right edge is noted until the object moves back or is let go', () => {
    const { list, code } = listOf('dipper~0~0~0');
    drag(list, [0, 0], [200, 0]);
    expect([code(), list.isStopped]).toEqual(['dipper~117~0~0', true]);
    drag(list, [117, 0], [117, 50]);
    expect(list.isStopped).toBe(false);
    drag(list, [117, 50], [150, 50]);
    expect(list.isStopped).toBe(true);
    list.select(undefined);
    expect(list.isStopped).toBe(false);
  });

  test('one object too many is refused with the reason', () => {
    for (const [objects, reason] of [
      [dippers(64), 'at most 64 objects'],
      [Array(8).fill('pulse~0~0').join('_'), 'at most 8 pulse sources'],
    ]) {
      const { list, code, notices } = listOf(objects);
      expect(list.add(newObject('mover', list.objects, TANK))).toBe(false);
      expect([code(), notices]).toEqual([objects, [expect.stringContaining(reason)]]);
    }
  });

  test('a scribble of any length fits in a link', () => {
    const { list } = listOf('');
    const stroke = draw(
      [0, 0],
      240,
      FINGER,
      () => {},
      (points) => list.add({ kind: 'path', points }),
    );
    for (let i = 0; i < 3000; i++) stroke.move([200 * Math.sin(i / 9), 200 * Math.sin(i / 13)]);
    stroke.lift();
    expect(list.objects[0].points.length).toBeGreaterThan(100);
  });

  test.each([1, 2, 3])('no edits lose an object, or crowd its handles: seed %i', (seed) => {
    const { signed, pick } = seeded(seed);
    const anywhere = () => [400 * signed(), 400 * signed()];
    for (const item of ITEMS) {
      const { list, code } = listOf('');
      list.add(newObject(item, [], TANK));
      for (let edit = 0; edit < 20; edit++) {
        const { object } = list.selection;
        const handles = handlesOf(object, TANK.width, FINGER).map(({ at }) => at);
        const gaps = handles.flatMap(([x, y], i) =>
          handles.slice(0, i).map((other) => Math.hypot(x - other[0], y - other[1])),
        );
        expect(Math.min(...gaps), code()).toBeGreaterThanOrEqual(FINGER);
        const field = pick([...ownFields(object, TANK), ...placeFields(object, TANK)]);
        const key = pick(['ArrowLeft', 'ArrowUp', 'r', '+', '-']);
        pick([
          () => drag(list, pick([anchorOf(object), ...handles]), anywhere()),
          () => drag(list, anchorOf(object), anywhere()),
          () => list.replace(0, field.set(pick([field.min, field.max]))),
          () => list.replace(0, afterKey(object, { key, shiftKey: signed() > 0 })),
        ])();
        const { objects } = readObjects(code());
        const anchor = anchorOf(objects[0]);
        expect(Math.max(...[anchor, ...handles].flat().map(Math.abs)), code()).toBeLessThan(120);
        expect(objectAt(objects, anchor, TANK.width, FINGER), code()).toBe(0);
      }
    }
  });
});
