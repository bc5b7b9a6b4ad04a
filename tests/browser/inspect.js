import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds, in either theme. */
export async function axeFaults(page) {
  const found = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only the colours differ between the two.
    if (colorScheme === 'light') axe.withTags('cat.color').disableRules('color-contrast-enhanced');
    for (const { id, nodes } of (await axe.analyze()).violations) {
      found.push(...nodes.map(({ target }) => `${colorScheme} ${id} ${target.join()}`));
    }
  }
  return found;
}

/** Whatever is too small for a finger, off the side of the screen, or scrolls sideways. It runs in the page. */
export function layoutFaults() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  return [top, ...top.querySelectorAll('*')].flatMap((element) => {
    if (!element.checkVisibility()) return [];
    const name = `${element.localName}.${element.className} ${element.ariaLabel ?? element.textContent.trim().slice(0, 20)}`;
    const scrolls = element === top || /auto|scroll/.test(getComputedStyle(element).overflowX);
    // A table of data is the one thing that may.
    const inGrid = element.closest('.grid') !== null;
    if (scrolls && !inGrid && element.scrollWidth > element.clientWidth)
      return `${name} scrolls sideways`;
    if (element.matches('.status') && element.scrollHeight > element.clientHeight + 1)
      return `${name} spills over`;
    if (!element.matches('button, a, input, select')) return [];
    const { left, right, width, height } = element.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) return `${name} is ${width} × ${height}`;
    return !inGrid && (left < 0 || right > innerWidth) ? `${name} is off the screen` : [];
  });
}
