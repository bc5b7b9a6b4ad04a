import type { Tester } from '../../../gpu/autotune.ts';
import { relativeError, TOLERANCE } from '../../../gpu/parity.ts';
import { packSurface } from '../../../gpu/surface-layout.ts';
import type { WebGpu } from '../../../gpu/webgpu.ts';
import { MAX_STEPS, PROBE_SLOTS } from '../../../physics/liquid/schedule.ts';
import type { Grid } from '../../../physics/surface/grid.ts';
import type { SampledSurface } from '../../../physics/surface/probe.ts';
import type { StepRules } from '../../../physics/surface/rules.ts';
import { GpuState, type Kernel } from '../gpu-state.ts';
import { randomSchedule, roughSurface, surfaceError } from '../known-answer.ts';

/** Enough steps for two full dispatches of the deepest kernel: one into its second buffer, and one back. */
const CHECK_STEPS = 10;
const TIMED_STEPS = MAX_STEPS - CHECK_STEPS;
/** The slope from one cell to the next. It is enough for the terms of steep waves to count. */
const ROUGHNESS = 0.1;
/** ms between timings, in which the frames catch up. */
const REST = 40;

/** A second surface on the same device, on which kernels are checked and timed while the first plays on. */
export class KernelTester implements Tester<Kernel> {
  private readonly gpuState: GpuState;
  private readonly start: Float32Array<ArrayBuffer>;
  private expected: Required<SampledSurface> | undefined;

  constructor(
    private readonly gpu: WebGpu,
    private readonly twoPass: Kernel,
    grid: Grid,
    rules: StepRules,
  ) {
    const surface = roughSurface(grid, ROUGHNESS);
    this.start = packSurface(surface);
    this.gpuState = new GpuState(gpu, twoPass, grid, rules, surface);
    this.gpuState.setSchedule(randomSchedule(grid, MAX_STEPS, CHECK_STEPS));
  }

  /** Whether it agrees with the two-pass kernel, which start-up has checked against the CPU. */
  async isRight(kernel: Kernel): Promise<boolean> {
    this.expected ??= await this.outcomeOf(this.twoPass);
    const found = await this.outcomeOf(kernel);
    return (
      surfaceError(found, this.expected) < TOLERANCE &&
      relativeError(found.samples, this.expected.samples) < TOLERANCE
    );
  }

  /** ms for the steps, with the device to itself: encoding them, and waiting for them. */
  async time(kernel: Kernel, steps: number): Promise<number> {
    const { gpu } = this;
    await new Promise((resolve) => setTimeout(resolve, REST));
    if (gpu.stopped) throw new Error('The device has stopped');
    gpu.reserved = true;
    try {
      this.gpuState.use(kernel);
      // A driver may leave compiling, and clearing new buffers, until their first use.
      this.submitSteps(Math.min(steps, 1));
      for (let last; last !== gpu.idle();) await (last = gpu.idle());
      const began = performance.now();
      this.submitSteps(steps);
      await gpu.idle();
      return performance.now() - began;
    } finally {
      gpu.reserved = false;
    }
  }

  dispose(): void {
    this.gpuState.dispose();
  }

  private outcomeOf(kernel: Kernel): Promise<Required<SampledSurface>> {
    this.gpuState.use(kernel);
    const { state, samples } = this.gpuState.buffers;
    this.gpu.device.queue.writeBuffer(state, 0, this.start);
    this.gpu.device.queue.writeBuffer(samples, 0, new Float32Array(PROBE_SLOTS));
    this.submitSteps(CHECK_STEPS, TIMED_STEPS);
    return this.gpuState.read();
  }

  private submitSteps(steps: number, first: number = 0): void {
    const label = first === 0 ? 'surface timing' : 'surface check';
    const encoder = this.gpu.device.createCommandEncoder({ label });
    const pass = encoder.beginComputePass({ label });
    for (let left = steps; left > 0; left -= TIMED_STEPS)
      this.gpuState.attached.encode(pass, first, first + Math.min(left, TIMED_STEPS));
    pass.end();
    this.gpu.submit(encoder);
  }
}
