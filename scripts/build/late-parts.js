import { fileURLToPath } from 'node:url';
import { splitLanguages } from './languages.js';

const LOADER = fileURLToPath(new URL('../../src/platform/download.ts', import.meta.url));
const ENTRY = /^assets\/index-[\w-]+\.(js|css)$/;

/**
 * Replaces the helper that Vite wraps round each `import()` with one that can try again, and that
 * also loads the part's words.
 * @returns {import('vite').Plugin[]}
 */
export function lateParts() {
  const languages = splitLanguages();
  // Vite lists no file for a part that has only one, and lists those that the page already has.
  const resolveDependencies = (file, files, { hostType }) => {
    if (hostType !== 'js') return files;
    const late = [...new Set([file, ...files])].filter((each) => !ENTRY.test(each));
    return [...late, ...late.flatMap(languages.api.wordsOf)];
  };
  const loader = {
    name: 'minamo:late-parts',
    apply: 'build',
    enforce: 'pre',
    // The polyfill would be paid for before the first frame.
    config: () => ({ build: { modulePreload: { polyfill: false, resolveDependencies } } }),
    load: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => `export { loadPart as __vitePreload } from ${JSON.stringify(LOADER)};`,
    },
  };
  return [loader, languages];
}
