import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { NO_GPU, press, useBrowser } from './browser.js';
import { axeFaults } from './inspect.js';

const open = useBrowser(NO_GPU);

/** An APP1 segment whose only tag says to turn the picture a quarter turn clockwise. */
const EXIF_TURNED = Buffer.from(
  'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
  'hex',
);

/** A JPEG that is stored with its left half red and its right half yellow, and so shows red above yellow. */
async function turnedJpeg(page, width, height) {
  const base64 = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const context = canvas.getContext('2d');
      ['#f00', '#ff0'].forEach((colour, half) => {
        context.fillStyle = colour;
        context.fillRect((half * size.width) / 2, 0, size.width, size.height);
      });
      return canvas.toDataURL('image/jpeg').split(',')[1];
    },
    { width, height },
  );
  const jpeg = Buffer.from(base64, 'base64');
  return Buffer.concat([jpeg.subarray(0, 2), EXIF_TURNED, jpeg.subarray(2)]);
}

const choose = (page, buffer) =>
  page
    .getByLabel('Choose photo')
    .setInputFiles({ name: 'dish.jpg', mimeType: 'image/jpeg', buffer });

async function openView(options) {
  const page = await open('#/dish?scene=still&quality=low', options);
  await page.getByRole('tab', { name: 'View' }).click();
  return page;
}

async function openWithPhoto(options) {
  const page = await openView(options);
  await choose(page, await turnedJpeg(page, 400, 300));
  await page.getByRole('application').waitFor();
  return page;
}

/** What shows in the stage's quarters: top left, top right, bottom left, bottom right. */
async function quarters(page) {
  const { width, data } = PNG.sync.read(await page.locator('[data-stage]').screenshot());
  const shown = [0.3, 0.7].flatMap((y) =>
    [0.3, 0.7].map((x) => {
      const [red, green, blue] = data.subarray(
        4 * (Math.round(y * width) * width + Math.round(x * width)),
      );
      if (red < 240 || blue > 20) return 'water';
      return green > 128 ? 'yellow' : 'red';
    }),
  );
  return shown.join(' ');
}

const valueOf = async (page, name) =>
  Number(
    (await page.locator('minamo-photo').getByRole('textbox', { name }).inputValue()).replace(
      '−',
      '-',
    ),
  );

describe('a photograph over the stage', { tags: 'slow' }, () => {
  test('is upright, and is turned, wiped, hidden in 3-D, removed and put back by keyboard', async () => {
    const page = await openWithPhoto();
    const link = page.url();
    expect(await axeFaults(page)).toEqual([]);
    await page.getByRole('application').press('Enter');
    expect(await axeFaults(page)).toEqual([]);
    expect(await quarters(page)).toBe('red water yellow water');
    await page.keyboard.press('End');
    expect(await quarters(page)).toBe('red red yellow yellow');

    await press(page, 'Adjust photo');
    await page.getByRole('textbox', { name: 'Turn' }).fill('89');
    await page.getByRole('application').press(']');
    expect(await valueOf(page, 'Turn')).toBe(90);
    await press(page, 'Done');
    expect(await quarters(page)).toBe('yellow red yellow red');
    expect(page.url()).toBe(link);

    await page.evaluate(() => minamo.set({ tilted: true }));
    expect(await quarters(page)).toBe('water water water water');
    await page.evaluate(() => minamo.open('dish', { scene: 'rings' }));
    expect(await quarters(page)).toBe('yellow red yellow red');
    await press(page, 'Remove photo');
    expect(await quarters(page)).toBe('water water water water');
    await press(page, 'Put photo back');
    expect(await quarters(page)).toBe('yellow red yellow red');
  });

  test('stays as it was lined up, from the dish to the cell', async () => {
    const page = await openWithPhoto();
    await page.getByRole('textbox', { name: 'Turn' }).fill('180');
    await press(page, 'Done');
    await page.evaluate(() => minamo.open('cell', { look: 'water' }));
    await page.getByRole('slider', { name: 'How much of the photo shows' }).waitFor();
    expect(await quarters(page)).toBe('yellow water red water');
    await page.getByRole('tab', { name: 'View' }).click();
    await press(page, 'Remove photo');
    expect(await quarters(page)).toBe('water water water water');
  });

  test('follows a pinch and a twist, which reach the water only once it is adjusted', async () => {
    const page = await openWithPhoto({ hasTouch: true });
    const { x, y, width } = await page.locator('[data-stage]').boundingBox();
    const [cx, cy] = [x + width / 2, y + width / 2];
    const cdp = await page.context().newCDPSession(page);
    for (let step = 0; step <= 6; step++) {
      const [radius, angle] = [40 + (40 * step) / 6, (step * Math.PI) / 18];
      const touchPoints = [-1, 1].map((side, id) => ({
        id,
        x: cx + side * radius * Math.cos(angle),
        y: cy + side * radius * Math.sin(angle),
      }));
      await cdp.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => valueOf(page, 'Turn')).toBeCloseTo(60, 0);
    expect(await valueOf(page, 'Size')).toBeCloseTo((2 * 400) / 3, 0);
    expect(await page.locator('minamo-zoom-overlay').count()).toBe(0);
    // A tap on paused water leaves a marker.
    expect(await page.locator('.touch-marker').isVisible()).toBe(false);

    await press(page, 'Done');
    await page.touchscreen.tap(cx - 40, cy);
    await page.locator('.touch-marker').waitFor();
    await page.getByRole('slider', { name: 'How much of the photo shows' }).hover();
    await page.mouse.down();
    await page.mouse.move(x + width / 10, cy);
    expect(await quarters(page)).toBe('water water water water');
  });

  test('is kept small, and a file that is unreadable or too large is refused with the reason', async () => {
    const page = await openView();
    const jpeg = await turnedJpeg(page, 8000, 6000);
    await choose(page, jpeg);
    const keptSize = () =>
      page.locator('.photo-picture canvas').evaluate(({ width, height }) => [width, height]);
    expect(await keptSize()).toEqual([2304, 3072]);

    const problem = page.locator('minamo-photo').getByRole('alert');
    await choose(page, Buffer.from('This is not a picture.'));
    await expect.poll(() => problem.innerText()).toContain('could not be read');
    // The frame header gives the height, and then the width.
    jpeg.writeUInt16BE(12_000, jpeg.indexOf(Buffer.from('ffc00011', 'hex')) + 5);
    await choose(page, jpeg);
    await expect.poll(() => problem.innerText()).toContain('65 million pixels');
    // Sending so large a file from the test would take many seconds.
    await page.getByLabel('Choose photo').evaluate((input) => {
      const picked = new DataTransfer();
      picked.items.add(new File([new Uint8Array(50e6 + 1)], 'huge.jpg'));
      input.files = picked.files;
      input.dispatchEvent(new Event('change'));
    });
    await expect.poll(() => problem.innerText()).toContain('50 MB');
    expect(await keptSize()).toEqual([2304, 3072]);
  });
});
