import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

/** The package as it is installed, with two small files for an app. */
let folder;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'minamo-command-'));
  for (const path of ['bin', 'package.json'])
    await cp(path, join(folder, path), { recursive: true });
  await symlink(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  await mkdir(join(folder, 'dist'));
  await writeFile(join(folder, 'dist/index.html'), 'the page');
  await writeFile(join(folder, 'dist/sw.js'), 'the worker');
  await writeFile(
    join(folder, 'network.js'),
    `import os from 'node:os';
    import { syncBuiltinESMExports } from 'node:module';
    os.networkInterfaces = () => ({
      lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
      wifi: [{ family: 'IPv4', internal: false, address: '192.0.2.7' }],
    });
    syncBuiltinESMExports();`,
  );
});
afterAll(() => rm(folder, { recursive: true }));

const command = (args) => [
  `--import=${pathToFileURL(join(folder, 'network.js')).href}`,
  join(folder, 'bin/minamo.js'),
  ...args,
];
const run = (...args) => spawnSync(process.execPath, command(args), { encoding: 'utf8' });

/** Starts a server, and gives what it has printed by the time of its last words. */
async function serve(lastWords, ...args) {
  const child = spawn(process.execPath, command(['--port', '0', ...args]));
  onTestFinished(() => child.kill());
  let printed = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (printed += text));
  while (!lastWords.test(printed)) await once(child.stdout, 'data');
  return { printed, url: new URL(/http:\S+/.exec(printed)[0]) };
}

test('serves the app and nothing beside it, and names a port that is in use', async () => {
  const { url, printed } = await serve(/--lan/);
  expect(printed).not.toContain('192.0.2.7');
  expect(await (await fetch(new URL('?lang=ja', url))).text()).toBe('the page');
  const { headers } = await fetch(new URL('sw.js', url));
  expect(headers.get('content-type')).toMatch(/^text\/javascript/);
  expect(headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(new URL('package.json', url))).status).toBe(404);
  expect(run('--port', url.port)).toMatchObject({
    status: 1,
    stderr: `minamo: Port ${url.port} is in use. Choose another with --port.\n`,
  });
});

/** Sends a request exactly as it is written, and gives all that comes back. */
async function exchange({ hostname, port }, request) {
  const socket = connect(Number(port), hostname).setEncoding('latin1');
  socket.write(`${request}\r\nHost: minamo\r\nConnection: close\r\n\r\n`);
  return (await socket.toArray().catch(() => [])).join('');
}

test('sends the whole file for any range, and outlives requests that make no sense', async () => {
  const { url } = await serve(/--lan/);
  for (const range of ['bytes=5-2', 'bytes=-3', 'bytes=0-0', 'bytes=99-', 'bytes=1--2', 'x']) {
    const answer = await exchange(url, `GET / HTTP/1.1\r\nRange: ${range}`);
    expect(answer, range).toMatch(/^HTTP\/1.1 200 .*the page$/s);
  }
  const paths = ['/%', '/%00', '/../package.json', `/${'a'.repeat(5000)}`, '/sw.js/x', '/sw.js%2F'];
  for (const path of paths) {
    expect(await exchange(url, `GET ${path} HTTP/1.1`), path).toMatch(/^HTTP\/1.1 404 /);
  }
  for (const line of ['OPTIONS * HTTP/1.1', 'GET http:// HTTP/1.1', 'HEAD / HTTP/1.1', 'hello']) {
    await exchange(url, line);
  }
  expect(await (await fetch(url)).text()).toBe('the page');
});

test.skipIf(process.platform === 'win32')('outlives a file that cannot be read', async () => {
  // Opening a socket as a file fails for every user, which a file's permissions would not.
  const socket = createServer().listen(join(folder, 'dist/unreadable'));
  onTestFinished(() => socket.close());
  await once(socket, 'listening');
  const { url } = await serve(/--lan/);
  await expect(fetch(new URL('unreadable', url))).rejects.toThrow('fetch failed');
  expect(await (await fetch(url)).text()).toBe('the page');
});

test('--lan prints the address, its QR code and what plain http lacks', async () => {
  const { url, printed } = await serve(/plain http.*offline.*WebGPU or microphone/, '--lan');
  const address = `http://192.0.2.7:${url.port}/`;
  expect(printed.match(/On the network: .*/g)).toEqual([`On the network: ${address}`]);
  expect(stripVTControlCharacters(printed)).toContain(renderUnicodeCompact(address, { border: 2 }));
});

test('tells its version and its options', async () => {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/--lan/) });
});

test.each([
  [['--wifi'], /Unknown option '--wifi'/],
  [['--port', 'eighty'], /whole number.*"eighty"/],
  [['--port', '70000'], /65535.*"70000"/],
])('refuses %j, and says why', (args, reason) => {
  expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
});
