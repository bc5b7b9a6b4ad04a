import { contest } from '../../../core/contest.ts';
import { TaskQueue } from '../../../core/queue.ts';
import { recallKernel, rememberKernel } from '../../../gpu/timings.ts';
import type { WebGpu } from '../../../gpu/webgpu.ts';
import type { Grid } from '../../../physics/dish/grid.ts';
import type { StepRules } from '../../../physics/dish/model.ts';
import type { Kernel } from '../backends/webgpu-basin.ts';
import { variantName, variantsWithin, type Variant } from './catalogue.ts';
import { FusedKernels } from './fused.ts';
import { Trial } from './trial.ts';

/** Adapters that were lost during a trial. A kernel may have hung them, so this visit tries no more. */
const lostInTrial = new Set<string>();

/** Small grids wait on dispatches and large ones on arithmetic, so each has its own choice. */
function jobFor({ record: { length: cells } }: Grid): string {
  return `dish-${cells < 30_000 ? 'small' : cells < 250_000 ? 'medium' : 'large'}`;
}

/** Picks the fastest kernel that is right on this device, for each size of grid. */
export class KernelChooser {
  private readonly gpu: WebGpu;
  private readonly twoPass: Kernel;
  private readonly fused: FusedKernels;
  private readonly variants: readonly Variant[];
  private readonly chosen = new Map<string, Promise<Kernel>>();
  /** Two trials at once would spoil each other's timings. */
  private readonly queue = new TaskQueue();

  constructor(gpu: WebGpu, twoPass: Kernel) {
    this.gpu = gpu;
    this.twoPass = twoPass;
    this.fused = new FusedKernels(gpu);
    this.variants = variantsWithin(gpu.device.limits);
  }

  choose(grid: Grid, rules: StepRules): Promise<Kernel> {
    const job = jobFor(grid);
    const choice = this.chosen.get(job) ?? this.queue.run(() => this.decide(job, grid, rules));
    this.chosen.set(job, choice);
    return choice;
  }

  /** Those of the variants that the driver can compile. */
  async build(variants: readonly Variant[] = this.variants): Promise<Kernel[]> {
    const built = await Promise.allSettled(variants.map((variant) => this.fused.build(variant)));
    return built.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  }

  private async decide(job: string, grid: Grid, rules: StepRules): Promise<Kernel> {
    const { gpu, twoPass } = this;
    const remembered = recallKernel(gpu.adapter, job);
    if (remembered === twoPass.name || lostInTrial.has(gpu.adapter)) return twoPass;
    const [known] = await this.build(this.variants.filter((v) => variantName(v) === remembered));
    const trial = new Trial(gpu, twoPass, grid, rules);
    try {
      // A driver may have changed since.
      if (known && (await trial.isRight(known))) return known;
      const winner = await contest(twoPass, await this.build(), trial);
      if (winner && !gpu.stopped) rememberKernel(gpu.adapter, job, winner.name);
      return winner ?? twoPass;
    } finally {
      if (gpu.stopped && !gpu.disposed) lostInTrial.add(gpu.adapter);
      trial.dispose();
    }
  }
}
