import { describe, expect, test } from 'vitest';
import { FramePacer } from '../../src/runtime/frame-pacer.ts';
import {
  NO_KEYFRAME,
  MAX_DISPLAY_RATE,
  Strobe,
  DEFAULT_FLASH_LIMITS,
} from '../../src/runtime/strobe.ts';

/** A solver whose whole surface is a cosine, watched through a strobe set for `frequency`. */
class Wave {
  strobe = new Strobe();
  step = 0;

  /** The wave really goes at `detuning` × that frequency. */
  constructor(frequency, detuning = 1) {
    this.detuning = detuning;
    this.stepping = { stepsPerCycle: 44, timeStep: 1 / (44 * frequency) };
    this.keys = [0, 0, ...this.stateAt(0)];
    this.strobe.showPresent(this.stepping);
    this.draw();
  }

  stateAt(step) {
    const [height, before] = [step, step - 1].map((i) =>
      Math.cos((2 * Math.PI * this.detuning * i) / 44),
    );
    return [height, (height - before) / this.stepping.timeStep];
  }

  /** Plays one frame, and returns the height that it shows. */
  frame(elapsed, rate, showing = DEFAULT_FLASH_LIMITS) {
    const { strobe } = this;
    strobe.advanceFrame(elapsed, rate, showing, this.stepping, 1024);
    if (strobe.keyframeAfter !== NO_KEYFRAME)
      this.keys = [...this.picture, ...this.stateAt(this.step + strobe.keyframeAfter)];
    this.step += strobe.steps;
    return this.draw();
  }

  draw() {
    const weights = new Float32Array(4);
    this.picture = [0, 0.25].map((later) => {
      this.strobe.writeWeights(weights, 0, later);
      return this.keys.reduce((sum, value, i) => sum + value * weights[i], 0);
    });
    return this.picture[0];
  }
}

const slowCosine = (seconds) => Math.cos(2 * Math.PI * MAX_DISPLAY_RATE * seconds);

describe('the strobe', () => {
  describe.each([30, 60, 120])('at %i frames a second', (fps) => {
    test.each([2.5, 20, 200])(
      'shows a %d Hz wave as a smooth slow one, in real time',
      (frequency) => {
        const wave = new Wave(frequency);
        for (let frame = 1; frame <= 3 * fps; frame++) {
          expect(wave.frame(1 / fps, frequency)).toBeCloseTo(slowCosine(frame / fps), 3);
        }
        expect(Math.abs(wave.step - 3 * 44 * frequency)).toBeLessThanOrEqual(1);
      },
    );
  });

  test.each([0.3, 20])(
    'freezes a %d Hz wave at the phase on screen, while time runs on',
    (rate) => {
      const wave = new Wave(20);
      const [shown, step] = [wave.frame(0.09, rate), wave.step];
      wave.strobe.frozen = true;
      const limits = { ...DEFAULT_FLASH_LIMITS, crest: 0.4 };
      for (let frame = 0; frame < 300; frame++)
        expect(wave.frame(1 / 60, rate, limits)).toBeCloseTo(shown, 3);
      expect(Math.abs(wave.step - step - 5 * 44 * rate)).toBeLessThanOrEqual(1);
    },
  );

  test('makes no jump into slow motion or out of it, at an uneven frame rate', () => {
    const wave = new Wave(20);
    let seconds = 0;
    for (let frame = 0; frame < 400; frame++) {
      const elapsed = (1 + (frame % 3)) / 90;
      seconds += elapsed;
      const rate = [20, MAX_DISPLAY_RATE, 6, 20][Math.floor(frame / 37) % 4];
      expect(wave.frame(elapsed, rate)).toBeCloseTo(slowCosine(seconds), 3);
    }
  });

  test('keeps its keys close to the phase on show, so that they are true moments', () => {
    const wave = new Wave(120);
    for (let frame = 1; frame <= 60; frame++) {
      wave.frame(1 / 60, 120);
      expect(Math.abs(wave.keys[2] - slowCosine(frame / 60))).toBeLessThan(Math.PI / 44 + 1e-9);
    }
  });

  test('blurs a wave that does not keep time with it, which would flicker', () => {
    const wave = new Wave(20, 1.3);
    const shown = Array.from({ length: 240 }, () => wave.frame(1 / 60, 20));
    expect(Math.max(...shown.slice(120).map(Math.abs))).toBeLessThan(0.15);
  });

  test.each([0.2, 1.6, 2])('keeps a rate of %d cycles a second exactly', (rate) => {
    const wave = new Wave(20);
    for (let frame = 0; frame < 300; frame++) {
      expect(wave.frame(1 / 60, rate)).toBeCloseTo(
        Math.cos(2 * Math.PI * wave.strobe.displayPhase),
        3,
      );
    }
    expect(Math.abs(wave.step - 5 * 44 * rate)).toBeLessThanOrEqual(1);
    expect(wave.strobe.displayPhase).toBeLessThan(5 * MAX_DISPLAY_RATE);
  });

  test('can bring the simulation to the phase on show', () => {
    const wave = new Wave(20);
    for (let frame = 0; frame < 50; frame++) {
      const shown = wave.frame(1 / 60, 20);
      const steps = wave.strobe.stepsToDisplayPhase(wave.stepping);
      expect(steps).toBeLessThanOrEqual(44);
      expect(Math.abs(wave.stateAt(wave.step + steps)[0] - shown)).toBeLessThan(Math.PI / 44);
    }
  });
});

test.each([MAX_DISPLAY_RATE, 20, 200])(
  'a still strobe settles at a crest, while time runs at %d cycles a second',
  (rate) => {
    const wave = new Wave(20);
    const showing = { ...DEFAULT_FLASH_LIMITS, crest: 0 };
    // It starts where the surface is nearly flat.
    wave.frame(0.2, 1);
    wave.strobe.still = true;
    const heights = Array.from({ length: 300 }, () => wave.frame(1 / 60, rate, showing));
    const settled = heights.slice(180);
    expect(Math.min(...settled)).toBeGreaterThan(0.9);
    expect(Math.max(...settled) - Math.min(...settled)).toBeLessThan(0.02);
    expect(wave.step / 44).toBeCloseTo(0.2 + 5 * rate, 1);
  },
);

describe.each([30, 60, 120])('a strobe that lingers, at %i frames a second', (fps) => {
  function heightsAt(lingerAt, rate) {
    const wave = new Wave(20);
    wave.strobe.lingerAt = lingerAt;
    return Array.from({ length: 20 * fps }, () => {
      const height = wave.frame(1 / fps, rate);
      expect(height).toBeCloseTo(Math.cos(2 * Math.PI * wave.strobe.displayPhase), 3);
      return height;
    });
  }
  const shareOfLow = (heights) =>
    heights.filter((height) => Math.abs(height) < 0.5).length / heights.length;

  test.each([2, 20, 200])('seldom shows a %d Hz wave under half of its height', (rate) => {
    expect(shareOfLow(heightsAt(undefined, rate))).toBeGreaterThan(0.24);
    expect(shareOfLow(heightsAt(0, rate))).toBeLessThan(0.13);
  });

  test('passes through flat water less often than a steady one', () => {
    const heights = heightsAt(0, 20);
    const crossings = heights.flatMap((height, i) => (height * heights[i - 1] < 0 ? i / fps : []));
    const gaps = crossings.slice(1).map((time, i) => time - crossings[i]);
    expect(Math.min(...gaps)).toBeGreaterThan(1.5 / (2 * MAX_DISPLAY_RATE));
  });

  test('can linger on flat water in slow motion', () => {
    expect(shareOfLow(heightsAt(0.25, MAX_DISPLAY_RATE))).toBeGreaterThan(0.6);
  });
});

/** Plays a 20 Hz wave of 10⁶ cell-steps a cycle on a make-believe device. */
function play(pace, { speed, fps = 60, seconds, touching = false, asked = 20, most }) {
  let finishes = [];
  let frames = 0;
  for (let tick = 0; tick < seconds * fps; tick++) {
    const now = tick / fps;
    finishes = finishes.filter((time) => time > now);
    if (!pace.tick(1 / fps, finishes.length, touching)) continue;
    const cycles = pace.rate(asked, MAX_DISPLAY_RATE, 1e6, most) * pace.elapsed;
    finishes.push((finishes.at(-1) ?? now) + 0.004 + (cycles * 1e6) / speed);
    pace.finish(cycles / 20);
    frames++;
  }
  return { factor: pace.realTimeFactor, frameRate: frames / seconds };
}

describe('the pace', () => {
  test.each([30, 60, 120])('is real time on a fast device at %i frames a second', (fps) => {
    expect(play(new FramePacer(), { speed: 1e9, fps, seconds: 5 })).toEqual({
      factor: expect.closeTo(1, 2),
      frameRate: fps,
    });
  });

  test('gives up time, not smoothness, on a slow device', () => {
    const pace = new FramePacer();
    play(pace, { speed: 8e6, seconds: 3 });
    const { factor, frameRate } = play(pace, { speed: 8e6, seconds: 10 });
    expect(factor).toBeGreaterThan(0.28);
    expect(factor).toBeLessThan(0.4);
    expect(frameRate).toBeGreaterThan(20);
  });

  test.each([0.01, 0.1, 5])('keeps to a speed of %d', (factor) => {
    const played = play(new FramePacer(), { speed: 1e9, seconds: 8, asked: 20 * factor });
    expect(played.factor / factor).toBeCloseTo(1, 2);
  });

  test('uses most of the device when asked to go flat out', () => {
    const { factor, frameRate } = play(new FramePacer(), {
      speed: 4e8,
      seconds: 10,
      asked: Infinity,
    });
    expect(factor).toBeGreaterThan(0.8 * 20);
    expect(frameRate).toBeGreaterThan(10);
  });

  test.each([20, Infinity])(
    'does not run far past the device’s limit when asked for %d',
    (asked) => {
      const pace = new FramePacer();
      play(pace, { speed: 1.6e7, seconds: 0.6, asked });
      expect(play(pace, { speed: 1.6e7, seconds: 3, asked }).frameRate).toBeGreaterThan(10);
    },
  );

  test('learns no false speed from frames that can hold only so much', () => {
    const pace = new FramePacer();
    play(pace, { speed: 1e9, seconds: 2, asked: Infinity, most: 5 });
    expect(play(pace, { speed: 1e9, seconds: 2, asked: Infinity }).frameRate).toBeGreaterThan(10);
  });

  test('soon recovers when the device becomes ten times slower', () => {
    const pace = new FramePacer();
    play(pace, { speed: 1e9, seconds: 3, asked: Infinity });
    play(pace, { speed: 1e8, seconds: 5, asked: Infinity });
    expect(play(pace, { speed: 1e8, seconds: 2, asked: Infinity }).frameRate).toBeGreaterThan(8);
  });

  test('still reaches that speed soon if a stall fills the queue on the way', () => {
    const pace = new FramePacer();
    play(pace, { speed: 2e9, seconds: 0.05, asked: Infinity });
    for (let tick = 0; tick < 8; tick++) pace.tick(1 / 60, 2, false);
    expect(play(pace, { speed: 2e9, seconds: 1, asked: Infinity }).factor).toBeGreaterThan(40);
  });

  test('reaches a fast device’s speed within half a second of going flat out', () => {
    const pace = new FramePacer();
    play(pace, { speed: 4e9, seconds: 0.5, asked: Infinity });
    expect(play(pace, { speed: 4e9, seconds: 1, asked: Infinity }).factor).toBeGreaterThan(
      0.7 * 200,
    );
  });

  test('is slow during a touch and for two seconds after, and then comes back', () => {
    const pace = new FramePacer();
    expect(play(pace, { speed: 1e9, seconds: 1, touching: true }).factor).toBeCloseTo(
      MAX_DISPLAY_RATE / 20,
    );
    expect(play(pace, { speed: 1e9, seconds: 1.9 }).factor).toBeCloseTo(MAX_DISPLAY_RATE / 20);
    expect(play(pace, { speed: 1e9, seconds: 4 }).factor).toBeCloseTo(1, 1);
  });
});
