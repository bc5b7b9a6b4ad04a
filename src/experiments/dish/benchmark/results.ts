/** What the benchmark finds. Times are in ms. */
import type { Backend } from '../../../core/solver.ts';
import type { BackendMemory } from '../../../kits/liquid/contract.ts';
import type { CaseId } from './cases.ts';
import type { Traffic } from './traffic.ts';

export interface BackendResult {
  readonly backend: Backend;
  readonly adapter: string;
  readonly software: boolean;
  /** For one copy of `COPY_BYTES`. */
  readonly copy: number;
  readonly emptyDispatch: number;
}

export interface Measured {
  /** From the plain CPU stepper: see `missOf`. */
  readonly miss: number;
  readonly step: number;
  /** The main thread's share of one frame. */
  readonly frame: number;
  readonly memory: BackendMemory;
}

export interface KernelResult {
  readonly backend: Backend;
  readonly kernel: string;
  /** Whether it is the one that this back end settles on. */
  readonly picked: boolean;
  readonly traffic: Traffic;
  /** Absent if it would have taken too long. */
  readonly measured?: Measured;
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

export interface Results {
  /** Those that stopped working, and so are left out. */
  readonly lost: readonly Backend[];
  readonly backends: readonly BackendResult[];
  readonly cases: readonly CaseResult[];
}

/** The back end that a start-up takes: the best that has real hardware, or else the CPU. */
export function pickedBackend({ backends }: Results): Backend {
  return backends.find(({ software }) => !software)?.backend ?? 'cpu';
}
