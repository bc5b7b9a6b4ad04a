/** What the small experiments have in common. */
import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { valueAt } from '../../src/ui/slider-scale.ts';
import {
  meanGap,
  NO_GPU,
  noticesOf,
  pictureOf,
  press,
  takeOverFrames,
  timeOf,
  useBrowser,
} from './browser.js';
import { axeFaults, layoutFaults } from './inspect.js';

const open = useBrowser(NO_GPU);

const SPECS = Object.entries(
  import.meta.glob('../../src/experiments/*/settings.ts', { eager: true, import: 'specs' }),
)
  .map(([path, specs]) => [path.split('/').at(-2), specs])
  .filter(([id]) => !['dish', 'cell', 'pool', 'tank', 'tunnel'].includes(id));

/** With every optional control and caution showing. */
const CROWDED = {
  spring: 'shake=0.1&drag=0&shortest=2&longest=1',
  integrators: 'system=orbit&startPosition=3',
  orbits: 'scene=repulsion&count=9',
  trochoid: 'sharpness=1&sine=true',
};

/** At one end or the other four times in ten. */
function anyValue(spec) {
  if (spec.kind === 'switch') return fc.boolean();
  if (spec.kind === 'choice') return fc.constantFrom(...Object.keys(spec.options()));
  if (spec.kind === 'code')
    return fc.constantFrom('0-5-1.5', '0-0.1-0.1_1-5-1.5_1-0.1-1_1-5-0.1_2-5-1');
  return fc
    .noBias(fc.integer({ min: -333, max: 1333 }))
    .map((i) => valueAt(spec, Math.min(1, i / 1000)));
}

/** It runs in the page. A failed drawing leaves one flat colour, or a smooth backdrop. */
function edgesOnStage() {
  const canvas = document.querySelector('[data-stage] canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, i) => i % 4 === 1 && Math.abs(value - data[i + 4]) > 12).length;
}

describe.each(SPECS)('%s', (id, specs) => {
  test('every scene draws, moves as it plays, and has its link', async () => {
    const page = await open(`#/${id}`, { before: takeOverFrames });
    expect(await page.evaluate(() => minamo.backend)).toBe('cpu');
    for (const scene of Object.keys(specs.scene.scenes)) {
      await page.locator(`.scenes button[value=${scene}]`).dispatchEvent('click');
      const run = await page.evaluate(async () => {
        const picture = () =>
          document.querySelector('[data-stage] canvas').toDataURL('image/jpeg', 0.2);
        await minamo.readings();
        const first = picture();
        await playFrames(1.25, 12);
        minamo.pause();
        const played = await minamo.readings();
        const moved = picture() !== first;
        await minamo.reset(1);
        await minamo.advance(played.time);
        return { moved, played, advanced: await minamo.readings(), settings: minamo.settings() };
      });
      expect(run.moved, scene).toBe(true);
      expect(run.played.time, scene).toBeGreaterThan(0);
      // The steps are fixed, so frames and a script give the very same run.
      expect(run.advanced, scene).toEqual(run.played);
      expect(await page.evaluate(edgesOnStage), scene).toBeGreaterThan(200);

      const fragment = scene === specs.scene.default ? `#/${id}` : `#/${id}?scene=${scene}`;
      await page.waitForURL((url) => url.hash === fragment);
      expect(run.settings).toMatchObject(specs.scene.scenes[scene].settings);
    }
    expect(await noticesOf(page)).toBe('');
  });

  test(
    'seeded random settings stay finite, from a start and in mid-run, and so do their words',
    { tags: 'slow' },
    async () => {
      const page = await open(`#/${id}`, { viewport: { width: 700, height: 1100 } });
      await page.locator('#tab-graphs').click();
      await page.locator('minamo-plot canvas').first().waitFor();
      const arbitraries = Object.entries(specs).map(([name, spec]) => [name, anyValue(spec)]);
      // Five hundred bodies at the shortest step would take most of a minute.
      const quick = (settings) =>
        settings.count ? { ...settings, count: Math.min(settings.count, 30) } : settings;
      const cases = fc
        .sample(fc.record(Object.fromEntries(arbitraries)), { seed: 6, numRuns: 24 })
        .map(quick);
      const faults = await page.evaluate(
        async ([experiment, all]) => {
          const found = [];
          for (const [i, settings] of all.entries()) {
            await (i % 2
              ? minamo.set({ ...settings, scene: minamo.settings().scene })
              : minamo.open(experiment, settings));
            await minamo.advance(2);
            const readings = await minamo.readings();
            await new Promise((resolve) => setTimeout(resolve));
            const [word] = /.*(NaN|undefined|∞|Infinity).*/.exec(document.body.innerText) ?? [];
            if (word || !Object.values(readings).every(Number.isFinite))
              found.push({ word, readings, settings });
          }
          return found;
        },
        [id, cases],
      );
      expect(faults).toEqual([]);
    },
  );

  test(
    'axe finds nothing, and every tab fits in both languages, on a small phone and with text doubled',
    { tags: 'slow' },
    async () => {
      const found = [];
      for (const lang of ['en', 'ja']) {
        const page = await open(`?lang=${lang}#/${id}?${CROWDED[id] ?? ''}`);
        await page.evaluate(() => minamo.advance(6));
        for (const tab of ['scenes', 'set-up', 'view', 'graphs', 'explain']) {
          await page.locator(`#tab-${tab}`).dispatchEvent('click');
          const late = { graphs: '.graph', explain: '.equation' }[tab];
          if (late) await page.locator(late).first().waitFor();
          for (const [width, height, fontSize] of [
            [320, 568, '200%'],
            [568, 320, ''],
            [320, 568, ''],
          ]) {
            await page.setViewportSize({ width, height });
            await page
              .locator('html')
              .evaluate(({ style }, size) => (style.fontSize = size), fontSize);
            found.push(
              ...(await page.evaluate(layoutFaults)).map(
                (fault) => `${lang} ${tab} ${width} ${fontSize}: ${fault}`,
              ),
            );
          }
          // The other tabs are made of the same controls as the dish's.
          if (lang === 'en' && tab === 'graphs') found.push(...(await axeFaults(page)));
        }
      }
      expect(found).toEqual([]);
    },
  );
});

/** It runs in the page. It records the box of each label in the stage's latest picture. */
function recordLabels() {
  const { fillText, setTransform } = Object.getOwnPropertyDescriptors(
    CanvasRenderingContext2D.prototype,
  );
  Object.assign(CanvasRenderingContext2D.prototype, {
    setTransform(...values) {
      this.canvas.labels = [];
      setTransform.value.apply(this, values);
    },
    fillText(words, x, y) {
      const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = this.measureText(words);
      const [top, bottom] = [y - actualBoundingBoxAscent, y + actualBoundingBoxDescent];
      this.canvas.labels?.push({ words, left: x, right: x + width, top, bottom });
      fillText.value.call(this, words, x, y);
    },
  });
}

/** It runs in the page. It resizes the stage, and returns its labels and those that collide. */
async function labelsAt(size) {
  const stage = document.querySelector('[data-stage]');
  const canvas = stage.querySelector('canvas');
  Object.assign(stage.style, { position: 'fixed', width: `${size}px`, height: `${size}px` });
  while (canvas.height !== size) await new Promise((resolve) => setTimeout(resolve, 10));
  const hint = stage.querySelector('.stage-hint');
  const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = hint ?? {};
  const boxes = [
    ...canvas.labels,
    { left, top, right: left + offsetWidth, bottom: top + offsetHeight },
  ];
  const overlap = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const isOut = (box) => Math.min(box.left, box.top, size - box.right, size - box.bottom) < 0;
  const faulty = canvas.labels.filter(
    (box) => isOut(box) || boxes.some((each) => overlap(box, each)),
  );
  return [canvas.labels, faulty].map((labels) => labels.map(({ words }) => words));
}

describe.each(['en', 'ja'])('in %s', { tags: 'slow' }, (lang) => {
  test('no label overlaps another, the hint or the edge, at any size of picture', async () => {
    const page = await open(`?lang=${lang}#/mobile`, { before: recordLabels });
    for (const [id, settings, seconds] of [
      ['integrators', {}, 5],
      ['integrators', { scene: 'orbit', phasePlane: true, step: 0.7 }, 60],
      ['spring', { scene: 'stops', drag: 2, startAngle: 50 }, 0.25],
      ['swing', {}, 9],
      ['orbits', { scene: 'kepler', step: 0.002 }, 9],
      ['trochoid', { scene: 'breaking' }, 1],
    ]) {
      await page.evaluate(
        ([name, given, time]) => minamo.open(name, given).then(() => minamo.advance(time)),
        [id, settings, seconds],
      );
      for (const size of [390, 320, 730, 240, 170]) {
        const [labels, faulty] = await page.evaluate(labelsAt, size);
        const methods = labels.filter((words) => /^(Euler|オイラー|RK4|S)/.test(words)).length;
        expect({ id, size, faulty, methods }).toEqual({
          id,
          size,
          faulty: [],
          methods: id === 'integrators' ? 6 : 0,
        });
      }
    }
  });

  test('each toolbar is one row, and each equation fits in the maths font, on a small phone', async () => {
    const page = await open(`?lang=${lang}#/swing`, { viewport: { width: 320, height: 568 } });
    const small = SPECS.map(([id]) => id);
    for (const id of [...small, 'dish', 'cell', 'pool', 'tank', 'tunnel']) {
      const settings = { integrators: { system: 'orbit' }, orbits: { scene: 'clusters' } }[id];
      await page.evaluate((given) => minamo.open(...given), [id, settings ?? {}]);
      const toolbar = await page.locator('.toolbar').boundingBox();
      expect(small.includes(id) && toolbar.height > 60, id).toBe(false);
      await page.locator('#tab-explain').dispatchEvent('click');
      await page.locator('.equation').first().waitFor();
      const fits = await page.locator('.equation').evaluateAll(async (boxes) => {
        const fonts = await document.fonts.load('1em "Minamo Math"');
        return fonts.length === 1 && boxes.every((box) => box.scrollWidth <= box.clientWidth);
      });
      expect(fits, id).toBe(true);
    }
  });
});

test('the hint of the integrators lies under their plots', async () => {
  const page = await open('#/integrators', { viewport: { width: 390, height: 720 } });
  const hint = await page.getByText('Tap a small panel').boundingBox();
  const stage = await page.locator('[data-stage]').boundingBox();
  expect(hint.y).toBeGreaterThan(stage.y + stage.height - 1);
});

test('the gallery leads to an experiment, and back to the last one as it was left', async () => {
  const page = await open('#/dish?depth=4');
  const choose = async (name) => {
    await press(page, 'Experiments');
    await page.getByRole('link', { name }).click();
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.locator('h1', { hasText: name }).waitFor();
  };
  await page.getByRole('tab', { name: 'Graphs' }).click();
  await choose(/^Spring|Spring$/);
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0.2);
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.getByRole('tab', { selected: true }).innerText()).toBe('Scenes');

  // Choosing the open one only closes the gallery.
  await page.evaluate(() => minamo.advance(50));
  await choose(/^Spring|Spring$/);
  expect(await timeOf(page)).toBeGreaterThan(50);
  await choose('Faraday dish');
  expect(await page.evaluate(() => minamo.settings().depth)).toBe(4);
  expect(await page.locator('[data-stage] > *').count()).toBeLessThanOrEqual(2);
  await page.goBack();
  await page.locator('h1', { hasText: 'Spring' }).waitFor();
});

test('the dish and the swing link to each other', async () => {
  const page = await open();
  await page.getByRole('tab', { name: 'Help' }).click();
  await page.getByRole('link', { name: /on a swing/ }).click();
  await page.locator('h1', { hasText: 'Swing' }).waitFor();
  await page.getByRole('link', { name: 'See it in water' }).click();
  await page.locator('h1', { hasText: 'Faraday dish' }).waitFor();
  expect(new URL(page.url()).hash).toBe('#/dish');
});

test('the graphs follow the run', async () => {
  const page = await open('#/swing?startAngle=0.5');
  await page.getByRole('tab', { name: 'Graphs' }).click();
  const headline = (name) => page.getByRole('group', { name }).locator('.headline').innerText();
  expect(await headline('Angle')).toBe('');
  await page.evaluate(() => minamo.advance(40));
  expect([await headline('Angle'), await headline('Stability')]).toEqual([
    'Growing at 0.073 /s',
    'Growing at 0.073 /s',
  ]);

  const map = page.getByRole('application', { name: 'Stability' });
  await map.scrollIntoViewIfNeeded();
  await map.locator('canvas').waitFor();
  for (const key of [...Array(15).fill('ArrowRight'), 'Enter']) await map.press(key);
  await expect.poll(() => headline('Stability')).toBe('Decaying at 0.010 /s');
  expect(await page.evaluate(() => minamo.settings().pump)).toBe(3);
});

test('a picture and a video are saved', { tags: 'slow' }, async () => {
  const page = await open('#/trochoid?scene=sea');
  await page.getByRole('tab', { name: 'View' }).click();
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
    return [download.suggestedFilename(), await readFile(await download.path())];
  };
  const [name, bytes] = await save('Save picture');
  const { width, height, data } = PNG.sync.read(bytes);
  expect([name, width, height]).toEqual(['minamo-trochoid.png', 1620, 1782]);
  expect(new Set(data.filter((_, i) => i % 4 === 1)).size).toBeGreaterThan(200);
  await page.evaluate(() => minamo.open('swing'));
  await page.getByRole('tab', { name: 'View' }).click();
  expect((await save('Save video'))[1].length).toBeGreaterThan(5000);
});

test('under reduced motion time runs, but the stage keeps still until it is asked', async () => {
  const page = await open('#/orbits?scene=figure-eight', {
    reducedMotion: 'reduce',
    before: takeOverFrames,
    playing: true,
  });
  const after = (seconds) =>
    page.evaluate((given) => playFrames(given, 20), seconds).then(() => pictureOf(page));
  const still = await after(0.2);
  expect(meanGap(await after(1), still)).toBe(0);
  expect(await timeOf(page)).toBeGreaterThan(0.3);
  await page.getByRole('button', { name: 'Show motion' }).dispatchEvent('click');
  expect(meanGap(await after(0.2), still)).toBeGreaterThan(1);
});
