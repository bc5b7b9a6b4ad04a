import { describe, expect, test } from 'vitest';
import {
  backendOf,
  COARSE,
  difference,
  fieldOf,
  meanGap,
  NO_GPU,
  noticesOf,
  pictureOf,
  SOFTWARE_WEBGPU,
  spread,
  timeOf,
  UNSEEN_WEBGPU,
  useBrowser,
} from './browser.js';

// Small, since software shades every pixel.
const SMALL = { viewport: { width: 240, height: 760 } };
const DISH = '#/dish?width=39&amplitude=0.25';

/** The CPU may stand in for a while first. */
const expectBackend = (page, backend) => expect.poll(() => backendOf(page)).toBe(backend);

/** Gives the page `lose()`, which takes the stage's device or context away. */
function allowLosses() {
  window.lose = () => {
    const canvas = document.querySelector('[data-stage] canvas');
    if (minamo.backend === 'webgpu')
      canvas.getContext('webgpu').getConfiguration().device.destroy();
    else canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  };
}

/** Does `harm`, and waits until the stage has a new canvas with a picture on it. */
async function outlast(page, harm) {
  const canvas = await page.locator('[data-stage] canvas').first().elementHandle();
  await harm();
  await page.waitForFunction((old) => !old.isConnected, canvas);
  await timeOf(page);
}

/** mm: the rms height at the top of the swing. It pauses. */
function swellOf(page) {
  return page.evaluate(async () => {
    await minamo.advance(0);
    const { rms } = await minamo.readings();
    await minamo.advance(1 / 80);
    return Math.hypot(rms, (await minamo.readings()).rms);
  });
}

describe('a lost device or context', { tags: 'slow' }, () => {
  const open = useBrowser(UNSEEN_WEBGPU, COARSE);

  test('spoils no call in flight, and steps down to WebGL2 and the CPU if it is repeated', async () => {
    const page = await open(`?backend=webgpu${DISH}`, { ...SMALL, before: allowLosses });
    const start = () =>
      page.evaluate(async () => {
        await minamo.set({ frequency: 40 });
        await minamo.reset(3);
        await minamo.advance(0.02);
        minamo.tap(5, 2);
      });
    await start();
    await page.evaluate(() => minamo.advance(0.1).then(() => minamo.set({ frequency: 70 })));
    const expected = await fieldOf(page);

    await start();
    await page.evaluate(async () => {
      const advanced = minamo.advance(0.1);
      await new Promise((resolve) => setTimeout(resolve));
      lose();
      await advanced;
    });
    await expectBackend(page, 'webgpu');
    expect(await noticesOf(page)).toBe('');
    expect(await timeOf(page)).toBeCloseTo(0.12, 2);

    await page.evaluate(() => (lose(), minamo.set({ frequency: 70 })));
    await expectBackend(page, 'webgl2');
    await expect.poll(() => noticesOf(page)).toMatch(/WebGPU stopped working.*WebGL2/);

    for (const backend of ['webgl2', 'cpu']) {
      const { values } = await page.evaluate(async () => {
        const field = minamo.field();
        lose();
        return { values: [...(await field).values] };
      });
      await expectBackend(page, backend);
      expect(difference(values, expected.values)).toBeLessThan(1e-5);
    }
    expect(await page.evaluate(() => minamo.settings())).toMatchObject({
      width: 39,
      frequency: 70,
    });
  });

  test('is stood in for by the CPU while the GPU is slow to come back', async () => {
    const page = await open(`?backend=webgpu${DISH}`, { ...SMALL, before: allowLosses });
    await page.evaluate(() => {
      const request = navigator.gpu.requestAdapter.bind(navigator.gpu);
      const back = new Promise((resolve) => (window.comeBack = resolve));
      navigator.gpu.requestAdapter = (options) => back.then(() => request(options));
      lose();
      return minamo.advance(0.1);
    });
    expect(await backendOf(page)).toBe('cpu');
    const field = await fieldOf(page);
    await page.evaluate(() => comeBack());
    await expectBackend(page, 'webgpu');
    expect([await fieldOf(page), await noticesOf(page)]).toEqual([field, '']);
  });
});

// A browser each, since Chromium gives its GPU up after the second crash.
describe.each(['webgpu', 'webgl2'])(
  'when the GPU process crashes under %s',
  { tags: 'slow' },
  (backend) => {
    const open = useBrowser(SOFTWARE_WEBGPU);

    test('the dish keeps its waves and its picture, paused and playing', async () => {
      const page = await open(`?backend=${backend}${DISH}`, SMALL);
      const browser = await page.context().browser().newBrowserCDPSession();
      const crash = () => browser.send('Browser.crashGpuProcess');
      const stage = () => pictureOf(page, 0);
      await page.evaluate(() => minamo.advance(0.5));
      const before = { field: await fieldOf(page), picture: await stage() };

      await outlast(page, crash);
      await expectBackend(page, backend);
      expect(await fieldOf(page)).toEqual(before.field);
      await expect
        .poll(async () => meanGap(await stage(), before.picture) / spread(before.picture))
        .toBeLessThan(0.05);

      const swell = await swellOf(page);
      await page.evaluate(() => minamo.play());
      await expect.poll(() => timeOf(page)).toBeGreaterThan(0.55);
      await outlast(page, crash);
      await expect.poll(() => noticesOf(page)).toContain('stopped working');
      const resumed = await timeOf(page);
      expect(resumed).toBeGreaterThan(0.5);
      await expect.poll(() => timeOf(page)).toBeGreaterThan(resumed);
      expect((await swellOf(page)) / swell).toBeCloseTo(1, 0.5);
    });
  },
);

describe('with no GPU', () => {
  const open = useBrowser(NO_GPU);

  /** `fail` stops the workers, and no new one starts while `refusing` is set. */
  function controlWorkers() {
    // All of them: on a busy machine a stand-in is opened too, and either may be the one in use.
    const workers = [];
    window.fail = () => workers.forEach((worker) => worker.dispatchEvent(new Event('error')));
    window.Worker = class extends Worker {
      constructor(...parameters) {
        if (window.refusing) throw new Error('No worker');
        super(...parameters);
        workers.push(this);
      }
    };
  }

  test('a worker that keeps failing is reported, and the next act starts another', async () => {
    const page = await open(DISH, { before: controlWorkers });
    const field = await fieldOf(page);
    await outlast(page, () => page.evaluate(() => fail()));
    await page.evaluate(() => fail());
    await expect.poll(() => noticesOf(page)).toContain('could not run');
    expect(await fieldOf(page)).toEqual(field);
  });

  test('the controls work again after a change for which no back end would start', async () => {
    const page = await open(DISH, { before: controlWorkers });
    const tilt = page.getByRole('button', { name: '3-D view', exact: true });
    await page.evaluate(() => ((window.refusing = true), fail()));
    await expect.poll(() => noticesOf(page)).toContain('could not run');
    await tilt.click();
    await expect.poll(() => tilt.getAttribute('aria-pressed')).toBe('false');
    await page.evaluate(() => (window.refusing = false));
    await tilt.click();
    await expect.poll(() => page.url()).toContain('tilted=true');
  });

  /** While `poisoned` is set, the worker is sent a shaking of NaN. */
  function allowPoison() {
    const post = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message, transfer) {
      const [schedule, , count] = message.args ?? [];
      if (window.poisoned && message.name === 'run' && count > 0) {
        new Float32Array(schedule)[0] = NaN;
        window.poisoned = false;
      }
      post.call(this, message, transfer);
    };
  }

  test('a surface that is not finite is reset and reported, in an advance or in play', async () => {
    const page = await open(DISH, { before: allowPoison });
    const readings = await page.evaluate(async () => {
      window.poisoned = true;
      await minamo.advance(0.1);
      return minamo.readings();
    });
    expect(readings).toMatchObject({ time: 0, rms: expect.closeTo(0, 3) });
    expect(await noticesOf(page)).toMatch(/unstable.*made flat/);

    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.evaluate(() => ((window.poisoned = true), minamo.play()));
    await expect.poll(() => noticesOf(page)).toContain('made flat');
    await page.evaluate(() => minamo.set({ amplitude: 0.6 }).then(() => minamo.advance(4)));
    expect(await swellOf(page)).toBeGreaterThan(0.1);
  });
});
