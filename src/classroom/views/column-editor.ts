import { html, nothing, type TemplateResult } from 'lit';
import { parseNumber } from '../../core/numbers.ts';
import { button, primaryButton } from '../../ui/button.ts';
import { choice } from '../../ui/controls.ts';
import { field } from '../fields.ts';
import { columnAt, columnHolding, columnsOf, holdsNumbers } from '../notebook/cells.ts';
import { IMPORT_THEORIES, theoryOf } from '../notebook/definitions.ts';
import { NOTE, withColumn, withColumnChanged, withoutColumn } from '../notebook/edits.ts';
import { isNewId, newId, type Formula, type Table } from '../../core/table.ts';
import { FORMULAS, headingFor } from '../notebook/formulas.ts';
import type { OpenTable } from './context.ts';
import { text } from './strings.ts';

/** Stands for a number among the columns that an operand may be. */
const NUMBER = '#';

/** The columns with numbers in them, by id. */
export function numericColumns(table: Table): Record<string, string> {
  const columns = columnsOf(table).filter(([id]) => holdsNumbers(table, id));
  return Object.fromEntries(columns.map(([id, { heading }]) => [id, heading]));
}

function definitionsOf(kind: Formula['kind'] | 'empty'): unknown {
  if (kind === 'empty' || !FORMULAS[kind].symbols.includes('k')) return nothing;
  const { waveSymbols, dispersionSymbols } = text();
  return html`<p class="hint">
    ${waveSymbols} ${kind === 'dispersion' ? dispersionSymbols : nothing}
  </p>`;
}

function operandName(kind: Formula['kind'], index: number): string {
  const { quantity, unit } = FORMULAS[kind].operands[index];
  return quantity ? `${text().operands[quantity]} (${unit})` : 'ab'[index];
}

export function columnEditor(
  { context, id, table, edit }: OpenTable,
  column: string,
): TemplateResult {
  const { heading, formula, quantity = 'none' } = table.columns[column];
  const leave = (): void => context.go({ kind: 'table', table: id });
  const remove = (): void => {
    if (table.lesson && column !== NOTE && !isNewId(column))
      return context.setStatus(text().lessonsColumn);
    const user = Object.values(table.columns).find((each) => each.formula?.of.includes(column));
    if (user) return context.setStatus(text().usedBy(user.heading));
    edit((old) => withoutColumn(old, column));
    leave();
    context.setStatus(text().deleted);
  };
  const rename = (typed: string): void =>
    edit((old) => withColumnChanged(old, column, { heading: typed }), `heading ${column}`);
  const assign = (meant: string): void =>
    edit((old) => {
      const other = columnHolding(old, meant);
      const freed = other ? withColumnChanged(old, other, { quantity: undefined }) : old;
      return withColumnChanged(freed, column, { quantity: meant === 'none' ? undefined : meant });
    });
  const meanings: Record<string, string> = Object.assign(
    { none: text().holdsOther },
    ...IMPORT_THEORIES.map(({ imports }) => imports.labels()),
  );
  const canAssign = theoryOf(table)?.imports && quantity in meanings && !formula;
  const operands = formula?.of.map(
    (operand, i) =>
      `${operandName(formula.kind, i)}: ${columnAt(table, operand)?.heading ?? operand}`,
  );
  return html`
    ${field(text().heading, heading, rename, { placeholder: text().headingExample })}
    ${
      canAssign
        ? html`${choice<string>(text().holdsLabel, meanings, quantity, assign)}
            <p class="hint">${text().holdsHint}</p>`
        : nothing
    }
    ${
      formula
        ? html`<p class="hint">
              ${FORMULAS[formula.kind].symbols}${operands!.map((line) => html`<br />${line}`)}
            </p>
            ${definitionsOf(formula.kind)}`
        : nothing
    }
    <div class="dialog-row">
      ${button(text().deleteColumn, remove, 'remove')} ${primaryButton(text().done, leave)}
    </div>
  `;
}

/** The form for a column: an empty one, or one that is computed. */
export class NewColumn {
  private kind: Formula['kind'] | 'empty' = 'empty';
  /** By an operand's index: the column chosen for it, and any number typed. */
  private chosen: string[] = [];
  private readonly numbers: string[] = [];
  private heading = '';
  /** The numeric columns are cached, since finding them may read every row. */
  private numeric: { of: Table; columns: Record<string, string> } | undefined;

  render({ context, id, table, edit }: OpenTable): TemplateResult {
    const { kind } = this;
    if (this.numeric?.of !== table) this.numeric = { of: table, columns: numericColumns(table) };
    const numeric = this.numeric.columns;
    const operands = kind === 'empty' ? [] : FORMULAS[kind].operands;
    const likeliest = (quantity: string | undefined): string | undefined =>
      quantity
        ? columnHolding(table, quantity)
        : (Object.keys(numeric).find((each) => !table.columns[each].setting) ??
          Object.keys(numeric)[0]);
    const picks = operands.map(
      ({ quantity }, i) => this.chosen[i] ?? likeliest(quantity) ?? NUMBER,
    );
    const of = picks.map((pick, i) =>
      pick === NUMBER ? (parseNumber(this.numbers[i] ?? '') ?? NaN) : pick,
    );
    const names = of.map((each, i) => numeric[each] ?? (this.numbers[i] || '…'));
    const offered = kind === 'empty' ? '' : headingFor(kind, names);
    const setOperand =
      (list: string[], i: number) =>
      (value: string): void => {
        list[i] = value;
        context.setStatus('');
      };
    const operand = (pick: string, i: number): unknown => {
      const name = operandName(kind as Formula['kind'], i);
      const options = { ...numeric, [NUMBER]: text().aNumber };
      return [
        choice<string>(name, options, pick, setOperand(this.chosen, i)),
        pick === NUMBER ? field(name, this.numbers[i] ?? '', setOperand(this.numbers, i)) : nothing,
      ];
    };
    const add = (): void => {
      const heading = this.heading.trim() || offered;
      const lacking = of.findIndex((each) => typeof each === 'number' && !Number.isFinite(each));
      if (kind !== 'empty' && lacking >= 0)
        return context.setStatus(text().needsNumber(operandName(kind, lacking)));
      if (!heading) return context.setStatus(text().needsHeading);
      edit((old) =>
        withColumn(old, newId(), { heading, formula: kind === 'empty' ? undefined : { kind, of } }),
      );
      context.go({ kind: 'table', table: id });
    };
    const kinds = {
      empty: text().emptyColumn,
      ...Object.fromEntries(Object.entries(FORMULAS).map(([each, { symbols }]) => [each, symbols])),
    };
    const pickKind = (to: string): void => {
      [this.kind, this.chosen] = [to as Formula['kind'], []];
      context.setStatus('');
    };
    return html`
      ${choice<string>(text().formula, kinds, kind, pickKind)} ${definitionsOf(kind)}
      ${picks.map(operand)}
      ${field(text().heading, this.heading, (typed) => (this.heading = typed), { placeholder: offered || text().headingExample })}
      ${primaryButton(text().addColumn, add)}
    `;
  }
}
