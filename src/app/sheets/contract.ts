import type { Sheet } from '../../ui/sheet/sheet.ts';
import type { Device } from '../device.ts';
import type { Lab } from '../lab.ts';

/** What a dialog's content can use of the dialog. */
export interface SheetHost extends Sheet {
  readonly lab: Lab;
  readonly device: Device;
  /** The set-up as it was when the dialog was asked for. */
  readonly link: { readonly fragment: string };
  /** Turns to another sheet. */
  show(name: 'benchmark' | 'diagnostics'): void;
}
