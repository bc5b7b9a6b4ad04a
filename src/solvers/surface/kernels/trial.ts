import { relativeGap, TOLERANCE } from '../../../gpu/parity.ts';
import type { WebGpu } from '../../../gpu/webgpu.ts';
import { massOf, type Grid } from '../../../physics/surface/grid.ts';
import type { StepRules } from '../../../physics/faraday/model.ts';
import {
  MOST_STEPS,
  NO_PROBE,
  PROBE_SLOTS,
  Schedule,
  STEP_RECORD,
} from '../../../physics/liquid/schedule.ts';
import { flatSurface } from '../../../physics/surface/surface.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import { hash, signedNoise } from '../../../physics/numerics/hash.ts';
import { packSurface } from '../../../render/liquid/backends/packing.ts';
import { errorOf } from '../parity.ts';
import type { Readback } from '../solver.ts';
import { GpuState, type Kernel } from '../gpu-state.ts';

/** Enough for the deepest kernel to fill its halo in each direction between its two buffers. */
const CHECK_STEPS = 10;
const TIMED_STEPS = MOST_STEPS - CHECK_STEPS;
/** From one cell to the next, as a slope. Enough for the terms of steep waves to count. */
const ROUGHNESS = 0.1;
/** ms between timings, in which the frames catch up. */
const REST = 40;

/** Every cell differs from its neighbours, so that none can be misread unseen. */
function roughSurface(grid: Grid): Surface {
  const surface = flatSurface(grid);
  for (let cell = 0; cell < grid.record.length; cell++)
    surface.height[cell] = ROUGHNESS * grid.spacing * massOf(grid, cell) * signedNoise(1, cell);
  return surface;
}

/** Its last steps are for the check, and have a finger and the probe at the centre. */
function scheduleFor({ columns, rows }: Grid): Schedule {
  const schedule = new Schedule();
  const { floats, integers } = schedule;
  schedule.count = MOST_STEPS;
  for (let step = 0; step < MOST_STEPS; step++) {
    const record = step * STEP_RECORD.length;
    const checked = step >= TIMED_STEPS;
    floats[record + STEP_RECORD.shaking] = signedNoise(2, step);
    integers[record + STEP_RECORD.noiseKey] = hash(step);
    integers[record + STEP_RECORD.fingerCount] = Number(checked);
    floats.set([columns / 2, rows / 2, 1], record + STEP_RECORD.fingers);
    integers[record + STEP_RECORD.probeCell] = checked ? (columns * rows - 1) / 2 : NO_PROBE;
    integers[record + STEP_RECORD.probeSlot] = step % CHECK_STEPS;
  }
  return schedule;
}

/** A second dish on the same device, on which kernels are tried while the first plays on. */
export class Trial {
  private readonly gpu: WebGpu;
  private readonly twoPass: Kernel;
  private readonly basin: GpuState;
  private readonly start: Float32Array<ArrayBuffer>;
  private expected: Readback | undefined;

  constructor(gpu: WebGpu, twoPass: Kernel, grid: Grid, rules: StepRules) {
    const surface = roughSurface(grid);
    this.gpu = gpu;
    this.twoPass = twoPass;
    this.start = packSurface(surface);
    this.basin = new GpuState(gpu, twoPass, grid, rules, surface);
    this.basin.setSchedule(scheduleFor(grid));
  }

  /** Whether it agrees with the two-pass kernel, which start-up has checked against the CPU. */
  async isRight(kernel: Kernel): Promise<boolean> {
    this.expected ??= await this.outcomeOf(this.twoPass);
    const found = await this.outcomeOf(kernel);
    return (
      errorOf(found, this.expected) < TOLERANCE &&
      relativeGap(found.samples, this.expected.samples) < TOLERANCE
    );
  }

  /** ms for the steps, with the device to itself: encoding them, and waiting for them. */
  async time(kernel: Kernel, steps: number): Promise<number> {
    const { gpu } = this;
    await new Promise((resolve) => setTimeout(resolve, REST));
    if (gpu.stopped) throw new Error('The device has stopped');
    gpu.reserved = true;
    try {
      this.basin.use(kernel);
      // A driver may leave compiling, and clearing new buffers, until their first use.
      this.take(Math.min(steps, 1));
      for (let last; last !== gpu.idle();) await (last = gpu.idle());
      const began = performance.now();
      this.take(steps);
      await gpu.idle();
      return performance.now() - began;
    } finally {
      gpu.reserved = false;
    }
  }

  dispose(): void {
    this.basin.dispose();
  }

  private outcomeOf(kernel: Kernel): Promise<Readback> {
    this.basin.use(kernel);
    const { state, samples } = this.basin.buffers;
    this.gpu.device.queue.writeBuffer(state, 0, this.start);
    this.gpu.device.queue.writeBuffer(samples, 0, new Float32Array(PROBE_SLOTS));
    this.take(CHECK_STEPS, TIMED_STEPS);
    return this.basin.read();
  }

  private take(steps: number, first: number = 0): void {
    const label = first === 0 ? 'dish timing' : 'dish check';
    const encoder = this.gpu.device.createCommandEncoder({ label });
    const pass = encoder.beginComputePass({ label });
    for (let left = steps; left > 0; left -= TIMED_STEPS)
      this.basin.attached.encode(pass, first, first + Math.min(left, TIMED_STEPS));
    pass.end();
    this.gpu.submit(encoder);
  }
}
