import { hangingLength, type Spring } from '../../physics/mechanics/spring.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';

/** s in which an extreme is mostly forgotten. */
const DECAY_TIME = 25;
/** The view and the scales change by this factor at a time, so that they mostly hold still. */
const SCALE_STEP = 1.2;

/** `current`, unless `needed` has outgrown it or fallen two notches below it. */
function withHysteresis(current: number, needed: number): number {
  return needed > current || needed * SCALE_STEP ** 2 < current
    ? needed * SCALE_STEP ** 0.5
    : current;
}

/** How far the bob has lately gone, and with what forces and energies: the scales of the picture. */
export class Extents {
  /** N and J: what the longest arrow and the longest bar stand for. */
  force = 0;
  energy = 0;

  /** m: the view's side, and the room in it above the anchor. */
  private span = 0;
  private above = 0;
  private readonly peaks = { side: 0, down: 0, up: 0, force: 0, energy: 0, squeeze: 0 };

  constructor(private readonly spring: Spring) {
    this.update();
  }

  /** Whether the bob has lately gone most of the way to the short stop. */
  get nearsShortStop(): boolean {
    const { setup, hitsStop } = this.spring;
    return hitsStop || this.peaks.squeeze >= 0.7 * (hangingLength(setup) - setup.shortest);
  }

  /** Takes in the present state, `elapsed` seconds after the last. */
  update(elapsed: number = 0): void {
    const { spring, peaks } = this;
    const { mass, gravity, stiffness, longest } = spring.setup;
    const kept = Math.exp(-elapsed / DECAY_TIME);
    const hanging = hangingLength(spring.setup);
    // About as low as its energy can take it, so that the view is ready.
    const lowest = Math.min(
      longest,
      hanging + Math.sqrt(Math.max(0, (2 * spring.energy) / stiffness)),
    );
    peaks.side = Math.max(kept * peaks.side, Math.abs(spring.x));
    peaks.down = Math.max(kept * peaks.down, -spring.y, lowest, 1.2 * hanging);
    peaks.up = Math.max(kept * peaks.up, spring.y, spring.setup.shake, 0.02 * hanging);
    peaks.squeeze = Math.max(kept * peaks.squeeze, hanging - spring.length);
    peaks.force = Math.max(kept * peaks.force, mass * gravity, Math.abs(spring.tension), 1e-3);
    const stored = Math.max(Math.abs(spring.elasticEnergy), Math.abs(spring.gravitationalEnergy));
    peaks.energy = Math.max(
      kept * peaks.energy,
      stored,
      spring.energy,
      1e-3 * stiffness * hanging ** 2,
    );

    this.force = withHysteresis(this.force, peaks.force);
    this.energy = withHysteresis(this.energy, peaks.energy);
    this.above = withHysteresis(this.above, peaks.up);
    this.span = withHysteresis(
      this.span,
      Math.max(2.25 * peaks.side, 1.36 * (peaks.down + peaks.up)),
    );
  }

  aim(camera: Camera): void {
    camera.aim(0, this.above - 0.43 * this.span, this.span);
  }
}
