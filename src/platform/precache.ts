/**
 * Looks at what the service worker has stored. Each build has a cache of its own, so that an update
 * takes nothing from a page that is still open on the build before.
 */

/** What `scripts/build/pwa.js` stamps on the page. */
export interface Build {
  readonly cache: string;
  readonly files: number;
}

/** The address of this copy of the app. */
export function scope(): string {
  return new URL('.', location.href).href;
}

/** Workbox's suffix for a cache's name. It keeps copies under different paths apart. */
function cacheSuffix(): string {
  return `-precache-v2-${scope()}`;
}

/** Undefined for a page that has no service worker to go with it. */
export function buildOf(page: Document): Build | undefined {
  const stamp = page.querySelector<HTMLMetaElement>('meta[name=precache]');
  return stamp
    ? { cache: stamp.content + cacheSuffix(), files: Number(stamp.dataset.files) }
    : undefined;
}

/** The build that a reload would open with no network. */
export async function storedBuild(): Promise<Build | undefined> {
  // The service worker ignores the query, and the HTTP cache has never seen it.
  const response = await fetch('./?stored', { mode: 'same-origin', cache: 'only-if-cached' });
  return buildOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
}

export async function isComplete({ cache, files }: Build): Promise<boolean> {
  return (await caches.has(cache)) && (await (await caches.open(cache)).keys()).length >= files;
}

/** Keeps a build's cache from `deleteUnlessLocked` for as long as this page is open. */
export async function lockCache({ cache }: Build): Promise<void> {
  await navigator.locks.request(cache, { mode: 'shared' }, () => new Promise(() => {}));
}

/** The caches of every build of this copy of the app. */
export async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.endsWith(cacheSuffix()));
}

export async function deleteUnlessLocked(cache: string): Promise<void> {
  await navigator.locks.request(cache, { ifAvailable: true }, async (free) => {
    if (free) await caches.delete(cache);
  });
}
