/** Building in the ripple tank, by touch and by keyboard. */
import { expect, test } from 'vitest';
import { COARSE, NO_GPU, press, useBrowser } from './browser.js';
import { axeFaults } from './inspect.js';

const open = useBrowser(NO_GPU, { hasTouch: true, ...COARSE });

test('objects are added, dragged, set, turned, deleted and brought back, unless a lesson locks them', async () => {
  const page = await open('#/tank?width=150&quality=low&objects=');
  const objects = () =>
    page.evaluate(() => minamo.readings().then(() => minamo.settings().objects));
  const devtools = await page.context().newCDPSession(page);
  const stage = await page.locator('[data-stage]').boundingBox();
  const touch = (type, [x, y]) => {
    const scale = stage.width / 150;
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

  await press(page, 'Add an object');
  await press(page, 'Dipper');
  expect(await drag([0, 0], [15, 10], [30, 20])).toBe('dipper~30~20~0');
  await page.getByRole('textbox', { name: 'Phase' }).fill('90');
  expect(await afterKeys('Enter')).toBe('dipper~30~20~90');
  expect(await axeFaults(page)).toEqual([]);
  await press(page, 'Undo');
  await press(page, 'Undo');
  expect(await objects()).toBe('dipper~0~0~0');

  await press(page, 'Add an object');
  await press(page, 'Freehand barrier');
  const drawn = 'dipper~0~0~0_path~-40~40~0~50~40~40';
  expect(await drag([-40, 40], [0, 50], [40, 40])).toBe(drawn);
  await page.getByRole('button', { name: 'Freehand barrier, object 2' }).focus();
  expect(await afterKeys('Shift+ArrowDown')).toBe('dipper~0~0~0_path~-40~30~0~40~40~30');
  await afterKeys('r', 'r');
  await expect.poll(() => page.getByRole('textbox', { name: 'Angle' }).inputValue()).toBe('10');
  expect(await afterKeys('Delete')).toBe('dipper~0~0~0');
  expect(await afterKeys(...Array(4).fill('Control+Z'))).toBe(drawn);

  await page.evaluate(() => {
    const { lab } = document.querySelector('minamo-shell');
    lab.policy = { ...lab.policy, locked: ['objects'] };
    lab.changed();
  });
  expect(await drag([0, 0], [30, 0])).toBe(drawn);
  await expect.poll(() => page.getByRole('button', { name: /object|Undo/ }).count()).toBe(0);
});
