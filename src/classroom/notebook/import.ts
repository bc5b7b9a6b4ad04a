/** Brings the tables of a file into the notebook. */
import { isValue } from '../csv/kinds.ts';
import { readSource, type Reading } from '../csv/read.ts';
import {
  checkFileSize,
  startsWith,
  withoutExtension,
  type Choices,
  type Source,
} from '../csv/source.ts';
import { text } from '../csv/strings.ts';
import type { Imported } from '../csv/table.ts';
import { withGraph } from './edits.ts';
import type { OpenExperiment } from '../../core/lab-api.ts';
import {
  blankTable,
  newId,
  type Cell,
  type Column,
  type Graph,
  type Row,
  type Table,
} from '../../core/table.ts';
import { columnHolding } from './cells.ts';
import { IMPORT_THEORIES, quantityIn } from './definitions.ts';
import type { Notebook } from './notebook.ts';

export type ImportOptions = Pick<Choices, 'encoding'>;

/** A table that has been read, and not yet added. */
export interface Draft {
  readonly source: Source;
  choices?: Choices;
  reading: Reading;
  wanted: boolean;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Excel's format before 2007, which also wraps a workbook that has a password. */
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

/** The tables in a text file, a workbook or a zip. It rejects with a message that names the cause. */
async function sourcesIn(file: File): Promise<Source[]> {
  checkFileSize(file);
  const title = withoutExtension(file.name);
  if (await startsWith(file, OLD_EXCEL)) throw new Error(text().oldWorkbook);
  if (!(await startsWith(file, ZIP))) return [{ title, blob: file }];
  const { unpack } = await import('../csv/archive.ts');
  const sources = await unpack(new Uint8Array(await file.arrayBuffer()));
  const alone = sources.filter(({ isMetadata }) => !isMetadata).length === 1;
  return sources.map((source) => ({
    ...source,
    title: alone && !source.isMetadata ? title : `${title} – ${source.title}`,
  }));
}

/** If two columns hold one quantity, only the first is marked with it. */
function columnsFor(headings: readonly string[]): Column[] {
  const quantities = headings.map(quantityIn);
  return headings.map((heading, order) => ({
    order,
    heading,
    quantity: quantities.indexOf(quantities[order]) === order ? quantities[order] : undefined,
  }));
}

/** The theory that the open experiment or the table's columns call for. The open one lends its set-up too. */
function theoryChosenFor(table: Table, open: OpenExperiment | undefined): Partial<Graph> {
  const special = IMPORT_THEORIES.filter(({ imports }) => imports.chosenBy);
  const lender = special.find(({ id }) => id === open?.manifest.id);
  if (!open || !lender) {
    const called = special.find(({ imports }) => columnHolding(table, imports.chosenBy!));
    return called ? { theoryFrom: called.id } : {};
  }
  const { settings } = open;
  const names = [...Object.keys(lender.setUp ?? {}), 'density', 'tension', 'viscosity'];
  return {
    theoryFrom: lender.id,
    liquid: String(settings.liquid),
    depth: Number(settings.depth),
    setUp: Object.fromEntries(names.map((name) => [name, settings[name] as Cell])),
  };
}

export function tableFrom(
  title: string,
  { notes, columns, rows }: Imported,
  open?: OpenExperiment,
): Table {
  const rowFor = (cells: (typeof rows)[number]): Row =>
    Object.fromEntries(cells.flatMap((cell, i) => (cell === null ? [] : [[`c${i}`, cell]])));
  const table = blankTable({
    title,
    notes,
    columns: Object.fromEntries(columnsFor(columns).map((column, i) => [`c${i}`, column])),
    rows: Object.fromEntries(rows.map((cells) => [newId(), rowFor(cells)])),
  });
  return withGraph(table, { theory: true, ...theoryChosenFor(table, open) });
}

/** A table that could not be decoded is assumed to hold measurements. */
function holdsMeasurements({ source, reading: { lines } }: Draft): boolean {
  const values = lines.flatMap(({ cells }) => cells.filter(isValue));
  return !source.isMetadata && (values.length > 2 || lines.length === 0);
}

/** Of several tables in one file, those with measurements are wanted, and they come first. */
export async function draftsOf(file: File, options?: ImportOptions): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for (const source of await sourcesIn(file)) {
    const reading = await readSource(source, { encoding: options?.encoding });
    drafts.push({ source, reading, wanted: true });
  }
  if (drafts.some(holdsMeasurements))
    for (const draft of drafts) draft.wanted = holdsMeasurements(draft);
  return drafts.sort((a, b) => Number(b.wanted) - Number(a.wanted));
}

/** Adds them in one step that can be undone. Each must have a table. */
export function addDrafts(
  notebook: Notebook,
  drafts: readonly Draft[],
  open: OpenExperiment | undefined,
): { ids: string[]; saved: Promise<void> } {
  const tables = new Map(
    drafts.map(({ source, reading }) => [newId(), tableFrom(source.title, reading.table!, open)]),
  );
  return { ids: [...tables.keys()], saved: notebook.add(tables) };
}

/** Resolves with the id of the first new table. It rejects, and adds nothing, if one cannot be read. */
export async function importFile(
  notebook: Notebook,
  file: File,
  options?: ImportOptions,
  open?: OpenExperiment,
): Promise<string> {
  const drafts = (await draftsOf(file, options)).filter(({ wanted }) => wanted);
  const { source, reading } = drafts.find((draft) => draft.reading.problem) ?? {};
  if (source && reading)
    throw new Error(drafts.length > 1 ? `${source.title}: ${reading.problem}` : reading.problem);
  const { ids, saved } = addDrafts(notebook, drafts, open);
  await saved;
  return ids[0];
}
