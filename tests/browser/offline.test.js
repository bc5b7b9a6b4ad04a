import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { filesIn } from '../../scripts/build/files.js';
import { QUIET } from '../../scripts/chromium.js';
import { NO_GPU } from './browser.js';
import { buildApp } from './build.js';
import { scratch, startHost } from './host.js';
import { expectLateParts, FAKE_MICROPHONE } from './tour.js';

const SMALL_DISH = '#/dish?width=40';

/** A profile on disk, since Chromium installs nothing from a private window. */
let profile, context;
let requests = [];
let faults = [];

beforeAll(async () => {
  profile = await mkdtemp(join(tmpdir(), 'minamo-profile-'));
  context = await chromium.launchPersistentContext(profile, {
    executablePath: inject('chromium'),
    args: [...QUIET, ...NO_GPU, ...FAKE_MICROPHONE],
    viewport: { width: 390, height: 844 },
    locale: 'en',
  });
  context.setDefaultTimeout(60_000);
  context.on('request', (request) => requests.push(request));
  context.on('weberror', (fault) => faults.push(fault.error().message));
  await context.exposeFunction('violated', (what) => faults.push(what));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => violated(event.effectiveDirective));
    addEventListener('DOMContentLoaded', () => window.minamo?.pause());
  });
});
afterEach(async () => {
  for (const page of context.pages().slice(1)) await page.close();
  const found = faults;
  [requests, faults] = [[], []];
  if (found.length > 0) throw new Error(`The page reported: ${found.join('; ')}`);
});
afterAll(async () => {
  await context.close();
  await rm(profile, { recursive: true, maxRetries: 5 });
});

const mark = (page) => page.locator('.offline-mark');
const update = (page) => page.getByRole('button', { name: 'Update', exact: true });
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

async function open(url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.evaluate(() => minamo.ready);
  return page;
}

async function openReady(url) {
  const page = await open(url);
  await mark(page).waitFor();
  return page;
}

/** Which of a build's files the page cannot fetch. */
function unreachable(page, folder) {
  const needed = filesIn(folder).filter((file) => !/^(screenshots|sw\.js)/.test(file));
  return page.evaluate(async (files) => {
    const replies = await Promise.allSettled(files.map((file) => fetch(file)));
    return files.filter((_, i) => !replies[i].value?.ok);
  }, needed);
}

test(
  'after one visit it installs, and works with no server and no other host',
  { tags: 'slow' },
  async () => {
    const host = await startHost({ '/school/lab/': inject('outDir') });
    const page = await openReady(host.url(`/school/lab/${SMALL_DISH}`));

    const devtools = await context.newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });
    const { errors, manifest, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const home = host.url('/school/lab/');
    const startUrl = `${home}?resume`;
    expect(manifest).toMatchObject({ id: startUrl, startUrl, scope: home, display: 'kStandalone' });
    const { icons, screenshots } = JSON.parse(data);
    const apple = await page.locator('[rel=apple-touch-icon]').getAttribute('href');
    const pictures = [...icons, ...screenshots, { src: apple, sizes: '180x180' }];
    const sizes = await page.evaluate(
      (all) =>
        Promise.all(
          all.map(async ({ src }) => {
            const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
            return `${width}x${height}`;
          }),
        ),
      pictures,
    );
    expect(sizes).toEqual(pictures.map((picture) => picture.sizes));

    host.missing = /minamo\.html/;
    const other = await context.newPage();
    expect((await other.goto(`${home}minamo.html`)).fromServiceWorker()).toBe(false);
    await other.close();

    host.stop();
    expect(await unreachable(page, inject('outDir'))).toEqual([]);
    await expectLateParts(page);
    const switched = await open(`${home}?lang=en#/swing`);
    await switched.getByRole('button', { name: 'Menu' }).click();
    await switched.getByLabel('Language').selectOption('ja');
    await expect.poll(() => switched.title()).toMatch(/^ブランコ/);
    for (const [link, language] of [
      ['?backend=cpu&lang=ja', 'ja'],
      ['index.html?lang=en', 'en'],
    ]) {
      const again = await openReady(home + link + SMALL_DISH);
      expect(await again.locator('html').getAttribute('lang')).toBe(language);
    }

    expect(requests.some((request) => request.serviceWorker())).toBe(true);
    expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(home))).toEqual(
      [],
    );
  },
);

test(
  'the mark waits for every file, goes with any of them, and comes back',
  { tags: 'slow' },
  async () => {
    const host = await startHost({ '/': inject('outDir') });
    host.missing = /sound-controls/;
    const page = await open(host.url(`/${SMALL_DISH}`));
    await expect.poll(() => host.requests.join()).toMatch(host.missing);
    await expect
      .poll(() =>
        page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())?.installing),
      )
      .toBe(true);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(null);
    expect(await mark(page).count()).toBe(0);

    // It tries again by itself.
    host.missing = undefined;
    await mark(page).waitFor();

    const evictOne = async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete((await cache.keys()).find(({ url }) => url.includes('chart-worker')));
    };
    const evictAll = async () => caches.delete((await caches.keys())[0]);
    for (const evict of [evictOne, evictAll]) {
      host.stop();
      await page.evaluate(evict);
      await comeBack(page);
      await mark(page).waitFor({ state: 'detached' });
      await host.start();
      await expect.poll(() => comeBack(page).then(() => mark(page).count())).toBe(1);
    }

    // A forced reload passes the service worker by.
    const devtools = await context.newCDPSession(page);
    await Promise.all([
      page.waitForEvent('load'),
      devtools.send('Page.reload', { ignoreCache: true }),
    ]);
    await mark(page).waitFor();
    host.stop();
    expect(await unreachable(page, inject('outDir'))).toEqual([]);
  },
);

test(
  'an update waits for consent in each tab, and takes nothing from another tab or copy',
  { tags: 'slow' },
  async () => {
    const [old, next] = [inject('outDir'), await scratch()];
    const marked = { name: 'edition', renderChunk: (code) => `${code};globalThis.edition = 2;` };
    await buildApp(next, { plugins: [marked], worker: { plugins: () => [marked] } });
    const scriptsOf = (folder) => filesIn(folder).filter((file) => /^assets.*js$/.test(file));
    expect(scriptsOf(old).filter((file) => scriptsOf(next).includes(file))).toEqual([]);
    const editionOf = (page) => page.evaluate(() => window.edition ?? 1);
    const consent = async (page) => {
      await Promise.all([page.waitForEvent('load'), update(page).click()]);
      await mark(page).waitFor();
    };

    // The copy below starts out under the other's service worker.
    const host = await startHost({ '/lab/copy/': next, '/lab/': old });
    const first = await openReady(host.url('/lab/?backend=cpu#/dish?width=40&depth=7'));
    const second = await openReady(host.url(`/lab/${SMALL_DISH}`));
    await (await openReady(host.url(`/lab/copy/${SMALL_DISH}`))).close();
    expect(await update(first).count()).toBe(0);

    const table = await first.evaluate(() =>
      minamo.notebook.import(new File(['a,b\n1,2'], 'kept.csv')),
    );
    host.folders['/lab/'] = next;
    await comeBack(first);
    await update(first).waitFor();
    host.stop();
    await first.reload();
    await update(first).waitFor();
    expect(await editionOf(first)).toBe(1);

    await consent(first);
    expect(await editionOf(first)).toBe(2);
    expect(await first.evaluate(() => minamo.notebook.tables())).toEqual([table]);
    expect(await first.evaluate(() => minamo.settings())).toMatchObject({ width: 40, depth: 7 });
    expect(await update(first).count()).toBe(0);

    // The first tab has left work in the notebook, so this one asks whose it is.
    await second.getByRole('tab', { name: 'Measure' }).click();
    await second.getByRole('button', { name: 'Continue as Student 1' }).click();
    await expectLateParts(second);
    expect([await editionOf(second), await mark(second).count()]).toEqual([1, 1]);
    expect(await cacheCount(second)).toBe(3);
    await consent(second);
    expect(await editionOf(second)).toBe(2);
    await expect.poll(() => comeBack(second).then(() => cacheCount(second))).toBe(2);
    expect(await unreachable(second, next)).toEqual([]);

    const copy = await openReady(host.url(`/lab/copy/${SMALL_DISH}`));
    expect(await unreachable(copy, next)).toEqual([]);
  },
);

test('the policy stops a request to another origin, and inline code', async () => {
  const elsewhere = await startHost({});
  const host = await startHost({ '/': inject('outDir') });
  const page = await open(host.url(`/${SMALL_DISH}`));
  await page.evaluate(async (url) => {
    await fetch(url, { mode: 'no-cors' }).catch(() => {});
    const add = (tag, fields) =>
      document.body.append(Object.assign(document.createElement(tag), fields));
    add('img', { src: url });
    add('script', { textContent: 'window.ran = true' });
    add('style', { textContent: 'body { display: none }' });
  }, elsewhere.url('/'));
  await expect
    .poll(() => faults.toSorted((a, b) => a.localeCompare(b)))
    .toEqual(['connect-src', 'img-src', 'script-src-elem', 'style-src-elem']);
  faults = [];
  expect([elsewhere.requests, await page.evaluate(() => window.ran)]).toEqual([[], undefined]);
  const policy = await page.locator('[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toContain('unsafe');
});
