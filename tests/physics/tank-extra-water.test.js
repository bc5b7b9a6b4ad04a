/** The water on the right of the square, which a wide screen shows. */
import { expect, test } from 'vitest';
import { readSettings, writeFragment } from '../../src/core/link.ts';
import { scenesOf } from '../../src/core/scenes.ts';
import { specs } from '../../src/experiments/tank/settings.ts';
import { MAX_COLUMNS } from '../../src/physics/surface/grid.ts';
import { sampleDistance } from '../../src/physics/surface/wall.ts';
import { carryOver, rightEdgeOf } from '../../src/physics/tank/grid.ts';
import { shownField } from '../../src/physics/tank/measures.ts';
import { plateAt } from '../../src/physics/tank/plates.ts';
import { profileAlong } from '../../src/physics/tank/profile.ts';
import { traceRays } from '../../src/physics/tank/rays.ts';
import { CROWDED, tank, TankRun } from './tank-run.js';

const SMALL = { width: 150, quality: 'low' };
const BAR = 'bar~-65~0~0';

function ran(changes, seconds) {
  const run = new TankRun({ ...SMALL, extraWater: true, ...changes });
  run.steps(Math.round((seconds ?? run.model.wholeSettlingTime) / run.model.stepping.timeStep));
  return run;
}

const along = ({ model, surface }, ...ends) => profileAlong(model, surface, ends);

test.each([
  ['two point sources', 'dipper~-40~20~0_dipper~-40~-20~0'],
  ['a plate that ends at the edge', `${BAR}_plate~2~-20~-75~75~-75~75~75~20~75`],
  ['a barrier that ends at the edge', 'dipper~0~30~0_wall~-75~0~75~0'],
  ['one of each object', CROWDED.objects],
])('with %s, the square has the same waves as it has alone', (name, objects) => {
  const [alone, long] = [false, true].map((extraWater) => {
    const { model, surface } = ran({ objects, extraWater }, 1.5);
    return shownField(model.grid, surface.height).values;
  });
  expect(long.map(Number.isNaN)).toEqual(alone.map(Number.isNaN));
  const size = (values) => Math.sqrt(values.reduce((sum, value) => sum + (value ** 2 || 0), 0));
  const share = size(long.map((value, i) => value - alone[i])) / size(alone);
  // They differ by the echo of the beach that the extra water has moved away.
  expect(share).toBeLessThan(0.04);
});

const settingsOf = (query) => readSettings(specs, query).settings;

test.each([
  ['path~60~-60~150~-60~150~60~60~60', false],
  ['mirror~135~0~180~230~60', false],
  ['wall~100~-120~120~0', false],
  ['slits~110~0~2~6~36~20', false],
  ['plate~2~60~-60~170~0~60~60', false],
  ['wall~0~-60~120~20', true],
  ['wall~-120~-120~120~120', true],
  ['slits~0~0~2~6~36', true],
  ['wall~150~-60~150~60', true],
])('a link with %s that does not name it has extra water: %s', (object, extraWater) => {
  const settings = settingsOf(`objects=bar~-108~0~0_${object}`);
  expect(settings.extraWater).toBe(extraWater);
  expect(writeFragment('tank', specs, settings)).not.toContain('extraWater');
  const switched = { ...settings, extraWater: !extraWater };
  expect(settingsOf(writeFragment('tank', specs, switched).split('?')[1])).toEqual(switched);
});

test('a link to any scene has it', () => {
  const scenes = Object.keys(scenesOf(specs));
  expect(scenes.filter((scene) => !settingsOf(`scene=${scene}`).extraWater)).toEqual([]);
});

test('plane waves cross it with the wavelength and the loss of the theory, once the tank has settled', () => {
  const run = ran({ objects: BAR, quality: 'medium' });
  const { wavelength, attenuation } = run.model.wave;
  const { height, amplitudes, along: places } = along(run, [80, 0], [220, 0]);
  const rises = [...height.keys()]
    .filter((i) => height[i] < 0 && height[i + 1] >= 0)
    .map((i) => places[i] + (places[1] * height[i]) / (height[i] - height[i + 1]));
  expect((rises.at(-1) - rises[0]) / (rises.length - 1) / wavelength).toBeCloseTo(1, 2);
  expect(run.heightAt(80, 0)).toBeCloseTo(height[0], 3);
  const start = along(run, [0, 0], [0, 0]).amplitudes[0];
  const errors = amplitudes.map(
    (each, i) => each / (start * Math.exp(-attenuation * (80 + places[i]))) - 1,
  );
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.08);
});

test('the square settles as soon as it does alone', () => {
  const [alone, long] = [false, true].map((extraWater) => tank({ ...SMALL, extraWater }));
  expect([long.settlingTime, alone.wholeSettlingTime]).toEqual([
    alone.settlingTime,
    alone.settlingTime,
  ]);
  expect(long.wholeSettlingTime).toBeGreaterThan(1.4 * long.settlingTime);
});

test('a finger makes its ripples where it touches, and another grid keeps them there', () => {
  const run = ran({}, 0);
  run.timeline.fingers.press(150, 20, 0.02);
  run.steps(40);
  const finer = tank({ ...SMALL, quality: 'high', extraWater: true });
  const moved = { model: finer, surface: carryOver(run.surface, run.model.grid, finer.grid) };
  for (const each of [run, moved]) {
    const { height } = along(each, [120, 20], [180, 20]);
    const peak = Math.max(...height.map(Math.abs));
    expect(peak).toBeGreaterThan(1e-3);
    for (const [i, value] of height.entries())
      expect(Math.abs(value - height.at(-1 - i))).toBeLessThan(0.05 * peak);
  }
});

test('a barrier or a plate that reaches the edge of the square goes on, but a corner does not', () => {
  const modelOf = (objects) => tank({ ...SMALL, extraWater: true, objects });
  expect(sampleDistance(modelOf('wall~0~10~75~10').grid, 200, 10)).toBeLessThan(0);
  expect(sampleDistance(modelOf('wall~0~10~70~10').grid, 200, 10)).toBeGreaterThan(0);
  const { plates } = modelOf('plate~2~0~-20~75~-20~75~20~0~20');
  expect([0, 25].map((y) => plateAt(plates, [200, y]) !== undefined)).toEqual([true, false]);
  expect(plateAt(modelOf('plate~2~0~-20~80~0~0~20').plates, [200, 0])).toBeUndefined();
});

test('rays run to its far edge', () => {
  const [rays] = traceRays(tank({ ...SMALL, extraWater: true, objects: BAR }));
  for (const { points } of rays) expect(points.at(-1)[0]).toBeCloseTo(225);
});

test('reflecting edges have none, and the finest grid has what fits', () => {
  expect(rightEdgeOf(tank({ ...SMALL, extraWater: true, edges: 'reflecting' }).grid)).toBe(75);
  const objects = 'plate~1~0~0~50~0~0~50';
  const { grid } = tank({ extraWater: true, width: 400, frequency: 30, quality: 'high', objects });
  expect(grid.columns).toBe(MAX_COLUMNS - 1);
});
