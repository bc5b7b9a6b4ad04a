import { expect, test } from 'vitest';
import { NO_GPU, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU);

/** Has each canvas count its drawings, and keep the words of the last with their places. */
function recordDrawing() {
  const { prototype } = CanvasRenderingContext2D;
  const originals = Object.getOwnPropertyDescriptors(prototype);
  prototype.clearRect = function (...area) {
    this.canvas.drawings = (this.canvas.drawings ?? 0) + 1;
    this.canvas.words = [];
    originals.clearRect.value.apply(this, area);
  };
  prototype.fillText = function (text, x, y) {
    const value = Number(text.replace('−', '-'));
    this.canvas.words?.push({ text, value, x, y, align: this.textAlign, ink: this.fillStyle });
    originals.fillText.value.call(this, text, x, y);
  };
}

async function openGraphs(settings, options) {
  const link = `#/dish?${new URLSearchParams(settings)}`;
  const page = await open(link, { before: recordDrawing, ...options });
  await page.getByRole('tab', { name: 'Graphs' }).click();
  await graph(page, 'Shaking').waitFor();
  return page;
}

const graph = (page, name) => page.locator('minamo-dish-graphs').getByRole('group', { name });
const wordsOf = async (card) => (await card.textContent()).replace(/\s+/g, ' ');
const numberIn = async (card, pattern) => Number((await wordsOf(card)).match(pattern)?.[1]);
const advance = (page, seconds) => page.evaluate((time) => minamo.advance(time), seconds);
const settingsOf = (page) => page.evaluate(() => minamo.settings());
const readingsOf = (page) => page.evaluate(() => minamo.readings());
const drawingsOf = (card) => card.locator('canvas').evaluate((canvas) => canvas.drawings);

/** Scrolls to a card's plot, and waits until it is drawn and up to date. */
async function plotOf(card) {
  const plot = card.locator('minamo-plot').last();
  await plot.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await card.locator('minamo-plot:not([aria-busy=true]) canvas').last().waitFor();
  return plot;
}

/** The pixel of a value on each linear axis, from where the ticks' numbers were drawn. */
async function scalesOf(plot) {
  const words = await plot.locator('canvas').evaluate((canvas) => canvas.words);
  const scale = (align, key) => {
    const ticks = words.filter((word) => word.align === align && !Number.isNaN(word.value));
    const [first, last] = [ticks[0], ticks.at(-1)];
    const perUnit = (last[key] - first[key]) / (last.value - first.value);
    return (value) => first[key] + perUnit * (value - first.value);
  };
  return { x: scale('center', 'x'), y: scale('right', 'y') };
}

test('the gauge, the cross-section and the scope give the numbers of the default dish', async () => {
  const page = await openGraphs({});
  const [gauge, section, scope] = ['Shaking', 'Cross-section', 'Motion at the probe'].map((name) =>
    graph(page, name),
  );
  expect(await wordsOf(scope)).toContain('Not enough data yet');
  await advance(page, 1.5);

  const { dishThreshold, wavelength } = await readingsOf(page);
  expect(await numberIn(gauge, /is (\S+) × the threshold/)).toBeCloseTo(0.18 / dishThreshold, 2);
  expect(await numberIn(section, /λ = (\S+) mm/)).toBeCloseTo(wavelength, 1);
  // 0.18 × 9810 mm/s² ÷ (2π × 40 Hz)²
  expect(await wordsOf(scope)).toContain('28.0 µm each way, or 55.9 µm from top to bottom');
  await expect.poll(() => numberIn(scope, /([\d.]+) Hz =/)).toBeCloseTo(20, 1);

  for (const viewport of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    const misstatement = async () => {
      const { x, y } = await scalesOf(await plotOf(section));
      const stated = await numberIn(section, /stretched × ([\d.]+)/);
      return Math.abs((stated * (x(1) - x(0))) / (y(0) - y(1)) - 1);
    };
    // It is stated to two digits.
    await expect.poll(misstatement).toBeLessThan(0.06);

    const cards = await page.locator('minamo-dish-graphs').boundingBox();
    for (const plot of await page.locator('minamo-dish-graphs minamo-plot').all()) {
      expect(await plot.boundingBox()).toMatchObject({ x: cards.x, width: cards.width });
    }
  }
});

test('the growth rate is that of the surface, from noise to decay', { tags: 'slow' }, async () => {
  const page = await openGraphs({ liquid: 'oil-5', width: 40, amplitude: 0.45, quality: 'low' });
  const [growth, scope] = ['Growth', 'Motion at the probe'].map((name) => graph(page, name));
  /** 1/s. The rms is read a whole number of waves apart, so its phase drops out. */
  const runOn = () =>
    page.evaluate(async () => {
      const before = (await minamo.readings()).rms;
      for (let i = 0; i < 6; i++) await minamo.advance(0.05);
      return Math.log((await minamo.readings()).rms / before) / 0.3;
    });

  await page.evaluate(() => minamo.reset(1));
  await advance(page, 0.1);
  await expect.poll(() => wordsOf(growth)).toContain('No waves');
  await expect.poll(() => wordsOf(scope)).toContain('No waves');

  await page.evaluate(async () => {
    while ((await minamo.readings()).rms < 1.5e-3) await minamo.advance(0.05);
  });
  const rising = await runOn();
  await expect
    .poll(async () => (await numberIn(growth, /Growing at a rate of (\S+) \/s/)) / rising)
    .toBeCloseTo(1, 1);

  await page.evaluate(() => minamo.set({ amplitude: 0.15 }));
  await advance(page, 0.4);
  const falling = await runOn();
  await expect
    .poll(async () => -(await numberIn(growth, /Decaying at a rate of (\S+) \/s/)) / falling)
    .toBeCloseTo(1, 1);
});

test('a tap on a dot, or a key, goes to a resonance', { tags: 'slow' }, async () => {
  const page = await openGraphs({ width: 50, wallFriction: false, quality: 'low' });
  const card = graph(page, 'Stability');
  /** Without wall friction a tip touches the exact onset, and nowhere else does. */
  const expectResonanceAfter = async (act) => {
    const before = await settingsOf(page);
    await act();
    await expect.poll(() => settingsOf(page)).not.toEqual(before);
    const [{ frequency, amplitude }, readings] = [await settingsOf(page), await readingsOf(page)];
    expect(readings.dishThreshold / readings.threshold).toBeLessThan(1.01);
    expect(amplitude / readings.dishThreshold).toBeGreaterThan(1.6);
    await expect.poll(() => wordsOf(card)).toContain(`at ${frequency} Hz`);
    return frequency;
  };

  const plot = await plotOf(card);
  const { x, y } = await scalesOf(plot);
  const tapped = await expectResonanceAfter(() =>
    plot.click({ position: { x: x(43), y: y(0.1) } }),
  );
  expect(Math.abs(tapped - 43)).toBeLessThan(1);
  const press = (name) => () => card.getByRole('button', { name }).press('Enter');
  expect(await expectResonanceAfter(press('Next resonance'))).toBeGreaterThan(tapped);
  expect(await expectResonanceAfter(press('Previous resonance'))).toBe(tapped);

  // The lowest resonance of so small a dish lies beyond the window at 5 Hz.
  await page.evaluate(() => minamo.set({ width: 30, frequency: 5 }));
  await expect.poll(() => wordsOf(card)).toContain('at 5 Hz');
  expect(await expectResonanceAfter(press('Next resonance'))).toBeGreaterThan(10);
  await press('Previous resonance')();
  await expect.poll(() => wordsOf(card)).toContain('no further resonance');

  await page.evaluate(() => minamo.set({ shape: 'hexagon' }));
  await expectResonanceAfter(press('Next resonance'));
  await expect.poll(() => wordsOf(card)).toMatch(/is number \d of this shape/);
});

test(
  'plots draw only in view, follow the theme, let a finger scroll, and are released',
  { tags: 'slow' },
  async () => {
    const page = await openGraphs({ width: 40 }, { hasTouch: true, colorScheme: 'dark' });
    const [section, stability] = ['Cross-section', 'Stability'].map((name) => graph(page, name));
    const chartWorkers = () => page.workers().filter((worker) => worker.url().includes('chart'));
    await plotOf(section);
    expect(chartWorkers()).toHaveLength(0);
    await page.evaluate(() => minamo.play());
    const first = await drawingsOf(section);
    await expect.poll(() => drawingsOf(section)).toBeGreaterThan(first + 10);

    const plot = await plotOf(stability);
    const [hidden, shown] = [await drawingsOf(section), await drawingsOf(stability)];
    const { time } = await readingsOf(page);
    await expect.poll(async () => (await readingsOf(page)).time).toBeGreaterThan(time + 0.5);
    expect([await drawingsOf(section), await drawingsOf(stability)]).toEqual([hidden, shown]);
    await page.evaluate(() => minamo.pause());

    const ink = () => plot.locator('canvas').evaluate((canvas) => canvas.words[0].ink);
    const dark = await ink();
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(ink).not.toBe(dark);

    const [box, settings] = [await plot.boundingBox(), await settingsOf(page)];
    const input = await page.context().newCDPSession(page);
    const touch = (type, rise) =>
      input.send('Input.dispatchTouchEvent', {
        type,
        touchPoints:
          rise === undefined ? [] : [{ x: box.x + 150, y: box.y + box.height / 2 - rise }],
      });
    await touch('touchStart', 0);
    for (let rise = 10; rise <= 60; rise += 10) await touch('touchMove', rise);
    await touch('touchEnd');
    await expect.poll(async () => (await plot.boundingBox()).y).toBeLessThan(box.y - 20);
    expect(await settingsOf(page)).toEqual(settings);

    expect(chartWorkers()).toHaveLength(1);
    await page.getByRole('tab', { name: 'Set-up' }).click();
    await expect.poll(chartWorkers).toHaveLength(0);
    expect(await page.locator('minamo-plot').count()).toBe(0);
  },
);
