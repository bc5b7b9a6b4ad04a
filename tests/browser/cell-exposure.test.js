/** How the cell's long exposure reaches the stage. What it shows is tested in Node. */
import { describe, expect, test } from 'vitest';
import {
  backendOf,
  COARSE,
  mean,
  meanGap,
  NO_GPU,
  noticesOf,
  pictureOf,
  SOFTWARE_WEBGPU,
  spread,
  useBrowser,
} from './browser.js';

const slow = { tags: ['slow'] };
const CELL = '#/cell?scene=sixteen';

async function pictureAfter(page, act) {
  await page.evaluate(act);
  return pictureOf(page);
}

const grow = () => minamo.advance(1.5);

/** Gives the page `failWorkers()`. */
function watchWorkers() {
  const workers = [];
  window.failWorkers = () => workers.forEach((worker) => worker.dispatchEvent(new Event('error')));
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      workers.push(this);
    }
  };
}

/** Counts the camera's shots in `shots`. While `isBroken` is set, each makes its worker fail. */
function watchCamera() {
  window.shots = 0;
  window.Worker = class extends Worker {
    postMessage(message, transfer) {
      const isShot = message.name === 'record';
      window.shots += isShot;
      if (isShot && window.isBroken) setTimeout(() => this.dispatchEvent(new Event('error')));
      else super.postMessage(message, transfer);
    }
  };
}

describe('with no GPU', () => {
  const open = useBrowser(NO_GPU, COARSE);

  test(
    'a paused picture follows the lamp, the look and a reset, and outlasts its workers',
    slow,
    async () => {
      const page = await open(CELL, { before: watchWorkers });
      const blue = await pictureAfter(page, grow);
      expect(spread(blue)).toBeGreaterThan(20);
      expect(
        meanGap(await pictureAfter(page, () => minamo.set({ lamp: 'rainbow' })), blue),
      ).toBeGreaterThan(3);
      expect(
        meanGap(await pictureAfter(page, () => minamo.set({ look: 'height' })), blue),
      ).toBeGreaterThan(30);
      const back = await pictureAfter(page, () => minamo.set({ look: 'ring-light', lamp: 'blue' }));
      expect(meanGap(back, blue)).toBeLessThan(0.5);

      await page.evaluate(() => failWorkers());
      expect(meanGap(await pictureAfter(page, () => minamo.reset(1)), blue)).toBeGreaterThan(20);
      expect(meanGap(await pictureAfter(page, grow), blue)).toBeLessThan(0.5);
    },
  );

  test('many short runs wait for few pictures, and the last is still taken', slow, async () => {
    const page = await open('#/cell?amplitude=0&surface=film', { before: watchCamera });
    const shots = await page.evaluate(async () => {
      minamo.tap(3, 2, 0.02);
      await minamo.advance(0.02);
      window.shots = 0;
      for (let run = 0; run < 100; run++) await minamo.advance(0.01);
      return window.shots;
    });
    expect(shots).toBeLessThan(25);
    await page.waitForFunction((before) => window.shots > before, shots);
  });

  test('a camera that keeps failing is given up, with a notice', slow, async () => {
    const page = await open(CELL, { before: watchCamera });
    await page.evaluate(async () => {
      Object.assign(window, { isBroken: true, shots: 0 });
      for (let run = 0; run < 8; run++) await minamo.advance(0.2);
    });
    expect(await page.evaluate(() => shots)).toBe(3);
    await expect.poll(() => noticesOf(page)).toMatch(/ring light’s picture could not/);

    await page.evaluate(async () => {
      window.isBroken = false;
      await minamo.set({ look: 'height' });
      await minamo.set({ look: 'ring-light' });
    });
    expect(spread(await pictureOf(page))).toBeGreaterThan(20);
    await expect.poll(() => noticesOf(page)).toBe('');
  });

  test(
    'still water is dark until it is tapped, and the caption names the exposure',
    slow,
    async () => {
      const page = await open('#/cell?amplitude=0', { playing: true });
      await page
        .getByText(/long exposure/)
        .first()
        .waitFor();
      expect(mean(await pictureOf(page))).toBeLessThan(8);
      await page.locator('[data-stage]').click();
      await expect.poll(async () => spread(await pictureOf(page))).toBeGreaterThan(20);
    },
  );
});

describe('on the GPU back ends', () => {
  const open = useBrowser(SOFTWARE_WEBGPU, COARSE);

  test('the picture is the same as on the CPU', slow, async () => {
    let expected;
    for (const backend of ['cpu', 'webgl2', 'webgpu']) {
      const page = await open(`?backend=${backend}${CELL}`);
      const picture = await pictureAfter(page, grow);
      expected ??= picture;
      expect(await backendOf(page)).toBe(backend);
      expect(spread(picture)).toBeGreaterThan(20);
      expect(meanGap(picture, expected)).toBeLessThan(0.5);
      await page.close();
    }
  });
});
