import { describe, expect, test } from 'vitest';
import { NO_GPU, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU);
const settingsOf = (page) => page.evaluate(() => minamo.settings());

describe('links', () => {
  test('are forgiving', async () => {
    const page = await open('#/Dish?FREQUENCY=17,05&liquid=Oil-5&wallfriction=FALSE&colour=red');
    expect(await settingsOf(page)).toMatchObject({
      frequency: 17.05,
      liquid: 'oil-5',
      wallFriction: false,
    });
    expect(await page.locator('.notices').innerText()).toBe('');
  });

  test('open when mangled, with a notice that names each setting and keeps text as text', async () => {
    const page = await open(
      '?backend=abacus#/dish?frequency=fast&depth=900&liquid=<img src=x>&width=%E0%A4%A&amplitude=0.3',
    );
    expect(await settingsOf(page)).toMatchObject({
      frequency: 40,
      depth: 50,
      liquid: 'water',
      width: 100,
      amplitude: 0.3,
    });
    const notices = await page.locator('.notices').innerText();
    for (const word of ['abacus', 'Frequency', 'Depth', 'Liquid', 'Width', '<img src=x>'])
      expect(notices).toContain(word);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    expect(await page.locator('.notices').innerText()).toBe('');
  });

  test('open the dish when they name no known experiment', async () => {
    const page = await open('#/volcano?frequency=30');
    expect(await page.locator('.notices').innerText()).toContain('volcano');
    expect(await settingsOf(page)).toMatchObject({ frequency: 30 });
  });

  test('follow the controls, keep the query, and reopen the same set-up', async () => {
    const page = await open('?backend=cpu&lang=en');
    await page.getByRole('tab', { name: 'Set-up' }).click();
    await page.getByLabel('Shape').selectOption('hexagon');
    await page.getByRole('switch', { name: 'Wall friction' }).click();
    await expect
      .poll(() => page.url())
      .toMatch(/\?backend=cpu&lang=en#\/dish\?shape=hexagon&wallFriction=false$/);
    const settings = await settingsOf(page);
    await page.reload();
    expect(await page.evaluate(() => minamo.ready.then(minamo.settings))).toEqual(settings);
  });

  test('can be pasted over an open page, and gone back from', async () => {
    const page = await open('#/dish?depth=4');
    await page.evaluate(() => (location.hash = '#/dish?frequency=25'));
    await expect.poll(() => settingsOf(page)).toMatchObject({ frequency: 25, depth: 10 });
    await page.goBack();
    await expect.poll(() => settingsOf(page)).toMatchObject({ frequency: 40, depth: 4 });
  });
});

describe('controls', () => {
  test('take a typed value, and explain one that they cannot use', async () => {
    const page = await open();
    const box = page.getByRole('textbox', { name: 'Frequency' });
    const type = async (typed) => {
      await box.fill(typed);
      await box.press('Enter');
      return [(await settingsOf(page)).frequency, await box.inputValue()];
    };
    expect(await type('21,91')).toEqual([21.91, '21.91']);
    expect(await type('high')).toEqual([21.91, '21.91']);
    expect(await page.locator('.problem').innerText()).toMatch(/Frequency.*high/);
    expect(await type('2')).toEqual([5, '5']);
    expect(await page.locator('.problem').innerText()).toContain('5–400 Hz');
    await page.evaluate(() => minamo.set({ frequency: 30 }));
    expect(await page.locator('.problem').count()).toBe(0);
    expect(await type('60 hz')).toEqual([60, '60']);
  });

  test('slide by keyboard, right down to zero', async () => {
    const page = await open();
    const slider = page.getByRole('slider', { name: 'Shaking strength' });
    for (let i = 0; i < 10; i++) await slider.press('ArrowRight');
    expect((await settingsOf(page)).amplitude).toBeGreaterThan(0.183);
    await page.getByRole('tab', { name: 'Set-up' }).click();
    await page.getByRole('slider', { name: 'Width' }).press('ArrowRight');
    expect((await settingsOf(page)).width).toBe(101);
    await slider.press('Home');
    await expect.poll(() => page.locator('.summary').innerText()).toMatch(/Not shaking/);
  });

  test('end a fast drag on its last value, with the waves still there', async () => {
    const page = await open('', { playing: true });
    const { x, y, width, height } = await page
      .getByRole('slider', { name: 'Frequency' })
      .boundingBox();
    await page.mouse.move(x + 0.47 * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 0.6 * width, y + height / 2, { steps: 20 });
    await page.mouse.up();
    const shown = await page.getByRole('textbox', { name: 'Frequency' }).inputValue();
    expect(Number(shown)).toBeGreaterThan(60);
    await page.evaluate(() => minamo.pause());
    await expect.poll(() => page.url()).toContain(`frequency=${shown}`);
    expect(await page.evaluate(async () => (await minamo.readings()).rms)).toBeGreaterThan(1e-3);
  });

  test('show the properties of a liquid only when it is custom', async () => {
    const page = await open();
    await page.getByRole('tab', { name: 'Set-up' }).click();
    expect(await page.getByRole('slider', { name: 'Viscosity' }).count()).toBe(0);
    await page.getByRole('combobox', { name: 'Liquid' }).selectOption('custom');
    expect(await page.getByRole('slider', { name: 'Viscosity' }).count()).toBe(1);
  });
});

test.each([
  ['amplitude=0.05', '.summary', 'The shaking is too weak. Waves need 0.0774 × gravity.'],
  ['liquid=olive-oil&frequency=100', '.summary', 'the limit is 10'],
  ['amplitude=5', '.cautions', 'limited to 1.76 × gravity'],
  ['liquid=oil-20&depth=1&frequency=8', '.cautions', 'approximate'],
])('at %s the screen says why', async (query, place, words) => {
  const page = await open(`#/dish?${query}`);
  expect(await page.locator(place).innerText()).toContain(words);
});

test('the status line tells of the waves that are there, not those predicted', async () => {
  const page = await open();
  const after = async (changes) => {
    await page.evaluate((given) => minamo.set(given), changes);
    return page.locator('.summary').innerText();
  };
  expect(await after({})).toBe('Shaking at 40 Hz makes 20 Hz waves. The wavelength is 11.9 mm.');
  expect(await after({ frequency: 42 })).not.toContain('makes');
  expect(await after({ frequency: 40 })).toContain('makes 20 Hz waves');
  expect(await after({ amplitude: 0.06 })).toContain('dying away');
  expect(await after({ frequency: 20, amplitude: 0.5 })).toMatch(/wavelength is about [\d.]+ mm/);
});

test('waves that would bare the floor bring a caution', async () => {
  const page = await open('#/dish?frequency=8&amplitude=10&depth=12&width=40');
  await page.evaluate(() => minamo.advance(4));
  expect(await page.locator('.cautions').innerText()).toContain('uncover the bottom');
});

test.each([
  [390, 844],
  [844, 390],
  [1180, 820],
])('at %i × %i the stage and the main controls are all in view', async (width, height) => {
  const page = await open('', { viewport: { width, height } });
  await page.getByRole('tab', { name: 'Help' }).click();
  const stage = await page.locator('[data-stage]').boundingBox();
  const amplitude = await page.getByRole('slider', { name: 'Shaking strength' }).boundingBox();
  expect(stage.width).toBeGreaterThan(0.85 * Math.min(width, height));
  for (const box of [stage, amplitude]) {
    expect(
      Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
    ).toBeGreaterThanOrEqual(0);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
