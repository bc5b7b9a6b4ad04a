/** The benchmark's results, in words and figures. */
import type { Section, ResultTable } from '../../../core/benchmark.ts';
import { formatNumber } from '../../../core/numbers.ts';
import { BACKEND_NAMES } from '../../../core/solver.ts';
import { COPY_BYTES } from '../../../gpu/lower-bounds.ts';
import type { BackendResult } from '../../../runtime/benchmark/runner.ts';
import { text as sharedText } from '../../../runtime/benchmark/strings.ts';
import {
  formatError,
  formatMet,
  formatSmall,
  isEmulated,
  lostNotes,
  tableOf,
  type Columns,
} from '../../../runtime/benchmark/table.ts';
import { text as waveText } from '../../../kits/liquid/strings.ts';
import { CASES, type CaseId } from './cases.ts';
import { pickedBackend, type CaseResult, type KernelResult, type DishResults } from './results.ts';
import { text } from './strings.ts';
import { isMet, outcomesOf, TARGETS } from './targets.ts';
import { CHECK_STEPS, PICTURE_SIZE, VIEWS } from './workload.ts';

export function caseName(id: CaseId): string {
  return id === '1024' ? '1024²' : `${CASES[id].frequency} Hz`;
}

function nameOf({ backend, kernel, picked }: KernelResult): string {
  return `${BACKEND_NAMES[backend]} ${kernel}${picked ? ' ★' : ''}`;
}

/** Bytes a ms, read and written together. */
function bandwidthOf({ copy }: BackendResult): number {
  return (2 * COPY_BYTES) / copy;
}

function realTimeFactor({ timeStep }: CaseResult, kernel?: KernelResult): number | undefined {
  return kernel?.measured && (1000 * timeStep) / kernel.measured.step;
}

/** A column for each back end. */
function byBackend<Item extends Pick<BackendResult, 'backend'>, Row>(
  items: readonly Item[],
  cell: (item: Item, row: Row) => number | undefined,
): Columns<Row> {
  return Object.fromEntries(
    items.map((item) => [BACKEND_NAMES[item.backend], (row: Row) => cell(item, row)]),
  );
}

function speedTable(result: CaseResult): ResultTable {
  const words = text().speed;
  return tableOf({ ...words, note: words.note(String(CHECK_STEPS)) }, result.kernels, {
    [text().kernel]: nameOf,
    [words.cellSteps]: ({ measured }) =>
      measured ? result.wetCells / (1000 * measured.step) : words.tooSlow,
    [words.realTime]: (kernel) => realTimeFactor(result, kernel),
    [words.mainThread]: ({ measured }) => measured && formatNumber(measured.frame, 2),
    [sharedText().error]: ({ measured }) => measured && formatError(measured.error),
  });
}

function boundsTable({ kernels }: CaseResult, { backends }: DishResults): ResultTable {
  const words = text().bounds;
  const rows = kernels.map((kernel) => ({
    ...backends.find(({ backend }) => backend === kernel.backend)!,
    ...kernel,
    ...kernel.traffic,
  }));
  return tableOf(words, rows, {
    [text().kernel]: nameOf,
    [words.step]: ({ measured }) => measured && 1000 * measured.step,
    [words.bytes]: ({ bytes }) => bytes / 1000,
    [words.moving]: (row) => (1000 * row.bytes) / bandwidthOf(row),
    [words.dispatches]: ({ dispatches }) => (dispatches ? formatNumber(dispatches, 2) : undefined),
    [words.launching]: (row) =>
      row.dispatches ? 1000 * row.dispatches * row.emptyDispatch : undefined,
  });
}

function memoryTable(result: CaseResult): ResultTable {
  const words = text().memory;
  const cells = result.columns * result.rows;
  const rows = result.kernels.flatMap((kernel) =>
    kernel.measured ? { ...kernel, ...kernel.measured.memory } : [],
  );
  return tableOf(words, rows, {
    [text().kernel]: nameOf,
    [words.stepping]: ({ stepping }) => stepping / cells,
    [words.drawing]: ({ drawing }) => drawing / cells,
    [words.reading]: ({ reading }) => reading / cells,
    [words.total]: ({ stepping, drawing, reading }) => (stepping + drawing + reading) / 1e6,
  });
}

function drawingTable({ drawing }: CaseResult): ResultTable {
  const { look, looks, tilted } = waveText();
  return tableOf({ title: text().drawing(String(PICTURE_SIZE)) }, [...VIEWS.keys()], {
    [look]: (at) => (VIEWS[at].tilted ? tilted : looks[VIEWS[at].look]),
    ...byBackend(drawing, ({ times }, at: number) => times[at]),
  });
}

function overviewTable(results: DishResults): ResultTable {
  const words = text().overview;
  const note = words.note(BACKEND_NAMES[pickedBackend(results)]);
  return tableOf({ ...words, note }, results.cases, {
    [words.dish]: ({ id }) => caseName(id),
    ...byBackend(results.backends, ({ backend }, result: CaseResult) => {
      const picked = result.kernels.find((one) => one.picked && one.backend === backend);
      return realTimeFactor(result, picked);
    }),
  });
}

function targetTable(results: DishResults): ResultTable {
  const words = text().targets;
  return tableOf(words, outcomesOf(results), {
    [words.what]: ({ target, backend }) =>
      words.names[target] + (backend ? ` · ${BACKEND_NAMES[backend]}` : ''),
    [words.found]: ({ value }) => formatSmall(value),
    [words.aim]: ({ target }) => {
      const limit = TARGETS[target];
      return 'min' in limit ? `≥ ${formatSmall(limit.min)}` : `≤ ${formatSmall(limit.max)}`;
    },
    [words.met]: (outcome) => formatMet(isMet(outcome)),
  });
}

function backendTable({ backends, lost }: DishResults): ResultTable {
  const words = text().backends;
  return tableOf({ ...words, note: lostNotes(lost).join(' ') }, backends, {
    [words.adapter]: (row) => {
      const name = `${BACKEND_NAMES[row.backend]} · ${row.adapter}`;
      return isEmulated(row) ? sharedText().inSoftware(name) : name;
    },
    [words.bandwidth]: (row) => bandwidthOf(row) / 1e6,
    [words.emptyDispatch]: (row) => (row.backend === 'cpu' ? undefined : 1000 * row.emptyDispatch),
  });
}

export function sectionsOf(results: DishResults): Section[] {
  return [
    {
      title: text().summary,
      tables: [overviewTable(results), targetTable(results), backendTable(results)],
    },
    ...results.cases.map((result) => ({
      title: text().grid(caseName(result.id), `${result.columns} × ${result.rows}`),
      tables: [
        speedTable(result),
        boundsTable(result, results),
        memoryTable(result),
        drawingTable(result),
      ],
    })),
  ];
}
