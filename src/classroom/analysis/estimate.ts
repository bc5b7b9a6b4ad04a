import { decimalMark } from '../../core/numbers.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { formatCompact } from '../../ui/graph-card.ts';
import { decade, tickLabel } from '../../ui/plot-scales.ts';
import type { Estimate } from '../../physics/numerics/curve-fit.ts';

/** The value gets at most this many digits, however small its error. */
const MAX_DIGITS = 6;

const leading = (value: number): number => Math.floor(Math.log10(Math.abs(value)));

/** Formats an estimate as 72.4 ± 1.3, with two digits of the error and the value to the same place. */
export function withError([value, error]: Estimate): string {
  if (!Number.isFinite(value + error)) return '–';
  const lead = leading(Math.max(Math.abs(value), error));
  if (!Number.isFinite(lead)) return formatCompact(0);
  const power = lead < -3 || lead > 4 ? lead : 0;
  const last = Math.max(leading(toDigits(error, 2)) - 1, lead + 1 - MAX_DIGITS) - power;
  const write = (number: number): string =>
    (Math.round(number / decade(power + last)) * decade(last) + 0)
      .toFixed(Math.max(0, -last))
      .replace('.', decimalMark)
      .replace('-', '−');
  const pair = `${write(value)}\u00a0±\u00a0${write(error)}`;
  return power === 0 ? pair : `(${pair})\u00a0×\u00a0${tickLabel(decade(power))}`;
}
