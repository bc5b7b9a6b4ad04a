import { unsettled, type Measured } from '../../core/sensors.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { Orbit } from '../../physics/mechanics/orbit-tracker.ts';
import { text } from './strings.ts';

/** Of time and of length. Notebooks store it, so it is the same in every language. */
export const UNIT = 'arb. units';

/** What a row holds of one body's orbit. Bodies are numbered from 1 there. */
export function measuredOrbit(orbit: Orbit | undefined, body: number): Measured {
  const wait = orbit ? undefined : unsettled(text().notRound(formatNumber(body + 1)));
  return {
    period: [orbit?.period, UNIT, wait],
    semiMajorAxis: [orbit?.semiMajorAxis, UNIT, wait],
    totalMass: [orbit?.totalMass, ''],
    body: [body + 1, ''],
  };
}
