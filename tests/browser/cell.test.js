/** The cymatics cell's wiring. Its physics and its words are tested in Node. */
import { describe, expect, test } from 'vitest';
import { MULTIPLE } from '../../src/physics/cell/pattern-strength.ts';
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
  useBrowser,
} from './browser.js';
import { turnTo } from './classroom.js';
import { axeFaults, layoutFaults } from './inspect.js';

const slow = { tags: ['slow'] };
/** Eight petals within three seconds, in few steps. */
const QUICK = '#/cell?scene=brim-full&quality=low';
const readingsOf = (page) => page.evaluate(() => minamo.readings());
const settingsOf = (page) => page.evaluate(() => minamo.settings());
const summaryOf = async (page) =>
  (await page.locator('.summary').innerText()).replaceAll('\u00a0', ' ');
const boxOf = (page, name) =>
  page.getByRole('textbox', { name: new RegExp(`^${name}\\b(?! \\d)`) });

async function type(page, name, text) {
  await boxOf(page, name).fill(text);
  await boxOf(page, name).press('Enter');
  await readingsOf(page);
}

/** Two tones, a change of the modes on the way, and a tap. */
async function roughRun(page, seed) {
  await page.evaluate(async (given) => {
    await minamo.set({ frequency2: 30, amplitude2: 0.4, meniscus: -0.3, depth: 4 });
    await minamo.reset(given);
    await minamo.advance(0.1);
    await minamo.set({ depth: 5 });
    minamo.tap(-6, 3, 0.02);
    await minamo.advance(0.1);
  }, seed);
  return (await fieldOf(page)).values;
}

describe('with no GPU', () => {
  const open = useBrowser(NO_GPU, COARSE);

  test(
    'a scene skips to its figure, which a script can read, disturb and repeat',
    { tags: 'slow' },
    async () => {
      const page = await open(QUICK);
      expect(await summaryOf(page)).toMatch(/^Skipping ahead/);
      await press(page, 'Play');
      await expect
        .poll(() => summaryOf(page), { timeout: 30_000 })
        .toMatch(/^8 petals, with 4 nodal/);
      await page.evaluate(() => minamo.pause());
      const [readings, field] = [await readingsOf(page), await fieldOf(page)];
      expect(readings).toMatchObject({
        diameters: 4,
        modeDiameters: 4,
        dishThreshold: expect.closeTo(0.634, 2),
        modeFrequency: expect.closeTo(47.46 / 2, 0),
        modeDamping: expect.closeTo(6.13, 1),
      });
      const wet = field.values.filter(Number.isFinite);
      expect(wet.length * field.spacing ** 2).toBeCloseTo(Math.PI * 16 ** 2, -2);
      expect(spread(wet) / readings.rms).toBeCloseTo(1, 1);

      const first = await roughRun(page, 3);
      expect(await roughRun(page, 3)).toEqual(first);
      expect(difference(await roughRun(page, 4), first)).toBeGreaterThan(0.01);

      await page.evaluate(async () => {
        await minamo.open('cell', { amplitude: 0 });
        minamo.tap(5, 0, 0.01);
        await minamo.advance(0.01);
      });
      const { values, width: columns, spacing } = await fieldOf(page);
      const lowest = values.indexOf(Math.min(...values.filter(Number.isFinite)));
      expect(((lowest % columns) - (columns - 1) / 2) * spacing).toBeCloseTo(5, 0);
    },
  );

  test(
    'the Set-up tab takes a volume and a second tone, and leads to the dish and back',
    { tags: 'slow' },
    async () => {
      const page = await open('#/cell?amplitude=0&look=height&quality=low');
      await turnTo(page, 'Set-up');
      await type(page, 'Width', '32.25');
      await type(page, 'Liquid volume', '2.5');
      await type(page, 'Meniscus height', '−0.25');
      expect(await boxOf(page, 'Liquid volume').inputValue()).toBe('2.5');
      await page.getByRole('switch', { name: 'Add tone 2' }).click();
      await page.getByRole('slider', { name: 'Frequency 2' }).waitFor();
      const settings = await settingsOf(page);
      expect(settings).toMatchObject({
        width: 32.25,
        depth: expect.closeTo(2500 / (Math.PI * 16.125 ** 2), 3),
        meniscus: -0.25,
      });
      await page.evaluate(() => minamo.advance(0.3));
      expect(await summaryOf(page)).toMatch(/Starting waves were added/);
      await page
        .getByText('it will have no meniscus and it will play only the first tone')
        .waitFor();

      const { width, depth, frequency } = settings;
      for (const title of ['Faraday dish', 'Cymatics cell']) {
        await page.getByRole('link', { name: `Open this in the ${title}` }).click();
        await page.locator('h1', { hasText: title }).waitFor();
        expect(await settingsOf(page)).toMatchObject({ width, depth, frequency, amplitude: 0 });
        expect(await noticesOf(page)).toBe('');
        await turnTo(page, 'Set-up');
      }
    },
  );

  test(
    'with the lock on, a moved frequency keeps its multiple of the threshold',
    slow,
    async () => {
      const page = await open(QUICK);
      const multiple = async () => {
        const { dishThreshold } = await readingsOf(page);
        return (await settingsOf(page)).amplitude / dishThreshold;
      };
      const before = await multiple();
      await page.getByRole('slider', { name: 'Frequency', exact: true }).press('PageDown');
      expect(await multiple()).toBeCloseTo(before, 1);
      await page.evaluate(() => minamo.advance(0.4));
      expect(await summaryOf(page)).toMatch(/Starting waves were added/);

      await page.evaluate(() => minamo.set({ frequency: 47.46, amplitude: 0.8 }));
      await type(page, 'Frequency', '90');
      expect((await settingsOf(page)).amplitude).toBe(0.8);
      await press(page, 'Shake harder');
      // Another mode is close here, so the atlas's strength is the least that it ever uses.
      expect(await multiple()).toBeCloseTo(MULTIPLE.least, 2);

      await type(page, 'Frequency', '400');
      await press(page, 'Faraday dish');
      await page.locator('h1', { hasText: 'Faraday dish' }).waitFor();
      expect(await settingsOf(page)).toMatchObject({ frequency: 400, width: 32, depth: 4 });
    },
  );

  test.each(['en', 'ja'])('every tab is accessible, and fits, in %s', slow, async (locale) => {
    const page = await open('#/cell?scene=fifth&quality=low', { locale });
    await page.evaluate(() => minamo.advance(0.5));
    for (const id of ['scenes', 'set-up', 'graphs', 'explain']) {
      await page.locator(`#tab-${id}`).click();
      if (id === 'graphs') await page.locator('.graph canvas').first().waitFor();
      if (id === 'explain') await page.locator('.equation').first().waitFor();
      expect([await axeFaults(page), await page.evaluate(layoutFaults)], id).toEqual([[], []]);
    }
  });

  test('the scope finds a figure at half the shaking, and rings at the shaking', slow, async () => {
    const page = await open(QUICK);
    await turnTo(page, 'Graphs');
    const scope = page.getByRole('group', { name: 'Motion at the probe' });
    await scope.waitFor();
    await page.evaluate(() => minamo.advance(10));
    await expect.poll(() => scope.innerText()).toMatch(/= 0\.50*\s×\sshaking/);
    await page.evaluate(() => minamo.set({ scene: 'rings' }).then(() => minamo.advance(2)));
    await expect.poll(() => scope.innerText()).toMatch(/= 1\.0*\s×\sshaking/);
    await page.evaluate(() => minamo.set({ scene: 'fifth' }).then(() => minamo.advance(2)));
    await expect.poll(() => scope.innerText()).not.toMatch(/×\sshaking|The dish/);
  });
});

describe('on the GPU back ends', () => {
  const open = useBrowser(SOFTWARE_WEBGPU, COARSE);

  test('all three run the same waves, and draw the same picture', slow, async () => {
    let expected;
    for (const backend of ['cpu', 'webgl2', 'webgpu']) {
      const page = await open(`?backend=${backend}${QUICK}&look=height`, { deviceScaleFactor: 1 });
      const run = { values: await roughRun(page, 3), picture: await pictureOf(page) };
      expected ??= run;
      expect([await backendOf(page), await noticesOf(page)]).toEqual([backend, '']);
      expect(run.values).toEqual(expected.values);
      expect(spread(run.picture)).toBeGreaterThan(8);
      expect(meanGap(run.picture, expected.picture)).toBeLessThan(3);
      await page.close();
    }
  });

  test('a lost context takes nothing from a paused cell', slow, async () => {
    const page = await open(`?backend=webgl2${QUICK}&look=height`);
    await page.evaluate(async () => {
      await minamo.advance(1);
      const gl = document.querySelector('[data-stage] canvas').getContext('webgl2');
      gl.getExtension('WEBGL_lose_context').loseContext();
      await minamo.advance(0.5);
    });
    const resumed = await fieldOf(page);
    await page.evaluate(async () => {
      await minamo.reset(1);
      await minamo.advance(1);
      await minamo.advance(0.5);
    });
    expect(difference(resumed.values, (await fieldOf(page)).values)).toBeLessThan(1e-5);
  });
});
