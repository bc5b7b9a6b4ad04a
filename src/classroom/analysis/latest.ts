import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

class Latest extends AsyncDirective {
  private next: (() => Promise<unknown>) | undefined;
  private isBusy = false;
  private hasRendered = false;

  render(placeholder: () => unknown, content: () => Promise<unknown>): unknown {
    this.next = content;
    if (!this.isBusy) void this.work();
    if (this.hasRendered) return noChange;
    this.hasRendered = true;
    return placeholder();
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    try {
      while (this.next) {
        const content = this.next;
        this.next = undefined;
        const shown = await content();
        if (this.isConnected) this.setValue(shown);
      }
    } finally {
      this.isBusy = false;
    }
  }
}

/**
 * Shows slow content, with a placeholder until the first is ready. It works on one at a time and then takes
 * the newest, so that a dragged slider builds up no queue.
 */
export const latest = directive(Latest);
