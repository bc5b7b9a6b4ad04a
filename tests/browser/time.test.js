import { expect, test } from 'vitest';
import { COARSE, fieldOf, NO_GPU, press, takeOverFrames, timeOf, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU, COARSE);
const SMALL = '#/dish?width=39&amplitude=0.25';
const readingsOf = (page) => page.evaluate(() => minamo.readings());

test('the physics is the same at 30, 60 and 120 frames a second', { tags: 'slow' }, async () => {
  const fields = [];
  for (const fps of [30, 60, 120]) {
    const page = await open(SMALL, { before: takeOverFrames, playing: true });
    // The first tick only starts the clock.
    await page.evaluate((rate) => playFrames(1 + 1 / rate, rate), fps);
    const { time } = await readingsOf(page);
    expect(time).toBeCloseTo(1, 2);
    await page.evaluate((seconds) => minamo.advance(seconds), 1.1 - time);
    fields.push(await fieldOf(page));
  }
  expect(fields[1]).toEqual(fields[0]);
  expect(fields[2]).toEqual(fields[0]);
});

test.each([
  [0.01, '0.01× speed, slow motion'],
  [0.1, '0.1× speed, strobe'],
  [1, 'real time, strobe'],
  [3, '3× speed, strobe'],
])('at a speed of %d, time and the caption keep to it', async (speed, caption) => {
  const page = await open(`${SMALL}&speed=${speed}`, { before: takeOverFrames, playing: true });
  await page.evaluate(() => playFrames(2 + 1 / 20, 20));
  expect((await readingsOf(page)).time / (2 * speed)).toBeCloseTo(1, 1);
  await expect.poll(() => page.locator('.pace').innerText()).toBe(caption);
});

test('at the top speed it takes all that the device gives', { tags: 'slow' }, async () => {
  const page = await open(`${SMALL}&speed=100`, { before: takeOverFrames, playing: true });
  await page.evaluate(() => playFrames(1.5, 20));
  expect((await readingsOf(page)).realTimeFactor).toBeGreaterThan(10);
});

test('eight steps make one wave period, and the first of them pauses', async () => {
  const page = await open(SMALL, { playing: true });
  await press(page, 'Step');
  const times = [(await readingsOf(page)).time];
  for (let i = 0; i < 8; i++) {
    await press(page, 'Step');
    times.push((await readingsOf(page)).time);
    expect(Math.abs(160 * (times[i + 1] - times[i]) - 1)).toBeLessThan(0.15);
  }
  expect(times[8] - times[0]).toBeCloseTo(1 / 20, 9);
});

test('the Pause button stops at the crest, but not in slow motion or for a script', async () => {
  const page = await open(SMALL, { before: takeOverFrames });
  const crest = (await readingsOf(page)).rms;
  /** Pauses at a moment when the water is nearly flat, and returns the height as a share of the crest's. */
  const heightAfter = async (speed, pause) => {
    await page.evaluate(
      async ([changes, flat]) => {
        await minamo.set(changes);
        while ((await minamo.readings()).rms > flat) await minamo.advance(1 / 640);
        minamo.play();
      },
      [{ speed }, 0.2 * crest],
    );
    await pause();
    return (await readingsOf(page)).rms / crest;
  };
  const button = () => page.getByRole('button', { name: 'Pause' }).dispatchEvent('click');
  expect(await heightAfter(1, () => page.evaluate(() => minamo.pause()))).toBeLessThan(0.2);
  expect(await heightAfter(0.02, button)).toBeLessThan(0.2);
  expect(await heightAfter(1, button)).toBeGreaterThan(0.9);
});

test('skipping ahead shows its progress, and ends with a settled pattern', async () => {
  const page = await open(SMALL, { before: takeOverFrames });
  await page.evaluate(() => minamo.reset(1));
  expect(await page.locator('.summary').innerText()).toContain('growing');
  await page.getByRole('button', { name: 'Skip', exact: true }).dispatchEvent('click');
  await page.locator('progress').waitFor({ state: 'attached' });
  const seen = [];
  const progress = () => page.evaluate(() => document.querySelector('progress')?.value);
  for (let value = await progress(); value !== undefined; value = await progress()) {
    seen.push(value);
    await page.evaluate(() => playFrames(0.1, 20));
  }
  expect(seen).toEqual([...seen].sort((a, b) => a - b));
  expect(new Set(seen).size).toBeGreaterThan(2);
  const level = () =>
    page.evaluate(async () => {
      await minamo.advance(2);
      const first = (await minamo.readings()).rms;
      await minamo.advance(1 / 80);
      return Math.hypot(first, (await minamo.readings()).rms);
    });
  const settled = await level();
  expect(settled).toBeGreaterThan(0.1);
  expect((await level()) / settled).toBeCloseTo(1, 0.7);
});

test('skipping can be stopped, by its button or by a pause', async () => {
  const page = await open('#/dish?amplitude=0.08');
  await page.evaluate(() => minamo.reset(1));
  await press(page, 'Skip ahead');
  await page.locator('progress').waitFor();
  await press(page, 'Skip ahead');
  await page.locator('progress').waitFor({ state: 'detached' });
  expect(await page.locator('.summary').innerText()).toContain('growing');

  await press(page, 'Skip ahead');
  await page.locator('progress').waitFor();
  await press(page, 'Pause');
  await page.locator('progress').waitFor({ state: 'detached' });
  expect(await page.locator('.summary').innerText()).not.toContain('Skipping');
});

/** Counts every tick, timer and message to a worker. `stillFor` then waits for a quiet spell. */
function countWork() {
  const timeout = setTimeout;
  let work = 0;
  const counted = (callback) => (time) => (work++, callback(time));
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const original = window[name];
    window[name] = (callback, delay) => original(counted(callback), delay);
  }
  const post = Reflect.get(Worker.prototype, 'postMessage');
  Worker.prototype.postMessage = function (...message) {
    work++;
    post.apply(this, message);
  };
  window.stillFor = (ms) => {
    const before = work;
    return new Promise((resolve) => timeout(() => resolve(work === before), ms));
  };
  window.hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

test(
  'nothing runs while the page is paused or hidden, even with the graphs open',
  { tags: 'slow' },
  async () => {
    const page = await open(SMALL, { before: countWork, playing: true });
    const still = () => page.evaluate(() => stillFor(700));
    await page.getByRole('tab', { name: 'Graphs' }).click();
    expect(await still()).toBe(false);
    await page.evaluate(() => hide(true));
    await expect.poll(still).toBe(true);
    const { time } = await readingsOf(page);
    await page.evaluate(() => hide(false));
    await expect.poll(async () => (await readingsOf(page)).time).toBeGreaterThan(time);
    await page.evaluate(() => minamo.pause());
    await expect.poll(still).toBe(true);
  },
);

test('a script that sets the amplitude on every frame does not stop the water', async () => {
  const page = await open('#/dish?width=40');
  await page.evaluate(() => {
    const wobble = (now) => {
      requestAnimationFrame(wobble);
      void minamo.set({ amplitude: 0.2 + 0.01 * Math.sin(now) });
    };
    requestAnimationFrame(wobble);
    minamo.play();
  });
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0.3);
});

test('while it plays, no frame comes between a reset and a script’s change', async () => {
  const page = await open('#/dish?width=40', { playing: true });
  const { time } = await page.evaluate(async () => {
    await minamo.reset(1);
    await minamo.set({ frequency: 200, width: 100 });
    return minamo.readings();
  });
  expect(time).toBeLessThan(1 / 100);
});
