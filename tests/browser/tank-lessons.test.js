import { expect, test } from 'vitest';
import { fieldOf, NO_GPU, useBrowser } from './browser.js';
import {
  crestsIn,
  dragJaw,
  enter,
  fingersOn,
  middleRow,
  screenScale,
  tablesOf,
} from './classroom.js';
import { conclusionsOf, frozen, onward, ready, recordAll } from './lessons.js';

const open = useBrowser(NO_GPU, { hasTouch: true });

/** mm/s: ripples of 10 to 20 Hz on 8 mm of water, from ω² = (gk + σk³/ρ) tanh kh. */
const SPEED = 233;

/** mm: the crests along a line from left to right. */
async function crestsAcross(page) {
  const { width, height, spacing, values } = await fieldOf(page);
  const start = width * Math.round(height / 2 + 8 / spacing);
  return crestsIn(
    values.slice(start, start + width).map((value, i) => [spacing * (i - (width - 1) / 2), value]),
  );
}

/** Steps on until the crest that is nearest behind `from` has reached `to`. */
async function followCrest(page, from, to) {
  let crest = (await crestsAcross(page)).findLast((x) => x <= from);
  while (crest < to - 0.5) {
    // Each step is under half a wavelength, so the next crest ahead is the same one.
    await page.evaluate(
      (seconds) => minamo.advance(seconds),
      Math.min(0.03, (to - crest) / 300 + 0.001),
    );
    const before = crest;
    crest = (await crestsAcross(page)).find((x) => x > before - 1);
  }
}

test(
  'the wave-speed lesson, by thumb on a phone, gives the speed within 5 %',
  { tags: 'slow' },
  async () => {
    const page = await open();
    const touch = await fingersOn(page);
    const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
    await enter(page, 'Lessons');
    const first = page.locator('.entries button').first();
    expect(await first.innerText()).toMatch(/How fast do ripples travel\?.*Age 14\+ · 30 min/s);
    await first.tap();
    await page.getByRole('radio', { name: 'About half as long' }).tap();
    await onward(page);
    await page.getByRole('textbox', { name: 'Your answer' }).fill('Closer, but no faster');
    await onward(page);

    await recordAll(page, async () => {
      const half = Number(/(\d+) mm/.exec(await page.locator('.ask').innerText())[1]) / 2;
      await page.getByText('In slow motion, the stopwatch is slow too.').waitFor();
      await page.locator('.stage-marks').waitFor();
      expect(await page.locator('.lesson .counter').count()).toBe(0);
      await page.evaluate(() => minamo.pause());
      await followCrest(page, -half, -half);
      await tap('Start');
      await followCrest(page, 3 - half, half);
      await tap('Stop');
    });

    let gaps = 1;
    await recordAll(page, async () => {
      await frozen(page);
      const crests = crestsIn(await middleRow(page)).filter((x) => x > -85 && x < 100);
      const onScreen = await screenScale(page);
      await dragJaw(page, touch, 0, onScreen(crests[0], 0));
      await dragJaw(page, touch, 1, onScreen(crests.at(-1), 0));
      for (; gaps < crests.length - 1; gaps++) await tap('One more');
    });

    const [[slope]] = await conclusionsOf(page);
    const speeds = (await tablesOf(page)).flatMap(({ title, rows }) =>
      rows.map((row) => (title === 'Timing a crest' ? row.at(-1) : row[0] * row.at(-1))),
    );
    expect(speeds).toHaveLength(6);
    for (const speed of [slope, ...speeds]) expect(Math.abs(speed / SPEED - 1)).toBeLessThan(0.05);
    expect(await page.locator('.summary').innerText()).not.toMatch(/mm\/s/);
  },
);

test(
  'a wavelength whose gaps were not counted is recorded with a hint, and the buttons stay in view',
  { tags: 'slow' },
  async () => {
    const page = await open();
    await enter(page, 'Lessons');
    await page.getByRole('button', { name: /How fast do ripples travel.*Code 8/s }).tap();
    for (let turn = 0; turn < 3; turn++) await onward(page);
    const trial = page.locator('.trials [aria-current=true]');
    const record = page.getByRole('button', { name: 'Record', exact: true });
    await frozen(page);
    await page.locator('.jaw').first().press('ArrowLeft');
    await ready(page);
    await record.tap();
    await page.getByText('Did you count the gaps').waitFor();
    await trial.locator('.doubtful').waitFor();
    expect(await trial.innerText()).toMatch(/^10 Hz\s*\?$/);
    await page.getByRole('button', { name: 'One more' }).tap();
    await page.getByText('Tap Record to replace the earlier value.').waitFor();

    for (const [width, height] of [
      [390, 720],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await page.locator('.lesson-page').evaluate((panel) => panel.scrollTo(0, 0));
      await expect
        .poll(() => record.evaluate((button) => button.getBoundingClientRect().bottom))
        .toBeLessThanOrEqual(height);
    }

    await ready(page);
    await record.tap();
    await trial.getByText('12 Hz').waitFor();
    expect(await page.locator('.doubt').innerText()).toBe('');
    await onward(page);
    await page.getByText('A value may be wrong on page 4 (10 Hz).').waitFor();
  },
);

test('another lesson begins with the protractor in its first place', { tags: 'slow' }, async () => {
  const page = await open();
  const angle = page.locator('.lesson .result b');
  const begin = async (code) => {
    await page.evaluate((link) => (location.hash = link), `#/lesson?code=${code}&page=3`);
    await page.getByText(`Lesson ${code}`, { exact: true }).waitFor();
    await page.evaluate(() => minamo.readings().then(() => minamo.pause()));
    await angle.getByText('45.0°').waitFor();
  };
  await begin(9);
  await page.locator('.jaw').first().press('Shift+ArrowLeft');
  await expect.poll(() => angle.innerText()).not.toBe('45.0°');
  await begin(11);
});
