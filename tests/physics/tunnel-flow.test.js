import { describe, expect, test } from 'vitest';
import { relativeError } from '../../src/gpu/parity.ts';
import { Streak } from '../../src/physics/flow/dye.ts';
import { farVelocities } from '../../src/physics/flow/far-field.ts';
import { modelTunnel } from '../../src/physics/flow/model.ts';
import { FlowCheckpoint } from '../../src/physics/flow/checkpoint.ts';
import { carryOver } from '../../src/physics/flow/state.ts';
import { FlowStepper } from '../../src/physics/flow/stepper.ts';
import { DEFAULTS, run } from './tunnel-run.js';

const CHANNEL = { section: 'channel', shape: 'cylinder' };

// The reference values are from Schäfer and Turek's benchmark (1996), cases 2D-1 and 2D-2.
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
    // The exact profile of Poiseuille flow.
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

test(
  'a symmetric wing has no lift at 0°, and opposite lifts at ±8°; camber adds some',
  { tags: 'slow' },
  async () => {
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
  },
);

describe('the open section', () => {
  /** A cylinder's drag and Strouhal number in an unbounded fluid. They are commonly quoted values, from no single paper. */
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
    const model = modelTunnel(DEFAULTS);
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
      // No source is recorded for the Strouhal number 0.124.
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
  const carried = new FlowCheckpoint(other, latest.flowTime, carryOver(latest.state, model, other));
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
