/** Takes the pictures of the scenes and the gallery, and the screenshots, from the built app, and draws the icons. */
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import sharp from 'sharp';
import { build, preview } from 'vite';
import { GROUND, ICONS, SCREENSHOTS } from './build/manifest.js';
import { findChromium } from './chromium.js';

/** Pixels across a scene's picture: twice the 76 CSS pixels at which it is shown. */
const SCENE_SIZE = 152;
/** Pixels across an experiment's picture: twice the 176 CSS pixels of a tablet's gallery. */
const GALLERY_SIZE = 352;
/** Simulated seconds before a scene's picture, where it is not at its best after `default`. */
const WAITS = {
  dish: { default: 1, still: 0.1, stirred: 0.4, brink: 12 },
  cell: { default: 5, star: 10, hysteresis: 26, restless: 20, rings: 2 },
  pool: { default: 1, ripples: 0.26, restless: 10 },
  tank: { default: 3, pulse: 0.42, doppler: 1.6, 'bow-wave': 0.28 },
  swing: { pumped: 22.1, yourself: 3.1, once: 7.2, beats: 10.2, high: 3.7 },
  spring: { bounce: 0.3, trade: 9.6, resonance: 30, wild: 9.2, stops: 2.2, damped: 0.1 },
  integrators: { spiral: 25, tilted: 60, leak: 130, pendulum: 7, orbit: 40 },
  mobile: { mobile: 5, double: 11, triple: 6.5, together: 5.2, against: 2.1 },
  orbits: { planet: 5, kepler: 5.9, clusters: 7, repulsion: 25 },
  tunnel: { default: 14, benchmark: 20 },
  trochoid: { orbits: 1, rolling: 0, breaking: 3.6, swell: 1, sea: 9, crossing: 7 },
};
const DEFAULT_WAIT = 6;
/** The scene that stands for an experiment in the gallery, where it is not the first. */
const GALLERY_SCENES = { pool: 'eightfold', spring: 'trade', orbits: 'kepler', trochoid: 'sea' };
/** CSS pixels across the stage of a small experiment, which then has bold lines and no words. */
const SMALL_STAGE = 168;
/**
 * The part of the stage that a picture shows, where the whole is too fine to make out: its side, and
 * its left and top edges, as shares of the stage's side. A key is an experiment, or one of its scenes.
 */
const CROPS = {
  pool: [0.4, 0.3, 0.3],
  'pool/ripples': [1, 0, 0],
  tank: [0.9, 0.02, 0.05],
  tunnel: [0.6, 0.04, 0.2],
  integrators: [0.66, 0, 0],
  spring: [0.86, 0, 0],
  swing: [0.86, 0.07, 0.1],
  mobile: [0.9, 0.05, 0.02],
};
/** Thin lines fade as a picture shrinks, so the small experiments' pictures are brightened by this factor. */
const BRIGHTENING = 1.35;

await build({ logLevel: 'warn' });
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function openApp(viewport, deviceScaleFactor = 1.5) {
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor,
    colorScheme: 'dark',
    locale: 'en',
    // For the style that this script adds.
    bypassCSP: true,
  });
  await page.goto(`${server.resolvedUrls.local[0]}?backend=cpu`);
  await page.evaluate(() => minamo.ready.then(minamo.pause));
  await page.locator('.offline-mark').waitFor();
  return page;
}

/** Opens a scene, and stops it at its best: for a liquid, where the waves are tallest. */
function pose(page, experiment, scene) {
  return page.evaluate(
    async ([id, settings, seconds]) => {
      minamo.pause();
      await minamo.open(id, settings);
      if (settings.scene === 'ripples') for (let i = 0; i < 5; i++) minamo.tap(0, 0);
      await minamo.advance(seconds);
      const { frequency, amplitude, drive } = minamo.settings();
      if (!amplitude && !(id === 'pool' && drive) && settings.scene !== 'standing') return;
      let [before, last] = [Infinity, Infinity];
      for (let rms = Infinity; !(before < last && rms < last);) {
        await minamo.advance(1 / (({ pool: 10, tank: 40 }[id] ?? 12) * frequency));
        [before, last, rms] = [last, rms, (await minamo.readings()).rms];
      }
    },
    [
      experiment,
      { scene },
      WAITS[experiment]?.[scene] ?? WAITS[experiment]?.default ?? DEFAULT_WAIT,
    ],
  );
}

/** Chromium's own encoder makes these a third larger. */
function saveWebp(png, width, path, quality = 45) {
  const options = { quality, effort: 6, smartSubsample: true };
  return sharp(png).resize(width).webp(options).toFile(fromRoot(path));
}

/** Every picture is an opaque square, so that it looks the same in both themes. */
async function thumbnail(page, [side, left, top] = [1, 0, 0], brightness) {
  const { x, y, height } = await page.locator('[data-stage]').boundingBox();
  const clip = {
    x: x + left * height,
    y: y + top * height,
    width: side * height,
    height: side * height,
  };
  return sharp(await page.screenshot({ clip }))
    .linear(brightness)
    .toBuffer();
}

const drawing = await readFile(fromRoot('public/icon.svg'), 'utf8');
for (const { src, size, inset } of Object.values(ICONS)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const ground = inset ? `padding: ${inset * size}px; background: ${GROUND}` : '';
  await page.setContent(`<body style="margin: 0; display: grid; ${ground}">${drawing}`);
  await sharp(await page.screenshot({ omitBackground: true }))
    .png({ palette: true, colours: 16, dither: 0, compressionLevel: 9 })
    .toFile(fromRoot(`public/${src}`));
  await page.close();
}

const firstPage = await openApp({ width: 390, height: 844 });
// Arguments name the experiments to take again. With none, it takes them all.
const experiments = await firstPage.evaluate(() => minamo.experiments);
await firstPage.close();
for (const id of process.argv.length > 2 ? process.argv.slice(2) : experiments) {
  const isDish = id === 'dish';
  const isLiquid = ['dish', 'cell', 'pool', 'tank'].includes(id);
  const page = await openApp({ width: 390, height: 844 }, isLiquid ? 2.5 : 4);
  const small = isLiquid
    ? ''
    : `[data-stage] { --stage-size: ${SMALL_STAGE}px !important; --stage-width: ${SMALL_STAGE}px !important }`;
  await page.addStyleTag({
    content: `body { background: var(--sky) } .touch-stage { clip-path: none !important; border-radius: 0 }
      .stage-area { --stage-aspect: 1 !important } .stage-area > :not([data-stage]), .stage-hint { display: none } ${small}`,
  });
  await page.evaluate((given) => minamo.open(given), id);
  const scenes = await page.locator('.scenes button').evaluateAll((all) => all.map((b) => b.value));
  for (const scene of scenes) {
    await pose(page, id, scene);
    const png = await thumbnail(
      page,
      CROPS[`${id}/${scene}`] ?? CROPS[id],
      isLiquid || id === 'trochoid' ? 1 : BRIGHTENING,
    );
    const folder = `src/experiments/${id}`;
    await saveWebp(png, SCENE_SIZE, `${folder}/${isDish ? 'scenes' : 'pictures'}/${scene}.webp`);
    if (scene === (GALLERY_SCENES[id] ?? scenes[0]))
      await saveWebp(png, GALLERY_SIZE, `${folder}/gallery.webp`);
  }
  await page.close();
}

// Again, so that the screenshot shows the new pictures.
await build({ logLevel: 'warn' });
const tablet = await openApp({ width: 1180, height: 820 });
await pose(tablet, 'dish', 'flower');
await saveWebp(await tablet.screenshot(), 1660, 'docs/screenshot.webp', 60);

for (const { src, width, height, scale } of Object.values(SCREENSHOTS)) {
  const page = await openApp({ width, height }, scale);
  await pose(page, 'dish', 'flower');
  await saveWebp(await page.screenshot(), width * scale, `public/${src}`, 50);
}

await browser.close();
await server.close();
