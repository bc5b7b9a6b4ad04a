import { expect } from 'vitest';

export const FAKE_MICROPHONE = [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
];

/** Uses all that loads late: the pictures, the lock's worker, the graphs and their worker, sound and the benchmark. */
export async function expectLateParts(page) {
  await page.getByRole('tab', { name: 'Scenes' }).click();
  const widths = await page.locator('.scenes img').evaluateAll((images) =>
    Promise.all(
      images.map(async (image) => {
        image.loading = 'eager';
        await image.decode();
        return image.naturalWidth;
      }),
    ),
  );
  expect(Math.min(...widths)).toBe(224);

  // Both workers have a stand-in or a notice for when they fail, so their replies are counted.
  await page.evaluate(() => {
    window.answered = new Set();
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => answered.add(this));
      }
    };
  });
  const answered = () => page.evaluate(() => window.answered.size);
  await page.getByRole('slider', { name: 'Frequency' }).press('ArrowRight');
  await expect.poll(answered).toBe(1);
  await page.getByRole('tab', { name: 'Graphs' }).click();
  await page
    .getByRole('heading', { name: 'Stability' })
    .evaluate((heading) => heading.scrollIntoView());
  await expect.poll(answered).toBe(2);

  await page.getByRole('button', { name: 'Microphone', exact: true }).click();
  await page.getByRole('meter', { name: 'Sound level' }).waitFor();
  await page.evaluate(() => minamo.pause());

  for (const name of ['Menu', 'Benchmark']) await page.getByRole('button', { name }).click();
  await page.getByRole('button', { name: 'Run' }).waitFor();
  await page.keyboard.press('Escape');
}
