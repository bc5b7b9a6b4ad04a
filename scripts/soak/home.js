/** The one state in which resource usage is compared, and the tour that warms the app up first. */

/** @type {[number, number]} CSS pixels. */
export const HOME_SIZE = [320, 568];
/** Settings that are quick to draw in software. Other experiments take their defaults. */
const CHEAP = {
  dish: { look: 'height', quality: 'low' },
  cell: { look: 'height', quality: 'low' },
  pool: { look: 'height', box: 4 },
  tank: { look: 'height', width: 150, quality: 'low' },
  tunnel: { quality: 'low' },
};
/** Settings that fill an experiment's caches. The dish keeps the colour table of each look. */
const CACHED = {
  dish: [{ look: 'ring-light' }, { look: 'halftone' }, { look: 'water', liquid: 'mercury' }],
};
/** The share that finds the last control of a role. */
const LAST = 0.999;

/** Waits for what was asked of the app, for any elements' code to load, and for them to be laid out. */
function settle(page) {
  return page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await minamo.readings();
    // The code of a closed tab's elements is not fetched until that tab opens.
    const isLoading = () =>
      [...document.querySelectorAll(':not(:defined)')].some((each) => each.checkVisibility());
    while (isLoading()) await frame();
    for (let i = 0; i < 3; i++) await frame();
  });
}

async function each(user, role, act) {
  const count = (await user.find(role, 0))?.count ?? 0;
  for (let index = 0; index < count; index++) await act((index + 0.5) / count);
}

function pressEach(user, role, then) {
  return each(user, role, async (share) => {
    await user.click(await user.find(role, share));
    await settle(user.page);
    await then();
  });
}

/** Turns off every tool that is on. */
async function release(user) {
  for (let control; (control = await user.find('pressed', 0));) {
    await user.click(control);
    await settle(user.page);
  }
}

/**
 * @param {import('./user.js').User} user
 * @param {string} id An experiment's.
 * @returns {Promise<void>}
 */
export function openCheaply({ page }, id) {
  return page.evaluate((given) => minamo.open(...given), [id, CHEAP[id]]);
}

/**
 * Puts each choice in the menu back to its first, and the dish back on `backend`.
 * @param {import('./user.js').User} user
 * @param {string} backend
 * @returns {Promise<void>}
 */
export async function resetMenu(user, backend) {
  const { page } = user;
  const running = () => page.evaluate(() => minamo.readings().then(() => minamo.backend));
  // A dialog may still be on its way.
  await settle(page);
  await user.leaveDialogs();
  // The small experiments run on the CPU, whatever is chosen.
  if (!(await page.evaluate(() => 'quality' in minamo.settings()))) await openCheaply(user, 'dish');
  await user.click(await user.find('menu', LAST));
  while (!(await user.inDialog())) await settle(page);
  await each(user, 'combobox', (share) => user.choose(share, 0));
  await release(user);
  if ((await running()) !== backend) {
    // The menu ends with the way to the diagnostics, where the back end is chosen.
    await user.click(await user.find('button', LAST));
    await settle(page);
    await user.choose(0, backend);
  }
  await user.leaveDialogs();
  if ((await running()) !== backend) throw new Error(`${backend} could not be started`);
}

async function fillCaches(user, id) {
  for (const changes of CACHED[id] ?? [])
    await user.page.evaluate((one) => minamo.set(one), changes);
  await openCheaply(user, id);
}

function visitTabs(user) {
  return pressEach(user, 'tab', async () => {
    if (await user.find('picture', 0)) await settle(user.page);
  });
}

/**
 * Loads the code that comes on demand, and fills the caches.
 * @param {import('./user.js').User} user
 * @param {string} backend
 * @returns {Promise<void>}
 */
export async function tour(user, backend) {
  const { page } = user;
  // Only a GPU back end fills the page's own caches, and an action may switch to one.
  if (backend === 'cpu') {
    await openCheaply(user, await page.evaluate(() => minamo.experiments[0]));
    await resetMenu(user, 'webgl2');
  }
  for (const id of await page.evaluate(() => minamo.experiments)) {
    await openCheaply(user, id);
    await visitTabs(user);
    await fillCaches(user, id);
    await pressEach(user, 'toggle', () => page.evaluate(() => minamo.pause()));
  }
}

/**
 * @param {import('./user.js').User} user
 * @param {import('./app.js').App} app
 * @param {string} backend
 * @returns {Promise<void>}
 */
export async function goHome(user, app, backend) {
  const { page } = user;
  const id = 'dish';
  const specs = app.specs[id];
  await page.evaluate(() => minamo.pause());
  await user.resize(...HOME_SIZE);
  // Leaving an experiment puts its measuring tools away.
  await page.evaluate(() => minamo.open(minamo.experiments.at(-1)));
  await resetMenu(user, backend);
  await release(user);
  // A new link dismisses the notices, and a new value the message about a typed one.
  const nudged = Object.entries(specs)
    .filter(([, spec]) => spec.kind === 'number')
    .map(([name, spec]) => [name, spec.default + (spec.max - spec.default) / 1000]);
  await user.travel(
    `#/${id}?${new URLSearchParams({ ...Object.fromEntries(nudged), ...CHEAP[id] })}`,
  );
  await settle(page);
  // The first move of a slider may start a worker.
  await user.focus('slider');
  await page.keyboard.press('ArrowLeft');
  await settle(page);
  // The CPU back end has caches of its own, which go with its worker.
  if (backend === 'cpu') await fillCaches(user, id);
  else await openCheaply(user, id);
  await release(user);
  // Each tab may keep something from the last time that it was open.
  await visitTabs(user);
  // Read-back buffers are pooled, and this fills the pool further than any action does.
  await page.evaluate(() => Promise.all(Array.from({ length: 8 }, () => minamo.readings())));
}
