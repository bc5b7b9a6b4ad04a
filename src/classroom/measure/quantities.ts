import type { Quantity } from '../../core/notebook.ts';
import type { Measured, NotReady } from '../../core/sensors.ts';
import { translated } from '../../core/text.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { formatCompact, formatPrecise } from '../../ui/graph-card.ts';
import { DEFINITIONS } from '../notebook/definitions.ts';

export interface Reading {
  readonly quantity: string;
  readonly value: number;
  readonly unit: string;
  readonly wait?: NotReady;
}

/** The quantities of the standard tools, and those that several experiments measure. */
export const SHARED_QUANTITIES: Readonly<Record<string, Quantity>> = {
  time: { label: translated({ en: 'Time', ja: '時刻' }) },
  elapsed: { label: translated({ en: 'Stopwatch time', ja: '測った時間' }) },
  cycles: { label: translated({ en: 'Cycles', ja: '周期の数' }) },
  period: { label: translated({ en: 'Period', ja: '周期' }) },
  cycleRate: { label: translated({ en: 'Cycles per second', ja: '測った振動数' }) },
  cyclesPerUnit: {
    label: translated({ en: 'Cycles per unit of time', ja: '単位時間あたりの回数' }),
  },
  span: { label: translated({ en: 'Distance', ja: '距離' }) },
  distance: { label: translated({ en: 'Distance', ja: '距離' }) },
  angle: { label: translated({ en: 'Angle', ja: '角度' }), digits: 3 },
  gaps: { label: translated({ en: 'Gaps', ja: '間隔の数' }) },
  spacing: { label: translated({ en: 'Distance ÷ gaps', ja: '距離 ÷ 間隔の数' }) },
  wavelength: { label: translated({ en: 'Wavelength', ja: '波長' }) },
  across: { label: translated({ en: 'Difference in x', ja: '横軸の値の差' }) },
  up: { label: translated({ en: 'Difference in y', ja: '縦軸の値の差' }) },
  waveHeight: { label: translated({ en: 'Wave height, rms', ja: '波の高さの実効値' }) },
  presentHeight: {
    label: translated({ en: 'Height at this time, rms', ja: 'その時刻の高さの実効値' }),
  },
  growthRate: { label: translated({ en: 'Growth rate', ja: '成長率' }) },
  energy: { label: translated({ en: 'Energy', ja: 'エネルギー' }), digits: 8 },
};

const QUANTITIES = new Map(
  [SHARED_QUANTITIES, ...DEFINITIONS.map((each) => each.quantities)].flatMap((own) =>
    Object.entries(own),
  ),
);

/** A sweep that a later release stored may hold an unknown quantity, which then goes by its id. */
export function labelOf(quantity: string): string {
  return QUANTITIES.get(quantity)?.label() ?? quantity;
}

/** The readings that have a value, in their order, rounded as they are recorded. */
export function readingsIn(measured: Measured): Reading[] {
  return Object.entries(measured).flatMap(([quantity, [value = NaN, unit, wait]]) => {
    const digits = quantity === 'time' ? 7 : (QUANTITIES.get(quantity)?.digits ?? 4);
    return Number.isFinite(value) ? [{ quantity, unit, wait, value: toDigits(value, digits) }] : [];
  });
}

export function formatReading({ quantity, value, unit }: Reading): string {
  const { format, digits = 4 } = QUANTITIES.get(quantity) ?? {};
  if (format) return format(value);
  const size = Math.abs(value);
  const plain = size === 0 || (size >= 1e-3 && size < 1e5);
  const number = plain ? formatPrecise(value, digits).replace('-', '−') : formatCompact(value, 4);
  return unit === '°' ? `${number}°` : `${number} ${unit.replace(/^1\//, '/')}`.trim();
}
