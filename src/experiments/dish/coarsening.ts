import { sameThreshold, type DishSetup } from '../../physics/faraday/model.ts';

/** What `quality: auto` means for the grid. */
export class Coarsening {
  /** The dish whose usual grid proved too much. */
  tooDear: DishSetup | undefined;

  /** The settings, as the model should take them. */
  forModel<Setup extends DishSetup>(settings: Setup): Setup {
    const coarse = this.tooDear && sameThreshold(this.tooDear, settings);
    return coarse && settings.quality === 'auto' ? { ...settings, quality: 'low' } : settings;
  }

  /** A fresh start takes the usual grid, so that one seed gives one run on any device. */
  restoreGrid(): void {
    this.tooDear = undefined;
  }
}
