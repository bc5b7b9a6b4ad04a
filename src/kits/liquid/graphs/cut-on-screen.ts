import type { Cut } from '../../../physics/surface/section.ts';
import { heightWeight, velocityWeight } from '../../../runtime/strobe.ts';
import type { AnySimulation } from '../simulation.ts';

/** Writes the heights that a cut through the latest checkpoint has at the phase on screen. */
export function writeHeightsOnScreen(
  { checkpoints: { latest }, player }: Pick<AnySimulation, 'checkpoints' | 'player'>,
  { height, velocity }: Cut,
  heights: Float64Array,
): void {
  const turn = player.strobe.displayPhase - latest.phase;
  const a = heightWeight(turn, latest.model.stepping);
  const b = velocityWeight(turn, latest.model.stepping);
  for (let i = 0; i < heights.length; i++) heights[i] = a * height[i] + b * velocity[i];
}
