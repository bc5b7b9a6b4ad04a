import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts for this test. */
export async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), 'minamo-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/**
 * A static host with an origin, and so storage, of its own. It lets the HTTP cache keep nothing.
 * `folders` maps paths to folders, deepest first, and may be changed. What matches `missing` gets a
 * page and status 200, as on hosts made for single-page apps.
 */
export async function startHost(folders) {
  const server = createServer((request, response) => {
    host.requests.push(request.url);
    const path = Object.keys(folders).find((prefix) => request.url.startsWith(prefix));
    if (!path || host.missing?.test(request.url)) return response.end('<!doctype html>');
    request.url = request.url.slice(path.length - 1);
    sirv(folders[path], { dev: true })(request, response);
  });
  let port = 0;
  const host = {
    folders,
    requests: [],
    missing: undefined,
    url: (path) => `http://127.0.0.1:${port}${path}`,
    async start() {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      ({ port } = server.address());
    },
    stop: () => server.close().closeAllConnections(),
  };
  await host.start();
  onTestFinished(host.stop);
  return host;
}
