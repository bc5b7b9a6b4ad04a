/** Finding things, the hints of a first visit, and the panel as a sheet. */
import { describe, expect, test } from 'vitest';
import storedHints from '../fixtures/hints-1.json';
import { COARSE, NO_GPU, press, takeOverFrames, useBrowser } from './browser.js';
import { layoutFaults } from './inspect.js';

const open = useBrowser(NO_GPU, { ...COARSE, hasTouch: true });
const SMALL_DISH = '#/dish?width=30&quality=low';
const SCREENS = [
  [320, 568],
  [390, 720],
  [844, 390],
  [1180, 820],
];

/** The height of the part of an element that is on the screen. */
async function heightInView(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  return Math.min(y + height, page.viewportSize().height) - Math.max(y, 0);
}

test('the first screen names its places, and every button on it has a word', async () => {
  const page = await open(SMALL_DISH);
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const words = await page.locator('button:visible').allInnerTexts();
    expect(words).toEqual(expect.arrayContaining(['Experiments', 'Lessons', 'Notebook', 'Menu']));
    expect(words).not.toContain('');
    const tops = (selector) =>
      page.locator(selector).evaluateAll((all) => new Set(all.map((e) => e.offsetTop)).size);
    expect([await tops('[role=tab]'), await tops('.toolbar button:visible')]).toEqual([1, 1]);
  }
  for (const name of ['Lessons', 'Notebook']) {
    await press(page, name);
    await page.getByRole('dialog', { name }).waitFor();
    await page.keyboard.press('Escape');
  }
});

test('the gallery has its groups, and a tablet shows all of it', async () => {
  const page = await open(SMALL_DISH, { viewport: { width: 1180, height: 820 } });
  await press(page, 'Experiments');
  await page.locator('.experiments').first().waitFor();
  const groups = await page
    .locator('dialog section')
    .evaluateAll((all) => all.map((each) => [each.className, each.querySelectorAll('a').length]));
  expect(Object.fromEntries(groups)).toEqual({ water: 5, flow: 1, mechanics: 5, teaching: 0 });
  expect(await page.locator('.dialog-body').evaluate((e) => e.scrollHeight - e.clientHeight)).toBe(
    0,
  );
});

test('each hint shows until it is followed or dismissed, and never again', async () => {
  const page = await open(SMALL_DISH, { playing: true, before: takeOverFrames });
  const hints = () => page.locator('.first-hint').allInnerTexts();
  await expect.poll(hints).toEqual([expect.stringContaining('Tap the water')]);
  await page.evaluate(() => minamo.open('swing'));
  await expect.poll(hints).toEqual([]);
  await page.evaluate(() => minamo.open('dish', { width: 30 }));
  await page.locator('.touch-stage').tap();
  await expect.poll(hints).toEqual([expect.stringContaining('sing')]);
  await press(page, 'Close this hint');
  await expect.poll(hints).toEqual([]);
  expect(await page.evaluate(() => JSON.parse(localStorage['minamo.hints']))).toEqual(storedHints);
  await page.reload();
  await page.evaluate(() => minamo.ready.then(() => customElements.whenDefined('minamo-hints')));
  await page.locator('minamo-hints').evaluate((element) => element.updateComplete);
  expect(await hints()).toEqual([]);
});

test('a number that is typed after a tap replaces the one in the box', async () => {
  const page = await open(SMALL_DISH);
  await page.getByRole('textbox', { name: 'Frequency' }).tap();
  await page.keyboard.type('60\n');
  await expect.poll(() => page.evaluate(() => minamo.settings().frequency)).toBe(60);
});

describe('the sheet', () => {
  test('gives a phone’s tabs room, and keeps the stage and the toolbar in view', async () => {
    const page = await open(SMALL_DISH);
    for (const [width, height] of SCREENS.slice(0, 3)) {
      await page.setViewportSize({ width, height });
      await press(page, 'Show more');
      expect(await heightInView(page, '#panel-scenes')).toBeGreaterThan(220);
      expect(await heightInView(page, '[data-stage]')).toBeGreaterThan(120);
      expect(await heightInView(page, '.toolbar')).toBeGreaterThan(43);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await press(page, 'Show less');
    }
  });

  test('follows a finger, presses no button on the way, and rises for a tab that has no room', async () => {
    const page = await open(SMALL_DISH, { viewport: { width: 320, height: 568 } });
    await page.evaluate(() => customElements.whenDefined('minamo-hints').then(() => undefined));
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const stage = () => heightInView(page, '[data-stage]');
    const raised = () => page.locator('.sheet-handle').getAttribute('aria-expanded');
    const full = await stage();
    for (const [by, expected] of [
      [-40, 'true'],
      [40, 'false'],
    ]) {
      const before = await stage();
      const { x, y } = await page.getByRole('button', { name: 'Play' }).boundingBox();
      await touch('touchStart', { x: x + 20, y: y + 20 });
      await touch('touchMove', { x: x + 20, y: y + 20 + by });
      await expect.poll(async () => Math.abs((await stage()) - before - by)).toBeLessThan(3);
      await touch('touchEnd');
      await expect.poll(raised).toBe(expected);
    }
    expect(await stage()).toBe(full);
    expect(await page.getByRole('button', { name: 'Play' }).count()).toBe(1);
    await page.getByRole('tab', { name: 'Set-up' }).tap();
    await expect.poll(raised).toBe('true');
    await page.evaluate(() => minamo.open('swing'));
    await expect.poll(raised).toBe('false');
  });
});

test.each(['en', 'ja'])(
  'in %s no experiment’s captions are cut off or overlap, on any screen',
  { tags: 'slow' },
  async (lang) => {
    const page = await open(`?lang=${lang}`, { before: takeOverFrames });
    const found = [];
    for (const id of await page.evaluate(() => minamo.experiments)) {
      const settings = id === 'dish' ? { look: 'height' } : {};
      await page.evaluate((given) => minamo.open(...given).then(minamo.play), [id, settings]);
      await page.evaluate(() => playFrames(0.2, 20));
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        const spills = await page
          .locator('.legend, .status, .toolbar')
          .evaluateAll((all) =>
            all
              .filter(
                (e) =>
                  e.scrollWidth > e.clientWidth + 1 ||
                  e.scrollHeight > e.clientHeight + 2 ||
                  (e.matches('.toolbar') && e.clientHeight > 60),
              )
              .map((e) => `${e.className} spills over`),
          );
        const faults = [...spills, ...(await page.evaluate(layoutFaults))];
        found.push(...faults.map((fault) => `${id} ${width}: ${fault}`));
      }
    }
    expect(found).toEqual([]);
  },
);
