/** Turns measurements, and the settings that they were made at, into rows. */
import type { SetUp } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import { inLanguage, LANGUAGES } from '../../core/text.ts';
import { withColumn, withRow } from '../notebook/edits.ts';
import { blankTable, newId, type Cell, type Row, type Table } from '../../core/table.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { headingOf } from '../notebook/units.ts';
import { cellOf, conditionsOf } from '../../kits/measure/conditions.ts';
import { formerUnits, presentCell } from './former-words.ts';
import { readingsIn, labelOf } from './quantities.ts';
import { isReady } from './readiness.ts';
import { text } from './strings.ts';
import type { ToolContext, Measurement } from '../../core/tool.ts';

/** Uses the words, of any language or release, in which the column already holds this value. Rows whose words differ become separate series. */
function inColumnLanguage({ rows }: Table, column: string, say: () => Cell): Cell {
  const versions = LANGUAGES.map((code) => inLanguage(code, say));
  const cells = Object.values(rows).map((row) => row[column]);
  const isSame = (cell: Cell): boolean =>
    versions.includes(cell) || (typeof cell === 'string' && versions.includes(presentCell(cell)));
  return cells.find(isSame) ?? say();
}

/** Adds a row for each measurement that is ready. Readings that are not ready are left out. */
export function withMeasurements(
  table: Table,
  context: ToolContext,
  measurements: readonly Measurement[],
): Table {
  const { specs } = context.lab.current!.experiment;
  for (const measurement of measurements.filter(isReady)) {
    const { id: rowId = newId(), measured, details = {} } = measurement;
    const settings = (): Values => measurement.settings ?? conditionsOf(context);
    const row: Row = {};
    for (const [id, [heading, words]] of Object.entries(details)) {
      table = withColumn(table, id, { heading, setting: true });
      row[id] = inColumnLanguage(table, id, words);
    }
    for (const name of Object.keys(settings())) {
      const spec = specs[name];
      // A stored sweep may come from a release that had other settings.
      if (!Object.hasOwn(specs, name)) continue;
      const unit = spec.kind === 'number' ? spec.unit.replace(/^\//, '1/') : '';
      const heading = headingOf(spec.label(), unit);
      table = withColumn(table, name, { heading, quantity: name, setting: true });
      row[name] = inColumnLanguage(table, name, () => cellOf(spec, settings()[name]));
    }
    const setUp = (): SetUp => context.sensors.setUp?.() ?? {};
    for (const [id, [heading]] of Object.entries(setUp())) {
      table = withColumn(table, id, { heading, quantity: id, setting: true });
      row[id] = inColumnLanguage(table, id, () => setUp()[id][1]);
    }
    for (const { quantity, value, unit, wait } of readingsIn(measured)) {
      if (wait) continue;
      // Cursors measure in the units of whichever graph they are on.
      const ids = [unit, ...formerUnits(unit)].map((each) => `${quantity} ${each}`);
      const id = ids.find((each) => Object.hasOwn(table.columns, each)) ?? ids[0];
      table = withColumn(table, id, { heading: headingOf(labelOf(quantity), unit), quantity });
      row[id] = value;
    }
    table = withRow(table, rowId, row);
  }
  return table;
}

/**
 * The id of the table that Record adds to: the experiment's newest that holds the same kind of
 * measurement, or none yet. With nothing to record, it is simply the newest.
 */
export function targetTableId(
  { tables }: Notebook,
  { lab }: ToolContext,
  [measurement]: readonly Measurement[],
): string | undefined {
  const wanted = Object.keys(measurement?.measured ?? {}).filter((quantity) => quantity !== 'time');
  const suits = ({ columns }: Table): boolean => {
    const held = Object.values(columns).flatMap(({ quantity, setting }) =>
      quantity && !setting ? [quantity] : [],
    );
    return !measurement || held.length === 0 || held.some((quantity) => wanted.includes(quantity));
  };
  const { id } = lab.current!.manifest;
  return [...tables].find(
    ([, table]) => table.experiment === id && !table.lesson && suits(table),
  )?.[0];
}

/** The measurements that are in no table of the notebook yet. */
export function unrecorded(
  { tables }: Notebook,
  measurements: readonly Measurement[],
): Measurement[] {
  return measurements.filter(
    ({ id }) => !id || ![...tables.values()].some(({ rows }) => id in rows),
  );
}

/** Changes the table that these measurements belong in, creating it if need be, and returns its id. */
export function record(
  notebook: Notebook,
  context: ToolContext,
  measurements: readonly Measurement[],
  change: (table: Table) => Table,
): string {
  const { id: experiment, title } = context.lab.current!.manifest;
  const [primary] = readingsIn(measurements[0]?.measured ?? {});
  const blank = blankTable({
    title: primary ? text().tableTitle(title(), labelOf(primary.quantity)) : title(),
    experiment,
  });
  const id = targetTableId(notebook, context, measurements) ?? newId();
  void notebook.edit(id, change, { blank });
  return id;
}
