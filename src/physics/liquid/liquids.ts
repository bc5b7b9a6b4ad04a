/** A liquid, in the units that data sheets use. */
export interface Liquid {
  /** kg/m³ */
  readonly density: number;
  /** Surface tension, mN/m. */
  readonly tension: number;
  /** Kinematic viscosity, mm²/s. */
  readonly viscosity: number;
}

/** At room temperature. */
export const LIQUIDS = {
  water: { density: 998.2, tension: 72.7, viscosity: 1.0 },
  ethanol: { density: 790, tension: 22.4, viscosity: 1.5 },
  'oil-5': { density: 918, tension: 19.7, viscosity: 5 },
  'oil-20': { density: 950, tension: 20.6, viscosity: 20 },
  'glycerol-60': { density: 1150, tension: 67.9, viscosity: 7.7 },
  'olive-oil': { density: 910, tension: 32, viscosity: 91.5 },
  mercury: { density: 13570, tension: 465, viscosity: 0.119 },
} as const satisfies Record<string, Liquid>;

export type LiquidId = keyof typeof LIQUIDS;

/** The named liquid, or for `custom` the one that the three properties describe. */
export function chosenLiquid(choice: Liquid & { readonly liquid: LiquidId | 'custom' }): Liquid {
  return choice.liquid === 'custom' ? choice : LIQUIDS[choice.liquid];
}
