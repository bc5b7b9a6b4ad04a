import { afterEach, describe, expect, test } from 'vitest';
import { LANGUAGES, setLanguage } from '../../src/core/text.ts';
import { parseFormula, symbolsIn } from '../../src/ui/math/notation.ts';
import { definitions } from '../../src/ui/math/symbol-list.ts';

const idOf = (path) => path.split('/')[4];
const experiments = Object.keys(import.meta.glob('../../src/experiments/*/manifest.ts')).map(idOf);
const explanations = Object.entries(
  import.meta.glob('../../src/experiments/*/explain/explain.ts', {
    eager: true,
    import: 'content',
  }),
).map(([path, content]) => [idOf(path), content]);

/** Functions and operators, which have no unit. */
const NOT_QUANTITIES = ['d', '∂', '∑', '⋅', '←', 'tanh', 'exp', 'J_m'];

function outline(node) {
  if (node.form === 'prefix') return `prefix${node.text}`;
  return node.text ?? `${node.brackets ?? node.kind}<${node.children.map(outline).join(' ')}>`;
}

afterEach(() => setLanguage('en'));

describe('the notation', () => {
  test.each([
    ['2π √{m/k}', 'row<2 π root<row<fraction<m k>>>>'],
    ['γ^2/D x', 'row<fraction<power<γ 2> D> x>'],
    ['(a − L_0)^2', 'row<power<()<a − subscript<L 0>> 2>>'],
    ['a = −sin x | − 0.5 Δt', 'row<a = prefix− sin x> row<− 0.5 Δt>'],
  ])('reads %s', (formula, expected) => {
    expect(parseFormula(formula).map(outline).join(' ')).toBe(expected);
  });

  test.each(['(a + b', 'a + b)', '{a)', 'a/', 'a^', '(a | b)', 'a - b'])(
    'refuses %s',
    (formula) => {
      expect(() => parseFormula(formula)).toThrow(formula);
    },
  );

  test('finds each symbol once, with its subscript', () => {
    expect(symbolsIn(['L = L_0 − ΔL cos 2πft', 'Re = 𝒖 tanh L^n']).join(' ')).toBe(
      'L L_0 ΔL f t Re 𝒖 tanh n',
    );
  });
});

test('every experiment has a help text', () => {
  expect(explanations.map(([id]) => id)).toEqual(experiments);
});

describe.each(explanations)('%s', (_, content) => {
  test.each(LANGUAGES)('defines every symbol and no other, with its unit, in %s', (code) => {
    setLanguage(code);
    const parts = content();
    const formulas = parts.equations.flatMap((group) => group.formulas);
    const listed = definitions(formulas, parts);
    expect(listed.filter(({ meaning }) => !meaning)).toEqual([]);
    expect(
      listed.filter(({ symbol, unit }) => (unit === undefined) !== NOT_QUANTITIES.includes(symbol)),
    ).toEqual([]);
    expect(symbolsIn(formulas)).toEqual(
      expect.arrayContaining(Object.keys({ ...parts.symbols, ...parts.units })),
    );
  });
});
