import { headingOf, isUnit, splitHeading } from '../notebook/units.ts';
import { writtenNumber } from './numbers.ts';

export interface TextColumn {
  readonly heading: string;
  readonly cells: readonly string[];
}

function split(cell: string): { number: string; unit: string } | undefined {
  const [, number, unit] = /^(.*?\d)\s*(\p{L}.{0,7})$/u.exec(cell.length < 40 ? cell : '') ?? [];
  return unit && isUnit(unit) && writtenNumber(number) ? { number, unit } : undefined;
}

/** Takes the unit off cells such as "20 Hz": that of the heading, or one that the whole column shares. */
export function withoutCellUnits({ heading, cells }: TextColumn): TextColumn {
  const given = splitHeading(heading).unit;
  const parts = cells.map(split);
  const unit = given || parts.find(Boolean)?.unit;
  const shared = cells.every((cell, i) => !cell || parts[i]?.unit === unit);
  if (!unit || !(given || shared)) return { heading, cells };
  return {
    heading: given ? heading : headingOf(heading, unit),
    cells: cells.map((cell, i) => (parts[i]?.unit === unit ? parts[i].number : cell)),
  };
}
