/** Finds the fastest of several ways to do one job, by a timing short enough to run while it plays. */
import { median } from '../physics/numerics/scalar.ts';

export interface Judge<Entrant> {
  /** ms for `count` units of the job. With none, it is how long the answer alone takes. */
  time(entrant: Entrant, count: number): Promise<number>;
  isRight(entrant: Entrant): Promise<boolean>;
}

/** ms for one timing: long beside a timer's grain, and about one frame. */
const SAMPLE = 16;
/** ms. Where the news that work is done takes longer, such a timing would say nothing. */
const LONGEST_LAG = 12;
/** Units in a timing. The least keeps an entrant that works in batches from looking slow. */
const COUNT = { least: 10, most: 4000 };
const FINALISTS = 3;
const ROUNDS = 3;
/** A challenger must take at most this share of the holder's time, so that noise cannot cause a loss. */
const MARGIN = 0.9;

function countToFill(count: number, took: number): number {
  return Math.max(count, Math.min(COUNT.most, 8 * count, Math.round((count * SAMPLE) / took)));
}

/**
 * The fastest challenger that is right and clearly beats the holder, or else the holder. Undefined
 * if timings cannot be trusted, and then no challenger is made. All in a round do equal work, so a fixed delay changes no ranking.
 */
export async function autotune<Entrant>(
  holder: Entrant,
  challengers: () => Promise<readonly Entrant[]>,
  judge: Judge<Entrant>,
): Promise<Entrant | undefined> {
  const lags = [];
  for (let round = 0; round < ROUNDS; round++) lags.push(await judge.time(holder, 0));
  if (median(lags) > LONGEST_LAG) return undefined;

  let count = COUNT.least;
  for (let last = 0; count > 1.5 * last;) {
    last = count;
    let took = await judge.time(holder, count);
    // A stall must not pass for a long enough timing.
    if (took > SAMPLE / 2) took = Math.min(took, await judge.time(holder, count));
    count = countToFill(count, took);
  }

  const heat = [];
  for (const entrant of await challengers())
    heat.push({ entrant, took: await judge.time(entrant, count) });
  heat.sort((a, b) => a.took - b.took);
  const finalists = [];
  for (const { entrant } of heat) {
    if (finalists.length < FINALISTS && (await judge.isRight(entrant))) finalists.push(entrant);
  }

  const final = [holder, ...finalists].map((entrant) => ({ entrant, times: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { entrant, times } of final) times.push(await judge.time(entrant, count));
  }
  const scores = final.map(({ times }, place) => median(times) * (place === 0 ? MARGIN : 1));
  return final[scores.indexOf(Math.min(...scores))].entrant;
}
