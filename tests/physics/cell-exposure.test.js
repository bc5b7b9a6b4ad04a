import { describe, expect, test } from 'vitest';
import { Cadence, changeBetween, DISSOLVE } from '../../src/experiments/cell/exposure/cadence.ts';
import { Camera } from '../../src/experiments/cell/exposure/camera.ts';
import { bandsOf, framingOf } from '../../src/experiments/cell/exposure/framing.ts';
import { LEAN, ringLight, RINGS } from '../../src/experiments/cell/exposure/lamps.ts';
import { shutterFor } from '../../src/experiments/cell/exposure/shutter.ts';
import { swingColours } from '../../src/experiments/cell/exposure/swing-colours.ts';
import { copiesOf } from '../../src/physics/cell/basis.ts';
import { headStartFor } from '../../src/physics/cell/head-start.ts';
import { waveStatsOf } from '../../src/physics/cell/wave-stats.ts';
import { dot } from '../../src/physics/numerics/scalar.ts';
import { NOISE } from '../../src/physics/spectral/scheme.ts';
import { Projection } from '../../src/render/liquid/looks/projection.ts';
import { DEFAULT_VIEW_SETTINGS } from '../../src/render/liquid/looks/view.ts';
import { bytesIn } from '../../src/runtime/worker-link.ts';
import { flashingShare } from '../browser/flashes.js';
import { CellRun, cellWith, noise } from './cell-run.js';

const SLOW = { tags: ['slow'] };
const FILM = { surface: 'film', width: 20, depth: 5, frequency: 110, amplitude: 1.6 };
const FIFTH = { ...FILM, edge: 'pinned', meniscus: 0.2, frequency2: 165, amplitude2: 2.6 };
const TRIAD = { ...FILM, frequency2: 138.59, amplitude2: 2, frequency3: 164.81, amplitude3: 2.6 };
const SIXTEEN = { surface: 'film', frequency: 111, amplitude: 1.52 };
const overhead = (size) => ({ size, span: 2, cosTilt: 1, turn: 0 });

/** Returns the preview. */
function record(camera, { model, stepper, timeline }, kind = 'finished') {
  const { tones, rules } = model;
  const subject = { ...rules, tones, state: stepper.state, phases: timeline.phases };
  return camera.record(subject, shutterFor(model, kind));
}

function pictureOf(run, size, lamp = 'white') {
  const camera = new Camera(run.model.modes);
  record(camera, run);
  return camera.picture(lamp, overhead(size), 0, size).filter((_, at) => at % 4 === 1);
}

/** The value at `at` of the polynomial through the six nearest samples. */
function interpolate(samples, at) {
  const first = Math.max(0, Math.min(Math.floor(at) - 2, samples.length - 6));
  let sum = 0;
  for (let i = first; i < first + 6; i++) {
    let term = samples[i];
    for (let j = first; j < first + 6; j++) if (j !== i) term *= (at - j) / (i - j);
    sum += term;
  }
  return sum;
}

describe('each pixel is the time average of the reflection', () => {
  const [SIZE, WIDTH, INSTANTS] = [200, 0.011, 25];

  test.each([
    ['one tone', {}, {}],
    ['one tone in the 3-D view', {}, { tilted: true, turn: 70 }],
    ['a fifth', FIFTH, {}],
    ['a triad', TRIAD, {}],
  ])('%s', (_, changes, view) => {
    const model = cellWith(changes);
    const { radius, basis } = model.modes;
    const run = new CellRun(model, { state: noise(model, 3, 0.1) });
    run.seconds(0.1);
    const camera = new Camera(model.modes);
    record(camera, run);
    const { shutter, fullSlope } = camera.motion;
    const projection = new Projection(model.grid, { ...DEFAULT_VIEW_SETTINGS, ...view });
    const framing = framingOf(projection, radius, SIZE);
    const light = [0, 100].flatMap((first) => [...camera.expose(WIDTH, framing, first, 100)]);

    // The cell itself runs on, and its slope is taken from its heights at nearby points.
    const steps = Math.round(shutter.seconds / model.stepping.timeStep);
    const heights = Array.from({ length: steps + 1 }, () => {
      const now = run.stepper.heights.map((value, at) => copiesOf(basis.orders[at >> 1]) * value);
      run.steps(1);
      return now;
    });
    const slopesAlong = (x, y, dx, dy) => {
      const [ahead, behind] = [1, -1].map((s) => run.stepper.shapes.at(x + s * dx, y + s * dy));
      const weights = ahead.map((value, at) => (value - behind[at]) / (2 * (dx + dy) * fullSlope));
      return heights.map((height) => dot(weights, height));
    };
    let [miss, total, points] = [0, 0, 0];
    for (let pixel = 0; pixel < SIZE ** 2; pixel += 613) {
      const [across, down] = [pixel % SIZE, Math.floor(pixel / SIZE)].map(
        (i) => (2 * i + 1) / SIZE - 1,
      );
      const [x, y] = projection.toLiquid(across, -down).map((mm) => mm / radius);
      if (Math.hypot(x, y) > 0.995) continue;
      const [alongX, alongY] = [slopesAlong(x, y, 1e-3, 0), slopesAlong(x, y, 0, 1e-3)];
      const mean = RINGS.map(() => 0);
      const count = steps * INSTANTS;
      for (let instant = 0.5; instant < count; instant++) {
        const [u, v] = [alongX, alongY].map((slopes) => interpolate(slopes, instant / INSTANTS));
        const slope = Math.hypot(u - LEAN * x, v - LEAN * y);
        const opening = shutter.gradual ? 2 * Math.sin((Math.PI * instant) / count) ** 2 : 1;
        for (const ring of RINGS.keys())
          mean[ring] += (opening * ringLight(ring, slope, WIDTH)) / count;
      }
      for (const ring of RINGS.keys()) {
        miss += Math.abs(light[4 * pixel + ring] - mean[ring]);
        total += mean[ring];
      }
      points++;
    }
    expect(points).toBeGreaterThan(20);
    expect(miss / total).toBeLessThan(shutter.gradual ? 0.05 : 0.02);
  });
});

test('the shutter stays open until the tones repeat, or else for many beats', () => {
  const shutterOf = (changes) => shutterFor(cellWith(changes), 'finished');
  expect(shutterOf({}).seconds).toBeCloseTo(2 / 111.7, 9);
  expect(shutterOf(FIFTH).seconds).toBeCloseTo(2 / 55, 9);
  expect(shutterOf(TRIAD)).toMatchObject({ repeats: false, gradual: true });
  expect(shutterOf(TRIAD).seconds).toBeGreaterThan(0.25);
});

test.each([16, 361, 710, 4096])(
  'the bands of a picture %i pixels across cover each row once',
  (size) => {
    const rows = bandsOf(size).flatMap(([first, count]) =>
      Array.from({ length: count }, (_, i) => first + i),
    );
    expect(rows).toEqual([...Array(size).keys()]);
  },
);

test('a settled figure with eight diameters shows sixteen petals, whenever the shutter opens', () => {
  const run = new CellRun(cellWith(SIXTEEN));
  run.seconds(4);
  expect(run.figure().diameters[0]).toBe(8);
  const size = 300;
  const picture = pictureOf(run, size);
  const strengthOf = (order) => {
    let [re, im] = [0, 0];
    picture.forEach((value, at) => {
      const [x, y] = [at % size, Math.floor(at / size)].map((i) => (2 * i + 1) / size - 1);
      if (Math.abs(Math.hypot(x, y) - 0.65) > 0.1) return;
      re += value * Math.cos(order * Math.atan2(y, x));
      im += value * Math.sin(order * Math.atan2(y, x));
    });
    return Math.hypot(re, im);
  };
  for (let order = 1; order < 16; order++)
    expect(strengthOf(order)).toBeLessThan(0.1 * strengthOf(16));

  run.steps(7);
  const later = pictureOf(run, size);
  const gap = later.reduce((sum, value, at) => sum + Math.abs(value - picture[at]), 0);
  expect(gap / size ** 2).toBeLessThan(2);
});

test('still water is dark, while faint rings and a tap show', () => {
  const litShare = (run) => pictureOf(run, 200).filter((value) => value > 40).length / 200 ** 2;
  const still = (changes) => {
    const model = cellWith(changes);
    return new CellRun(model, { state: noise(model, 1, NOISE.still) });
  };
  const quiet = still({ amplitude: 0 });
  expect(litShare(quiet)).toBe(0);
  quiet.timeline.fingers.press(3, 2, 0.002);
  quiet.steps(4);
  expect(litShare(quiet)).toBeGreaterThan(0.05);

  const rings = still({ meniscus: 0.3, amplitude: 0.12 });
  const { slope } = waveStatsOf(rings.model.modes, rings.seconds(1.5));
  expect(slope).toBeLessThan(0.002);
  expect(litShare(rings)).toBeGreaterThan(0.1);
});

test('the camera holds under 14 MB for a chord up to 220 Hz in 20 mm', () => {
  const run = new CellRun(cellWith({ ...TRIAD, frequency: 220 }));
  const camera = new Camera(run.model.modes);
  record(camera, run);
  expect(bytesIn(camera)).toBeLessThan(14e6);
});

test('a small picture is dark at a crest, and has the colours of the rings further out', () => {
  const colourAt = swingColours('two-colour');
  expect([...colourAt(0)]).toEqual([0, 0, 0, 255]);
  const [inner, outer] = [colourAt(0.65), colourAt(1.55)];
  expect(inner[2]).toBeGreaterThan(2 * inner[0]);
  expect(outer[0]).toBeGreaterThan(outer[2]);
});

/** Plays as the stage does, on a device that paints at once. `onFrame` is given each new picture's kind. */
function play(run, seconds, fps, onFrame) {
  const [camera, cadence] = [new Camera(run.model.modes), new Cadence()];
  for (let frame = 0; frame < seconds * fps; frame++) {
    run.seconds(1 / fps);
    cadence.advance(1 / fps);
    const preview = cadence.isDue && record(camera, run, 'draft');
    const kind = preview && cadence.choose(preview, shutterFor(run.model, 'draft'), true);
    if (kind) cadence.taken(kind, preview);
    onFrame({ frame, kind, looked: Boolean(preview), camera, cadence });
  }
}

test.each([
  ['tone', SIXTEEN],
  ['fifth', { ...FIFTH, width: 25, amplitude: 1.43, amplitude2: 2.41 }],
  ['triad', { ...TRIAD, width: 24.25, amplitude: 1.47, amplitude2: 2.02, amplitude3: 2.59 }],
])('a settled %s is finished once, and then seldom looked at', SLOW, (_, changes) => {
  const run = new CellRun(cellWith(changes));
  run.seconds(4);
  expect(run.figure().rms).toBeGreaterThan(0.05);
  const kinds = [];
  let lateLooks = 0;
  play(run, 4, 30, ({ frame, kind, looked }) => {
    if (kind) kinds.push(kind);
    if (looked && frame >= 90) lateLooks++;
  });
  expect(kinds).toEqual(['draft', 'finished']);
  expect(lateLooks).toBeLessThanOrEqual(3);
});

test.each([3, 6, 10])('a melody of %i notes a second does not flash', SLOW, (notesPerSecond) => {
  const [side, fps, fine] = [64, 40, 5];
  const run = new CellRun(cellWith({ ...FILM, frequency: 165 }));
  const notes = [110, 147, 98, 165];
  const frames = [];
  let [latest, shown, note] = [undefined, new Float32Array(side ** 2), -1];
  play(run, 2, fps, ({ frame, kind, camera, cadence }) => {
    if (note !== Math.floor((frame * notesPerSecond) / fps)) {
      const frequency = notes[++note % notes.length];
      run.set({ amplitude: 1.4 * run.set({ frequency }).model.tones[0].threshold.amplitude });
      run.timeline.giveHeadStart(0, headStartFor(run.model.modes, run.model.tones[0]));
      cadence.disturb();
    }
    if (kind) latest = camera.picture('white', overhead(fine * side), 0, fine * side);
    shown = shown.map((value, at) => {
      const pixel = fine * (fine * side * Math.floor(at / side) + (at % side));
      return value + (1 - Math.exp(-1 / (fps * DISSOLVE))) * (latest[4 * pixel + 1] - value);
    });
    frames.push(shown.map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4));
  });
  expect(changeBetween(frames[40], frames[53])).toBeGreaterThan(0.2);
  expect(flashingShare(frames, side, fps)).toBeLessThan(0.25);
});
