import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Runner } from '../../src/experiments/tunnel/runner.ts';
import { relativeError } from '../../src/gpu/parity.ts';
import { SOLID } from '../../src/physics/flow/body.ts';
import { Streak } from '../../src/physics/flow/dye.ts';
import { farVelocities } from '../../src/physics/flow/far-field.ts';
import { ForceLog, MAX_SETTLING_TIME } from '../../src/physics/flow/forces.ts';
import { SimdFlowStepper } from '../../src/physics/flow/simd-stepper.ts';
import { modelTunnel } from '../../src/physics/flow/model.ts';
import {
  codeOf,
  isShapeCode,
  repairOutline,
  MAX_CORNERS,
  readShape,
} from '../../src/physics/flow/outline.ts';
import { clockFor } from '../../src/physics/flow/schedule.ts';
import { distance, intersection } from '../../src/physics/flow/shapes.ts';
import { Snapshot } from '../../src/physics/flow/snapshot.ts';
import { carryOver, streamOf } from '../../src/physics/flow/state.ts';
import { FlowStepper } from '../../src/physics/flow/stepper.ts';
import { SolverHost } from '../../src/runtime/solver-host.ts';

const USUAL = {
  reynolds: 200,
  shape: 'symmetric',
  section: 'open',
  quality: 'auto',
  angle: 0,
  x: 0,
  y: 0,
};
const CHANNEL = { section: 'channel', shape: 'cylinder' };

/** The app's own runner, with a stepper in place of a back end. */
async function run(changes, chords, Stepper = SimdFlowStepper) {
  const model = modelTunnel({ ...USUAL, ...changes });
  const stepper = new Stepper(model.grid);
  const solver = {
    load({ rules, body }, state) {
      stepper.tune(rules, body);
      stepper.load(state);
    },
    run: (schedule) => stepper.run(schedule),
    read: async (whole) => stepper.read(whole),
  };
  const runner = new Runner(new SolverHost(solver), () => undefined);
  runner.load(model, streamOf(model), clockFor(1));
  await runner.advance(chords);
  return runner;
}

// The right answers are those of their benchmark of 1996, cases 2D-1 and 2D-2.
describe('Schäfer and Turek’s cylinder', () => {
  test('has their drag within 0.5 % and their lift within 4 % at Re 20', async () => {
    const { summary } = (await run({ ...CHANNEL, reynolds: 20 }, 16)).log;
    expect(Math.abs(summary.drag / 5.5795 - 1)).toBeLessThan(0.005);
    expect(Math.abs(summary.lift / 0.0106 - 1)).toBeLessThan(0.04);
    expect(summary).toMatchObject({ strouhal: 0, settled: 'steady' });
  });

  test('sheds at their Strouhal number at Re 100', { tags: 'slow' }, async () => {
    const { summary, drags, lifts } = (await run({ ...CHANNEL, reynolds: 100 }, 60)).log;
    const [drag, lift] = [drags, lifts].map((values) => Math.max(...values.slice(-150)));
    expect(summary.strouhal).toBeGreaterThan(0.29);
    expect(summary.strouhal).toBeLessThan(0.31);
    expect(Math.abs(drag / 3.23 - 1)).toBeLessThan(0.02);
    expect(Math.abs(lift - 1)).toBeLessThan(0.03);
  });
});

test.each([5, 100, 1000])(
  'an empty channel keeps its parabolic profile at Re %i',
  async (reynolds) => {
    const { latest } = await run({ ...CHANNEL, shape: 'none', quality: 'low', reynolds }, 25);
    const { width, height, values } = latest.speeds();
    const parabola = (cell) => {
      const share = (Math.floor(cell / width) + 0.5) / height;
      return 6 * share * (1 - share);
    };
    const worst = Math.max(...values.map((speed, cell) => Math.abs(speed - parabola(cell))));
    expect(worst / 1.5).toBeLessThan(0.01);
  },
);

test('an empty stream stays even at Re 2000', async () => {
  const { values } = (
    await run({ shape: 'none', reynolds: 2000, quality: 'low' }, 40)
  ).latest.speeds();
  expect(Math.max(...values.map((speed) => Math.abs(speed - 1)))).toBeLessThan(1e-4);
});

test('a symmetric wing has no lift at 0°, and opposite lifts at ±8°; camber adds some', async () => {
  const lifts = [];
  for (const changes of [
    { angle: 0 },
    { angle: 8 },
    { angle: -8 },
    { angle: 8, shape: 'cambered' },
  ])
    lifts.push((await run({ ...changes, quality: 'low' }, 22)).log.summary.lift);
  const [level, up, down, cambered] = lifts;
  expect(Math.abs(level)).toBeLessThan(0.002);
  expect(up).toBeGreaterThan(0.3);
  expect(-down / up).toBeCloseTo(1, 2);
  expect(cambered).toBeGreaterThan(up);
});

describe('the open section', () => {
  /** A cylinder's drag and Strouhal number in open water. They are commonly quoted values, from no single paper. */
  const OPEN_WATER = { 40: [1.52, 0], 100: [1.34, 0.164], 150: [1.32, 0.183] };

  async function expectOpenWater(changes) {
    const { summary } = (await run({ shape: 'cylinder', ...changes }, 55)).log;
    const [drag, strouhal] = OPEN_WATER[changes.reynolds];
    expect(Math.abs(summary.drag / drag - 1)).toBeLessThan(0.06);
    expect(Math.abs(summary.strouhal - strouhal)).toBeLessThanOrEqual(0.06 * strouhal);
    expect(Math.abs(summary.lift)).toBeLessThan(0.03);
    expect(summary.settled).toMatch(strouhal ? /shedding/ : /fading|steady/);
  }

  test('gives a cylinder the forces of open water', () =>
    expectOpenWater({ reynolds: 150, quality: 'low' }));

  test.each([
    { reynolds: 40 },
    { reynolds: 100 },
    { reynolds: 150 },
    { reynolds: 40, quality: 'low' },
    { reynolds: 100, quality: 'low', x: 1.5, y: -1 },
    { reynolds: 100, quality: 'low', x: -0.5 },
  ])('does so for %o', { tags: 'slow' }, expectOpenWater);

  test('finds the far field of a source and a vortex, and ignores what walls add', () => {
    const model = modelTunnel(USUAL);
    const far = (x, y) =>
      [0.8 * x + 0.5 * y, 0.8 * y - 0.5 * x].map((v) => v / (x * x + y * y) / 6);
    const walls = (x, y) => [0.1 + 0.01 * x, 0.05 - 0.01 * y];
    const found = (added) =>
      farVelocities({
        model,
        moment: () => 0,
        velocity: (x, y, axis) => 1 - axis + far(x, y)[axis] + added * walls(x, y)[axis],
      });
    expect(relativeError(found(1), found(0))).toBeLessThan(0.01);
    // The fourth knot is at the inflow's corners.
    expect([...found(1).subarray(12, 16)]).toEqual(
      [...far(-2.5, -3), ...far(-2.5, 3)].map((value) => expect.closeTo(value, 2)),
    );
  });

  test('gives one result however an advance is divided', async () => {
    const setup = { angle: 20, quality: 10 };
    const [whole, parts] = [await run(setup, 3), await run(setup, 0.7)];
    for (const chords of [0.8, 0, 1.5]) await parts.advance(chords);
    expect(parts.log.lifts).toEqual(whole.log.lifts);
  });

  test(
    'sheds at Re 100 within a few chords, goes on at Re 50, and does not at Re 20',
    { tags: 'slow' },
    async () => {
      const logAt = async (reynolds, chords) =>
        (await run({ shape: 'cylinder', quality: 'low', reynolds }, chords)).log;
      expect(Math.min(...(await logAt(100, 11)).lifts.slice(80, 160))).toBeLessThan(-0.2);
      expect((await logAt(50, 55)).summary).toMatchObject({
        strouhal: expect.closeTo(0.124, 2),
        settled: 'shedding',
      });
      expect((await logAt(20, 35)).summary).toMatchObject({ strouhal: 0, settled: 'steady' });
    },
  );
});

test.each(['open', 'channel'])(
  'in the %s section, the fast steps are the plain ones',
  async (section) => {
    const setup = { section, shape: 'cambered', angle: 30, reynolds: 2000, quality: 10 };
    const [fast, plain] = [await run(setup, 1.5), await run(setup, 1.5, FlowStepper)];
    expect(relativeError(fast.latest.state.flow, plain.latest.state.flow)).toBeLessThan(1e-5);
    expect(relativeError(fast.log.lifts, plain.log.lifts)).toBeLessThan(1e-4);
  },
);

test('the flow is carried to another grid and another step', async () => {
  const { latest, model } = await run({ angle: 20, quality: 'low' }, 4);
  const other = modelTunnel({ ...model.setup, quality: 'medium', reynolds: 5 });
  const carried = new Snapshot(other, latest.clock, carryOver(latest.state, model, other));
  for (const axis of [0, 1])
    expect(carried.velocity(1, -0.4, axis)).toBeCloseTo(latest.velocity(1, -0.4, axis), 1);
});

test('dye keeps to its circle in a fluid that turns as one', () => {
  const turning = { velocity: (x, y, axis) => (axis ? x : -y) };
  const streak = new Streak([1, 0], 0.1, 40);
  for (let i = 0; i < 13; i++) streak.drift(turning, 0.25);
  const [x, y] = streak.specks.subarray(streak.at(30));
  expect([Math.hypot(x, y), Math.atan2(y, x)]).toEqual([
    expect.closeTo(1, 3),
    expect.closeTo(3.05, 2),
  ]);
});

test.each([
  ['a steady force', () => 0.4, { lift: 0.4, strouhal: 0, settled: 'steady' }, 20],
  [
    'a rhythm',
    (t) => 0.2 + Math.sin(1.3 * t),
    { lift: 0.2, strouhal: 1.3 / (2 * Math.PI), settled: 'shedding' },
    40,
  ],
  [
    'a dying wobble',
    (t) => Math.exp(-t / 15) * Math.sin(2 * t),
    { strouhal: 0, settled: undefined },
    30,
  ],
  [
    'a wobble that is slow to die',
    (t) => 0.2 * Math.exp(-t / 70) * Math.sin(t),
    { lift: 0, strouhal: 0, settled: 'fading' },
    MAX_SETTLING_TIME + 10,
  ],
  [
    'a swing that comes down to a lasting size',
    (t) => (0.06 * Math.sin(0.8 * t)) / Math.sqrt(1 - 0.95 * Math.exp(-t / 120)),
    { strouhal: 0.8 / (2 * Math.PI), settled: 'shedding' },
    MAX_SETTLING_TIME + 3,
  ],
  [
    'a brief rhythm on a sinking mean',
    (t) => 0.8 - t / 1500 + 0.016 * Math.sin(2.7 * t),
    { settled: undefined },
    18,
  ],
  ['a drift', (t) => t / 100, { strouhal: 0, settled: undefined }, 20],
  [
    'no rhythm',
    (t) => Math.sin(t) + Math.sin(1.618 * t),
    { strouhal: 0, settled: 'irregular' },
    MAX_SETTLING_TIME + 5,
  ],
])('the log makes sense of %s', (_, lift, expected, chords) => {
  const log = new ForceLog();
  for (let time = 0; time < chords; time += 0.03) log.add(time, 1, lift(time));
  const rounded = (summary) =>
    Object.keys(expected).map((name) => summary[name]?.toFixed?.(2) ?? summary[name]);
  expect(rounded(log.summary)).toEqual(rounded(expected));
});

test.each([4, 6, 12, 22, 30])(
  'a wobble that dies by e in %i chords is never restless, and once steady stays so',
  (life) => {
    const log = new ForceLog();
    const verdicts = [];
    for (let time = 0; time < 200; time += 0.06) {
      log.add(time, 1.5, Math.exp(-time / life) * Math.sin(0.72 * time));
      if (log.summary.settled !== verdicts.at(-1)) verdicts.push(log.summary.settled);
    }
    expect(verdicts).toEqual(life < 10 ? ['steady'] : ['fading', 'steady']);
  },
);

test('forces that have settled stay so, until they are disturbed', () => {
  const log = new ForceLog();
  const verdicts = [];
  for (let time = 0; time < 60; time += 0.03) {
    log.add(time, 1.7, (0.8 + Math.exp(-time / 5)) * Math.sin(1.36 * time));
    if (log.summary.settled !== verdicts.at(-1)) verdicts.push(log.summary.settled);
  }
  expect(verdicts).toEqual(['shedding']);
  log.disturb(60);
  expect(log.summary.settled).toBeUndefined();
});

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
    const { body } = modelTunnel({ ...USUAL, shape: 'cylinder', x: 0.13 });
    expect(body.kinds.filter((kind) => kind === SOLID).length / (Math.PI * 14 ** 2)).toBeCloseTo(
      1,
      1,
    );
  });

  test('drawn at random, anywhere and at any Reynolds number, never gives NaN', async () => {
    const place = fc.oneof(
      fc.constantFrom(-0.6, 0, 0.6),
      fc.integer({ min: -640, max: 640 }).map((n) => n / 1000),
    );
    const setups = fc.record({
      shape: fc
        .array(fc.tuple(place, place), { minLength: 3, maxLength: 256, size: 'max' })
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
  });
});
