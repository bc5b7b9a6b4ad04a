import { MIN_SCALE } from '../../../kits/liquid/graphs/section-probe.ts';
import { NOISE_HEIGHT } from '../../../physics/liquid/response.ts';
import type { Card } from '../../../ui/graph-card.ts';
import type { Tank } from '../types.ts';
import { waitOf } from './instrument.ts';

/** mm: about the amplitude of the sources' waves. */
const USUAL_SCALE = 0.2;

/** A card whose `note` holds only what has been found. */
export interface Graph extends Card {
  /** Sentences that say what could not be measured. A tool says them beside Record instead. */
  readonly problems: readonly string[];
}

/** mm: the least height of an axis. It does not close in on still water, or on waves that have yet to arrive. */
export function leastScale(tank: Tank, reach: number): number {
  return waitOf(tank) || reach < NOISE_HEIGHT ? USUAL_SCALE : MIN_SCALE;
}
