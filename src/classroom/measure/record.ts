/** Turns measurements, and the settings that they were made at, into rows. */
import type { Values } from '../../core/settings.ts';
import { inLanguage, LANGUAGES } from '../../core/text.ts';
import { withColumn, withRow } from '../notebook/edits.ts';
import { blankTable, newId, type Cell, type Row, type Table } from '../notebook/format.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { headingOf } from '../notebook/units.ts';
import { cellOf, conditionsOf } from './conditions.ts';
import { known, labelOf } from './quantities.ts';
import { isReady } from './readiness.ts';
import { text } from './strings.ts';
import type { ToolContext, Measurement } from './tool.ts';

/** A column keeps to the words that it has for a thing, since rows whose words differ are separate series. */
function wordedAsIn({ rows }: Table, column: string, say: () => Cell): Cell {
  const versions = LANGUAGES.map((code) => inLanguage(code, say));
  return Object.values(rows).find((row) => versions.includes(row[column]))?.[column] ?? say();
}

/** Adds a row for each that is ready, with those of its readings that are. */
export function withTakings(
  table: Table,
  place: ToolContext,
  takings: readonly Measurement[],
): Table {
  const { specs } = place.room.current!.experiment;
  for (const taking of takings.filter(isReady)) {
    const { id: rowId = newId(), measured, details = {} } = taking;
    const settings = (): Values => taking.settings ?? conditionsOf(place);
    const row: Row = {};
    for (const [id, [heading, words]] of Object.entries(details)) {
      table = withColumn(table, id, { heading, setting: true });
      row[id] = wordedAsIn(table, id, words);
    }
    for (const name of Object.keys(settings())) {
      const spec = specs[name];
      // A stored sweep may come from a release that had other settings.
      if (!Object.hasOwn(specs, name)) continue;
      const unit = spec.kind === 'number' ? spec.unit.replace(/^\//, '1/') : '';
      const heading = headingOf(spec.label(), unit);
      table = withColumn(table, name, { heading, quantity: name, setting: true });
      row[name] = wordedAsIn(table, name, () => cellOf(spec, settings()[name]));
    }
    for (const { quantity, value, unit, wait } of known(measured)) {
      if (wait) continue;
      // Cursors measure in the units of whichever graph they are on.
      const id = `${quantity} ${unit}`;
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
export function recordingIn(
  { tables }: Notebook,
  { room }: ToolContext,
  [taking]: readonly Measurement[],
): string | undefined {
  const wanted = Object.keys(taking?.measured ?? {}).filter((quantity) => quantity !== 'time');
  const suits = ({ columns }: Table): boolean => {
    const held = Object.values(columns).flatMap(({ quantity, setting }) =>
      quantity && !setting ? [quantity] : [],
    );
    return !taking || held.length === 0 || held.some((quantity) => wanted.includes(quantity));
  };
  const { id } = room.current!.manifest;
  return [...tables].find(
    ([, table]) => table.experiment === id && !table.lesson && suits(table),
  )?.[0];
}

/** Those that are in no table of the notebook yet. */
export function unrecorded({ tables }: Notebook, takings: readonly Measurement[]): Measurement[] {
  return takings.filter(({ id }) => !id || ![...tables.values()].some(({ rows }) => id in rows));
}

/** Changes the table for these takings, which it begins if there is none. Returns its id. */
export function record(
  notebook: Notebook,
  place: ToolContext,
  takings: readonly Measurement[],
  change: (table: Table) => Table,
): string {
  const { id: experiment, title } = place.room.current!.manifest;
  const [chief] = known(takings[0]?.measured ?? {});
  const blank = blankTable({
    title: chief ? text().tableTitle(title(), labelOf(chief.quantity)) : title(),
    experiment,
  });
  const id = recordingIn(notebook, place, takings) ?? newId();
  void notebook.edit(id, change, { blank });
  return id;
}
