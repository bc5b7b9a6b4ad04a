import { readFileSync } from 'node:fs';

/**
 * Puts the tab's icon in the page. Chromium fetches a linked one at every change of the address,
 * and a request that meets an outgoing service worker holds its update up.
 * @returns {import('vite').Plugin}
 */
export function inlineIcon() {
  const icon = readFileSync(new URL('../../public/icon.svg', import.meta.url), 'base64');
  return {
    name: 'minamo:inline-icon',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace('/icon.svg', `data:image/svg+xml;base64,${icon}`),
    },
  };
}
