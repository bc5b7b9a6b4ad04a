import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { COARSE, NO_GPU, press, timeOf, useBrowser } from './browser.js';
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
    await page.locator('.result', { hasText: 'have crossed the tank' }).waitFor();
    expect(await recordButton.isDisabled()).toBe(true);
    await advance(2);
    const lag = await resultOf(page);
    await page.getByRole('button', { name: /^Probe B/ }).press('ArrowRight');
    await page.locator('.result', { hasText: 'few more waves' }).waitFor();
    await advance(0.5);
    // The probe has moved by one cell, at about 15° to the paths from both sources.
    const cellInWavelengths = await page.evaluate(
      async () => (await minamo.field()).spacing / (await minamo.readings()).wavelength,
    );
    const turned = 360 * cellInWavelengths * Math.cos(Math.PI / 12);
    expect(((await resultOf(page)) - lag + 360) % 360).toBeCloseTo(turned, -1);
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
    await page.getByRole('combobox', { name: 'What to measure' }).selectOption('distance');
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
    await page.locator('.tank-theory', { hasText: 'Nodal lines are drawn only' }).waitFor();
    await page.locator('.result', { hasText: 'earlier settings' }).waitFor();
    expect(await recordButton.isDisabled()).toBe(true);
  },
);

test(
  'the calipers come first, and let the tank fill before they freeze it',
  { tags: ['slow'] },
  async () => {
    const page = await open(LINK);
    await turnTo(page, 'Measure');
    for (const frequency of [15, 12]) {
      await page.evaluate((changes) => minamo.set(changes), { frequency });
      const changedAt = await timeOf(page);
      await press(page, 'Pause and measure');
      await page.locator('.result', { hasText: 'Drag the two rings' }).waitFor();
      // The waves take over half a second to cross the tank.
      expect(await timeOf(page)).toBeGreaterThan(changedAt + 0.5);
    }
    await press(page, 'Zoom');
    await press(page, 'Probes');
    await page.locator('minamo-zoom-overlay').waitFor({ state: 'detached' });
  },
);

test.each([
  [390, 720],
  [844, 390],
])(
  'at %i × %i, a tool’s whole graph fits beside a stage of a useful size',
  { tags: ['slow'] },
  async (width, height) => {
    const page = await open(LINK, { viewport: { width, height } });
    // On its side, a phone has its tabs on the raised sheet.
    if (width > height) await page.locator('.sheet-handle').click();
    await turnTo(page, 'Measure');
    for (const tool of ['Probes', 'Line']) {
      await press(page, tool);
      await page.locator('.tool-plot').waitFor();
      const [stage, plot, bar] = await Promise.all(
        ['[data-stage]', '.tool-plot', '.record-row'].map((each) =>
          page.locator(each).boundingBox(),
        ),
      );
      expect(stage.width).toBeGreaterThan(250);
      expect(plot.y + plot.height).toBeLessThanOrEqual(bar.y);
      expect(bar.y + bar.height).toBeLessThanOrEqual(height);
      expect(await page.getByText('have crossed the tank').count()).toBe(1);
    }
  },
);

test('a saved picture holds the theory that is on the stage', { tags: ['slow'] }, async () => {
  const page = await open(LINK);
  await turnTo(page, 'View');
  const bluePixels = async (nodes) => {
    await page.evaluate((changes) => minamo.set(changes), { nodes });
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save picture')]);
    return page.evaluate(
      async (base64) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
        const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
        context.drawImage(picture, 0, 0);
        const { data } = context.getImageData(0, 0, picture.width, picture.height);
        return data.filter((red, i) => i % 4 === 0 && data[i + 2] - red > 150).length;
      },
      await readFile(await file.path(), 'base64'),
    );
  };
  expect(await bluePixels(true)).toBeGreaterThan(5000);
  expect(await bluePixels(false)).toBe(0);
});
