import { expect, test } from 'vitest';
import {
  fieldOf,
  meanGap,
  NO_GPU,
  pictureOf,
  spread,
  takeOverFrames,
  useBrowser,
} from './browser.js';
import { axeFaults, layoutFaults } from './inspect.js';

const open = useBrowser(NO_GPU);

/** With every optional control showing, a notice, a caution and the Install button. */
const CROWDED =
  '#/dish?liquid=custom&look=height&tilted=true&width=50&amplitude=5&depth=x&quality=low';
const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' };

/** The buttons that lead from the menu to Diagnostics, and from there to the benchmark. */
const IN_MENU = {
  diagnostics: 'dialog .dialog-body > :last-child',
  benchmark: 'dialog .dialog-row > :last-child',
};

/** Calls `inspect` with each tab and each dialog open in turn. */
async function visitScreens(page, inspect) {
  const click = (selector) => page.locator(selector).dispatchEvent('click');
  for (const id of await page.getByRole('tab').evaluateAll((tabs) => tabs.map((tab) => tab.id))) {
    await click(`#${id}`);
    if (id === 'tab-graphs') await page.locator('.probe button').waitFor();
    if (id === 'tab-explain') await page.locator('.equation').waitFor();
    if (id === 'tab-measure') await page.locator('.tools').waitFor();
    await inspect(id);
  }
  await click('#tab-scenes');
  for (const name of ['gallery', 'install', 'share', 'menu', 'diagnostics', 'benchmark']) {
    await click(IN_MENU[name] ?? `[data-icon=${name}]`);
    await page.locator(`dialog.${name}[open]`).waitFor();
    if (name === 'benchmark') await page.locator('dialog select').waitFor();
    await inspect(name);
    if (name === 'menu' || name === 'diagnostics') continue;
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
}

test('axe finds nothing on any screen, in either theme', { tags: 'slow' }, async () => {
  const page = await open(CROWDED, IPHONE);
  await page.getByRole('button', { name: 'Sound', exact: true }).click();
  const found = [];
  await visitScreens(page, async (screen) => {
    found.push(...(await axeFaults(page)).map((fault) => `${screen} ${fault}`));
  });
  expect(found).toEqual([]);
});

test.each(['en', 'ja'])(
  'in %s every screen fits, from 320 px to a projector and with text doubled, and the water stays',
  { tags: 'slow' },
  async (lang) => {
    const page = await open(`?lang=${lang}${CROWDED}`, IPHONE);
    const field = await fieldOf(page);
    const found = [];
    for (const [width, height, fontSize] of [
      [320, 568, ''],
      [568, 320, ''],
      [1920, 1080, ''],
      [320, 568, '200%'],
      [844, 390, '200%'],
    ]) {
      await page.setViewportSize({ width, height });
      await page.locator('html').evaluate(({ style }, size) => (style.fontSize = size), fontSize);
      await visitScreens(page, async (screen) => {
        const faults = await page.evaluate(layoutFaults);
        found.push(...faults.map((fault) => `${width} ${fontSize} ${screen}: ${fault}`));
      });
    }
    expect(found).toEqual([]);
    expect(await fieldOf(page)).toEqual(field);
  },
);

test('the controls keep clear of a notch and of the home bar', async () => {
  const page = await open();
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
    [1180, 820, { top: 24, bottom: 20, left: 0, right: 0 }],
  ]) {
    await page.setViewportSize({ width, height });
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    for (const selector of ['[data-stage]', '.legend', '[data-icon=menu]', 'minamo-tabs']) {
      const { x, y, ...size } = await page.locator(selector).boundingBox();
      const margins = [
        x - insets.left,
        y - insets.top,
        width - insets.right - x - size.width,
        height - insets.bottom - y - size.height,
      ];
      expect(Math.min(...margins), selector).toBeGreaterThan(-0.5);
    }
  }
});

test('the keyboard reaches every control, shows where it is, and comes back from a dialog', async () => {
  const page = await open();
  const focus = () =>
    page.evaluate(() => {
      const focused = document.activeElement;
      focused.dataset.reached = '';
      const outlined = (element) => element && getComputedStyle(element).outlineStyle === 'solid';
      const name = focused.ariaLabel ?? focused.textContent.trim();
      return { name, shows: Boolean(outlined(focused) || outlined(focused.closest('label'))) };
    });
  const missed = () =>
    page
      .locator('button, input, select, [role=button]')
      .evaluateAll(
        (all) =>
          all.filter((e) => e.checkVisibility() && e.tabIndex >= 0 && !('reached' in e.dataset))
            .length,
      );
  for (let presses = 0; (await missed()) > 0; presses++) {
    expect(presses).toBeLessThan(40);
    await page.keyboard.press('Tab');
    expect(await focus()).toMatchObject({ shows: true });
  }

  await page.getByRole('button', { name: 'Menu' }).press('Enter');
  await page.locator('dialog h2:focus').waitFor();
  await page.keyboard.press('Escape');
  expect(await focus()).toEqual({ name: 'Menu', shows: true });

  // A dialog tells of its closing a frame late, and the next may be asked for by then.
  await page.keyboard.press('Enter');
  await page.locator('dialog[open]').evaluate((dialog) => {
    dialog.close();
    document.querySelector('[data-icon=share]').click();
  });
  await expect.poll(() => page.locator('dialog.share[open]').count()).toBe(1);
});

test('a screen reader is told politely what is on the stage', { tags: 'slow' }, async () => {
  const page = await open();
  const spoken = () => page.locator('[aria-live=polite]').innerText();
  expect(await spoken()).toMatch(/^Paused\. Round dish, 100 mm wide\. Water\. Shaking at 40 Hz/);
  await page.evaluate(() => minamo.set({ shape: 'square', amplitude: 0.01 }));
  await expect.poll(spoken).toMatch(/Square dish.*dying away/);

  // Words that never settle are still spoken.
  await page.evaluate(() => {
    let width = 30;
    setInterval(() => void minamo.set({ shape: 'hexagon', width: (width += 0.1) }), 100);
  });
  await expect.poll(spoken).toContain('Hexagon');
});

test('under reduced motion the waves stand at a crest while time runs, until they are touched', async () => {
  const page = await open('#/dish?width=39&amplitude=0.25&look=halftone', {
    reducedMotion: 'reduce',
    before: takeOverFrames,
  });
  const after = async (seconds) => {
    await page.evaluate((given) => playFrames(given, 20), seconds);
    return pictureOf(page);
  };
  // This stops where the surface is flat.
  await page.evaluate(() => minamo.advance(3 + 1 / 80).then(minamo.play));
  const still = await after(3);
  expect(spread(still)).toBeGreaterThan(60);
  expect(meanGap(await after(0.4), still)).toBeLessThan(0.1 * spread(still));
  expect((await page.evaluate(() => minamo.readings())).time).toBeGreaterThan(6);
  await page.evaluate(() => minamo.tap(18, 0, 0.0001));
  // Half a cycle of the lingering slow motion turns the crests into troughs.
  expect(meanGap(await after(0.8), still)).toBeGreaterThan(0.5 * spread(still));
});
