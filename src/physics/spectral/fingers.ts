import { FINGER_REACH } from '../liquid/fingers.ts';
import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import type { SpectralRules } from './model.ts';

/** Adds one step's fingers to a row of cells, in standard presses. Each is on every copy of the box. */
export function addFingers(
  cells: Float64Array,
  row: number,
  { fingerFalloff }: SpectralRules,
  { floats, integers }: Schedule,
  step: number,
): void {
  const size = cells.length;
  const fall = (gap: number): number => fingerFalloff * (gap - size * Math.round(gap / size)) ** 2;
  const record = step * STEP_RECORD.length;
  for (let finger = 0; finger < integers[record + STEP_RECORD.fingerCount]; finger++) {
    const at = record + STEP_RECORD.fingers + 4 * finger;
    const up = fall(row - floats[at + 1]);
    if (up > FINGER_REACH) continue;
    for (let cell = 0; cell < size; cell++)
      cells[cell] += floats[at + 2] * Math.exp(-up - fall(cell - floats[at]));
  }
}
