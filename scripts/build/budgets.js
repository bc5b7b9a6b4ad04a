/** Fails a build that has grown too large. */
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../src/core/text.ts';
import { DISH } from './chunks.js';
import { filesIn } from './files.js';
import { wordsFile } from './languages.js';

/** Bytes, gzipped. */
const FIRST_FRAME = 100_000;
const WHOLE_APP = 1_500_000;

const BACK_ENDS = ['webgpu', 'webgl2', 'cpu'];

/**
 * The files that a device fetches before the dish's first frame, by its back end and its language,
 * such as `webgl2, ja`.
 * @param {import('vite').Rolldown.RolldownOutput['output']} output
 * @returns {Record<string, string[]>}
 */
export function firstFrameFiles(output) {
  const chunks = output.filter(({ type }) => type === 'chunk');
  const named = (fileNames) => chunks.filter(({ fileName }) => fileNames.includes(fileName));
  const withImports = (roots) => {
    const found = new Set(roots);
    for (const { imports } of found) for (const chunk of named(imports)) found.add(chunk);
    return [...found];
  };
  // A worker is not in the graph: it is an asset that its owner's code names.
  const workersOf = ({ code }) =>
    output
      .filter(({ type, fileName }) => type === 'asset' && fileName.endsWith('.js'))
      .map(({ fileName }) => fileName)
      .filter((fileName) => code.includes(basename(fileName)));

  const dish = chunks.filter(({ moduleIds }) => moduleIds.some((id) => DISH.test(id)));
  const common = withImports([...chunks.filter(({ isEntry }) => isEntry), ...dish]);
  const lazy = named(common.flatMap(({ dynamicImports }) => dynamicImports));

  const filesFor = (backEnd, language) => {
    const roots = lazy.filter(({ facadeModuleId, moduleIds }) =>
      (facadeModuleId ?? moduleIds.at(-1)).split('/src/').at(-1).includes(backEnd),
    );
    if (roots.length === 0) throw new Error(`The dish imports no back end named ${backEnd}.`);
    const own = withImports(roots).filter((chunk) => !common.includes(chunk));
    const code = [...common, ...own].flatMap(({ fileName, viteMetadata }) => [
      fileName,
      wordsFile(fileName, language),
      ...viteMetadata.importedCss,
    ]);
    const files = new Set([...code, ...own.flatMap(workersOf)]);
    return [
      'index.html',
      ...output.map(({ fileName }) => fileName).filter((file) => files.has(file)),
    ];
  };
  return Object.fromEntries(
    BACK_ENDS.flatMap((backEnd) =>
      LANGUAGES.map((language) => [`${backEnd}, ${language}`, filesFor(backEnd, language)]),
    ),
  );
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
      for (const [device, files] of Object.entries(firstFrameFiles(Object.values(bundle)))) {
        check(`The first frame (${device})`, FIRST_FRAME, files);
      }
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
