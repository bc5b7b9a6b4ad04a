import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { lessonOf } from '../../src/classroom/activities/lesson-of.ts';
import { pack } from '../../src/classroom/transfer/packet.ts';
import activity from '../fixtures/activity-1.json';
import { COARSE, NO_GPU, press, useBrowser } from './browser.js';
import { fakeCamera } from './camera.js';
import { download, enter } from './classroom.js';
import { teacherAt } from './editor.js';

const camera = fakeCamera();
const open = useBrowser([...NO_GPU, ...camera.flags], COARSE);

const packet = (uid, parts) =>
  pack('hand-in', {
    version: 1,
    lesson: '2',
    group: '1',
    uid,
    name: uid,
    sequence: 1,
    time: 1000,
    language: 'en',
    answers: {},
    tables: {},
    snapshots: 0,
    ...parts,
  });
const fileOf = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const namesOn = (page) => page.locator('.handed-in .title').allInnerTexts();
const expectNames = (page, names) =>
  expect.poll(() => namesOn(page), { timeout: 20_000 }).toEqual(names);

async function collect(page) {
  await enter(page, 'For teachers');
  await press(page, 'Collect');
}

test(
  'a teacher opens files, past a bad one, and finds the class again after a reload',
  { tags: ['slow'] },
  async () => {
    const page = await open();
    await collect(page);
    await page
      .getByLabel('Open files')
      .setInputFiles([
        fileOf('a.txt', packet('<b>Aki</b>')),
        fileOf('notes.txt', 'Hello'),
        fileOf('b.txt', packet('Ben')),
        fileOf('c.txt', packet('Cho', { lesson: '1' })),
      ]);
    await expectNames(page, ['<b>Aki</b>', 'Ben']);
    expect(await page.locator('.refusals').innerText()).toMatch(
      /notes.txt\s+This is not a hand-in/,
    );
    await page.getByRole('textbox', { name: 'Name of the class' }).fill('3B');
    await press(page, 'Collect it in a separate class');
    await expectNames(page, ['Cho']);

    await page.reload();
    await enter(page, 'For teachers');
    expect(await page.locator('dialog.teacher').innerText()).not.toMatch(/Aki|3B/);
    await press(page, 'Classes');
    await page.getByRole('button', { name: /^3B/ }).click();
    await expectNames(page, ['<b>Aki</b>', 'Ben']);
  },
);

test(
  'a teacher scans, drops and pastes, edits with undo in two tabs, and restores on another device',
  { tags: ['slow'] },
  async () => {
    await camera.show([packet('Aki'), packet('Aki'), packet('Ben'), packet('Ben')]);
    const page = await open('', { permissions: ['camera'] });
    await collect(page);
    await press(page, 'Scan');
    await expectNames(page, ['Aki', 'Ben']);
    expect(await page.getByRole('status').locator('.receipt').innerText()).toMatch(/Collected/);
    await press(page, 'Show results and marks');
    await page.getByRole('tab').and(page.locator('dialog *')).first().waitFor();
    expect(await page.locator('video').count()).toBe(0);
    await page.keyboard.press('Escape');

    const other = await page.context().newPage();
    await other.goto(page.url());
    await enter(other, 'For teachers');
    await press(other, 'Classes');
    await other.getByRole('button', { name: /^Class of/ }).click();
    const send = ([kind, content]) => {
      const data = new DataTransfer();
      if (kind === 'drop') data.items.add(new File([content], 'work.txt'));
      else data.setData('text/plain', content);
      const event =
        kind === 'drop'
          ? new DragEvent(kind, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(kind, { clipboardData: data, bubbles: true });
      document.querySelector('.collect h2').dispatchEvent(event);
    };
    await page.evaluate(send, ['drop', packet('Cho', { name: 'Aki', time: 2000 })]);
    await page.evaluate(send, ['paste', `Here it is: ${packet('Ben', { sequence: 2 })}`]);
    await page.getByText('replaces the earlier one').waitFor();
    await expectNames(other, ['Aki', 'Aki (2)', 'Ben']);

    await page.getByRole('button', { name: /^Ben/ }).click();
    await press(page, 'Use this one');
    await page.getByRole('textbox', { name: 'Name' }).fill('Benjamin');
    await expectNames(other, ['Aki', 'Aki (2)', 'Benjamin']);
    await press(page, 'Remove from class');
    await expectNames(page, ['Aki', 'Aki (2)']);
    for (let i = 0; i < 2; i++) await press(page, 'Undo');
    await expectNames(page, ['Aki', 'Aki (2)', 'Ben']);
    const { violations } = await new AxeBuilder({ page }).include('minamo-classes').analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
    await press(page, 'Delete class');
    await other.getByText('This class has been deleted.').waitFor();
    await press(page, 'Undo');
    await page.keyboard.press('Escape');
    await page.locator('minamo-classes').waitFor({ state: 'detached' });
    const backup = await download(page, 'Back up');

    const fresh = await open();
    await enter(fresh, 'For teachers');
    await fresh.getByLabel('Restore').setInputFiles(backup);
    await fresh.getByText('Classes restored or updated: 1.').waitFor();
    await press(fresh, 'Collect');
    await press(fresh, 'Scan');
    await fresh.getByText('The camera is not allowed.').waitFor();
    expect(await fresh.locator('.intake .button').first().innerText()).toMatch(/Scan/);
    await fresh.context().grantPermissions(['camera']);
    await press(fresh, 'Scan');
    await fresh.locator('video').waitFor();
    await press(fresh, 'Stop');
    await fresh.getByLabel('Open files').setInputFiles(fileOf('a.txt', packet('Aki')));
    await fresh.getByText('Already collected.').waitFor();
    await expectNames(fresh, ['Aki', 'Aki (2)', 'Ben']);
  },
);

test(
  'a class keeps its own copy of an activity, until it is marked with the edited one',
  { tags: ['slow'] },
  async () => {
    const stored = JSON.stringify({ version: 1, items: [activity] });
    const page = await open('#/swing', {
      hasTouch: true,
      before: `localStorage['minamo.activities'] ??= ${JSON.stringify(stored)}`,
    });
    const offer = page.getByRole('button', { name: 'Mark with the edited activity' });
    async function markOfNumber() {
      await press(page, 'Show results and marks');
      await page.locator('#tab-class-marks').click();
      const mark = await page.locator('.markbook td').nth(2).innerText();
      await page.keyboard.press('Escape');
      return mark;
    }
    await collect(page);
    const handIn = packet('Aki', {
      lesson: activity.id,
      revision: 1,
      group: '',
      answers: { [lessonOf(activity).pages('')[3].id]: '25' },
    });
    await page.getByLabel('Open files').setInputFiles(fileOf('a.txt', handIn));
    await expectNames(page, ['Aki']);
    expect([await markOfNumber(), await offer.count()]).toEqual(['✗', 0]);

    await page.reload();
    const teacher = teacherAt(page);
    await teacher.openActivities();
    await page.locator('.own-activity .entries button').tap();
    await teacher.editor.waitFor();
    await teacher.openPage(4);
    await teacher.type(teacher.words.rightValue, '25');
    await page.reload();
    await enter(page, 'For teachers');
    await press(page, 'Classes');
    await page.getByRole('button', { name: /^Class of/ }).click();
    expect(await markOfNumber()).toBe('✗');
    await offer.click();
    await offer.waitFor({ state: 'detached' });
    expect(await markOfNumber()).toBe('✓');
    await press(page, 'Undo');
    await offer.waitFor();
    expect(await markOfNumber()).toBe('✗');
  },
);
