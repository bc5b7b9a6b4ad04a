import { expect, test } from 'vitest';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { COARSE, NO_GPU, press, useBrowser } from './browser.js';
import { enter } from './classroom.js';
import { onward, ready } from './lessons.js';

const open = useBrowser(NO_GPU, { hasTouch: true, ...COARSE });

const SCREENS = [
  [320, 568],
  [390, 720],
  [844, 390],
  [1180, 820],
  [820, 1180],
];

/** Buttons of the bar that are out of view, and a page that is hard to read. It runs in the page. */
function barFaults() {
  const tab = document.querySelector('#panel-lesson').getBoundingClientRect();
  const hidden = [...document.querySelectorAll('.lesson-bar :is(button, a)')].filter((button) => {
    const { top, bottom, right } = button.getBoundingClientRect();
    return top < tab.top || right > tab.right || bottom > Math.min(tab.bottom, innerHeight) + 0.5;
  });
  // The heading and three lines of the question.
  const { clientHeight, clientWidth, scrollWidth } = document.querySelector('.lesson-page');
  return [
    ...hidden.map(({ textContent }) => `${textContent.trim()} is out of view`),
    ...(clientHeight < 80 ? [`the page is ${clientHeight} px tall`] : []),
    ...(scrollWidth > clientWidth ? ['the page scrolls sideways'] : []),
  ];
}

test.each(LESSONS.map((lesson) => [lesson.number, lesson]))(
  'every page of lesson %i keeps its buttons and its question in view',
  { tags: 'slow' },
  async (number, lesson) => {
    const language = number % 2 ? 'en' : 'ja';
    const page = await open(`?lang=${language}#/lesson?code=${number}&group=3`);
    const count = lesson.pages('3').length + 1;
    const faults = [];
    for (let at = 1; at <= count; at++) {
      // A page that has been turned to takes the focus once its experiment is open.
      const heading = at === 1 ? '.lesson-head h2' : '.lesson-head h2:focus';
      await page.locator(heading, { hasText: new RegExp(`${at} (of|/)`) }).waitFor();
      await page.evaluate(() => minamo.readings().then(() => minamo.pause()));
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        const found = await page.evaluate(barFaults);
        faults.push(...found.map((fault) => `page ${at}, ${width} px: ${fault}`));
      }
      if (at < count) await page.locator('.lesson-bar .turn').last().click();
    }
    expect(faults).toEqual([]);
  },
);

test(
  'a tablet plots each row as it is recorded, and the stage gives way to a graph',
  { tags: 'slow' },
  async () => {
    const page = await open('#/lesson?code=6&page=4', { viewport: { width: 1180, height: 820 } });
    const stage = page.locator('[data-stage]');
    await page.getByText('your measurements appear here').waitFor();
    for (const rows of [1, 2, 3]) {
      await press(page, 'Skip to end');
      await ready(page);
      await press(page, 'Record');
      await expect.poll(() => page.locator('.lesson-results tbody tr').count()).toBe(rows);
    }
    // The points have no fitted line, which a later page asks about.
    const plotted = await page
      .locator('.lesson-results minamo-plot')
      .evaluate(({ figure }) => figure.series.map(({ xs }) => xs.length));
    expect(plotted).toEqual([3]);

    await onward(page);
    await stage.waitFor({ state: 'hidden' });
    await press(page, 'Show the picture');
    await stage.waitFor();
    await press(page, 'Back one page');
    await page.getByText('4 of 8').waitFor();
    await onward(page);
    await stage.waitFor({ state: 'hidden' });
  },
);

test(
  'the teacher’s dialog stays in place when everything is locked',
  { tags: 'slow' },
  async () => {
    const page = await open('#/swing', { viewport: { width: 1180, height: 820 } });
    await enter(page, 'For teachers');
    const [all, one] = ['Lock all', 'Depth'].map((name) => page.getByRole('switch', { name }));
    await one.tap({ trial: true });
    const before = await all.boundingBox();
    await all.tap();
    await expect.poll(() => one.isDisabled()).toBe(true);
    expect([await one.isChecked(), await all.boundingBox()]).toEqual([true, before]);
  },
);

test(
  'a phone shows every choice and set-up, and says when a page goes on',
  { tags: 'slow' },
  async () => {
    const page = await open('#/lesson?code=8', { viewport: { width: 390, height: 720 } });
    const cue = page.getByText('Scroll down for more');
    const isInView = async (selector) => {
      const { y, height } = await page.locator(selector).last().boundingBox();
      return y + height <= (await page.locator('.lesson-bar').boundingBox()).y;
    };
    await cue.waitFor();
    await expect.poll(() => isInView('.choices label')).toBe(true);
    await cue.tap();
    await cue.waitFor({ state: 'detached' });
    for (let i = 0; i < 3; i++) await onward(page);
    await expect.poll(() => isInView('.trials button')).toBe(true);
  },
);
