/** What a cell of a file holds. */
import { isUnit } from '../notebook/units.ts';
import { writtenNumber } from './numbers.ts';

/** A `measure` is a number with its unit, and a `time` is a date or a time of day. */
export type Kind = 'empty' | 'number' | 'measure' | 'time' | 'text';

/** A longer cell is text, and the patterns are not tried on it. */
const MAX_VALUE_LENGTH = 60;

const MISSING = /^(?:|[-–—?]+|#?n\/?a|nan|null|inf|ovf|#[a-z/0]+[!?])$/i;
const DATE = String.raw`\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}日?`;
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d)?(?:\.\d+)?(?: ?[ap]m|z|[+-]\d\d:?\d\d)?`;
const TIME = new RegExp(`^(?:${DATE}|(?:${DATE}[ T])?${CLOCK})$`, 'i');

const short = (cell: string): string => (cell.length > MAX_VALUE_LENGTH ? '' : cell);

/** A number and the word after it, which may be a unit that is not known. */
export function splitUnit(cell: string): { number: string; unit: string } | undefined {
  const [, number, unit] =
    /^([^\p{L}]*?\d(?:e[+-]?\d+)?)(?!e[+-]?\d)\s*([\p{L}\p{So}%％/*˚].{0,11})$/iu.exec(
      short(cell),
    ) ?? [];
  // "3A" is likelier to be a class than a current.
  return unit && writtenNumber(number) && !/^\d+[A-F]$/.test(cell.replace(/^\d\d+C$/, ''))
    ? { number, unit }
    : undefined;
}

/** As a microcontroller prints it: "x:1.5" or "Temp = 20 C". */
export function splitLabel(cell: string): { label: string; value: string } | undefined {
  const [, label, value] = /^(\p{L}[^:=：]*?)\s*[:=：]\s*([^:=：]+)$/u.exec(short(cell)) ?? [];
  return label ? { label, value } : undefined;
}

export function kindOf(cell: string): Kind {
  if (cell.length > MAX_VALUE_LENGTH) return 'text';
  if (writtenNumber(cell)) return 'number';
  if (MISSING.test(cell)) return 'empty';
  if (TIME.test(cell)) return 'time';
  return isUnit(splitUnit(cell)?.unit ?? '') ? 'measure' : 'text';
}

export function isValue(cell: string): boolean {
  return !['empty', 'text'].includes(kindOf(cell));
}

/** The item that occurs most often. Of two that occur equally often, the later. */
export function mostCommon<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  let best: Item | undefined;
  for (const item of items) {
    counts.set(item, (counts.get(item) ?? 0) + 1);
    if (counts.get(item)! >= (counts.get(best!) ?? 0)) best = item;
  }
  return best;
}
