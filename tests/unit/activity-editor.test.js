import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ActivitySchema, LIMITS } from '../../src/classroom/activities/activity.ts';
import { activityFrom } from '../../src/classroom/activities/copy.ts';
import { activityOf, withDefaults } from '../../src/classroom/activities/editor/defaults.ts';
import { allProblems, Draft } from '../../src/classroom/activities/editor/draft.ts';
import * as pages from '../../src/classroom/activities/editor/page-edits.ts';
import { text } from '../../src/classroom/activities/editor/strings.ts';
import * as tables from '../../src/classroom/activities/editor/table-edits.ts';
import * as trials from '../../src/classroom/activities/editor/trial-edits.ts';
import { lessonOf } from '../../src/classroom/activities/lesson-of.ts';
import { canonicalJson } from '../../src/core/canonical-json.ts';
import { myActivity, saveActivity } from '../../src/classroom/activities/store.ts';
import { stagedTrials, toolsOf, trialFrom } from '../../src/classroom/activities/trials.ts';
import { LESSONS, manifestOf } from '../../src/classroom/lessons/lessons.ts';
import { expectedTable } from '../../src/classroom/lessons/tables.ts';
import { text as measureText } from '../../src/classroom/measure/strings.ts';
import { setLocale } from '../../src/core/numbers.ts';
import { defaultsOf } from '../../src/core/settings.ts';
import { TranslatedError } from '../../src/core/text.ts';
import { analyse } from './activities.js';

vi.mock('../../src/classroom/lessons/lessons.ts', async (original) =>
  (await import('./activities.js')).withSpecsOnly(original),
);
vi.mock('../../src/classroom/activities/store.ts', () => {
  const kept = new Map();
  return {
    myActivity: (id) => kept.get(id),
    saveActivity(activity) {
      const revision = 1 + (kept.get(activity.id)?.revision ?? 0);
      return kept.set(activity.id, { ...activity, revision }).get(activity.id);
    },
  };
});

const EXPERIMENTS = Object.keys(import.meta.glob('../../src/experiments/*/manifest.ts')).map(
  (path) => path.split('/').at(-2),
);
const specs = new Map(
  await Promise.all(EXPERIMENTS.map(async (id) => [id, (await manifestOf(id).load()).specs])),
);

const setUp = (id, changes = {}) =>
  trialFrom({
    manifest: { id },
    experiment: { specs: specs.get(id) },
    settings: { ...defaultsOf(specs.get(id)), ...changes },
  });
const started = (id, changes) => activityOf('Title', setUp(id, changes), specs);
const edited = (activity, ...edits) =>
  edits.reduce((old, edit) => withDefaults(old, edit(old), specs), activity);
const series = (name, values) => (old) => trials.withSeries(old, 0, name, values, specs);
const inTable = (change) => (old) => tables.withTable(old, 'table1', change);
const squared = inTable((table) =>
  tables.withColumn(table, tables.formulaColumn(table, { kind: 'square', of: [table.graph.y] })),
);
const headingsOf = (activity) => activity.tables[0].columns.map(({ heading }) => heading);
const messagesOf = async (activity) => (await allProblems(activity)).map(({ message }) => message);
const fitOf = (activity) =>
  analyse(expectedTable({ lesson: lessonOf(activity), group: '' }, 'table1')).series[0].fit;
const pendulum = () => edited(started('swing', { pump: 0 }), series('length', [1, 2, 3, 4]));

describe('the defaults', () => {
  test.each(EXPERIMENTS)('of the %s can be shared as they are, and name its tools', async (id) => {
    expect(await messagesOf(started(id))).toEqual([]);
    expect(Object.keys({ ...measureText().tools, ...text().tools })).toEqual(
      expect.arrayContaining(Object.keys(toolsOf(id))),
    );
  });

  test('plot a pendulum’s period against its length, with the fit that the theory gives', () => {
    const activity = pendulum();
    expect(headingsOf(activity)).toEqual(['Length (m)', 'Period (s)']);
    expect(activity.pages[0].trials.map(({ label }) => label)).toEqual([
      '1 m',
      '2 m',
      '3 m',
      '4 m',
    ]);
    expect(activity.tables[0]).toMatchObject({
      graph: { fit: 'power', theory: true },
      result: { of: 'exponent' },
    });
    expect(fitOf(activity).exponent[0]).toBeCloseTo(0.5, 3);
  });

  test('become a straight line of slope 4π²/g when the period is squared', () => {
    const activity = edited(
      pendulum(),
      squared,
      inTable((table) => tables.withGraph(table, { y: 'column3' })),
    );
    expect(activity.tables[0].result).toMatchObject({ of: 'slope', unit: 's²/m' });
    expect(fitOf(activity).slope[0]).toBeCloseTo((4 * Math.PI ** 2) / 9.81, 1);
  });

  test('follow another setting and quantity, and leave what the teacher wrote', () => {
    const measure = (old) =>
      pages.withPage(old, 0, {
        measuring: { tool: 'readings', quantity: 'swingAngle', table: 'table1' },
      });
    const activity = edited(pendulum(), squared, series('drag', [0, 0.1]), measure);
    const drag = specs.get('swing').drag.label();
    expect(headingsOf(activity)).toEqual([
      `${drag} (1/s)`,
      'Swing amplitude (°)',
      'Swing amplitude² (°²)',
    ]);
    expect(activity.tables[0].graph).toMatchObject({ fit: 'none', theory: false });
    expect(activity.pages[0].ask).toContain('Swing amplitude');
    const written = edited(
      pendulum(),
      (old) => pages.withPage(old, 0, { ask: 'Mine' }),
      inTable((table) => tables.withGraph(table, { fit: 'line' })),
      measure,
    );
    expect([written.pages[0].ask, written.tables[0].graph.fit]).toEqual(['Mine', 'line']);
  });

  test('put a prediction before the measuring, and the graph on a question after it', () => {
    const add = (type) => (old) => pages.withNewPage(old, type);
    const activity = edited(pendulum(), add('written'), add('prediction'));
    expect(activity.pages.map(({ kind, graph }) => [kind, graph])).toEqual([
      ['predict', undefined],
      ['measure', undefined],
      ['explain', 'table1'],
    ]);
    const without = edited(activity, (old) => pages.withoutPage(old, 0));
    expect([without.tables, without.pages[1].graph]).toEqual([[], undefined]);
  });

  test(
    'leave a copied lesson’s tables alone when a set-up is renamed',
    { tags: ['slow'], timeout: 60_000 },
    () => {
      for (const copy of LESSONS.map(activityFrom)) {
        const { id } = copy.pages.find(({ kind }) => kind === 'measure');
        const renamed = edited(copy, (old) => trials.withTrial(old, id, 0, { label: 'Mine' }));
        expect(canonicalJson(renamed.tables)).toBe(canonicalJson(copy.tables));
      }
    },
  );
});

test('arranging all the set-ups keeps their series, and another experiment replaces them', async () => {
  const arrange = (trial) => (old) => trials.withSetUp(old, 0, 'all', trial, specs);
  const {
    pages: [page],
  } = edited(pendulum(), arrange(setUp('swing', { drag: 0.3, length: 5 })));
  expect(page.trials.map(({ settings }) => [settings.length, settings.drag])).toEqual(
    [1, 2, 3, 4].map((length) => [length, 0.3]),
  );
  const tunnel = edited(pendulum(), arrange(setUp('tunnel')));
  expect(headingsOf(tunnel)[1]).toBe('Lift coefficient');
  expect(await messagesOf(tunnel)).toEqual([]);
});

test('a dish that is shaken too gently to have waves is a problem', async () => {
  const activity = edited(started('dish', { amplitude: 0.3 }), series('frequency', [30, 140]));
  expect(await messagesOf(activity)).toEqual([expect.stringMatching(/“140 Hz”.*stays flat/)]);
});

test('the right choice stays with its words', () => {
  const asked = pages.withPage(pendulum(), 0, { choices: ['a', 'b', 'c'], right: 1 });
  const rights = [0, 1, 2].map((index) => pages.withoutChoice(asked, 0, index).pages[0].right);
  expect(rights).toEqual([0, undefined, 1]);
});

test('a series is read as people type it, or refused with the cause', () => {
  const read = (typed) => trials.readSeries(typed, specs.get('swing').length);
  for (const typed of ['1, 1.5,2', '１、１．５　２', '1;1.5 2 '])
    expect(read(typed)).toEqual([1, 1.5, 2]);
  expect(() => read('1 two')).toThrow('“two” is not a number');
  expect(() => read('1 9')).toThrow('from 1 to 5 m');
  expect(() => read(' ')).toThrow('Type the values');
  expect(() => read('1 '.repeat(LIMITS.trials + 1))).toThrow(`at most ${LIMITS.trials}`);
  onTestFinished(() => setLocale('en'));
  setLocale('de');
  expect(read('1, 1,5; 2')).toEqual([1, 1.5, 2]);
});

describe('a draft', () => {
  const opened = async () => {
    const draft = new Draft(saveActivity(pendulum()));
    await draft.load();
    return draft;
  };

  test('stores every key, undoes them together, and never gives a page’s id out twice', async () => {
    const draft = await opened();
    const stored = () => myActivity(draft.activity.id);
    for (const title of ['A', 'Ab']) draft.edit((old) => ({ ...old, title }), 'title');
    draft.edit((old) => pages.withNewPage(old, 'read'));
    draft.history.go('undo');
    expect(stored()).toMatchObject({ title: 'Ab', pages: [{ id: 0 }], nextPageId: 2 });
    draft.history.go('undo');
    expect(stored().title).toBe('Title');
    draft.history.go('redo');
    expect(stored().title).toBe('Ab');
  });

  test('refuses what could not be read back, and takes in another tab’s changes', async () => {
    const draft = await opened();
    expect(() => draft.edit((old) => ({ ...old, age: 1 }))).toThrow(text().cannotStore);
    saveActivity({ ...draft.activity, title: 'Elsewhere' });
    await draft.load();
    expect(draft.activity).toMatchObject({ age: 15, title: 'Elsewhere' });
  });
});

/** Each is given the activity, one of its pages, and a way to pick from a list. */
const EDITS = [
  (old, _, pick) => pages.withNewPage(old, pick(pages.PAGE_TYPES.slice(0, -1))),
  (old, _, pick) => tables.withMeasuringPage(old, setUp(pick(EXPERIMENTS))),
  (old, { id }) => pages.withPageDuplicated(old, id),
  (old, { id }) => (old.pages.length > 1 ? pages.withoutPage(old, id) : old),
  (old, { id }, pick) => pages.withPageMoved(old, id, pick([-1, 1])),
  (old, { id, choices }) =>
    pages.withPage(old, id, { ask: 'Why?', choices: choices?.map((_, i) => `${i}`) }),
  (old, { id, choices }) => (choices ? pages.withNewChoice(old, id) : old),
  (old, { id, choices }) => (choices ? pages.withoutChoice(old, id, 0) : old),
  (old, { id, trials: own }, pick) =>
    trials.withSetUp(
      old,
      id,
      pick(['new', 'all', ...(own ?? []).keys()]),
      setUp(pick(EXPERIMENTS)),
      specs,
    ),
  (old, { id, trials: own }) => trials.withTrials(old, id, own?.slice(1) ?? [], specs),
  (old, { id, trials: [first] = [] }, pick) => {
    if (!first) return old;
    const own = specs.get(first.experiment);
    const name = pick(
      trials.physicalSettings(first, own).filter((each) => own[each].kind === 'number'),
    );
    const values = name && trials.suggestedSeries(own[name], trials.valueIn(first, own, name));
    return name ? trials.withSeries(old, id, name, values.slice(0, 3), specs) : old;
  },
  (old, { id, measuring }, pick) => {
    const [trial] = stagedTrials(old, id);
    if (!trial) return old;
    const [tool, units] = pick(Object.entries(toolsOf(trial.experiment)));
    return pages.withPage(old, id, {
      measuring: { tool, quantity: pick(Object.keys(units)), table: measuring?.table },
    });
  },
  (old, { id, kind }) => (kind === 'measure' ? tables.withNewTable(old, id) : old),
  ...[
    (table, of) =>
      tables.withColumn(table, tables.formulaColumn(table, { kind: 'inverse', of: [of] })),
    (table, id) => tables.withoutColumn(table, id),
    (table, y) => tables.withGraph(table, { y, fit: 'line' }),
  ].map(
    (change) =>
      (old, { measuring }, pick) =>
        tables.withTable(old, measuring?.table, (table) =>
          table.columns.length > 0 ? change(table, pick(table.columns).id) : table,
        ),
  ),
];

/** Whether each edited activity can run. */
async function outcomesOfRandomEdits(numRuns) {
  const outcomes = new Set();
  const run = async (start, steps) => {
    let activity =
      start < 20
        ? started(EXPERIMENTS[start % EXPERIMENTS.length])
        : activityFrom(LESSONS[start % LESSONS.length]);
    for (const [edit, page, choice] of steps) {
      const pick = (items) => items[choice % items.length];
      try {
        activity = edited(activity, (old) =>
          EDITS[edit](old, old.pages[page % old.pages.length], pick),
        );
      } catch (error) {
        if (!(error instanceof TranslatedError)) throw error;
      }
      v.parse(ActivitySchema, JSON.parse(JSON.stringify(activity)));
    }
    const problems = await allProblems(activity);
    outcomes.add(problems.length === 0);
    for (const { message, page, table } of problems) {
      expect(message).not.toMatch(/undefined|NaN|same id/);
      const isBeside = (each) => each.id === page || (table && each.measuring?.table === table);
      expect((page ?? table) === undefined || activity.pages.some(isBeside)).toBe(true);
    }
    if (problems.length > 0) return;
    const lesson = lessonOf(activity);
    for (const { id } of activity.tables)
      expect(Object.keys(expectedTable({ lesson, group: '' }, id).rows).length).toBeGreaterThan(0);
  };
  const step = fc.tuple(fc.nat(EDITS.length - 1), fc.nat(99), fc.nat(99));
  await fc.assert(
    fc.asyncProperty(fc.nat(31), fc.array(step, { maxLength: 30, size: 'max' }), run),
    { seed: 23, numRuns },
  );
  return outcomes;
}

test('random edits end in an activity that runs, or whose problems are named', async () => {
  expect(await outcomesOfRandomEdits(15)).toEqual(new Set([true, false]));
}, 30_000);

test('many more random edits do too', { tags: ['slow'], timeout: 120_000 }, async () => {
  expect(await outcomesOfRandomEdits(150)).toEqual(new Set([true, false]));
});
