/** Firefox and WebKitGTK behind one small interface. Both need a display. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

/**
 * @typedef {object} Browser
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} visit
 * @property {(script: Function) => Promise<any>} run Calls a function in the page.
 * @property {() => Promise<string>} screenshot A PNG, in base 64.
 * @property {() => Promise<void>} close
 */

const WINDOW = { width: 1180, height: 820 };

/**
 * @param {string} executablePath
 * @returns {Promise<Browser>}
 */
export async function firefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    // Headless, it has no WebGL.
    headless: false,
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    visit: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * @param {string} driverPath
 * @returns {Promise<Browser>}
 */
export async function webkit(driverPath) {
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  const send = async (method, path, body) => {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  while (!(await send('GET', '/status').catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`${driverPath} stopped as it started.`);
    await sleep(100);
  }
  const { sessionId, capabilities } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  const session = `/session/${sessionId}`;
  await send('POST', `${session}/window/rect`, WINDOW);
  return {
    version: `${capabilities.browserName}/${capabilities.browserVersion}`,
    visit: (url) => send('POST', `${session}/url`, { url }),
    run: (script) =>
      send('POST', `${session}/execute/sync`, {
        script: `return (${script.toString()})()`,
        args: [],
      }),
    screenshot: () => send('GET', `${session}/screenshot`),
    async close() {
      await send('DELETE', session);
      driver.kill();
    },
  };
}
