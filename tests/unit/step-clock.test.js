import { describe, expect, test } from 'vitest';
import { Recording } from '../../src/kits/apparatus/recording.ts';
import { StepClock } from '../../src/runtime/step-clock.ts';

/** Plays `seconds` at `fps`, taking no more than `most` steps in a frame. */
function play(clock, seconds, fps, speed, step, most = Infinity) {
  for (let frame = 0; frame < seconds * fps; frame++) {
    const due = Math.min(most, clock.due(1 / fps, speed, step));
    for (let i = 0; i < due; i++) clock.tick(step);
  }
  return clock;
}

describe('the step clock', () => {
  test.each([24, 60, 144])('keeps time at %i frames a second, with short steps or long', (fps) => {
    expect(play(new StepClock(), 10, fps, 0.5, 1 / 240).time).toBeCloseTo(5, 9);
    expect(play(new StepClock(), 10, fps, 1, 0.7)).toMatchObject({
      time: expect.closeTo(9.8),
      owed: expect.closeTo(0.2),
      keptUp: 1,
    });
  });

  test('says how far a slow device falls behind, and does not run to catch up afterwards', () => {
    const clock = play(new StepClock(), 10, 60, 1, 1 / 240, 1);
    expect(clock.keptUp).toBeCloseTo(0.25, 2);
    expect(play(clock, 1, 60, 1, 1 / 240).time).toBeLessThan(2.5 + 1.11);
  });

  test('loses a long hitch without calling the device slow', () => {
    const clock = new StepClock();
    expect(clock.due(30, 1, 0.01)).toBe(11);
    expect(clock.keptUp).toBeGreaterThan(0.85);
  });

  test('carries time across a change of step', () => {
    expect(play(play(new StepClock(), 1, 60, 1, 0.25), 1, 60, 1, 0.1).time).toBeCloseTo(2, 12);
  });
});

describe('a recording', () => {
  test.each([0.001, 0.5])(
    'at steps of %f s fills from the left, and then shows the last 30 s',
    (step) => {
      let now = 0;
      const recording = new Recording({ double: () => 2 * now });
      recording.restart(30);
      const runTo = (end) => {
        for (; now <= end; now += step) recording.sample(now);
        return recording.range;
      };
      expect(runTo(10)).toEqual([0, 30]);
      const [from, to] = runTo(200);
      expect([to - from, to]).toEqual([expect.closeTo(30), expect.closeTo(200, 1)]);
      const { times } = recording;
      expect([times[0] <= from, times[1] > from]).toEqual([true, true]);
      expect(recording.values('double')).toEqual(times.map((time) => 2 * time));
    },
  );
});
