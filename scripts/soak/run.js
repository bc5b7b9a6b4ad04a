/** One soak, on one back end, in a browser of its own. */
import { setTimeout as delay } from 'node:timers/promises';
import { chromium } from 'playwright';
import { findChromium, QUIET, SOFTWARE_WEBGPU } from '../chromium.js';
import { ACTIONS } from './actions.js';
import { compare, takeStock } from './holdings.js';
import { goHome, HOME_SIZE, openCheaply, resetMenu, tour } from './home.js';
import { Random } from './random.js';
import { User } from './user.js';
import { watchPage } from './watch-page.js';

const FLAGS = [...QUIET, '--use-fake-device-for-media-stream'];
/** Browsers log these as mere warnings. */
const GPU_ERROR = /INVALID_|GL_OUT_OF_MEMORY|While (validating|calling|encoding)|is invalid/;
/** ms. It only catches a hang. */
const PATIENCE = 180_000;
/** A grid of more cells is slow in software, and is soon left. */
const DEAR_CELLS = 200 ** 2;
/** The interval is in ms. */
const RECOUNTS = { most: 6, interval: 3000 };
const ACTIONS_SHOWN = 25;

async function unlessHung(work) {
  let timer;
  const hung = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No answer in ${PATIENCE / 1000} s`)), PATIENCE);
  });
  return Promise.race([work, hung]).finally(() => clearTimeout(timer));
}

async function openApp(browser, app, backend, faults) {
  const page = await browser.newPage({
    viewport: null,
    hasTouch: true,
    permissions: ['microphone', 'clipboard-write'],
  });
  page.on('pageerror', (error) => faults.push(error.stack || error.message));
  page.on('crash', () => faults.push('The page crashed'));
  page.on('console', (message) => {
    if (message.type() === 'error' || GPU_ERROR.test(message.text())) faults.push(message.text());
  });
  await page.addInitScript(watchPage, app.alarms);
  const user = new User(page, await page.context().newCDPSession(page));
  await user.resize(...HOME_SIZE);
  await page.goto(`${app.site}?backend=${backend}`);
  page.on('load', () => faults.push('The page loaded again, which would hide any growth'));
  await page.evaluate(() => {
    minamo.pause();
    return minamo.ready;
  });
  return user;
}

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
  if (cells <= DEAR_CELLS) return;
  say(`leave a grid of ${cells} cells`);
  await openCheaply(user, Object.keys(app.specs)[0]);
}

async function act(user, app, backend, random, say) {
  let done = false;
  const note = (words) => {
    done = true;
    say(words);
  };
  while (!done) await random.pick(ACTIONS)({ user, app, random, say: note });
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
    const growth = compare(before, await takeStock(user));
    if (growth.faults.length === 0 || tries === RECOUNTS.most) return growth;
    await delay(RECOUNTS.interval);
  }
}

/**
 * Prints what it finds.
 * @param {import('./app.js').App} app
 * @param {{ backend: string, count: number, seed: string }} plan
 * @returns {Promise<boolean>} Whether all was well.
 */
export async function soak(app, { backend, count, seed }) {
  const started = performance.now();
  const [faults, log] = [[], []];
  const lines = [];
  let done = 0;
  const say = (words) => log.push(`${String(done + 1).padStart(5)}  ${words}`);
  // Software WebGPU slows the drawing of the whole page, so the other back ends go without.
  const args = backend === 'webgpu' ? [...FLAGS, ...SOFTWARE_WEBGPU] : FLAGS;
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const user = await unlessHung(openApp(browser, app, backend, faults));
    await unlessHung(tour(user, backend));
    await unlessHung(goHome(user, app, backend));
    const before = await unlessHung(takeStock(user));
    await user.page.evaluate(() => minamo.play());
    for (; done < count && faults.length === 0; done++) {
      // A stream for each action, so that one that goes differently does not shift all the rest.
      await unlessHung(act(user, app, backend, new Random(`${seed} ${backend} ${done}`), say));
    }
    if (faults.length === 0) {
      await unlessHung(goHome(user, app, backend));
      const growth = await unlessHung(growthSince(before, user));
      lines.push(...growth.lines);
      faults.push(...growth.faults);
    }
  } catch (error) {
    faults.push(error.message);
  } finally {
    await browser.close();
  }

  const seconds = Math.round((performance.now() - started) / 1000);
  const verdict = faults.length > 0 ? 'FAILED' : 'passed';
  console.log(`${backend}: ${verdict} after ${done} actions of seed ${seed}, in ${seconds} s`);
  for (const line of lines) console.log(`  ${line}`);
  if (faults.length === 0) return true;
  console.error(
    [
      ...new Set(faults),
      'The last actions:',
      ...log.slice(-ACTIONS_SHOWN),
      `To repeat: node scripts/soak.js --backend ${backend} --seed ${seed} --actions ${count}`,
    ].join('\n'),
  );
  return false;
}
