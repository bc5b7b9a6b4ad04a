import type { LabApi } from '../core/lab-api.ts';
import type { LazyText } from '../core/text.ts';

export type LabWithNotices = LabApi & { readonly notices: NoticeList };

export interface Notice {
  readonly message: LazyText;
  /** Whether it is still true. A notice without this lasts until the set-up next changes. */
  readonly isStillTrue?: () => boolean;
  /** Tries again what failed. */
  readonly retry?: () => void;
}

/** The notices on show, oldest first. */
export class NoticeList {
  private notices: readonly Notice[] = [];

  constructor(private readonly changed: () => void) {}

  get all(): readonly Notice[] {
    return (this.notices = this.notices.filter(({ isStillTrue }) => isStillTrue?.() ?? true));
  }

  /** The notices that end when the set-up changes. */
  get transient(): readonly Notice[] {
    return this.notices.filter(({ isStillTrue }) => !isStillTrue);
  }

  add(notice: Notice): void {
    const others = this.notices.filter(({ message }) => message() !== notice.message());
    this.notices = [...others, notice];
    this.changed();
  }

  remove(stale: readonly Notice[] = this.notices): void {
    if (stale.length === 0) return;
    this.notices = this.notices.filter((notice) => !stale.includes(notice));
    this.changed();
  }

  /** Runs what the user asked for. A failure becomes a notice that offers another try. */
  attempt(task: () => Promise<unknown>): void {
    this.remove(this.notices.filter(({ retry }) => retry));
    task().catch((error: Error) =>
      this.add({ message: () => error.message, retry: () => this.attempt(task) }),
    );
  }
}
