import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { QUIET } from '../../scripts/chromium.js';
import { COARSE, NO_GPU, noticesOf, press } from './browser.js';
import { enter } from './classroom.js';
import { closeDialogs, HAND_IN_FILE } from './tour.js';

let browser;
beforeAll(async () => {
  const args = [...QUIET, ...NO_GPU];
  browser = await chromium.launch({ executablePath: inject('chromium'), args });
});
afterAll(() => browser.close());

const ANY_PART = /\.(js|css)$/;

/** Requests that match `network.failing` are dropped, and `network.failed` lists their kinds. */
async function open(link, failing) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ ...COARSE, viewport, serviceWorkers: 'block' });
  page.setDefaultTimeout(60_000);
  const network = { failing, failed: new Set(), fail: (route) => route.abort() };
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.route(ANY_PART, (route, request) => {
    if (!network.failing?.test(request.url())) return route.continue();
    network.failed.add(request.resourceType());
    return network.fail(route);
  });
  await page.goto(inject('site') + link);
  await page.evaluate(() => minamo.ready.catch(String).then(minamo.pause));
  // The shell's last part arrives just after the first frame.
  if (!failing) await page.waitForFunction(() => customElements.get('minamo-hints'));
  return [page, network];
}

const expectAddress = (page, hash) => expect.poll(() => new URL(page.url()).hash).toMatch(hash);

test('after a failed download the address follows the app, and a second try works', async () => {
  const [page, network] = await open('#/swing');
  network.failing = ANY_PART;
  await page.evaluate(() => (location.hash = '#/orbits'));
  await expect.poll(() => noticesOf(page)).toContain('could not be downloaded');
  await expectAddress(page, /^#\/swing$/);
  await page.evaluate(() => minamo.set({ speed: 0.5 }));
  await expectAddress(page, /speed=0.5/);

  network.failing = undefined;
  await press(page, 'Try again');
  await expect.poll(() => page.title()).toMatch(/^Orbits/);
  expect(await noticesOf(page)).toBe('');
  // An older browser would never ask again for a script that it had failed to import.
  expect(network.failed).not.toContain('script');
});

test('a language that fails to download leaves the present one, and a second try works', async () => {
  const [page, network] = await open('?lang=en#/swing');
  await press(page, 'Menu');
  network.failing = /\.ja\.js$/;
  await page.getByLabel('Language').selectOption('ja');
  await expect.poll(() => noticesOf(page)).toContain('could not be downloaded');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
  expect(await page.getByLabel('Language').inputValue()).toBe('en');

  network.failing = undefined;
  await press(page, 'Try again');
  await expect.poll(() => page.title()).toMatch(/^ブランコ/);
  await page.evaluate(() => minamo.open('orbits'));
  await expect.poll(() => page.title()).toMatch(/^軌道/);
  expect(network.failed).not.toContain('script');
});

test('at start-up, a script is fetched beside its words, and runs only after them', async () => {
  const page = await browser.newPage({ ...COARSE, locale: 'en', serviceWorkers: 'block' });
  onTestFinished(() => page.close());
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => {
      // The shell has run, so any further element is defined by a late script.
      const define = customElements.define.bind(customElements);
      window.defined = [];
      customElements.define = (name, element) => {
        window.defined.push(name);
        define(name, element);
      };
    }),
  );
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/(?<!index-\S{8})\.en\.js$/, (route) => released.then(() => route.continue()));
  await page.goto(inject('site') + '#/lesson?code=1', { waitUntil: 'domcontentloaded' });
  const hasArrived = () =>
    [...document.querySelectorAll('[rel=modulepreload]:not([href$=".en.js"])')].map(
      ({ href }) => performance.getEntriesByName(href).length > 0,
    );
  await expect.poll(async () => new Set(await page.evaluate(hasArrived))).toEqual(new Set([true]));
  await page.locator('header').waitFor();
  expect(await page.evaluate(() => window.defined)).toEqual([]);
  release();
  await page.evaluate(() => minamo.ready);
  expect(await page.evaluate(() => window.defined)).not.toEqual([]);
});

test('the part that records measurements waits for every language', async () => {
  const [page, network] = await open('?lang=en#/swing', /\.ja\.js$/);
  await page.getByRole('tab', { name: 'Measure' }).click();
  await expect.poll(() => noticesOf(page)).toContain('could not be downloaded');
  network.failing = undefined;
  await press(page, 'Try again');
  await page.locator('.measure .tools').waitFor({ state: 'attached' });
});

test('every late part can be tried again', { tags: 'slow' }, async () => {
  const [page, network] = await open('#/dish?width=30');
  const tab = (name) => () => page.getByRole('tab', { name }).click();
  for (const [ask, shown] of [
    [tab('View'), 'minamo-save button'],
    [tab('Graphs'), '[aria-label=Stability]'],
    [tab('Measure'), '.measure .tools'],
    [tab('Help'), '.prose p'],
    [() => page.evaluate(() => (location.hash = '#/lesson?code=1')), '.lesson'],
    [() => press(page, 'Menu'), 'dialog.menu'],
    [
      () => press(page, 'Diagnostics').then(() => press(page, 'Benchmark')),
      'dialog.benchmark select',
    ],
  ]) {
    network.failing = /\.(js|css)$/;
    await ask();
    await expect.poll(() => noticesOf(page), { message: shown }).toContain('not be downloaded');
    network.failing = undefined;
    await press(page, 'Try again');
    await page.locator(shown).first().waitFor({ state: 'attached' });
    await expect.poll(() => noticesOf(page), { message: shown }).toBe('');
  }
  expect(network.failed).not.toContain('script');
});

test('each of the teacher’s late parts can be asked for again', { tags: 'slow' }, async () => {
  const [page, network] = await open('#/swing');
  /** The dialog downloads a lesson's experiment to list its locks. */
  async function openHub() {
    await enter(page, 'For teachers');
    await page.locator('.teacher .fields [role=switch]').nth(3).waitFor();
  }
  async function pressTwice(button, shown) {
    await page.getByRole('button', { name: button, exact: true }).waitFor();
    network.failing = ANY_PART;
    await press(page, button);
    await page.locator('dialog[open]').getByText('could not be downloaded').last().waitFor();
    network.failing = undefined;
    await press(page, button);
    await page.locator(shown).waitFor();
  }
  await openHub();
  await pressTwice('My activities', 'dialog.my-activities');
  await closeDialogs(page);
  await openHub();
  await pressTwice('Collect', 'dialog.collect');
  await page.getByLabel('Open files').setInputFiles(HAND_IN_FILE);
  await pressTwice('Show results and marks', '.class-view canvas');
  expect(network.failed).not.toContain('script');
});

test('a failed worker or back end leaves the last experiment open', { tags: 'slow' }, async () => {
  const [page, network] = await open('#/swing?speed=0.5');
  network.fail = (route) => route.fulfill({ contentType: 'text/html', body: 'Please sign in' });
  const openPool = () => page.evaluate(() => minamo.open('pool').then(() => 'open', String));
  for (const failing of [/experiment-.*js/, /\/cpu-/, /worker-\S{8}\.js/]) {
    network.failing = failing;
    expect(await openPool()).toContain('Check the network, and try again');
    expect(await page.evaluate(() => minamo.readings().then(minamo.settings))).toMatchObject({
      speed: 0.5,
    });
  }
  network.failing = undefined;
  expect(await openPool()).toBe('open');
  await expectAddress(page, /^#\/pool$/);
});

test('a failed start can be tried again', { tags: 'slow' }, async () => {
  const [page, network] = await open('#/dish?width=30', /\/(dish|shared)-/);
  expect(await page.locator('.summary').innerText()).toBe('No experiment is open.');
  network.failing = undefined;
  await press(page, 'Try again');
  await expect.poll(() => page.evaluate(() => minamo.settings().width)).toBe(30);
  expect(await noticesOf(page)).toBe('');
});

test('a control that is used while another experiment loads does not reach that one', async () => {
  const [page, network] = await open('#/mobile');
  const held = [];
  Object.assign(network, { failing: ANY_PART, fail: (route) => held.push(route) });
  await page.evaluate(() => void (window.opening = minamo.open('trochoid')));
  await page.getByRole('slider', { name: 'Arm length' }).press('ArrowRight');
  await page.locator('.scenes [value=triple]').click();
  network.failing = undefined;
  for (const route of held) await route.continue();
  await page.evaluate(() => opening.then(minamo.readings));
  expect(await noticesOf(page)).toBe('');

  await page.getByRole('textbox', { name: /^Sharpness/ }).pressSequentially('1');
  await page.evaluate(() => minamo.open('swing').then(minamo.readings));
  expect(await noticesOf(page)).toBe('');
});
