import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { atLevel, chord, join, melody, mix, NOISES, speech } from '../unit/sounds.js';
import { RATE, spyOnAudio, useFakeMicrophone, wav } from './audio.js';
import { NO_GPU, noticesOf, press, useBrowser } from './browser.js';

const DISH = '#/dish?quality=low';
const CELL = '#/cell?quality=low&amplitude=0';
const OPTIONS = { before: spyOnAudio, playing: true, permissions: ['microphone'] };

const poll = (page, read) => expect.poll(() => page.evaluate(read));
const panelOf = (page) => page.locator('.audio-panel').innerText();
/** Hz, rounded: the tones that are on, from the lowest up. */
const tones = () =>
  ['', 2, 3]
    .filter((tone) => minamo.settings()[`amplitude${tone}`] > 0)
    .map((tone) => Math.round(minamo.settings()[`frequency${tone}`]))
    .sort((a, b) => a - b);

/** Every frequency that any tone is shaken at, over this many seconds of the sound. */
function frequenciesWithin(page, seconds) {
  return page.evaluate(async (end) => {
    const seen = new Set();
    while (spy.contexts.at(-1).currentTime < end) {
      const settings = minamo.settings();
      for (const tone of ['', 2, 3]) {
        if (settings[`amplitude${tone}`] > 0) seen.add(settings[`frequency${tone}`]);
      }
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    return [...seen];
  }, seconds);
}

const microphone = useFakeMicrophone();
const open = useBrowser([...NO_GPU, ...microphone.flags]);

describe('through the microphone', { tags: 'slow' }, () => {
  async function hear(link, sound) {
    microphone.load(sound);
    const page = await open(link, OPTIONS);
    await press(page, 'Microphone');
    await page.getByRole('meter', { name: 'Sound level' }).waitFor();
    return page;
  }

  test('a triad sets the three tones of the cell, and the panel names them', async () => {
    const page = await hear(CELL, chord(RATE, 4, 'A3 C4 E4', 'organ'));
    await poll(page, tones).toEqual([82, 110, 131]);
    for (const words of [
      /A3 shaking at 110/,
      /C4 shaking at 130/,
      /E4 shaking at 82/,
      /Starting waves/,
    ]) {
      await expect.poll(() => panelOf(page)).toMatch(words);
    }
  });

  test('the dish takes the strongest note of a triad', async () => {
    const sound = mix(chord(RATE, 3, 'A3 E4', 'organ', -34), chord(RATE, 3, 'C4', 'organ'));
    const page = await hear(DISH, sound);
    await poll(page, tones).toEqual([262]);
    expect(await panelOf(page)).toMatch(/C4 261/);
  });

  test('a sung note makes a figure in the cell within a second', async () => {
    microphone.load(chord(RATE, 4, 'G3', 'singer', -38));
    const page = await open(CELL, OPTIONS);
    await press(page, 'Microphone');
    const [delay, diameters] = await page.evaluate(async () => {
      let heardAt;
      for (;;) {
        const readings = await minamo.readings();
        if (minamo.settings().amplitude > 0) heardAt ??= readings.time;
        if (readings.rms > 0.03) return [readings.time - heardAt, readings.diameters];
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
    });
    // In simulated time. Finding the note takes another 0.3 s at most.
    expect(delay).toBeLessThan(0.7);
    expect(diameters).toBeGreaterThan(0);
    await poll(page, tones).toEqual([98]);
  });

  test('a quiet note makes rings in the cell', async () => {
    const page = await hear(CELL, chord(RATE, 4, 'A2', 'sine', -54));
    await poll(page, tones).toEqual([110]);
    await poll(page, async () => (await minamo.readings()).rms).toBeGreaterThan(2e-4);
    const { diameters, dishThreshold } = await page.evaluate(() => minamo.readings());
    expect(diameters).toBe(0);
    expect(await page.evaluate(() => minamo.settings().amplitude)).toBeLessThan(dishThreshold);
    expect(await panelOf(page)).toMatch(/0\.5\smm meniscus.*greasy film/s);
    await expect.poll(() => page.locator('.status .summary').innerText()).toMatch(/only rings/);
  });

  test('the cell’s own dish comes back after Mic, after a pause and after a reload', async () => {
    const dish = () => [minamo.settings().surface, minamo.settings().meniscus];
    const page = await hear('#/cell?quality=low&width=30&frequency=56.9', new Float32Array(RATE));
    await poll(page, dish).toEqual(['film', 0.5]);
    await press(page, 'Microphone');
    await poll(page, () => minamo.settings()).toMatchObject({
      surface: 'clean',
      meniscus: 0,
      amplitude: 0.189,
    });

    await press(page, 'Microphone');
    await poll(page, dish).toEqual(['film', 0.5]);
    await page.evaluate(() => minamo.pause());
    expect(await page.evaluate(dish)).toEqual(['film', 0.5]);
    await page.evaluate(() => minamo.play());
    await poll(page, dish).toEqual(['clean', 0]);

    await press(page, 'Microphone');
    await page.waitForURL(/surface=film/);
    await page.reload();
    await page.locator('.toolbar').waitFor();
    await poll(page, dish).toEqual(['clean', 0]);
  });

  test('a melody over a bass shakes the cell at those notes alone, and builds no modes', async () => {
    const sound = mix(melody(RATE, 1, 'C4 F4 G4 D4', 'flute'), chord(RATE, 4, 'A2', 'organ'));
    const page = await hear(CELL, sound);
    await poll(page, tones).toHaveLength(2);
    const builds = await page.evaluate(() => spy.builds);
    const seen = await frequenciesWithin(page, 5);
    expect(builds).toBeGreaterThan(0);
    expect(await page.evaluate(() => spy.builds)).toBe(builds);
    const played = [130.8, 87.3, 98, 146.8, 110];
    const nearest = (frequency) => played.find((each) => Math.abs(frequency / each - 1) < 0.01);
    expect(new Set(seen.map(nearest))).toEqual(new Set(played));
  });

  test('noise gives the dish no note, and speech none but its own pitch', async () => {
    const sound = join(
      atLevel(-25, NOISES.pink(RATE, 1.5, 1)),
      atLevel(-28, speech(RATE, 3, 130, 1)),
    );
    const seen = await frequenciesWithin(await hear(DISH, sound), 4.4);
    expect(seen.filter((each) => each !== 40 && Math.abs(Math.log(each / 130)) > 0.26)).toEqual([]);
  });
});

describe('a sound file', { tags: 'slow' }, () => {
  const fileOf = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
  const pick = (page, file) => page.getByLabel('File', { exact: true }).setInputFiles(file);
  const seekBar = (page) => page.getByRole('slider', { name: 'Position in the file' });
  const isOffered = (page, name) => page.getByRole('button', { name }).waitFor();
  const SONG = fileOf('<b>song.wav', wav(melody(8000, 8, 'G3 D4', 'flute', -12), 8000));

  async function openSound(link) {
    const page = await open(link, OPTIONS);
    await press(page, 'Sound');
    return page;
  }

  /** Two seconds of the page's own recording, which does not state its length. */
  async function record(page, kind) {
    const bytes = await page.evaluate(async (what) => {
      const context = new AudioContext();
      const sound = context.createMediaStreamDestination();
      const oscillator = new OscillatorNode(context, { frequency: 150 });
      oscillator.connect(sound);
      oscillator.start();
      const canvas = document.createElement('canvas');
      const timer = setInterval(() => canvas.getContext('2d').fillRect(0, 0, 9, 9), 50);
      const tracks = canvas.captureStream().getTracks();
      if (what === 'with sound') tracks.push(...sound.stream.getTracks());
      const recorder = new MediaRecorder(new MediaStream(tracks));
      const parts = [];
      recorder.ondataavailable = ({ data }) => parts.push(data);
      recorder.start(100);
      setTimeout(() => recorder.stop(), 2000);
      await new Promise((resolve) => (recorder.onstop = resolve));
      clearInterval(timer);
      return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
    }, kind);
    return fileOf('clip.webm', Buffer.from(bytes));
  }

  test('plays aloud, seeks, waits for the experiment, ends, and can be opened again', async () => {
    const page = await openSound(CELL);
    await pick(page, SONG);
    await poll(page, tones).toEqual([98]);
    expect(await panelOf(page)).toMatch(/<b>song\.wav\s+0:\d\d \/ 0:16/);
    await poll(page, () => spy.peak(1)).toBeGreaterThan(0.05);
    await poll(page, () => spy.contexts[0].state).toBe('suspended');

    await press(page, 'Volume');
    await page.getByRole('slider', { name: 'Volume' }).press('Home');
    await poll(page, () => spy.peak(1)).toBeLessThan(1e-3);
    await seekBar(page).fill('9');
    await poll(page, tones).toEqual([147]);
    const multiple = async () =>
      minamo.settings().amplitude / (await minamo.readings()).dishThreshold;
    await poll(page, multiple).toBeGreaterThan(1.3);

    await page.evaluate(() => minamo.pause());
    await isOffered(page, 'Play the file');
    await page.evaluate(() => minamo.play());
    await isOffered(page, 'Pause the file');
    await seekBar(page).fill('15.5');
    await isOffered(page, 'Play the file');
    await press(page, 'Play the file');
    await poll(page, tones).toEqual([98]);

    await press(page, 'Close the file');
    await poll(page, () => spy.contexts.map(({ state }) => state)).toEqual(['closed', 'closed']);
    await press(page, 'Sound');
    await pick(page, SONG);
    await isOffered(page, 'Pause the file');
  });

  test('is paused by the microphone and by a scene, and closed with the experiment', async () => {
    microphone.load(new Float32Array(RATE));
    const page = await openSound(DISH);
    await pick(page, SONG);
    await poll(page, tones).toEqual([196]);
    await press(page, 'Microphone');
    await poll(page, () => spy.contexts[1].state).toBe('suspended');
    await press(page, 'Microphone');
    await press(page, 'Play the file');
    await page.evaluate(() => minamo.set({ scene: 'rings' }));
    await isOffered(page, 'Play the file');
    expect(await page.evaluate(tones)).not.toEqual([196]);
    await press(page, 'Play the file');
    await page.evaluate(() => (location.hash = '#/swing'));
    await poll(page, () => spy.contexts.every(({ state }) => state === 'closed')).toBe(true);
  });

  test('leaves only the cell’s first tone on when it is closed', async () => {
    const page = await openSound(CELL);
    await pick(page, fileOf('triad.wav', wav(chord(8000, 20, 'A3 C4 E4', 'organ'), 8000)));
    await poll(page, tones).toHaveLength(3);
    await press(page, 'Close the file');
    await poll(page, tones).toHaveLength(1);
    expect(await page.evaluate(() => minamo.settings().amplitude)).toBeGreaterThan(0);
    expect(await page.evaluate(() => minamo.settings().surface)).toBe('clean');
  });

  test('may be a video that does not state its length', async () => {
    const page = await openSound(DISH);
    await pick(page, await record(page, 'with sound'));
    await poll(page, tones).toEqual([150]);
    expect(await panelOf(page)).toMatch(/\/ 0:0[1-9]/);
  });

  test('that is a video with no sound plays as silence', async () => {
    const page = await openSound(DISH);
    await pick(page, await record(page, 'silent'));
    await poll(page, tones).toEqual([]);
    expect(await panelOf(page)).toMatch(/No note/);
  });

  test('is refused with the reason if it is too large, too long or unreadable', async () => {
    const folder = mkdtempSync(joinPath(tmpdir(), 'minamo-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const large = joinPath(folder, 'large.wav');
    writeFileSync(large, SONG.buffer);
    truncateSync(large, 100e6 + 1);
    const page = await openSound(DISH);
    for (const [file, words] of [
      [large, /large\.wav.*larger than 100\sMB/],
      [fileOf('long.wav', wav(new Float32Array(3000 * 1201), 3000)), /longer than 20 minutes/],
      [fileOf('notes.mp3', Buffer.from('Not a sound.')), /notes\.mp3.*could not be read/],
      [fileOf('empty.wav', Buffer.alloc(0)), /empty\.wav.*could not be read/],
    ]) {
      await pick(page, file);
      await expect.poll(() => noticesOf(page), { timeout: 8000 }).toMatch(words);
      expect(await seekBar(page).count()).toBe(0);
    }
  });
});
