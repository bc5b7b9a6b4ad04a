import { expect, inject, test } from 'vitest';
import { COARSE, NO_GPU, useBrowser } from './browser.js';
import { enter, tablesOf, turnTo } from './classroom.js';

const open = useBrowser(NO_GPU, { ...COARSE, hasTouch: true });

const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap();
const chosen = (page) => page.locator('.choices label:has(:checked)').allInnerTexts();
const workingAs = (page, name) => page.locator('.name-tag', { hasText: name }).waitFor();

async function startAs(page, name) {
  await page.getByRole('textbox', { name: 'New name or group' }).fill(name);
  await tap(page, 'Start as someone new');
}

test(
  'two students do one lesson by touch, and each finds and prints only their own work',
  { tags: 'slow' },
  async () => {
    const page = await open('#/lesson?code=1-3ZP');
    await page.getByRole('textbox', { name: 'Your name or group' }).pressSequentially('Aki I');
    await page.getByRole('radio', { name: 'Twice' }).tap();
    await workingAs(page, 'Aki I');
    await page.evaluate(() => (location.hash = '#/lesson?code=1&page=7'));
    await tap(page, 'Continue as Aki I');
    await tap(page, 'Next student');
    await startAs(page, 'aki i');
    await page.getByText('Aki I is already on this device.').waitFor();
    await startAs(page, '<b>Ben');
    await workingAs(page, '<b>Ben');
    await page.waitForURL('**/#/lesson?code=1-3ZP');
    expect(await chosen(page)).toEqual([]);
    await page.getByRole('radio', { name: 'Once' }).first().tap();
    const bens = await chosen(page);

    await page.evaluate(() => (location.hash = '#/lesson?code=1-00E'));
    await tap(page, 'Continue as <b>Ben');
    await page.waitForFunction(() => history.state);

    await page.reload();
    await tap(page, 'Aki I');
    await page.waitForURL(/code=1-3ZP&page=7/);
    await workingAs(page, 'Aki I');
    await tap(page, 'Print report');
    const report = await page.locator('.paper').innerText();
    expect(report).toMatch(/Name: Aki I.*Twice/s);
    expect(report).not.toMatch(/Ben/);
    await page.keyboard.press('Escape');

    // A step in the history that another student made opens the present one's own work.
    await page.locator('.name-tag').tap();
    await tap(page, '<b>Ben');
    await workingAs(page, '<b>Ben');
    await page.waitForURL('**/#/lesson?code=1-00E');
    await page.goBack();
    await tap(page, 'Continue as <b>Ben');
    await page.locator('.choices').waitFor();
    expect(await chosen(page)).toEqual(bens);
  },
);

test(
  'tables follow the student in every tab, and a removed student is restored from a backup',
  { tags: 'slow' },
  async () => {
    const page = await open('#/swing');
    await page.evaluate(() => minamo.advance(6));
    await turnTo(page, 'Measure');
    await tap(page, 'Record');
    const own = await tablesOf(page);

    const other = await page.context().newPage();
    await other.goto(inject('site') + '#/spring');
    await enter(other, 'Notebook');
    await startAs(other, 'Ben');
    await workingAs(other, 'Ben');
    await page.getByRole('button', { name: 'Continue as Ben' }).waitFor();
    expect([await tablesOf(page), await tablesOf(other)]).toEqual([[], []]);
    await page.close();

    await tap(other, 'Students');
    await tap(other, 'Edit Student 1');
    const name = other.getByRole('textbox', { name: 'Name', exact: true });
    await name.pressSequentially('Ben');
    await other.getByRole('heading', { name: 'Student 1' }).waitFor();
    await name.fill('Aki');
    await tap(other, 'Remove');
    await tap(other, 'Erase');
    const dialog = other.locator('.students');
    const [backup] = await Promise.all([
      other.waitForEvent('download'),
      dialog.getByRole('button', { name: 'Back up' }).tap(),
    ]);
    await tap(other, 'Erase permanently');
    await other.getByText('Erased Aki.').waitFor();
    await dialog.getByLabel('Restore').setInputFiles(await backup.path());
    await other.getByText('Tables restored for Aki: 1.').waitFor();
    await tap(other, 'Aki');
    await workingAs(other, 'Aki');
    expect(await tablesOf(other)).toEqual(own);
  },
);
