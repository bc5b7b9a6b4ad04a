import { expect, test } from 'vitest';
import { ResolutionScaler } from '../../src/runtime/resolution-scaler.ts';
import { FramePacer } from '../../src/runtime/frame-pacer.ts';
import { MAX_DISPLAY_RATE } from '../../src/runtime/strobe.ts';
import { hash } from '../../src/physics/numerics/hash.ts';

const SIZES = { min: 240, max: 1170 };

/**
 * A make-believe phone, playing a 20 Hz wave under the real `FramePacer`. Its costs are in seconds: of
 * the whole picture at full size, of one cycle's steps, and of each frame's work on the grid.
 */
class Phone {
  pacer = new FramePacer();
  /** Each change that the scaler has made. */
  changes = [];
  now = 0;
  finishes = [];
  timings = 0;

  constructor(costs) {
    Object.assign(this, { fps: 60, picture: 0.004, cycle: 0.002, grid: 0, waver: 0 }, costs);
    this.scaler = new ResolutionScaler(
      {
        sizes: () => ({ ...SIZES, modest: this.modest ?? Infinity }),
        timePicture: async () => {
          const chance = (hash(this.timings++) >>> 0) / 2 ** 32;
          return this.drawing * Math.exp(this.waver * (2 * chance - 1));
        },
        coarsenGrid: () => {
          if (!this.changes.includes('grid')) this.changes.push('grid');
        },
      },
      Infinity,
    );
  }

  get size() {
    return Math.min(this.scaler.limit, SIZES.max);
  }

  get drawing() {
    const grid = this.changes.includes('grid') ? 0.6 * this.grid : this.grid;
    return grid + this.picture * (this.size / SIZES.max) ** 2;
  }

  /** Resolves with the frame rate. */
  async play(seconds) {
    const { pacer, fps } = this;
    let frames = 0;
    for (let tick = 0; tick < seconds * fps; tick++) {
      this.now += 1 / fps;
      this.finishes = this.finishes.filter((time) => time > this.now);
      if (!pacer.tick(1 / fps, this.finishes.length, false)) continue;
      const cycles = pacer.rate(20, MAX_DISPLAY_RATE, 1e6) * pacer.elapsed;
      this.finishes.push((this.finishes.at(-1) ?? this.now) + this.drawing + cycles * this.cycle);
      pacer.finish(cycles / 20);
      frames++;
      const before = this.size;
      this.scaler.addFrame(pacer.frame);
      await Promise.resolve();
      if (this.size !== before) this.changes.push(this.size);
    }
    return frames / seconds;
  }
}

test.each([
  ['is fast', {}],
  ['ticks at 30 Hz to save its battery', { fps: 30, picture: 0.025 }],
  ['ticks at 20 Hz', { fps: 20, picture: 0.025 }],
  ['is slow only at the steps', { cycle: 0.2 }],
])('a phone that %s keeps its whole picture and its grid', async (_, costs) => {
  const phone = new Phone(costs);
  await phone.play(60);
  expect(phone.changes).toEqual([]);
});

test.each([0.04, 0.08, 0.2])(
  'a picture that takes %d s shrinks until frames are on time, and then stays put',
  async (picture) => {
    const phone = new Phone({ picture });
    await phone.play(10);
    const changes = [...phone.changes];
    expect(await phone.play(120)).toBeGreaterThan(28);
    expect(phone.changes).toEqual(changes);
    expect(changes).toEqual([...changes].sort((a, b) => b - a));
    expect(changes).not.toContain('grid');
  },
);

test('the grid is coarsened only when the smallest picture is not enough', async () => {
  const phone = new Phone({ picture: 0.05, grid: 0.08 });
  await phone.play(30);
  expect(phone.changes.slice(-2)).toEqual([SIZES.min, 'grid']);
});

test('the picture grows back when the load has passed', async () => {
  const phone = new Phone({ picture: 0.1 });
  await phone.play(10);
  expect(phone.size).toBeLessThan(700);
  phone.picture = 0.004;
  await phone.play(30);
  expect(phone.size).toBe(SIZES.max);
});

test('a picture that shares the processor gives way to the steps, and is sharp when they are cheap', async () => {
  const phone = new Phone({ picture: 0.012, cycle: 0.045, modest: 480 });
  await phone.play(30);
  expect(phone.size).toBeLessThan(800);
  expect(phone.size).toBeGreaterThanOrEqual(480);
  phone.cycle = 0.2;
  await phone.play(30);
  expect(phone.size).toBe(480);
  phone.cycle = 0.002;
  phone.scaler.allowGrowth();
  await phone.play(30);
  expect(phone.size).toBe(SIZES.max);
});

test('while the steps cannot keep real time, they get the time for extra pixels', async () => {
  const phone = new Phone({ picture: 0.002, cycle: 0.06, modest: 480 });
  await phone.play(30);
  expect(phone.pacer.realTimeFactor).toBeLessThan(0.9);
  expect(phone.size).toBe(480);
});

test('timings that waver a hundredfold do not make it hunt for ever', async () => {
  const phone = new Phone({ picture: 0.06, waver: 2.3 });
  await phone.play(300);
  const count = phone.changes.length;
  await phone.play(300);
  expect(phone.changes.length).toBe(count);
});
