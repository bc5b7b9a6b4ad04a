import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { RATE, useFakeMicrophone, wav } from './audio.js';
import { meanGap, NO_GPU, press, spread, UNSEEN_WEBGPU, useBrowser } from './browser.js';

const sine = (hertz, seconds) =>
  Float32Array.from(
    { length: seconds * RATE },
    (_, i) => 0.3 * Math.sin((2 * Math.PI * hertz * i) / RATE),
  );
const openTab = (page, name) => page.getByRole('tab', { name }).click();
const nextFile = async (page) => readFile(await (await page.waitForEvent('download')).path());
const waitForSeconds = (page, seconds) =>
  page.waitForFunction(
    (least) => parseInt(document.querySelector('[role=timer]')?.textContent.split(':')[1]) >= least,
    seconds,
  );

/** A video's size, its length in s, and the amplitude of its sound at each `[hertz, start in s]`, over 0.1 s. */
async function decode(page, bytes, probes = []) {
  // Leaving the app frees the cores for decoding.
  await page.goto('about:blank');
  return page.evaluate(
    async ([base64, wanted, rate]) => {
      const data = Uint8Array.fromBase64(base64);
      const video = document.createElement('video');
      video.src = URL.createObjectURL(new Blob([data]));
      await new Promise((resolve) => video.addEventListener('loadeddata', resolve));
      // A recorder's file need not state its length, and seeking past the end finds it.
      video.currentTime = 1e4;
      await new Promise((resolve) => video.addEventListener('seeked', resolve));
      const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(data.buffer);
      const amplitudes = wanted.map(([hertz, start]) => {
        const samples = sound.getChannelData(0).subarray(start * rate, (start + 0.1) * rate);
        const sum = (wave) =>
          samples.reduce(
            (total, value, i) => total + value * wave((2 * Math.PI * hertz * i) / rate),
            0,
          );
        return (2 * Math.hypot(sum(Math.cos), sum(Math.sin))) / samples.length;
      });
      return {
        size: [video.videoWidth, video.videoHeight],
        seconds: video.currentTime,
        amplitudes,
      };
    },
    [bytes.toString('base64'), probes, RATE],
  );
}

describe('a video', { tags: 'slow' }, () => {
  const microphone = useFakeMicrophone();
  const open = useBrowser([...NO_GPU, ...microphone.flags]);

  test('is drawn at 1080 pixels, lasts as long as was chosen, and has a tone that starts and changes during it', async () => {
    const page = await open('#/dish?scene=rings&quality=low&frequency=60');
    await openTab(page, 'View');
    await page.getByLabel('Video length').selectOption('10 seconds');
    const file = nextFile(page);
    await press(page, 'Save video');
    const drawn = () =>
      page
        .locator('.touch-stage canvas')
        .first()
        .evaluate(({ width }) => width);
    await expect.poll(drawn).toBe(1080);
    await waitForSeconds(page, 1);
    await page.locator('.toolbar [data-icon=sound]').click();
    await waitForSeconds(page, 5);
    await page.evaluate(() => minamo.set({ frequency: 90, look: 'height' }));
    const bytes = await file;
    await expect.poll(drawn).toBeLessThanOrEqual(390);
    const probes = [0.5, 4.5, 9].flatMap((start) => [60, 90].map((hertz) => [hertz, start]));
    const { size, seconds, amplitudes } = await decode(page, bytes, probes);
    expect(size).toEqual([1080, 1188]);
    expect(Math.abs(seconds - 10)).toBeLessThan(0.5);
    expect(amplitudes.map((amplitude) => amplitude > 0.2 * Math.max(...amplitudes))).toEqual([
      false,
      false,
      true,
      false,
      false,
      true,
    ]);
  });

  test('of the cell has the sound of a file that was already playing', async () => {
    const page = await open('#/cell');
    await page.locator('.toolbar [data-icon=sound]').click();
    const buffer = wav(sine(330, 30));
    await page
      .getByLabel('File', { exact: true })
      .setInputFiles({ name: 'note.wav', mimeType: 'audio/wav', buffer });
    await page.getByRole('slider', { name: 'Position in the file' }).waitFor();
    await openTab(page, 'View');
    const file = nextFile(page);
    await press(page, 'Save video');
    const { size, amplitudes } = await decode(
      page,
      await file,
      [1, 2, 3].map((start) => [330, start]),
    );
    expect(size).toEqual([1080, 1188]);
    expect(Math.max(...amplitudes)).toBeCloseTo(0.3, 1);
  });

  test('has the sound of the microphone only while that is asked for', async () => {
    microphone.load(sine(220, 1));
    const page = await open('#/dish?quality=low', { permissions: ['microphone'] });
    await openTab(page, 'View');
    await page.getByLabel('Video length').selectOption('60 seconds');
    const include = page.getByRole('switch', { name: 'Record the microphone' });
    expect(await include.count()).toBe(0);
    await press(page, 'Microphone');
    expect(await include.isChecked()).toBe(false);
    const file = nextFile(page);
    await press(page, 'Save video');
    await waitForSeconds(page, 2);
    await include.check();
    await waitForSeconds(page, 6);
    await press(page, 'Stop and save');
    const bytes = await file;
    await press(page, 'Microphone');
    await include.waitFor({ state: 'detached' });
    await press(page, 'Microphone');
    expect(await include.isChecked()).toBe(false);
    const { amplitudes } = await decode(page, bytes, [
      [220, 1.5],
      [220, 5],
    ]);
    expect(amplitudes[0]).toBeLessThan(1e-4);
    expect(amplitudes[1]).toBeGreaterThan(0.1);
  });

  test.each([
    ['Stop', (page) => press(page, 'Stop')],
    ['another experiment', (page) => page.evaluate(() => minamo.open('spring'))],
  ])(
    'goes on through another tab and another scene, and is kept when %s ends it',
    async (_, end) => {
      const page = await open('#/swing');
      await openTab(page, 'View');
      await page.getByLabel('Video length').selectOption('60 seconds');
      await page.getByRole('switch', { name: 'Include the caption' }).uncheck();
      const file = nextFile(page);
      await press(page, 'Save video');
      await openTab(page, 'Scenes');
      await page.locator('.scenes button').nth(1).click();
      await waitForSeconds(page, 2);
      await end(page);
      const bytes = await file;
      expect(await page.getByRole('timer').count()).toBe(0);
      const { size, seconds } = await decode(page, bytes);
      expect(size).toEqual([1080, 1080]);
      expect(seconds).toBeGreaterThan(1.5);
      expect(seconds).toBeLessThan(10);
    },
  );
});

describe('the largest picture', { tags: 'slow' }, () => {
  const open = useBrowser(UNSEEN_WEBGPU);

  async function save(page, size) {
    await page.getByLabel('Picture width').selectOption(size);
    const file = nextFile(page);
    await press(page, 'Save picture');
    return PNG.sync.read(await file);
  }

  /** The red of 20 × 20 points that are spread over the square. */
  const samples = ({ width, data }) =>
    Array.from({ length: 400 }, (_, i) => {
      const [x, y] = [i % 20, Math.floor(i / 20)].map((at) =>
        Math.floor(((at + 0.5) * width) / 20),
      );
      return data[4 * (y * width + x)];
    });

  test.each(['webgpu', 'webgl2', 'cpu'])(
    'on %s is a bare square that shows what the usual one does',
    async (backend) => {
      const page = await open(`?backend=${backend}#/dish?scene=rings&look=height`);
      await openTab(page, 'View');
      const usual = await save(page, '1440 pixels');
      await page.getByRole('switch', { name: 'Include the caption' }).uncheck();
      const large = await save(page, '4096 pixels');
      expect([usual.width, usual.height, large.width, large.height]).toEqual([
        1440, 1584, 4096, 4096,
      ]);
      const expected = samples(usual);
      expect(meanGap(samples(large), expected)).toBeLessThan(0.1 * spread(expected));
      expect(await page.evaluate(() => minamo.backend)).toBe(backend);
    },
  );

  test('fits the largest canvas that iOS allows, with its caption', async () => {
    const page = await open('#/swing', {
      userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1',
    });
    await openTab(page, 'View');
    const { width, height } = await save(page, 'largest');
    expect([width, height]).toEqual([3840, 4224]);
    expect(width * height).toBeLessThanOrEqual(16_777_216);
  });
});
