/** The ripple tank's looks, as the CPU paints them. A browser test holds the GPUs to the same pictures. */
import { expect, test } from 'vitest';
import { waveStatsOf } from '../../src/physics/surface/surface.ts';
import { hiddenCells } from '../../src/physics/tank/measures.ts';
import { AutoExposure } from '../../src/render/liquid/looks/auto-exposure.ts';
import { Painter } from '../../src/render/liquid/looks/cpu/painter.ts';
import { Relief } from '../../src/render/liquid/looks/cpu/relief.ts';
import { INTENSITY_RAMP } from '../../src/render/liquid/looks/tables/ramps.ts';
import { DEFAULT_VIEW_SETTINGS } from '../../src/render/liquid/looks/view.ts';
import { Strobe } from '../../src/runtime/strobe.ts';
import { shapedSurface } from '../physics/measure.js';
import { tank } from '../physics/tank-run.js';

const [WIDTH, SIZE] = [150, 300];
const MM = WIDTH / SIZE;
/** The mm from the centre of each column of pixels. */
const XS = Array.from({ length: SIZE }, (_, i) => MM * (i + 0.5) - WIDTH / 2);
const open = tank({ width: WIDTH });
const K = open.wave.wavenumber;

/** Paints the waves `heightAt(x, y, radians)`, exposed for their own size unless `stats` are given. */
function paint(model, look, heightAt, stats) {
  const { grid, stepping } = model;
  const [{ height }, before] = [0, (-2 * Math.PI) / stepping.stepsPerCycle].map((phase) =>
    shapedSurface(grid, (x, y) => heightAt(x, y, phase)),
  );
  const velocity = height.map((value, i) => (value - before.height[i]) / stepping.timeStep);
  const [exposure, strobe, relief] = [new AutoExposure(), new Strobe(), new Relief(grid)];
  const measured = waveStatsOf(grid, { height, velocity }, stepping, hiddenCells(grid));
  strobe.showPresent(stepping);
  exposure.configure(model, { ...DEFAULT_VIEW_SETTINGS, look });
  exposure.setWaveStats({ ...measured, ...stats }, model, true);
  const view = exposure.updateView(strobe, SIZE, Infinity);
  const bytes = new Uint8Array(4 * SIZE ** 2);
  relief.saveKeyframe({ height, velocity });
  relief.update(view);
  new Painter().paint(relief, view, new Int32Array(bytes.buffer));
  const colourAt = (column, row) => bytes.subarray(4 * (row * SIZE + column));
  const greens = (row) => XS.map((_, column) => bytes[4 * (row * SIZE + column) + 1]);
  return { colourAt, greens, fullHeight: exposure.fullHeight };
}

/** The middle, in mm, of each stretch of a row that is in the brightest third of its range. */
function brightLines(row) {
  const level = (2 * Math.max(...row) + Math.min(...row)) / 3;
  const lines = [];
  row.forEach((value, i) => {
    if (value <= level) return;
    if (!(row[i - 1] > level)) lines.push([]);
    lines.at(-1).push(XS[i]);
  });
  return lines.map((line) => (line[0] + line.at(-1)) / 2);
}

const AVERAGE = { slope: 0.035, wavelength: open.wavelength, meanLevel: 0 };
const travelling = (k) => (x, phase) => Math.cos(k * (x - 2) - phase);
const standing = (k) => (x, phase) => Math.cos(k * (x - 2)) * Math.cos(phase);

test.each([
  ['average waves', 1, K, travelling],
  ['waves five times weaker', 0.2, K, travelling],
  ['waves ten times stronger', 10, K, travelling],
  ['strong standing waves', 5, K, standing],
  ['strong waves that a plate has shortened', 5, 1.6 * K, travelling],
])('%s cast one bright line under each crest', (_, strength, k, kind) => {
  const heightAt = (x, _y, phase) => ((0.05 * strength) / k) * kind(k)(x, phase);
  const row = paint(open, 'shadow', heightAt, AVERAGE).greens(SIZE / 2);
  const isWhole = (x) => Math.abs(x) < WIDTH / 2 - 3;
  const crests = Array.from({ length: 41 }, (_unused, n) => 2 + ((n - 20) * 2 * Math.PI) / k);
  const [lines, expected] = [brightLines(row), crests].map((all) => all.filter(isWhole));
  expect(lines).toHaveLength(expected.length);
  lines.forEach((x, i) => expect(Math.abs(x - expected[i])).toBeLessThan(MM));
  expect(Math.max(...row) - Math.min(...row)).toBeGreaterThan(35);
});

test('waves a third as tall as the average cast about half the contrast', () => {
  const [weak, average] = [1 / 3, 1].map((strength) => {
    const heightAt = (x, _y, phase) => ((0.05 * strength) / K) * travelling(K)(x, phase);
    const row = paint(open, 'shadow', heightAt, AVERAGE).greens(SIZE / 2);
    return Math.max(...row) - Math.min(...row);
  });
  expect(weak / average).toBeCloseTo(0.5, 1);
});

test.each([0, 1])('no rays are missing at the edges, %i quarter cycles on', (quarters) => {
  // Five whole waves, so the picture repeats every fifth of its width.
  const model = tank({ width: WIDTH, frequency: 8 });
  const k = (10 * Math.PI) / WIDTH;
  const heightAt = (x, y, phase) => 0.2 * Math.cos(k * (x + y) - phase - (quarters * Math.PI) / 2);
  const { greens } = paint(model, 'shadow', heightAt);
  for (const [edge, inside] of [
    [0, SIZE / 5],
    [SIZE - 1, SIZE - 1 - SIZE / 5],
  ]) {
    const [atEdge, within] = [greens(edge), greens(inside)];
    const gaps = atEdge.map((value, i) => value - within[SIZE / 5 + (i % (SIZE / 5))]);
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(8);
  }
});

test.each(['absorbing', 'reflecting'])(
  'with %s edges, calm water lights the whole screen evenly',
  (edges) => {
    const model = tank({ width: WIDTH, edges, objects: 'wall~-75~10~75~10' });
    const { greens } = paint(model, 'shadow', () => 0);
    const all = XS.flatMap((_, row) => greens(row));
    expect(new Set(all).size).toBe(1);
    expect(all[0]).toBeGreaterThan(170);
  },
);

test('strong waves throw no light on the calm side of a barrier', () => {
  const model = tank({ width: WIDTH, objects: 'wall~0~-75~0~75' });
  const heightAt = (x, _y, phase) => (x < 0 ? 0.3 * Math.cos(K * (x + 1.5)) * Math.cos(phase) : 0);
  const row = paint(model, 'shadow', heightAt, { meanLevel: 0 }).greens(SIZE / 2);
  const calm = row.filter((_, i) => XS[i] > 3.5);
  expect(Math.max(...calm) - Math.min(...calm)).toBeLessThan(6);
});

test.each([0, 1])('the intensity’s legend gives back the amplitude, %i radians on', (start) => {
  const heightAt = (x, _y, phase) =>
    0.1 * Math.cos(K * x - phase - start) + 0.06 * Math.cos(K * x + phase + start);
  const { colourAt, fullHeight } = paint(open, 'intensity', heightAt, { meanLevel: 0 });
  const ramp = Array.from({ length: 100 * (INTENSITY_RAMP.length - 1) }, (_, i) => {
    const [from, to] = INTENSITY_RAMP.slice(Math.floor(i / 100));
    return from.map((value, channel) => value + ((i % 100) / 100) * (to[channel] - value));
  });
  for (let column = 0; column < SIZE; column += 7) {
    const colour = colourAt(column, SIZE / 2);
    const errors = ramp.map((step) => Math.hypot(...step.map((value, i) => value - colour[i])));
    const read = (fullHeight * errors.indexOf(Math.min(...errors))) / ramp.length;
    const amplitude = Math.hypot(0.16 * Math.cos(K * XS[column]), 0.04 * Math.sin(K * XS[column]));
    expect(Math.abs(read - Math.min(amplitude, fullHeight))).toBeLessThan(0.04 * fullHeight);
  }
});
