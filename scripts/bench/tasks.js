/**
 * Finds each experiment's longest task on the main thread. While it plays, it is taken through every
 * scene, a reset, and each setting's extremes or options.
 */
import { markdownTable } from '../markdown.js';
import { LONG_TASK, traceMainThread } from './trace.js';

/** The dearest set-ups, which no single setting reaches. Each plays for `seconds`, to take in a checkpoint. */
const DEAREST = {
  dish: [
    { settings: { shape: 'square', width: 200, frequency: 400, quality: 'high' }, seconds: 6 },
    { settings: { width: 200, frequency: 400, amplitude: 10, quality: 'high' }, seconds: 0 },
  ],
  cell: [
    { settings: { width: 24.5, edge: 'pinned', frequency: 400, amplitude: 5 }, seconds: 3 },
    { settings: { width: 130, edge: 'pinned', frequency: 400, amplitude: 10 }, seconds: 0 },
  ],
  tank: [{ settings: { width: 400, frequency: 30, quality: 'high' }, seconds: 3 }],
  pool: [
    { settings: { box: 39, ratio: '6:7' }, seconds: 1 },
    { settings: { liquid: 'custom', viscosity: 200, depth: 1, ratio: '6:7' }, seconds: 0 },
  ],
};

/** Three tones that change ten times a second, as they do to music. */
const NOTES = {
  cell: {
    settings: {
      width: 20,
      meniscus: 0.3,
      frequency: 220,
      amplitude: 2,
      amplitude2: 1.4,
      amplitude3: 1,
    },
    chords: [
      { frequency: 220, frequency2: 174.6, frequency3: 146.8 },
      { frequency: 196, frequency2: 164.8, frequency3: 130.8 },
      { frequency: 110, frequency2: 138.6, frequency3: 164.8 },
      { frequency: 146.8, frequency2: 185, frequency3: 220 },
    ],
  },
};
const CHANGING_NOTES = 'notes changing 10 times a second';

/** It runs in the page, and marks the trace with the name of each thing that it does. */
async function tour({ id, dearest, notes, changingNotes }) {
  const { lab } = document.querySelector('minamo-shell');
  const frame = () => new Promise(requestAnimationFrame);
  const wait = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  const run = async (name, action) => {
    performance.mark(name);
    await action();
    await lab.settled();
    await frame();
    await wait(0);
  };
  const ways = {
    script: (changes) => minamo.set(changes),
    control: (changes) =>
      'scene' in changes ? lab.updater.startWith(changes) : lab.adjust(changes),
    link(changes) {
      location.hash = `#/${id}?${new URLSearchParams(changes)}`;
      return wait(0);
    },
  };
  const change = (way, changes) =>
    run(`${way}: ${decodeURIComponent(new URLSearchParams(changes))}`, () => ways[way](changes));

  await run('opening', () => minamo.open(id));
  const { scene, ...specs } = lab.current.experiment.specs;
  const defaults = minamo.settings();
  for (const name of Object.keys(scene?.options() ?? {})) await change('control', { scene: name });
  await run('reset', () => minamo.reset(1));

  for (const [name, spec] of Object.entries(specs)) {
    const values = {
      number: () => [spec.min, spec.max],
      choice: () => Object.keys(spec.options()),
      switch: () => [true, false],
      code: () => spec.named?.ids ?? [],
    }[spec.kind]();
    // A setting such as the viscosity counts only with a certain choice of another.
    const choices = Object.entries(specs).flatMap(([other, { kind, options }]) =>
      (kind === 'switch' ? [true] : Object.keys(options?.() ?? {})).map((to) => ({ [other]: to })),
    );
    const needed = [{}, ...choices].find(
      (each) => spec.applies?.({ ...defaults, ...each }) ?? true,
    );
    for (const value of values.filter((each) => each !== defaults[name])) {
      await change('link', { ...needed, [name]: value });
      await change('script', { [name]: defaults[name] });
      await change('control', { [name]: value });
    }
  }

  for (const { settings, seconds } of dearest) {
    for (const way of Object.keys(ways)) {
      await run('opening', () => minamo.open(id));
      await change(way, settings);
    }
    const link = decodeURIComponent(new URLSearchParams(settings));
    await run(`reset: ${link}`, () => minamo.reset(1));
    await run(`playing: ${link}`, () => wait(seconds));
  }

  if (!notes) return;
  await run('opening', () => minamo.open(id, notes.settings));
  await run(changingNotes, async () => {
    for (let i = 1; i <= 50; i++) {
      lab.adjust(notes.chords[i % notes.chords.length]);
      await wait(0.1);
    }
  });
}

/** Every task of one experiment's tour, with what caused it. The one that worked longest comes first. */
export async function tasksOf(browser, site, id) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, serviceWorkers: 'block' });
  await page.goto(`${site}#/${id === 'swing' ? 'spring' : 'swing'}`);
  await page.evaluate(() => minamo.ready);
  await page.locator('minamo-shell').waitFor({ state: 'attached' });
  const { tasks, marks } = await traceMainThread(browser, page, () =>
    page.evaluate(tour, {
      id,
      dearest: DEAREST[id] ?? [],
      notes: NOTES[id],
      changingNotes: CHANGING_NOTES,
    }),
  );
  await page.close();
  return tasks
    .map((task) => ({
      ...task,
      cause: marks.findLast(({ start }) => start < task.start + task.took)?.name,
    }))
    .filter(({ cause }) => cause)
    .sort((a, b) => b.worked - a.worked);
}

function rowOf(id, tasks) {
  const [{ worked, cause }] = tasks;
  const long = tasks.filter((task) => task.worked > LONG_TASK);
  return [id, worked.toFixed(1), `\`${cause}\``, long.length];
}

export async function tasksTable(browser, site) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(site);
  const ids = await page.evaluate(() => minamo.experiments);
  await page.close();
  const rows = [];
  for (const id of ids) {
    console.error(`Trying every scene and setting of ${id}`);
    const tasks = await tasksOf(browser, site, id);
    rows.push(rowOf(id, tasks));
    if (id in NOTES)
      rows.push(
        rowOf(
          id,
          tasks.filter(({ cause }) => cause === CHANGING_NOTES),
        ),
      );
  }
  const columns = ['Experiment', 'Most work in a task, ms', 'Its cause', 'Long tasks'];
  return `## The main thread, through every scene and setting\n\n${markdownTable(columns, rows)}`;
}
