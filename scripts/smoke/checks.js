/** What the smoke test asks of each browser, in order. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';

const DISH = '#/dish?width=60&amplitude=0.25';
/** Milliseconds. It only catches a hang. */
const TIMEOUT = 60_000;

async function until(browser, script, message) {
  for (const end = Date.now() + TIMEOUT; !(await browser.run(script)); await sleep(200)) {
    assert.ok(Date.now() < end, message);
  }
}

async function open(browser, address, backend) {
  await browser.visit(`${address}?backend=${backend}&lang=en${DISH}`);
  assert.equal(await browser.run(() => minamo.ready.then(() => minamo.backend)), backend);
  await until(browser, async () => (await minamo.readings()).time > 0.05, 'Time stands still.');
  await browser.run(() => minamo.pause());
}

/** A blank stage has one colour over its middle 300 pixels. */
async function assertPicture(browser) {
  const { x, y, width, height } = await browser.run(() =>
    document.querySelector('[data-stage]').getBoundingClientRect().toJSON(),
  );
  const png = PNG.sync.read(Buffer.from(await browser.screenshot(), 'base64'));
  const middle = Math.round(y + height / 2) * png.width + Math.round(x + width / 2);
  const offsets = Array.from({ length: 60 }, (_, i) => 5 * (i - 30));
  const greens = offsets.flatMap((down) =>
    offsets.map((across) => png.data[4 * (middle + down * png.width + across) + 1]),
  );
  assert.ok(Math.max(...greens) - Math.min(...greens) > 30, 'The stage is blank.');
}

async function assertGraphs(browser) {
  await browser.run(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => (window.charted = true));
      }
    };
    [...document.querySelectorAll('[role=tab]')]
      .find((tab) => /Graphs/.test(tab.textContent))
      .click();
  });
  const charted = () => {
    document.querySelector('[aria-label=Stability]')?.scrollIntoView({ block: 'nearest' });
    return window.charted;
  };
  await until(browser, charted, 'The chart’s worker never answered.');
}

/** Its worker compiles WebAssembly, which a browser's policy could forbid. */
async function assertPool(browser) {
  const symmetry = await browser.run(async () => {
    await minamo.open('pool', { scene: 'eightfold', box: 7.04 });
    await minamo.advance(15);
    return (await minamo.readings()).symmetry;
  });
  assert.equal(symmetry, 8);
  await assertPicture(browser);
}

async function heightsAfterTap() {
  await minamo.reset(1);
  minamo.tap(5, 3);
  await minamo.advance(0.03);
  return [...(await minamo.field()).values].filter(Number.isFinite);
}

/**
 * Each may return a figure to print.
 * @type {Record<string, (browser: import('./browsers.js').Browser, site: { url: string, file: string, stop: () => Promise<void> }) => Promise<string | void>>}
 */
export const CHECKS = {
  async webgl2(browser, { url }) {
    await open(browser, url, 'webgl2');
    await assertPicture(browser);
  },

  async 'matches-cpu'(browser, { url }) {
    const heights = await browser.run(heightsAfterTap);
    await open(browser, url, 'cpu');
    const expected = await browser.run(heightsAfterTap);
    const error = Math.hypot(...heights.map((h, i) => h - expected[i])) / Math.hypot(...expected);
    assert.ok(error < 1e-4, `WebGL2 is ${error} from the CPU.`);
    return `to ${error.toExponential(0)}`;
  },

  async pool(browser, { url }) {
    await open(browser, url, 'webgl2');
    await assertPool(browser);
  },

  async cell(browser) {
    const diameters = await browser.run(async () => {
      await minamo.open('cell', { scene: 'brim-full' });
      await minamo.advance(4);
      return (await minamo.readings()).diameters;
    });
    assert.equal(diameters, 4);
    await assertPicture(browser);
  },

  async tunnel(browser) {
    const backend = await browser.run(async () => {
      await minamo.open('tunnel', { scene: 'cylinder', quality: 'low' });
      await minamo.advance(3);
      return minamo.backend;
    });
    assert.equal(backend, 'webgl2');
    await assertPicture(browser);
  },

  async offline(browser, { url, stop }) {
    const marked = () => document.querySelector('.offline-mark') !== null;
    await until(browser, marked, 'It never became ready for offline use.');
    await stop();
    await open(browser, `${url}index.html`, 'webgl2');
    await assertPicture(browser);
    await assertGraphs(browser);
    await until(browser, marked, 'With no server, it no longer says that it is ready.');
  },

  async 'single-file'(browser, { file }) {
    for (const backend of ['cpu', 'webgl2']) {
      await open(browser, file, backend);
      await assertPicture(browser);
    }
    await assertGraphs(browser);
    await assertPool(browser);
  },
};
