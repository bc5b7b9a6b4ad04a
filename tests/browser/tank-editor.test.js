/** Building in the ripple tank, by touch and by keyboard. */
import { expect, test } from 'vitest';
import { readObjects } from '../../src/physics/tank/code.ts';
import { COARSE, NO_GPU, press, useBrowser } from './browser.js';
import { axeFaults } from './inspect.js';

const open = useBrowser(NO_GPU, { hasTouch: true, ...COARSE });

async function openTank(first) {
  const page = await open(`#/tank?width=150&quality=low&objects=${first}`);
  const objects = () =>
    page.evaluate(() => minamo.readings().then(() => minamo.settings().objects));
  const devtools = await page.context().newCDPSession(page);
  const stage = await page.locator('[data-stage]').boundingBox();
  const touch = (type, [x, y]) => {
    const scale = stage.height / 150;
    const point = { x: stage.x + (75 + x) * scale, y: stage.y + (75 - y) * scale };
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  };
  const drag = async (from, ...path) => {
    await touch('touchStart', from);
    for (const point of path) await touch('touchMove', point);
    await touch('touchEnd', path.at(-1));
    return objects();
  };
  const afterKeys = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return objects();
  };

  return { page, drag, afterKeys };
}

test('an object is added, dragged, nudged, deleted and brought back', async () => {
  const { page, drag, afterKeys } = await openTank('');
  await press(page, 'Add an object');
  await press(page, 'Point source');
  expect(await drag([0, 0], [15, 10], [30, 20])).toBe('dipper~30~20~0');
  await page.getByRole('button', { name: 'Point source, object 1' }).focus();
  expect(await afterKeys('ArrowLeft')).toBe('dipper~28~20~0');
  expect(await afterKeys('Delete')).toBe('');
  expect(await afterKeys('Control+Z')).toBe('dipper~28~20~0');
});

test(
  'a barrier is drawn, turned and set exactly, unless a lesson locks it',
  { tags: ['slow'] },
  async () => {
    const { page, drag, afterKeys } = await openTank('dipper~0~0~0');
    await press(page, 'Add an object');
    await press(page, 'Freehand barrier');
    const drawn = 'dipper~0~0~0_path~-40~40~0~50~40~40';
    expect(await drag([-40, 40], [0, 50], [40, 40])).toBe(drawn);
    await page.getByRole('button', { name: 'Freehand barrier, object 2' }).focus();
    expect(await afterKeys('Shift+ArrowDown')).toBe('dipper~0~0~0_path~-40~30~0~40~40~30');
    await afterKeys('r', 'r');
    await expect.poll(() => page.getByRole('textbox', { name: 'Angle' }).inputValue()).toBe('10');
    expect(await axeFaults(page)).toEqual([]);
    await page.getByRole('textbox', { name: 'Angle' }).fill('0');
    const [start, , end] = readObjects(await afterKeys('Enter')).objects[1].points;
    expect(end[1]).toBeCloseTo(start[1], 1);
    await page.getByRole('button', { name: 'Freehand barrier, object 2' }).focus();
    expect(await afterKeys('Delete')).toBe('dipper~0~0~0');
    expect(await afterKeys(...Array(5).fill('Control+Z'))).toBe(drawn);

    await page.evaluate(() => {
      const { lab } = document.querySelector('minamo-shell');
      lab.policy = { ...lab.policy, locked: ['objects'] };
      lab.changed();
    });
    expect(await drag([0, 0], [30, 0])).toBe(drawn);
    await expect.poll(() => page.getByRole('button', { name: /object|Undo/ }).count()).toBe(0);
  },
);

test('Back restores a built tank after a scene and a reload', { tags: ['slow'] }, async () => {
  const { page, afterKeys } = await openTank('');
  await press(page, 'Add an object');
  await page.keyboard.press('Escape');
  await press(page, 'Add an object');
  await press(page, 'Prism');
  const built = await afterKeys();
  await press(page, 'Done');
  await page.locator('.scenes button[value=circular]').click();
  await page.getByText('To get your own tank back').first().waitFor();
  await page.waitForURL(/scene=circular/);
  await page.reload();
  await page.evaluate(() => minamo.ready);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => minamo.settings().objects)).toBe(built);
});

test('a second finger makes no ripples while an object is held', { tags: ['slow'] }, async () => {
  const { page } = await openTank('lens~2~0~0~0~100~80');
  const { x, y, height } = await page.locator('[data-stage]').boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const fingers = [0.5, 0.35].map((share, id) => ({
    id,
    x: x + height / 2,
    y: y + share * height,
  }));
  for (const touchPoints of [fingers.slice(0, 1), fingers])
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  const { rms } = await page.evaluate(() => minamo.advance(0.1).then(() => minamo.readings()));
  expect(rms).toBeLessThan(1e-6);
});

test('a change while paused says that the waves are earlier ones', { tags: ['slow'] }, async () => {
  const { page } = await openTank('dipper~0~0~0');
  await page.evaluate(() => minamo.advance(0.2).then(() => minamo.set({ frequency: 7 })));
  const summary = () => page.locator('.summary').innerText();
  await expect.poll(summary).toBe('These waves are from before your change.');
  await press(page, 'Update');
  await expect.poll(summary).toContain('At 7 Hz');
});
