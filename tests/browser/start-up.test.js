import { describe, expect, test } from 'vitest';
import {
  backendOf,
  COARSE,
  NO_GPU,
  noticesOf,
  pictureOf,
  spread,
  UNSEEN_WEBGPU,
  useBrowser,
} from './browser.js';

/** Makes the software adapters pass for graphics cards. */
const DISGUISE = `
  Object.defineProperty(GPUAdapter.prototype, 'info', {
    get: () => ({ vendor: 'acme', architecture: '', description: '', isFallbackAdapter: false }),
  });
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return typeof value === 'string' ? 'Acme' : value;
  };`;

/** A driver that runs without complaint, and gets one small term wrong. */
const BAD_DRIVER = `
  const { createShaderModule } = GPUDevice.prototype;
  GPUDevice.prototype.createShaderModule = function ({ code, ...rest }) {
    return createShaderModule.call(this, { ...rest, code: code.replace('+friction', '') });
  };`;

describe('with software adapters', { tags: 'slow' }, () => {
  const open = useBrowser(UNSEEN_WEBGPU, COARSE);

  async function backendInDiagnostics(page) {
    for (const name of ['Menu', 'Diagnostics']) await page.getByRole('button', { name }).click();
    return page.locator('dt:text-is("Back end") + dd').innerText();
  }

  test('the CPU is preferred, and named in Diagnostics', async () => {
    const page = await open();
    expect(await backendOf(page)).toBe('cpu');
    expect(await backendInDiagnostics(page)).toBe('CPU');
    expect(await noticesOf(page)).toBe('');
  });

  test('a link can force one, in any letter case', async () => {
    const page = await open('?Backend=WebGPU');
    expect(await backendInDiagnostics(page)).toBe('WebGPU');
  });

  test('a graphics card gets WebGPU', async () => {
    expect(await backendOf(await open('', { before: DISGUISE }))).toBe('webgpu');
  });

  test('WebKit times the pool’s back ends once, and passes over a slow WebGPU', async () => {
    const webKit = `Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });`;
    const page = await open('#/pool', { before: DISGUISE + webKit });
    expect(await backendOf(page)).toBe('webgl2');
    await page.evaluate(async () => {
      const timings = localStorage['minamo.kernels'];
      localStorage['minamo.kernels'] = timings.replace('"pool":"webgl2"', '"pool":"webgpu"');
      await minamo.open('swing');
      await minamo.open('pool');
    });
    expect(await backendOf(page)).toBe('webgpu');
  });

  test('one with no WebGPU gets WebGL2', async () => {
    const page = await open('', { before: `${DISGUISE} delete Navigator.prototype.gpu;` });
    expect(await backendOf(page)).toBe('webgl2');
  });

  test('one whose WebGPU computes a wrong answer gets WebGL2', async () => {
    expect(await backendOf(await open('', { before: DISGUISE + BAD_DRIVER }))).toBe('webgl2');
  });

  test('a forced back end that computes a wrong answer is refused, with the reason', async () => {
    const page = await open('?backend=webgpu', { before: BAD_DRIVER });
    expect(await backendOf(page)).toBe('cpu');
    expect(await noticesOf(page)).toMatch(/WebGPU gave a wrong answer.*CPU/);
  });
});

describe('with no GPU at all', () => {
  const open = useBrowser(NO_GPU);

  test('the app opens on a formed pattern', async () => {
    const page = await open();
    expect(await backendOf(page)).toBe('cpu');
    expect(await page.evaluate(async () => (await minamo.readings()).rms)).toBeGreaterThan(0.1);
    expect(spread(await pictureOf(page))).toBeGreaterThan(20);
  });

  test.each(['webgpu', 'webgl2'])(
    'a link that forces %s falls back, and says so',
    async (backend) => {
      const page = await open(`?backend=${backend}`);
      expect(await backendOf(page)).toBe('cpu');
      expect(await noticesOf(page)).toMatch(new RegExp(`${backend} is not available.*CPU`, 'i'));
    },
  );
});
