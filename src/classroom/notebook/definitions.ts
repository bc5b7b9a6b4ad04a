/** What the experiments tell the notebook. A stored table can use it while its experiment is closed. */
import type { NotebookDefinition, Theory } from '../../core/notebook.ts';
import type { Table } from '../../core/table.ts';
import { splitHeading } from './units.ts';

const byPath = import.meta.glob<NotebookDefinition>('../../experiments/*/notebook.ts', {
  eager: true,
  import: 'notebook',
});

export const DEFINITIONS: readonly NotebookDefinition[] = Object.values(byPath);

export function definitionOf(experiment: string): NotebookDefinition | undefined {
  return byPath[`../../experiments/${experiment}/notebook.ts`];
}

/** The theories that apply to measurements from a file, each with the id of its experiment. */
export const IMPORT_THEORIES = Object.entries(byPath).flatMap(([path, { theory }]) =>
  theory?.imports ? { ...theory, imports: theory.imports, id: path.split('/').at(-2)! } : [],
);

/** The theory that was chosen for a table, or else its experiment's. An imported table has no experiment. */
export function theoryOf({ experiment, graph }: Table): Theory | undefined {
  return (
    IMPORT_THEORIES.find(({ id }) => id === graph.theoryFrom) ??
    (experiment
      ? definitionOf(experiment)?.theory
      : IMPORT_THEORIES.find(({ imports }) => !imports.chosenBy))
  );
}

const PATTERNS = IMPORT_THEORIES.flatMap(({ imports }) => Object.entries(imports.headings));
const UNCERTAINTY = /error|uncertainty|deviation|±|^δ|誤差|不確かさ/;
/** A multiple, a power or a logarithm of a quantity, as in "half wavelength", "10λ" or "ln f". */
const DERIVED =
  /\b(?:half|log|ln|number of)\b|(?<!10⁻?)[²³^]|[√÷半]|^\d+\s*[/λ]|\d+ wavelengths|\/\s*\d$/;
/** How well the instrument reads, as in "Wavelength ± 0.5". */
const TOLERANCE = /±\s*[\d.,]+/;
const MAX_NAME_LENGTH = 80;

/** Guesses which quantity an imported column holds, so that a theory can be drawn over it. */
export function quantityIn(heading: string): string | undefined {
  const name = splitHeading(heading)
    .name.slice(0, MAX_NAME_LENGTH)
    .toLowerCase()
    .replace(TOLERANCE, '')
    .trim();
  if (UNCERTAINTY.test(name) || DERIVED.test(name)) return undefined;
  return PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
}
