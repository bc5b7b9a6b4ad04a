/** The cell's status line, cautions and readings, against its own simulation. */
import { describe, expect, test, vi } from 'vitest';
import { readSettings, splitFragment } from '../../src/core/link.ts';
import { withScene } from '../../src/core/scenes.ts';
import { defaultsOf } from '../../src/core/settings.ts';
import { noteOf } from '../../src/experiments/cell/atlas/words.ts';
import { SLOPES } from '../../src/experiments/cell/exposure/lamps.ts';
import { HeadStarts } from '../../src/experiments/cell/head-starts.ts';
import { Monitor } from '../../src/experiments/cell/monitor.ts';
import { NARROWEST_DISH } from '../../src/experiments/cell/nearest-dish.ts';
import { sensorsOf } from '../../src/experiments/cell/sensors.ts';
import { specs } from '../../src/experiments/cell/settings.ts';
import { reportOn } from '../../src/experiments/cell/status/report.ts';
import { specs as dishSpecs } from '../../src/experiments/dish/settings.ts';
import { sameSetUpIn } from '../../src/kits/liquid/buttons.ts';
import { HeightLog } from '../../src/kits/liquid/graphs/height-log.ts';
import { belowThreshold } from '../../src/kits/liquid/report.ts';
import { headStartFor } from '../../src/physics/cell/head-start.ts';
import { canGrow, modelCell } from '../../src/physics/cell/model.ts';
import { waveStatsOf } from '../../src/physics/cell/wave-stats.ts';
import { NOISE } from '../../src/physics/spectral/scheme.ts';
import { SkipAhead } from '../../src/runtime/skip-ahead.ts';
import { CellRun, noise } from '../physics/cell-run.js';

// The sensors import a graph, which needs a page.
vi.mock('../../src/kits/liquid/graphs/growth.ts', () => ({}));

/** It forms four nodal diameters within seconds, in few steps. Its threshold is 0.343 g. */
const QUICK = { liquid: 'glycerol-60', width: 40, depth: 6, frequency: 32.33, amplitude: 0.55 };

/** What every liquid says when `QUICK` is shaken below its threshold. */
const tooWeak = (amplitude, { isFading = false } = {}) =>
  belowThreshold(amplitude, 0.3425, isFading).replaceAll('\u00a0', ' ');

/** A run that is measured as the app measures it, with what the report needs of a session. */
class WatchedCell {
  asked = [];
  host = {
    settings: () => this.simulation.settings,
    canAdjust: () => true,
    adjust: (changes, _origin, request) => this.asked.push(request?.multiples ?? changes),
    reset: () => this.asked.push('reset'),
    play() {},
  };

  constructor(changes) {
    const settings = { ...defaultsOf(specs), ...withScene(specs, changes) };
    const model = modelCell(settings);
    const state = noise(model, 1, canGrow(model) ? NOISE.start : NOISE.still);
    this.run = new CellRun(model, { state });
    this.simulation = {
      model,
      settings,
      timeline: this.run.timeline,
      checkpoints: {},
      skipAhead: new SkipAhead(),
      observers: new Set(),
      display: {},
    };
    this.history = new HeightLog(this.simulation);
    this.headStarts = new HeadStarts(this.simulation);
    this.monitor = new Monitor(this.simulation, this.headStarts);
    this.sensors = sensorsOf(this);
    this.read(0);
  }

  get report() {
    return reportOn(this, false);
  }

  get summary() {
    return this.report.summary.replaceAll('\u00a0', ' ');
  }

  read(seconds) {
    const { model, checkpoints, observers, timeline } = this.simulation;
    const state = this.run.seconds(seconds);
    const stats = waveStatsOf(model.modes, state);
    checkpoints.latest = { model, state, stats, moment: { time: timeline.time } };
    for (const observer of observers) observer.checkpointed?.(checkpoints.latest);
    return this;
  }

  play(seconds) {
    for (let left = seconds; left > 0; left -= 0.2) this.read(0.2);
    return this;
  }

  skip() {
    this.monitor.skip();
    while (this.simulation.skipAhead.continues()) this.read(0.2);
    return this;
  }

  set(changes) {
    const { simulation } = this;
    const { model } = this.run.set(changes);
    this.monitor.settingsChanged(simulation.model, model);
    this.history.undisturbedSince = simulation.timeline.time;
    Object.assign(simulation, { model, settings: { ...simulation.settings, ...changes } });
    return this;
  }
}

describe('the status line', () => {
  test('follows a figure from noise until it has faded, and names it as each look shows it', () => {
    const cell = new WatchedCell(QUICK).play(0.4);
    expect(cell.summary).toMatch(/^A pattern is growing|still changing\.$/);
    expect(cell.sensors.measured().diameters[2].state).toBe('unsettled');
    expect(cell.skip().summary).toBe('8 petals, with 4 nodal diameters and 1 nodal circle.');
    expect(cell.report).toMatchObject({ action: undefined, cautions: [] });
    expect(cell.sensors.measured()).toEqual({
      diameters: [4, ''],
      petals: [8, ''],
      waveHeight: [expect.closeTo(0.5, 1), 'mm'],
    });
    cell.simulation.settings.look = 'water';
    expect(cell.summary).toMatch(/^4 crests, with 4 nodal diameters/);

    expect(cell.set({ amplitude: 0.2 }).play(0.6).summary).toBe(tooWeak(0.2, { isFading: true }));
    expect(cell.sensors.measured().diameters).toBeUndefined();
    expect(cell.skip().summary).toBe('The shaking is too weak. Waves need 0.343 × gravity.');
    cell.report.action.act();
    expect(cell.asked[0][0]).toBeGreaterThan(1);
  });

  test('says when a figure had a head start, and stops once that figure is gone', () => {
    const cell = new WatchedCell({ ...QUICK, amplitude: 0.1 }).play(1).set({ amplitude: 0.5 });
    cell.headStarts.offer(0);
    expect(cell.play(0.4).summary).toBe(
      '8 petals. The waves are still changing. Starting waves were added.',
    );
    expect(cell.skip().summary).toMatch(/nodal circle\. Starting waves were added\.$/);
    cell.set({ amplitude: 0 }).skip().set({ amplitude: 0.55 }).skip();
    expect(cell.summary).toMatch(/^8 petals, with .* circle\.$/);
  });

  test('tells the meniscus’s rings from a figure, and from flat liquid', () => {
    const gentle = { ...QUICK, amplitude: 0.3 };
    expect(new WatchedCell({ ...gentle, meniscus: 1 }).play(1).summary).toMatch(
      /^The meniscus makes/,
    );
    expect(new WatchedCell(gentle).play(1).summary).toBe(tooWeak(0.3));
    expect(new WatchedCell({ ...gentle, amplitude: 0 }).summary).toBe(tooWeak(0));
  });

  test('names both figures of a chord', { tags: ['slow'] }, () => {
    const cell = new WatchedCell({ scene: 'fifth' }).skip();
    expect(cell.summary).toBe('2 patterns overlap: Rings and 22 petals.');
  });

  test('leads through the hysteresis, and its readings are stale on the way', () => {
    const cell = new WatchedCell({ scene: 'hysteresis' }).skip();
    for (const frequency of [16.9, 16.75]) {
      cell.report.action.act();
      expect(cell.asked.at(-1)).toEqual({ frequency });
      expect(cell.set({ frequency }).sensors.wait().state).toBe('stale');
      expect(cell.skip().sensors.wait()).toBeUndefined();
    }
    expect(cell.summary).toMatch(/^10 petals\. This pattern remains, but needs 0\.11\d × gravity/);
    expect(cell.sensors.details().origin[1]()).toBe('At earlier settings');
    cell.report.action.act();
    expect(cell.asked.at(-1)).toBe('reset');
  });
});

test('a quick drag there and back renews the head start that it faded', () => {
  const cell = new WatchedCell(QUICK).skip();
  const { modes, tones } = cell.simulation.model;
  const { height } = headStartFor(modes, tones[0]);
  cell.set({ frequency: 25 }).headStarts.offer(0);
  cell.run.seconds(0.15);
  cell.set({ frequency: QUICK.frequency }).headStarts.offer(0);
  cell.read(0.25);
  expect(cell.monitor.waves.figures[0].diameters).toBe(4);
  expect(cell.simulation.checkpoints.latest.stats.height).toBeGreaterThan(0.7 * height);
});

test.each([
  [{ liquid: 'oil-20' }, /viscosity/],
  [{ amplitude: 5 }, /would splash/],
  [{ amplitude: 1.5 }, /too steep/],
  [{ frequency2: 400, amplitude2: 0.1 }, /^Tone 2 is left out/],
])('%o brings a caution', (changes, words) => {
  const { cautions } = new WatchedCell({ ...QUICK, ...changes }).play(2).report;
  expect(cautions).toContainEqual(expect.stringMatching(words));
});

test('says that waves are dying away for as long as the ring light shows them', () => {
  const cell = new WatchedCell(QUICK).skip().set({ amplitude: 0.3 }).play(1);
  const { checkpoints } = cell.simulation;
  let faintReads = 0;
  for (; checkpoints.latest.stats.slope > SLOPES.faintest; cell.read(0.1)) {
    expect(cell.summary).toBe(tooWeak(0.3, { isFading: true }));
    if (cell.monitor.waves.activity === 'flat') faintReads++;
  }
  expect(faintReads).toBeGreaterThan(0);
  expect(cell.summary).toBe(tooWeak(0.3));
});

test('names the rings that a meniscus shows while a figure is still too small to see', () => {
  const cell = new WatchedCell({ ...QUICK, meniscus: 1, amplitude: 0.2 }).play(2);
  expect(cell.set({ amplitude: 0.36 }).play(0.2).summary).toMatch(
    /^The meniscus makes .* is also growing\.$/,
  );
});

test('with music, waves that are too steep are named in the status line, which keeps its size', () => {
  const cell = new WatchedCell({ ...QUICK, amplitude: 1.5 }).play(2);
  const { summary, cautions } = reportOn(cell, true);
  expect(summary).toMatch(/too steep/);
  expect(cautions).not.toContainEqual(expect.stringMatching(/too steep/));
  expect(reportOn(new WatchedCell(QUICK).play(2), true).summary).not.toMatch(/too steep/);
});

test('every amplitude has its marks, and a tone that is off has the threshold that it will have', () => {
  const tones = { ...QUICK, frequency2: 25, frequency3: 36 };
  const { marks } = new WatchedCell(tones).report;
  const on = new WatchedCell({ ...tones, amplitude2: 0.1, amplitude3: 0.1 }).report.marks;
  for (const name of ['amplitude', 'amplitude2', 'amplitude3']) {
    expect(marks[name].map(({ label }) => label)).toEqual(['threshold', 'splash']);
    expect(marks[name][0].value).toBeCloseTo(on[name][0].value, 3);
    expect(on[name][1].value).toBeLessThan(marks[name][1].value);
  }
});

describe('the link to the dish', () => {
  test('carries the whole set-up, with nothing for the dish to clamp', () => {
    const setUp = { liquid: 'custom', density: 900, tension: 30, viscosity: 2, surface: 'film' };
    const { host } = new WatchedCell({ ...QUICK, ...setUp });
    const { query } = splitFragment(sameSetUpIn(host, 'dish'));
    expect(readSettings(dishSpecs, query)).toMatchObject({
      settings: { ...QUICK, ...setUp, shape: 'round' },
      notices: [],
    });
    expect(NARROWEST_DISH).toBe(dishSpecs.width.min);
  });

  test('says what will differ, and is kept from a lesson that hides a setting', () => {
    const cell = new WatchedCell({ liquid: 'ethanol', frequency: 400, edge: 'pinned' });
    expect(cell.summary).toMatch(/too high for this model/);
    expect(cell.report.cautions[1]).toMatch(
      /it will be 30 mm wide and the liquid’s edge will slide on the wall\.$/,
    );
    expect(cell.report.action.label).toBe('Faraday dish');
    cell.host.canAdjust = (name) => name !== 'viscosity';
    expect(cell.report.action).toBeUndefined();
  });
});

test('the atlas names a note only where it can be heard', () => {
  expect([5, 19.9, 27.5, 111.7].map(noteOf)).toEqual([
    'too low to hear',
    'too low to hear',
    'A0',
    'A2 +27 cents',
  ]);
});
