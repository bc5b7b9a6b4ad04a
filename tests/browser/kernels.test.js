import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import glsl from 'vite-plugin-glsl';
import { describe, expect, test } from 'vitest';
import { wasm } from '../../scripts/build/wasm.js';
import { variantName, VARIANTS } from '../../src/solvers/surface/kernels/catalogue.ts';
import { heightField, removeMeanLevel } from '../../src/physics/surface/surface.ts';
import { dish, DishRun, PARITY_CASES } from '../physics/dish-run.js';
import {
  COARSE,
  difference,
  fieldOf,
  SOFTWARE_WEBGPU,
  UNSEEN_WEBGPU,
  useBrowser,
} from './browser.js';

const open = useBrowser(UNSEEN_WEBGPU, COARSE);

async function bundle(file) {
  const lib = {
    entry: fileURLToPath(new URL(file, import.meta.url)),
    formats: ['iife'],
    name: 'page',
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [glsl({ minify: true }), wasm()],
    build: { lib, write: false },
  });
  return output[0].code;
}

let kernelPage;
async function openKernelPage(opener = open) {
  const page = await opener('?backend=cpu#/dish?width=30', { bypassCSP: true });
  await page.addScriptTag({ content: await (kernelPage ??= bundle('kernel-page.js')) });
  return page;
}

/** Holds the steps, the heights and the probe against the CPU stepper's. */
async function expectParity(page, job) {
  const result = await page.evaluate((given) => compare(given), job);
  expect(Math.max(...result.errors), JSON.stringify(job)).toBeLessThan(1e-4);
  return result;
}

test(
  'both GPU back ends and a fused kernel step round a barrier and an island as the CPU does',
  { tags: 'slow' },
  async () => {
    const page = await openKernelPage();
    await expectParity(page, { name: 'webgl2' });
    await expectParity(page, { name: 'webgpu' });
    const { openTiles } = await expectParity(page, { variant: VARIANTS[1] });
    expect(openTiles).toBeGreaterThan(0);
  },
);

describe('with a WebGPU canvas that shows', () => {
  const openSeen = useBrowser(SOFTWARE_WEBGPU, COARSE);

  test(
    'every renderer draws an island as wall, with water in front of it and behind',
    { tags: 'slow' },
    async () => {
      const page = await openKernelPage(openSeen);
      const points = [-76, -58, -7, 40].map((x) => [x, 3]);
      for (const name of ['cpu', 'webgl2', 'webgpu']) {
        const [before, island, behind, pastBarrier] = await page.evaluate(
          (given) => redsAt(...given),
          [name, points],
        );
        expect(before, name).toBeLessThan(-50);
        expect(Math.abs(island), name).toBeLessThan(30);
        expect(Math.min(behind, pastBarrier), name).toBeGreaterThan(50);
      }
    },
  );
});

test(
  'every fused kernel matches the CPU stepper to 10⁻⁴, and so do its probe and its noise',
  { tags: 'slow' },
  async () => {
    const page = await openKernelPage();
    for (const variant of VARIANTS) {
      // This dish has room for an open tile of any shape, so the code for those is checked too.
      const large = await expectParity(page, {
        variant,
        settings: { shape: 'stadium', width: 160 },
      });
      expect(large.openTiles, variantName(variant)).toBeGreaterThan(0);
      await expectParity(page, { variant, isTank: true });
      const others = PARITY_CASES.slice(1).map((settings) => ({ settings }));
      for (const job of [...others, { settings: { width: 30 }, still: true }, {}]) {
        const { size } = await expectParity(page, { variant, ...job });
        // Cores are even, so no tile ends where the grid does.
        expect(size.map((cells) => cells % 2)).toEqual([1, 1]);
      }
    }
  },
);

/**
 * Makes the software adapter pass for a GPU with compatibility mode's limits, on which only
 * dispatches take time. `sessionStorage.fault` replaces the fused kernels' first barrier.
 */
function pretendGpu() {
  const fake = (prototype, name, value) =>
    Object.defineProperty(prototype, name, { get: () => value });
  fake(GPUAdapter.prototype, 'info', { vendor: 'acme', architecture: 'one', description: '' });
  fake(GPUAdapter.prototype, 'limits', {
    maxComputeInvocationsPerWorkgroup: 128,
    maxComputeWorkgroupStorageSize: 16384,
  });
  let now = 0;
  performance.now = () => now;
  const spy = (prototype, name, change) => {
    const original = prototype[name];
    prototype[name] = function (...given) {
      return original.call(this, ...change.apply(this, given));
    };
  };
  spy(GPUComputePassEncoder.prototype, 'dispatchWorkgroups', function (...given) {
    now += 0.7;
    // No one reads what a timing computes, and in software it is slow.
    return this.label === 'surface timing' ? [0] : given;
  });
  window.fusedBuilt = 0;
  spy(GPUDevice.prototype, 'createShaderModule', ({ label, code }) => {
    if (!code.includes('workgroupBarrier')) return [{ label, code }];
    fusedBuilt++;
    // Software takes many seconds to compile the longer strips, so this driver refuses them.
    if (label.endsWith('/8')) return [{ label, code: 'not WGSL' }];
    return [{ label, code: code.replace('workgroupBarrier();', sessionStorage.fault ?? '$&') }];
  });
}

describe('on a GPU', { tags: 'slow' }, () => {
  const LINK = '#/dish?width=30';
  const options = { before: pretendGpu, viewport: { width: 240, height: 760 } };
  const kernelOf = (page) =>
    page.locator('minamo-shell').evaluate(({ lab }) => lab.current.session.recovery.solver.kernel);
  const storedIn = (page) =>
    page.evaluate(() => JSON.parse(localStorage['minamo.kernels'] ?? '{}').adapters);
  const reload = async (page) => {
    await page.reload();
    await page.evaluate(() => (minamo.pause(), minamo.ready));
  };

  test('the fastest kernel takes over, is remembered, and is dropped once it goes wrong', async () => {
    const page = await open(LINK, options);
    const before = await fieldOf(page);
    await expect.poll(() => kernelOf(page)).toBe('32×16/4:2');
    expect(await storedIn(page)).toEqual({ 'acme one': { 'dish-small': '32×16/4:2' } });
    expect(await fieldOf(page)).toEqual(before);
    const shell = page.locator('minamo-shell');
    expect(await shell.evaluate(({ lab }) => lab.backendSupervisor.choice.losses)).toBe(0);

    // It goes with the dish to another grid.
    const run = new DishRun(dish({ width: 41 }), { seed: 5 }).tap(4, -3).steps(100);
    await page.evaluate(async (seconds) => {
      await minamo.set({ width: 41 });
      await minamo.reset(5);
      minamo.tap(4, -3);
      await minamo.advance(seconds);
    }, run.timeline.time);
    expect(await kernelOf(page)).toBe('32×16/4:2');
    const expected = heightField(
      run.model.grid,
      removeMeanLevel(run.model.grid, run.surface).height,
    );
    expect(difference((await fieldOf(page)).values, expected.values)).toBeLessThan(1e-4);

    await reload(page);
    await expect.poll(() => kernelOf(page)).toBe('32×16/4:2');
    expect(await page.evaluate(() => fusedBuilt)).toBe(1);

    await page.evaluate(() => (sessionStorage.fault = ''));
    await reload(page);
    await expect.poll(() => storedIn(page)).toEqual({ 'acme one': { 'dish-small': 'two-pass' } });
    expect(await kernelOf(page)).toBe('two-pass');
  });

  test('a device that is lost while its kernels are tuned comes back, and is not tried again', async () => {
    const lose = () => {
      const original = Reflect.get(GPUDevice.prototype, 'createComputePipelineAsync');
      GPUDevice.prototype.createComputePipelineAsync = function (descriptor) {
        if (descriptor.label.includes('fused')) this.destroy();
        return original.call(this, descriptor);
      };
    };
    const before = [pretendGpu, lose].map((script) => `(${script.toString()})();`).join('');
    const page = await open(LINK, { ...options, before });
    await expect.poll(() => storedIn(page)).toEqual({ 'acme one': { 'dish-small': 'two-pass' } });
    await expect
      .poll(() => page.evaluate(() => minamo.readings().then(() => minamo.backend)))
      .toBe('webgpu');
  });
});
