import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../src/physics/tank/geometry.ts';
import { interferenceIn, nodalLines, pathsTo } from '../../src/physics/tank/interference.ts';
import { traceRays } from '../../src/physics/tank/rays.ts';
import { tank, TankRun } from './tank-run.js';

const DEGREE = Math.PI / 180;
const SMALL = { width: 150, quality: 'low' };
const headingOf = ([x, y]) => Math.atan2(y, x) / DEGREE;
const middleRay = (model) => traceRays(model)[0][4];
const settled = (changes) => {
  const run = new TankRun(changes);
  return { model: run.model, waveAt: run.seconds(run.model.settlingTime).waves() };
};

/** The y at which a line of points first crosses this x. */
function crossing(points, x) {
  const i = points.findIndex(([across], at) => at > 0 && across > x !== points[at - 1][0] > x);
  if (i < 0) return undefined;
  const [[x0, y0], [x1, y1]] = points.slice(i - 1);
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

describe('rays', () => {
  test('leave the face of a barrier at the angle at which they came', () => {
    const [turn] = middleRay(tank({ width: 150, objects: 'bar~-60~0~0_wall~-30~-40~30~40' })).turns;
    const slope = Math.atan2(4, 3) / DEGREE;
    expect(turn.incidence).toBeCloseTo(90 - slope, 6);
    expect(headingOf(turn.outgoing)).toBeCloseTo(2 * slope, 6);
    expect(turn.at[0]).toBeCloseTo(-1.5 / 0.8, 6);
  });

  test('meet at the focus of a mirror', () => {
    const rays = traceRays(tank({ objects: 'bar~-108~0~0_mirror~100~0~180~170~65' }))[0];
    const turns = rays.flatMap((ray) => ray.turns.slice(0, 1));
    expect(turns).toHaveLength(7);
    for (const { at, outgoing } of turns)
      expect(Math.abs((35 - at[0]) * outgoing[1] + at[1] * outgoing[0])).toBeLessThan(0.2);
  });

  test.each([0, 30])('through a lens %i mm off centre meet within half a wavelength', (y) => {
    const objects = `bar~-162~0~0_lens~2~-60~${y}~0~220~150`;
    const model = tank({ frequency: 8, depth: 20, width: 360, quality: 'low', objects });
    const foci = traceRays(model)[0]
      .map(({ turns }) => turns.at(-1))
      .filter(({ at }) => Math.abs(at[1] - y) > 1)
      .map(({ at, outgoing }) => at[0] - ((at[1] - y) * outgoing[0]) / outgoing[1]);
    expect(foci).toHaveLength(4);
    expect(Math.max(...foci) - Math.min(...foci)).toBeLessThan(model.wavelength / 2);
    // The back focal distance of a lens of thickness d is f (1 − (n − 1) d ÷ nR).
    const n = model.wavelength / model.plates[0].wave.wavelength;
    const thickness = 2 * (150 - Math.sqrt(150 ** 2 - 110 ** 2));
    const bend = ((n - 1) * thickness) / (n * 150);
    const focus = -60 + thickness / 2 + (150 * (1 - bend)) / ((n - 1) * (2 - bend));
    expect(Math.abs(Math.max(...foci) - focus)).toBeLessThan(6);
  });

  test('cross a slab by Snell’s law, and come out parallel', () => {
    const objects = 'bar~-70~0~0_plate~2~-70~-70~-30~-70~70~70~30~70';
    const model = tank({ ...SMALL, frequency: 8, objects });
    const [into, out] = middleRay(model).turns;
    const ratio = model.plates[0].wave.wavelength / model.wavelength;
    expect(into.incidence).toBeCloseTo(Math.atan2(100, 140) / DEGREE, 6);
    expect(Math.sin(into.departure * DEGREE) / Math.sin(into.incidence * DEGREE)).toBeCloseTo(
      ratio,
      9,
    );
    expect(headingOf(out.outgoing)).toBeCloseTo(0, 6);
  });

  test.each([
    [1, 'totalReflection'],
    [-1, 'refraction'],
  ])('%i° past the critical angle, make a %s', (past, kind) => {
    const setup = { ...SMALL, frequency: 7, depth: 20 };
    const { plates, wavelength } = tank({ ...setup, objects: 'plate~2~0~0~9~0~0~9' });
    const angle = Math.asin(plates[0].wave.wavelength / wavelength) + past * DEGREE;
    const objects = `bar~-70~0~0_plate~2~-30~-30~-30~30~${(60 * Math.tan(angle) - 30).toFixed(1)}~-30`;
    expect(middleRay(tank({ ...setup, objects })).turns[1].kind).toBe(kind);
  });

  test(
    'cross the crests of the stepped waves over a plate at right angles',
    { tags: ['slow'] },
    () => {
      const objects = 'bar~-105~0~0_plate~2~-100~-120~120~-120~120~120~60~120';
      const { model, waveAt } = settled({ frequency: 10, depth: 10, quality: 'low', objects });
      const [{ at, outgoing }] = middleRay(model).turns;
      const lagAt = (ahead, left) =>
        waveAt(
          at[0] + ahead * outgoing[0] - left * outgoing[1],
          at[1] + ahead * outgoing[1] + left * outgoing[0],
        ).lag;
      const slip = Math.asin(Math.sin(lagAt(35, 20) - lagAt(35, -20)));
      expect(Math.abs(headingOf(outgoing))).toBeGreaterThan(7);
      expect(Math.abs(slip / (40 * model.plates[0].wave.wavenumber)) / DEGREE).toBeLessThan(1);
    },
  );

  test('and nodal lines are finite, and rays stay in the tank, whatever it holds', () => {
    const mm = fc.oneof(fc.integer({ min: -90, max: 90 }), fc.constantFrom(0, 75, -75));
    const angle = fc.oneof(fc.constantFrom(0, 90, 45), fc.integer({ min: 0, max: 359 }));
    const size = fc.integer({ min: 10, max: 90 });
    const object = (kind, ...fields) => fc.tuple(...fields).map((all) => [kind, ...all].join('~'));
    const source = fc.oneof(object('dipper', mm, mm, angle), object('bar', mm, mm, angle));
    const other = fc.oneof(
      source,
      object('path', mm, mm, mm, mm, mm, mm),
      object('slits', mm, mm, fc.nat(5), size, size, angle),
      object('mirror', mm, mm, angle, size, size),
      object('plate~2', mm, mm, mm, mm, mm, mm),
      object('lens~3', mm, mm, angle, size, size),
    );
    const edgeKinds = fc.constantFrom('absorbing', 'reflecting');
    const holds = (first, others, edges) => {
      const model = tank({ ...SMALL, edges, objects: [first, ...others].join('_') });
      const reaches = traceRays(model)
        .flat()
        .flatMap(({ points }) => points.flat().map(Math.abs));
      expect(Math.max(0, ...reaches)).toBeLessThan(75.01);
      const pattern = interferenceIn(model);
      const lines = typeof pattern === 'string' ? [] : nodalLines(pattern, model.wavelength, 300);
      expect(lines.flat(2).every(Number.isFinite)).toBe(true);
    };
    fc.assert(fc.property(source, fc.array(other, { maxLength: 3 }), edgeKinds, holds), {
      seed: 21,
      numRuns: 40,
    });
  });
});

describe('nodal lines', () => {
  test.each([
    ['two dippers', 'dipper~-50~20~0_dipper~-50~-20~0'],
    ['two dippers a quarter of a cycle apart', 'dipper~-50~20~90_dipper~-50~-20~0'],
    ['two slits', 'bar~-65~0~0_slits~-45~0~2~6~36'],
    ['two slits lit from one side', 'bar~-65~0~8_slits~-45~0~2~6~36'],
  ])('of %s lie where the stepped waves are weakest', { tags: ['slow'] }, (_, objects) => {
    const { model, waveAt } = settled({ width: 150, objects });
    const nodes = nodalLines(interferenceIn(model), model.wavelength, 300)
      .map((line) => crossing(line, 50))
      .filter((y) => Math.abs(y) < 45);
    expect(nodes.length).toBeGreaterThan(1);
    for (const y of nodes) {
      const offsets = Array.from({ length: 81 }, (__, i) => (i - 40) / 4);
      const amplitude = (offset) => waveAt(50, y + offset).amplitude;
      const [weakest] = offsets.toSorted((a, b) => amplitude(a) - amplitude(b));
      expect(Math.abs(weakest)).toBeLessThan(1.6);
    }
  });

  test.each([
    ['one gap', '1~30~0', [1, 2].map((order) => order / 30)],
    ['three gaps', '3~4~16', [1, 2, 4].map((order) => order / 48)],
  ])('of %s run in the textbook’s directions', (_, slits, sinesPerWavelength) => {
    const model = tank({ ...SMALL, frequency: 20, objects: `bar~-65~0~0_slits~-45~0~${slits}` });
    const sines = nodalLines(interferenceIn(model), model.wavelength, 1e6)
      .map((line) => Math.sin(headingOf(line.at(-1)) * DEGREE))
      .filter((sine) => sine > 0)
      .sort((a, b) => a - b);
    expect(sines).toEqual(
      sinesPerWavelength.map((each) => expect.closeTo(each * model.wavelength, 3)),
    );
  });

  test.each([
    ['dipper~0~0~0', 'noPair'],
    ['bar~-65~0~180_slits~-45~0~2~6~36', 'noPair'],
    ['dipper~0~20~0_dipper~0~-20~0_wall~30~0~40~0', 'obstructed'],
    ['bar~-65~0~0_slits~-45~0~2~6~36_plate~2~0~0~20~0~0~20', 'obstructed'],
  ])('do not apply to %s', (objects, reason) => {
    expect(interferenceIn(tank({ ...SMALL, objects }))).toBe(reason);
  });
});

test('paths start at the slits, and exist only where the waves come out', () => {
  const pattern = interferenceIn(tank({ width: 150, objects: 'bar~65~0~180_slits~40~0~2~6~36' }));
  expect(pathsTo(pattern, [0, 18])).toEqual(
    [18, -18].map((y) => expect.closeTo(distanceBetween([38.5, y], [0, 18]), 6)),
  );
  expect(pathsTo(pattern, [50, 0])).toBeUndefined();
});
