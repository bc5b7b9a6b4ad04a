/** The manifest and the service worker. `src/platform/offline.ts` is the page's side. */
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';
import { filesIn } from './files.js';
import { ICONS, manifest } from './manifest.js';
import { hashOf } from './policy.js';

const NOT_STORED = /^(screenshots\/|minamo\.html$|sw\.js$)/;

/** Gives the build a cache of its own, and stamps the page with its name and how many files fill it. */
function listFiles({ workbox }) {
  const folder = workbox.globDirectory;
  const read = (url) => readFileSync(join(folder, url));
  const urls = filesIn(folder).filter((url) => !NOT_STORED.test(url));
  const hash = urls.reduce((sum, url) => sum.update(url).update(read(url)), createHash('sha256'));
  workbox.cacheId = `minamo-${hash.digest('hex').slice(0, 12)}`;

  const stamp = `<meta name="precache" content="${workbox.cacheId}" data-files="${urls.length}" />`;
  const page = String(read('index.html')).replace('</head>', `  ${stamp}\n  </head>`);
  writeFileSync(join(folder, 'index.html'), page);

  // Some hosts answer for a missing file with a page, which `integrity` refuses to store. Others
  // add to index.html, so only the hashed assets have it.
  workbox.additionalManifestEntries = urls.map((url) =>
    url.startsWith('assets/')
      ? { url, revision: null, integrity: hashOf(read(url)) }
      : { url, revision: workbox.cacheId },
  );
}

/** @returns {import('vite').PluginOption} */
export function pwa() {
  const appleIcon = { tag: 'link', attrs: { rel: 'apple-touch-icon', href: ICONS.apple.src } };
  return [
    { name: 'minamo:apple-icon', transformIndexHtml: () => [{ ...appleIcon, injectTo: 'head' }] },
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest,
      integration: { beforeBuildServiceWorker: listFiles },
      workbox: {
        globPatterns: [],
        inlineWorkboxRuntime: true,
        // The first visit works offline with no reload.
        clientsClaim: true,
        ignoreURLParametersMatching: [/^/],
        // A fallback would answer for minamo.html, and for a copy of the app in a folder below.
        navigateFallback: null,
        // It would delete that copy's cache too.
        cleanupOutdatedCaches: false,
        runtimeCaching: [
          {
            // A page still open on an earlier build finds its files in that build's cache.
            urlPattern: /\/assets\/[^/]+$/,
            handler: async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
          },
        ],
      },
    }),
  ];
}
