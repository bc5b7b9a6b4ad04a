import { describe, expect, test } from 'vitest';
import { heightField, removeMeanLevel } from '../../src/physics/surface/surface.ts';
import { dish, DishRun, PARITY_CASES } from '../physics/dish-run.js';
import {
  COARSE,
  difference,
  fieldOf,
  mean,
  meanGap,
  pictureOf,
  SOFTWARE_WEBGPU,
  spread,
  takeOverFrames,
  UNSEEN_WEBGPU,
  useBrowser,
} from './browser.js';

const [seen, unseen] = [useBrowser(SOFTWARE_WEBGPU), useBrowser(UNSEEN_WEBGPU)];
// Small, since software shades every pixel.
const SMALL = { viewport: { width: 240, height: 760 } };
const open = (link, options) => unseen(link, { ...SMALL, ...COARSE, ...options });
/** For a test that takes screenshots. */
const show = (backend, link, options = SMALL) =>
  (backend === 'webgpu' ? seen : unseen)(`?backend=${backend}${link}`, options);

const VIEWS = [
  { look: 'water' },
  { look: 'ring-light' },
  { look: 'height', nodalLines: true },
  { look: 'halftone' },
  { look: 'height', nodalLines: false, tilted: true },
];

function correlation(a, b) {
  const [meanA, meanB] = [mean(a), mean(b)];
  return mean(a.map((value, i) => (value - meanA) * (b[i] - meanB))) / (spread(a) * spread(b));
}

describe.each(['webgpu', 'webgl2', 'cpu'])('%s', (backend) => {
  test('matches the CPU stepper to 10⁻⁴ after taps and 100 steps', async () => {
    const page = await open(`?backend=${backend}`);
    expect(await page.evaluate(() => minamo.backend)).toBe(backend);
    for (const settings of PARITY_CASES) {
      const model = dish(settings);
      // The second tap overlaps the wall.
      const taps = [
        [4, -3],
        [model.setup.width / 2 - 2, 1],
      ];
      const run = new DishRun(model, { seed: 5 })
        .tap(...taps[0])
        .tap(...taps[1])
        .steps(100);
      await page.evaluate(
        async (trial) => {
          await minamo.open('dish', trial.settings);
          await minamo.reset(5);
          for (const tap of trial.taps) minamo.tap(...tap);
          await minamo.advance(trial.seconds);
        },
        { settings, taps, seconds: run.timeline.time },
      );
      const expected = heightField(model.grid, removeMeanLevel(model.grid, run.surface).height);
      const { values } = await fieldOf(page);
      expect(values.map(Number.isNaN)).toEqual([...expected.values].map(Number.isNaN));
      expect(difference(values, expected.values)).toBeLessThan(1e-4);
    }
  });

  test('draws the same noise as the CPU stepper', async () => {
    const page = await open(`?backend=${backend}#/dish?width=30`);
    const run = new DishRun(dish({ width: 30 }), { seed: 9 }).steps(100);
    await page.evaluate(
      (seconds) => minamo.reset(9).then(() => minamo.advance(seconds)),
      run.timeline.time,
    );
    const expected = heightField(
      run.model.grid,
      removeMeanLevel(run.model.grid, run.surface).height,
    );
    expect(difference((await fieldOf(page)).values, expected.values)).toBeLessThan(1e-4);
  });

  test('keeps its waves and its picture when the grid changes', { tags: 'slow' }, async () => {
    const page = await show(backend, '');
    const rms = () => page.evaluate(async () => (await minamo.readings()).rms);
    const before = { rms: await rms(), field: await fieldOf(page), picture: await pictureOf(page) };
    await page.evaluate(() => minamo.set({ frequency: 90 }));
    expect((await fieldOf(page)).width).toBeGreaterThan(before.field.width);
    expect((await rms()) / before.rms).toBeCloseTo(1, 1);
    expect(meanGap(await pictureOf(page), before.picture)).toBeLessThan(
      0.1 * spread(before.picture),
    );
  });

  test('draws a new look right the first time, out to the rim', { tags: 'slow' }, async () => {
    const page = await show(backend, '#/dish?shape=square&look=halftone');
    const after = async (changes) => {
      await page.evaluate((given) => minamo.set(given), changes);
      return page.locator('[data-stage]').screenshot();
    };
    const first = await after({ look: 'water' });
    expect(first.equals(await after({}))).toBe(true);
  });

  test('samples the probe at every step', { tags: 'slow' }, async () => {
    const page = await open(`?backend=${backend}#/dish?width=39&amplitude=0.25`);
    await page.getByRole('tab', { name: 'Graphs' }).click();
    await page.getByRole('button', { name: /^Probe/ }).waitFor();
    await page.evaluate(() => minamo.advance(0.6));
    const { trace, section } = await page.locator('minamo-dish-graphs').evaluate(({ graphs }) => ({
      trace: [...graphs.probe.trace.heights],
      section: graphs.probe.section.reach,
    }));
    const { stepsPerTwoPeriods } = dish({ width: 39, amplitude: 0.25 });
    expect(trace.length).toBe(512);
    // A steady wave is upside down half a period later.
    const half = stepsPerTwoPeriods / 2;
    const flipped = trace.slice(half).map((height) => -height);
    expect(difference(flipped, trace.slice(0, -half))).toBeLessThan(0.1);
    expect(Math.max(...trace) / section).toBeGreaterThan(0.6);
  });

  test('strobes the surface that it steps', { tags: 'slow' }, async () => {
    // This look is exposed over a whole cycle, so a steady pattern looks alike at every phase.
    const page = await show(backend, '#/dish?width=39&amplitude=0.25&look=ring-light', {
      ...SMALL,
      before: takeOverFrames,
    });
    await page.evaluate(() => minamo.advance(2));
    const paused = await pictureOf(page);
    expect(spread(paused)).toBeGreaterThan(20);
    await page.evaluate(() => minamo.play());
    for (const until of [2.3, 2.6, 2.9]) {
      await page.evaluate(async (time) => {
        while ((await minamo.readings()).time < time) await playFrames(0.1, 10);
      }, until);
      expect(meanGap(await pictureOf(page), paused)).toBeLessThan(0.25 * spread(paused));
    }
  });
});

test(
  'every back end draws the same picture in every look, and it shows the waves',
  { tags: 'slow' },
  async () => {
    const pictures = {};
    for (const backend of ['cpu', 'webgpu', 'webgl2']) {
      const page = await show(backend, '#/dish?shape=square&width=70', {});
      await page.evaluate(() => {
        // Off centre, so that a picture that is flipped or turned cannot pass.
        minamo.tap(12, 20, 0.02);
        return minamo.advance(0.056);
      });
      pictures[backend] = [];
      for (const view of VIEWS) {
        await page.evaluate((chosen) => minamo.set(chosen), view);
        pictures[backend].push(await pictureOf(page));
      }
      await page.evaluate(() =>
        minamo.set({ look: 'water', tilted: false }).then(() => minamo.reset(1)),
      );
      const still = await pictureOf(page);
      expect(meanGap(pictures[backend][0], still)).toBeGreaterThan(10);
    }
    VIEWS.forEach((view, i) => {
      const [cpu, webgpu, webgl2] = Object.values(pictures).map((views) => views[i]);
      expect(spread(cpu)).toBeGreaterThan(20);
      expect(meanGap(webgpu, webgl2)).toBeLessThan(1);
      expect(correlation(webgpu, cpu)).toBeGreaterThan(0.9);
      // The CPU's caustics are in the same places, but wider.
      if (view.look === 'water') return;
      expect(meanGap(webgpu, cpu) / spread(cpu)).toBeLessThan(0.1);
    });
  },
);

test(
  'every back end draws the same ripple tank in every look, out to its edges',
  { tags: 'slow' },
  async () => {
    const looks = ['shadow', 'water', 'height', 'intensity'];
    const objects = 'dipper~-40~25~0_wall~0~-50~20~10_plate~2~10~30~75~30~75~75';
    const pictures = [];
    for (const backend of ['cpu', 'webgpu', 'webgl2']) {
      const page = await show(
        backend,
        `#/tank?width=150&frequency=10&quality=low&objects=${objects}`,
        {},
      );
      await page.evaluate(() => minamo.advance(0.6));
      for (const look of looks) {
        await page.evaluate((chosen) => minamo.set(chosen), { look });
        pictures.push(await pictureOf(page, 0));
      }
    }
    looks.forEach((look, i) => {
      const [cpu, webgpu, webgl2] = pictures.filter((_, at) => at % looks.length === i);
      expect(spread(cpu), look).toBeGreaterThan(15);
      expect(meanGap(webgpu, webgl2), look).toBeLessThan(1);
      expect(correlation(webgpu, cpu), look).toBeGreaterThan(0.9);
      if (look === 'water') return;
      expect(meanGap(webgpu, cpu) / spread(cpu), look).toBeLessThan(0.1);
    });
  },
);

test(
  'a WebGPU frame is one compute pass and one submit, and makes no resources',
  { tags: 'slow' },
  async () => {
    const page = await open('?backend=webgpu#/dish?width=40', {
      playing: true,
      // Lists the calls that each animation frame makes.
      before: () => {
        window.frameCalls = [];
        let calls;
        const spied = [
          [GPUDevice, ['createBuffer', 'createTexture', 'createBindGroup']],
          [GPUCommandEncoder, ['beginComputePass', 'beginRenderPass', 'copyBufferToBuffer']],
          [GPUQueue, ['submit']],
          [GPUBuffer, ['mapAsync']],
        ];
        for (const [{ prototype }, names] of spied) {
          for (const name of names) {
            const original = prototype[name];
            prototype[name] = function (...parameters) {
              calls?.push(name);
              return original.apply(this, parameters);
            };
          }
        }
        const request = requestAnimationFrame;
        window.requestAnimationFrame = (callback) =>
          request((now) => {
            calls = [];
            callback(now);
            if (calls.length > 0) frameCalls.push(calls.join());
            calls = undefined;
          });
      },
    });
    await expect.poll(() => page.evaluate(() => frameCalls.length)).toBeGreaterThan(20);
    expect(await page.evaluate(() => [...new Set(frameCalls)])).toEqual([
      'beginComputePass,beginRenderPass,beginRenderPass,submit',
    ]);
  },
);

test('a browser that is slow to report finished work still gets a frame on every tick', async () => {
  const page = await open('?backend=webgpu#/dish?width=30', {
    // The news never comes once `silent` is set, and the clock stands still, so no work is overdue.
    before: () => {
      const original = Reflect.get(GPUQueue.prototype, 'onSubmittedWorkDone');
      window.unreported = 0;
      GPUQueue.prototype.onSubmittedWorkDone = async function () {
        if (window.silent) return new Promise(() => unreported++);
        await new Promise((resolve) => setTimeout(resolve, 100));
        return original.call(this);
      };
    },
  });
  await page.evaluate(async () => {
    await minamo.readings();
    const now = performance.now();
    performance.now = () => now;
    window.silent = true;
    minamo.play();
  });
  await expect.poll(() => page.evaluate(() => unreported)).toBeGreaterThan(6);
});

test('the WebGPU device is in compatibility mode, and asks only for larger workgroups', async () => {
  const page = await open('?backend=webgpu');
  const raised = await page
    .locator('canvas')
    .first()
    .evaluate(async (canvas) => {
      const { limits } = canvas.getContext('webgpu').getConfiguration().device;
      const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' });
      const usual = (await adapter.requestDevice()).limits;
      const names = Object.keys(GPUSupportedLimits.prototype);
      return names.filter((name) => limits[name] !== usual[name]).sort();
    });
  expect(raised).toEqual(['maxComputeInvocationsPerWorkgroup', 'maxComputeWorkgroupStorageSize']);
});
