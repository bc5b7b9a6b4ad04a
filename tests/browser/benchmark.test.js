import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { dish } from '../physics/dish-run.js';
import { fieldOf, NO_GPU, press, timeOf, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU);

const outcomeOf = (page) => page.locator('dialog .outcome').innerText();

/** The cells of the report's first row with this name, below this heading. */
function rowIn(report, heading, name) {
  const lines = report.slice(report.indexOf(`### ${heading}\n`)).split('\n');
  const rows = lines.map((line) => line.split('|').map((cell) => cell.trim()));
  return rows.find((cells) => cells[1] === name).slice(2, -1);
}

test(
  'the benchmark measures a device with no GPU, and leaves the water as it was',
  { tags: 'slow' },
  async () => {
    const page = await open('?benchmark', { permissions: ['clipboard-read', 'clipboard-write'] });
    const field = await fieldOf(page);
    await page.getByRole('dialog').getByLabel('Case').selectOption('80 Hz');
    await press(page, 'Run');
    await expect.poll(() => outcomeOf(page), { timeout: 150_000 }).toBe('Finished.');
    await press(page, 'Copy results');
    const report = await page.evaluate(() => navigator.clipboard.readText());

    // No speed is judged here, only that the figures agree with each other.
    const [cellSteps, realTime, , error] = rowIn(report, 'Speed', 'CPU SIMD ★').map(Number);
    const [plainCellSteps] = rowIn(report, 'Speed', 'CPU plain').map(Number);
    const [microseconds] = rowIn(report, 'One step, and its lower bounds', 'CPU SIMD ★').map(
      Number,
    );
    const [ratio] = rowIn(report, 'Targets', '80 Hz: speed of CPU ÷ its plain stepper').map(Number);
    expect(report).toContain('## 80 Hz, on 141 × 141 cells');
    expect((cellSteps * microseconds) / (Math.PI * 65.5 ** 2)).toBeCloseTo(1, 1);
    expect(
      (realTime * microseconds) / (1e6 * dish({ frequency: 80, amplitude: 0.4 }).stepping.timeStep),
    ).toBeCloseTo(1, 1);
    expect(cellSteps / plainCellSteps / ratio).toBeCloseTo(1, 1);
    expect(error).toBeGreaterThan(0);
    expect(error).toBeLessThan(1e-4);
    expect(Number(rowIn(report, 'A picture of 480 px, in ms', 'Halftone'))).toBeGreaterThan(0);

    await page.getByText('80 Hz, on 141 × 141 cells').click();
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    expect(await fieldOf(page)).toEqual(field);
    expect(page.workers().length).toBe(2);

    await press(page, 'Run');
    await press(page, 'Stop');

    // The results outlast a run that was stopped and the dialog, and follow the language.
    await page.keyboard.press('Escape');
    await press(page, 'Menu');
    await page.getByLabel('Language').selectOption('ja');
    for (const name of ['診断情報', 'ベンチマーク']) await press(page, name);
    expect(await page.locator('summary').allInnerTexts()).toEqual([
      'まとめ',
      '80 Hz（141 × 141 セル）',
    ]);
  },
);

test(
  'stopping it, closing it or hiding the page frees its workers, and the water plays on',
  { tags: 'slow' },
  async () => {
    const page = await open('#/dish?width=40', { playing: true });
    const ways = [
      [() => press(page, 'Stop'), ['Stopped.']],
      [
        () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
        [expect.stringContaining('out of view')],
      ],
      [() => page.keyboard.press('Escape'), []],
    ];
    const own = page.workers().length;
    for (const name of ['Menu', 'Diagnostics', 'Benchmark']) await press(page, name);
    for (const [end, words] of ways) {
      await press(page, 'Run');
      await expect.poll(() => page.workers().length).toBe(own + 4);
      const paused = await timeOf(page);
      expect(await timeOf(page)).toBe(paused);
      await end();
      await expect.poll(() => page.workers().length).toBe(own);
      await expect.poll(() => page.locator('dialog .outcome').allInnerTexts()).toEqual(words);
      await expect.poll(() => timeOf(page)).toBeGreaterThan(paused);
    }
  },
);

test('it checks and times the pool on each grid', { tags: 'slow' }, async () => {
  const page = await open('?benchmark', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('dialog').getByLabel('Case').selectOption('Open pool');
  await press(page, 'Run');
  await expect.poll(() => outcomeOf(page), { timeout: 150_000 }).toBe('Finished.');
  await press(page, 'Copy results');
  const report = await page.evaluate(() => navigator.clipboard.readText());
  for (const size of [64, 128, 256]) {
    const [step, realTime, megabytes, , error] = rowIn(
      report,
      'Steps at 27 Hz',
      `CPU, ${size}²`,
    ).map(Number);
    expect(step * realTime * 0.27).toBeCloseTo(1, 1);
    expect(megabytes).toBeLessThan(32);
    expect(error).toBeLessThan(1e-4);
  }
  await expect.poll(() => page.workers().length).toBe(2);
});

test('it checks and times the tunnel on two grids', { tags: 'slow' }, async () => {
  const page = await open('?benchmark', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('dialog').getByLabel('Case').selectOption('Wind tunnel');
  await press(page, 'Run');
  await expect.poll(() => outcomeOf(page), { timeout: 150_000 }).toBe('Finished.');
  await press(page, 'Copy results');
  const report = await page.evaluate(() => navigator.clipboard.readText());
  for (const grid of ['252 × 168', '792 × 528']) {
    const [, , bytes, , error] = rowIn(report, 'Steps past a cylinder', `CPU, ${grid}`).map(Number);
    expect(bytes).toBeLessThan(100);
    expect(error).toBeLessThan(1e-4);
    const copy = rowIn(report, 'Copying the flow for a picture', `CPU, ${grid}`).map(Number);
    const [columns, rows] = grid.split(' × ');
    // A picture needs four floats a cell.
    expect(copy[0] / ((16 * columns * rows) / 1e6)).toBeCloseTo(1, 1);
    expect(copy[1]).toBeGreaterThan(0);
    expect(copy[2]).toBeGreaterThan(0);
  }
});
