import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { HEIGHT_RAMP } from '../../src/render/liquid/looks/tables/ramps.ts';
import {
  COARSE,
  fieldOf,
  mean,
  NO_GPU,
  SOFTWARE_WEBGPU,
  spread,
  UNSEEN_WEBGPU,
  useBrowser,
} from './browser.js';

/** The colour at (x, y) mm, in a picture of a stage `span` mm wide. */
function colourAt({ data, width }, span, x, y) {
  const at =
    4 * (Math.floor(width * (0.5 - y / span)) * width + Math.floor(width * (0.5 + x / span)));
  return [...data.subarray(at, at + 3)];
}

const stageOf = async (page) => PNG.sync.read(await page.locator('[data-stage]').screenshot());

describe('the scales', () => {
  const open = useBrowser(NO_GPU);

  test('of the height map turn its colours back into the heights', async () => {
    const page = await open('#/dish?scene=rings&nodalLines=false');
    await page.evaluate(() => minamo.advance(0.011));
    const full = Number(/\+([\d.]+) mm/.exec(await page.locator('.height-scale').innerText())[1]);
    const [picture, { values, width, spacing }] = [await stageOf(page), await fieldOf(page)];
    const ramp = Array.from({ length: 600 }, (_, i) => {
      const [from, to] = HEIGHT_RAMP.slice(Math.floor(i / 100));
      return from.map((value, channel) => value + ((i % 100) / 100) * (to[channel] - value));
    });
    const middle = (width - 1) / 2;
    for (let row = -24; row <= 24; row += 3) {
      const colour = colourAt(picture, 1.09 * 60, 0, row * spacing);
      const misses = ramp.map((step) => Math.hypot(...step.map((value, i) => value - colour[i])));
      const read = full * (misses.indexOf(Math.min(...misses)) / 300 - 1);
      const height = Math.max(-full, Math.min(full, values[(middle + row) * width + middle]));
      expect(Math.abs(read - height)).toBeLessThan(0.04 * full);
    }
  });

  test('include a bar as long as it says', async () => {
    const page = await open();
    for (const width of [30, 100, 200]) {
      await page.evaluate((changes) => minamo.set(changes), { width });
      const mm = parseFloat(await page.locator('.scale').innerText());
      const bar = await page.locator('.scale-bar').boundingBox();
      expect(bar.width / 390).toBeCloseTo(mm / (1.09 * width), 2);
    }
  });

  test('state how much taller a tilted view draws the waves', async () => {
    const page = await open('#/dish?scene=rings&tilted=true&tilt=60&turn=0&nodalLines=false', {
      deviceScaleFactor: 2,
    });
    /** mm up the screen at which the far wall meets the liquid, and the liquid's height there. */
    const waterline = async () => {
      const { values, width } = await fieldOf(page);
      const picture = await stageOf(page);
      const isSteel = (y) => spread(colourAt(picture, 65.4, 0, y)) < 9;
      let y = 12;
      while (!isSteel(y)) y += 0.02;
      const column = values.filter(
        (value, i) => i % width === (width - 1) / 2 && !Number.isNaN(value),
      );
      return { y, height: column.at(-1) };
    };
    await page.evaluate(() =>
      minamo.set({ look: 'water' }).then(() => minamo.advance(0.25 / 21.91)),
    );
    const first = await waterline();
    for (let i = 0; i < 4; i++) await page.getByRole('button', { name: 'Step' }).click();
    const second = await waterline();
    const stated = Number(/× ([\d.]+)/.exec(await page.locator('.exaggeration').innerText())[1]);
    const drawn = (second.y - first.y) / Math.sin(Math.PI / 3) / (second.height - first.height);
    expect(Math.abs(drawn / stated - 1)).toBeLessThan(0.12);
  });

  test('come with nodal lines on the zeros of the mode, at every phase', async () => {
    const page = await open('#/dish?scene=rings');
    for (let eighth = 0; eighth < 4; eighth++) {
      const picture = await stageOf(page);
      const whiteness = (x, y) => Math.min(...colourAt(picture, 65.4, x, y));
      // J₃(kr) cos 3θ, with kR = 11.346: its first zeros are at kr = 6.380 and 9.761.
      for (const zero of [6.38, 9.761])
        expect(whiteness(0, (30 * zero) / 11.346)).toBeGreaterThan(190);
      expect(whiteness(11, 0.05)).toBeGreaterThan(190);
      expect(whiteness(0, 21)).toBeLessThan(170);
      await page.getByRole('button', { name: 'Step' }).click();
      await page.evaluate(() => minamo.readings());
    }
  });

  test('and the picture follow the device’s pixels', async () => {
    const page = await open('#/dish?width=40', { deviceScaleFactor: 3 });
    const widths = () =>
      page.locator('[data-stage] canvas').evaluateAll((all) => all.map((canvas) => canvas.width));
    await expect.poll(widths).toEqual([1170, 1170]);
  });
});

describe('saving', { tags: 'slow' }, () => {
  const [open, openWebGpu] = [useBrowser(UNSEEN_WEBGPU), useBrowser(SOFTWARE_WEBGPU)];
  const save = async (page, name) => {
    await page.getByRole('tab', { name: 'View' }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name }).click();
    return await download;
  };

  test.each(['webgpu', 'webgl2', 'cpu'])('on %s gives a picture of the stage', async (backend) => {
    const page = await (backend === 'webgpu' ? openWebGpu : open)(
      `?backend=${backend}#/dish?scene=rings&nodalLines=false`,
    );
    const download = await save(page, 'Save picture');
    expect(download.suggestedFilename()).toBe('minamo-dish.png');
    const [saved, shown] = [
      PNG.sync.read(await readFile(await download.path())),
      await stageOf(page),
    ];
    expect(saved.width).toBe(1440);
    const line = (picture) => [-20, -10, 10, 20].flatMap((y) => colourAt(picture, 65.4, 0, y));
    expect(mean(line(saved).map((value, i) => Math.abs(value - line(shown)[i])))).toBeLessThan(4);
  });

  test('gives a video in which the waves move', async () => {
    const page = await open('#/dish?scene=rings');
    const bytes = await readFile(await (await save(page, 'Save video')).path());
    // The app's policy lets it play no video.
    await page.goto('about:blank');
    const reds = await page.evaluate(async (base64) => {
      const video = Object.assign(document.createElement('video'), { muted: true });
      video.src = URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)]));
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      const seen = [];
      await new Promise((resolve) => video.addEventListener('loadeddata', resolve));
      for (let time = 0.5; time < 3; time += 0.23) {
        video.currentTime = time;
        await new Promise((resolve) => video.addEventListener('seeked', resolve, { once: true }));
        context.drawImage(video, 540, 360, 1, 1, 0, 0, 1, 1);
        seen.push(context.getImageData(0, 0, 1, 1).data[0]);
      }
      // Chromium gives black for the first seek.
      return seen.slice(1);
    }, bytes.toString('base64'));
    expect(spread(reds)).toBeGreaterThan(30);
  });

  test('uses the share sheet on iOS, and keeps the file until a tap can open it', async () => {
    const page = await open('#/dish?width=30', {
      ...COARSE,
      userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1',
      before: () => {
        window.shared = [];
        const activation = { isActive: false };
        Object.defineProperty(navigator, 'userActivation', { value: activation });
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => {
          if (activation.isActive) return void shared.push(files[0].type);
          activation.isActive = true;
          throw new DOMException('The tap was too long ago', 'NotAllowedError');
        };
      },
    });
    await page.getByRole('tab', { name: 'View' }).click();
    await page.getByRole('button', { name: 'Save picture' }).click();
    await page.getByText('The picture is ready.').waitFor();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect.poll(() => page.evaluate(() => shared)).toEqual(['image/png']);
  });
});
