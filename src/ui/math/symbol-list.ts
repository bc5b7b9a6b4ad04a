/** The list that defines the symbols of some formulas. */
import { html, nothing, type TemplateResult } from 'lit';
import { inlineMath } from './mathml.ts';
import { symbolsIn } from './notation.ts';
import { text } from './strings.ts';

type BySymbol = Readonly<Record<string, string>>;

/** The symbols that `strings.ts` defines may be left out of both tables. */
export interface SymbolTables {
  /** The meaning of each symbol. */
  readonly symbols: BySymbol;
  /** The unit of each quantity, or '' if it is a pure number. A function or an operator has no entry. */
  readonly units: BySymbol;
}

interface Definition {
  readonly symbol: string;
  readonly meaning?: string;
  readonly unit?: string;
}

const COMMON_UNITS: BySymbol = { t: 's', g: 'm/s²', σ: 'N/m', ρ: 'kg/m³' };
/** How the list shows the signs that never stand alone. */
const SHOWN_AS: BySymbol = { d: 'd/{dt}' };

export function definitions(formulas: readonly string[], own: SymbolTables): Definition[] {
  const symbols: BySymbol = { ...text().symbols, ...own.symbols };
  const units = { ...COMMON_UNITS, ...own.units };
  return symbolsIn(formulas).map((symbol) => ({
    symbol,
    meaning: symbols[symbol],
    unit: units[symbol],
  }));
}

function unitLabel(unit: string): TemplateResult {
  return html`<span class="symbol-unit">${unit ? text().unit(unit) : text().noUnit}</span>`;
}

export function symbolList(formulas: readonly string[], own: SymbolTables): TemplateResult {
  return html`<h2>${text().symbolsTitle}</h2>
    <dl class="symbol-list">
      ${definitions(formulas, own).map(
        ({ symbol, meaning, unit }) =>
          html`<dt>${inlineMath(SHOWN_AS[symbol] ?? symbol)}</dt>
            <dd>${meaning} ${unit === undefined ? nothing : unitLabel(unit)}</dd>`,
      )}
    </dl>`;
}
