import type { Motion } from '../../physics/mechanics/integrators.ts';
import type { TestSystem } from '../../physics/mechanics/test-systems.ts';
import type { IntegratorsSettings } from './settings.ts';

/** What a panel plots: a phase plane, or an orbit from above. */
export interface Plane {
  across(motion: Motion, particle: number): number;
  up(motion: Motion, particle: number): number;
  /** The axes' symbols. */
  readonly names: readonly [string, string];
  /** The horizontal coordinate of a panel's middle. */
  readonly middle: number;
  readonly showsPatch: boolean;
  /** Whether the horizontal coordinate is an angle, which repeats every 2π. */
  readonly wraps: boolean;
}

export function planeOf(system: TestSystem, settings: IntegratorsSettings): Plane {
  const orbit = settings.system === 'orbit';
  if (orbit && !settings.phasePlane) {
    return {
      across: ({ x }, i) => x[2 * i],
      up: ({ x }, i) => x[2 * i + 1],
      names: ['x', 'y'],
      middle: 0,
      showsPatch: false,
      wraps: false,
    };
  }
  return {
    across: (motion, i) => system.position(motion, i),
    up: (motion, i) => system.velocity(motion, i),
    names: orbit ? ['r', 'r′'] : ['x', 'v'],
    middle: orbit ? 0.75 : 0,
    showsPatch: true,
    wraps: settings.system === 'pendulum',
  };
}
