/** An oxlint plugin that keeps imports pointing one way. docs/developer/architecture.md draws the layers. */
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** The folders of src/. Each may import only those before it. */
const LAYERS = [
  'physics',
  'core',
  'gpu',
  'platform',
  'runtime',
  'solvers',
  'render',
  'ui',
  'kits',
  'experiments',
  'classroom',
  'app',
];

/**
 * A file's folder of src/, and the part that it belongs to: the same, or one experiment.
 * @param {string} path
 */
function layerOf(path) {
  const [layer, next] = relative(SOURCE, path).split(sep);
  if (layer === '..') return undefined;
  return { layer, part: layer === 'experiments' ? `${layer}/${next}` : layer };
}

/**
 * @param {string} file
 * @param {string} imported
 * @returns {string | undefined}
 */
function violation(file, imported) {
  const from = layerOf(file);
  if (!from) return undefined;
  if (!imported.startsWith('.')) {
    return from.layer === 'physics' ? `physics must not import the package ${imported}` : undefined;
  }
  const to = layerOf(resolve(dirname(file), imported));
  if (!to || to.part === from.part) return undefined;
  // The app and the classroom find what an experiment offers by globs, and name none.
  const allowed =
    to.layer !== 'experiments' && LAYERS.indexOf(to.layer) < LAYERS.indexOf(from.layer);
  return allowed ? undefined : `${from.part} must not import ${to.part}`;
}

export default {
  meta: { name: 'layers' },
  rules: {
    'one-way': {
      create(context) {
        const check = ({ source }) => {
          const message =
            typeof source?.value === 'string' && violation(context.filename, source.value);
          if (message) context.report({ node: source, message });
        };
        return {
          ImportDeclaration: check,
          ImportExpression: check,
          ExportAllDeclaration: check,
          ExportNamedDeclaration: check,
        };
      },
    },
  },
};
