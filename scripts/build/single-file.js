/** The whole app as one page, for `file://`, where a page may load no module or worker beside it. */
import { hashOf, withPolicy } from './policy.js';

export const SINGLE_FILE = 'minamo.html';

const NEW_WORKER =
  /new Worker\(\s*new URL\(['"](.+?)['"], import\.meta\.url\),\s*\{\s*type: ['"]module['"],?\s*\},?\s*\)/g;

/** Asks Vite for each worker as a string within the bundle. */
function inlineWorkers(code) {
  const imports = [];
  const body = code.replace(NEW_WORKER, (_, path) => {
    const name = `InlineWorker${imports.length}`;
    imports.push(`\nimport ${name} from './${path}?worker&inline';`);
    return `new ${name}()`;
  });
  return body + imports.join('');
}

function inlinePage(html, code, style) {
  // Either of these would end the element early, or keep it from ending.
  const script = code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const bare = html.replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, '');
  return withPolicy(bare, {
    // A worker made from a blob is bound by this too, and two of them compile WebAssembly.
    'script-src': `'${hashOf(script)}' 'wasm-unsafe-eval'`,
    'style-src': `'${hashOf(style)}'`,
    'img-src': 'data:',
    'font-src': 'data:',
    'media-src': 'blob:',
    'worker-src': 'blob:',
  }).replace(
    '</head>',
    () => `<style>${style}</style>\n<script type="module">${script}</script>\n</head>`,
  );
}

/** @returns {import('vite').Plugin} */
export function singleFile() {
  return {
    name: 'minamo:single-file',
    enforce: 'pre',
    config: () => ({
      // Over file://, Chromium starts no module worker from a blob.
      worker: { format: 'iife' },
      build: {
        emptyOutDir: false,
        copyPublicDir: false,
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    }),
    resolveId: {
      filter: { id: /\?no-inline$/ },
      handler(id, importer) {
        return this.resolve(id.replace('?no-inline', ''), importer);
      },
    },
    transform: { filter: { code: 'new Worker(' }, handler: inlineWorkers },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle);
        const page = files.find(({ fileName }) => fileName === 'index.html');
        const script = files.find(({ isEntry }) => isEntry);
        const style = files.find(({ fileName }) => fileName.endsWith('.css'));
        const stray = files.find((file) => ![page, script, style].includes(file));
        if (stray)
          this.error(`${stray.fileName} was not inlined, so ${SINGLE_FILE} would lack it.`);
        const source = inlinePage(page.source, script.code, style.source);
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({ type: 'asset', fileName: SINGLE_FILE, source });
      },
    },
  };
}
