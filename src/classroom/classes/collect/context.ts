import type { LabApi } from '../../../core/lab-api.ts';
import type { LazyText } from '../../../core/text.ts';
import type { Dialog, DialogLayout } from '../../../ui/dialog/dialog.ts';
import type { BackupButtons } from '../../backup/buttons.ts';
import type { ClassRecord } from '../class-record.ts';
import type { Fact } from '../entries.ts';
import type { ClassStore } from '../store.ts';
import type { Edits } from './edits.ts';

/** One page of the classes' dialog. */
export interface ClassesPage {
  layout(): Omit<DialogLayout, 'after'>;
  /** Takes files that are dropped on the dialog, and text that is pasted in it. */
  receive?(given: File[] | string): void;
  /** Called before the class view covers the page. */
  stopCamera?(): void;
}

/** What the pages need of their dialog. */
export interface ClassesHost extends Dialog {
  readonly lab: LabApi;
  readonly store: ClassStore;
  readonly edits: Edits;
  readonly backups: BackupButtons;
  go(page: ClassesPage): void;
  showList(): void;
  /** Without a class, the first hand-in begins one. */
  collect(record?: ClassRecord): Promise<void>;
  /** Makes a change that can be undone, and says so. */
  edit(record: ClassRecord, before: Fact, after: Fact, words: LazyText): void;
}
