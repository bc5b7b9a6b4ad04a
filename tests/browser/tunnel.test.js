import { describe, expect, test } from 'vitest';
import { wakeView } from '../../src/experiments/tunnel/picture/framing.ts';
import wings from '../fixtures/wings-1.json';
import {
  backendOf,
  COARSE,
  difference,
  fieldOf,
  meanGap,
  NO_GPU,
  noticesOf,
  pictureOf,
  press,
  timeOf,
  UNSEEN_WEBGPU,
  useBrowser,
} from './browser.js';
import { fingersOn, tablesOf, turnTo } from './classroom.js';
import { axeFaults, layoutFaults } from './inspect.js';

const readingsOf = (page) => page.evaluate(() => minamo.readings());
const settingsOf = (page) => page.evaluate(() => minamo.readings().then(() => minamo.settings()));

describe('on the GPU back ends', () => {
  const open = useBrowser(UNSEEN_WEBGPU, COARSE);

  async function runOn(backend, section) {
    const page = await open(
      `?backend=${backend}#/tunnel?shape=cambered&quality=low&reynolds=900&section=${section}`,
    );
    await page.evaluate(async () => {
      await minamo.reset(2);
      await minamo.advance(0.5);
      await minamo.set({ angle: 25, y: 0.2 });
      await minamo.advance(0.4);
    });
    expect([await backendOf(page), await noticesOf(page)]).toEqual([backend, '']);
    const result = { ...(await readingsOf(page)), field: (await fieldOf(page)).values };
    await page.close();
    return result;
  }

  async function expectParity(section) {
    const expected = await runOn('cpu', section);
    for (const backend of ['webgpu', 'webgl2']) {
      const found = await runOn(backend, section);
      expect(difference(found.field, expected.field)).toBeLessThan(1e-5);
      expect(difference([found.drag, found.lift], [expected.drag, expected.lift])).toBeLessThan(
        1e-4,
      );
    }
  }

  test('both match the CPU, as the shape is turned', { tags: 'slow' }, () => expectParity('open'));
  test('and in the channel', { tags: 'slow' }, () => expectParity('channel'));

  test('a lost device takes nothing from a paused tunnel', { tags: 'slow' }, async () => {
    const before = () => {
      const requestDevice = Reflect.get(GPUAdapter.prototype, 'requestDevice');
      GPUAdapter.prototype.requestDevice = async function (...given) {
        return (window.device = await requestDevice.apply(this, given));
      };
    };
    const page = await open('?backend=webgpu#/tunnel?quality=low', { before });
    const twice = (lose) =>
      page.evaluate(async (losing) => {
        await minamo.reset(1);
        await minamo.advance(0.3);
        if (losing) device.destroy();
        await minamo.advance(0.2);
      }, lose);
    await twice(false);
    const [field, { lift }] = [await fieldOf(page), await readingsOf(page)];
    await twice(true);
    expect(difference((await fieldOf(page)).values, field.values)).toBeLessThan(1e-5);
    expect(await readingsOf(page)).toMatchObject({
      time: expect.closeTo(0.5, 6),
      lift: expect.closeTo(lift, 3),
    });
  });
});

describe('with no GPU', () => {
  const open = useBrowser(NO_GPU, { hasTouch: true });

  /** Places run from −1 to 1, across and up the stage. */
  async function handOn(page) {
    const touch = await fingersOn(page);
    return async (...places) => {
      const { x, y, width, height } = await page.locator('[data-stage]').boundingBox();
      await touch(
        places.map(([across, up]) => [
          [x + (width * (1 + across)) / 2, y + (height * (1 - up)) / 2],
        ]),
      );
      return settingsOf(page);
    };
  }
  const loop = (wide, tall, turns = 1) =>
    Array.from({ length: 20 }, (_, i) => [
      wide * Math.cos((i * Math.PI) / 10),
      tall * Math.sin((turns * i * Math.PI) / 10),
    ]);

  test(
    'the cylinder sheds as it plays, and every view has its own picture and legend',
    { tags: 'slow' },
    async () => {
      const page = await open('#/tunnel?scene=cylinder&quality=low', { playing: true });
      await press(page, 'Skip ahead');
      await page.getByText(/^Vortices leave regularly/).waitFor();
      await page.evaluate(() => minamo.advance(0));
      const pictures = [];
      const legends = new Set();
      for (const view of ['dye', 'arrows', 'pressure', 'speed', 'vorticity']) {
        await page.evaluate((changes) => minamo.set(changes), { view });
        const picture = await pictureOf(page, 0.1);
        for (const other of pictures) expect(meanGap(picture, other)).toBeGreaterThan(3);
        pictures.push(picture);
        legends.add(await page.locator('.legend').innerText());
      }
      expect(legends.size).toBe(5);
      await turnTo(page, 'Graphs');
      await page.getByText(/The Strouhal number is .* = 0\.18/).waitFor();
      const { width, height, spacing, values } = await fieldOf(page);
      expect([width * spacing, height * spacing, values[0]]).toEqual([9, 6, expect.closeTo(1, 1)]);
      expect(values.filter(Number.isNaN).length * spacing ** 2).toBeCloseTo(Math.PI / 4, 1);
    },
  );

  test('the legend follows the theme while the flow is paused', async () => {
    const page = await open('#/tunnel?view=pressure&quality=low', { colorScheme: 'dark' });
    const ramp = () =>
      page.locator('.legend .scale-ramp').evaluate((bar) => getComputedStyle(bar).backgroundImage);
    const dark = await ramp();
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(ramp).toContain('rgb(255, 180, 46)');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(ramp).toBe(dark);
  });

  test(
    'a shape is drawn, reshaped, turned, moved and undone, and travels in the link',
    { tags: 'slow' },
    async () => {
      const page = await open('#/tunnel?quality=low');
      const hand = await handOn(page);
      await press(page, 'Draw a shape');
      const drawn = await hand(...loop(0.7, 0.2));
      expect(drawn).toMatchObject({ shape: expect.stringMatching(/^-/), angle: 0 });

      await press(page, 'Reshape the outline');
      const reshaped = await hand([0, 0.17], [0, 0.3], [0, 0.45]);
      expect(reshaped.shape).not.toBe(drawn.shape);
      await press(page, 'Reshape the outline');
      const { width, height } = await page.locator('[data-stage]').boundingBox();
      const [middle, , span] = wakeView(drawn, width / height);
      const at = (x, y) => [(2 * (x - middle) * height) / (span * width), (2 * y) / span];
      expect((await hand(at(-0.86, 0), at(-0.8, 0.2), at(-0.8, 0.4))).angle).toBeCloseTo(
        26.5,
        -0.5,
      );
      expect(await hand(at(0, 0), at(0.2, -0.2), at(0.5, -0.4))).toMatchObject({
        x: expect.closeTo(0.5, 1),
        y: expect.closeTo(-0.4, 1),
      });

      await page.evaluate(() => minamo.advance(4));
      const [settings, readings] = [await settingsOf(page), await readingsOf(page)];
      await page.waitForURL(/y=-0/);
      const copy = await open(new URL(page.url()).hash);
      await copy.evaluate(() => minamo.advance(4));
      expect([await settingsOf(copy), await readingsOf(copy)]).toEqual([settings, readings]);

      for (let i = 0; i < 3; i++) await press(page, 'Undo');
      expect(await settingsOf(page)).toEqual(drawn);
      await page.evaluate(() => minamo.set({ scene: 'cylinder' }));
      await press(page, 'Undo');
      expect(await settingsOf(page)).toEqual(drawn);
      await press(page, 'My wings');
      await expect.poll(() => page.locator('.wing').allInnerTexts()).toEqual(['Wing 2', 'Wing 1']);
    },
  );

  test(
    'on a wide stage, the scale bar, the calipers and a drag agree',
    { tags: 'slow' },
    async () => {
      const page = await open('#/tunnel?scene=cylinder&quality=low', {
        viewport: { width: 1180, height: 820 },
        ...COARSE,
      });
      const { width, height } = await page.locator('[data-stage]').boundingBox();
      expect(width / height).toBeGreaterThan(2);
      const [middle, , span] = wakeView(await settingsOf(page), width / height);
      const chord = height / span;
      const bar = () => page.locator('.scale-bar').boundingBox();
      await expect.poll(async () => (await bar()).width).toBeCloseTo(chord, -0.5);
      const at = (x, y) => [(2 * (x - middle) * chord) / width, (2 * y) / span];
      expect(await (await handOn(page))(at(0, 0), at(0.5, 0.2), at(1, 0.5))).toMatchObject({
        x: expect.closeTo(1, 1.5),
        y: expect.closeTo(0.5, 1.5),
      });

      await turnTo(page, 'Measure');
      await press(page, 'Calipers');
      // The tab raised the sheet, so the picture is taken again as the stage widens.
      await page.locator('.jaw').first().waitFor();
      await page.locator('.sheet-handle').click();
      const error = async () => {
        const [from, to] = await Promise.all(
          (await page.locator('.jaw').all()).map((jaw) => jaw.boundingBox()),
        );
        const shown = await page.getByText(/^\d\.\d+\schord$/).allInnerTexts();
        return Math.abs(parseFloat(shown[0]) - (to.x - from.x) / chord);
      };
      await expect.poll(error).toBeLessThan(0.01);
    },
  );

  test('a bad outline is mended or refused, with the reason', async () => {
    const page = await open('#/tunnel?quality=low');
    const hand = await handOn(page);
    await press(page, 'Draw a shape');
    const caution = (words) =>
      expect.poll(() => page.locator('.cautions').innerText()).toMatch(words);
    expect((await hand([-0.7, 0], [0, 0.005], [0.7, 0])).shape).toBe('symmetric');
    await caution(/too thin/);
    expect((await hand(...loop(0.06, 0.06))).shape).toBe('symmetric');
    await caution(/^That shape is too small/);
    expect((await hand(...loop(0.95, 0.9, 2))).shape).toMatch(/^-/);
    await caution(/^The outline crossed itself/);
    await expect(
      page.evaluate(() => minamo.set({ shape: `-${'i0'.repeat(514)}` })),
    ).rejects.toThrow(/shape must be.*256 corners/);
    await page.evaluate(() => minamo.set({ shape: '-i0i0i0i0i0i0' }).then(() => minamo.advance(1)));
    expect(await page.locator('.cautions').innerText()).toMatch(/too small/);
    expect(await readingsOf(page)).toMatchObject({ drag: 0, lift: 0 });
  });

  test('corners are placed by keyboard', async () => {
    const page = await open('#/tunnel?quality=low', COARSE);
    await press(page, 'Draw a shape');
    await page.getByRole('application').focus();
    for (const arrow of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) {
      for (let i = 0; i < 5; i++) await page.keyboard.press(arrow);
      await page.keyboard.press('Enter');
    }
    for (const keys of ['Control+Z', 'Control+Z', 'Control+Y', 'Control+Y'])
      await page.keyboard.press(keys);
    await press(page, 'Draw a shape');
    expect((await settingsOf(page)).shape).toHaveLength(13);
  });

  test('the contest scores only a run that kept to its rules', { tags: 'slow' }, async () => {
    const page = await open('#/tunnel?scene=contest&reynolds=10&quality=low', COARSE);
    const scores = async () => (await page.locator('.podium button').allInnerTexts()).map(Number);
    await page.evaluate(() => minamo.advance(30));
    expect((await readingsOf(page)).settled).toBe(true);
    await press(page, 'Restore');
    await expect.poll(() => timeOf(page)).toBe(0);
    expect(await scores()).toEqual([]);
    await page.evaluate(() => minamo.advance(20));
    const { meanLift } = await readingsOf(page);
    await page.reload();
    await expect.poll(scores).toEqual([expect.closeTo(meanLift, 2)]);

    await press(page, 'My scores');
    await press(page, 'Remove Flat plate from the contest');
    await expect.poll(scores).toEqual([]);
    await press(page, 'Undo removing Flat plate');
    await expect.poll(scores).toEqual([expect.closeTo(meanLift, 2)]);
  });

  test('the contest measures the entries of format 1 again', { tags: 'slow' }, async () => {
    const before = `localStorage['minamo.wings'] ??= ${JSON.stringify(JSON.stringify(wings))}`;
    const page = await open('#/tunnel?scene=contest&reynolds=1000', { before, ...COARSE });
    const scores = () => page.locator('.podium button').allInnerTexts();
    expect((await scores()).map((score) => score.trim())).toEqual(['…', '…']);
    await expect
      .poll(async () => (await scores()).map(Number), { timeout: 300_000 })
      .toSatisfy(([first, second]) => first > second && Math.abs(second - 0.65) < 0.02);
    await page.getByText(/^To score, restore/).waitFor();
    await page.getByRole('button', { name: /^Number 1/ }).click();
    expect(await settingsOf(page)).toMatchObject({
      shape: '-44i0i0ksvwi0',
      angle: 32.5,
      reynolds: 200,
    });
  });

  test('the contest says when its stored shapes cannot be read', async () => {
    const before = `localStorage['minamo.wings'] = '{"version":1,"items":['`;
    const page = await open('#/tunnel?scene=contest', { before, ...COARSE });
    await expect.poll(() => page.locator('.cautions').innerText()).toMatch(/could not be read/);
  });

  test('the sweep puts lift against angle into the notebook', { tags: 'slow' }, async () => {
    const page = await open('#/tunnel?quality=low&reynolds=100', COARSE);
    await turnTo(page, 'Measure');
    for (const name of ['Angles', 'Sweep']) await press(page, name);
    await page.getByText('Angles measured: 6').waitFor({ timeout: 300_000 });
    await press(page, 'Record');
    await expect.poll(async () => (await tablesOf(page)).length).toBe(1);
    const [{ columns, rows }] = await tablesOf(page);
    const [angles, lifts] = ['Angle', 'Lift'].map((name) =>
      rows.map((row) => row[columns.findIndex((heading) => heading.startsWith(name))]),
    );
    expect(angles).toEqual([-4, 0, 4, 8, 12, 16]);
    expect(lifts).toEqual(lifts.toSorted((a, b) => a - b));
    expect([lifts[1], lifts[0] + lifts[2]]).toEqual([
      expect.closeTo(0, 1.7),
      expect.closeTo(0, 1.7),
    ]);
    expect(await timeOf(page)).toBeGreaterThan(30);

    await press(page, 'Undo');
    await page.getByText('No angles measured yet.').waitFor();
    expect((await settingsOf(page)).angle).toBe(8);
    await press(page, 'Redo');
    await page.getByText('Angles measured: 6').waitFor();

    await page.evaluate(() => minamo.set({ shape: 'plate' }));
    await page.getByText('No angles measured yet.').waitFor();

    await page.evaluate(() => minamo.set({ shape: 'plate' }));
    await page.getByText('No angles measured yet.').waitFor();
    await press(page, 'Readings');
    await page.getByText('The flow has not settled since the last change.').waitFor();
  });

  test('every tab is sound at every size, in both languages', { tags: 'slow' }, async () => {
    for (const [width, height, lang] of [
      [390, 844, 'ja'],
      [844, 390, 'en'],
      [1180, 820, 'ja'],
    ]) {
      const page = await open(`?lang=${lang}#/tunnel?scene=contest&reynolds=2000&view=pressure`, {
        viewport: { width, height },
      });
      await page.evaluate(() => minamo.advance(1));
      expect([...(await page.evaluate(layoutFaults)), ...(await axeFaults(page))]).toEqual([]);
      if (width > height) await page.locator('.sheet-handle').click();
      for (const tab of ['scenes', 'set-up', 'view', 'graphs', 'measure', 'explain']) {
        await page.locator(`#tab-${tab}`).click();
        expect([tab, ...(await page.evaluate(layoutFaults)), ...(await axeFaults(page))]).toEqual([
          tab,
        ]);
      }
      await page.close();
    }
  });
});
