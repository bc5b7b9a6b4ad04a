import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { describe, expect, inject, test } from 'vitest';
import { COARSE, NO_GPU, noticesOf, press, timeOf, useBrowser } from './browser.js';
import {
  carryOn,
  crestsIn,
  dragJaw,
  enter,
  fingersOn,
  middleRow,
  screenScale,
  tablesOf,
  turnTo,
} from './classroom.js';
import { expectFullMarks } from './full-marks.js';
import { conclusionsOf, frozen, onward, ready, recordAll } from './lessons.js';

const open = useBrowser(NO_GPU, { hasTouch: true });

const settingsOf = (page) => page.evaluate(() => minamo.settings());

async function chooseLesson(page, number) {
  await page.getByRole('button', { name: /Choose another lesson/ }).click();
  await page.locator('dialog.teacher-lessons').getByText(String(number), { exact: true }).click();
}

test(
  'lesson 2, by thumb on a phone: calipers on the crests give σ/ρ within 5 %',
  { tags: 'slow' },
  async () => {
    const page = await open();
    const touch = await fingersOn(page);
    await enter(page, 'Lessons');
    await page.getByRole('button', { name: /The mystery liquid/ }).click();
    await page.getByRole('textbox', { name: 'Group code' }).fill('Tigers');
    await page.keyboard.press('Enter');
    await page.getByText('“Tigers” is not a group’s code.').waitFor();
    await page.getByRole('textbox', { name: 'Group code' }).fill('３班');
    await page.getByRole('button', { name: 'Begin' }).tap();
    await page.waitForURL(/group=3/);
    await page.getByRole('radio', { name: 'Come closer together' }).check();
    await onward(page);

    let gaps = 1;
    await recordAll(page, async () => {
      await frozen(page);
      const crests = crestsIn(await middleRow(page));
      const onScreen = await screenScale(page);
      await dragJaw(page, touch, 0, onScreen(crests[0], 0));
      await dragJaw(page, touch, 1, onScreen(crests.at(-1), 0));
      for (; gaps < crests.length - 1; gaps++)
        await page.getByRole('button', { name: 'One more' }).tap();
      expect(gaps).toBe(crests.length - 1);
    });

    // Dimethyl sulfoxide: 43.5 mN/m and 1100 kg/m³.
    const [[slope, slopeError, g]] = await conclusionsOf(page);
    expect(Math.abs(slope / 39.55 - 1)).toBeLessThan(0.05);
    expect(slopeError / slope).toBeLessThan(0.05);
    expect(Math.abs(g / 9.81 - 1)).toBeLessThan(0.15);
    await page.getByRole('radio', { name: /Dimethyl/ }).check();
    await page.getByText('Show the answer').click();
    expect(await page.locator('.answer').innerText()).toMatch(/^Dimethyl sulfoxide/);

    await page.reload();
    await carryOn(page);
    await page.getByRole('radio', { name: /Dimethyl/, checked: true, disabled: true }).waitFor();
    await onward(page);
    await page.getByRole('textbox', { name: 'Your answer' }).fill('<b>Lower</b> frequencies');
    await onward(page);
    expect(await page.locator('.ask').innerText()).toMatch(/Every page is done/);
    await page.getByRole('textbox', { name: 'Your name or group' }).fill('Group three');
    await press(page, 'Print report');
    await page.emulateMedia({ media: 'print' });
    await page.locator('.paper .residuals .printed-plot').waitFor();
    expect(await page.locator('minamo-shell').isVisible()).toBe(false);
    expect(await page.locator('.paper').innerText()).toMatch(
      /mystery liquid \(group 3\).*Group three.*σ\/ρ = .*<b>Lower<\/b>/s,
    );
    expect(await page.locator('.paper tbody tr').count()).toBe(6);
  },
);

test('nothing in lesson 2 gives the liquid away, and leaving it brings all back', async () => {
  const page = await open('#/lesson?code=2&group=3&page=3');
  await page.locator('.choices').waitFor();
  const { wavelength, dishThreshold } = await page.evaluate(() => minamo.readings());
  const secrets = [
    1100,
    43.5,
    wavelength.toPrecision(3),
    dishThreshold.toPrecision(2),
    (await settingsOf(page)).amplitude,
  ];
  await page.getByRole('radio', { name: /Water/ }).check();
  expect(await page.locator('.lesson details').count()).toBe(0);
  expect(await page.getByRole('tab').allInnerTexts()).toEqual(['Lesson', 'Set-up', 'View']);
  await turnTo(page, 'Set-up');
  await press(page, 'Share');
  await page.locator('.link').waitFor();
  const shown = await page.evaluate(() =>
    [
      location.href,
      document.body.textContent,
      ...Array.from(document.querySelectorAll('input[type=text]'), ({ value }) => value),
    ].join(' '),
  );
  expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
  expect(shown).not.toMatch(/Density|Surface tension|Viscosity|threshold/);

  await page.keyboard.press('Escape');
  await page.locator('[data-icon=gallery]').click();
  await page.getByRole('link', { name: /Faraday dish/ }).click();
  await page.getByRole('tab', { name: 'Measure' }).waitFor();
  expect(await settingsOf(page)).toMatchObject({ liquid: 'water', tension: 72.7 });
  await page.goBack();
  await page.locator('.choices').waitFor();
});

test(
  'a trial cannot be spoilt, and its series outlasts a reload in another language',
  { tags: 'slow' },
  async () => {
    const page = await open('#/lesson?code=6&page=2');
    const stage = await page.locator('[data-stage]').boundingBox();
    await page.mouse.click(stage.x + 0.85 * stage.width, stage.y + 0.15 * stage.height);
    await page.locator('.touch-stage').press('Enter');
    await press(page, 'Skip to end');
    await ready(page);
    await page.evaluate(() => minamo.set({ method: 'rk4' }));
    await press(page, 'Run again');
    await ready(page);
    await press(page, 'Record');
    await tablesOf(page);
    await page.goto(inject('site') + '?lang=ja#/lesson?code=6&page=2');
    await carryOn(page);
    await page.locator('.lesson [aria-disabled=false]', { hasText: '記録' }).click();
    expect((await tablesOf(page))[0].rows).toEqual([
      ['Euler', 0.01, expect.closeTo(0.288, 3)],
      ['Euler', 0.005, expect.closeTo(0.154, 3)],
    ]);
  },
);

test(
  'a teacher’s code and QR code open the lesson with its locks, and no answers',
  { tags: 'slow' },
  async () => {
    const page = await open();
    await enter(page, 'For teachers');
    await chooseLesson(page, 1);
    await page.getByRole('switch', { name: 'Pumping rate' }).check();
    const code = await page.locator('.code').innerText();
    await press(page, 'QR code and link');
    const { data, width, height } = PNG.sync.read(await page.locator('.qr-code').screenshot());
    expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(
      inject('site') + `#/lesson?code=${code}`,
    );
    await page.keyboard.press('Escape');

    await enter(page, 'Lessons');
    const box = page.getByRole('textbox', { name: 'Code from your teacher' });
    await box.fill('1-AAA');
    await box.press('Enter');
    expect(await page.locator('.warning').innerText()).toMatch(/“1-AAA” is not the code/);
    await box.fill(code.toLowerCase());
    await box.press('Enter');
    await page.waitForURL(`**/#/lesson?code=${code}`);
    await page.getByRole('radio', { name: 'Twice' }).check();
    await onward(page);
    expect(await page.locator('.lesson details').count()).toBe(0);
    expect(await page.locator('.summary').innerText()).toBe('Why half the frequency?');
    expect(await page.getByRole('slider', { name: 'Pumping rate' }).isDisabled()).toBe(true);
    await press(page, '2 ×');
    await expect.poll(() => settingsOf(page)).toMatchObject({ pump: 2 });
    await turnTo(page, 'Set-up');
    expect(await page.getByRole('slider', { name: 'Length', exact: true }).isEnabled()).toBe(true);

    // A lock holds against the stage too.
    await page.goto(inject('site') + `#/lesson?code=6-1ZV`);
    await page.locator('h1', { hasText: 'Lesson 6' }).waitFor();
    const stage = await page.locator('[data-stage]').boundingBox();
    await page.mouse.click(stage.x + 0.85 * stage.width, stage.y + 0.15 * stage.height);
    expect(await noticesOf(page)).toMatch(/locked in this lesson/);
    expect(await settingsOf(page)).toMatchObject({ method: 'euler' });

    await page.goto(inject('site') + `#/lesson?code=99`);
    await page.locator('h1', { hasText: 'Faraday dish' }).waitFor();
    expect(await noticesOf(page)).toMatch(/“99” is not the code/);
  },
);

test(
  'every lesson has a worksheet without its answers, and a key with them',
  { tags: 'slow' },
  async () => {
    const page = await open();
    await enter(page, 'For teachers');
    const papers = [];
    for (let lesson = 1; lesson <= 13; lesson++) {
      await chooseLesson(page, lesson);
      for (const button of ['Worksheet', 'Answer key']) {
        await press(page, button);
        papers.push(await page.locator('.paper').innerText());
        expect(await page.locator('.paper .answer').count()).toSatisfy(
          (count) => count > 0 === (button === 'Answer key'),
        );
        await page.keyboard.press('Escape');
        await page.locator('.paper').waitFor({ state: 'detached' });
      }
    }
    expect(papers.join()).not.toMatch(/NaN|undefined/);
    for (const paper of papers) expect(paper).toMatch(/Age \d\d\+ · \d\d min/);
    expect(papers[2]).toMatch(/type 2-01R and tap Open/);
    expect(papers[2]).toMatch(/Plot your results on the grid/);
    expect(papers[3]).toMatch(/σ\/ρ = 58\.\d.*5\s+Water.*11\.9/s);
    expect(papers[7]).toMatch(/inner circle is 0\.34/);
    expect(await tablesOf(page)).toEqual([]);
  },
);

describe('worked through as a student would', { tags: 'slow' }, () => {
  const skip = (page) => async () => {
    await page.evaluate(() => minamo.pause());
    await page
      .locator('.lesson .tool-row button')
      .filter({ hasText: 'Skip to end' })
      .evaluateAll((buttons) => buttons[0]?.click());
  };

  test('lesson 7 finds that only four and six can tile', async () => {
    const page = await open('#/lesson?code=7&page=2', { playing: true, ...COARSE });
    const settle = async () => {
      await page.locator('.lesson minamo-pool-spots canvas').waitFor();
      await page.locator('.status progress').waitFor({ state: 'detached', timeout: 300_000 });
    };
    await recordAll(page, settle);
    await onward(page);
    await recordAll(page, settle);
    expect((await tablesOf(page))[0].rows).toEqual([
      [4, 90, 4],
      [6, 120, 3],
      [8, 135, 2.67],
      [12, 150, 2.4],
    ]);
  });

  test('lesson 1 finds half the frequency', async () => {
    const page = await open('#/lesson?code=1&page=3');
    /** Steps on until `sign` has next turned positive, `count` times. */
    const waitFor = (count, step) =>
      page.evaluate(
        async ([turns, seconds]) => {
          const sign = async () => {
            const field = await minamo.field().catch(() => undefined);
            return field
              ? field.values[(field.values.length - 1) / 2]
              : -(await minamo.readings()).angularVelocity;
          };
          for (let last = await sign(); turns > 0;) {
            await minamo.advance(seconds);
            const now = await sign();
            if (last < 0 && now >= 0) turns--;
            last = now;
          }
        },
        [count, step],
      );
    const time = async () => {
      const { frequency } = await settingsOf(page);
      const step = frequency ? 0.15 / frequency : 0.1;
      await waitFor(1, step);
      await press(page, 'Start');
      await waitFor(5, step);
      await press(page, 'Stop');
    };
    await recordAll(page, time);
    await onward(page);
    await recordAll(page, time);
    const [[factor, , exponent]] = await conclusionsOf(page);
    expect([factor, exponent]).toEqual([expect.closeTo(0.5, 1.6), expect.closeTo(1, 1.6)]);
    await expectFullMarks(page, 1);
  });

  test('lesson 3 finds both thresholds, within its error bars', async () => {
    const page = await open('#/lesson?code=3&page=2');
    const onsets = [];
    for (const after of [onward, () => undefined]) {
      await recordAll(page, skip(page));
      onsets.push((await page.evaluate(() => minamo.readings())).dishThreshold);
      await after(page);
    }
    const conclusions = await conclusionsOf(page);
    expect(conclusions).toHaveLength(2);
    for (const [i, [onset, error]] of conclusions.entries()) {
      expect(Math.abs(onset - onsets[i])).toBeLessThan(error);
      expect(error / onset).toBeLessThan(0.03);
    }
    await expectFullMarks(page, 3);
  });

  test('lesson 4 finds the Bessel function’s first zero', async () => {
    const page = await open('#/lesson?code=4&page=3', { playing: true });
    const touch = await fingersOn(page);
    const measure = async () => {
      await frozen(page);
      const row = await middleRow(page);
      const i = row.findIndex(([x, height], at) => x > 0 && height * row[at - 1][1] < 0);
      const [[from, before], [to, after]] = row.slice(i - 1);
      const radius = from + ((to - from) * before) / (before - after);
      const onScreen = await screenScale(page);
      for (const end of [0, 1])
        await dragJaw(page, touch, end, onScreen((2 * end - 1) * radius, 0));
    };
    await recordAll(page, measure);
    expect((await conclusionsOf(page))[0][0]).toBeCloseTo(0.343, 1.7);
    await onward(page);
    await recordAll(page, measure);
    const { rows } = (await tablesOf(page))[1];
    for (const [, , , circle] of rows) expect(circle / 80).toBeCloseTo(0.343, 1.7);
    await expectFullMarks(page, 4);
  });

  test('lesson 5 finds the two resonances, and will not record a run that went on too long', async () => {
    const page = await open('#/lesson?code=5&page=2');
    await press(page, 'Skip to end');
    await ready(page);
    await press(page, 'Step');
    await press(page, 'Run again');
    await recordAll(page, skip(page));
    await recordAll(page, skip(page));
    const [{ rows }] = await tablesOf(page);
    expect(rows.filter(([, , gain]) => gain > 2)).toEqual([
      ['Spring', 1, expect.closeTo(Math.sqrt(20) / 0.6, 1)],
      ['Swing', 2, expect.any(Number)],
    ]);
    await expectFullMarks(page, 5);
  });

  test('lesson 6 finds the orders, from runs that stop by themselves', async () => {
    const page = await open('#/lesson?code=6&page=2', { playing: true });
    for (let method = 0; method < 3; method++) await recordAll(page, () => undefined);
    expect(await timeOf(page)).toBeCloseTo(2, 9);
    const orders = (await conclusionsOf(page)).map((numbers) => numbers.at(-2));
    expect(orders).toEqual([1, 2, 4].map((order) => expect.closeTo(order, 0.7)));
    await onward(page);
    await skip(page)();
    await expect.poll(() => page.locator('.result b').innerText()).toMatch(/^0\.09/);
    await expectFullMarks(page, 6);
  });
});
