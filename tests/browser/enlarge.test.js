import { expect, test } from 'vitest';
import { NO_GPU, press, useBrowser } from './browser.js';
import { enter, turnTo } from './classroom.js';
import { axeFaults, layoutFaults } from './inspect.js';

const open = useBrowser(NO_GPU);
const PHONE = { width: 390, height: 720 };
const TABLET = { width: 1180, height: 820 };
const slow = { tags: 'slow' };

const enlargedOn = (page) => page.locator('minamo-graph[enlarged]');
const focusOn = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
const pictureIn = (graph) => graph.locator('canvas').evaluate((canvas) => canvas.toDataURL());

/** Opens the notebook at the graph of a table with three series, each with a fitted line. */
async function openChart(options) {
  const page = await open('#/swing', options);
  await page.evaluate(() => {
    const rows = ['Oak', 'Ash', 'Elm'].flatMap((wood, i) =>
      [1, 2, 3, 4].map((load) => `${load},${(i + 1) * load + (load % 2) / 3},${wood}`),
    );
    const csv = ['Load (N),Bend (mm),Wood', ...rows].join('\n');
    return minamo.notebook.import(new File([csv], 'Beams.csv'));
  });
  await enter(page, 'Notebook');
  await page.getByRole('button', { name: /^Beams/ }).click();
  await turnTo(page, 'Graph');
  await page.getByRole('combobox', { name: 'Line of best fit' }).selectOption('line');
  await page.getByRole('combobox', { name: 'Separate by' }).selectOption({ label: 'Wood' });
  return page;
}

test(
  'an enlarged graph is sharp and live, takes taps, and gives the focus back',
  slow,
  async () => {
    const page = await open('#/spring', { viewport: TABLET });
    await page.evaluate(() => document.documentElement.requestFullscreen());
    await turnTo(page, 'Graphs');
    const card = page.locator('minamo-graph:has([role=application])');
    await card.getByRole('button', { name: 'Enlarge' }).press('Enter');
    await expect.poll(() => focusOn(page)).toBe('Close');

    const plot = card.locator('minamo-plot');
    const box = await plot.boundingBox();
    expect(box.width).toBeGreaterThan(0.95 * TABLET.width);
    expect(box.height).toBeGreaterThan(0.6 * TABLET.height);
    const stretch = () =>
      plot.locator('canvas').evaluate(({ width }, shown) => shown / width, box.width);
    await expect.poll(stretch).toBeCloseTo(1, 2);
    const { fontSize, left, span, top } = await plot.evaluate((each) => ({
      fontSize: parseFloat(getComputedStyle(each).fontSize) * each.magnification,
      left: 46 * each.zoom * each.magnification,
      span: each.area.width * each.magnification,
      top: each.figure.x.range[1],
    }));
    expect(fontSize).toBeGreaterThan(22);
    await page.mouse.click(box.x + left + 0.75 * span, box.y + box.height / 2);
    const frequency = () => page.evaluate(() => minamo.settings().frequency);
    await expect.poll(async () => (await frequency()) / top).toBeCloseTo(0.75, 1.7);
    await press(page, 'Close');
    await expect.poll(() => focusOn(page)).toBe('Enlarge graph');

    await page.evaluate(() => document.exitFullscreen());
    await page.getByRole('button', { name: 'Enlarge' }).first().click();
    await page.evaluate(() => minamo.advance(1));
    const before = await pictureIn(enlargedOn(page));
    await page.evaluate(() => minamo.advance(3));
    await expect.poll(() => pictureIn(enlargedOn(page))).not.toBe(before);

    // The page must not stay inert when the graph is hidden or removed.
    await page.locator('#panel-graphs').evaluate((panel) => (panel.style.display = 'none'));
    await expect.poll(() => enlargedOn(page).count()).toBe(0);
    await page.locator('#panel-graphs').evaluate((panel) => (panel.style.display = ''));
    await page.getByRole('button', { name: 'Enlarge' }).first().click();
    await page.evaluate(() => (location.hash = '#/swing'));
    await turnTo(page, 'Set-up');
  },
);

test(
  'an enlarged live graph plays and pauses, and does not speak of the hidden picture',
  slow,
  async () => {
    const page = await open('#/tank?quality=low', { viewport: PHONE });
    await turnTo(page, 'Graphs');
    const how = page.getByText('Drag the ends of the line');
    await how.waitFor();
    await page.evaluate(() => minamo.pause());
    await page.getByRole('button', { name: 'Enlarge' }).first().click();
    for (const [name, next] of [
      ['Play', 'Pause'],
      ['Pause', 'Play'],
    ]) {
      await press(enlargedOn(page), name);
      await page.locator('.toolbar').getByText(next).waitFor();
    }
    expect(await how.isVisible()).toBe(false);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await press(page, 'Close');
    await expect.poll(() => page.locator('minamo-play-button button').count()).toBe(0);
  },
);

test('a graph in a dialog fills a phone, and Escape closes only the graph', slow, async () => {
  const page = await openChart({ viewport: PHONE, hasTouch: true });
  const samples = await page
    .locator('.chart .swatch')
    .evaluateAll((all) =>
      all.map(({ children: [line, marker] }) => [
        line.getAttribute('stroke-dasharray'),
        marker.getAttribute('d'),
      ]),
    );
  for (const part of [0, 1]) expect(new Set(samples.map((each) => each[part])).size).toBe(3);

  await press(page, 'Enlarge graph');
  const screen = enlargedOn(page).getByRole('dialog');
  expect(await screen.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  expect(await axeFaults(page)).toEqual([]);
  await page.setViewportSize(TABLET);
  const plotWidth = async () => (await page.locator('minamo-plot').first().boundingBox()).width;
  await expect.poll(plotWidth).toBeGreaterThan(0.95 * TABLET.width);

  await page.keyboard.press('Escape');
  await expect.poll(() => focusOn(page)).toBe('Enlarge graph');
  expect(await page.locator('dialog.notebook').isVisible()).toBe(true);
});

/** The size, lettering and colours of everything in a printed graph. It runs in the page. */
function describeParts(chart) {
  const parts = chart.querySelectorAll(
    '.printed-plot, .printed-plot *, .axis-title, .key, .swatch',
  );
  return Array.from(parts, (part) => {
    const { fontSize, fontFamily, color, fill, stroke } = getComputedStyle(part);
    const { width, height } = part.getBoundingClientRect();
    const size = part.matches('.printed-plot') && {
      width: Math.round(width),
      height: Math.round(height),
    };
    return { ...size, fontSize, fontFamily, color, fill, stroke };
  });
}

test('a phone and a tablet print the same graph', slow, async () => {
  const printFrom = async (options, textSize) => {
    const page = await openChart(options);
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: textSize } });
    await turnTo(page, 'Report');
    await press(page, 'Print report');
    await page.locator('.paper .residuals .printed-plot').waitFor();
    const drawing = await page.locator('.paper .printed-plot').first().innerHTML();
    // A printer lays the page out again at the paper's width.
    await page.emulateMedia({ media: 'print' });
    await page.setViewportSize({ width: 673, height: 1000 });
    const parts = await page.locator('.paper .chart').evaluate(describeParts);
    return { drawing: drawing.replace(/<!--.*?-->/g, ''), parts };
  };
  const phone = await printFrom({ viewport: PHONE, deviceScaleFactor: 3, colorScheme: 'dark' }, 24);
  const tablet = await printFrom({ viewport: TABLET, colorScheme: 'light' }, 16);
  expect(phone.parts[0].width).toBe(Math.round((140 * 96) / 25.4));
  expect(phone).toEqual(tablet);
});
