import jsQR from 'jsqr';
import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { packHandIn, readHandIn } from '../../src/classroom/hand-in/hand-in.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { FrameAssembler } from '../../src/classroom/transfer/frames.ts';
import { finishedHandIn } from '../unit/hand-ins.js';
import { NO_GPU, press, useBrowser } from './browser.js';
import { fakeCamera } from './camera.js';

const camera = fakeCamera();
const open = useBrowser([...NO_GPU, ...camera.flags], { deviceScaleFactor: 2 });

/** Reads a code from the screen, stepping through its frames if it has several. */
async function readScreen(code) {
  const assembler = new FrameAssembler();
  for (;;) {
    const { data, width, height } = PNG.sync.read(await code.locator('.qr-code').screenshot());
    const { text } = assembler.add(Uint8Array.from(jsQR(data, width, height).binaryData));
    if (text) return text;
    await press(code, 'Next part');
  }
}

const handInPage = (page) => page.evaluate(() => (location.hash = '#/lesson?code=1&page=99'));

test(
  'the code, the file and the text are one hand-in, which the next student never sees',
  { tags: ['slow'] },
  async () => {
    const page = await open('#/lesson?code=1', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByRole('radio', { name: 'Twice' }).check();
    await handInPage(page);
    await page.getByRole('button', { name: /^Continue as/ }).click();
    await page.getByText('Type your name to get the code').waitFor();
    await page.getByRole('textbox', { name: 'Your name or group' }).fill('<b>Aki');
    const packet = await readScreen(page.locator('minamo-packet-code'));
    const handIn = readHandIn(packet);
    expect(handIn).toMatchObject({ lesson: '1', name: '<b>Aki', language: 'en' });
    expect(Object.keys(handIn.answers)).toHaveLength(1);

    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as file')]);
    await page.getByText('The file is in your downloads.').waitFor();
    expect(readHandIn(await readFile(await file.path(), 'utf8'))).toEqual(handIn);
    await press(page, 'Copy as text');
    await page.getByText('Copied.').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(packet);

    await press(page, 'Next student');
    await page.getByRole('textbox', { name: 'New name or group' }).fill('Ben');
    expect(await page.locator('.qr-code').count()).toBe(0);
    await press(page, 'Start as someone new');
    await page.waitForURL(/code=1-00E$/);
    await handInPage(page);
    const bens = readHandIn(await readScreen(page.locator('minamo-packet-code')));
    expect([bens.name, bens.answers, bens.uid === handIn.uid]).toEqual(['Ben', {}, false]);
  },
);

describe('the scanner', { tags: ['slow'] }, () => {
  /** Puts a scanner in the page. `window.read` lists what it reports, and `window.tracks` each use of the camera. */
  async function scan(options) {
    const page = await open('#/lesson?code=1', options);
    await page.evaluate(async () => {
      await customElements.whenDefined('minamo-scanner');
      const { mediaDevices } = navigator;
      const request = mediaDevices.getUserMedia.bind(mediaDevices);
      Object.assign(window, { read: [], tracks: [] });
      mediaDevices.getUserMedia = async (wanted) => {
        const stream = await request(wanted);
        window.tracks.push(...stream.getTracks());
        return stream;
      };
      const scanner = document.createElement('minamo-scanner');
      scanner.onRead = (text) => window.read.push(text);
      document.querySelector('#panel-lesson').prepend(scanner);
    });
    return page;
  }
  const statesOf = (page) => page.evaluate(() => window.tracks.map(({ readyState }) => readyState));
  const setHidden = (page, value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  test('reads two moving codes once each, and lets the camera go when hidden or removed', async () => {
    const packets = ['Aki', 'Ben'].map((name) =>
      packHandIn(finishedHandIn(LESSONS.at(-1), 'ja', { name })),
    );
    await camera.show(packets, { turn: 8, blur: 1 });
    const page = await scan({ permissions: ['camera'] });
    await page.waitForFunction(() => window.read.length >= 2);
    await page.waitForTimeout(2000);
    expect((await page.evaluate(() => window.read)).sort()).toEqual(packets.sort());

    await setHidden(page, true);
    expect(await statesOf(page)).toEqual(['ended']);
    await setHidden(page, false);
    await expect.poll(() => statesOf(page)).toEqual(['ended', 'live']);
    await page.locator('minamo-scanner').evaluate((scanner) => scanner.remove());
    expect(await statesOf(page)).toEqual(['ended', 'ended']);
  });

  test('says why there is no camera, and points to files', async () => {
    // With nothing to show, the fake camera is absent.
    await camera.showCodes(['unseen']);
    const page = await scan({ permissions: [] });
    const says = (words) => page.getByRole('alert').getByText(words).waitFor();
    await says(/not allowed.*open a file/);
    for (const [name, words] of [
      ['NotFoundError', /No camera was found.*open a file/],
      ['NotReadableError', /Close any other app.*open a file/],
    ]) {
      await page.evaluate((each) => {
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', each));
      }, name);
      await press(page, 'Try the camera again');
      await says(words);
    }
    await page.evaluate(() => {
      delete Navigator.prototype.mediaDevices;
      Object.defineProperty(window, 'isSecureContext', { value: false });
    });
    await press(page, 'Try the camera again');
    await says(/https.*open a file/);
    expect(await page.locator('minamo-scanner :is(video, button)').count()).toBe(0);
  });
});
