import type { BackendChoice } from '../core/backend-choice.ts';
import { BACKEND_NAMES, type Backend, type Solver } from '../core/solver.ts';
import { TranslatedError, type Notify } from '../core/text.ts';
import { text } from '../gpu/strings.ts';

/** Starts one back end, or rejects. A GPU back end must refuse a software adapter unless allowed. */
export type Opener<S> = (allowSoftware: boolean) => Promise<S>;

type Failure = 'unavailable' | 'wrong';

async function attempt<S extends Solver>(
  open: Opener<S>,
  allowSoftware: boolean,
  givesKnownAnswer: (solver: S) => Promise<boolean>,
): Promise<S | Failure> {
  let solver: S | undefined;
  let failure: Failure = 'wrong';
  try {
    solver = await open(allowSoftware);
    if (await givesKnownAnswer(solver)) return solver;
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
export async function chooseSolver<S extends Solver>(
  openers: Readonly<Record<Backend, Opener<S>>>,
  givesKnownAnswer: (solver: S) => Promise<boolean>,
  choice: BackendChoice,
  notify: Notify,
): Promise<S> {
  // After a loss the shell does the explaining.
  const wanted = choice.losses === 0 ? choice.wanted : undefined;
  let refusal: Failure | undefined;
  for (const { backend, allowSoftware } of choice.candidates()) {
    const result = await attempt(openers[backend], allowSoftware, givesKnownAnswer);
    if (typeof result === 'string') {
      if (backend === wanted) refusal = result;
      continue;
    }
    if (wanted && refusal) {
      const why = refusal;
      notify(
        () => text().fellBack[why](BACKEND_NAMES[wanted], BACKEND_NAMES[backend]),
        () => !result.stopped,
      );
    }
    return result;
  }
  throw new TranslatedError(() => text().nothingRuns);
}
