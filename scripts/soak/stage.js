/** The soak of the experiments, which fails if the app holds more after it than before. */
import { setTimeout as delay } from 'node:timers/promises';
import { ACTIONS, actOnce } from './actions.js';
import { compare, measureUsage } from './usage.js';
import { goHome, openCheaply, resetMenu, tour } from './home.js';

/** A grid of more cells is slow in software, and is soon left. */
const MAX_CELLS = 200 ** 2;
/** The interval is in ms. */
const RECOUNTS = { max: 6, interval: 3000 };

/** Waits for all that was asked of the app, and throws if a reading is not finite. */
async function checkReadings(user, app, say) {
  const { readings, cells } = await user.page.evaluate(async () => {
    const field = await minamo.field().catch(() => undefined);
    return { readings: await minamo.readings(), cells: field?.values.length ?? 0 };
  });
  for (const [name, value] of Object.entries(readings)) {
    if (typeof value === 'number' && !Number.isFinite(value))
      throw new Error(`${name} is ${value}`);
  }
  if (cells <= MAX_CELLS) return;
  say(`leave a grid of ${cells} cells`);
  await openCheaply(user, Object.keys(app.specs)[0]);
}

async function act(user, app, backend, random, say) {
  await actOnce(ACTIONS, { user, app, random, say });
  // Not every time, so that actions also overlap.
  if (random.chance(0.5)) await checkReadings(user, app, say);
  if (random.chance(0.2) && (await user.page.evaluate(() => minamo.backend)) !== backend) {
    say(`switch back to ${backend}`);
    await resetMenu(user, backend);
  }
}

/** The browser lets go of some things, such as a microphone's track, only seconds after their use. */
async function growthSince(before, user) {
  for (let tries = 1; ; tries++) {
    const growth = compare(before, await measureUsage(user));
    if (growth.faults.length === 0 || tries === RECOUNTS.max) return growth;
    await delay(RECOUNTS.interval);
  }
}

/**
 * @param {import('./app.js').App} app
 * @param {string} backend
 * @returns {import('./run.js').Part}
 */
export function stagePart(app, backend) {
  let before;
  return {
    // These lead out of the page, to a download, a file picker or a share sheet, or fill the notebook, which is meant to grow.
    avoided:
      'minamo-save *, minamo-photo *, .record-row *, header :is([data-icon=lesson], [data-icon=notebook]), [data-icon=board]',
    async begin(user, faults) {
      user.page.on('load', () => faults.push('The page loaded again, which would hide any growth'));
      await tour(user, backend);
      await goHome(user, app, backend);
      before = await measureUsage(user);
      await user.page.evaluate(() => minamo.play());
    },
    act: (user, random, say) => act(user, app, backend, random, say),
    async end(user) {
      await goHome(user, app, backend);
      return growthSince(before, user);
    },
  };
}
