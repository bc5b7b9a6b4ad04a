/** The formulas that a computed column may use. */
import type { Formula } from '../../core/table.ts';
import { headingOf, splitHeading, type Heading } from './units.ts';

interface Operand {
  /** The quantity that it is meant for, and the unit that it is turned into. */
  readonly quantity?: 'frequency' | 'wavelength' | 'depth';
  readonly unit?: string;
}

interface Rule {
  /** The formula in symbols, as the list shows it. */
  readonly symbols: string;
  readonly operands: readonly Operand[];
  compute(...values: number[]): number;
  heading(...operands: Heading[]): string;
}

const [ONE, TWO] = [[{}], [{}, {}]];
const WAVELENGTH: Operand = { quantity: 'wavelength', unit: 'mm' };

const wavenumber = (wavelength: number): number => (2 * Math.PI) / wavelength;
const grouped = (unit: string): string => (/[/·]/.test(unit) ? `[${unit}]` : unit);

export const FORMULAS: Readonly<Record<Formula['kind'], Rule>> = {
  square: {
    symbols: 'a²',
    operands: ONE,
    compute: (a) => a * a,
    heading: (a) => headingOf(`${a.name}²`, a.unit && `${grouped(a.unit)}²`),
  },
  root: {
    symbols: '√a',
    operands: ONE,
    compute: Math.sqrt,
    heading: (a) => headingOf(`√${a.name}`, a.unit && `√${grouped(a.unit)}`),
  },
  inverse: {
    symbols: '1 ÷ a',
    operands: ONE,
    compute: (a) => 1 / a,
    heading: (a) => headingOf(`1 ÷ ${a.name}`, a.unit && `1/${grouped(a.unit)}`),
  },
  log: {
    symbols: 'ln a',
    operands: ONE,
    compute: Math.log,
    // Round brackets would be read as a unit.
    heading: (a) => (a.unit ? `ln {${a.name} ÷ ${a.unit}}` : `ln ${a.name}`),
  },
  ratio: {
    symbols: 'a ÷ b',
    operands: TWO,
    compute: (a, b) => a / b,
    heading(a, b) {
      const unit = b.unit ? `${grouped(a.unit) || 1}/${grouped(b.unit)}` : a.unit;
      return headingOf(`${a.name} ÷ ${b.name}`, a.unit === b.unit ? '' : unit);
    },
  },
  product: {
    symbols: 'a × b',
    operands: TWO,
    compute: (a, b) => a * b,
    heading: (a, b) =>
      headingOf(`${a.name} × ${b.name}`, [a.unit, b.unit].filter(Boolean).join('·')),
  },
  difference: {
    symbols: 'a − b',
    operands: TWO,
    compute: (a, b) => a - b,
    heading: (a, b) => headingOf(`${a.name} − ${b.name}`, a.unit),
  },
  wavenumber: {
    symbols: 'k = 2π/λ',
    operands: [WAVELENGTH],
    compute: wavenumber,
    heading: () => 'k (1/mm)',
  },
  wavenumberSquared: {
    symbols: 'k² = (2π/λ)²',
    operands: [WAVELENGTH],
    compute: (wavelength) => wavenumber(wavelength) ** 2,
    heading: () => 'k² (1/mm²)',
  },
  dispersion: {
    symbols: 'ω²/(k tanh kh), ω = πf',
    operands: [
      WAVELENGTH,
      { quantity: 'frequency', unit: 'Hz' },
      { quantity: 'depth', unit: 'mm' },
    ],
    // The ripples swing at half the frequency of the shaking.
    compute(wavelength, frequency, depth) {
      const k = wavenumber(wavelength);
      return (Math.PI * frequency) ** 2 / (k * Math.tanh(k * depth)) / 1000;
    },
    heading: () => 'ω²/(k tanh kh) (m/s²)',
  },
};

/** Characters. A chain of formulas can double its heading at each step. */
const MAX_HEADING_LENGTH = 200;

/** `headings` are those of its operands. It is empty if it would be too long to read. */
export function headingFor(kind: Formula['kind'], headings: readonly string[]): string {
  const heading = FORMULAS[kind].heading(...headings.map(splitHeading));
  return heading.length > MAX_HEADING_LENGTH ? '' : heading;
}
