/**
 * Loads a lazily imported chunk together with its translations, so that a failed download can be tried
 * again. The build sends every `import()` through `loadPart`: see `scripts/build/late-parts.js`.
 *
 * Many browsers remember a failed `import()` or `<link rel="modulepreload">` until the page is reloaded.
 * None remembers a failed `fetch`, so the scripts are fetched first and imported after.
 */
import {
  addTables,
  LANGUAGES,
  TranslatedError,
  type Language,
  type TableMakers,
} from '../core/text.ts';
import { text } from './strings.ts';

export class DownloadError extends TranslatedError {}

/** The main script's translations. The development server and the single file keep them in the code. */
const SHELL_WORDS = import.meta.env.SPLIT_LANGUAGES
  ? [import.meta.url.replace(/js$/, 'words')]
  : [];

/** The translations of each script that has been requested. `name.words` stands for `name.en.js` and so on. */
const wordFiles = new Set(SHELL_WORDS);
/** The languages in which each part is loaded. */
const languages = new Set<Language>();
/** By address: the files that have arrived or are on their way. */
const downloads = new Map<string, Promise<unknown>>();
/** False during start-up, which cannot wait for two requests a file and loses nothing by a reload. */
let fetchesFirst = false;

/** Call it once start-up has succeeded or failed. */
export function endStartUp(): void {
  fetchesFirst = true;
}

function addStylesheet(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = (event) => {
      link.remove();
      reject(event);
    };
  });
}

async function fetchScript(url: string): Promise<unknown> {
  const response = await fetch(url);
  // Some hosts, and a network's sign-in page, answer for a missing file with a page.
  if (!response.ok || !response.headers.get('Content-Type')?.includes('script')) {
    throw new Error(`${url} is missing`);
  }
  return response.blob();
}

/** A script may show words as soon as it runs, so it is fetched now and run after `words`. */
async function importScript(href: string, words?: Promise<void>): Promise<unknown> {
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
  );
  await words;
  return import(/* @vite-ignore */ href);
}

function download(url: string, words?: Promise<void>): Promise<unknown> {
  const start = (): Promise<unknown> => {
    if (url.endsWith('.css')) return addStylesheet(url);
    return fetchesFirst ? fetchScript(url) : importScript(url, words);
  };
  const arrival =
    downloads.get(url) ??
    start().then(
      () => undefined,
      () => {
        downloads.delete(url);
        throw new Error(`${url} did not arrive`);
      },
    );
  downloads.set(url, arrival);
  return arrival;
}

async function loadWords(words: string, code: Language): Promise<void> {
  const url = words.replace(/words$/, `${code}.js`);
  await download(url);
  addTables(code, ((await import(/* @vite-ignore */ url)) as { default: TableMakers }).default);
}

/** Waits for all even if one fails, since the error's message is among the shell's words. */
async function finish(loads: readonly Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(loads)) {
    if (result.status === 'fulfilled') continue;
    if (result.reason instanceof DownloadError) throw result.reason;
    throw new DownloadError(() => text().notDownloaded);
  }
}

/** Loads a language's words for every part so far. Each later part then arrives with them. */
export async function loadLanguage(code: Language): Promise<void> {
  const isNew = !languages.has(code);
  languages.add(code);
  try {
    await finish([...wordFiles].map((words) => loadWords(words, code)));
  } catch (error) {
    if (isNew) languages.delete(code);
    throw error;
  }
}

/**
 * `files` are relative to `base`. They are the part's scripts and stylesheets, a `.words` for each
 * script that has tables of text, and `all-languages` if the part calls `inLanguage`.
 */
export async function loadPart<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
  base?: string,
): Promise<Module> {
  const urls = files.map((file) => new URL(file, base).href);
  // The first part may arrive before the shell's words do, and must wait for them.
  if (urls.length > 0) urls.push(...SHELL_WORDS);
  const words = finish(
    urls.flatMap((url) => {
      if (url.endsWith('/all-languages')) return LANGUAGES.map(loadLanguage);
      if (!url.endsWith('.words')) return [];
      wordFiles.add(url);
      return [...languages].map((code) => loadWords(url, code));
    }),
  );
  const others = urls.filter((url) => /\.(js|css)$/.test(url));
  await finish([words, ...others.map((url) => download(url, words))]);
  return load().catch((error: unknown) => {
    console.info(`A part of the app could not be imported: ${String(error)}`);
    throw new DownloadError(() => text().notImported);
  });
}
