import { BackendChoice } from '../core/backend-choice.ts';
import type { Handover, Session } from '../core/experiment.ts';
import { BACKEND_NAMES, type Backend } from '../core/solver.ts';
import type { Notify } from '../core/text.ts';
import { text } from './strings.ts';

/** ms. A GPU that has crashed can take seconds to come back, and after this the CPU stands in. */
const PATIENCE = 800;

export interface BackendsHost {
  /** Runs a task in its turn, with whichever session is open by then. */
  inTurn(task: (open: Session) => Promise<void>): Promise<void>;
  reportFailure(work: Promise<unknown>): void;
  readonly notify: Notify;
}

/** Keeps a session on a working back end. */
export class Backends {
  choice: BackendChoice;
  private readonly host: BackendsHost;

  constructor(wanted: Backend | undefined, host: BackendsHost) {
    this.choice = new BackendChoice(wanted);
    this.host = host;
  }

  /** Moves the session, as it is, to this back end or to the best that works. */
  async use(session: Session, wanted: Backend | undefined): Promise<void> {
    this.choice = new BackendChoice(wanted);
    await (await session.offer?.(this.choice))?.accept();
  }

  /** Runs a task on a working back end, and again on the next if that one is lost under it. */
  async outlastLosses<Result>(
    session: Session,
    task: () => Result | Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      while (session.lost) await this.recover(session);
      try {
        return await task();
      } catch (error) {
        if (!session.lost) throw error;
      }
    }
  }

  private async recover(session: Session): Promise<void> {
    const { choice, host } = this;
    const lost = session.backend;
    choice.lose(lost, performance.now());
    const settle = async (handover: Handover): Promise<void> => {
      await handover.accept();
      if (handover.backend === lost) return;
      host.notify(
        () => text().backendLost(BACKEND_NAMES[lost], BACKEND_NAMES[handover.backend]),
        () => session.backend === handover.backend && !session.lost,
      );
    };

    const best = session.offer!(choice);
    // With nothing left to try, the user's next act starts again from the top.
    best.catch(() => (this.choice = new BackendChoice(choice.wanted)));
    const soon = await Promise.race([
      best,
      new Promise<void>((wake) => setTimeout(wake, PATIENCE)),
    ]);
    if (soon) return settle(soon);

    await (await session.offer!(new BackendChoice('cpu'))).accept();
    const relieve = (handover: Handover): Promise<void> =>
      host.inTurn(async (open) => {
        // The user may have moved on meanwhile.
        if (open === session && this.choice === choice) await settle(handover);
        else handover.decline();
      });
    host.reportFailure(best.then(relieve));
  }
}
