import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { describe, expect, inject, test } from 'vitest';
import version1 from '../fixtures/preferences-1.json';
import { COARSE, fieldOf, NO_GPU, press, UNSEEN_WEBGPU, useBrowser } from './browser.js';

const settingsOf = (page) => page.evaluate(() => minamo.ready.then(minamo.settings));
const rootOf = (page) =>
  page.locator('html').evaluate(({ lang, dataset }) => `${lang} ${dataset.theme}`);
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

describe('with no GPU', () => {
  const open = useBrowser(NO_GPU);

  test('the language follows the link, then the user, then the browser', async () => {
    const page = await open('?LANG=en&backend=cpu', { locale: 'ja-JP', colorScheme: 'dark' });
    expect(await rootOf(page)).toBe('en dark');
    await page.goto(inject('site'));
    expect(await rootOf(page)).toBe('ja dark');

    await page.goto(inject('site') + '?lang=ja&backend=cpu');
    await press(page, 'メニュー');
    await page.getByLabel('言語').selectOption('English');
    await page.getByLabel('Theme').selectOption('Light');
    expect(await rootOf(page)).toBe('en light');
    await expect.poll(() => page.title()).toBe('Faraday dish · Minamo');
    await page.reload();
    expect([await rootOf(page), new URL(page.url()).search]).toEqual(['en light', '?backend=cpu']);
  });

  test('the installed app reopens where it was left, and a plain link does not', async () => {
    const page = await open('?resume', {
      before: `localStorage['minamo.preferences'] ??= '${JSON.stringify(version1)}'`,
    });
    expect(await rootOf(page)).toBe('ja light');
    expect(await settingsOf(page)).toMatchObject({ frequency: 25, shape: 'square' });
    await page.evaluate(() => minamo.set({ depth: 4 }));
    await expect.poll(() => page.url()).toContain('depth=4');

    const manifest = await page.evaluate(async () => {
      const { href } = document.querySelector('link[rel=manifest]');
      return { href, ...(await (await fetch(href)).json()) };
    });
    await page.goto(inject('site'));
    expect(await settingsOf(page)).toMatchObject({ frequency: 40, depth: 10 });
    await page.goto(new URL(manifest.start_url, manifest.href).href);
    expect(await settingsOf(page)).toMatchObject({ frequency: 25, depth: 4 });
  });

  test('blocked storage stops nothing, and a choice says that it will be lost', async () => {
    const page = await open('', {
      before: () =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Access is denied', 'SecurityError');
          },
        }),
    });
    expect(await page.locator('.notices').innerText()).toBe('');
    await press(page, 'Menu');
    await page.getByLabel('Theme').selectOption('Dark');
    expect(await rootOf(page)).toBe('en dark');
    expect(await page.locator('.outcome').innerText()).toMatch(/lost.*blocked/);
  });

  test('corrupt storage is reported, and so is an unknown language', async () => {
    const page = await open('?lang=tlh', {
      before: `localStorage['minamo.preferences'] = '{"ver'`,
    });
    expect(await page.locator('.notices').innerText()).toMatch(/tlh[^]*could not be read/);
  });

  test('back and forward step through scenes, each as it was left', { tags: 'slow' }, async () => {
    const page = await open('?lang=ja#/dish?width=50');
    // The change is too recent to have reached the address.
    await page.evaluate(() => minamo.set({ depth: 4 }).then(() => minamo.set({ scene: 'star' })));
    await expect.poll(() => page.url()).toMatch(/scene=star$/);
    await page.evaluate(() => minamo.set({ depth: 7 }));
    await expect.poll(() => page.url()).toContain('depth=7');
    // This takes `lang` from the address, so that the two steps differ in their queries too.
    await press(page, 'メニュー');
    await page.getByLabel('言語').selectOption('English');
    await page.goBack();
    await expect.poll(() => settingsOf(page)).toMatchObject({ width: 50, depth: 4 });
    expect([new URL(page.url()).search, await page.locator('dialog').count()]).toEqual(['', 0]);
    await page.goForward();
    await expect.poll(() => settingsOf(page)).toMatchObject({ scene: 'star', depth: 7 });

    // Safari throws past 100 changes of the address in ten seconds.
    const { changes, seconds } = await page.evaluate(async () => {
      const start = performance.now();
      let count = 0;
      navigation.addEventListener('currententrychange', () => count++);
      for (let i = 1; i <= 40; i++) await minamo.set({ turn: i });
      return { changes: count, seconds: (performance.now() - start) / 1000 };
    });
    expect(changes).toBeLessThanOrEqual(1 + 10 * seconds);
  });

  test('the link and its QR code hold the set-up, and nothing of this device', async () => {
    const page = await open('?backend=cpu&lang=en#/dish?liquid=oil-5&width=50', CLIPBOARD);
    const link = inject('site') + '#/dish?liquid=oil-5&width=50';
    await press(page, 'Share');
    const { data, width, height } = PNG.sync.read(await page.locator('.qr-code').screenshot());
    expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);
    await press(page, 'Copy link');
    await expect.poll(() => clipboardOf(page)).toBe(link);

    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await press(page, 'Copy link');
    expect(await page.evaluate(() => getSelection().toString().trim())).toBe(link);
  });

  test('full screen keeps the screen on until it ends, and after a trip to the background', async () => {
    const page = await open('', {
      viewport: { width: 820, height: 1180 },
      before: () => {
        window.locks = [];
        navigator.wakeLock.request = async () => {
          if (window.lowBattery) throw new DOMException('No', 'NotAllowedError');
          const lock = { held: true, release: () => (lock.held = false) };
          return (locks.push(lock), lock);
        };
      },
    });
    const state = () =>
      page.evaluate(() => [Boolean(document.fullscreenElement), ...locks.map(({ held }) => held)]);
    await press(page, 'Full screen');
    await expect.poll(state).toEqual([true, true]);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect.poll(state).toEqual([true, false, true]);
    await press(page, 'Full screen');
    await expect.poll(state).toEqual([false, false, false]);

    await press(page, 'Menu');
    const awake = page.getByRole('switch', { name: 'Keep screen on' });
    await page.evaluate(() => (window.lowBattery = true));
    await awake.click();
    await expect.poll(() => page.locator('.outcome').innerText()).toContain('battery');
    expect(await awake.isChecked()).toBe(false);
  });

  test('Install uses the browser’s offer where there is one, and gives two steps on an iPad', async () => {
    const page = await open('', {
      userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15',
      before: () => Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 }),
    });
    await press(page, 'Install');
    await expect
      .poll(() => page.locator('dialog li').allInnerTexts())
      .toEqual([expect.stringContaining('Share'), expect.stringContaining('Add to Home Screen')]);
    await press(page, 'Close');
    await page.evaluate(() => {
      const prompt = async () => (window.prompted = true);
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await press(page, 'Install');
    expect(await page.evaluate(() => window.prompted)).toBe(true);
  });
});

describe('diagnostics', { tags: 'slow' }, () => {
  const open = useBrowser(UNSEEN_WEBGPU, COARSE);

  test('switch the back end under the same waves, and copy themselves', async () => {
    const page = await open('?backend=cpu#/dish?width=39', { ...CLIPBOARD, playing: true });
    await expect.poll(() => page.evaluate(async () => (await minamo.readings()).time)).not.toBe(0);
    await page.evaluate(() => minamo.pause());
    const field = await fieldOf(page);
    await press(page, 'Menu');
    await press(page, 'Diagnostics');
    await page.getByLabel('Compute with').selectOption('WebGL2');
    expect(await fieldOf(page)).toEqual(field);
    expect(await page.evaluate(() => minamo.backend)).toBe('webgl2');

    await press(page, 'Copy report');
    await expect
      .poll(() => clipboardOf(page))
      .toMatch(
        /Back end: WebGL2\nAdapter: .*SwiftShader.*\nGrid: 51 × 51\n.*\nFrame time: [\d.]+ ms\n.*\nVersion: \d/,
      );

    await page.evaluate(() => delete Navigator.prototype.gpu);
    await page.getByLabel('Compute with').selectOption('WebGPU');
    await expect.poll(() => page.locator('.outcome').innerText()).toContain('not available');
    await page.reload();
    expect(await page.evaluate(() => minamo.ready.then(() => minamo.backend))).toBe('webgl2');
  });
});
