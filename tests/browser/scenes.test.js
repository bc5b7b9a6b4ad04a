import { describe, expect, test } from 'vitest';
import { NO_GPU, pictureOf, spread, takeOverFrames, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU);
const settingsOf = (page) => page.evaluate(() => minamo.settings());
const multipleOf = (page) =>
  page.evaluate(async () => {
    const { dishThreshold } = await minamo.readings();
    return minamo.settings().amplitude / dishThreshold;
  });
/** mm: the rms height at the top of the swing. It pauses the dish. */
const levelOf = (page) =>
  page.evaluate(async () => {
    await minamo.advance(0);
    const { rms } = await minamo.readings();
    await minamo.advance(0.5 / minamo.settings().frequency);
    return Math.hypot(rms, (await minamo.readings()).rms);
  });

describe('scenes', () => {
  test(
    'each have a picture and a sentence, and show waves within a second',
    { tags: 'slow' },
    async () => {
      const page = await open('', { before: takeOverFrames });
      const cards = await page.locator('.scenes button').all();
      expect(cards.length).toBeGreaterThanOrEqual(10);
      for (const card of cards) {
        expect(await card.locator('.note').textContent()).toMatch(/^[A-Z].{20,}\.$/);
        await expect
          .poll(() => card.locator('img').evaluate((image) => image.naturalWidth))
          .toBeGreaterThan(100);
        await card.dispatchEvent('click');
        // Three looks, since a standing wave passes through flat.
        const contrasts = [];
        for (let look = 0; look < 3; look++) {
          await page.evaluate(() => playFrames(0.3, 10));
          contrasts.push(spread(await pictureOf(page)));
        }
        expect(await card.getAttribute('aria-current')).toBe('true');
        const { scene, amplitude } = await settingsOf(page);
        expect(Math.max(...contrasts), scene).toBeGreaterThan(10);
        const first = await levelOf(page);
        if (amplitude === 0) continue;
        await page.evaluate(() => minamo.advance(1));
        expect((await levelOf(page)) / first, scene).toBeGreaterThan(0.6);
      }
    },
  );

  test('load first, under any settings given with them, and come back from their link', async () => {
    const page = await open('#/dish?shape=round&scene=Stripes&quality=low');
    const opened = await settingsOf(page);
    expect(opened).toMatchObject({ scene: 'stripes', liquid: 'oil-20', shape: 'round' });
    await expect.poll(() => page.url()).toMatch(/\?scene=stripes&shape=round&quality=low$/);

    await page.evaluate(() => minamo.advance(0.1));
    await page.evaluate(() => minamo.set({ ...minamo.settings(), amplitude: 1.6 }));
    expect((await page.evaluate(() => minamo.readings())).time).toBeGreaterThan(0.09);

    await page.evaluate(() => minamo.set({ depth: 7, scene: 'star' }));
    expect(await settingsOf(page)).toMatchObject({ frequency: 17.05, depth: 7, quality: 'low' });
    expect((await page.evaluate(() => minamo.readings())).time).toBe(0);
  });
});

describe('the model worker', () => {
  test('starts a scene exactly as the page does for the first frame', async () => {
    const page = await open('#/swing');
    const start = () =>
      page.evaluate(async () => {
        minamo.pause();
        await minamo.open('dish', { scene: 'rosettes' });
        return (await minamo.field()).values.join();
      });
    const modelWorkers = () => page.workers().filter((each) => each.url().includes('model-worker'));
    const onPage = await start();
    expect(modelWorkers()).toHaveLength(0);
    expect(await start()).toBe(onPage);
    expect(modelWorkers()).toHaveLength(1);
  });

  test('may be slow, while the empty stage is resized and touched', async () => {
    const page = await open('#/swing');
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const download = new Promise((resolve) => void page.route(/model-worker/, resolve));
    const opened = page.evaluate(() => minamo.open('dish', { width: 50 }));
    const route = await download;
    await page.setViewportSize({ width: 500, height: 400 });
    await page.locator('.touch-stage').click();
    await route.continue();
    await opened;
    expect(errors).toEqual([]);
    expect((await settingsOf(page)).width).toBe(50);
  });
});

describe('a sweep', () => {
  const slide = (page, step) => page.getByRole('slider', { name: 'Frequency' }).fill(String(step));

  test('keeps its multiple of the threshold, and waves of the right length, while locked', async () => {
    const page = await open('#/dish?width=50&amplitude=0.25');
    const multiple = await multipleOf(page);
    for (const step of [640, 1300, 1750]) {
      await slide(page, step);
      expect((await multipleOf(page)) / multiple).toBeCloseTo(1, 2);
      expect(await page.locator('.summary').innerText()).toContain('makes');
      const level = await levelOf(page);
      await page.evaluate(() => minamo.advance(0.3));
      expect((await levelOf(page)) / level).toBeGreaterThan(0.6);
    }
    expect((await settingsOf(page)).frequency).toBeGreaterThan(220);
  });

  test('remembers its multiple past the end of the shaker’s range', async () => {
    const page = await open('#/dish?scene=stripes&width=30');
    const multiple = await multipleOf(page);
    await slide(page, 1700);
    await page.evaluate(() => minamo.readings());
    expect((await settingsOf(page)).amplitude).toBe(10);
    await slide(page, 900);
    expect((await multipleOf(page)) / multiple).toBeCloseTo(1, 2);
  });

  test('leaves one seed giving one run', async () => {
    const page = await open('#/dish?frequency=80&amplitude=0.6&width=50');
    await page.getByRole('button', { name: 'Auto strength' }).click();
    await page.getByRole('textbox', { name: 'Frequency' }).fill('86');
    await page.keyboard.press('Enter');
    const run = () =>
      page.evaluate(async () => {
        await minamo.reset(3);
        await minamo.advance(0.02);
        return (await minamo.readings()).rms;
      });
    const swept = await run();
    await page.evaluate(() => minamo.open('dish', minamo.settings()));
    expect(await run()).toBe(swept);
  });

  test('leaves typed numbers as they are typed', async () => {
    const page = await open();
    for (const [name, typed] of [
      ['Shaking strength', '0.3'],
      ['Frequency', '60'],
    ]) {
      await page.getByRole('textbox', { name }).fill(typed);
      await page.keyboard.press('Enter');
    }
    await page.evaluate(() => minamo.readings());
    expect(await settingsOf(page)).toMatchObject({ amplitude: 0.3, frequency: 60, lock: true });
  });

  test('keeps its lock when another control moves at once, and if its worker cannot start', async () => {
    const page = await open('#/dish?width=50&amplitude=0.25', {
      before: () => {
        const Real = Worker;
        window.Worker = function (url, options) {
          const broken = { postMessage: () => broken.onerror() };
          return String(url).includes('model-worker') ? broken : new Real(url, options);
        };
      },
    });
    const multiple = await multipleOf(page);
    await page.getByRole('slider', { name: 'Frequency' }).evaluate((slider) => {
      slider.value = 1300;
      slider.dispatchEvent(new Event('input'));
      document.querySelector('[aria-label="3-D view"]').click();
    });
    expect((await multipleOf(page)) / multiple).toBeCloseTo(1, 2);
    expect(await settingsOf(page)).toMatchObject({
      tilted: true,
      frequency: expect.closeTo(86, 0),
    });
  });

  test('wakes still water that has been tapped, at full speed', async () => {
    const page = await open('#/dish?scene=still');
    await page.evaluate(() => minamo.advance(0.1));
    await page.getByRole('button', { name: 'Start waves' }).click();
    await page.evaluate(() => minamo.advance(1));
    expect(await levelOf(page)).toBeGreaterThan(0.15);
    expect((await settingsOf(page)).speed).toBe(1);
  });

  test('goes flat when unlocked, says why, and offers to wake the water', async () => {
    const page = await open('#/dish?width=50&amplitude=0.25');
    await page.getByRole('button', { name: 'Auto strength', pressed: true }).click();
    await slide(page, 1400);
    await page.evaluate(() => minamo.reset(1));
    expect((await settingsOf(page)).amplitude).toBe(0.25);
    expect(await page.locator('.summary').innerText()).toMatch(
      /too weak\. Waves need 0\.\d+ × gravity/,
    );
    await page.getByRole('button', { name: 'Start waves' }).click();
    expect(await multipleOf(page)).toBeGreaterThan(2);
    expect(await levelOf(page)).toBeGreaterThan(0.02);
  });
});
