import { expect, test } from 'vitest';
import { COARSE, NO_GPU, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU, COARSE);

test.each([
  ['#/dish?width=40&amplitude=0.3', '120'],
  ['#/cell?scene=star', '40'],
])(
  '%s offers the matching strength for a typed frequency',
  { tags: 'slow' },
  async (link, typed) => {
    const page = await open(link);
    const multiple = () =>
      page.evaluate(
        async () => minamo.settings().amplitude / (await minamo.readings()).dishThreshold,
      );
    const before = await multiple();
    await page.getByRole('textbox', { name: 'Frequency in Hz' }).fill(typed);
    await page.keyboard.press('Enter');
    await page
      .getByText(/Auto ignores a typed frequency/)
      .first()
      .waitFor();
    expect(await multiple()).toBeLessThan(1);
    await page.getByRole('button', { name: /^Use \d/ }).click();
    await expect.poll(multiple).toBeCloseTo(before, 1);
  },
);
