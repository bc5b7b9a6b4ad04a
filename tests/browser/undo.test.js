/** Undo and redo on the stage, and the things that they keep. */
import { expect, test } from 'vitest';
import stored from '../fixtures/drawings-1.json';
import { COARSE, NO_GPU, press, useBrowser } from './browser.js';
import { carryOn, tablesOf, turnTo } from './classroom.js';
import { axeFaults, layoutFaults } from './inspect.js';

const open = useBrowser(NO_GPU, { hasTouch: true, ...COARSE });

const settingsOf = (page) => page.evaluate(() => minamo.readings().then(() => minamo.settings()));
/** Less the time, which starts again after an undo. */
const readingsOf = (page) => page.evaluate(async () => ({ ...(await minamo.readings()), time: 0 }));
const visit = (page, ...experiments) =>
  page.evaluate(async (ids) => {
    for (const id of ids) await minamo.open(id);
  }, experiments);
/** As another tab would. */
const switchStudent = (page, id) =>
  page.evaluate((given) => {
    localStorage['minamo.student'] = JSON.stringify({ version: 1, id: given });
    dispatchEvent(new StorageEvent('storage', { key: 'minamo.student' }));
  }, id);

test('a mobile’s arms come back by button and by key, but not from a text box or a dialog', async () => {
  const page = await open('#/mobile');
  const arms = async () => (await settingsOf(page)).arms.split('_').length;
  const afterKeys = (keys) => page.keyboard.press(keys).then(arms);
  await press(page, 'Remove this arm, and all that hangs from it');
  expect(await arms()).toBe(5);
  await press(page, 'Undo');
  expect([await arms(), await afterKeys('Control+Shift+Z')]).toEqual([9, 5]);

  await page.getByRole('textbox').first().focus();
  expect(await afterKeys('Control+Z')).toBe(5);
  await page.locator('[data-icon=menu]').click();
  await page.getByRole('dialog').waitFor();
  expect(await afterKeys('Control+Z')).toBe(5);
  await page.keyboard.press('Escape');
  await page.getByRole('application').focus();
  await switchStudent(page, 'second');
  expect(await afterKeys('Control+Z')).toBe(5);
  await switchStudent(page, 'first');
  expect(await afterKeys('Meta+Z')).toBe(9);
});

test('flung bodies come back after a restart, a scene or another experiment', async () => {
  const page = await open('#/orbits');
  const untouched = await readingsOf(page);
  await page.getByRole('application').tap({ position: { x: 300, y: 60 } });
  const flung = await readingsOf(page);
  expect(flung.bodies).toBe(3);
  for (const lose of [
    () => press(page, 'Restart'),
    () => page.evaluate(() => minamo.set({ scene: 'attractor' })),
    () => visit(page, 'swing', 'orbits'),
  ]) {
    await lose();
    await press(page, 'Undo');
    expect(await readingsOf(page)).toEqual(flung);
  }
  await press(page, 'Undo');
  expect(await readingsOf(page)).toEqual(untouched);
  await press(page, 'Redo');
  await page.evaluate(() => minamo.set({ trails: false }));
  expect(await readingsOf(page)).toEqual(flung);
});

test(
  'an aerofoil file joins the drawings, which outlast a reload and enter the contest',
  { tags: 'slow' },
  async () => {
    const before = `localStorage['minamo.drawings@first'] ??= ${JSON.stringify(JSON.stringify(stored))}`;
    const page = await open('#/tunnel?quality=low', { before });
    const names = () => page.locator('.wing').allInnerTexts();
    const load = (content) =>
      page.locator('[type=file]').setInputFiles({
        name: 'wedge.dat',
        mimeType: '',
        buffer: Buffer.from(`\uFEFF${content}`, 'utf16le'),
      });
    await press(page, 'My wings');
    await load('1 0\n0.3 0.1\n0 0\n0.3 -0.1x\n0.6 -0.05\n1 0');
    await page.getByText(/wedge.dat was not loaded. Line 4/).waitFor();
    await load('1 0\n0.3 0.1\n0 0\n0.3 -0.1\n1 0');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const { shape } = await settingsOf(page);

    await page.evaluate(() => minamo.open('tunnel', { quality: 'low' }));
    await page.reload();
    await page.evaluate(() => minamo.pause());
    await press(page, 'My wings');
    await press(page, 'Delete Wing 1');
    expect((await names()).toSorted()).toEqual(['wedge', '翼 <b>2</b>']);
    await page.keyboard.press('Control+Z');
    expect(await names()).toContain('Wing 1');
    await press(page, 'Enter wedge in the contest');
    expect(await settingsOf(page)).toMatchObject({ scene: 'contest', reynolds: 200, shape });
  },
);

test(
  'a score goes to the student who entered the wing, and the list of wings says whose it is',
  { tags: 'slow' },
  async () => {
    const students = ['first', 'second'].map((id, i) => ({ id, uid: id, name: id, number: i + 1 }));
    const before = `localStorage['minamo.students'] = '${JSON.stringify({ version: 1, items: students })}'`;
    const page = await open('#/tunnel?scene=contest&shape=cambered&angle=6', { before });
    const scores = () => page.locator('.podium button').count();
    await switchStudent(page, 'second');
    await page.evaluate(() => minamo.advance(20));
    expect(await scores()).toBe(0);
    await press(page, 'My wings');
    await page.locator('dialog.wings .name-tag', { hasText: 'second' }).waitFor();
    await switchStudent(page, 'first');
    await page.locator('dialog.wings .name-tag', { hasText: 'first' }).waitFor();
    await expect.poll(scores).toBe(1);
  },
);

test('a double tap on Record stores one row, and a later tap another', async () => {
  const page = await open('#/swing');
  await page.evaluate(() => minamo.advance(6).then(() => minamo.play()));
  await turnTo(page, 'Measure');
  const record = page.getByRole('button', { name: 'Record' });
  const rows = async () => (await tablesOf(page)).flatMap((table) => table.rows).length;
  await record.dblclick();
  expect(await rows()).toBe(1);
  await page.getByText('Recorded as row 1.').first().waitFor({ state: 'detached' });
  await record.click();
  expect(await rows()).toBe(2);
});

test(
  'a sweep outlasts the next one, a visit elsewhere and a reload, and is recorded once',
  { tags: 'slow' },
  async () => {
    const page = await open('#/dish?liquid=oil-20');
    const openTool = () => turnTo(page, 'Measure').then(() => press(page, 'Threshold'));
    const frequencies = async () => (await tablesOf(page))[0].rows.map(([first]) => first);
    await openTool();
    await press(page, 'Sweep');
    await page.getByText('Thresholds found: 5').waitFor();
    await page.getByRole('combobox', { name: 'Frequencies' }).selectOption('low');
    await press(page, 'Sweep');
    await page.getByText('Thresholds found: 5').waitFor();
    await visit(page, 'swing', 'dish');
    await openTool();
    await switchStudent(page, 'second');
    await page.getByText('Tap Sweep to find the threshold').waitFor();
    await switchStudent(page, 'first');

    await press(page, 'Undo the sweep');
    await press(page, 'Record');
    await page.getByText('Thresholds found: 5').waitFor();
    await press(page, 'Record');
    await page.getByText('This sweep is already in the notebook.').first().waitFor();
    expect(await frequencies()).toEqual([30, 40, 50, 60, 70]);
    await page.reload();
    await turnTo(page, 'Measure');
    await carryOn(page);
    await press(page, 'Threshold');
    await page.getByRole('combobox', { name: 'Results to show' }).selectOption('Sweep 2: 20–40 Hz');
    await press(page, 'Record');
    expect((await frequencies()).slice(5)).toEqual([20, 25, 30, 35, 40]);
  },
);

test('the buttons and the list of wings are sound at every size', { tags: 'slow' }, async () => {
  const before = `localStorage['minamo.drawings@first'] = ${JSON.stringify(JSON.stringify(stored))}`;
  for (const [width, height, lang] of [
    [320, 568, 'ja'],
    [844, 390, 'en'],
  ]) {
    const page = await open(`?lang=${lang}#/tunnel?quality=low`, {
      before,
      viewport: { width, height },
    });
    const faults = async () => [...(await page.evaluate(layoutFaults)), ...(await axeFaults(page))];
    await page.evaluate(() => minamo.set({ angle: 20 }));
    expect(await faults()).toEqual([]);
    await page.locator('.toolbar .captioned').last().click();
    await page.getByRole('dialog').waitFor();
    expect(await faults()).toEqual([]);
  }
});
