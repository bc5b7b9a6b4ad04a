/** The most wall time that is ever made up for, in s. The rest of a longer stall is dropped. */
const MAX_CATCH_UP = 0.1;
/** The time over which `keptUp` is averaged, in s. */
const AVERAGING = 1;

/** Turns frames of any length into fixed steps, so that a run does not depend on the screen. */
export class StepClock {
  /** Simulated seconds that are due and have not been run: less than one step, or more on a slow device. */
  owed = 0;
  /** The share of the time asked for that has lately been run. */
  keptUp = 1;

  /** Time is counted in whole steps since the step last changed, so that no rounding builds up. */
  private baseTime = 0;
  private count = 0;
  private timeStep = 0;

  /** Simulated seconds. */
  get time(): number {
    return this.baseTime + this.count * this.timeStep;
  }

  restart(): void {
    this.baseTime = this.count = this.owed = 0;
    this.keptUp = 1;
  }

  /** Counts steps that have been taken. */
  tick(timeStep: number, steps: number = 1): void {
    if (timeStep !== this.timeStep) {
      this.baseTime = this.time;
      this.count = 0;
      this.timeStep = timeStep;
    }
    this.count += steps;
    this.owed = Math.max(0, this.owed - steps * timeStep);
  }

  /** Lets `elapsed` seconds of wall time pass at `speed`, and returns how many steps are due. */
  due(elapsed: number, speed: number, timeStep: number): number {
    const asked = elapsed * speed;
    const lost = Math.max(0, this.owed + asked - (timeStep + MAX_CATCH_UP * speed));
    this.owed += asked - lost;
    // One stall, however long, must not be mistaken for a slow device.
    const weight = Math.min(elapsed, MAX_CATCH_UP) / AVERAGING;
    if (asked > 0) this.keptUp += weight * (1 - lost / asked - this.keptUp);
    return Math.floor(this.owed / timeStep + 1e-9);
  }
}
