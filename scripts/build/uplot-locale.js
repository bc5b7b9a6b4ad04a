/**
 * On import, uPlot hands `navigator.language` to Intl, which throws on the "C" that WebKitGTK gives
 * where no locale is set. The plots format their own numbers, so any locale will do.
 * @returns {import('vite').Plugin}
 */
export function uplotLocale() {
  return {
    name: 'minamo:uplot-locale',
    transform: {
      filter: { id: /uPlot\.esm\.js$/ },
      handler: (code) => code.replace('nav.language', "'en'"),
    },
  };
}
