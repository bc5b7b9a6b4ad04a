/** Tries the built app in Firefox and WebKitGTK, on Linux, and keeps a screenshot after each check. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { findProgram } from '../programs.js';
import { firefox, webkit } from './browsers.js';
import { CHECKS } from './checks.js';

/** By the Debian package that holds each. */
const programs = {
  'firefox-esr': findProgram(['firefox-esr', 'firefox']),
  'webkit2gtk-driver': findProgram(['WebKitWebDriver']),
  xvfb: findProgram(['Xvfb']),
};
const missing = Object.keys(programs).filter((name) => !programs[name]);
if (missing.length > 0) {
  console.error(`The smoke test lacks programs. On Debian: apt-get install ${missing.join(' ')}`);
  process.exit(1);
}

const screen = spawn(programs.xvfb, ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
process.on('exit', () => screen.kill());
process.env.DISPLAY = `:${String(await once(screen.stdout, 'data')).trim()}`;
process.env.GDK_BACKEND = 'x11';

const pictures = await mkdtemp(join(tmpdir(), 'minamo-smoke-'));
const launchers = {
  firefox: () => firefox(programs['firefox-esr']),
  webkit: () => webkit(programs['webkit2gtk-driver']),
};

for (const [name, launch] of Object.entries(launchers)) {
  const server = await preview({
    base: '/school/lab/',
    // So that only the service worker can answer once the server has gone.
    preview: { host: '127.0.0.1', port: 0, headers: { 'Cache-Control': 'no-store' } },
  });
  const file = new URL('../../dist/minamo.html', import.meta.url).href;
  const site = { url: server.resolvedUrls.local[0], file, stop: () => server.close() };
  const browser = await launch();
  console.log(browser.version);
  for (const [title, check] of Object.entries(CHECKS)) {
    try {
      console.log(`  ok    ${title} ${(await check(browser, site)) ?? ''}`);
    } catch (error) {
      console.log(`  FAIL  ${title}: ${error.message}`);
      process.exitCode = 1;
    }
    await writeFile(join(pictures, `${name}-${title}.png`), await browser.screenshot(), 'base64');
  }
  await browser.close();
}

console.log(`Screenshots are in ${pictures}`);
process.exit();
