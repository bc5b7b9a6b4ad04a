/** Finds the fastest of several ways to do one job, by a timing short enough to run while it plays. */
import { median } from '../physics/numerics/scalar.ts';

export interface Tester<Candidate> {
  /** ms for `count` units of the job. With none, it is how long the answer alone takes. */
  time(candidate: Candidate, count: number): Promise<number>;
  isRight(candidate: Candidate): Promise<boolean>;
}

/** ms for one timing: long beside a timer's grain, and about one frame. */
const SAMPLE = 16;
/** ms. Where the news that work is done takes longer, such a timing would say nothing. */
const LONGEST_LAG = 12;
/** Units in a timing. The least keeps a candidate that works in batches from looking slow. */
const COUNT = { least: 10, most: 4000 };
const FINALISTS = 3;
const ROUNDS = 3;
/** An alternative must take at most this share of the baseline's time, so that noise cannot cause a loss. */
const MARGIN = 0.9;

function countToFill(count: number, took: number): number {
  return Math.max(count, Math.min(COUNT.most, 8 * count, Math.round((count * SAMPLE) / took)));
}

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
  const lags = [];
  for (let round = 0; round < ROUNDS; round++) lags.push(await tester.time(baseline, 0));
  if (median(lags) > LONGEST_LAG) return undefined;

  let count = COUNT.least;
  for (let last = 0; count > 1.5 * last;) {
    last = count;
    let took = await tester.time(baseline, count);
    // A stall must not pass for a long enough timing.
    if (took > SAMPLE / 2) took = Math.min(took, await tester.time(baseline, count));
    count = countToFill(count, took);
  }

  const firstRound = [];
  for (const candidate of await alternatives())
    firstRound.push({ candidate, took: await tester.time(candidate, count) });
  firstRound.sort((a, b) => a.took - b.took);
  const finalists = [];
  for (const { candidate } of firstRound) {
    if (finalists.length < FINALISTS && (await tester.isRight(candidate)))
      finalists.push(candidate);
  }

  const final = [baseline, ...finalists].map((candidate) => ({ candidate, times: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { candidate, times } of final) times.push(await tester.time(candidate, count));
  }
  const scores = final.map(({ times }, index) => median(times) * (index === 0 ? MARGIN : 1));
  return final[scores.indexOf(Math.min(...scores))].candidate;
}
