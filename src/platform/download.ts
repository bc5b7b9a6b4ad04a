/**
 * Loads a late part of the app so that a failed download can be tried again. The build sends every
 * `import()` through `loadPart`: see `scripts/build/late-parts.js`.
 *
 * Many browsers remember a failed `import()` or `<link rel="modulepreload">` until the page is
 * reloaded. None remembers a failed `fetch`, so the scripts are fetched first and imported after.
 */
import { TranslatedError } from '../core/text.ts';
import { text } from './strings.ts';

export class DownloadError extends TranslatedError {}

/** By address: the files that have arrived or are on their way. */
const downloads = new Map<string, Promise<unknown>>();
/** The first frame cannot wait for two requests a file, and until then a reload loses nothing. */
let fetchesFirst = false;

/** Call it once start-up has ended, well or badly. */
export function fetchBeforeImporting(): void {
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

function download(url: string): Promise<unknown> {
  const start = (): Promise<unknown> => {
    if (url.endsWith('.css')) return addStylesheet(url);
    return fetchesFirst ? fetchScript(url) : import(/* @vite-ignore */ url);
  };
  const arrival =
    downloads.get(url) ??
    start().then(
      () => undefined,
      () => {
        downloads.delete(url);
        throw new DownloadError(() => text().notDownloaded);
      },
    );
  downloads.set(url, arrival);
  return arrival;
}

/** `files` are the part's scripts and stylesheets, relative to `base`. */
export async function loadPart<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
  base?: string,
): Promise<Module> {
  await Promise.all(files.map((file) => download(new URL(file, base).href)));
  return load().catch((error: unknown) => {
    console.info(`A part of the app could not be imported: ${String(error)}`);
    throw new DownloadError(() => text().notImported);
  });
}
