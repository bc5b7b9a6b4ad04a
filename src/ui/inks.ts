/** The design tokens that canvases draw with. theme.css gives their colours. */
const INKS = [
  ...(['text', 'quiet', 'line', 'panel', 'field', 'page', 'sky', 'horizon'] as const),
  ...(['accent', 'caution', 'rose', 'leaf', 'violet'] as const),
];
export type Ink = (typeof INKS)[number];
export type Palette = Record<Ink, string>;

/** In the present theme, or in the colours that `element` has been given. */
export function readPalette(element: Element = document.documentElement): Palette {
  const style = getComputedStyle(element);
  const colours = INKS.map((ink) => [ink, style.getPropertyValue(`--${ink}`)]);
  return Object.fromEntries(colours) as Palette;
}
