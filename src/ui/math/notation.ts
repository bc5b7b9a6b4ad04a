/**
 * Parses the notation in which the app's formulas are written, such as `T = 2π √{m/k}`.
 *
 *   a/b   a fraction       a^b   a power       a_b   a subscript       √a   a square root
 *
 * Each of these takes one symbol, number or bracket on either side. Braces group more, and are not shown.
 * `|` marks where the line may break, outside any bracket. Spaces mean nothing.
 * A symbol is one letter, Δ and a letter, Re or St. `d` is the derivative, and a bold letter is a vector.
 */

export type MathNode =
  | { readonly kind: 'number' | 'symbol' | 'function'; readonly text: string }
  | { readonly kind: 'operator'; readonly text: string; readonly form: 'prefix' | 'infix' }
  | { readonly kind: 'row'; readonly children: readonly MathNode[]; readonly brackets?: string }
  | {
      readonly kind: 'fraction' | 'power' | 'subscript' | 'root';
      readonly children: readonly MathNode[];
    };

const FUNCTION = /sin|cos|tanh|exp/;
const TOKEN = new RegExp(`${FUNCTION.source}|Re|St|Δ\\p{L}|[\\d.]+|\\S`, 'gu');
const CLOSING: Readonly<Record<string, string>> = { '{': '}', '(': ')', '[': ']' };
/** The names and signs that need no definition. */
const WELL_KNOWN = new Set('sin cos π = + − ± ×'.split(' '));

/** Returns the parts of a formula, between which the line may break. */
export function parseFormula(formula: string): MathNode[] {
  const tokens = formula.match(TOKEN) ?? [];
  let at = 0;
  const skip = (token: string): boolean => tokens[at] === token && ++at > 0;

  function atom(): MathNode {
    const previous = tokens[at - 1] ?? '{';
    const text = tokens[at++] ?? '';
    if (text in CLOSING) {
      const children = itemsUntil(CLOSING[text]);
      at++;
      return { kind: 'row', children, ...(text !== '{' && { brackets: text + CLOSING[text] }) };
    }
    if (text === '√') return { kind: 'root', children: [atom()] };
    if (FUNCTION.test(text)) return { kind: 'function', text };
    if (/\d/.test(text)) return { kind: 'number', text };
    if (/[\p{L}∂∇]/u.test(text)) return { kind: 'symbol', text };
    if (/[=+−±×⋅←∑]/.test(text))
      return { kind: 'operator', text, form: /[={([]/.test(previous) ? 'prefix' : 'infix' };
    throw new Error(`Unexpected ${text || 'end'} in the formula ${formula}`);
  }

  function factor(): MathNode {
    let node = atom();
    if (skip('_')) node = { kind: 'subscript', children: [node, atom()] };
    return skip('^') ? { kind: 'power', children: [node, atom()] } : node;
  }

  function itemsUntil(...ends: (string | undefined)[]): MathNode[] {
    const items: MathNode[] = [];
    while (!ends.includes(tokens[at])) {
      const node = factor();
      items.push(skip('/') ? { kind: 'fraction', children: [node, factor()] } : node);
    }
    return items;
  }

  const parts: MathNode[] = [];
  do parts.push({ kind: 'row', children: itemsUntil('|', undefined) });
  while (skip('|'));
  return parts;
}

function namesIn(node: MathNode): string[] {
  if ('text' in node) return node.kind === 'number' ? [] : [node.text];
  if (node.kind !== 'subscript') return node.children.flatMap(namesIn);
  return [node.children.map((child) => ('text' in child ? child.text : '')).join('_')];
}

/** The symbols that a reader needs to have defined, such as `m` and `L_0`, in order of first use. */
export function symbolsIn(formulas: readonly string[]): string[] {
  const names = new Set(formulas.flatMap(parseFormula).flatMap(namesIn));
  return [...names].filter((name) => !WELL_KNOWN.has(name));
}
