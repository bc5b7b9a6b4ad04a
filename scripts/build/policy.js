/** The Content Security Policy. It travels in the page, since a static host sets no headers. */
import { createHash } from 'node:crypto';

/**
 * The hash by which a policy, or a request's `integrity`, names some content.
 * @param {string | Uint8Array} content
 * @returns {string}
 */
export function hashOf(content) {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

/**
 * The page, with all that is not listed forbidden.
 * @param {string} html
 * @param {Record<string, string>} allowed Sources for each directive.
 * @returns {string}
 */
export function withPolicy(html, allowed) {
  const closed = { 'default-src': "'none'", 'base-uri': "'none'", 'form-action': "'none'" };
  // The page's own inline script tells an old browser that it is too old.
  const [, inline] = /<script>(.*?)<\/script>/s.exec(html);
  const scripts = {
    'script-src': `${allowed['script-src']} '${hashOf(inline.replaceAll('\r\n', '\n'))}'`,
  };
  const policy = Object.entries({ ...closed, ...allowed, ...scripts }).map((pair) =>
    pair.join(' '),
  );
  // A policy covers only what follows it, and the charset must come early.
  return html.replace(
    /<meta charset.*?>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`,
  );
}

/**
 * The site's policy. The development server goes without, since it injects styles.
 * @returns {import('vite').Plugin}
 */
export function sitePolicy() {
  const kinds = ['script', 'style', 'worker', 'manifest', 'connect', 'font'];
  const allowed = Object.fromEntries(kinds.map((kind) => [`${kind}-src`, "'self'"]));
  // A sound file that the user opens is streamed from the device.
  allowed['media-src'] = 'blob:';
  allowed['img-src'] = "'self' data:";
  return {
    name: 'minamo:policy',
    apply: 'build',
    transformIndexHtml: (html) => withPolicy(html, allowed),
  };
}
