import type { BackendChoice } from '../core/backend-choice.ts';
import type { Handover, Recovery } from '../core/experiment.ts';
import type { ComputeDevice } from '../core/solver.ts';

/** How a session's state gets from one solver to the next. */
export interface Checkpointer {
  /** Reads the solver's state into the latest checkpoint. */
  save(): Promise<unknown>;
  /** Loads the latest checkpoint into the solver. */
  restore(): void | Promise<void>;
}

/** Owns a session's solver, and replaces it with another without losing the state. */
export class SolverHost<S extends ComputeDevice> implements Recovery {
  /** The session must set it before the shell can ask for another back end. */
  checkpointer!: Checkpointer;

  private lossListener: (() => void) | undefined;
  private loads = 0;

  constructor(
    public solver: S,
    private readonly openSolver: (choice: BackendChoice) => Promise<S>,
  ) {}

  /** Opens the first solver. Whichever one is in use is disposed of when `signal` aborts. */
  static async open<S extends ComputeDevice>(
    openSolver: (choice: BackendChoice) => Promise<S>,
    choice: BackendChoice,
    signal: AbortSignal,
  ): Promise<SolverHost<S>> {
    const solverHost = new SolverHost(await openSolver(choice), openSolver);
    signal.addEventListener('abort', () => solverHost.dispose());
    return solverHost;
  }

  /** Call it whenever a state is loaded, since any read that is under way describes the old one. */
  invalidateReads(): void {
    this.loads++;
  }

  /** Call it as a read begins. The function that it returns says whether that read is still valid. */
  beginRead(): () => boolean {
    const { loads } = this;
    return () => loads === this.loads;
  }

  onLoss(listener: () => void): void {
    this.lossListener = listener;
    void this.solver.lost.then(listener);
  }

  async prepareHandover(choice: BackendChoice): Promise<Handover> {
    const solver = await this.openSolver(choice);
    return {
      backend: solver.backend,
      accept: () => this.moveTo(solver),
      decline: () => solver.dispose(),
    };
  }

  dispose(): void {
    this.invalidateReads();
    this.solver.dispose();
  }

  private async moveTo(solver: S): Promise<void> {
    // If the old solver stops during this read, the checkpoint before it is used.
    if (!this.solver.stopped) await this.checkpointer.save().catch(() => undefined);
    this.solver.dispose();
    this.solver = solver;
    void solver.lost.then(this.lossListener);
    await this.checkpointer.restore();
  }
}
