/** Compiles the AssemblyScript kernels in `wasm/`. An import of `file.ts?wasm` gives the file's bytes of code. */
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const KERNELS = join(ROOT, 'wasm');
/** The compiler takes a second or more for each file. Installing the packages empties this folder. */
const CACHE = join(ROOT, 'node_modules/.cache/wasm');
/** Warning 112 is about vectors that pass to JavaScript, and none do. */
const OPTIONS =
  '-O3 --enable simd --runtime stub --noAssert --use abort= --disableWarning 112'.split(' ');

/** The files that an entry may import: the shared ones, and those of its own folder. */
function sourcesOf(entry) {
  return [KERNELS, join(entry, '..')].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join(folder, name)),
  );
}

async function compile(entry) {
  const { default: asc } = await import('assemblyscript/asc');
  asc.libraryFiles.vector = readFileSync(join(KERNELS, 'operators.ts'), 'utf8');
  let code;
  const messages = [];
  const { error } = await asc.main(
    [relative(ROOT, entry), '--baseDir', ROOT, '--outFile', 'out.wasm', ...OPTIONS],
    {
      writeFile: (_, bytes) => void (code = bytes),
      stderr: { write: (text) => messages.push(text) },
    },
  );
  if (error) throw new Error(messages.join(''));
  return code;
}

/** The compiler has global state, so it is given one file at a time. */
let lastCompile = Promise.resolve();

async function cachedCode(entry, sources) {
  const hash = createHash('sha256').update(relative(ROOT, entry) + OPTIONS.join(' '));
  for (const source of sources) hash.update(readFileSync(source));
  const file = join(CACHE, `${hash.digest('hex')}.wasm`);
  const fill = async () => {
    if (existsSync(file)) return;
    mkdirSync(CACHE, { recursive: true });
    // Another build may read the file at any moment, and must never find half of it.
    writeFileSync(`${file}.${process.pid}`, await compile(entry));
    renameSync(`${file}.${process.pid}`, file);
  };
  await (lastCompile = lastCompile.then(fill, fill));
  return readFileSync(file);
}

/** @returns {import('vite').Plugin} */
export function wasm() {
  return {
    name: 'minamo:wasm',
    enforce: 'pre',
    load: {
      filter: { id: /\.ts\?wasm$/ },
      async handler(id) {
        const entry = id.replace('?wasm', '');
        const sources = sourcesOf(entry);
        for (const source of sources) this.addWatchFile(source);
        const code = await cachedCode(entry, sources);
        // Hexadecimal compresses better than Base64 does, or a list of numbers.
        const pairs = `/* @__PURE__ */ '${code.toString('hex')}'.match(/../g)`;
        return `export default /* @__PURE__ */ Uint8Array.from(${pairs}, (pair) => parseInt(pair, 16));`;
      },
    },
  };
}
