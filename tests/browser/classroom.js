/** A student's hands, for the tests of the classroom. */
import { readFile } from 'node:fs/promises';
import { fieldOf, press } from './browser.js';

export const tablesOf = (page) => page.evaluate(() => minamo.notebook.tables());
export const turnTo = (page, name) => page.getByRole('tab', { name, exact: true }).click();
export const resultOf = async (page) =>
  parseFloat((await page.locator('.result b').innerText()).replace('−', '-'));

/** Opens Lessons, Notebook or For teachers. */
export async function enter(page, door) {
  const inHeader = /Notebook|ノート/.test(door) ? 'notebook' : 'lesson';
  await page.locator(`header [data-icon=${inHeader}]`).click();
  if (!/Notebook|ノート|Lessons|レッスン/.test(door)) await press(page, door);
}

/** Answers the question of who is working. */
export const carryOn = (page) => page.locator('minamo-who > .button').click();

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return {
    name: file.suggestedFilename(),
    buffer: await readFile(await file.path()),
    mimeType: 'text/plain',
  };
}

/** Returns a way to touch the screen. Each of `moments` holds the place of every finger, in CSS pixels. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, places) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: places.map(([x, y], id) => ({ id, x, y })),
    });
  return async (moments, between) => {
    for (const [i, places] of moments.entries()) {
      await send(i === 0 ? 'touchStart' : 'touchMove', places);
      await between?.(i);
    }
    await send('touchEnd', []);
  };
}

/** Where a point of the dish, in mm, is on the screen, going by the scale bar as a student would. */
export async function screenScale(page) {
  const { x, y, height } = await page.locator('[data-stage]').boundingBox();
  const bar = page.locator('.scale:has(.scale-bar)');
  const pixels =
    (await bar.locator('.scale-bar').boundingBox()).width / parseFloat(await bar.textContent());
  return (across, up) => [x + height / 2 + across * pixels, y + height / 2 - up * pixels];
}

/** To the nearest whole pixel. */
export async function dragJaw(page, touch, end, place) {
  const { x, y, width, height } = await page.locator(`.jaw[data-end='${end}']`).boundingBox();
  await touch([[[x + width / 2, y + height / 2]], [place.map(Math.round)]]);
}

/** The surface along its middle row, as `[mm, height]`. */
export async function middleRow(page) {
  const { width, height, spacing, values } = await fieldOf(page);
  const start = width * Math.floor(height / 2);
  return values
    .slice(start, start + width)
    .map((value, i) => [spacing * (i - (width - 1) / 2), value]);
}

/** mm: the tops of the crests, between the cells. */
export function crestsIn(row) {
  return row.slice(1, -1).flatMap(([x, here], i) => {
    const [[left, before], [, after]] = [row[i], row[i + 2]];
    if (!(here > 0 && here > before && here >= after)) return [];
    return x + ((x - left) * (before - after)) / (2 * (before - 2 * here + after));
  });
}
