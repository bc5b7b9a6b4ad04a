import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SOLID, UNCUT, WALL } from '../../src/physics/flow/body.ts';
import { DIRECTIONS, LINKS } from '../../src/physics/flow/lattice.ts';
import { modelTunnel } from '../../src/physics/flow/model.ts';
import {
  codeOf,
  isShapeCode,
  repairOutline,
  MAX_CORNERS,
  readShape,
} from '../../src/physics/flow/outline.ts';
import { distance, intersection } from '../../src/physics/flow/shapes.ts';
import { DEFAULTS, run } from './tunnel-run.js';

describe('an outline', () => {
  const crosses = (outline) =>
    outline.some((a, i) =>
      outline.some(
        (b, j) =>
          j > i + 1 &&
          intersection(outline.at(i - 1), a, outline[j - 1], b).every(
            (share) => share > 1e-6 && share < 1 - 1e-6,
          ),
      ),
    );

  test('that crosses itself keeps its larger loop', () => {
    const { outline, untangled } = repairOutline(
      [
        [0, 0],
        [4, 3],
        [4, -1],
        [0, 1],
      ],
      0.1,
    );
    expect([outline.length, untangled, crosses(outline)]).toEqual([3, true, false]);
    expect(Math.max(...outline.map(([, y]) => y))).toBeCloseTo(0.5, 9);
  });

  test.each([
    [
      'thin',
      [
        [0, 0],
        [1, 0.004],
        [2, 0],
      ],
    ],
    [
      'thin',
      [
        [0, 0],
        [1, 1],
      ],
    ],
    [
      'tiny',
      [
        [0, 0],
        [0.01, 0],
        [0, 0.01],
      ],
    ],
    [
      'tiny',
      [
        [1, 1],
        [1, 1],
        [1, 1],
      ],
    ],
  ])('is refused as %s: %j', (refusal, drawn) => {
    expect(repairOutline(drawn, 0.1)).toEqual({ outline: [], refusal });
  });

  test('of any size and any number of corners becomes one chord, and survives its code', () => {
    const drawn = Array.from({ length: 900 }, (_, i) =>
      [Math.cos, Math.sin].map((part) => (9 + Math.sin(i / 7)) * part((2 * Math.PI * i) / 900)),
    );
    const { outline } = repairOutline(drawn, 0.1);
    const code = codeOf(outline);
    expect([outline.length, isShapeCode(code), isShapeCode(`${code}0000`)]).toEqual([
      MAX_CORNERS,
      true,
      false,
    ]);
    expect(
      Math.max(...readShape(code).outline.map((corner, i) => distance(corner, outline[i]))),
    ).toBeLessThan(0.002);
  });

  test('has a code that keeps its meaning', () => {
    expect(readShape('-44i0i0ksvwi0').outline).toEqual([
      [-0.5, -0.05],
      [0, 0.05],
      [0.5, -0.05],
    ]);
  });

  test('is solid inside, by its area', () => {
    const { body } = modelTunnel({ ...DEFAULTS, shape: 'cylinder', x: 0.13 });
    expect(body.kinds.filter((kind) => kind === SOLID).length / (Math.PI * 14 ** 2)).toBeCloseTo(
      1,
      1,
    );
  });

  test.each([13, 44, -71])(
    'at %i°, is solid just inside, and cuts every link to there',
    (angle) => {
      const shape = codeOf([
        [-0.5, -0.2],
        [0.5, -0.1],
        [0.1, 0.4],
      ]);
      const { body, grid, outline } = modelTunnel({ ...DEFAULTS, shape, angle, x: -0.5, y: 1 });
      const { columns, cellsPerChord, left, bottom } = grid;
      const isInside = (cell) => {
        const x = left + ((cell % columns) + 0.5) / cellsPerChord;
        const y = bottom + (Math.floor(cell / columns) + 0.5) / cellsPerChord;
        const sides = outline.map(([toX, toY], i) => {
          const [fromX, fromY] = outline.at(i - 1);
          return Math.sign((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX));
        });
        return sides.every((side) => side === sides[0]);
      };
      const inside = [...body.kinds.keys()].filter(isInside);
      expect(inside.length).toBeGreaterThan(100);
      expect([...body.kinds.keys()].filter((cell) => body.kinds[cell] === SOLID)).toEqual(inside);
      const cuts = inside.flatMap((cell) =>
        DIRECTIONS.slice(0, LINKS).flatMap(([x, y], link) => {
          const kind = body.kinds[cell - y * columns - x];
          return kind === SOLID ? [] : body.records[kind * WALL.length + WALL.cuts + link];
        }),
      );
      expect(Math.max(...cuts)).toBeLessThan(UNCUT);
    },
  );

  test(
    'drawn at random, anywhere and at any Reynolds number, never gives NaN',
    { tags: 'slow' },
    async () => {
      const coordinate = fc.oneof(
        fc.constantFrom(-0.6, 0, 0.6),
        fc.integer({ min: -640, max: 640 }).map((n) => n / 1000),
      );
      const setups = fc.record({
        shape: fc
          .array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 256, size: 'max' })
          .chain((all) => fc.constantFrom(all, all.slice(0, 5)))
          .map(codeOf),
        reynolds: fc.constantFrom(5, 60, 1000, 2000),
        section: fc.constantFrom('open', 'channel'),
        angle: fc.integer({ min: -90, max: 90 }),
        x: fc.constantFrom(-0.5, 0, 1.5),
        y: fc.constantFrom(-1, 0, 1),
      });
      await fc.assert(
        fc.asyncProperty(setups, async (setup) => {
          const { model, latest, log } = await run(
            { ...setup, quality: 'low' },
            setup.reynolds === 5 ? 2 : 6,
          );
          expect(crosses(model.outline)).toBe(false);
          expect([...latest.state.flow, ...log.drags, ...log.lifts].every(Number.isFinite)).toBe(
            true,
          );
        }),
        { seed: 9, numRuns: 16 * Number(process.env.MINAMO_RUNS ?? 1) },
      );
    },
  );
});
