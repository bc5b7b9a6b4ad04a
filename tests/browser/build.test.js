import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { QUIET } from '../../scripts/chromium.js';
import { pictureOf, SOFTWARE_WEBGPU, spread, UNSEEN_WEBGPU } from './browser.js';
import { buildApp } from './build.js';
import { scratch } from './host.js';
import { expectLateParts, FAKE_MICROPHONE } from './tour.js';

let seen, unseen;
beforeAll(async () => {
  const launch = (flags) =>
    chromium.launch({
      executablePath: inject('chromium'),
      args: [...QUIET, ...flags, ...FAKE_MICROPHONE],
    });
  [seen, unseen] = [await launch(SOFTWARE_WEBGPU), await launch(UNSEEN_WEBGPU)];
});
afterAll(() => Promise.all([seen.close(), unseen.close()]));

async function newPage(browser = unseen) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, locale: 'en', serviceWorkers: 'block' });
  page.setDefaultTimeout(60_000);
  onTestFinished(() => page.close());
  await page.addInitScript(() => addEventListener('DOMContentLoaded', () => minamo.pause()));
  return page;
}

/** Opens a link, and gives the files that were fetched before the first frame. */
async function firstFrameOf(page, link) {
  const fetched = new Set();
  const count = (request) => {
    const file = request.url().replace(inject('site'), '').split('?')[0] || 'index.html';
    // The browser fetches pictures as they near the screen, and no frame waits for one.
    if (!/\.(webp|png|svg|webmanifest)$/.test(file)) fetched.add(file);
  };
  page.on('request', count);
  // More is fetched soon after the first frame, so the page itself marks the moment.
  page.on('console', (message) => message.text() === 'ready' && page.off('request', count));
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => minamo.ready.then(() => console.info('ready'))),
  );
  await page.route(/\.webp$/, () => {});
  await page.goto(inject('site') + link, { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => minamo.ready);
  return fetched;
}

test.each([
  ['webgpu', 'ja'],
  ['webgl2', 'en'],
  ['cpu', 'en'],
])('the budget counts just what the first frame fetches on %s in %s', async (backend, language) => {
  const fetched = await firstFrameOf(await newPage(), `?backend=${backend}&lang=${language}`);
  expect(fetched).toEqual(new Set(inject('firstFrame')[`${backend}, ${language}`]));
});

test('a device with only a software GPU fetches only the CPU back end', async () => {
  const fetched = await firstFrameOf(await newPage(), '?lang=en');
  expect(fetched).toEqual(new Set(inject('firstFrame')['cpu, en']));
});

test.each([
  ['en', /[ぁ-ん]{3}/],
  ['ja', /could not be downloaded|Shake a liquid/],
])(
  'in %s, no other experiment fetches the dish or another language',
  { tags: 'slow' },
  async (language, foreign) => {
    const page = await newPage();
    const scripts = new Set();
    page.on('request', (request) => scripts.add(request.url().match(/assets\/.*\.js$/)?.[0]));
    await page.goto(inject('site') + `?backend=cpu&lang=${language}#/swing`);
    await page.evaluate(async () => {
      for (const id of minamo.experiments) if (id !== 'dish') await minamo.open(id);
    });
    scripts.delete(undefined);

    expect(inject('dishScripts')).not.toEqual([]);
    expect(inject('dishScripts').filter((file) => scripts.has(file))).toEqual([]);
    const isForeign = (file) => foreign.test(readFileSync(join(inject('outDir'), file), 'utf8'));
    expect([...scripts].filter(isForeign)).toEqual([]);
    const languages = [...scripts].flatMap((file) => file.match(/\.(\w\w)\.js$/)?.[1] ?? []);
    expect(new Set(languages)).toEqual(new Set([language]));
  },
);

test.each([
  ['dish/experiment.ts', 100_000, /first frame \(.*\) is [\d,]+ bytes.* 100,000.*\n.*dish/],
  ['swing/experiment.ts', 1_500_000, /whole app is [\d,]+ bytes.* 1,500,000.*\n.*experiment/],
])('the build fails when %s grows by %i bytes', { tags: 'slow' }, async (file, bytes, message) => {
  const noise = `globalThis.noise = '${randomBytes(bytes).toString('base64')}';`;
  const padding = {
    name: 'padding',
    transform: (code, id) => (id.endsWith(`/experiments/${file}`) ? code + noise : null),
  };
  const config = { logLevel: 'silent', plugins: [padding] };
  await expect(buildApp(await scratch(), config)).rejects.toThrow(message);
});

test(
  'the single file runs from a disk, on every back end, and asks for nothing else',
  { tags: 'slow' },
  async () => {
    const folder = await scratch();
    await buildApp(folder, { mode: 'single-file' });
    expect(await readdir(folder)).toEqual(['minamo.html']);
    const file = pathToFileURL(join(folder, 'minamo.html')).href;

    const [webGpuPage, otherPage] = [await newPage(seen), await newPage()];
    const faults = [];
    for (const page of [webGpuPage, otherPage]) {
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(file) && !url.startsWith('blob:')) faults.push(url);
      });
    }
    for (const backend of ['webgpu', 'webgl2', 'cpu']) {
      const page = backend === 'webgpu' ? webGpuPage : otherPage;
      await page.goto(`${file}?backend=${backend}#/dish?width=40&amplitude=0.3`);
      expect(await page.evaluate(() => minamo.ready.then(() => minamo.backend))).toBe(backend);
      await expect.poll(async () => spread(await pictureOf(page))).toBeGreaterThan(10);
    }
    await expectLateParts(otherPage);
    expect(faults).toEqual([]);

    await expect(otherPage.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(
      /Policy/,
    );
  },
);
