/** One soak, on one back end, in a browser of its own. */
import { chromium } from 'playwright';
import { findChromium, QUIET, SOFTWARE_WEBGPU } from '../chromium.js';
import { HOME_SIZE } from './home.js';
import { Random } from './random.js';
import { User } from './user.js';
import { watchPage } from './watch-page.js';

const FLAGS = [...QUIET, '--use-fake-device-for-media-stream'];
/** Browsers log these as mere warnings. */
const GPU_ERROR = /INVALID_|GL_OUT_OF_MEMORY|While (validating|calling|encoding)|is invalid/;
/** ms. It only catches a hang. */
const TIMEOUT = 180_000;
const ACTIONS_SHOWN = 25;

/**
 * @typedef {object} Part What a soak does.
 * @property {string} avoided A selector for the controls that it leaves alone.
 * @property {(user: User, faults: string[]) => Promise<void>} begin
 * @property {(user: User, random: Random, say: (words: string) => void) => Promise<void>} act It throws at a fault.
 * @property {(user: User) => Promise<{ lines: string[], faults: string[] }>} end
 */

async function unlessHung(work) {
  let timer;
  const hung = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No answer in ${TIMEOUT / 1000} s`)), TIMEOUT);
  });
  return Promise.race([work, hung]).finally(() => clearTimeout(timer));
}

async function openApp(browser, app, backend, avoided, faults) {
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
  const user = new User(page, await page.context().newCDPSession(page), avoided);
  await user.resize(...HOME_SIZE);
  await page.goto(`${app.site}?backend=${backend}`);
  await page.evaluate(() => {
    minamo.pause();
    return minamo.ready;
  });
  return user;
}

/**
 * Prints what it finds.
 * @param {import('./app.js').App} app
 * @param {Part} part
 * @param {{ name: string, backend: string, count: number, seed: string }} plan
 * @returns {Promise<boolean>} Whether all was well.
 */
export async function soak(app, part, { name, backend, count, seed }) {
  const started = performance.now();
  const [faults, log] = [[], []];
  const lines = [];
  let done = 0;
  const say = (words) => log.push(`${String(done + 1).padStart(5)}  ${words}`);
  // Software WebGPU slows the drawing of the whole page, so the other back ends go without.
  const args = backend === 'webgpu' ? [...FLAGS, ...SOFTWARE_WEBGPU] : FLAGS;
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const user = await unlessHung(openApp(browser, app, backend, part.avoided, faults));
    await unlessHung(part.begin(user, faults));
    for (; done < count && faults.length === 0; done++) {
      // A stream for each action, so that one that goes differently does not shift all the rest.
      await unlessHung(part.act(user, new Random(`${seed} ${name} ${done}`), say));
    }
    if (faults.length === 0) {
      const found = await unlessHung(part.end(user));
      lines.push(...found.lines);
      faults.push(...found.faults);
    }
  } catch (error) {
    faults.push(error.message);
  } finally {
    await browser.close();
  }

  const seconds = Math.round((performance.now() - started) / 1000);
  const result = faults.length > 0 ? 'FAILED' : 'passed';
  console.log(`${name}: ${result} after ${done} actions of seed ${seed}, in ${seconds} s`);
  for (const line of lines) console.log(`  ${line}`);
  if (faults.length === 0) return true;
  console.error(
    [
      ...new Set(faults),
      'The last actions:',
      ...log.slice(-ACTIONS_SHOWN),
      `To repeat: node scripts/soak.js ${name === backend ? `--backend ${backend}` : '--classroom'} --seed ${seed} --actions ${count}`,
    ].join('\n'),
  );
  return false;
}
