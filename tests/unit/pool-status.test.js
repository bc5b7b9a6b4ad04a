/** The pool's status line and map, against its own simulation. */
import { describe, expect, test } from 'vitest';
import { fixedValuesOf } from '../../src/classroom/lessons/fixed-values.ts';
import { keepsToScene, withScene } from '../../src/core/scenes.ts';
import { PatternMonitor } from '../../src/experiments/pool/pattern-monitor.ts';
import { reportOn } from '../../src/experiments/pool/report.ts';
import { sensorsOf } from '../../src/experiments/pool/sensors.ts';
import { specs } from '../../src/experiments/pool/settings.ts';
import { startingWavesFor } from '../../src/experiments/pool/starting-waves.ts';
import { carryOver } from '../../src/physics/spectral/state.ts';
import { waveStatsOf } from '../../src/physics/spectral/wave-stats.ts';
import { MAX_FORMING_CYCLES } from '../../src/physics/spectral/trackers.ts';
import { PoolRun, poolWith, SCENES } from '../physics/pool-run.js';
import { useLocalStorage } from './local-storage.js';

useLocalStorage();

/** A run that is measured as the app measures it. */
class WatchedPool {
  monitor = new PatternMonitor();
  time = 0;

  constructor(setup) {
    const model = poolWith(setup);
    const state = setup.scene && startingWavesFor(model.setup, model.rules.modeGrid, 1);
    this.monitor.restart(state !== undefined);
    this.run = new PoolRun(model, { state });
    this.cycles(0);
  }

  get report() {
    return reportOn({ monitor: this.monitor, listening: false });
  }

  get slope() {
    return this.monitor.latest.stats.slope;
  }

  get marks() {
    const { log, model } = this.monitor;
    return log.onMapOf(model.setup).map(({ frequency, fold }) => [frequency, fold]);
  }

  set(changes) {
    const { stepper, timeline } = this.run;
    const model = poolWith({ ...this.run.model.setup, ...changes });
    this.monitor.settingsChanged(this.time);
    this.run = new PoolRun(model, { state: carryOver(stepper.state, model.rules.modeGrid) });
    this.run.timeline = timeline;
    return this.cycles(0);
  }

  cycles(count) {
    const { model } = this.run;
    this.monitor.model = model;
    for (let done = 0; done <= count; done += 10) {
      const leg = done === 0 ? 0 : 10;
      const surface = this.run.cycles(leg);
      this.time += leg / model.waveFrequency;
      const stats = waveStatsOf(surface, model.rules);
      this.monitor.update({ model, state: surface, stats, moment: { time: this.time } });
    }
    return this;
  }
}

const SQUARES = { ...SCENES.squares, box: 7.04 };

describe('after a change of settings', () => {
  test.each([{ frequency: 36 }, { box: 7.1 }])(
    'of %o, the old pattern is called left over, and is not mapped',
    (changes) => {
      const pool = new WatchedPool(SQUARES).cycles(170);
      expect(pool.report.summary).toMatch(/45 Hz, the waves form squares/);
      pool.set(changes).cycles(220);
      expect(pool.monitor.symmetry.fold).toBe(4);
      expect(pool.report.summary).toMatch(/left from the earlier settings/);
      expect([pool.monitor.pattern.fold, pool.marks]).toEqual([undefined, [[45, 4]]]);
    },
  );

  test('an old pattern that lasts is named in the end, and is still not mapped', () => {
    const pool = new WatchedPool(SQUARES).cycles(170).set({ frequency: 50 });
    expect(pool.cycles(MAX_FORMING_CYCLES + 220).report.summary).toMatch(
      /50 Hz, the waves form squares/,
    );
    expect(pool.marks).toEqual([[45, 4]]);
  });

  test('the same pattern is mapped once it has died away and grown again', () => {
    const pool = new WatchedPool(SQUARES).cycles(170).set({ drive: 0.5 }).cycles(30);
    pool.set({ drive: 1.3, frequency: 50 }).cycles(400);
    expect(pool.marks).toEqual([
      [45, 4],
      [50, 4],
    ]);
  });
});

describe('a scene that names a pattern', () => {
  const opened = (scene, changes) => new WatchedPool({ ...SCENES[scene], scene, ...changes });
  const PATTERNS = [
    ['squares', 4],
    ['hexagons', 6],
    ['eightfold', 8],
    ['between', 6],
    ['twelvefold', 12],
    ['two-tones', 6],
  ];

  test.each(PATTERNS)(
    '%s opens %i-fold, and is called formed once that has held',
    (scene, fold) => {
      const pool = opened(scene);
      const { monitor, slope } = pool;
      expect([monitor.symmetry.fold, monitor.pattern.fold]).toEqual([fold, undefined]);
      expect(pool.report.summary).toMatch(/The pool began with/);
      // A pattern that fits the box less well must hold for longer.
      expect(pool.cycles(monitor.symmetry.order > 0.9 ? 50 : 210).report.summary).toMatch(
        /the waves form/,
      );
      expect(pool.slope / slope).toBeCloseTo(1, 0.5);
      expect([monitor.pattern.fold, pool.marks, pool.report.cautions]).toEqual([fold, [], []]);
    },
  );

  test.for(PATTERNS)(
    '%s stays %i-fold, and noise leads to the same pattern',
    { tags: 'slow' },
    ([scene, fold]) => {
      const { symmetry, guard } = opened(scene).cycles(MAX_FORMING_CYCLES).monitor;
      const grown = opened(scene, { start: 'noise' }).run.settle(MAX_FORMING_CYCLES);
      expect([symmetry.fold, grown.fold, guard.state]).toEqual([fold, fold, 'idle']);
      expect(symmetry.order).toBeGreaterThan(0.8);
      expect(Math.abs(symmetry.wavenumber / grown.wavenumber - 1)).toBeLessThan(0.02);
      expect(Math.abs(symmetry.ringSlope / grown.ringSlope - 1)).toBeLessThan(0.2);
    },
  );

  test.each([{ start: 'noise' }, { box: 14 }, { frequency: 28 }, { drive: 1.2 }, { depth: 9 }])(
    'starts from noise with %o',
    (changes) => expect(opened('eightfold', changes).monitor.quiet).toBe(true),
  );

  test('has its starting waves on every grid', () => {
    expect(opened('eightfold', { quality: 'high' }).monitor.symmetry.fold).toBe(8);
  });

  test('calls its pattern left over after a change of settings', () => {
    expect(opened('eightfold').set({ frequency: 45 }).report.summary).toMatch(/earlier settings/);
  });

  test('says in a recorded row that it began with starting waves', () => {
    const originOf = (changes) =>
      sensorsOf(opened('eightfold', changes).monitor).details().origin?.[1]();
    expect([originOf({}), originOf({ start: 'noise' })]).toEqual([
      'With starting waves',
      undefined,
    ]);
  });

  test('is still that scene when it starts again from noise', () => {
    const keeps = (changes) =>
      keepsToScene(specs, withScene(specs, { scene: 'eightfold', ...changes }));
    expect([keeps({ start: 'noise' }), keeps({ frequency: 45 })]).toEqual([true, false]);
  });

  test('grows from noise in a lesson or an activity', () => {
    expect(opened('eightfold', fixedValuesOf(specs)).monitor.quiet).toBe(true);
  });
});

describe('the status line', () => {
  test.each([
    { ...SQUARES, box: 2 },
    { ...SCENES.hexagons, box: 2 },
  ])('says that waves grow when they do, and die away when they do: %o', (setup) => {
    const pool = new WatchedPool(setup).cycles(10);
    expect(pool.report.summary).toMatch(/random waves are growing/);
    expect(pool.cycles(300).slope).toBeGreaterThan(0.05);
    expect(pool.set({ drive: 0.8 }).report.summary).toMatch(/die away/);
    expect(pool.cycles(500).slope).toBeLessThan(0.003);
    expect(pool.report.summary).toMatch(/^The shaking is too weak/);
  });

  test('does not say that a pattern dies away where two tones keep it up', () => {
    const pool = new WatchedPool({ ...SCENES['two-tones'], box: 8.03 }).cycles(300);
    expect(pool.set({ drive: 0.995 }).cycles(300).slope).toBeGreaterThan(0.1);
    expect(pool.report.summary).toMatch(/may last/);
  });

  test('does not call the onset too gentle, and small waves hold their size there', () => {
    const pool = new WatchedPool({ ...SQUARES, box: 2, drive: 1 }).cycles(100);
    const { slope } = pool;
    expect(pool.cycles(100).slope / slope).toBeCloseTo(1, 1);
    expect(pool.report.summary).toMatch(/at the threshold/);
  });

  test.each([1.2, 2.5].flatMap((box) => [1.3, 12].map((drive) => ({ box, drive }))))(
    'says that no wave fits only where none grows: %o',
    (setup) => {
      const pool = new WatchedPool({ ...SQUARES, ...setup }).cycles(200);
      expect(/No wave/.test(pool.report.summary)).toBe(pool.slope < 0.003);
    },
  );

  test('gives the wavelength that fits the box', () => {
    const pool = new WatchedPool({ ...SQUARES, box: 2.05, drive: 1.5 }).cycles(300);
    const fitted = pool.run.model.wavelength * 1.025;
    expect(pool.report.summary).toContain(`wavelength is\u00a0${fitted.toPrecision(3)} mm`);
  });

  test.each(Object.keys(SCENES))('has no warning when the scene %s opens', (scene) => {
    expect(new WatchedPool(SCENES[scene]).report.cautions).toEqual([]);
  });
});
