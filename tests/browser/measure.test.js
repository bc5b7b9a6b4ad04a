import { expect, test } from 'vitest';
import { COARSE, fieldOf, meanGap, NO_GPU, pictureOf, press, useBrowser } from './browser.js';
import {
  crestsIn,
  download,
  dragJaw,
  fingersOn,
  middleRow,
  resultOf,
  screenScale,
  tablesOf,
  turnTo,
} from './classroom.js';

const open = useBrowser(NO_GPU, { hasTouch: true });

async function measuring(link, tool, options) {
  const page = await open(link, options);
  await turnTo(page, 'Measure');
  await press(page, tool);
  return page;
}

const lastRow = async (page) => {
  const { columns, rows } = (await tablesOf(page)).at(-1);
  return Object.fromEntries(columns.map((heading, i) => [heading, rows.at(-1)[i]]));
};

test(
  'the calipers measure the surface at any zoom, by thumb with a loupe and by key',
  { tags: 'slow' },
  async () => {
    const page = await measuring('#/dish?scene=stripes&look=height', 'Calipers', { playing: true });
    const touch = await fingersOn(page);
    await page.locator('.result b').waitFor();
    const crests = crestsIn(await middleRow(page)).filter((x) => Math.abs(x) < 18);
    const onScreen = await screenScale(page);
    await press(page, 'Zoom');
    await dragJaw(page, touch, 0, onScreen(2 * crests[0], 0));
    await dragJaw(page, touch, 1, onScreen(2 * crests.at(-1), 0));
    for (let gap = 2; gap < crests.length; gap++) await press(page, 'One more');
    const { wavelength } = await page.evaluate(() => minamo.readings());
    expect(Math.abs((await resultOf(page)) / wavelength - 1)).toBeLessThan(0.02);
    await press(page, 'Record');
    expect(await lastRow(page)).toMatchObject({
      'Frequency (Hz)': 40,
      Liquid: 'Silicone oil, 20 cSt',
      'Density (kg/m³)': 950,
      'Distance (mm)': expect.closeTo(crests.at(-1) - crests[0], 0.5),
      Gaps: crests.length - 1,
    });

    const before = await resultOf(page);
    await page.getByRole('button', { name: /Ring 2 of the calipers/ }).press('Shift+ArrowLeft');
    expect(await resultOf(page)).toBeLessThan(before);
    await page.locator('.loupe').waitFor();
    await press(page, 'Play');
    await page.locator('minamo-zoom-overlay').waitFor({ state: 'detached' });
    expect(await page.getByRole('button', { name: 'Record' }).isDisabled()).toBe(true);
  },
);

test(
  'a pinch zooms a paused stage, touches nothing, and follows a step',
  { tags: 'slow' },
  async () => {
    const page = await open('#/orbits');
    const touch = await fingersOn(page);
    const pinch = (gaps) =>
      touch(
        gaps.map((gap) => [
          [195 - gap, 120],
          [195 + gap, 120],
        ]),
        (i) => i > 0 && page.locator('minamo-zoom-overlay').waitFor(),
      );
    await pinch([30, 45, 50, 55, 110]);
    await expect
      .poll(async () => parseFloat((await page.locator('.zoomed').innerText()).slice(1)))
      .toBeGreaterThan(1.9);
    expect(await page.evaluate(() => minamo.readings())).toMatchObject({ bodies: 2 });
    await press(page, 'Show the whole picture');
    await page.locator('minamo-zoom-overlay').waitFor({ state: 'detached' });

    const bob = await page.evaluate(() => minamo.open('spring').then(() => minamo.readings()));
    await pinch([30, 45, 50]);
    expect(await page.evaluate(() => minamo.readings())).toEqual(bob);

    await page.evaluate(() => minamo.open('dish', { look: 'height', width: 40 }));
    const whole = await pictureOf(page);
    await pinch([30, 45, 50, 55, 110]);
    expect(await page.locator('.touch-marker').isVisible()).toBe(false);
    const zoomed = await pictureOf(page);
    expect(meanGap(zoomed, whole)).toBeGreaterThan(5);
    await page.evaluate(() => minamo.advance(0.025));
    await expect.poll(async () => meanGap(await pictureOf(page), zoomed)).toBeGreaterThan(5);
  },
);

test(
  'the stopwatch and the cursors time a swing, and each experiment has something to record',
  { tags: 'slow' },
  async () => {
    const page = await measuring('#/swing?pump=0&drag=0&startAngle=2&speed=0.1', 'Stopwatch');
    await press(page, 'Start');
    await page.evaluate(() => minamo.advance(14.2));
    await press(page, 'Stop');
    expect(await resultOf(page)).toBe(2.84);
    await press(page, 'Record');
    expect(await lastRow(page)).toMatchObject({ 'Length (m)': 2, 'Period (s)': 2.84, Cycles: 5 });

    await press(page, 'Cursors');
    const plot = page.locator('minamo-plot').first();
    await plot.locator('canvas').waitFor();
    const { area, figure } = await plot.evaluate((each) => ({
      area: each.area,
      figure: { range: each.figure.x.range },
    }));
    for (const time of [2.837, 4.256])
      await plot.tap({ position: { x: 46 + (area.width * time) / figure.range[1], y: 30 } });
    await press(page, 'Record');
    expect(Object.values(await lastRow(page)).slice(-2)).toEqual([
      expect.closeTo(1.42, 0.5),
      expect.closeTo(-4, 0.7),
    ]);

    for (const id of await page.evaluate(() => minamo.experiments)) {
      await page.evaluate(
        ([name, settings, time]) => minamo.open(name, settings).then(() => minamo.advance(time)),
        [
          id,
          ...({
            dish: [{ liquid: 'oil-20', amplitude: 0, width: 40 }, 0.3],
            cell: [{ scene: 'brim-full' }, 8],
            pool: [{ box: 5, drive: 0 }, 0.1],
            orbits: [{}, 15],
            tunnel: [{ quality: 'low', reynolds: 50 }, 25],
          }[id] ?? [{}, 5]),
        ],
      );
      await turnTo(page, 'Measure');
      // The tank has no readings, but its probes measure as soon as a few waves have passed them.
      await press(page, id === 'tank' ? 'Probes' : 'Readings');
      if (id === 'tank') await page.evaluate(() => minamo.advance(1));
      expect(await resultOf(page), id).not.toBeNaN();
      await press(page, 'Record');
    }
    const timed = (await tablesOf(page)).filter(({ columns }) =>
      columns.some((name) => name.startsWith('Time (')),
    );
    const probed = (await tablesOf(page)).filter(({ columns }) =>
      columns.some((name) => name.startsWith('Phase by which')),
    );
    expect(probed).toHaveLength(1);
    expect([...timed, ...probed]).toHaveLength(
      await page.evaluate(() => minamo.experiments.length),
    );
  },
);

test(
  'Record waits for a reading that belongs to the settings, and says what it waits for',
  { tags: 'slow' },
  async () => {
    const page = await open('#/dish?liquid=oil-5&width=50&amplitude=0.8&quality=low', COARSE);
    const record = page.getByRole('button', { name: 'Record' });
    const waitsFor = async (words) => {
      await page.locator('.record-row').getByText(words).waitFor();
      expect(await record.isDisabled()).toBe(true);
    };
    await page.evaluate(() => minamo.set({ frequency: 80, amplitude: 2 }));
    await turnTo(page, 'Measure');
    for (const tool of ['Readings', 'Calipers', 'Spectrum']) {
      await press(page, tool);
      await waitsFor('These waves are from the earlier settings.');
    }
    await page.evaluate(() => minamo.advance(1.5));
    await press(page, 'Record');
    const { wavelength } = await page.evaluate(() => minamo.readings());
    expect((await lastRow(page))['Wavelength (mm)'] / wavelength).toBeCloseTo(1, 1);

    await press(page, 'Calipers');
    await waitsFor('Drag the two rings into place.');
    await page.getByRole('button', { name: /Ring 2 of the calipers/ }).press('ArrowLeft');
    await press(page, 'Record');
    const measured = await lastRow(page);
    await press(page, 'Open the table');
    await page.getByRole('button', { name: /row 2/i }).click();
    await page.getByRole('textbox', { name: 'Gaps' }).fill('4');
    expect((await lastRow(page))['Wavelength (mm)']).toBeCloseTo(measured['Distance (mm)'] / 4, 2);
    await press(page, 'Undo');
    expect(await lastRow(page)).toEqual(measured);
    await page.keyboard.press('Escape');

    await page.evaluate(() => minamo.open('spring', { shake: 0.05, drag: 0.9, frequency: 0.71 }));
    await turnTo(page, 'Measure');
    await page.evaluate(() => minamo.advance(3));
    await waitsFor('Waiting for the amplitude ratio to become constant.');
    await page.evaluate(() => minamo.advance(25));
    await press(page, 'Record');
    expect((await lastRow(page))['Amplitude ratio']).toBeCloseTo(5, 0);

    await page.evaluate(() => minamo.open('swing', { pump: 0 }));
    await turnTo(page, 'Measure');
    await waitsFor('Waiting for one whole cycle.');
    await page.locator('[data-stage]').tap({ position: { x: 30, y: 60 } });
    await page.evaluate(() => minamo.advance(6));
    await press(page, 'Record');
    expect(Object.values(await lastRow(page))).toContain('By hand');

    await press(page, 'Cursors');
    const plot = page.locator('minamo-plot').first();
    await plot.locator('canvas').waitFor();
    await page.evaluate(() => minamo.set({ length: 3 }));
    for (const x of [55, 80]) await plot.tap({ position: { x, y: 30 } });
    await waitsFor('Choose two points from after');
    expect(await tablesOf(page)).toHaveLength(3);
  },
);

test('a height that settled before the tools were opened can be recorded', async () => {
  const page = await open('#/dish?scene=rings&quality=low', {
    viewport: { width: 390, height: 720 },
  });
  await page.evaluate(() => minamo.advance(4));
  await turnTo(page, 'Measure');
  await press(page, 'Record');
  expect((await lastRow(page))['Wave height, rms (mm)']).toBeCloseTo(0.6, 1);

  // A shaken spring has a third slider, which must not push Record off a phone's screen.
  await page.evaluate(() => minamo.open('spring', { shake: 0.05 }));
  await turnTo(page, 'Measure');
  const { y, height } = await page.getByRole('button', { name: 'Record' }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(720);
});

test(
  'the spectrum’s ring has the wavelength at any phase, and the surface is exported',
  { tags: 'slow' },
  async () => {
    const page = await measuring('#/dish', 'Spectrum');
    for (let eighth = 0; eighth < 4; eighth++) {
      await page.evaluate(() => minamo.advance(1 / 160));
      expect(Math.abs((await resultOf(page)) / 11.9 - 1)).toBeLessThan(0.02);
    }
    await press(page, 'Record');
    await press(page, 'Open the table');
    await turnTo(page, 'Report');
    const lines = (await download(page, 'Surface as CSV')).buffer.toString().trim().split('\r\n');
    const { width, height, values } = await fieldOf(page);
    expect(lines).toHaveLength(height + 1);
    expect(Number(lines.at(-21).split(',')[41])).toBeCloseTo(values[20 * width + 40], 5);

    await page.keyboard.press('Escape');
    await page.evaluate(() => minamo.reset(1));
    await page.getByText('There are no waves to measure.').waitFor();
  },
);

test(
  'the sweep finds the threshold at five frequencies, and can be cancelled',
  { tags: 'slow' },
  async () => {
    const page = await measuring('#/dish?liquid=oil-20', 'Threshold');
    await press(page, 'Sweep');
    await page.getByText('Thresholds found: 5').waitFor();
    await press(page, 'Record');
    const [{ columns, rows }] = await tablesOf(page);
    expect(columns).not.toContain('Shaking strength (g)');
    expect(rows.map(([frequency]) => frequency)).toEqual([30, 40, 50, 60, 70]);
    for (const row of rows) {
      const { dishThreshold } = await page.evaluate(
        (frequency) => minamo.set({ frequency }).then(() => minamo.readings()),
        row[0],
      );
      expect(Math.abs(row.at(-1) / dishThreshold - 1)).toBeLessThan(0.02);
    }

    await page.evaluate(() => minamo.open('dish', { width: 200 }));
    await page.getByText('Tap Sweep to find the threshold').waitFor();
    await page.getByRole('combobox', { name: 'Results to show' }).selectOption({ index: 0 });
    await page.getByText(/made with different settings.*Silicone oil/).waitFor();
    const [worker] = await Promise.all([
      page.waitForEvent('worker', (each) => each.url().includes('threshold-worker')),
      press(page, 'Sweep'),
    ]);
    await page.getByRole('progressbar', { name: 'Progress of the sweep' }).waitFor();
    await Promise.all([worker.waitForEvent('close'), press(page, 'Stop')]);
  },
);

test(
  'the cell’s sweep agrees with its readings, and lies on its own curve',
  { tags: 'slow' },
  async () => {
    const page = await measuring('#/cell?width=16&meniscus=0.3&amplitude2=0.1', 'Threshold');
    await press(page, 'Sweep');
    await page.getByText('Thresholds found: 11').waitFor();
    await page.getByText(/round dish 16\smm wide/).waitFor();
    await press(page, 'Record');
    const [{ columns, rows }] = await tablesOf(page);
    expect(columns.join()).not.toMatch(/shaking strength|meniscus/i);
    for (const row of rows) {
      const { dishThreshold } = await page.evaluate(
        (frequency) => minamo.set({ frequency, amplitude2: 0 }).then(() => minamo.readings()),
        row[0],
      );
      expect(Math.abs(row.at(-1) / dishThreshold - 1)).toBeLessThan(0.03);
    }
  },
);
