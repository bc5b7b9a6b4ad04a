import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { atLevel, join, mix, NOISES, silence, tone, vibrato, voice } from '../unit/sounds.js';
import { RATE, spyOnAudio, useFakeMicrophone } from './audio.js';
import { NO_GPU, useBrowser } from './browser.js';

/** A coarse grid leaves the cores to the sound. */
const LINK = '#/dish?quality=low';
const SPIED = { before: spyOnAudio, playing: true };
const ALLOWED = { ...SPIED, permissions: ['microphone'] };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const isOn = async (page, name) =>
  (await button(page, name).getAttribute('aria-pressed')) === 'true';
const poll = (page, read) => expect.poll(() => page.evaluate(read));
const states = () => spy.contexts.map((context) => context.state);
const tracks = () => spy.tracks.map((track) => track.readyState);
const multiple = async () => minamo.settings().amplitude / (await minamo.readings()).dishThreshold;

async function expectFrequency(page, hertz) {
  await expect
    .poll(async () => Math.abs((await page.evaluate(() => minamo.settings().frequency)) - hertz))
    .toBeLessThan(Math.max(0.5, 0.01 * hertz));
}

async function expectTones(page, ...hertz) {
  const near = hertz.map((each) => expect.closeTo(each, -0.3));
  await poll(page, () => spy.tones()).toEqual(near);
}

async function expectFault(page, words) {
  await expect.poll(() => page.locator('.notices').innerText()).toMatch(words);
  expect(await isOn(page, 'Microphone')).toBe(false);
  expect(await page.locator('.audio-panel').count()).toBe(0);
}

async function listen(page) {
  await button(page, 'Microphone').click();
  await page.getByRole('meter', { name: 'Sound level' }).waitFor();
}

describe('with a microphone', { tags: 'slow' }, () => {
  const microphone = useFakeMicrophone();
  const open = useBrowser([...NO_GPU, ...microphone.flags]);

  async function hear(sound) {
    microphone.load(sound);
    const page = await open(LINK, ALLOWED);
    await listen(page);
    return page;
  }

  test('a scene picked during a hum gets its own frequency and amplitude', async () => {
    const page = await hear(atLevel(-20, tone(RATE, 2, 110)));
    await poll(page, () => minamo.settings().frequency).toBeGreaterThan(100);
    const [heard, quiet] = await page.evaluate(async () => {
      const settled = () => minamo.readings().then(minamo.settings);
      await minamo.set({ scene: 'rings' });
      await new Promise((resolve) => setTimeout(resolve, 500));
      return [await settled(), await minamo.set({ scene: 'rings' }).then(minamo.settings)];
    });
    expect(heard).toEqual(quiet);
    expect(await page.evaluate(tracks)).toEqual(['ended']);
  });

  test('the tone waits to be asked for, follows without a click, and rests', async () => {
    const page = await open(LINK, SPIED);
    expect(await page.evaluate(states)).toEqual([]);
    await page.evaluate(() => spy.watchForClicks());
    await button(page, 'Sound').press('Enter');
    expect(await page.locator('.audio-panel').innerText()).toMatch(/Under 100\sHz/);
    await expectTones(page, 40);
    await page.evaluate(() => minamo.set({ frequency: 120 }));
    await page.getByRole('switch', { name: 'Octave below' }).press('Space');
    await expectTones(page, 60, 120);

    for (const [stop, start] of [
      [() => minamo.pause(), () => minamo.play()],
      [() => spy.hide(true), () => spy.hide(false)],
      [() => minamo.set({ amplitude: 0 }), () => minamo.set({ amplitude: 0.5 })],
    ]) {
      await page.evaluate(stop);
      await poll(page, states).toEqual(['suspended']);
      await page.evaluate(start);
      await poll(page, states).toEqual(['running']);
    }
    await expectTones(page, 60, 120);
    await button(page, 'Sound').click();
    await poll(page, states).toEqual(['closed']);
    // The sines alone give 4e-5, and a sudden change of pitch would give 1e-3.
    expect(await page.evaluate(() => spy.sharpest)).toBeLessThan(3e-4);
  });

  test('the tone holds its own level through fine steps and a sweep, with no click', async () => {
    const page = await open(LINK, SPIED);
    const shaking = () => [minamo.settings().frequency, minamo.settings().amplitude];
    const type = async (name, value) => {
      await page.getByRole('textbox', { name }).fill(value);
      await page.keyboard.press('Enter');
    };
    await page.evaluate(() => spy.watchForClicks());
    await button(page, 'Sound').click();
    await poll(page, () => spy.peak()).toBeCloseTo(0.1, 2);
    await type('Volume', '20');
    await page.evaluate(() => minamo.set({ amplitude: 0.01 }));
    await poll(page, () => spy.peak()).toBeCloseTo(0.2, 2);

    await button(page, 'Tuning').click();
    for (const name of [/\+1\sHz/, /−0\.1\sHz/, /−0\.1\sHz/]) await button(page, name).click();
    await poll(page, shaking).toEqual([40.8, 0.01]);
    await button(page, 'Sweep').click();
    await type(/^To\b/, '46');
    await type('Rate', '2');
    await button(page, 'Start').click();
    await poll(page, shaking).toEqual([46, 0.01]);
    await button(page, 'Start').waitFor();
    await expectTones(page, 46);
    expect(await page.evaluate(() => spy.peak())).toBeCloseTo(0.2, 2);
    expect(await page.evaluate(() => spy.sharpest)).toBeLessThan(3e-4);
  });

  test('one tap starts a paused dish, and a 30 Hz tone shakes it at 30 Hz', async () => {
    microphone.load(atLevel(-30, tone(RATE, 2, 30)));
    const page = await open(LINK, { ...ALLOWED, playing: false });
    await listen(page);
    await expectFrequency(page, 30);
    await poll(page, multiple).toBeGreaterThan(3);
    await expect
      .poll(() => page.locator('minamo-readout').innerText())
      .toMatch(/B0 (30|29)[.\d]*\sHz/);
    expect(await page.evaluate(() => spy.tracks[0].getSettings())).toMatchObject({
      echoCancellation: false,
      noiseSuppression: false,
      autoGainControl: false,
    });
  });

  test('a faint voice raises waves, silence stills the shaking, and stopping revives it', async () => {
    const sung = join(atLevel(-45, voice(RATE, 3, vibrato(110, 0.01))), silence(RATE, 4));
    const page = await hear(mix(sung, atLevel(-65, NOISES.pink(RATE, 7, 1))));
    await expectFrequency(page, 110);
    await poll(page, multiple).toBeGreaterThan(2);
    await poll(page, async () => (await minamo.readings()).rms).toBeGreaterThan(0.02);
    await poll(page, () => minamo.settings().amplitude).toBe(0);
    await button(page, 'Microphone').click();
    await poll(page, multiple).toBeGreaterThan(1.5);
    await expectFrequency(page, 110);
  });

  test('a whistle is folded down, and the panel names it and says so', async () => {
    const page = await hear(atLevel(-35, tone(RATE, 2, 1320)));
    await expectFrequency(page, 330);
    await expect
      .poll(() => page.locator('minamo-readout').innerText())
      .toMatch(/E6 13\d\d\sHz.*2 octaves/s);
  });

  test('noise and rumble show on the meter, and leave the frequency alone', async () => {
    const noises = ['white', 'brown', 'rumble'].map((kind) => NOISES[kind](RATE, 1, 1));
    const page = await hear(join(...noises.map((noise) => atLevel(-20, noise))));
    const meter = page.getByRole('meter', { name: 'Sound level' });
    await expect
      .poll(async () => +(await meter.getAttribute('aria-valuenow')))
      .toBeGreaterThan(-35);
    await poll(page, () => spy.contexts[0].currentTime).toBeGreaterThan(3.2);
    expect(await page.evaluate(() => minamo.settings().frequency)).toBe(40);
  });

  test('the tone is off while it listens', async () => {
    microphone.load(atLevel(-30, tone(RATE, 2, 60)));
    const page = await open(LINK, ALLOWED);
    await button(page, 'Sound').click();
    await page.locator('.audio-panel').waitFor();
    await listen(page);
    await expectFrequency(page, 60);
    await poll(page, states).toEqual(['suspended', 'running']);
    expect(await isOn(page, 'Sound')).toBe(false);
    await button(page, 'Microphone').click();
    await expectTones(page, 60);
    expect(await isOn(page, 'Sound')).toBe(true);
  });

  test('stopping, pausing, hiding and leaving each release it, even behind a prompt', async () => {
    microphone.load(silence(RATE, 1));
    const page = await open(LINK, ALLOWED);
    const ended = [];
    for (const stop of [
      () => document.querySelector('[aria-label=Microphone]').click(),
      () => minamo.pause(),
      () => (spy.hide(true), spy.hide(false)),
      () => dispatchEvent(new Event('pagehide')),
    ]) {
      await listen(page);
      expect(await page.evaluate(tracks)).toEqual([...ended, 'live']);
      await page.evaluate(stop);
      ended.push('ended');
      expect(await page.evaluate(tracks)).toEqual(ended);
      expect(await isOn(page, 'Microphone')).toBe(false);
    }

    await page.evaluate(() => void (spy.prompt = new Promise((allow) => (spy.allow = allow))));
    await button(page, 'Microphone').click();
    expect(await page.locator('.audio-panel').innerText()).toMatch(/Waiting/);
    await page.evaluate(() => (minamo.pause(), spy.allow()));
    await poll(page, tracks).toEqual([...ended, 'ended']);
    await poll(page, states).toEqual(ended.map(() => 'closed'));
    expect(await page.locator('.notices').innerText()).toBe('');
  });

  test('denied, unplugged, busy and absent each have their own message', async () => {
    const page = await open(LINK, SPIED);
    await page.context().grantPermissions([]);
    await button(page, 'Microphone').click();
    await expectFault(page, /denied/);

    // The fake device never fails, so the rest are the events and errors that a browser sends.
    await page.context().grantPermissions(['microphone']);
    await listen(page);
    await page.evaluate(() => spy.tracks[0].dispatchEvent(new Event('ended')));
    await expectFault(page, /unplugged/);
    await poll(page, states).toEqual(['closed']);

    for (const [name, words] of [
      ['NotReadableError', /busy/],
      ['NotFoundError', /No microphone/],
    ]) {
      await page.evaluate((error) => {
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', error));
      }, name);
      await button(page, 'Microphone').click();
      await expectFault(page, words);
    }
  });

  test('on iOS the audio session suits the use, and a call does not silence it for good', async () => {
    const page = await open(LINK, ALLOWED);
    const use = () => navigator.audioSession.type;
    await page.evaluate(() => (navigator.audioSession = { type: 'auto' }));
    await button(page, 'Sound').click();
    await poll(page, states).toEqual(['running']);
    expect(await page.evaluate(use)).toBe('playback');
    await page.evaluate(() => spy.contexts[0].suspend());
    await page.keyboard.press('Shift');
    await poll(page, states).toEqual(['running']);

    await listen(page);
    expect(await page.evaluate(use)).toBe('play-and-record');
    await page.evaluate(() => {
      Object.defineProperty(spy.contexts[1], 'state', { value: 'interrupted' });
      spy.contexts[1].dispatchEvent(new Event('statechange'));
    });
    await expect.poll(() => page.locator('.notices').innerText()).toMatch(/busy/);
    expect(await page.evaluate(tracks)).toEqual(['ended']);
    await poll(page, use).toBe('playback');
  });

  test('a page served over plain http runs, and says what needs https', async () => {
    const browser = (await open(LINK)).context().browser();
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    // The test's own server answers for this name, which is never looked up.
    const site = new URL(inject('site'));
    await page.route('http://lan.test/**', async (route) => {
      const url = site.origin + new URL(route.request().url()).pathname;
      await route.fulfill({ response: await route.fetch({ url }) });
    });
    await page.goto(`http://lan.test${site.pathname}${LINK}`);
    await button(page, 'Microphone').click();
    await expectFault(page, /https/);
    await button(page, 'Menu').click();
    expect(await page.locator('dialog .state').innerText()).toMatch(
      /starts with http\..*offline.*WebGPU/,
    );
  });
});
