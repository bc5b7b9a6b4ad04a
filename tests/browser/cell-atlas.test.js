import { expect, test } from 'vitest';
import { NO_GPU, press, useBrowser } from './browser.js';
import { tablesOf, turnTo } from './classroom.js';
import { axeFaults } from './inspect.js';
import { onward, recordAll } from './lessons.js';

const open = useBrowser(NO_GPU, { hasTouch: true });

const presentIn = (page) => page.locator('.strip [aria-current=true]');
const paintedIn = (page) => page.locator('.strip canvas:not([width="1"])');

test(
  'the atlas opens at the present figure, grows another, follows the dish, and prints',
  { tags: 'slow' },
  async () => {
    const page = await open('#/cell?look=height&amplitude2=0.1');
    await page.setViewportSize({ width: 320, height: 720 });
    await turnTo(page, 'Atlas');
    await presentIn(page).locator('canvas:not([width="1"])').waitFor();
    expect(await presentIn(page).innerText()).toMatch(
      /10 petals\s+111\.\d Hz\s+near note A2\s+threshold [\d.]+ g\s+at 111\.\d Hz/,
    );
    expect(await paintedIn(page).count()).toBeLessThan(12);
    const tops = await page
      .getByRole('tab')
      .evaluateAll((tabs) => tabs.map((tab) => tab.offsetTop));
    expect(new Set(tops).size).toBe(1);
    expect(await axeFaults(page)).toEqual([]);

    const symmetry = page.getByRole('combobox', { name: 'Symmetry' });
    await symmetry.selectOption({ index: (await symmetry.locator('option').count()) - 1 });
    await page.getByText(/never has the lowest threshold.*It comes closest at/).waitFor();

    await symmetry.selectOption({ label: '3-fold (6 petals)' });
    await page.getByText(/3 nodal diameters.*6 petals.*52\.\d+ Hz/).waitFor();
    await page.getByRole('button', { name: /^6 petals 52\./ }).tap();
    await page.locator('.summary', { hasText: '3 nodal diameters' }).waitFor();
    expect(await page.evaluate(() => minamo.settings())).toMatchObject({
      look: 'height',
      amplitude2: 0,
    });
    await page.keyboard.press('ArrowLeft');
    expect(await page.locator(':focus').innerText()).toMatch(/6 petals\s+2\d\./);

    await press(page, 'Print');
    expect(await page.locator('.paper').innerText()).toMatch(/Water.*24\.25 mm.*5\.4 mm.*3-fold/s);
    expect(await page.locator('.paper figure').count()).toBe(
      await page.locator('.strip > *').count(),
    );
    await page.keyboard.press('Escape');

    await page.evaluate(() =>
      minamo.set({ liquid: 'oil-5', width: 80, depth: 8, frequency: 17.8 }),
    );
    expect(await page.locator('.strip').count()).toBe(0);
    await symmetry.selectOption({ label: 'Any' });
    await page.getByText(/From 17\.51 to 18\.17\sHz/).waitFor();
  },
);

test('lesson 13 finds two figures at one frequency', { tags: 'slow' }, async () => {
  const page = await open('#/lesson?code=13&page=3', { playing: true });
  const watch = async () => {};
  await recordAll(page, watch);
  await onward(page);
  await recordAll(page, watch);
  const [{ rows }] = await tablesOf(page);
  expect(rows.map(([, , petals]) => petals)).toEqual([10, 10, 0, 0, 10, 10, 10, 0]);
  expect(rows[6]).toEqual(['Lowered', 16.8, 10, expect.closeTo(0.94, 1)]);
});
