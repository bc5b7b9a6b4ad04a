/** The things that the soak does. Each says what it is about to do, and does nothing if it cannot. */

/**
 * @typedef {object} Turn
 * @property {import('./user.js').User} user
 * @property {import('./random.js').Random} random
 * @property {import('./app.js').App} app
 * @property {(words: string) => void} say
 */

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'Space'];
const ODD_NUMBERS = ['', 'abc', '-1', '0', '1e9', '1e-9', '0,5', '４０Ｈｚ', '０。２', '1,000.5'];
/** CSS pixels. */
const SIDES = { short: [320, 420], long: [480, 760] };

const several = (count, make) => Array.from({ length: count }, make);
const anyPosition = (random) => [random.share(), random.share()];

function anyValue(random, { kind, ids, min, max, logarithmicAbove, default: initial }) {
  if (kind === 'code') return initial;
  if (kind === 'switch') return random.chance(0.5);
  if (kind === 'choice') return random.pick(ids);
  if (random.chance(0.1)) return random.pick([min, max]);
  const low = Math.max(min, logarithmicAbove ?? min);
  const value =
    logarithmicAbove === undefined ? random.between(min, max) : low * (max / low) ** random.share();
  return Math.min(max, Math.max(min, Number(value.toPrecision(3))));
}

function anySettings(random, specs) {
  const entries = several(random.whole(1, 3), () => random.pick(Object.entries(specs)));
  return Object.fromEntries(entries.map(([name, spec]) => [name, anyValue(random, spec)]));
}

/** An action on any one control of a role. */
function onAny(role, act) {
  return async (turn) => {
    const control = await turn.user.find(role, turn.random.share());
    if (control) await act(control, turn);
  };
}

const press = (role) =>
  onAny(role, (control, { user, say }) => {
    say(`press ${role} “${control.name}”`);
    return user.click(control);
  });

const touch = (role) =>
  onAny(role, (control, { user, random, say }) => {
    const fingers = random.pick([1, 1, 1, 2, 3, 5]);
    const moves = random.pick([0, 0, 1, 3]);
    const cancelled = random.chance(0.25);
    say(`touch ${role}: ${fingers} fingers, ${moves} moves${cancelled ? ', cancelled' : ''}`);
    const moments = several(1 + moves, () => several(fingers, () => anyPosition(random)));
    return user.touch(control, moments, cancelled);
  });

const drag = (role) =>
  onAny(role, (control, { user, random, say }) => {
    const positions = several(random.whole(1, 4), () => anyPosition(random));
    say(`drag ${role} “${control.name}” to ${positions.at(-1)[0].toFixed(2)}`);
    return user.drag(control, positions);
  });

const pressKeys = (role) =>
  onAny(role, async (control, { user, random, say }) => {
    const keys = several(3, () => random.pick(KEYS));
    say(`click ${role} “${control.name}”, then ${keys.join(', ')}`);
    await user.click(control, ...anyPosition(random));
    for (const key of keys) await user.page.keyboard.press(key);
  });

const type = onAny('textbox', (control, { user, random, say }) => {
  const words = random.chance(0.3)
    ? random.pick(ODD_NUMBERS)
    : (10 ** random.between(-1, 2.3)).toPrecision(3);
  say(`type “${words}” in “${control.name}”`);
  return user.type(control, words);
});

async function choose({ user, random, say }) {
  const control = await user.choose(random.share(), random.share());
  if (control) say(`choose ${control.name}`);
}

/** Scripts do not always wait, so the call is left to overlap what comes next. */
function call({ user, say }, method, ...given) {
  say(`minamo.${method}(${given.map((one) => JSON.stringify(one)).join(', ')})`);
  return user.page.evaluate(([name, values]) => void minamo[name](...values), [method, given]);
}

async function set(turn) {
  const names = await turn.user.page.evaluate(async () => {
    await minamo.readings();
    return Object.keys(minamo.settings());
  });
  const specs = Object.values(turn.app.specs).find(
    (one) => String(Object.keys(one).sort()) === String(names.sort()),
  );
  await call(turn, 'set', anySettings(turn.random, specs));
}

function open(turn) {
  const [id, specs] = turn.random.pick(Object.entries(turn.app.specs));
  return call(turn, 'open', id, anySettings(turn.random, specs));
}

function resize({ user, random, say }) {
  const sides = [random.whole(...SIDES.short), random.whole(...SIDES.long)];
  if (random.chance(0.5)) sides.reverse();
  say(`resize to ${sides.join(' × ')}`);
  return user.resize(...sides);
}

async function rotate({ user, say }) {
  say('rotate');
  await user.resize(...(await user.page.evaluate(() => [innerHeight, innerWidth])));
}

function followLink({ user, random, app, say }) {
  const [id, specs] = random.pick(Object.entries(app.specs));
  const settings = anySettings(random, specs);
  if (random.chance(0.2)) settings[random.pick(Object.keys(specs))] = random.pick(ODD_NUMBERS);
  const fragment = `#/${random.chance(0.1) ? 'nowhere' : id}?${new URLSearchParams(settings)}`;
  say(`go to ${fragment}`);
  return user.travel(fragment);
}

async function goBackOrForward({ user, random, say }) {
  const way = random.chance(0.6) ? 'back' : 'forward';
  const can = await user.page.evaluate(() => ({
    back: navigation.canGoBack,
    forward: navigation.canGoForward,
  }));
  if (!can[way]) return;
  say(`go ${way}`);
  await user.travel(way);
}

async function leaveDialog({ user, say }) {
  if (!(await user.inDialog())) return;
  say('press Escape');
  await user.page.keyboard.press('Escape');
}

/** Each action, after its weight: how often it is tried. */
export const ACTIONS = [
  [8, touch('stage')],
  [3, drag('stage')],
  [1, pressKeys('stage')],
  [7, drag('slider')],
  [1, pressKeys('slider')],
  [5, type],
  [12, choose],
  [6, press('switch')],
  [7, press('tab')],
  [14, press('button')],
  [3, press('menu')],
  [5, leaveDialog],
  [4, touch('picture')],
  [6, pressKeys('picture')],
  [4, set],
  [2, open],
  [1, (turn) => call(turn, 'reset', turn.random.whole(0, 999))],
  [2, (turn) => call(turn, 'advance', turn.random.whole(0, 20) / 1000)],
  [2, (turn) => call(turn, 'play')],
  [3, resize],
  [2, rotate],
  [3, followLink],
  [4, goBackOrForward],
];

/** Picks actions by their weights, until one of them does something. */
export async function actOnce(weighted, turn) {
  const actions = weighted.flatMap(([weight, action]) => several(weight, () => action));
  let done = false;
  const say = (words) => {
    done = true;
    turn.say(words);
  };
  while (!done) await turn.random.pick(actions)({ ...turn, say });
}
