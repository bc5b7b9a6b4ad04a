import { expect, test } from 'vitest';
import { COARSE, NO_GPU, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU, COARSE);

const multipleIn = (page) =>
  page.evaluate(async () => minamo.settings().amplitude / (await minamo.readings()).dishThreshold);

async function typeAndMatch(page, frequency) {
  await page.getByRole('textbox', { name: 'Frequency in Hz' }).fill(frequency);
  await page.keyboard.press('Enter');
  await page
    .getByText(/strength stayed as it was/)
    .first()
    .waitFor();
  expect(await multipleIn(page)).toBeLessThan(1);
  await page.getByRole('button', { name: 'Shake harder' }).click();
}

test('the dish offers its earlier multiple for a typed frequency', { tags: 'slow' }, async () => {
  const page = await open('#/dish?width=40&amplitude=0.3');
  const before = await multipleIn(page);
  await typeAndMatch(page, '120');
  await expect.poll(() => multipleIn(page)).toBeCloseTo(before, 1);
});

test('the cell offers the atlas’s pattern for a typed frequency', { tags: 'slow' }, async () => {
  const page = await open('#/cell?look=height');
  await typeAndMatch(page, '60');
  await expect.poll(() => multipleIn(page)).toBeGreaterThan(1.05);
  expect(await multipleIn(page)).toBeLessThan(1.26);
  await page.evaluate(() => minamo.advance(10));
  expect(await page.evaluate(() => minamo.readings())).toMatchObject({
    diameters: 7,
    modeDiameters: 7,
  });
});
