/** What the soak needs to know of the app, read from its source. */
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'vite';

/**
 * @typedef {object} App
 * @property {string} site The address that it is served at.
 * @property {Record<string, Record<string, object>>} specs Each experiment's, with `ids` for a choice.
 * @property {string[]} alarms Words, in every language, that are on screen only after a fault.
 */

/** Stands in for an argument, so that the words round it can be cut out. */
const GAP = '\0';

function longestPart(sentence) {
  return sentence.split(GAP).sort((a, b) => b.length - a.length)[0];
}

/** @returns {Promise<Omit<App, 'site'>>} */
export async function readApp() {
  const source = await createServer({
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const load = (path) => source.ssrLoadModule(`/src/${path}.ts`);

  const specs = {};
  for (const id of readdirSync('src/experiments')) {
    if (!existsSync(`src/experiments/${id}/manifest.ts`)) continue;
    const entries = Object.entries((await load(`experiments/${id}/settings`)).specs);
    specs[id] = Object.fromEntries(
      entries.map(([name, spec]) => [name, { ...spec, ids: Object.keys(spec.options?.() ?? {}) }]),
    );
  }

  const { LANGUAGES, setLanguage } = await load('core/text');
  const [app, runtime, liquid] = await Promise.all(
    ['app', 'runtime', 'kits/liquid'].map(async (folder) => (await load(`${folder}/strings`)).text),
  );
  const alarms = LANGUAGES.flatMap((language) => {
    setLanguage(language);
    const notices = [app().failed, runtime().backendLost];
    return [liquid().blewUp, ...notices.map((notice) => longestPart(notice(GAP, GAP)).trim())];
  });
  await source.close();
  return { specs, alarms: [...alarms, 'NaN', 'undefined', '[object '] };
}
