const NAMED_IMPORT = /^import (\{[^}]*\}) from (["']\.[^"']*["']);/gm;

/**
 * Vitest turns each use of an import into a call of a getter, which slows the physics' inner loops.
 * This reads each import once. It relies on the physics having no cycle of imports, and
 * no export that changes.
 * @returns {import('vite').Plugin}
 */
export function bindImports() {
  return {
    name: 'minamo:bind-imports',
    enforce: 'post',
    transform: {
      filter: { id: /\/(src|tests)\/physics\// },
      handler(source) {
        const code = source.replace(
          NAMED_IMPORT,
          (_, names, path, at) =>
            `import * as module${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = module${at};`,
        );
        // Every line stays where it was.
        return { code, map: null };
      },
    },
  };
}
