import { hangingLength, type Spring } from '../../physics/mechanics/spring.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';

/** The time constant with which the recorded peaks decay, in s. */
const DECAY_TIME = 25;
/** The view and the scales change by this factor at a time, so that they mostly hold still. */
const SCALE_STEP = 1.2;

/** Keeps the `current` scale unless the `needed` one is larger, or more than two steps smaller. */
function withHysteresis(current: number, needed: number): number {
  return needed > current || needed * SCALE_STEP ** 2 < current
    ? needed * SCALE_STEP ** 0.5
    : current;
}

/** Chooses the picture's scales from the bob's recent peaks of position, force and energy. */
export class Extents {
  /** N and J: what the longest arrow and the longest bar stand for. */
  force = 0;
  energy = 0;

  /** The width of the view, and its height above the anchor, in m. */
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

  /** Updates the peaks and the scales. `elapsed` is the time since the last call, in s. */
  update(elapsed: number = 0): void {
    const { spring, peaks } = this;
    const { mass, gravity, stiffness, longest } = spring.setup;
    const kept = Math.exp(-elapsed / DECAY_TIME);
    const hanging = hangingLength(spring.setup);
    // The view includes the lowest point that the bob's energy allows, before the bob gets there.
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
