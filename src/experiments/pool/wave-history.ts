import { FOLDS, ORDER, type Fold, type Symmetry } from '../../physics/spectral/symmetry.ts';

/**
 * Where the present waves came from. Waves carry on through a change of settings, and a pattern can
 * then last for a long time at settings that would never have formed it.
 */
export class WaveHistory {
  /** Whether the waves grew out of noise at the present settings, untouched. */
  fromNoise: boolean;
  /** Whether they were already there when the settings changed, and have formed nothing new since. */
  inherited = false;
  /** Whether the settings have changed since the waves were last touched. Even faint ones may then be old. */
  changed = false;

  /** The symmetries that they had, or were near to, at those changes. */
  private readonly oldFolds = new Set<Fold>();
  /** The last measurement before a change may be out of date, so the first one after it counts too. */
  private awaitsMeasurement = false;

  /** `given` says whether they are a scene's starting waves, untouched and at the scene's settings. */
  constructor(public given: boolean = false) {
    this.fromNoise = !given;
  }

  touched(): void {
    this.fromNoise = this.changed = this.given = false;
  }

  /** Takes the last measurement before the change. `quiet` says that it found only noise. */
  settingsChanged(symmetry: Symmetry, quiet: boolean): void {
    this.fromNoise = quiet;
    this.given = false;
    this.changed = true;
    this.awaitsMeasurement = true;
    if (!quiet) this.inherit(symmetry);
  }

  /** Takes each measurement at the present settings. */
  measured(symmetry: Symmetry, quiet: boolean): void {
    if (quiet) this.clearInherited();
    else if (this.awaitsMeasurement && this.inherited) this.inherit(symmetry);
    this.awaitsMeasurement = false;
  }

  isLeftOver(fold: Fold): boolean {
    return this.oldFolds.has(fold);
  }

  /** Call it once nothing is left of the earlier settings' pattern. */
  clearInherited(): void {
    this.inherited = false;
    this.oldFolds.clear();
  }

  private inherit({ orders }: Symmetry): void {
    const nearest = FOLDS.find((_, at) => orders[at] > ORDER.candidate);
    if (nearest) this.oldFolds.add(nearest);
    this.inherited = true;
  }
}
