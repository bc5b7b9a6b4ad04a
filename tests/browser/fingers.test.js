import { expect, test } from 'vitest';
import { fieldOf, mean, NO_GPU, pictureOf, takeOverFrames, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU);

/** Where the surface is lowest, in mm from the centre. */
async function dimpleOf(page) {
  await page.evaluate(() => minamo.advance(0.008));
  const { values, width, height, spacing } = await fieldOf(page);
  const lowest = values.indexOf(Math.min(...values.filter((value) => !Number.isNaN(value))));
  return {
    x: ((lowest % width) - (width - 1) / 2) * spacing,
    y: (Math.floor(lowest / width) - (height - 1) / 2) * spacing,
    depth: -values[lowest],
  };
}

/** The height in mm at a place in mm. */
async function surfaceOf(page) {
  const { values, width, height, spacing } = await fieldOf(page);
  return (x, y) =>
    values[
      Math.round(y / spacing + (height - 1) / 2) * width + Math.round(x / spacing + (width - 1) / 2)
    ];
}

/** Where a place in the default dish shows, seen from above. The stage is 109 mm wide. */
async function screenOf(page) {
  const { x, y, width } = await page.locator('[data-stage]').boundingBox();
  return (across, up) => ({ x: x + width * (0.5 + across / 109), y: y + width * (0.5 - up / 109) });
}

const tabToStage = (page) => page.getByRole('button', { name: 'Menu' }).press('Tab');

test('the water dips under a finger', async () => {
  const page = await open('#/dish?amplitude=0', { hasTouch: true });
  const { x, y, width } = await page.locator('[data-stage]').boundingBox();
  // The stage is 109 mm wide.
  await page.touchscreen.tap(x + width * (0.5 + 20 / 109), y + width * (0.5 - 30 / 109));
  const dimple = await dimpleOf(page);
  expect(Math.hypot(dimple.x - 20, dimple.y - 30)).toBeLessThan(1.5);
  expect(dimple.depth).toBeGreaterThan(0.1);
});

test('the water keeps only the last tap made while paused, and marks it', async () => {
  const page = await open('#/dish?amplitude=0');
  const stage = page.locator('[data-stage]');
  for (let i = 0; i < 3; i++) await stage.click();
  await stage.click({ position: { x: 100, y: 195 } });
  expect(await page.locator('.touch-marker').isVisible()).toBe(true);
  expect((await dimpleOf(page)).x).toBeLessThan(-20);
  await page.evaluate(() => minamo.advance(0.01));
  expect(await page.locator('.touch-marker').isVisible()).toBe(false);
});

test('the water takes a tap from the keyboard', async () => {
  const page = await open('#/dish?amplitude=0');
  await tabToStage(page);
  await page.keyboard.press('Enter');
  expect(await dimpleOf(page)).toEqual({
    x: 0,
    y: 0,
    depth: expect.toSatisfy((depth) => depth > 0.1),
  });
});

test('the water slows down while it is touched', async () => {
  const page = await open('', { playing: true });
  await page.locator('[data-stage]').hover();
  await page.mouse.down();
  await expect.poll(() => page.locator('.pace').innerText()).toMatch(/slow motion/);
});

test(
  'a tap shows the cell’s ring in daylight, and then the long exposure again',
  { tags: 'slow' },
  async () => {
    const page = await open('#/cell?amplitude=0&quality=low', { playing: true });
    const brightness = async () => mean(await pictureOf(page));
    await page
      .getByText(/long exposure/)
      .first()
      .waitFor();
    await page.locator('[data-stage]').click();
    await expect.poll(brightness).toBeGreaterThan(60);
    expect(await page.locator('.pace').innerText()).not.toMatch(/long exposure/);
    await page
      .getByText(/long exposure/)
      .first()
      .waitFor();
    await expect.poll(brightness, { timeout: 20_000 }).toBeLessThan(40);
    expect(await page.evaluate(() => minamo.settings().look)).toBe('ring-light');
  },
);

test('five fingers each hold a dimple, and one that is cancelled lets go', async () => {
  const page = await open('#/dish?amplitude=0&liquid=oil-20', { hasTouch: true });
  const at = await screenOf(page);
  const places = [
    [0, 0],
    [30, 0],
    [-30, 0],
    [0, 30],
    [0, -30],
  ];
  const touches = await page.context().newCDPSession(page);
  const touchPoints = places.map((place, id) => ({ ...at(...place), id }));
  await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.evaluate(() => minamo.advance(0.4));
  const held = await surfaceOf(page);
  for (const place of places) expect(held(...place)).toBeLessThan(-0.8);
  expect(held(15, 15)).toBeGreaterThan(-0.1);
  await touches.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await page.evaluate(() => minamo.advance(0.6));
  expect((await surfaceOf(page))(30, 0)).toBeGreaterThan(-0.1);
});

test('a pen leaves a wake when dragged, and a ring when lifted', async () => {
  const page = await open('#/dish?amplitude=0');
  const at = await screenOf(page);
  const input = await page.context().newCDPSession(page);
  const pen = (type, x) =>
    input.send('Input.dispatchMouseEvent', {
      type,
      ...at(x, 0),
      button: 'left',
      pointerType: 'pen',
    });
  const advance = async (seconds) => {
    await page.evaluate((time) => minamo.advance(time), seconds);
    return surfaceOf(page);
  };
  const tallest = (surface, places) =>
    Math.max(...places.map((place) => Math.abs(surface(...place))));
  const line = (from, place) => Array.from({ length: 10 }, (_, i) => place(from + i));

  await pen('mousePressed', -30);
  await pen('mouseMoved', 0);
  const dragged = await advance(0.06);
  expect(
    tallest(
      dragged,
      line(-20, (x) => [x, 7]),
    ),
  ).toBeGreaterThan(0.05);
  expect(
    tallest(
      dragged,
      line(30, (x) => [x, 0]),
    ),
  ).toBeLessThan(0.01);

  const held = await advance(6);
  await pen('mouseReleased', 0);
  const lifted = await advance(0.07);
  for (const direction of [(r) => [r, 0], (r) => [0, -r]]) {
    expect(tallest(held, line(10, direction))).toBeLessThan(0.04);
    expect(tallest(lifted, line(10, direction))).toBeGreaterThan(0.08);
  }
});

test.each(['', '&speed=0.01', '&frequency=120&width=50'])(
  'the picture answers a touch on the next frame%s',
  async (query) => {
    const page = await open(`#/dish?amplitude=0${query}`, {
      before: takeOverFrames,
      playing: true,
    });
    await page.evaluate(() => playFrames(0.1, 60));
    const still = await pictureOf(page);
    const { x, y } = (await screenOf(page))(0, 0);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.evaluate(() => playFrames(1 / 60, 60));
    const touched = await pictureOf(page);
    const side = Math.sqrt(touched.length);
    const changedRows = touched.flatMap((value, i) =>
      Math.abs(value - still[i]) > 8 ? [i / side] : [],
    );
    expect(changedRows.length).toBeGreaterThan(50);
    expect(mean(changedRows) / side).toBeCloseTo(0.5, 1);
  },
);

test('the arrow keys aim a tap', async () => {
  const page = await open('#/dish?amplitude=0');
  await tabToStage(page);
  for (const key of [...Array(6).fill('ArrowRight'), ...Array(3).fill('ArrowDown'), 'Space']) {
    await page.keyboard.press(key);
  }
  const dimple = await dimpleOf(page);
  expect(Math.hypot(dimple.x - 19.6, dimple.y + 9.8)).toBeLessThan(1);
});

test('in the tilted view a touch lands where it points, and a drag beside the dish turns it', async () => {
  const page = await open('#/dish?amplitude=0&tilted=true&tilt=60&turn=90');
  const at = await screenOf(page);
  // A quarter turn brings the dish's +x to the far side, which the tilt shortens by half.
  await page.mouse.click(at(0, 15).x, at(0, 15).y);
  const dimple = await dimpleOf(page);
  expect(Math.hypot(dimple.x - 30, dimple.y)).toBeLessThan(1.5);

  await page.mouse.move(at(0, -48).x, at(0, -48).y);
  await page.mouse.down();
  await page.mouse.move(at(27.25, -42.55).x, at(27.25, -42.55).y, { steps: 3 });
  await page.mouse.up();
  await expect
    .poll(() => page.evaluate(() => minamo.settings()))
    .toMatchObject({ turn: 135, tilt: 65 });
});
