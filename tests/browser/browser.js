import { chromium } from 'playwright';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { QUIET } from '../../scripts/chromium.js';

export { NO_GPU, SOFTWARE_WEBGPU, UNSEEN_WEBGPU } from '../../scripts/chromium.js';

/** The same layout in a quarter of the pixels, for tests that never look at the picture. */
export const COARSE = { deviceScaleFactor: 0.5 };

const isOwn = (url) => url.startsWith(inject('site')) || url.startsWith('blob:');

/**
 * Keeps a browser for the enclosing suite, and returns a way to open the app in it. Any uncaught
 * error, GPU error or request to another host fails the test. `defaults` are options for every page.
 */
export function useBrowser(flags, defaults = {}) {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: inject('chromium'),
      args: [...QUIET, ...flags],
    });
  });
  afterAll(() => browser.close());

  return async (link = '', { before, playing = false, ...options } = {}) => {
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      // Storing the whole app afresh for each page would only slow the tests that are not about it.
      serviceWorkers: 'block',
      ...defaults,
      ...options,
    });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => isOwn(request.url()) || faults.push(request.url()));
    page.on('console', (message) => {
      const gpuError = /INVALID_|While (validating|calling|encoding)|is invalid/.test(
        message.text(),
      );
      if (gpuError || message.type() === 'error') faults.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (before) await page.addInitScript(before);
    await page.goto(inject('site') + link);
    await page.evaluate(async (play) => {
      if (!play) minamo.pause();
      await minamo.ready;
    }, playing);
    return page;
  };
}

export const backendOf = (page) => page.evaluate(() => minamo.backend);
export const timeOf = (page) => page.evaluate(async () => (await minamo.readings()).time);
export const noticesOf = (page) => page.locator('.notices').innerText();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** `minamo.field()`, with its values as a plain array. */
export async function fieldOf(page) {
  // Playwright passes a typed array as one string, and a plain one number by number.
  const field = await page.evaluate(() => minamo.field());
  return { ...field, values: [...field.values] };
}

/** The relative L2 difference, over the cells inside the dish. */
export function difference(values, reference) {
  let [miss, size] = [0, 0];
  reference.forEach((value, i) => {
    if (Number.isNaN(value)) return;
    miss += (values[i] - value) ** 2;
    size += value ** 2;
  });
  return Math.sqrt(miss / size);
}

/** The brightness, from 0 to 255, of each pixel of the stage. The usual margin is well inside the rim. */
export async function pictureOf(page, margin = 0.2) {
  const { x, y, width, height } = await page.locator('[data-stage]').boundingBox();
  const clip = {
    x: x + margin * width,
    y: y + margin * height,
    width: (1 - 2 * margin) * width,
    height: (1 - 2 * margin) * height,
  };
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  return Array.from(
    { length: data.length / 4 },
    (_, i) => (data[4 * i] + data[4 * i + 1] + data[4 * i + 2]) / 3,
  );
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function spread(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

export function meanGap(a, b) {
  return mean(a.map((value, i) => Math.abs(value - b[i])));
}

/** Hands the screen's ticks to the test, as `playFrames`. Pass it as `before`. */
export function takeOverFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  /** Each frame is finished, and `after` called, before the next: the device seems infinitely fast. */
  window.playFrames = async (seconds, fps, after) => {
    for (let frame = 0; frame < Math.round(seconds * fps); frame++) {
      now += 1000 / fps;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
      await minamo.readings();
      await after?.(frame / fps);
    }
  };
}
