import { expect, test } from 'vitest';
import { madeUpHandIn, storeClass } from '../../scripts/made-up-class.js';
import { keyOf } from '../../src/classroom/classes/entries.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { rowId } from '../../src/classroom/lessons/tables.ts';
import { NO_GPU, press, useBrowser } from './browser.js';
import { download, enter, turnTo } from './classroom.js';

const open = useBrowser(NO_GPU, { viewport: { width: 1180, height: 820 } });

/** The true inner circle is 0.343 of the width. Cho has typed a wild value for the last trial. */
const STUDENTS = [
  { uid: 'Aki', group: '1', measure: (value) => 1.02 * value },
  { uid: '<b>Ben</b>', group: '2', measure: (value) => 0.98 * value },
  { uid: 'Cho', measure: (value, _quantity, trial) => (trial === 3 ? 900 : value) },
];

async function showClass(page) {
  await enter(page, 'For teachers');
  await press(page, 'Classes');
  await page.getByRole('button', { name: /^3B/ }).click();
  await press(page, 'Show results and marks');
  await page.locator('.class-view canvas').waitFor();
}

async function openClass() {
  const page = await open('#/swing');
  const handIns = STUDENTS.map((student) => madeUpHandIn(LESSONS[3], rowId, student));
  await storeClass(page, keyOf, '3B', handIns);
  await showClass(page);
  return { page, view: page.locator('dialog.class-view') };
}

test(
  'the projector’s tabs hide names and answers, and a wild point can be left out',
  { tags: 'slow' },
  async () => {
    const { page, view } = await openClass();
    const fit = () => view.locator('.pooled-fit').innerText();
    expect(await view.innerText()).not.toMatch(/Aki|Ben|Cho|Group 1/);
    expect(await fit()).toContain('12 points');
    await press(page, 'Leave them out');
    await expect.poll(fit).toMatch(/11 points.*0\.34\d+\s±/s);

    await press(page, 'Show names');
    await view.getByRole('button', { name: 'Group 2' }).press('Enter');
    await press(page, 'Leave this group out');
    await expect.poll(fit).toContain('7 points');
    await press(page, 'Put them back');
    await expect.poll(fit).toContain('12 points');

    // The wild point is an arrow at the top right corner of the axes.
    const plot = view.locator('minamo-plot');
    const { width } = await plot.boundingBox();
    await plot.click({ position: { x: 0.95 * width - 12, y: 35 } });
    await expect.poll(() => view.locator('.picked h3').innerText()).toBe('Cho');
    expect(await view.locator('.tapped').innerText()).toContain('900');
    await view.locator('.tapped input').click();
    await press(page, 'Enlarge graph');
    expect(await view.locator('[enlarged] .headline').innerText()).toBe('Cho');
    expect(await view.locator('[enlarged] .key').innerText()).toMatch(/Whole class\s+Theory/);
    expect(await view.locator('[enlarged]').innerText()).toMatch(/0\.34\d+\s±/);
    await page.keyboard.press('Escape');
    await turnTo(page, 'Results');
    await expect.poll(fit).toMatch(/3 groups.*Mean 0\.34.*True value 0\.343/s);

    await turnTo(page, 'Predictions');
    await view.locator('.poll').waitFor();
    expect(await view.locator('.right, .answer').count()).toBe(0);
    await press(page, 'Show the answer');
    expect(await view.locator('.right').innerText()).toMatch(/^✓.*3$/s);
  },
);

test('marks and comments are kept, exported and printed', { tags: 'slow' }, async () => {
  const { page, view } = await openClass();
  await turnTo(page, 'Marks');
  await view.locator('.markbook').waitFor();
  expect(await view.innerText()).not.toMatch(/Aki|Ben|Cho/);
  await press(page, 'Show names');
  await view.getByRole('button', { name: '4. Explain' }).press('Enter');
  await view.locator('h3:focus', { hasText: '<b>Ben</b>' }).waitFor();
  await press(page, '0.5');
  await view.getByRole('textbox', { name: 'Comment' }).fill('Say why.');
  await page.keyboard.press('Enter');
  await view.locator('h3', { hasText: 'Aki' }).waitFor();
  await press(page, '0');
  await view.getByRole('combobox', { name: 'Question' }).selectOption({ label: 'Result' });
  await view.getByRole('textbox', { name: 'Tolerance (%)' }).fill('1');
  await press(page, 'All marks');
  await view.locator('th button:focus', { hasText: '± 1 %' }).waitFor();

  await page.reload();
  await showClass(page);
  await turnTo(page, 'Marks');
  const lines = (await download(page, 'Export CSV')).buffer.toString().split('\r\n');
  expect(lines.slice(1, 4)).toEqual([
    `"<b>Ben</b>","'2",,1,1,0.5,1,,0,3.5,7,2,,,,"Say why.",,,`,
    `"Aki","'1",,1,1,0,1,,0,3,7,2,,,,,,,`,
    `"Cho",,,1,0.75,,0.75,,0,2.5,7,3,,,,,,,`,
  ]);

  await press(page, 'Show names');
  await press(page, 'Hide names');
  expect(await view.innerText()).not.toMatch(/Aki|Ben|Cho/);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  expect(await view.isVisible()).toBe(false);
  const reports = page.locator('.class-reports article');
  expect(await reports.first().innerText()).toMatch(/4\. Explain · 0\.5 \/ 1.*Say why\./s);
  const blocks = await reports
    .nth(2)
    .locator('section')
    .evaluateAll((all) =>
      all.map((each) => [
        each.querySelector('.block-head span').innerText,
        getComputedStyle(each).breakInside,
      ]),
    );
  expect(blocks).toEqual(Array.from({ length: 11 }, () => ['Cho', 'avoid']));
});
