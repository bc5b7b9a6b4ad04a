import { expect, test } from 'vitest';
import { RATE, useFakeMicrophone } from './audio.js';
import { NO_GPU, useBrowser } from './browser.js';
import { visitTeaching } from './tour.js';

const microphone = useFakeMicrophone();
const open = useBrowser([...NO_GPU, ...microphone.flags]);

const SMALL_DISH = '#/dish?width=50&quality=low&look=height';
/** So tall that every graph is in view, and so drawn. */
const TALL = { width: 390, height: 2000 };
/** Words that are the same in Japanese. */
const SHARED = /\b(Minamo|CPU|Enter|k?Hz|mm|mL|ms|cSt|tanh|cos|kh|ft)\b/g;

/** Has each canvas keep the words of its last drawing, and `window.written` those of all. */
function recordWords() {
  const { prototype } = CanvasRenderingContext2D;
  const originals = Object.getOwnPropertyDescriptors(prototype);
  window.written = [];
  prototype.clearRect = function (...area) {
    this.canvas.drawnWords = [];
    originals.clearRect.value.apply(this, area);
  };
  prototype.fillText = function (words, ...place) {
    this.canvas.drawnWords?.push(words);
    window.written.push(words);
    originals.fillText.value.call(this, words, ...place);
  };
}

async function openGraphs(options) {
  const page = await open(SMALL_DISH, { before: recordWords, viewport: TALL, ...options });
  await page.getByRole('tab', { name: 'Graphs' }).click();
  await page.locator('minamo-plot[aria-busy=false] canvas').waitFor();
  await page.evaluate(() => minamo.advance(0.3));
  await expect.poll(() => page.locator('minamo-plot canvas').count()).toBe(5);
  return page;
}

/** Every text, label and word on a canvas, hidden tabs included. */
function wordsOn(page, within = 'minamo-shell') {
  return page.evaluate(
    (root) =>
      [...document.querySelectorAll(`${root} *`)]
        .flatMap((element) => [
          ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
          ...['aria-label', 'aria-valuetext', 'title'].map((name) => element.getAttribute(name)),
          ...(element.drawnWords ?? []),
        ])
        .filter((words) => words?.trim()),
    within,
  );
}

const english = (all) => all.filter((words) => /[A-Za-z]{2}/.test(words.replace(SHARED, '')));
const settingOf = (page, name) => page.evaluate((key) => minamo.settings()[key], name);

async function switchTo(page, language) {
  await page.locator('header button').last().click();
  await page.getByRole('dialog').getByRole('combobox').first().selectOption(language);
  await page.locator(`html[lang=${language}]`).waitFor();
  await page.keyboard.press('Escape');
}

test(
  'a change of language leaves no word behind, paused or playing',
  { tags: 'slow' },
  async () => {
    const page = await openGraphs({ permissions: ['microphone'] });
    await page.evaluate(() => minamo.set({ tilted: true }));
    await page.getByRole('textbox', { name: 'Shaking strength' }).fill('?');
    await page.keyboard.press('Enter');
    expect(await wordsOn(page)).toEqual(
      expect.arrayContaining([
        'rms height, mm',
        expect.stringMatching(/^Probe/),
        expect.stringMatching(/could not be read/),
      ]),
    );

    await switchTo(page, 'ja');
    await expect.poll(async () => english(await wordsOn(page))).toEqual([]);
    expect(await wordsOn(page)).toContain('高さの実効値 [mm]');

    await page.getByRole('tab', { name: '表示' }).click();
    await page.evaluate(() => (window.written = []));
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: '画像を保存' }).click();
    await saving;
    const caption = await page.evaluate(() => window.written);
    expect(caption.join()).toMatch(/水 · 40 Hz.*高さを [\d.]+ 倍/);
    expect(english(caption)).toEqual([]);

    await page.getByRole('tab', { name: 'グラフ' }).click();
    microphone.load(new Float32Array(RATE));
    await page.getByRole('button', { name: 'マイク' }).click();
    await page.getByRole('meter', { name: '音の大きさ' }).waitFor();
    await switchTo(page, 'en');
    const japanese = async () => (await wordsOn(page)).filter((words) => /[ぁ-鿿]/.test(words));
    await expect.poll(japanese).toEqual([]);
    expect(await wordsOn(page)).toContain('Sound level in decibels');
  },
);

test('a German browser gets commas, a Japanese keyboard is understood, and keys pick from a chart', async () => {
  const page = await openGraphs({ locale: 'de-DE' });
  const words = await wordsOn(page);
  expect(words.filter((one) => /\d\.\d/.test(one))).toEqual([]);
  expect(words).toEqual(expect.arrayContaining(['0,18 × gravity', '0,1']));
  const amplitude = page.getByRole('textbox', { name: 'Shaking strength' });
  expect(await amplitude.inputValue()).toBe('0,18');

  // The first Enter only ends the composition.
  const devtools = await page.context().newCDPSession(page);
  const text = '０。２５ｇ';
  await amplitude.selectText();
  await devtools.send('Input.imeSetComposition', { text, selectionStart: 5, selectionEnd: 5 });
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await devtools.send('Input.insertText', { text });
  expect([await amplitude.inputValue(), await settingOf(page, 'amplitude')]).toEqual([text, 0.18]);
  await page.keyboard.press('Enter');
  await expect.poll(() => settingOf(page, 'amplitude')).toBe(0.25);
  expect(await amplitude.inputValue()).toBe('0,25');
  await expect.poll(() => page.url()).toContain('amplitude=0.25');

  await page.getByRole('button', { name: 'All frequencies' }).click();
  const chart = page.getByRole('application', { name: 'every frequency' });
  await chart.and(page.locator('[aria-busy=false]')).waitFor();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp']) await chart.press(key);
  const spoken = (await chart.getByRole('status').textContent()).match(/^(0,\d+) g at (\d+) Hz$/);
  const aimed = { amplitude: Number(spoken[1].replace(',', '.')), frequency: Number(spoken[2]) };
  expect([aimed.amplitude > 0.25, aimed.frequency < 40]).toEqual([true, true]);
  await chart.press('Enter');
  await expect.poll(() => page.evaluate(() => minamo.settings())).toMatchObject(aimed);
});

test('the cell leaves no English behind either', { tags: 'slow' }, async () => {
  const link = '#/cell?scene=fifth&quality=low&look=height';
  const page = await open(link, { before: recordWords, viewport: TALL });
  await page.getByRole('tab', { name: 'Graphs' }).click();
  await page.locator('minamo-plot canvas').first().waitFor();
  await page.evaluate(() => minamo.advance(1.5));
  await switchTo(page, 'ja');
  await expect.poll(async () => english(await wordsOn(page))).toEqual([]);
  expect((await wordsOn(page)).join()).toMatch(/山\s11\s個/);
});

test('the teacher’s screens have no English in Japanese', { tags: 'slow' }, async () => {
  const page = await open('?lang=ja#/swing', { before: recordWords });
  // These are the names of formats, a formula's symbols, the link, and what the student wrote.
  const kept = /QR|ZIP|CSV|\(kr\)|Axⁿ|^http\S+|This is what 1 thinks/g;
  await visitTeaching(page, async (screen) => {
    const words = await wordsOn(page, 'dialog[open]');
    expect(words.join(), screen).toMatch(/[ぁ-鿿]/);
    expect.soft(english(words.map((each) => each.replace(kept, ''))), screen).toEqual([]);
  });
});
