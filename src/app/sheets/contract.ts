import type { TemplateResult } from 'lit';
import type { Device } from '../device.ts';
import type { Lab } from '../lab.ts';

/** What the dialog lends to the sheet in it. */
export interface SheetHost extends ParentNode {
  readonly lab: Lab;
  readonly device: Device;
  /** Aborts when the dialog closes. */
  readonly whileConnected: AbortSignal;
  /** Turns to another sheet. */
  show(name: 'benchmark' | 'diagnostics'): void;
  close(): void;
  /** Tells how an action went. */
  say(outcome: string): void;
  /** Puts `words` on the clipboard. Where that is forbidden, it selects the element that shows them. */
  copy(words: string, shown: Element): Promise<void>;
}

export type Sheet = (host: SheetHost) => TemplateResult;
