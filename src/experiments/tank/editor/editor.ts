import type { Slots } from '../../../core/experiment.ts';
import { showMovers } from '../drawing/movers.ts';
import type { Tank } from '../types.ts';

/** Lets the user add, move and delete the tank's objects. */
export class TankEditor {
  constructor(readonly tank: Tank) {
    showMovers(tank.simulation);
  }

  /** A sentence for each kind of object that cannot work as it is placed. */
  cautions(): string[] {
    return [];
  }

  slots(): Omit<Slots, 'graphs' | 'legend'> {
    return {};
  }
}
