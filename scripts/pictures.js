/** Takes the scenes' pictures and the screenshots from the built app, and draws the icons. */
import { readFile, writeFile } from 'node:fs/promises';
import { chromium } from 'playwright';
import { PNG } from 'pngjs';
import { build, preview } from 'vite';
import { GROUND, ICONS, SCREENSHOTS } from './build/manifest.js';
import { findChromium } from './chromium.js';

/** Pixels across a scene's picture: enough for its largest size on a screen of three to a point. */
const SIZE = 224;
/** Simulated seconds before the picture, for scenes that are not at their best at once. */
const WAITS = { still: 0.1, stirred: 0.4, brink: 12 };

await build({ logLevel: 'warn' });
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });

const fromRoot = (path) => new URL(`../${path}`, import.meta.url);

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
  await page.evaluate(() => minamo.ready);
  return page;
}

/** Opens a scene, and stops it where the waves are tallest. */
function pose(page, scene) {
  return page.evaluate(
    async ([id, seconds]) => {
      minamo.pause();
      await minamo.open('dish', { scene: id });
      await minamo.advance(seconds);
      const { frequency, amplitude } = minamo.settings();
      if (amplitude === 0) return;
      let [before, last] = [Infinity, Infinity];
      for (let rms = Infinity; !(before < last && rms < last);) {
        await minamo.advance(1 / (12 * frequency));
        [before, last, rms] = [last, rms, (await minamo.readings()).rms];
      }
    },
    [scene, WAITS[scene] ?? 1],
  );
}

async function saveWebp(page, png, width, path, quality = 0.8) {
  const base64 = await page.evaluate(
    async ([bytes, resizeWidth, kept]) => {
      const blob = new Blob([Uint8Array.fromBase64(bytes)]);
      const bitmap = await createImageBitmap(blob, { resizeWidth, resizeQuality: 'high' });
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
      canvas.getContext('2d').drawImage(bitmap, 0, 0);
      const webp = await canvas.convertToBlob({ type: 'image/webp', quality: kept });
      return (await webp.bytes()).toBase64();
    },
    [png.toString('base64'), width, quality],
  );
  await writeFile(fromRoot(path), base64, 'base64');
}

const drawing = await readFile(fromRoot('public/icon.svg'), 'utf8');
for (const { src, size, inset } of Object.values(ICONS)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const ground = inset ? `padding: ${inset * size}px; background: ${GROUND}` : '';
  await page.setContent(`<body style="margin: 0; display: grid; ${ground}">${drawing}`);
  const pixels = PNG.sync.read(await page.screenshot({ omitBackground: true }));
  // Flat colours pack far tighter this way than as Chromium leaves them.
  const packing = { filterType: 0, deflateStrategy: 0 };
  await writeFile(fromRoot(`public/${src}`), PNG.sync.write(pixels, packing));
  await page.close();
}

const gallery = await openApp({ width: 390, height: 844 });
await gallery.addStyleTag({ content: 'body { background: none } .legend { visibility: hidden }' });
const scenes = await gallery
  .locator('.scenes button')
  .evaluateAll((all) => all.map((b) => b.value));
for (const scene of scenes) {
  await pose(gallery, scene);
  const png = await gallery.locator('[data-stage]').screenshot({ omitBackground: true });
  await saveWebp(gallery, png, SIZE, `src/experiments/dish/scenes/${scene}.webp`);
}

// Again, so that the screenshot shows the new pictures.
await build({ logLevel: 'warn' });
const tablet = await openApp({ width: 1180, height: 820 });
await pose(tablet, 'flower');
await saveWebp(tablet, await tablet.screenshot(), 1770, 'docs/screenshot.webp');

for (const { src, width, height, scale } of Object.values(SCREENSHOTS)) {
  const page = await openApp({ width, height }, scale);
  await pose(page, 'flower');
  await saveWebp(page, await page.screenshot(), width * scale, `public/${src}`, 0.5);
}

await browser.close();
await server.close();
