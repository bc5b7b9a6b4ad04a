import type { Measured, Quantity, Wait } from '../../core/gauges.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { briefly, precise } from '../../ui/graph-card.ts';
import { text } from './strings.ts';

export interface Reading {
  readonly quantity: Quantity;
  readonly value: number;
  readonly unit: string;
  readonly wait?: Wait;
}

/** Significant digits, where four are too few. */
const DIGITS: Partial<Record<Quantity, number>> = { energy: 8, angularMomentum: 8 };

export function labelOf(quantity: Quantity): string {
  return text().quantities[quantity];
}

/** Those that have a value, in their order, and rounded as they are shown. */
export function known(measured: Measured): Reading[] {
  return (Object.keys(measured) as Quantity[]).flatMap((quantity) => {
    const [value = NaN, unit, wait] = measured[quantity]!;
    const digits = quantity === 'time' ? 7 : (DIGITS[quantity] ?? 4);
    return Number.isFinite(value) ? [{ quantity, unit, wait, value: toDigits(value, digits) }] : [];
  });
}

/** Those that are ready, as plain values and units. */
export function readyOf(measured: Measured): Record<string, readonly [number, string]> {
  return Object.fromEntries(
    Object.entries(measured).flatMap(([quantity, [value = NaN, unit, wait]]) =>
      Number.isFinite(value) && !wait ? [[quantity, [value, unit]]] : [],
    ),
  );
}

export function valueInWords({ quantity, value, unit }: Reading): string {
  if (quantity === 'symmetry') return text().fold(value);
  if (quantity === 'body') return String(value);
  const size = Math.abs(value);
  const plain = size === 0 || (size >= 1e-3 && size < 1e5);
  const number = plain
    ? precise(value, DIGITS[quantity] ?? 4).replace('-', '−')
    : briefly(value, 4);
  return unit === '°' ? `${number}°` : `${number} ${unit.replace(/^1\//, '/')}`.trim();
}
