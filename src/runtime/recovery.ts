import { BackendChoice } from '../core/backend-choice.ts';
import type { Handover, Recovery } from '../core/experiment.ts';
import { BACKEND_NAMES, type Backend } from '../core/solver.ts';
import type { Notify } from '../core/text.ts';
import { text } from './strings.ts';

/** A crashed GPU can take seconds to come back, so after this many ms the CPU is used meanwhile. */
const MAX_WAIT = 800;

export interface SupervisorHost {
  /** Queues a task, which is given the recovery of whichever session is open by then. */
  enqueue(task: (open: Recovery | undefined) => Promise<void>): Promise<void>;
  reportFailure(work: Promise<unknown>): void;
  readonly notify: Notify;
}

/** Keeps the open session on a working back end. What it learns of the device outlasts each session. */
export class BackendSupervisor {
  choice: BackendChoice;

  constructor(
    wanted: Backend | undefined,
    private readonly host: SupervisorHost,
  ) {
    this.choice = new BackendChoice(wanted);
  }

  /** Moves a session to this back end, or to the best that works. */
  async use(recovery: Recovery | undefined, wanted: Backend | undefined): Promise<void> {
    this.choice = new BackendChoice(wanted);
    await (await recovery?.prepareHandover(this.choice))?.accept();
  }

  /** Runs a task on a working back end. If the task fails because that stops, it runs again on the next. */
  async run<Result>(
    recovery: Recovery | undefined,
    task: () => Result | Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      while (recovery?.solver.stopped) await this.recover(recovery);
      try {
        return await task();
      } catch (error) {
        if (!recovery?.solver.stopped) throw error;
      }
    }
  }

  private async recover(recovery: Recovery): Promise<void> {
    const { choice, host } = this;
    const lost = recovery.solver.backend;
    choice.lose(lost, performance.now());
    const accept = async (handover: Handover): Promise<void> => {
      await handover.accept();
      if (handover.backend === lost) return;
      host.notify(
        () => text().backendLost(BACKEND_NAMES[lost], BACKEND_NAMES[handover.backend]),
        () => recovery.solver.backend === handover.backend && !recovery.solver.stopped,
      );
    };

    const best = recovery.prepareHandover(choice);
    // If no back end is left to try, the user's next action tries them all again.
    best.catch(() => (this.choice = new BackendChoice(choice.wanted)));
    const timeout = new Promise<void>((resolve) => setTimeout(resolve, MAX_WAIT));
    const ready = await Promise.race([best, timeout]);
    if (ready) return accept(ready);

    await (await recovery.prepareHandover(new BackendChoice('cpu'))).accept();
    const replaceCpu = (handover: Handover): Promise<void> =>
      host.enqueue(async (open) => {
        // The user may have opened another experiment, or chosen a back end, meanwhile.
        if (open === recovery && this.choice === choice) await accept(handover);
        else handover.decline();
      });
    host.reportFailure(best.then(replaceCpu));
  }
}
