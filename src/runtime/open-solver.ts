import type { BackendChoice, Candidate } from '../core/backend-choice.ts';
import { BACKEND_NAMES, type Backend, type ComputeDevice } from '../core/solver.ts';
import { TranslatedError, type Notify } from '../core/text.ts';
import { releaseContext, requestAdapter, requestContext } from '../gpu/adapters.ts';
import { TOLERANCE } from '../gpu/parity.ts';
import type { WebGl2 } from '../gpu/webgl2.ts';
import type { WebGpu } from '../gpu/webgpu.ts';
import { text } from './strings.ts';

/** The module of one back end, which builds a solver on a device. */
export interface SolverModule<Device, S> {
  create(device: Device): S | Promise<S>;
}

export type Loader<Device, S> = () => Promise<SolverModule<Device, S>>;

/** One method of solving, on every back end. */
export interface SolverLoaders<S> {
  readonly webgpu: Loader<WebGpu, S>;
  readonly webgl2: Loader<WebGl2, S>;
  readonly cpu: Loader<void, S>;
  /** Whether the WebGL2 canvas must keep its picture once that is shown. */
  readonly keepsPicture?: boolean;
  /** How far a few steps leave a solver from a known answer, as a share of that answer. */
  errorOf(solver: S): Promise<number>;
}

type Failure = 'unavailable' | 'wrong';

/** Starts one back end, or rejects. Its code is downloaded only if the device can run it. */
export async function openBackend<S>(
  loaders: SolverLoaders<S>,
  backend: Backend,
  allowSoftware: boolean,
): Promise<S> {
  if (backend === 'cpu') return (await loaders.cpu()).create();
  let release: (() => void) | undefined;
  try {
    if (backend === 'webgpu') {
      const adapter = await requestAdapter(allowSoftware);
      const [{ WebGpu }, code] = await Promise.all([import('../gpu/webgpu.ts'), loaders.webgpu()]);
      const gpu = await WebGpu.open(adapter);
      release = () => gpu.dispose();
      return await code.create(gpu);
    }
    const context = requestContext(allowSoftware, loaders.keepsPicture ?? false);
    release = () => releaseContext(context.gl);
    const [{ WebGl2 }, code] = await Promise.all([import('../gpu/webgl2.ts'), loaders.webgl2()]);
    return await code.create(new WebGl2(context));
  } catch (error) {
    release?.();
    throw error;
  }
}

async function attempt<S extends ComputeDevice>(
  loaders: SolverLoaders<S>,
  { backend, allowSoftware }: Candidate,
): Promise<S | Failure> {
  let solver: S | undefined;
  let failure: Failure = 'wrong';
  try {
    solver = await openBackend(loaders, backend, allowSoftware);
    if ((await loaders.errorOf(solver)) < TOLERANCE) return solver;
  } catch (error) {
    console.info(`A back end was passed over: ${String(error)}`);
    failure = 'unavailable';
  }
  solver?.dispose();
  return failure;
}

/**
 * The best back end that gives a known answer. Some GPUs run and compute nonsense, and a software
 * adapter is many times slower than plain JavaScript, so it is used only when it is asked for.
 */
export async function openSolver<S extends ComputeDevice>(
  loaders: SolverLoaders<S>,
  choice: BackendChoice,
  notify: Notify,
): Promise<S> {
  // After a loss, it is the shell that tells the user why the back end changed.
  const wanted = choice.losses === 0 ? choice.wanted : undefined;
  let failure: Failure | undefined;
  for (const candidate of choice.candidates()) {
    const { backend } = candidate;
    const result = await attempt(loaders, candidate);
    if (typeof result === 'string') {
      if (backend === wanted) failure = result;
      continue;
    }
    if (wanted && failure) {
      const why = failure;
      notify(
        () => text().fellBack[why](BACKEND_NAMES[wanted], BACKEND_NAMES[backend]),
        () => !result.stopped,
      );
    }
    return result;
  }
  throw new TranslatedError(() => text().nothingRuns);
}
