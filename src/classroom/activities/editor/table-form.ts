/** The part of a measuring page's form that says which columns its table has. */
import { html, nothing } from 'lit';
import type { Formula } from '../../../core/table.ts';
import { captionedButton } from '../../../ui/button.ts';
import { choice } from '../../../ui/controls.ts';
import { FORMULAS } from '../../notebook/formulas.ts';
import {
  LIMITS,
  type Activity,
  type ActivityColumn,
  type ActivityPage,
  type ActivityTable,
} from '../activity.ts';
import { sourceOf } from '../source.ts';
import { recordedWith } from '../trials.ts';
import { keyOf } from './defaults.ts';
import { numberBox, textBox, type FormContext } from './form.ts';
import { withPage } from './page-edits.ts';
import { text } from './strings.ts';
import {
  formulaColumn,
  measuredColumn,
  settingColumn,
  withColumn,
  withColumnReplaced,
  withNewTable,
  withoutColumn,
  withTable,
  type NewColumn,
} from './table-edits.ts';
import { physicalSettings } from './trial-edits.ts';

/** The formulas that take any column, whatever it holds. */
const PLAIN_FORMULAS = [
  'square',
  'root',
  'inverse',
  'log',
  'ratio',
  'product',
  'difference',
] as const;
/** Stands for a number among the columns that an operand may be, and for a new table among the tables. */
const OTHER = '#';

export type TableEdit = (
  change: (table: ActivityTable) => ActivityTable,
  typingKey?: string,
) => boolean;

export function tableEdit({ edit }: FormContext, { id }: ActivityTable): TableEdit {
  return (change, typingKey) => edit((old) => withTable(old, id, change), typingKey);
}

export function headingsOf(columns: readonly ActivityColumn[]): Record<string, string> {
  return Object.fromEntries(columns.map(({ id, heading }) => [id, heading]));
}

export function tableNames({ tables }: Activity): Record<string, string> {
  return Object.fromEntries(
    tables.map(({ id, title }, i) => [id, text().tableName(String(i + 1), title)]),
  );
}

/** Each column that could be added, with its name in the list. */
function offeredColumns(
  { activity, specs: all }: FormContext,
  page: ActivityPage,
  table: ActivityTable,
): [string, NewColumn][] {
  const [trial] = page.trials ?? [];
  const specs = all.get(trial?.experiment);
  if (!specs) return [];
  const { tool, quantity } = page.measuring!;
  const { secret = [] } = sourceOf(activity) ?? {};
  const held = table.columns.map(keyOf);
  const plain = [
    ...recordedWith(trial.experiment, tool, quantity).map((each) =>
      measuredColumn(trial.experiment, tool, each),
    ),
    ...physicalSettings(trial, specs)
      .filter((name) => specs[name].kind !== 'code' && !secret.includes(name))
      .map((name) => settingColumn(name, specs[name])),
  ].filter((column) => !held.includes(keyOf(column)));
  const { y } = table.graph;
  const computed = y ? [formulaColumn(table, { kind: 'square', of: [y] })] : [];
  const words = text().columnKinds;
  return [
    ...computed.map((column): [string, NewColumn] => [words.formula, column]),
    [words.constant, { kind: 'constant', heading: '' }],
    ...plain.map((column): [string, NewColumn] => [
      `${words[column.kind]}: ${column.heading}`,
      column,
    ]),
  ];
}

function formulaBoxes(
  table: ActivityTable,
  column: ActivityColumn & { kind: 'formula' },
  edit: TableEdit,
): unknown {
  const { kind, of } = column.formula;
  const earlier = table.columns.slice(0, table.columns.indexOf(column));
  const change = (formula: Formula, typingKey?: string): boolean =>
    edit((old) => withColumnReplaced(old, column.id, { ...column, formula }), typingKey);
  const kinds = Object.fromEntries(
    [...PLAIN_FORMULAS, kind].map((each) => [each, FORMULAS[each].symbols]),
  );
  const chooseKind = (chosen: Formula['kind']): boolean =>
    change({
      kind: chosen,
      of: FORMULAS[chosen].operands.map((_, i) => of[i] ?? earlier[0]?.id ?? 1),
    });
  const operand = (value: string | number, i: number): unknown => {
    const letter = FORMULAS[kind].operands[i]?.unit ?? 'abc'[i];
    const options = { ...headingsOf(earlier), [OTHER]: text().aNumber };
    const choose = (id: string): boolean => change({ kind, of: of.with(i, id === OTHER ? 1 : id) });
    const type = (typed: number = 1): boolean =>
      change({ kind, of: of.with(i, typed) }, `operand ${column.id} ${i}`);
    return html`${choice<string>(letter, options, typeof value === 'number' ? OTHER : value, choose)}
    ${typeof value === 'number' ? numberBox(`${letter} =`, value, type) : nothing}`;
  };
  return html`${choice(text().formula, kinds as Record<Formula['kind'], string>, kind, chooseKind)}
  ${of.map(operand)}`;
}

export function tableForm(context: FormContext, page: ActivityPage, table: ActivityTable): unknown {
  const words = text();
  const edit = tableEdit(context, table);
  const offered = offeredColumns(context, page, table);
  const row = (column: ActivityColumn, index: number): unknown => {
    const { id, kind, heading } = column;
    const rename = (typed: string): boolean =>
      edit((old) => withColumnReplaced(old, id, { ...column, heading: typed }), `heading ${id}`);
    const remove = (): void => {
      edit((old) => withoutColumn(old, id));
      context.focusOn('.add-column select');
    };
    return html`<div
      class="column item"
      role="group"
      aria-label=${words.columnNumber(String(index + 1))}
    >
      <div class="boxes">
        ${textBox(words.columnKinds[kind], heading, LIMITS.label, rename, { placeholder: words.headingExample })}
        ${column.kind === 'formula' ? formulaBoxes(table, column, edit) : nothing}
      </div>
      ${captionedButton('remove', words.delete, remove, { label: words.removeColumn(heading) })}
    </div>`;
  };
  const add = (index: string): boolean => edit((old) => withColumn(old, offered[Number(index)][1]));
  const chooseTable = (id: string): boolean =>
    context.edit((old) =>
      id === OTHER
        ? withNewTable(old, page.id)
        : withPage(old, page.id, { measuring: { ...page.measuring!, table: id } }),
    );
  const hasOthers = context.activity.pages.some((each) => each !== page && each.kind === 'measure');
  const retitle = (title: string): boolean => edit((old) => ({ ...old, title }), 'table title');
  const additions = Object.fromEntries(offered.map(([name], i) => [`+${i}`, name]));
  return html`<h3>${words.table}</h3>
    <div class="boxes table-names">
      ${hasOthers ? choice<string>(words.tableToFill, { ...tableNames(context.activity), [OTHER]: words.newTable }, table.id, chooseTable) : nothing}
      ${textBox(words.tableTitle, table.title, LIMITS.title, retitle, { placeholder: context.activity.title })}
    </div>
    <div class="stack">${table.columns.map(row)}</div>
    <div class="add-column stack">
      ${choice<string>(words.addColumn, { '': words.choose, ...additions }, '', add)}
    </div>`;
}
