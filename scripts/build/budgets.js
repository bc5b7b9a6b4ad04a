/** Fails a build that has grown too large. */
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn } from './files.js';

/** Bytes, gzipped. */
const FIRST_FRAME = 100_000;
const WHOLE_APP = 1_000_000;

/** What start-up imports lazily. It may try every back end before one works. */
const EXPERIMENT = /\/experiments\/dish\/experiment\.ts$/;
const BACK_END = /\/src\/solvers\/surface\/(?!kernels)/;

/**
 * The most that a browser must fetch before the dish's first frame.
 * @param {import('vite').Rolldown.RolldownOutput['output']} output
 * @returns {string[]}
 */
export function firstFrameFiles(output) {
  const chunks = output.filter(({ type }) => type === 'chunk');
  const loadedAs = (pattern) => {
    const found = chunks.filter(({ moduleIds }) => moduleIds.some((id) => pattern.test(id)));
    if (found.length === 0) throw new Error(`The first frame's budget finds no chunk ${pattern}.`);
    return found;
  };
  const files = new Set(['index.html']);
  const add = ({ fileName, imports, viteMetadata }) => {
    if (files.has(fileName)) return;
    for (const file of [fileName, ...viteMetadata.importedCss]) files.add(file);
    chunks.filter((chunk) => imports.includes(chunk.fileName)).forEach(add);
  };
  const backEnds = loadedAs(BACK_END).filter(
    (chunk) => !chunk.moduleIds.some((id) => EXPERIMENT.test(id)),
  );
  [...chunks.filter(({ isEntry }) => isEntry), ...loadedAs(EXPERIMENT), ...backEnds].forEach(add);

  // A worker is not in the graph: it is an asset that its owner's code names.
  for (const { type, fileName } of output) {
    const name = fileName.split('/').at(-1);
    if (type === 'asset' && backEnds.some(({ code }) => code.includes(name))) files.add(fileName);
  }
  return [...files];
}

function enforce(what, limit, folder, files, logger) {
  const sizes = files
    .map((file) => ({ file, bytes: gzipSync(readFileSync(join(folder, file))).length }))
    .sort((a, b) => b.bytes - a.bytes);
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const [used, allowed] = [total, limit].map((bytes) => bytes.toLocaleString('en'));
  if (total <= limit) return logger.info(`${what}: ${used} of ${allowed} bytes gzipped`);
  const largest = sizes.slice(0, 8).map(({ file, bytes }) => `\n  ${bytes}\t${file}`);
  throw new Error(
    `${what} is ${used} bytes gzipped, over its budget of ${allowed}. The largest files:${largest.join('')}`,
  );
}

/**
 * @param {string} [singleFile] The name of the one file, in the build that makes only that.
 * @returns {import('vite').Plugin}
 */
export function budgets(singleFile) {
  let check, folder;
  let written = false;
  return {
    name: 'minamo:budgets',
    apply: 'build',
    configResolved({ root, build, logger }) {
      folder = resolve(root, build.outDir);
      check = (what, limit, files) => enforce(what, limit, folder, files, logger);
    },
    writeBundle(_, bundle) {
      if (singleFile) return check('The single file', WHOLE_APP, [singleFile]);
      check('The first frame', FIRST_FRAME, firstFrameFiles(Object.values(bundle)));
      written = true;
    },
    // Last, so that the service worker counts.
    closeBundle: {
      order: 'post',
      handler() {
        if (written) check('The whole app', WHOLE_APP, filesIn(folder));
      },
    },
  };
}
