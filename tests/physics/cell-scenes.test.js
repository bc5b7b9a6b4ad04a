/** What the cell's scenes really do, and what the figure tracker makes of it. */
import { describe, expect, test } from 'vitest';
import { HYSTERESIS_STEPS, SCENES } from '../../src/experiments/cell/scenes/scenes.ts';
import { FigureTracker } from '../../src/physics/cell/figure-tracker.ts';
import { growthRate, headStartFor } from '../../src/physics/cell/head-start.ts';
import { canGrow } from '../../src/physics/cell/model.ts';
import { modeThreshold } from '../../src/physics/cell/threshold.ts';
import { nodalCirclesOf, waveStatsOf } from '../../src/physics/cell/wave-stats.ts';
import { nodalCircles } from '../../src/physics/faraday/nodal-circles.ts';
import { OPENING_SEED } from '../../src/physics/numerics/hash.ts';
import { NOISE } from '../../src/physics/spectral/scheme.ts';
import { CellRun, cellWith, noise } from './cell-run.js';

const slow = { tags: ['slow'] };

/** A run that is measured as the app measures it: five times a second, at any phase. */
class Watched {
  waves = new FigureTracker();
  /** Each activity in turn, without repeats. */
  seen = [];

  constructor(settings, seed = OPENING_SEED) {
    const model = cellWith(settings);
    const state = noise(model, seed, canGrow(model) ? NOISE.start : NOISE.still);
    this.run = new CellRun(model, { seed, state });
  }

  set(changes) {
    this.waves.settingsChanged(this.run.set(changes).model, !('amplitude' in changes));
    this.seen = [];
    return this;
  }

  /** Runs until `isDone`, and for no more than `seconds`. */
  watch(seconds, isDone = () => false) {
    const { run, waves, seen } = this;
    for (const end = run.timeline.time + seconds; run.timeline.time < end;) {
      const state = run.seconds(0.2037);
      this.stats = waveStatsOf(run.model.modes, state);
      this.guarded = state.guarded;
      waves.measured(run.model, state, this.stats, run.timeline.time);
      if (waves.activity !== seen.at(-1)) seen.push(waves.activity);
      if (isDone(waves)) break;
    }
    return this;
  }

  settle() {
    return this.watch(60, ({ activity }) => ['settled', 'restless', 'flat'].includes(activity));
  }

  /** The diameters of the figures that hold over a fifth of the power. */
  get diameters() {
    return this.waves.figures.filter(({ share }) => share > 0.2).map((each) => each.diameters);
  }
}

/** The diameters, and the rms height in mm. */
const FIGURES = {
  ten: [[5], 0.101],
  sixteen: [[8], 0.123],
  fourteen: [[7], 0.079],
  twenty: [[10], 0.12],
  star: [[5], 0.9],
  'brim-full': [[4], 0.265],
  fifth: [[0, 11], 0.103],
  hysteresis: [[5], 0.68],
};

function expectFigure(id, seed) {
  const [diameters, height] = FIGURES[id];
  const watched = new Watched(SCENES[id], seed).settle();
  expect([watched.waves.activity, watched.diameters, watched.guarded]).toEqual([
    'settled',
    diameters,
    0,
  ]);
  expect(watched.stats.height / height).toBeCloseTo(1, 1);
  return watched;
}

describe('the scenes', () => {
  test('the first grows, settles in ten petals, and stays so', () => {
    const watched = expectFigure('ten', OPENING_SEED).watch(2);
    expect(watched.seen).toEqual(['growing', 'changing', 'settled']);
  });

  test.each(Object.keys(FIGURES))('%s forms from several seeds', slow, (id) => {
    for (const seed of [OPENING_SEED, 2, 3, 4]) expectFigure(id, seed);
  });

  test('in twenty, fourteen petals grow faster', () => {
    const { modes, tones } = cellWith(SCENES.twenty);
    expect(modes.basis.orders[headStartFor(modes, tones[0]).mode]).toBe(7);
  });

  test('in the fifth, the lower note feeds the rings and the higher one the petals', slow, () => {
    const { waves, run } = expectFigure('fifth', OPENING_SEED);
    const { modes, tones } = run.model;
    const feeding = ({ mode }) => tones.findIndex((tone) => growthRate(modes, mode, tone) > 0);
    expect(waves.figures.slice(0, 2).map(feeding)).toEqual([0, 1]);
  });

  test('the rings are below the threshold, steady and plain to see', () => {
    const { waves, stats, run, seen } = new Watched(SCENES.rings).watch(3);
    expect([canGrow(run.model), seen, waves.isSteady]).toEqual([false, ['rings'], true]);
    expect(nodalCirclesOf(run.model.modes, waves.figures[0].mode)).toBe(6);
    expect(stats.slope).toBeGreaterThan(0.04);
  });

  test('no single figure wins in the restless one', slow, () => {
    const watched = new Watched(SCENES.restless).settle();
    expect(watched.waves.figures[0].share).toBeLessThan(0.7);
  });

  test('hysteresis keeps a figure where rest gives another', slow, () => {
    const watched = expectFigure('hysteresis', OPENING_SEED);
    for (const frequency of HYSTERESIS_STEPS.slice(1)) {
      expect(watched.set({ frequency }).waves.activity).toBe('changing');
      expect([watched.settle().waves.activity, watched.diameters]).toEqual(['settled', [5]]);
    }
    const { waves, run } = watched.watch(10);
    const { modes, setup } = run.model;
    expect([waves.activity, waves.inherited?.diameters]).toEqual(['settled', 5]);
    const needed = modeThreshold(modes, waves.figures[0].mode, setup.frequency).amplitude;
    expect(needed).toBeGreaterThan(1.1 * setup.amplitude);
    for (const seed of [2, 3]) expect(new Watched(setup, seed).settle().diameters).toEqual([0]);
  });
});

describe('the figure tracker', () => {
  const THICK = { liquid: 'glycerol-60', width: 40, depth: 6, frequency: 32.33, amplitude: 0.55 };

  test('a figure is inherited, fades and is gone when the shaking is too gentle', () => {
    const watched = new Watched(THICK).settle();
    expect(watched.diameters).toEqual([4]);
    expect(watched.set({ amplitude: 0.2 }).waves.inherited).toEqual({
      diameters: 4,
      isRetuned: false,
    });
    expect(watched.settle().seen).toEqual(['changing', 'fading', 'flat']);
    expect(watched.waves.inherited).toBeUndefined();
  });

  test('steady rings are not taken for the figure that is growing under them', () => {
    const watched = new Watched({ ...THICK, meniscus: 1, amplitude: 0.4 }).settle();
    expect(watched.diameters).toEqual([4]);
  });

  test('close to the threshold, slow growth is not taken for a settled height', slow, () => {
    const amplitude = 1.04 * cellWith(THICK).tones[0].threshold.amplitude;
    const watched = new Watched({ ...THICK, amplitude }).settle();
    const { height } = watched.stats;
    expect(watched.waves.activity).toBe('settled');
    expect(height / watched.watch(30).stats.height).toBeCloseTo(1, 1);
  });

  test('a thick oil settles, though its measured height varies with the phase', () => {
    const oil = { liquid: 'oil-20', width: 40, depth: 6, frequency: 25 };
    const amplitude = 1.2 * cellWith(oil).tones[0].threshold.amplitude;
    expect(new Watched({ ...oil, amplitude }).settle().watch(3).seen.at(-1)).toBe('settled');
  });
});

test('a mode’s nodal circles are the zeros of its Bessel function', () => {
  const { modes, setup } = cellWith({});
  const { orders, wavenumbers } = modes.basis;
  orders.forEach((m, mode) => {
    const wavenumber = wavenumbers[mode] / modes.radius;
    expect(nodalCirclesOf(modes, mode)).toBe(nodalCircles(setup, { wavenumber, m }));
  });
});
