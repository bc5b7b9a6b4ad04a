/** The usual benchmark: one table, with a row for each grid on each back end. */
import type { Benchmark } from '../../core/benchmark.ts';
import { BACKEND_NAMES, type Backend, type ComputeDevice } from '../../core/solver.ts';
import { openBackend, type SolverLoaders } from '../open-solver.ts';
import type { Work } from './measure.ts';
import { benchmarkOf, type BackendResult, type StepTiming } from './runner.ts';
import { text } from './strings.ts';
import { formatError, isEmulated, lostNotes, tableOf, type Columns } from './table.ts';

export interface GridCase<S extends ComputeDevice> {
  /** The grid's size, such as "252 × 168". */
  readonly name: string;
  readonly cells: number;
  /** The simulated time of one step. */
  readonly timeStep: number;
  /** False where the grid would take too long. */
  runsOn(solver: S): boolean;
  errorOf(solver: S): Promise<number>;
  /** Loads the case into the solver, and gives its steps. */
  load(solver: S): Work;
}

export interface GridRow<Case = unknown> extends StepTiming, BackendResult {
  readonly id: Case;
  readonly name: string;
  readonly cells: number;
  /** The simulated time that passes in one second. */
  readonly speed: number;
  readonly bytes: number;
}

/** A second table, with the same rows as the first. */
export interface ExtraTable<S, Extra> {
  words(): { title: string; note: string };
  /** Called after the steps are timed, while the solver still holds the case. */
  measure(solver: S, signal: AbortSignal): Promise<Extra>;
  columns(): Columns<{ readonly extra: Extra }>;
}

export interface GridBenchmark<S extends ComputeDevice, Case, Extra> {
  /** What `npm run bench -- --only` calls it. */
  readonly id: string;
  words(): { title: string; table: string; note: string };
  readonly loaders: SolverLoaders<S>;
  /** The back ends that have no steps of their own to time. */
  readonly without?: readonly Backend[];
  readonly cases: readonly Case[];
  build(id: Case): GridCase<S>;
  bytesOf(solver: S): Promise<number>;
  /** The columns between the row's name and its error. */
  columns(): Columns<GridRow<Case>>;
  readonly extraTable?: ExtraTable<S, Extra>;
}

function nameOf(row: GridRow): string {
  const backend = BACKEND_NAMES[row.backend];
  return `${isEmulated(row) ? text().inSoftware(backend) : backend}, ${row.name}`;
}

export function gridBenchmark<S extends ComputeDevice, Case, Extra = never>(
  spec: GridBenchmark<S, Case, Extra>,
): Benchmark {
  type CaseRow = Omit<GridRow<Case>, Exclude<keyof BackendResult, 'backend'>> & { extra?: Extra };
  const { extraTable } = spec;
  return benchmarkOf<{ solver: S }, Case, CaseRow[]>({
    parts: () => ({ [spec.id]: spec.words().title }),
    cases: () => spec.cases,
    nameOf: (id) => `${spec.words().title} ${spec.cases.indexOf(id) + 1}/${spec.cases.length}`,
    async open(backend, keep) {
      if (spec.without?.includes(backend)) return [];
      const solver = await openBackend(spec.loaders, backend, true);
      keep(solver);
      return [{ solver }];
    },
    async prepare(id, all, signal) {
      const grid = spec.build(id);
      const { name, cells, timeStep } = grid;
      const contenders = all.filter(({ solver }) => grid.runsOn(solver));
      const rowOf = async ({ step, error }: StepTiming, at: number): Promise<CaseRow> => {
        const { solver } = contenders[at];
        const [speed, bytes] = [(1000 * timeStep) / step, await spec.bytesOf(solver)];
        const extra = await extraTable?.measure(solver, signal);
        return { id, backend: solver.backend, name, cells, step, error, speed, bytes, extra };
      };
      return {
        contenders,
        errorOf: ({ solver }) => grid.errorOf(solver),
        steps: ({ solver }) => grid.load(solver),
        async result(measured) {
          // One at a time, since measuring one solver would slow another.
          const rows = [];
          for (const [at, timing] of measured.entries()) rows.push(await rowOf(timing, at));
          return rows;
        },
      };
    },
    sections({ lost, backends, cases }) {
      const { title, table, note } = spec.words();
      const rows = backends.flatMap((result) =>
        cases
          .flat()
          .flatMap((row) => (row.backend === result.backend ? { ...result, ...row } : [])),
      );
      const words = { title: table, note: [note, ...lostNotes(lost)].join(' ') };
      const columns: Columns<GridRow<Case>> = {
        [text().backendAndGrid]: nameOf,
        ...spec.columns(),
        [text().error]: ({ error }) => formatError(error),
      };
      const tables = [tableOf(words, rows, columns)];
      if (extraTable) {
        const extras = rows.map((row) => ({ ...row, extra: row.extra! }));
        const extraColumns = { [text().backendAndGrid]: nameOf, ...extraTable.columns() };
        tables.push(tableOf(extraTable.words(), extras, extraColumns));
      }
      return [{ title, tables }];
    },
  });
}
