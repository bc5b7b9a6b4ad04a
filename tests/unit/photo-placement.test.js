import { expect, test } from 'vitest';
import {
  fingerMove,
  firstPlacement,
  MAX_OFFSET,
  moved,
  SCALES,
} from '../../src/kits/liquid/photo/placement.ts';

/** Where a point of the photograph shows on the stage. The point is in shares of the longer side, from the centre. */
function shownAt({ scale, turn, right, up }, [x, y]) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((turn * Math.PI) / 180));
  return [2 * scale * (right + x * cos + y * sin), 2 * scale * (up - x * sin + y * cos)];
}

const near = (point) => point.map((value) => expect.closeTo(value, 9));
const START = { scale: 1.5, turn: 170, right: 0.05, up: -0.1 };
const [A, B] = [
  [0.1, 0.05],
  [-0.15, 0.1],
];

test('a photograph starts by just covering the stage, whichever way up it is', () => {
  expect(firstPlacement(4000, 3000).scale).toBeCloseTo(4 / 3);
  expect(firstPlacement(3000, 4000).scale).toBeCloseTo(4 / 3);
});

test('one finger carries the photograph without turning or scaling it', () => {
  const after = moved(START, fingerMove(shownAt(START, A), [0.2, 0.3]));
  expect(shownAt(after, A)).toEqual(near([0.2, 0.3]));
  expect(after).toMatchObject({ scale: START.scale, turn: START.turn });
});

test.each([[[0.5, 0.4]], [[-0.6, 0.1]], [[0.1, -0.9]]])(
  'it stays under both fingers when one goes to %j',
  (to) => {
    const held = shownAt(START, B);
    const after = moved(START, fingerMove(shownAt(START, A), to, held));
    expect([shownAt(after, A), shownAt(after, B)]).toEqual([near(to), near(held)]);
    expect(Math.abs(after.turn)).toBeLessThanOrEqual(180);
  },
);

test('turning and scaling leave the point at the centre of the stage where it is', () => {
  const centred = moved(START, { from: shownAt(START, A), to: [0, 0] });
  expect(shownAt(moved(centred, { factor: 2, degrees: 75 }), A)).toEqual(near([0, 0]));
});

test('it keeps within the ranges of its sliders, and fingers that meet do not move it', () => {
  expect(moved(START, { factor: 1e9 }).scale).toBe(SCALES.max);
  expect(moved(START, { factor: 0 }).scale).toBe(SCALES.min);
  expect(moved(START, { to: [99, -99] })).toMatchObject({ right: MAX_OFFSET, up: -MAX_OFFSET });
  expect(shownAt(moved(START, fingerMove(A, B, A)), A)).toEqual(near(shownAt(START, A)));
});
