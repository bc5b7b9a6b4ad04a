import { haveSameCells } from './grid.ts';
import type { TankModel } from './model.ts';

/**
 * The model to change to at this phase, in cycles, while the waves run. A source's delay counts from time
 * zero. In the beach, a force that has changed must instead wait for the waves that set off from now on.
 */
export function withDelaysFrom(phase: number, model: TankModel, running: TankModel): TankModel {
  const [medium, before] = [model.rules.medium!, running.rules.medium!];
  const sameCells = haveSameCells(model.grid, running.grid);
  const sourceDelay = medium.sourceDelay.map((delay, cell) => {
    if (delay === 0) return 0;
    const isSame =
      sameCells &&
      medium.sourceCos[cell] === before.sourceCos[cell] &&
      medium.sourceSin[cell] === before.sourceSin[cell];
    return isSame ? before.sourceDelay[cell] : phase + delay;
  });
  return { ...model, rules: { ...model.rules, medium: { ...medium, sourceDelay } } };
}
