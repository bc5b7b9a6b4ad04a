import { autotune } from '../../../gpu/autotune.ts';
import { TaskQueue } from '../../../core/queue.ts';
import { recallKernel, rememberKernel } from '../../../gpu/kernel-choices.ts';
import type { WebGpu } from '../../../gpu/webgpu.ts';
import { buildGrid, type Grid } from '../../../physics/surface/grid.ts';
import type { StepRules } from '../../../physics/surface/rules.ts';
import type { Kernel } from '../gpu-state.ts';
import { variantName, variantsWithin, type Variant } from './catalogue.ts';
import { FusedKernels } from './fused.ts';
import { KernelTester } from './tester.ts';

/**
 * Small grids wait on dispatches and large ones on arithmetic, so each size has its own choice. It is
 * timed on at least `across` cells, since a tiny grid would favour the deepest kernels. A `job` is the
 * name under which the choice is stored.
 */
const SIZES = [
  { job: 'dish-small', below: 30_000, across: 160 },
  { job: 'dish-medium', below: 250_000, across: 282 },
  { job: 'dish-large', below: Infinity, across: 0 },
] as const;
type Size = (typeof SIZES)[number];

/** Adapters that were lost while kernels were being tuned, for as long as the page is open. */
const lostWhileTuning = new Set<string>();

/** A round grid with the same spacing, so that the same rules hold. Even the smallest has a wall-free tile of every shape. */
function roundGrid({ spacing }: Grid, cellsAcross: number): Grid {
  const width = spacing * cellsAcross;
  const distanceAt = (x: number, y: number): number => width / 2 - Math.hypot(x, y);
  return buildGrid({ width, aspect: 1, distanceAt }, cellsAcross);
}

/** Picks the fastest kernel that is right on this device, for each size of grid. */
export class KernelChooser {
  private readonly fused: FusedKernels;
  private readonly variants: readonly Variant[];
  private readonly chosen = new Map<Size, Promise<Kernel>>();
  /** Two tunings at once would spoil each other's timings. */
  private readonly queue = new TaskQueue();
  /** The job whose tuning is under way, or was cut short. */
  private tuning: string | undefined;

  constructor(
    private readonly gpu: WebGpu,
    private readonly twoPass: Kernel,
  ) {
    this.fused = new FusedKernels(gpu);
    this.variants = variantsWithin(gpu.device.limits);
    void gpu.lost.then(() => {
      if (!this.tuning) return;
      // A fused kernel may have hung the GPU. That is not stored for a hidden page, which can lose its device anyway.
      lostWhileTuning.add(gpu.adapter);
      if (!document.hidden) rememberKernel(gpu.adapter, this.tuning, twoPass.name);
    });
  }

  /** With `retime` it ignores what an earlier visit found, and replaces it. */
  choose(grid: Grid, rules: StepRules, retime: boolean = false): Promise<Kernel> {
    const size = SIZES.find(({ below }) => grid.record.length < below)!;
    const choice =
      this.chosen.get(size) ??
      this.queue.run(async () => {
        if (lostWhileTuning.has(this.gpu.adapter)) return this.twoPass;
        this.tuning = size.job;
        const known = retime ? undefined : await this.recall(size, grid, rules);
        const kernel = known ?? (await this.time(size, grid, rules));
        if (!this.gpu.stopped) this.tuning = undefined;
        return kernel;
      });
    this.chosen.set(size, choice);
    return choice;
  }

  /** Those of the variants that the driver can compile. */
  async build(variants: readonly Variant[] = this.variants): Promise<Kernel[]> {
    const built = await Promise.allSettled(variants.map((variant) => this.fused.build(variant)));
    return built.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  }

  /** The stored choice. Its answer is checked again, since the driver may have changed. */
  private async recall({ job }: Size, grid: Grid, rules: StepRules): Promise<Kernel | undefined> {
    const name = recallKernel(this.gpu.adapter, job);
    if (name === this.twoPass.name) return this.twoPass;
    const [kernel] = await this.build(this.variants.filter((one) => variantName(one) === name));
    if (!kernel) return undefined;
    const small = roundGrid(grid, SIZES[0].across);
    const tester = new KernelTester(this.gpu, this.twoPass, small, rules);
    return (await tester.isRight(kernel).finally(() => tester.dispose())) ? kernel : undefined;
  }

  private async time({ job, across }: Size, grid: Grid, rules: StepRules): Promise<Kernel> {
    const { gpu, twoPass } = this;
    const timed = grid.cellsAcross < across ? roundGrid(grid, across) : grid;
    const tester = new KernelTester(gpu, twoPass, timed, rules);
    const winner = await autotune(twoPass, () => this.build(), tester).finally(() =>
      tester.dispose(),
    );
    if (winner && !gpu.stopped) rememberKernel(gpu.adapter, job, winner.name);
    return winner ?? twoPass;
  }
}
