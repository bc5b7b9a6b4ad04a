import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { MAX_STEPS, Schedule } from '../../src/physics/liquid/schedule.ts';
import { sampleBicubic } from '../../src/physics/numerics/cubic.ts';
import { SimdStepper } from '../../src/physics/surface/simd-stepper.ts';
import { flatSurface } from '../../src/physics/surface/surface.ts';
import { originColumn } from '../../src/physics/surface/wall.ts';
import { modelTank } from '../../src/physics/tank/model.ts';
import { TankTimeline } from '../../src/physics/tank/timeline.ts';

/** The model of a tank of water, with these changes. */
export function tank(changes = {}) {
  return modelTank({
    ...LIQUIDS.water,
    liquid: 'water',
    frequency: 15,
    depth: 8,
    width: 240,
    surface: 'clean',
    edges: 'absorbing',
    quality: 'medium',
    objects: '',
    ...changes,
  });
}

/** A small tank with every kind of object. */
export const CROWDED = {
  width: 150,
  quality: 'low',
  objects: [
    'bar~-40~0~10_dipper~10~-30~40_pulse~-60~50_mover~20~-60~30~200',
    'slits~-25~0~2~8~30_wall~0~-40~30~-20_path~-70~-60~-50~-50~-45~-70_mirror~60~-40~170~40~20',
    'plate~2~-10~-40~60~0~-5~40_lens~1.5~-45~30~0~40~30',
  ].join('_'),
};

/** A tank on the CPU stepper, started from rest. */
export class TankRun {
  schedule = new Schedule();
  timeline = new TankTimeline();

  constructor(changes) {
    this.model = tank(changes);
    this.surface = flatSurface(this.model.grid);
    this.stepper = new SimdStepper(this.model.grid, this.model.rules, this.surface);
    this.timeline.restart(1);
  }

  steps(count) {
    for (let left = count; left > 0; left -= MAX_STEPS) {
      this.timeline.fillSchedule(this.schedule, Math.min(left, MAX_STEPS), this.model);
      this.stepper.run(this.schedule);
    }
    this.stepper.writeSurface(this.surface);
    return this;
  }

  seconds(seconds) {
    return this.steps(Math.round(seconds / this.model.stepping.timeStep));
  }

  /** mm: the height at (x, y) mm. */
  heightAt(x, y, values = this.surface.height) {
    const { columns, spacing } = this.model.grid;
    const centre = originColumn(this.model.grid);
    return sampleBicubic(values, columns, centre + x / spacing, centre + y / spacing);
  }

  /**
   * Runs one more cycle, and returns a function that gives the amplitude at a point, and the radians
   * by which it lags the sources.
   */
  waves() {
    const { stepsPerCycle } = this.model.stepping;
    const [cos, sin] = [0, 1].map(() => new Float32Array(this.surface.height.length));
    for (let step = 0; step < stepsPerCycle; step++) {
      const { height } = this.steps(1).surface;
      const angle = 2 * Math.PI * this.timeline.phase;
      const [c, s] = [Math.cos(angle), Math.sin(angle)].map((part) => (2 * part) / stepsPerCycle);
      for (let cell = 0; cell < height.length; cell++) {
        cos[cell] += c * height[cell];
        sin[cell] += s * height[cell];
      }
    }
    return (x, y) => {
      const [a, b] = [cos, sin].map((values) => this.heightAt(x, y, values));
      return { amplitude: Math.hypot(a, b), lag: Math.atan2(-a, b) };
    };
  }
}
