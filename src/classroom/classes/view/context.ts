import type { Lesson } from '../../../core/lesson.ts';
import type { ClassRecord } from '../class-record.ts';
import type { ClassStore } from '../store.ts';
import type { Names } from './names.ts';

/** What the teacher is looking at. It lasts while the view is open. */
export interface ViewState {
  /** The name of the table that is plotted. */
  readonly table?: string;
  /** The id of the group that is picked out, and of the point that was tapped. */
  readonly group?: string;
  readonly point?: string;
  /** The ids of the pages whose right answers are on show. */
  readonly revealed: readonly number[];
  /** The id of the question that is being marked, and the uid of the student. */
  readonly question?: number;
  readonly student?: string;
}

/** What each tab of the class view is given. */
export interface ViewContext {
  readonly store: ClassStore;
  readonly record: ClassRecord;
  readonly lesson: Lesson;
  readonly names: Names;
  readonly state: ViewState;
  /** `focus` is the selector of the element that takes the focus afterwards. */
  change(this: void, changes: Partial<ViewState>, focus?: string): void;
}
