import { expect, test } from 'vitest';
import { COARSE, NO_GPU, press, useBrowser } from './browser.js';
import { dragJaw, fingersOn, resultOf, screenScale, tablesOf, turnTo } from './classroom.js';

const open = useBrowser(NO_GPU, { ...COARSE, hasTouch: true });

const LINK = '#/tank?width=150&quality=low&objects=dipper~-50~20~0_dipper~-50~-20~0';

test(
  'the tank’s tools wait for its waves, and then record by touch and by keyboard',
  { tags: ['slow'] },
  async () => {
    const page = await open(LINK);
    const touch = await fingersOn(page);
    const recordButton = page.getByRole('button', { name: 'Record', exact: true });
    const advance = (seconds) => page.evaluate((time) => minamo.advance(time), seconds);
    const recorded = async () => {
      await recordButton.click();
      await page.locator('.result', { hasText: 'Recorded' }).waitFor();
    };
    await turnTo(page, 'Measure');

    await press(page, 'Probes');
    await page.locator('.result', { hasText: 'fill the tank first' }).waitFor();
    expect(await recordButton.isDisabled()).toBe(true);
    await advance(2);
    const lag = await resultOf(page);
    await page.getByRole('button', { name: /^Probe B/ }).press('ArrowRight');
    await page.locator('.result', { hasText: 'a few more waves' }).waitFor();
    await advance(0.5);
    // One cell is about a tenth of a wavelength.
    expect(((await resultOf(page)) - lag + 360) % 360).toBeCloseTo(38, -1);
    await recorded();

    await press(page, 'Line');
    await page.locator('.result', { hasText: 'Fringe spacing' }).waitFor();
    expect(Math.abs((await resultOf(page)) - 42)).toBeLessThan(2);
    await recorded();

    await press(page, 'Paths');
    const at = await screenScale(page);
    const point = await page.getByRole('button', { name: /^Point P/ }).boundingBox();
    await touch([[[point.x + point.width / 2, point.y + point.height / 2]], [at(-20, 20)]]);
    await expect.poll(() => resultOf(page)).toBeCloseTo(20, 0);
    await recorded();

    await press(page, 'Protractor');
    for (const [end, place] of [at(0, 0), at(60, 0), at(-30, 52)].entries())
      await dragJaw(page, touch, end, place);
    expect(Math.abs((await resultOf(page)) - 120)).toBeLessThan(1);
    await recorded();

    await press(page, 'Calipers');
    await page.getByRole('combobox', { name: 'Measure' }).selectOption('distance');
    await dragJaw(page, touch, 1, at(50, 0));
    expect(await resultOf(page)).toBeCloseTo(80, 0);
    await recorded();

    expect((await tablesOf(page)).map(({ title }) => title.split(': ')[1]).sort()).toEqual([
      'Angle',
      'Distance',
      'Fringe spacing',
      'Path difference',
      'Phase by which B lags A',
    ]);

    await page.evaluate(() => minamo.set({ nodes: true, objects: 'dipper~0~0~0' }));
    await page.locator('.tank-theory', { hasText: 'Nodal lines need two dippers' }).waitFor();
    await page.locator('.result', { hasText: 'earlier settings' }).waitFor();
    expect(await recordButton.isDisabled()).toBe(true);
  },
);
