import { describe, expect, test } from 'vitest';
import {
  backendOf,
  COARSE,
  difference,
  fieldOf,
  meanGap,
  NO_GPU,
  noticesOf,
  pictureOf,
  press,
  SOFTWARE_WEBGPU,
  spread,
  timeOf,
  useBrowser,
} from './browser.js';
import { tablesOf, turnTo } from './classroom.js';
import { axeFaults, layoutFaults } from './inspect.js';

/** Eight-fold in a few seconds. */
const SMALL = '#/pool?scene=eightfold&box=7.04';
const readingsOf = (page) => page.evaluate(() => minamo.readings());
const summaryOf = (page) => page.locator('.summary').innerText();

describe('on the GPU back ends', () => {
  const open = useBrowser(SOFTWARE_WEBGPU, COARSE);

  /** Two tones, a change of rules on the way, and a tap. */
  async function roughRun(page, box) {
    await page.evaluate(async (side) => {
      await minamo.open('pool', {
        scene: 'two-tones',
        frequency: 12,
        drive: 2,
        depth: 30,
        box: side,
        look: 'height',
      });
      await minamo.reset(3);
      await minamo.advance(3 / 120);
      await minamo.set({ drive: 12 });
      minamo.tap(-30, 12, 0.02);
      await minamo.advance(5 / 120);
    }, box);
    return (await fieldOf(page)).values;
  }

  async function runOn(backend, box) {
    const page = await open(`?backend=${backend}#/pool?box=4&look=height`);
    const values = await roughRun(page, box);
    expect([await backendOf(page), await noticesOf(page)]).toEqual([backend, '']);
    await page.close();
    return values;
  }

  async function expectParity(box, size) {
    const expected = await runOn('cpu', box);
    expect(expected).toHaveLength(size ** 2);
    expect(difference(await runOn('webgpu', box), expected)).toBeLessThan(1e-4);
  }

  test('WebGPU matches the CPU to 10⁻⁴ on 64²', { tags: 'slow' }, () => expectParity(9.8, 64));
  test('and through a spike, which the guard catches', { tags: 'slow' }, async () => {
    const runs = [];
    for (const backend of ['cpu', 'webgpu']) {
      const page = await open(`?backend=${backend}#/pool?box=8&drive=0&look=height`);
      await page.evaluate(() => {
        for (let i = 0; i < 10; i++) minamo.tap(3, 4, 1);
        return minamo.advance(0.04);
      });
      expect((await readingsOf(page)).guard).not.toBe('idle');
      runs.push((await fieldOf(page)).values);
    }
    expect(difference(...runs)).toBeLessThan(1e-4);
  });
  test('and on 128²', { tags: 'slow' }, () => expectParity(17, 128));
  test('and on 256²', { tags: 'slow' }, () => expectParity(20, 256));

  test(
    'all three draw the same picture, and a pattern moves from one to the next',
    { tags: 'slow' },
    async () => {
      const page = await open(`?backend=cpu${SMALL}`, { deviceScaleFactor: 1 });
      await page.evaluate(() => minamo.advance(15));
      const field = (await fieldOf(page)).values;
      const pictures = {};
      for (const backend of ['cpu', 'webgl2', 'webgpu']) {
        for (const name of ['Menu', 'Diagnostics'])
          await page.getByRole('button', { name }).click();
        await page.getByRole('combobox', { name: 'Compute with' }).selectOption(backend);
        await expect.poll(() => backendOf(page)).toBe(backend);
        await page.keyboard.press('Escape');
        await page.locator('dialog[open]').waitFor({ state: 'detached' });
        expect(difference((await fieldOf(page)).values, field)).toBeLessThan(1e-6);
        for (const look of ['water', 'height']) {
          await page.evaluate((changes) => minamo.set(changes), { look });
          const picture = await pictureOf(page, 0.03);
          expect(spread(picture)).toBeGreaterThan(12);
          expect(meanGap(picture, (pictures[look] ??= picture))).toBeLessThan(
            look === 'water' ? 9 : 2,
          );
        }
      }
    },
  );

  test('a lost context takes nothing from a paused pool', { tags: 'slow' }, async () => {
    const page = await open(`?backend=webgl2${SMALL}&look=height`);
    await page.evaluate(() => minamo.advance(1));
    const before = await fieldOf(page);
    await page.evaluate(() =>
      document
        .querySelector('[data-stage] canvas')
        .getContext('webgl2')
        .getExtension('WEBGL_lose_context')
        .loseContext(),
    );
    await page.evaluate(() => minamo.advance(0.5));
    const resumed = await fieldOf(page);
    await page.evaluate(() =>
      minamo
        .reset(1)
        .then(() => minamo.advance(1))
        .then(() => minamo.advance(0.5)),
    );
    expect(resumed.values).toEqual((await fieldOf(page)).values);
    expect(difference(resumed.values, before.values)).toBeGreaterThan(0.1);
  });
});

describe('with no GPU', () => {
  const open = useBrowser(NO_GPU);

  test(
    'a scene runs ahead until its pattern forms, which the map then keeps',
    { tags: 'slow' },
    async () => {
      const page = await open(SMALL, { playing: true, ...COARSE });
      expect(await summaryOf(page)).toMatch(/^Skipping ahead/);
      await press(page, 'Pause');
      await press(page, 'Play');
      await press(page, 'Stop');
      await page.locator('.status progress').waitFor({ state: 'detached' });
      await press(page, 'Skip');
      await page.getByText('the waves form an eight-fold pattern').first().waitFor();
      expect(await page.locator('.status progress').count()).toBe(0);
      expect(await readingsOf(page)).toMatchObject({
        symmetry: 8,
        guard: 'idle',
        wavelength: expect.closeTo(12.84, 2),
      });

      await turnTo(page, 'Graphs');
      await page.getByText(/threshold is a shaking strength of 0\.107/).waitFor();
      await page.evaluate(() => minamo.set({ frequency: 45 }));
      await page.getByText('left from the earlier settings').first().waitFor();
      await press(page, 'Skip');
      await page.getByText('45 Hz, the waves form squares').first().waitFor();
      await page.reload();
      await turnTo(page, 'Graphs');
      await page.getByText(/8-fold at 27\sHz, 4-fold at 45\sHz/).waitFor();
      expect(await page.locator('.pattern-map .fresh').count()).toBe(2);
      await page.evaluate(() => minamo.set({ liquid: 'water' }));
      await page.getByText(/^Water, 10\smm deep/).waitFor();
      await page.getByRole('button', { name: /1997 experiment, 10\smm deep/ }).click();
      await page.getByText('2 results').waitFor();
      await page.evaluate(() => minamo.set({ liquid: 'water' }));
      await page.getByText('0 results').waitFor();
      await press(page, 'Use the 1997 oil');
      await page.getByText('2 results').waitFor();
      await press(page, 'Clear');
      await page.getByText('0 results').waitFor();
      await page.evaluate(() => minamo.set({ frequency: 46 }));
      await press(page, 'Restart at 46 Hz');
      await page.getByText('1 result').waitFor();
      await press(page, 'Undo clearing');
      await page.getByText(/4-fold at 45\sHz, 4-fold at 46\sHz/).waitFor();
    },
  );

  test('a scene opens with its pattern, which Restart and the map grow from noise', async () => {
    const page = await open('#/pool?scene=eightfold', COARSE);
    const symmetry = async () => (await readingsOf(page)).symmetry;
    expect(await readingsOf(page)).toMatchObject({ symmetry: 8, time: 0 });
    expect(await summaryOf(page)).toMatch(/began with an eight-fold pattern/);
    await page.evaluate(() => minamo.reset(1));
    expect(await symmetry()).toBe(0);
    await turnTo(page, 'Graphs');
    await press(page, 'Restart at 27 Hz');
    await expect.poll(() => summaryOf(page)).toMatch(/^Skipping ahead/);
    await page.evaluate(() => minamo.set({ scene: 'squares' }));
    expect(await symmetry()).toBe(4);
  });

  test('one seed gives one run, and its readings describe its field', async () => {
    const page = await open(SMALL);
    const run = async (seed) => {
      await page.evaluate((given) => minamo.reset(given).then(() => minamo.advance(2)), seed);
      return fieldOf(page);
    };
    const [first, other, again] = [await run(4), await run(5), await run(4)];
    expect(again).toEqual(first);
    expect(difference(other.values, first.values)).toBeGreaterThan(0.5);
    const { rms, wavelength, time } = await readingsOf(page);
    expect(spread(first.values) / rms).toBeCloseTo(1, 5);
    expect(first.width * first.spacing).toBeCloseTo(7.04 * wavelength, 6);
    expect(time).toBeCloseTo(2, 9);
    await expect(page.evaluate(() => minamo.set({ box: 40 }))).rejects.toThrow(/box must be/);
  });

  test('a finger dents the water under it, and the waves outlast a change of grid', async () => {
    const page = await open('#/pool?drive=0&box=8');
    const { x, y, width, height } = await page.locator('[data-stage]').boundingBox();
    await page.mouse.click(x + (width * 16.5) / 64, y + (height * 8.5) / 64);
    await page.evaluate(() => minamo.advance(0.01));
    const { values } = await fieldOf(page);
    expect(values.indexOf(Math.min(...values))).toBe(55 * 64 + 16);
    const { rms } = await readingsOf(page);
    await page.evaluate(() => minamo.set({ quality: 'medium' }));
    expect((await fieldOf(page)).width).toBe(128);
    expect((await readingsOf(page)).rms / rms).toBeCloseTo(1, 5);
  });

  test('it says what is wrong, and offers a way out', async () => {
    const page = await open('#/pool?drive=0.5&box=2.3', COARSE);
    expect(await summaryOf(page)).toMatch(/too weak/);
    await press(page, 'Start waves');
    await press(page, 'Resize');
    await expect
      .poll(() => page.evaluate(() => minamo.settings()))
      .toMatchObject({ box: 2, drive: 2.5 });
    await page.evaluate(() =>
      minamo.open('pool', { scene: 'squares', drive: 6, box: 5 }).then(() => minamo.advance(6)),
    );
    expect(await page.locator('.cautions').innerText()).toMatch(/too steep/);
    expect(await page.evaluate(() => localStorage['minamo.patterns'])).toBeUndefined();
    await page.evaluate(() => minamo.set({ drive: 1.2 }).then(() => minamo.advance(3)));
    expect(await page.locator('.cautions').innerText()).toBe('');
  });

  test('the measuring tools find its wavelength and its symmetry', { tags: 'slow' }, async () => {
    const page = await open(SMALL);
    await page.evaluate(() => minamo.advance(20));
    await turnTo(page, 'Measure');
    for (const name of ['Record', 'Spectrum', 'Record']) await press(page, name);
    await expect.poll(async () => (await tablesOf(page)).length).toBe(2);
    const cell = (tables, heading) =>
      tables.flatMap(
        ({ columns, rows }) => rows[0][columns.findIndex((name) => name.startsWith(heading))] ?? [],
      )[0];
    const tables = await tablesOf(page);
    expect(cell(tables, 'Symmetry')).toBe(8);
    expect(cell(tables, 'Wavelength') / 12.84).toBeCloseTo(1, 1);
    expect(await timeOf(page)).toBeCloseTo(20, 6);

    await page.evaluate(() => minamo.set({ frequency: 80 }).then(() => minamo.advance(0.05)));
    await page.getByText('These waves are from the earlier settings.').waitFor();
    expect(await page.getByRole('button', { name: 'Record' }).isDisabled()).toBe(true);
  });

  test('every tab is sound at every size, in both languages', { tags: 'slow' }, async () => {
    for (const [width, height, lang] of [
      [390, 844, 'ja'],
      [844, 390, 'en'],
      [1180, 820, 'ja'],
    ]) {
      const page = await open(`?lang=${lang}#/pool?scene=two-tones&box=7&drive=3`, {
        viewport: { width, height },
      });
      await page.evaluate(() => minamo.advance(1));
      for (const tab of ['scenes', 'set-up', 'view', 'graphs', 'explain']) {
        await page.locator(`#tab-${tab}`).click();
        expect([tab, ...(await page.evaluate(layoutFaults)), ...(await axeFaults(page))]).toEqual([
          tab,
        ]);
      }
      await page.close();
    }
  });
});
