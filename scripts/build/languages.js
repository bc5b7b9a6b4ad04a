/**
 * Takes every `translated({ en, ja })` table out of the code, so that a device downloads one language.
 * The tables of the chunk `name.js` go into `name.en.js` and `name.ja.js`, which
 * `src/platform/download.ts` loads together with the chunk.
 */
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { minifySync, parseAst, Visitor } from 'vite';

const TEXT = fileURLToPath(new URL('../../src/core/text.ts', import.meta.url));

/** The file that holds a chunk's tables in one language. */
export const wordsFile = (chunk, language) => chunk.replace(/js$/, `${language}.js`);

/** The names that a module imports or declares at its top level. */
function topLevelNames({ body }) {
  return body
    .map((statement) => statement.declaration ?? statement)
    .flatMap((node) => node.specifiers ?? node.declarations ?? [node])
    .flatMap(({ local, id }) => (local ?? id)?.name ?? []);
}

/** A module's calls, functions and identifiers, each in the order of the source. */
function nodesOf(program) {
  const [calls, functions, identifiers] = [[], [], []];
  const addFunction = (node) => functions.push(node);
  new Visitor({
    CallExpression: (node) => calls.push(node),
    Identifier: (node) => identifiers.push(node),
    ArrowFunctionExpression: addFunction,
    FunctionDeclaration: addFunction,
    FunctionExpression: addFunction,
  }).visit(program);
  return { calls, functions, identifiers };
}

const contains = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;

function minified(expression) {
  const { code } = minifySync('table.js', `export default ${expression}`);
  return code.slice('export default'.length, code.lastIndexOf(';'));
}

/**
 * Replaces each table with a key. A table becomes a function of the top-level names that it uses.
 * @param {string} code A module, with its types removed.
 * @returns {{ code: string, tables: { key: string, language: string, source: string }[], usesAll: boolean }}
 */
export function extractTables(code) {
  const program = parseAst(code);
  const { calls, functions, identifiers } = nodesOf(program);
  const callsOf = (name) => calls.filter(({ callee }) => callee.name === name);
  const tables = [];
  // From the end, so that a replacement does not move the calls that are still to be replaced.
  for (const call of callsOf('translated').toReversed()) {
    const { properties } = call.arguments[0];
    if (!properties || functions.some((node) => contains(node, call))) {
      throw new Error('Call `translated` outside any function, and with an object literal.');
    }
    const uses = topLevelNames(program)
      .filter((name) => identifiers.some((node) => node.name === name && contains(call, node)))
      .filter((name) => name !== 'translated')
      .join();
    const versions = properties.map(({ key, value }) => ({
      language: key.name,
      source: minified(`(${uses}) => (${code.slice(value.start, value.end)})`),
    }));
    // The key is a hash of the words, so the chunk's name changes whenever its words do.
    const key = createHash('sha256').update(JSON.stringify(versions)).digest('base64').slice(0, 8);
    tables.push(...versions.map((version) => ({ key, ...version })));
    const replacement = `downloadedTable('${key}'${uses && `, () => [${uses}]`})`;
    code = code.slice(0, call.start) + replacement + code.slice(call.end);
  }
  code += `\nimport { downloadedTable } from ${JSON.stringify(TEXT)};`;
  return { code, tables, usesAll: callsOf('inLanguage').length > 0 };
}

/**
 * `api.wordsOf(chunk)` gives what to list beside a chunk, so that the loader fetches its words.
 * @returns {import('vite').Plugin}
 */
export function splitLanguages() {
  /** By module: what `extractTables` found. */
  const found = new Map();
  /** By chunk: what `wordsOf` gives. */
  const listed = new Map();
  return {
    name: 'minamo:languages',
    apply: 'build',
    api: { wordsOf: (chunk) => listed.get(chunk) ?? [] },
    config: () => ({ define: { 'import.meta.env.SPLIT_LANGUAGES': 'true' } }),
    transform: {
      filter: { id: /\/src\/.*\.ts$/, code: /import .*\b(translated|inLanguage)\b/s },
      handler(code, id) {
        if (id.endsWith('/src/core/text.ts')) return null;
        found.set(id, extractTables(code));
        return { code: found.get(id).code, map: null };
      },
    },
    generateBundle(_, bundle) {
      for (const { fileName, moduleIds = [], isEntry } of Object.values(bundle)) {
        const modules = moduleIds.flatMap((id) => found.get(id) ?? []);
        const tables = modules.flatMap((module) => module.tables);
        for (const language of new Set(tables.map((table) => table.language))) {
          const entries = tables
            .filter((table) => table.language === language)
            .map(({ key, source }) => `"${key}":${source}`);
          const source = `export default{${entries.join()}}`;
          this.emitFile({ type: 'asset', fileName: wordsFile(fileName, language), source });
        }
        const usesAll = modules.some((module) => module.usesAll);
        if (usesAll && isEntry) this.error('Only a late part may call `inLanguage`.');
        listed.set(fileName, [
          ...(tables.length > 0 ? [fileName.replace(/js$/, 'words')] : []),
          ...(usesAll ? ['assets/all-languages'] : []),
        ]);
      }
    },
  };
}
