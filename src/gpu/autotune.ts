/** Finds the fastest of several ways to do one job, by a timing short enough to run while it plays. */
import { countToFill, medianTimes } from './timing.ts';

export interface Tester<Candidate> {
  /** ms for `count` units of the job. For none, it is the lag: the wait to hear that work is done. */
  time(candidate: Candidate, count: number): Promise<number>;
  isRight(candidate: Candidate): Promise<boolean>;
}

/** The length of one timing in ms: much longer than the clock's resolution, and about one frame. */
const SAMPLE = 16;
/** With a lag of more than this many ms, such a short timing cannot be trusted. */
const MAX_LAG = 12;
/** The units of work in a timing. The minimum keeps a candidate that works in batches from looking slow. */
const COUNT = { min: 10, max: 4000 };
const FINALISTS = 3;
const ROUNDS = 3;
/** An alternative must take at most this share of the baseline's time, so that noise cannot cause a loss. */
const MARGIN = 0.9;

/**
 * The fastest alternative that is right and clearly beats the baseline, or else the baseline. Undefined
 * if timings cannot be trusted, and then no alternative is built.
 * All in a round do equal work, so a fixed delay changes no ranking.
 */
export async function autotune<Candidate>(
  baseline: Candidate,
  alternatives: () => Promise<readonly Candidate[]>,
  tester: Tester<Candidate>,
): Promise<Candidate | undefined> {
  const [lag] = await medianTimes([baseline], ROUNDS, (one) => tester.time(one, 0));
  if (lag > MAX_LAG) return undefined;
  const count = await countToFill((units) => tester.time(baseline, units), SAMPLE, COUNT);

  const firstRound = [];
  for (const candidate of await alternatives())
    firstRound.push({ candidate, took: await tester.time(candidate, count) });
  firstRound.sort((a, b) => a.took - b.took);
  const finalists = [];
  for (const { candidate } of firstRound) {
    if (finalists.length < FINALISTS && (await tester.isRight(candidate)))
      finalists.push(candidate);
  }

  const final = [baseline, ...finalists];
  const times = await medianTimes(final, ROUNDS, (one) => tester.time(one, count));
  times[0] *= MARGIN;
  return final[times.indexOf(Math.min(...times))];
}
