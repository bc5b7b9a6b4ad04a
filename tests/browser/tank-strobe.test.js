import { describe, expect, test } from 'vitest';
import {
  meanGap,
  NO_GPU,
  pictureOf,
  spread,
  takeOverFrames,
  timeOf,
  useBrowser,
} from './browser.js';

describe('a ripple tank’s picture', { tags: 'slow' }, () => {
  const open = useBrowser(NO_GPU, { viewport: { width: 256, height: 760 } });
  const BAR = 'bar~-70~0~0';
  const play = (page, seconds) => page.evaluate((each) => playFrames(each, 20), seconds);

  async function filledTank(query, options) {
    const link = `#/tank?width=150&objects=${BAR}&${query}`;
    const page = await open(link, { before: takeOverFrames, ...options });
    await page.evaluate(() => minamo.advance(1.51));
    return page;
  }

  /** How far the picture is from `before`, as a share of its contrast. */
  const change = async (page, before) => meanGap(await pictureOf(page), before) / spread(before);

  test('is frozen while time runs on, and moves again when the strobe is off', async () => {
    const page = await filledTank('freeze=true');
    const before = await pictureOf(page);
    await page.evaluate(() => minamo.play());
    await play(page, 1.2);
    expect(await timeOf(page)).toBeGreaterThan(1.9);
    expect(await change(page, before)).toBeLessThan(0.1);
    await page.evaluate(() => document.querySelector('minamo-shell').lab.picture());
    await play(page, 0.5);
    expect(await change(page, before)).toBeLessThan(0.1);
    await page.getByText('frozen by strobe').waitFor();
    await page.evaluate(() => minamo.set({ freeze: false }));
    await play(page, 0.4);
    expect(await change(page, before)).toBeGreaterThan(0.8);
  });

  test.each([true, false])('keeps its phase while a barrier moves (frozen: %s)', async (frozen) => {
    const page = await filledTank(`freeze=${frozen}`);
    const before = await pictureOf(page);
    if (frozen) await page.evaluate(() => minamo.play());
    for (let x = 55; x < 65; x++) {
      // It lies along the waves' path, and so hardly disturbs them.
      const objects = `${BAR}_wall~${x}~65~${x + 10}~65`;
      await page.evaluate((changes) => minamo.set(changes), { objects });
      await play(page, 0.1);
    }
    expect(await change(page, before)).toBeLessThan(0.2);
  });

  test('comes to rest with reduced motion', async () => {
    const page = await filledTank('', { reducedMotion: 'reduce' });
    await page.evaluate(() => minamo.play());
    await play(page, 2.5);
    const before = await pictureOf(page);
    await play(page, 1);
    expect(await change(page, before)).toBeLessThan(0.1);
  });
});
