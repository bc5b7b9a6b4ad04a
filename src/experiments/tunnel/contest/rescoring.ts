/** Measures stored entries again, one at a time, in a tunnel that is not shown. */
import { modelTunnel } from '../../../physics/flow/model.ts';
import { clockFor } from '../../../physics/flow/schedule.ts';
import { streamOf } from '../../../physics/flow/state.ts';
import { OPENING_SEED } from '../../../physics/numerics/hash.ts';
import { currentStudent } from '../../../platform/student.ts';
import { SolverHost } from '../../../runtime/solver-host.ts';
import type { LatticeSolver } from '../../../solvers/lattice/solver.ts';
import { Runner } from '../runner.ts';
import { CONTEST } from '../settings.ts';
import { isScored, ranked, replaceScore, scoreList, type Entry } from './scores.ts';

/** The chords travelled between checks of whether the forces have settled. */
const STRIDE = 0.5;

export class Rescoring {
  /** The solver could not finish. An entry is then scored only when it is put in the tunnel. */
  failed = false;

  private busy = false;

  /** `changed` is called after each entry. */
  constructor(
    private readonly openSolver: () => Promise<LatticeSolver>,
    private readonly changed: () => void,
    private readonly signal: AbortSignal,
  ) {}

  /** Measures the present student's best entry that has no score, unless one is under way. */
  async next(): Promise<void> {
    const student = currentStudent();
    const [waiting] = ranked(scoreList().items.filter((each) => !isScored(each)));
    if (!waiting || this.busy || this.failed) return;
    this.busy = true;
    try {
      replaceScore(await this.measure(waiting), student);
    } catch {
      this.failed = true;
    }
    this.busy = false;
    if (!this.signal.aborted) this.changed();
  }

  private async measure({ shape, angle }: Entry): Promise<Entry> {
    const model = modelTunnel({ ...CONTEST, shape, angle });
    const solvers = new SolverHost(await this.openSolver(), this.openSolver);
    const runner = new Runner(solvers, () => undefined);
    try {
      runner.load(model, streamOf(model), clockFor(OPENING_SEED));
      while (!runner.log.summary.settled) {
        await runner.advance(STRIDE);
        this.signal.throwIfAborted();
      }
    } finally {
      solvers.dispose();
    }
    const { lift, drag } = runner.log.summary;
    return { shape, angle, lift, drag };
  }
}
