import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { COARSE, NO_GPU, noticesOf, press, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU, COARSE);

/** Whether a finger on the middle of the last notice would touch it. */
const noticeIsInView = (page) =>
  page.evaluate(() => {
    const notice = document.querySelector('.notices p:last-of-type');
    const { x, y, width, height } = notice.getBoundingClientRect();
    return notice.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

describe('a notice', () => {
  test('stays in view, follows the language, and goes when the set-up changes', async () => {
    const page = await open('#/swing?speed=quick', { viewport: { width: 568, height: 280 } });
    for (const top of [0, 1e4]) {
      await page.locator('.panel').evaluate((panel, to) => panel.scrollTo(0, to), top);
      expect(await noticeIsInView(page)).toBe(true);
    }
    await press(page, 'Menu');
    await page.getByLabel('Language').selectOption('ja');
    await expect.poll(() => noticesOf(page)).toMatch(/「quick」/);
    expect(await noticeIsInView(page)).toBe(true);
    await page.keyboard.press('Escape');
    await expect.poll(() => noticeIsInView(page)).toBe(true);
    await page.locator('.main [type=range]').first().press('ArrowRight');
    await expect.poll(() => noticesOf(page)).toBe('');
  });

  test('of a refused microphone goes on the next try', { tags: 'slow' }, async () => {
    const page = await open('#/dish?width=30', { permissions: [] });
    await press(page, 'Microphone');
    await expect.poll(() => noticesOf(page)).toMatch(/microphone/);
    await page.evaluate(() => (navigator.mediaDevices.getUserMedia = () => new Promise(() => {})));
    await press(page, 'Microphone');
    await expect.poll(() => noticesOf(page)).toBe('');
  });
});

test('the address changes at most once in 350 ms, in view or not', { tags: 'slow' }, async () => {
  const page = await open('#/swing', {
    before: () => {
      window.times = [];
      for (const name of ['replaceState', 'pushState']) {
        const change = history[name].bind(history);
        history[name] = (...given) => (times.push(performance.now()), change(...given));
      }
    },
  });
  await page.evaluate(async () => {
    for (let i = 1; i <= 40; i++) {
      if (i === 20) Object.defineProperty(document, 'hidden', { value: true });
      await minamo.open(i % 2 ? 'swing' : 'spring');
      await minamo.set({ speed: 0.5 });
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  });
  await page.waitForURL(/#\/spring\?speed=0.5/);
  const times = await page.evaluate(() => window.times);
  expect(times.length).toBeGreaterThan(2);
  // A timer's delay is cut to whole milliseconds.
  expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBeGreaterThan(348);
});

test('Share keeps its link, and full screen asks for the lock and closes dialogs first', async () => {
  const page = await open('#/swing?speed=0.5', {
    before: () => {
      window.asked = [];
      navigator.wakeLock.request = async () => (asked.push('lock'), { release() {} });
      Element.prototype.requestFullscreen = async () =>
        asked.push(`${document.querySelectorAll('dialog[open]').length} dialogs`);
    },
  });
  await press(page, 'Share');
  await page.locator('.link').waitFor();
  await page.evaluate(() => minamo.set({ speed: 0.25 }));
  expect(await page.locator('.link').innerText()).toMatch(/speed=0.5$/);
  await press(page, 'Close');

  await press(page, 'Menu');
  await page.getByRole('switch', { name: 'Full screen' }).click();
  expect(await page.evaluate(() => asked)).toEqual(['lock', '0 dialogs']);
  expect(await page.locator('.too-old').count()).toBe(0);
});

test('a box that takes a negative number has a minus key', { tags: 'slow' }, async () => {
  const page = await open('#/tunnel?scene=wing');
  const modes = await page
    .locator('minamo-number')
    .evaluateAll((all) =>
      all.map((one) => [one.spec.min < 0, one.querySelector('input').inputMode]),
    );
  expect(new Set(modes.map(String))).toEqual(new Set(['true,text', 'false,decimal']));
});

test('a browser that is too old is told so in both languages', { tags: 'slow' }, async () => {
  const page = await open('#/swing', { before: () => (CSS.supports = () => false) });
  expect(await page.locator('.too-old').innerText()).toMatch(/too old.*Safari 16\.4.*古い/s);
});

describe('saving', { tags: 'slow' }, () => {
  function offerSharing() {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void shared.push(files[0].name);
  }
  async function openView(before) {
    const page = await open('#/swing', { before });
    await page.getByRole('tab', { name: 'View' }).click();
    return page;
  }
  async function saved(page, act) {
    const [download] = await Promise.all([page.waitForEvent('download'), act()]);
    return download;
  }

  test('downloads where a share sheet cannot save, and shares no picture of an earlier scene', async () => {
    const page = await openView(offerSharing);
    await saved(page, () => press(page, 'Save picture'));
    expect(await page.evaluate(() => shared)).toEqual([]);
    await press(page, 'Share picture');
    expect(await page.evaluate(() => shared)).toEqual(['minamo-swing.png']);

    await page.evaluate(() => minamo.open('swing'));
    expect(await page.locator('minamo-save button').allInnerTexts()).toEqual([
      'Save picture',
      'Save video',
    ]);
  });

  test('gives a picture during a recording, and a whole video through a pause', async () => {
    const page = await openView();
    const video = page.waitForEvent(
      'download',
      (file) => !file.suggestedFilename().endsWith('png'),
    );
    await press(page, 'Save video');
    await press(page, 'Pause');
    const picture = await saved(page, () => press(page, 'Save picture'));
    expect(picture.suggestedFilename()).toBe('minamo-swing.png');
    const bytes = await readFile(await (await video).path());
    // The app's policy lets it play no video.
    await page.goto('about:blank');
    const seconds = await page.evaluate(async (base64) => {
      const player = Object.assign(document.createElement('video'), { muted: true });
      player.src = URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)]));
      await player.play();
      await new Promise((resolve) => player.addEventListener('ended', resolve));
      return player.currentTime;
    }, bytes.toString('base64'));
    expect(seconds).toBeGreaterThan(3);
  });

  test('tries the next type of video when an encoder fails', async () => {
    const page = await openView(() => {
      window.MediaRecorder = class extends MediaRecorder {
        static isTypeSupported = () => true;
        start() {
          if (this.mimeType.includes('webm')) super.start();
          else setTimeout(() => this.dispatchEvent(new Event('error')));
        }
      };
    });
    const video = await saved(page, () => press(page, 'Save video'));
    expect(video.suggestedFilename()).toBe('minamo-swing.webm');
  });
});
