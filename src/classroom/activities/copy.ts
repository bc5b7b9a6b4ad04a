/** Copies a built-in lesson into an activity, in the present language. See `source.ts` for what is not copied. */
import type { Lesson, Measuring, Page, TableDefinition, TableResult } from '../../core/lesson.ts';
import type { Numbers } from '../../core/notebook.ts';
import type { Values } from '../../core/settings.ts';
import type { Cell, Row } from '../../core/table.ts';
import { fitTo } from '../../physics/numerics/curve-fit.ts';
import {
  blankActivity,
  type Activity,
  type ActivityColumn,
  type ActivityPage,
  type ActivityTable,
} from './activity.ts';
import { RESULTS } from './results.ts';
import { cellIn } from './rows.ts';
import { isRightByGroup, publicSettingsOf } from './source.ts';

/** Made-up measurements, which show how a cell follows from them. One is an acute angle, and one is not. */
const PROBES = [47.36, 131.2];
const POINTS = { xs: [1, 2, 4], ys: [3.1, 4.7, 9.9] };

interface Sample {
  readonly settings: Values;
  readonly found: Numbers;
  readonly row: Row;
}

/** For each trial of the page, its row for each probe. */
function samplesOf({ trials, measuring }: Page): Sample[][] {
  return trials!.map((trial, index) =>
    PROBES.map((probe) => {
      const settings = trial.settings();
      const quantities = Object.keys(trial.expected!());
      const found = Object.fromEntries(quantities.map((name, i) => [name, probe + i]));
      return { settings, found, row: measuring!.record!.row(settings, found, index) };
    }),
  );
}

/** The plainest kind of column that gives the same cell in every sample. */
function columnLike(id: string, heading: string, trials: readonly Sample[][]): ActivityColumn {
  const [[first]] = trials;
  const candidates: ActivityColumn[] = [
    { id, heading, kind: 'setting', setting: id },
    ...Object.keys(first.found).flatMap((quantity) =>
      [{}, { digits: 3 }, { digits: 3, acute: true }].map(
        (rounding) => ({ id, heading, kind: 'measured', quantity, ...rounding }) as const,
      ),
    ),
  ];
  const match = candidates.find((column) =>
    trials
      .flat()
      .every(({ settings, found, row }) => cellIn(column, {}, settings, found) === row[id]),
  );
  const isConstant = trials.every(([one, other]) => one.row[id] === other.row[id]);
  return match ?? { id, heading, kind: isConstant ? 'constant' : 'builtIn' };
}

function resultLike(result: TableResult, kind: 'none' | 'line' | 'power'): ActivityTable['result'] {
  const fit = kind === 'none' ? undefined : fitTo(POINTS, kind);
  const probe = ({ of }: Pick<TableResult, 'of'>): unknown =>
    of(typeof fit === 'object' ? fit : undefined, POINTS)?.toPrecision(10);
  const kinds = Object.keys(RESULTS) as (keyof typeof RESULTS)[];
  const of = kinds.find((each) => probe(result) && probe(RESULTS[each]) === probe(result));
  return { ...result, of: of ?? 'builtIn' };
}

function tableLike(id: string, table: TableDefinition, pages: readonly Page[]): ActivityTable {
  const trials = pages.filter((page) => page.measuring?.record?.table === id).flatMap(samplesOf);
  const { x = '', y = '', by = '', logX = false, logY = false, fit = 'none' } = table.graph;
  return {
    id,
    title: table.title,
    columns: Object.entries(table.columns).map(([name, { heading, formula }]) =>
      formula ? { id: name, heading, kind: 'formula', formula } : columnLike(name, heading, trials),
    ),
    graph: { x, y, by, logX, logY, fit, theory: table.graph.theory ?? false },
    result: table.result && resultLike(table.result, fit),
  };
}

function measuringLike({ record, ...measuring }: Measuring): ActivityPage['measuring'] {
  return { ...measuring, table: record?.table };
}

function pageLike(lesson: Lesson, page: Page, tables: readonly ActivityTable[]): unknown {
  const table = tables.find(({ id }) => id === page.measuring?.record?.table);
  const constantsOf = ({ row }: Sample): Record<string, Cell> =>
    Object.fromEntries(
      table!.columns.flatMap(({ id, kind }) => (kind === 'constant' ? [[id, row[id]]] : [])),
    );
  const constants = table && samplesOf(page).map(([sample]) => constantsOf(sample));
  return {
    ...page,
    right: isRightByGroup(lesson, page.id) ? undefined : page.right,
    trials: page.trials?.map((trial, i) => ({
      ...trial,
      settings: publicSettingsOf(lesson, page.id)[i],
      stopAt: trial.stopAt?.(),
      constants: constants?.[i],
    })),
    measuring: page.measuring && measuringLike(page.measuring),
  };
}

/** A new activity, with an id of its own. */
export function activityFrom(lesson: Lesson): Activity {
  const { number: source, age, minutes } = lesson;
  const { title, about } = lesson.describe();
  const pages = lesson.pages('');
  const tables = Object.entries(lesson.tables()).map(([id, table]) => tableLike(id, table, pages));
  const copy = {
    ...blankActivity({ title, about, age, minutes, source, tables }),
    pages: pages.map((page) => pageLike(lesson, page, tables)),
    // A later release may add pages to the source, and a page with the same id would be taken for a copy.
    nextPageId: 100,
  };
  // JSON leaves out the functions and whatever is undefined.
  return JSON.parse(JSON.stringify(copy));
}
