import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import glsl from 'vite-plugin-glsl';
import { describe, expect, test } from 'vitest';
import { variantName, VARIANTS } from '../../src/solvers/surface/kernels/catalogue.ts';
import { heightField, level } from '../../src/physics/surface/surface.ts';
import { dish, DishRun, PARITY_CASES } from '../physics/dish-run.js';
import { COARSE, difference, fieldOf, UNSEEN_WEBGPU, useBrowser } from './browser.js';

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
    plugins: [glsl({ minify: true })],
    build: { lib, write: false },
  });
  return output[0].code;
}

test(
  'every fused kernel matches the CPU stepper to 10⁻⁴, and so do its probe and its noise',
  { tags: 'slow' },
  async () => {
    const page = await open('?backend=cpu#/dish?width=30', { bypassCSP: true });
    await page.addScriptTag({ content: await bundle('kernel-page.js') });
    // The first has room for an open tile of any shape.
    const cases = [{ shape: 'stadium', width: 160 }, ...PARITY_CASES.slice(1), { width: 30 }];
    for (const variant of VARIANTS) {
      const name = variantName(variant);
      for (const settings of cases) {
        const { misses, size, openTiles } = await page.evaluate(
          (given) => compare(...given),
          [variant, settings, settings === cases.at(-1)],
        );
        expect(Math.max(...misses), `${name} ${JSON.stringify(settings)}`).toBeLessThan(1e-4);
        // Cores are even, so no tile ends where the grid does.
        expect(size.map((cells) => cells % 2)).toEqual([1, 1]);
        expect(openTiles, name).toBeGreaterThanOrEqual(settings === cases[0] ? 1 : 0);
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
    // No one reads what a timing computes, and in software it is dear.
    return this.label === 'dish timing' ? [0] : given;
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
    page.locator('minamo-shell').evaluate(({ lab }) => lab.current.session.diagnostics().kernel);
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
    expect(await shell.evaluate(({ lab }) => lab.backends.choice.losses)).toBe(0);

    // It goes with the dish to another grid.
    const run = new DishRun(dish({ width: 41 }), { seed: 5 }).tap(4, -3).steps(100);
    await page.evaluate(async (seconds) => {
      await minamo.set({ width: 41 });
      await minamo.reset(5);
      minamo.tap(4, -3);
      await minamo.advance(seconds);
    }, run.timeline.time);
    expect(await kernelOf(page)).toBe('32×16/4:2');
    const expected = heightField(run.model.grid, level(run.model.grid, run.surface).height);
    expect(difference((await fieldOf(page)).values, expected.values)).toBeLessThan(1e-4);

    await reload(page);
    await expect.poll(() => kernelOf(page)).toBe('32×16/4:2');
    expect(await page.evaluate(() => fusedBuilt)).toBe(1);

    await page.evaluate(() => (sessionStorage.fault = ''));
    await reload(page);
    await expect.poll(() => storedIn(page)).toEqual({ 'acme one': { 'dish-small': 'two-pass' } });
    expect(await kernelOf(page)).toBe('two-pass');
  });

  test('a device that is lost in the trial comes back, and is not tried again', async () => {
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
