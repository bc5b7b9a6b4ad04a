/** What the benchmark finds. Times are in ms. */
import type { Backend } from '../../../core/solver.ts';
import type { RenderingMemory } from '../../../kits/liquid/contract.ts';
import type { StepTiming, Results } from '../../../runtime/benchmark/runner.ts';
import type { CaseId } from './cases.ts';
import type { Traffic } from './traffic.ts';

export interface KernelTiming extends StepTiming {
  /** The main thread's share of one frame. */
  readonly frame: number;
  readonly memory: RenderingMemory;
}

export interface KernelResult {
  readonly backend: Backend;
  readonly kernel: string;
  /** Whether it is the one that this back end chooses. */
  readonly picked: boolean;
  readonly traffic: Traffic;
  /** Absent if it would have taken too long. */
  readonly measured?: KernelTiming;
}

export interface CaseResult {
  readonly id: CaseId;
  readonly columns: number;
  readonly rows: number;
  readonly wetCells: number;
  /** s of simulated time. */
  readonly timeStep: number;
  readonly kernels: readonly KernelResult[];
  /** For each of `VIEWS`. */
  readonly drawing: readonly { readonly backend: Backend; readonly times: readonly number[] }[];
}

export type DishResults = Results<CaseResult>;

/** The back end that the app starts with: the best that has real hardware, or else the CPU. */
export function pickedBackend({ backends }: DishResults): Backend {
  return backends.find(({ software }) => !software)?.backend ?? 'cpu';
}
