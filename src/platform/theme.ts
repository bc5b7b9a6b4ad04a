/** Dark or light. The colours themselves are in theme.css, under the root's `data-theme`. */
export const THEMES = ['auto', 'dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

const systemIsLight = matchMedia('(prefers-color-scheme: light)');
const changes = new EventTarget();
let chosen: Theme = 'auto';

/** `auto` follows the device, now and whenever it changes. */
export function setTheme(theme: Theme): void {
  chosen = theme;
  const followed = systemIsLight.matches ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme === 'auto' ? followed : theme;
  // The bars round an installed app take this colour.
  const page = getComputedStyle(document.documentElement).getPropertyValue('--page');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
  changes.dispatchEvent(new Event('change'));
}

/** For what paints with the theme's colours by itself, as a canvas does. */
export function onThemeChange(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
}

systemIsLight.addEventListener('change', () => setTheme(chosen));
