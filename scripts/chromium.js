import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { findProgram } from './programs.js';

/** The address bar loads these two pages for each new window, which doubles the cost of opening one. */
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];
/** Each test's window is private, so a renderer started ahead of need is thrown away unused. */
const SPARE_RENDERER = 'SpareRendererForSitePerProcess';
/** Playwright turns these off, and a second `--disable-features` would replace its list. */
const PLAYWRIGHT_DISABLED = [
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

/** Flags that keep Chromium itself off the network and the processor. */
export const QUIET = [
  `--disable-features=${[...ADDRESS_BAR, SPARE_RENDERER, ...PLAYWRIGHT_DISABLED].join()}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

export const NO_GPU = ['--disable-3d-apis'];

/** WebGPU in software. Without any one of these, drawing loses the device. */
export const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

/**
 * The same adapters, for a third less work or better, since the window is not put together in
 * SwiftShader. WebGL2 still shows. WebGPU runs, but its canvas is blank in a screenshot.
 */
export const UNSEEN_WEBGPU = [...SOFTWARE_WEBGPU, '--disable-gpu-compositing'];

/** The machine's own GPU. Headless Chromium leaves it alone unless told, and on Linux needs Vulkan. */
export const REAL_GPU = [
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  '--enable-unsafe-webgpu',
  ...(process.platform === 'linux'
    ? ['--use-angle=vulkan', '--enable-features=Vulkan', '--disable-vulkan-surface']
    : []),
];

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/**
 * The browser for the tests: the one that CHROMIUM_PATH names, else one on PATH, else Playwright's.
 * @returns {string}
 */
export function findChromium() {
  const { CHROMIUM_PATH: chosen } = process.env;
  if (chosen) {
    if (!existsSync(chosen))
      throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
    return chosen;
  }
  const found = findProgram(NAMES) ?? chromium.executablePath();
  if (existsSync(found)) return found;

  spawnSync('npx playwright install chromium --no-shell', { shell: true, stdio: 'inherit' });
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error(
    'The browser tests need Chromium. None is on PATH, and Playwright could not download its own. ' +
      'Install one (on Debian: apt-get install chromium), or set CHROMIUM_PATH to Chrome or Chromium.',
  );
}
