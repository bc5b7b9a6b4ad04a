/** The liquids that a group may be given. Their σ/ρ lie at least 13 % apart. */
import { LIQUIDS } from '../../../../physics/liquid/liquids.ts';

/** At room temperature. Worksheets rely on which group gets which, so the order never changes. */
export const MYSTERY_LIQUIDS = {
  'glycerol-60': LIQUIDS['glycerol-60'],
  ethanol: LIQUIDS.ethanol,
  dmso: { density: 1100, tension: 43.5, viscosity: 2 },
  'oil-5': LIQUIDS['oil-5'],
  water: LIQUIDS.water,
  mercury: LIQUIDS.mercury,
  perfluorohexane: { density: 1680, tension: 11.9, viscosity: 0.4 },
  formamide: { density: 1133, tension: 58.2, viscosity: 3.3 },
};
export type MysteryLiquid = keyof typeof MYSTERY_LIQUIDS;

const IDS = Object.keys(MYSTERY_LIQUIDS) as MysteryLiquid[];

/** cm³/s² */
export function capillarityOf(id: MysteryLiquid): number {
  return (1000 * MYSTERY_LIQUIDS[id].tension) / MYSTERY_LIQUIDS[id].density;
}

/** By rising σ/ρ. */
export const BY_CAPILLARITY = IDS.toSorted((a, b) => capillarityOf(a) - capillarityOf(b));

/** The number that a code ends in picks the liquid, so 3B-1 is group 1's. A last letter counts from A. */
export function liquidFor(group: string): MysteryLiquid {
  const [number] = /\d{1,6}$/.exec(group) ?? [group ? group.charCodeAt(group.length - 1) : 1];
  return IDS[(Number(number) + IDS.length - 1) % IDS.length];
}
