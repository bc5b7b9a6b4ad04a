/** The design tokens that canvases draw with. theme.css gives their colours. */
const INKS = [
  ...(['text', 'quiet', 'line', 'panel', 'field', 'page', 'sky', 'horizon'] as const),
  ...(['accent', 'caution', 'rose', 'leaf', 'violet'] as const),
];
export type Ink = (typeof INKS)[number];
export type Palette = Record<Ink, string>;

function paletteOf(colourOf: (ink: Ink) => string): Palette {
  return Object.fromEntries(INKS.map((ink) => [ink, colourOf(ink)])) as Palette;
}

/** The colours of the present theme, or those that `element` has been given. */
export function readPalette(element: Element = document.documentElement): Palette {
  const style = getComputedStyle(element);
  return paletteOf((ink) => style.getPropertyValue(`--${ink}`));
}

/** The colours for things that glow. Where the theme has no brighter form of a colour, the usual one is used. */
export function readShining(): Palette {
  const style = getComputedStyle(document.documentElement);
  return paletteOf(
    (ink) => style.getPropertyValue(`--shining-${ink}`) || style.getPropertyValue(`--${ink}`),
  );
}

/** The same colour for CSS, which follows the theme by itself. */
export function shiningStyle(ink: Ink): string {
  return `var(--shining-${ink}, var(--${ink}))`;
}
