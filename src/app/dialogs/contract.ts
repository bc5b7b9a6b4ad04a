import type { Dialog } from '../../ui/dialog/dialog.ts';
import type { Device } from '../device.ts';
import type { Lab } from '../lab.ts';

/** What a dialog's content can use of the dialog. */
export interface DialogHost extends Dialog {
  readonly lab: Lab;
  readonly device: Device;
  /** The set-up as it was when the dialog was asked for. */
  readonly link: { readonly fragment: string };
  /** Shows another dialog. */
  show(name: 'share' | 'benchmark' | 'diagnostics'): void;
}
