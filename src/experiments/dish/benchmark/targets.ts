/** The ratios that the dish aims for, from whichever measurements a run has. */
import type { Backend } from '../../../core/solver.ts';
import { TOLERANCE } from '../../../gpu/parity.ts';
import { TWO_PASS } from '../../../solvers/surface/webgpu-two-pass.ts';
import type { CaseId } from './cases.ts';
import { pickedBackend, type CaseResult, type KernelTiming, type DishResults } from './results.ts';
import { PLAIN } from './contenders.ts';

export const TARGETS = {
  overTwoPass: { min: 3.5 },
  overWebGl2: { min: 10 },
  overCopy: { max: 2 },
  overSoftware: { min: 3 },
  overPlain: { min: 7 },
  tenTimes: { max: 12 },
  bytes: { max: 64 },
  error: { max: TOLERANCE },
} satisfies Record<string, { min: number } | { max: number }>;

export type TargetId = keyof typeof TARGETS;

export interface Outcome {
  readonly target: TargetId;
  /** Given where each back end has its own figure. */
  readonly backend?: Backend;
  readonly value: number;
}

export function isMet({ target, value }: Outcome): boolean {
  const limit = TARGETS[target];
  return 'min' in limit ? value >= limit.min : value <= limit.max;
}

/** A kernel's measurements: the one named, or else the one that the back end picks. */
function measuredIn(
  result: CaseResult | undefined,
  backend: Backend,
  kernel?: string,
): KernelTiming | undefined {
  return result?.kernels.find(
    (one) => one.backend === backend && (kernel ? one.kernel === kernel : one.picked),
  )?.measured;
}

export function outcomesOf(results: DishResults): Outcome[] {
  const { backends, cases } = results;
  const caseOf = (id: CaseId): CaseResult | undefined => cases.find((one) => one.id === id);
  /** ms a cell-step. NaN if it was not measured, which then drops the outcome. */
  const cost = (id: CaseId, backend: Backend, kernel?: string): number =>
    (measuredIn(caseOf(id), backend, kernel)?.step ?? NaN) / (caseOf(id)?.wetCells ?? NaN);
  const outcomes: Outcome[] = [];
  const add = (target: TargetId, value: number, backend?: Backend): void => {
    if (!Number.isNaN(value)) outcomes.push({ target, value, backend });
  };

  const webgpu = backends.find(({ backend }) => backend === 'webgpu');
  if (webgpu && !webgpu.software) {
    add('overTwoPass', cost('240', 'webgpu', TWO_PASS) / cost('240', 'webgpu'));
    add('overWebGl2', cost('240', 'webgl2') / cost('240', 'webgpu'));
    add('overCopy', (cost('1024', 'webgpu') * 1024 ** 2) / webgpu.copy);
  }
  if (pickedBackend(results) === 'cpu')
    add('overSoftware', cost('80', 'webgl2') / cost('80', 'cpu'));
  add('overPlain', cost('80', 'cpu', PLAIN) / cost('80', 'cpu'));

  for (const { backend } of backends)
    add('tenTimes', (10 * cost('1024', backend)) / cost('240', backend), backend);
  const largest = caseOf('1024');
  for (const { backend } of backends) {
    const memory = measuredIn(largest, backend)?.memory;
    if (largest && memory)
      add('bytes', (memory.stepping + memory.drawing) / (largest.columns * largest.rows), backend);
  }

  // An error that is NaN is a failure, and must not be dropped.
  const errors = cases.flatMap(({ kernels }) =>
    kernels.map(({ measured }) => measured?.error ?? 0),
  );
  if (errors.length > 0) outcomes.push({ target: 'error', value: Math.max(...errors) });
  return outcomes;
}
