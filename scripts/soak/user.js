/** Someone at the screen: finds controls by their roles, and works them with real input events. */

const ROLES = {
  stage: '[data-stage]',
  button: 'button:not([role]), summary',
  pressed: 'button[aria-pressed=true], dialog :checked[type=checkbox]',
  toggle: 'button[aria-pressed]',
  menu: 'header button:not([aria-pressed])',
  tab: '[role=tab]',
  slider: 'input[type=range]',
  textbox: 'input[type=text]:not([readonly])',
  combobox: 'select',
  switch: 'input:is([type=checkbox], [type=radio])',
  picture: '[tabindex]:is([role=img], [role=application])',
  notebook: 'header [data-icon=notebook]',
  gallery: '[data-icon=gallery]',
  measure: '#tab-measure',
  answer: 'minamo-who button',
  newName: '.new-student input',
  classroom:
    ':is(.lesson, .record-row, .notebook, .students, .lessons, .large-code) :is(button, summary, [type=radio])',
  writing: ':is(.lesson textarea, .notebook :is(textarea, [type=text])):not(minamo-who *)',
};
/** Under 1, since a software GPU pays for every pixel. */
const PIXEL_RATIO = 0.5;

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {number} count How many of its role are within reach.
 * @property {number} x CSS pixels, as are the next three.
 * @property {number} y
 * @property {number} width
 * @property {number} height
 */

/** Runs in the page. It keeps no element, so that the search itself holds nothing. */
function reach([selector, avoided, share, option]) {
  const scope =
    document.querySelector('minamo-graph[enlarged]') ??
    document.querySelector('dialog:modal') ??
    document;
  const all = [...scope.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility() && !element.disabled && !element.matches(avoided),
  );
  const element = all[Math.floor(share * all.length)];
  if (!element) return undefined;
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  let name = element.ariaLabel ?? (element.labels?.[0] ?? element).innerText.trim().split('\n')[0];
  if (option !== undefined) {
    // A select's list is drawn outside the page, where no input event reaches.
    if (typeof option === 'string') element.value = option;
    else element.selectedIndex = Math.floor(option * element.length);
    name += ` → ${element.value}`;
    element.dispatchEvent(new Event('change', { bubbles: true }));
  }
  const { x, y, width, height } = element.getBoundingClientRect();
  return { name: name.slice(0, 40), count: all.length, x, y, width, height };
}

export class User {
  /**
   * @param {import('playwright').Page} page
   * @param {import('playwright').CDPSession} devtools
   * @param {string} avoided A selector for the controls that are never found.
   */
  constructor(page, devtools, avoided) {
    this.avoided = avoided;
    this.page = page;
    this.devtools = devtools;
  }

  /**
   * Scrolls to a control, in the open dialog if there is one.
   * @param {keyof typeof ROLES} role
   * @param {number} share Which of them, from 0 up to 1.
   * @returns {Promise<Control | undefined>}
   */
  find(role, share) {
    return this.page.evaluate(reach, [ROLES[role], this.avoided, share]);
  }

  /** Picks from a select. `option` is a value, or like `share` runs from 0 up to 1. */
  choose(share, option) {
    return this.page.evaluate(reach, [ROLES.combobox, this.avoided, share, option]);
  }

  /** The first of its role. */
  focus(role) {
    return this.page.evaluate((selector) => document.querySelector(selector).focus(), ROLES[role]);
  }

  /** `across` and `down` are shares of the control's size. */
  click({ x, y, width, height }, across = 0.5, down = 0.5) {
    return this.page.mouse.click(x + across * width, y + down * height);
  }

  tap(control) {
    return this.touch(control, [[[0.5, 0.5]]], false);
  }

  /** Drags the mouse through positions that are given as for `click`. */
  async drag({ x, y, width, height }, positions) {
    for (const [index, [across, down]] of positions.entries()) {
      await this.page.mouse.move(x + across * width, y + down * height);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** `moments` holds the place of every finger at each moment. */
  async touch({ x, y, width, height }, moments, cancelled) {
    const send = (type, positions) =>
      this.devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: positions.map(([across, down], id) => ({
          id,
          x: x + across * width,
          y: y + down * height,
        })),
      });
    for (const [index, positions] of moments.entries()) {
      await send(index === 0 ? 'touchStart' : 'touchMove', positions);
    }
    await send(cancelled ? 'touchCancel' : 'touchEnd', []);
  }

  async type(control, words) {
    await this.click(control);
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.insertText(words);
    await this.page.keyboard.press('Enter');
  }

  resize(width, height) {
    const upright = height >= width;
    return this.devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: PIXEL_RATIO,
      mobile: false,
      screenOrientation: {
        type: upright ? 'portraitPrimary' : 'landscapePrimary',
        angle: upright ? 0 : 90,
      },
    });
  }

  /** To a fragment, `back` or `forward`. It resolves once the app has heard of the move. */
  travel(where) {
    return this.page.evaluate(async (to) => {
      const move = to.startsWith('#') ? navigation.navigate(to) : navigation[to]();
      // The app may rewrite the address meanwhile, which cuts the move short.
      await Promise.allSettled([move.committed, move.finished]);
      await new Promise((resolve) => setTimeout(resolve));
    }, where);
  }

  inDialog() {
    return this.page.evaluate(
      () => document.querySelector('dialog:modal, minamo-graph[enlarged]') !== null,
    );
  }

  async leaveDialogs() {
    while (await this.inDialog()) await this.page.keyboard.press('Escape');
  }
}
