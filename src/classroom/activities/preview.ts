/** Runs an activity as its students will have it, and stores nothing. */
import type { LabApi } from '../../core/lab-api.ts';
import type { Table } from '../../core/table.ts';
import { defaultConfig } from '../lessons/config.ts';
import '../lessons/lesson-tab.ts';
import { LessonSession } from '../lessons/session.ts';
import { LessonWork } from '../lessons/work.ts';
import { openNotebook } from '../notebook/open.ts';
import { forStudents, type Activity } from './activity.ts';
import { readActivity } from './check.ts';
import { lessonOf } from './lesson-of.ts';

/** Work that is kept in memory, and never reaches the notebook. */
class ScratchWork extends LessonWork {
  onChange: (() => void) | undefined;
  private readonly tables = new Map<string, Table>();

  protected override stored(name: string): Table | undefined {
    return this.tables.get(name);
  }

  protected override edit(name: string, change: (table: Table) => Table): void {
    this.tables.set(name, change(this.table(name)));
    this.onChange?.();
  }
}

/**
 * Opens the preview at the page with this index, or rejects with the reason why the activity cannot run. Its
 * Back button puts back the set-up that was on the stage, and then calls `back`.
 */
export async function previewActivity(
  lab: LabApi,
  activity: Activity,
  back: () => void,
  page: number = 0,
): Promise<void> {
  const lesson = lessonOf(await readActivity(forStudents(activity)));
  const notebook = await openNotebook(lab);
  const config = { ...defaultConfig(lesson), group: lesson.secret ? '1' : '' };
  const work = Object.assign(new ScratchWork(notebook, config), { onChange: () => lab.changed() });
  // A lesson's settings may be secret, so they are never put back outside it.
  const before = lab.current && !lab.policy.link ? { ...lab.current } : undefined;
  const restore = (): Promise<void> =>
    lab.open((before ?? lab.current!).manifest, () => before?.settings ?? {});
  const leave = (): void => lab.reportFailure(restore().finally(back));
  const session = new LessonSession(lab, notebook.student, config, page, { work, leave });
  await session.openNearestTrial();
  lab.play();
}
