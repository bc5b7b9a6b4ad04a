import { expect, test } from 'vitest';
import { NO_GPU, press, useBrowser } from './browser.js';
import { download, turnTo } from './classroom.js';
import { PENDULUM, storedActivities, teacherAt, writePendulum } from './editor.js';
import { axeFaults, layoutFaults } from './inspect.js';
import { recordAll } from './lessons.js';

const open = useBrowser(NO_GPU, { hasTouch: true, viewport: { width: 1180, height: 820 } });

test(
  'a teacher writes an activity by touch, tries it, and passes it on',
  { tags: ['slow'], timeout: 120_000 },
  async () => {
    const page = await open('#/swing?pump=0');
    page.setDefaultTimeout(20_000);
    const teacher = teacherAt(page);
    const { words, editor } = teacher;
    const stored = async () => (await storedActivities(page))[0];
    await writePendulum(teacher);
    expect(teacher.taps).toBeLessThanOrEqual(24);

    // An input method keeps its unfinished word while each key is saved.
    await teacher.addPage('choice');
    const devtools = await page.context().newCDPSession(page);
    for (const text of ['し', 'しゅ', 'しゅうき']) {
      await devtools.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await expect.poll(async () => (await stored()).pages[3].ask).toBe(text);
    }
    await devtools.send('Input.insertText', { text: '周期' });
    expect(await editor.locator('textarea:focus').inputValue()).toBe('周期');

    await teacher.tap(words.share);
    await editor
      .locator('.outcome', { hasText: 'Page 4: This page needs at least two choices' })
      .waitFor();
    await teacher.tap(words.delete);
    await teacher.tap('Undo');
    expect((await stored()).pages[3].ask).toBe('周期');
    await teacher.tap('Redo');

    await teacher.openPage(2);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    expect(await axeFaults(page)).toEqual([]);
    await teacher.arrange(words.arrangeAll, () =>
      page.locator('.main .reading input').nth(1).fill('0'),
    );
    await expect
      .poll(async () =>
        (await stored()).pages[1].trials.map(({ settings }) => [settings.length, settings.stroke]),
      )
      .toEqual(PENDULUM.lengths.map((length) => [length, 0]));

    await teacher.preview(async () => {
      await recordAll(page, () => page.evaluate(() => minamo.advance(12)));
      const fit = await page.locator('.lesson .chart-notes', { hasText: '±' }).innerText();
      const estimates = Array.from(fit.matchAll(/([\d.]+)\s±/g), ([, value]) => Number(value));
      expect(estimates).toContainEqual(expect.closeTo(0.5, 2));
    });
    expect(await teacher.share()).toContain('#/activity?data=');

    const written = await stored();
    await page.goto(`${page.url().split('#')[0]}#/activity?id=${written.id}&preview=1&page=3`);
    await page.reload();
    await teacher.tap('End preview', page);
    expect(await teacher.box(words.question).inputValue()).toBe(PENDULUM.question);
    await teacher.tap('Close');
    await teacher.openActivities();
    await teacher.tap(words.delete);
    await press(page, `Undo ${words.deleting(PENDULUM.title)}`);
    await page.locator('.own-activity .entries button').tap();
    const file = await download(page, words.saveForColleague);
    await editor.locator('[data-icon=previous]').tap();
    await page.locator('dialog.my-activities [type=file]').setInputFiles(file);
    await editor.waitFor();
    const [copy, original] = await storedActivities(page);
    expect(original).toEqual(written);
    expect(copy.id).not.toBe(written.id);
    expect(copy.pages).toEqual(written.pages);
  },
);

test(
  'a teacher arranges a trial with the start and the tank that students get',
  { tags: ['slow'], timeout: 120_000 },
  async () => {
    const page = await open('#/pool?scene=eightfold&quality=low');
    page.setDefaultTimeout(20_000);
    const teacher = teacherAt(page);
    const setting = (name) =>
      expect.poll(() => page.evaluate((key) => minamo.settings()[key], name), { timeout: 20_000 });
    const extraWater = page.getByText('More water on a wide screen');
    await teacher.startFromStage();
    await teacher.arrange(teacher.words.arrange, async () => {
      await setting('start').toBe('noise');
      await page.evaluate(() => minamo.set({ scene: 'squares', quality: 'low' }));
      await setting('start').toBe('noise');
      await page.evaluate(() => minamo.open('tank', { quality: 'low' }));
      await setting('extraWater').toBe(false);
      await turnTo(page, 'View');
      expect(await extraWater.count()).toBe(0);
    });
    await extraWater.waitFor({ state: 'attached' });
    expect(JSON.stringify(await storedActivities(page))).not.toMatch(/"(start|extraWater)"/);
  },
);
