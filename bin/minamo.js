#!/usr/bin/env node
/** Serves the built app. */
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';

const OPTIONS = {
  lan: { type: 'boolean' },
  port: { type: 'string', short: 'p', default: '8370' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

const HELP = `Usage: minamo [--lan] [--port <number>]

Serves the Minamo physics lab to this computer, until Ctrl+C.

      --lan            Serve the local network too, and show its address as a QR code
  -p, --port <number>  The port: ${OPTIONS.port.default} unless given, or 0 for any that is free
  -v, --version        Show the version
  -h, --help           Show this help`;

const PLAIN_HTTP =
  'Over plain http, other devices cannot install the app or keep it offline, and have no WebGPU or microphone.';

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function fail(message) {
  console.error(`minamo: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({ options: OPTIONS }).values;
  } catch (error) {
    return fail(`${error.message}\nTry minamo --help.`);
  }
}

/** Its blocks are the light squares, so it is set white on black whatever the terminal's colours. */
function qrCode(url) {
  return renderUnicodeCompact(url, { border: 2 }).replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m');
}

function announceLan(port) {
  const addresses = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  if (addresses.length === 0) console.log('This computer is on no network yet.');
  for (const { address } of addresses) {
    const url = `http://${address}:${port}/`;
    console.log(`\nOn the network: ${url}\n\n${qrCode(url)}`);
  }
  console.log(`\n${PLAIN_HTTP}`);
}

/** An asset's name holds its hash, so a browser may keep it. The app asks twice for late scripts. */
function setHeaders(response, path) {
  if (path.startsWith('/assets/'))
    response.setHeader('Cache-Control', 'max-age=31536000, immutable');
}

/** Answers requests for the files in `folder`. A request that fails ends only its own connection. */
function handlerFor(folder) {
  // With `dev`, each request reads the disk afresh, so a rebuild needs no restart.
  const sendFile = sirv(folder, { dev: true, etag: true, setHeaders });
  return (request, response) => {
    // sirv misreads several kinds of range. The files are small, and HTTP lets a server send them whole.
    delete request.headers.range;
    const drop = ({ message }) => {
      console.error(`minamo: A request failed. ${message}`);
      response.destroy();
    };
    // sirv neither catches a file's errors nor closes it when the client leaves.
    response.on('pipe', (file) => {
      file.on('error', drop);
      response.on('close', () => file.destroy());
    });
    try {
      sendFile(request, response);
    } catch (error) {
      drop(error);
    }
  };
}

function serve({ lan, port }) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    fail(`--port needs a whole number from 0 to 65535, not "${port}".`);
  }
  if (!existsSync(inPackage('dist/index.html'))) {
    fail('The app is not built. Run npm run build first.');
  }
  const server = createServer(handlerFor(inPackage('dist')));
  server.on('error', ({ code, message }) => {
    // Such as a connection that could not be accepted because too many are open.
    if (server.listening) return console.error(`minamo: ${message}`);
    const reason = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' }[code];
    fail(reason ? `Port ${port} ${reason}. Choose another with --port.` : message);
  });
  server.listen(Number(port), lan ? '0.0.0.0' : '127.0.0.1', () => {
    const { port: bound } = server.address();
    console.log(`Minamo is at http://127.0.0.1:${bound}/`);
    if (lan) announceLan(bound);
    else console.log('Add --lan to reach it from phones and tablets.');
  });
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(inPackage('package.json'))).version);
else serve(options);
