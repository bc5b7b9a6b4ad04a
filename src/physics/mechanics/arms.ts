/** What a mobile is built of, and how that is written in a link. */

/** A light, rigid rod with a point mass at its end. */
export interface Arm {
  /** The arm from whose mass it hangs, which comes before it in the list, or −1 for the pivot. */
  readonly parent: number;
  /** kg */
  readonly mass: number;
  /** m */
  readonly length: number;
}

export const ARM_LIMITS = { mass: [0.1, 5], length: [0.1, 1.5], count: 12, fan: 3 } as const;

export function childrenOf(arms: readonly Arm[], parent: number): number[] {
  return arms.flatMap((arm, i) => (arm.parent === parent ? i : []));
}

/** Writes each arm as `parent-mass-length`, joined by `_`. Arms are counted from 1, and the pivot is 0. */
export function writeArms(arms: readonly Arm[]): string {
  return arms.map(({ parent, mass, length }) => `${parent + 1}-${mass}-${length}`).join('_');
}

/** Returns undefined unless the code describes a mobile within the limits. */
export function readArms(code: string): Arm[] | undefined {
  const entries = code.split('_');
  if (entries.length > ARM_LIMITS.count) return undefined;
  const arms = entries.map((entry) => {
    const [, parent, mass, length] =
      /^(\d+)-([\d.]+)-([\d.]+)$/.exec(entry.replaceAll(',', '.')) ?? [];
    return { parent: Number(parent) - 1, mass: Number(mass), length: Number(length) };
  });
  const within = (value: number, [min, max]: readonly [number, number]): boolean =>
    value >= min && value <= max;
  const isValid = ({ parent, mass, length }: Arm, i: number): boolean =>
    parent < i &&
    within(mass, ARM_LIMITS.mass) &&
    within(length, ARM_LIMITS.length) &&
    childrenOf(arms, parent).length <= ARM_LIMITS.fan;
  return arms.every(isValid) ? arms : undefined;
}

/** Removes an arm, and everything that hangs from it. */
export function withoutArm(arms: readonly Arm[], gone: number): Arm[] {
  const goes = (i: number): boolean => i === gone || (i > gone && goes(arms[i].parent));
  const kept = arms.flatMap((_, i) => (goes(i) ? [] : i));
  return kept.map((i) => ({ ...arms[i], parent: kept.indexOf(arms[i].parent) }));
}
