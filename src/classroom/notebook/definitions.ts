/** What the experiments tell the notebook. A stored table can use it while its experiment is closed. */
import type { NotebookDefinition, Theory } from '../../core/notebook.ts';
import type { Table } from '../../core/table.ts';
import { columnHolding } from './cells.ts';

const byPath = import.meta.glob<NotebookDefinition>('../../experiments/*/notebook.ts', {
  eager: true,
  import: 'notebook',
});

export const DEFINITIONS: readonly NotebookDefinition[] = Object.values(byPath);

/** The theories that apply to measurements from a file. */
export const IMPORT_THEORIES = DEFINITIONS.flatMap(({ theory }) =>
  theory?.imports ? { ...theory, imports: theory.imports } : [],
);

/** An imported table has no experiment, and gets the theory whose inputs best match its columns. */
export function theoryOf(table: Table): Theory | undefined {
  if (table.experiment) return byPath[`../../experiments/${table.experiment}/notebook.ts`]?.theory;
  const score = ({ inputs: needs }: Theory): number =>
    Object.keys(needs).reduce((sum, input) => sum + (columnHolding(table, input) ? 1 : -1), 0);
  return IMPORT_THEORIES.toSorted((a, b) => score(b) - score(a))[0];
}
