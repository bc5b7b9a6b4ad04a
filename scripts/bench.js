/**
 * Runs the app's benchmark page in Chromium, then times a drag, and prints both as Markdown. It
 * fails if a kernel gives a wrong answer, and never for being slow.
 *
 *     node scripts/bench.js [--only 40|80|120|240|1024|drag] [--software]
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { dragTable } from './bench/drag.js';
import { runPage } from './bench/page.js';
import { withBuiltApp } from './built-app.js';
import { findChromium, QUIET, REAL_GPU, SOFTWARE_WEBGPU } from './chromium.js';

const PARTS = ['40', '80', '120', '240', '1024', 'drag'];

const { values } = parseArgs({
  options: { only: { type: 'string' }, software: { type: 'boolean' } },
});
const { only } = values;
if (only !== undefined && !PARTS.includes(only)) {
  throw new RangeError(`--only must be one of ${PARTS.join(', ')}, not "${only}"`);
}

const launch = (flags) =>
  chromium.launch({ executablePath: findChromium(), args: [...QUIET, ...flags] });

/** On the machine's GPU if the app would use it, and otherwise with both GPU back ends in software. */
async function bestBrowser(site) {
  if (!values.software) {
    const browser = await launch(REAL_GPU);
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(site);
    const backend = await page.evaluate(() => minamo.ready.then(() => minamo.backend));
    await page.close();
    if (backend !== 'cpu') return browser;
    await browser.close();
    console.error('There is no GPU, so WebGPU and WebGL2 run in software.');
  }
  return launch(SOFTWARE_WEBGPU);
}

await withBuiltApp(async (site) => {
  const browser = await bestBrowser(site);
  try {
    if (only !== 'drag') {
      const { report, failure } = await runPage(browser, site, only ?? 'all');
      console.log(`${report}\n`);
      if (failure) {
        console.error(failure);
        process.exitCode = 1;
      }
    }
    if (only === undefined || only === 'drag') console.log(`${await dragTable(browser, site)}\n`);
    console.log(`Processor: ${cpus()[0].model}. Chromium ${browser.version()}.`);
  } finally {
    await browser.close();
  }
});
