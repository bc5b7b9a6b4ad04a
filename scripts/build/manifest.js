/** The web app manifest, and the pictures in `public/` that it names. */

/** The dark theme's page, and the icon's ground. */
export const GROUND = '#0a1016';

/** Pixels across. `inset` is the share of each side left round the drawing, on a filled square. */
export const ICONS = {
  small: { src: 'icons/192.png', size: 192 },
  large: { src: 'icons/512.png', size: 512 },
  maskable: { src: 'icons/maskable.png', size: 512, inset: 0.08 },
  apple: { src: 'icons/apple.png', size: 180, inset: 0.02 },
};

/** For the browser's install dialog. CSS pixels, and the device's pixels to each. */
export const SCREENSHOTS = {
  narrow: { src: 'screenshots/narrow.webp', width: 390, height: 844, scale: 1 },
  wide: { src: 'screenshots/wide.webp', width: 1180, height: 820, scale: 0.75 },
};

function icon({ src, size }, purpose) {
  return { src, sizes: `${size}x${size}`, type: 'image/png', purpose };
}

/**
 * It has no `id`: that is resolved against the origin, and would make two copies one app.
 * So `start_url` is its identity, and changing that orphans every installed app.
 * @type {Partial<import('vite-plugin-pwa').ManifestOptions>}
 */
export const manifest = {
  name: 'Minamo',
  short_name: 'Minamo',
  // The app then reopens where it was left.
  start_url: './?resume',
  scope: './',
  display: 'standalone',
  orientation: 'any',
  theme_color: GROUND,
  background_color: GROUND,
  categories: ['education'],
  icons: [icon(ICONS.small, 'any'), icon(ICONS.large, 'any'), icon(ICONS.maskable, 'maskable')],
  screenshots: Object.entries(SCREENSHOTS).map(([form, { src, width, height, scale }]) => ({
    src,
    sizes: `${width * scale}x${height * scale}`,
    type: 'image/webp',
    form_factor: form,
    label: 'A shaken dish of water, with its controls',
  })),
};
