import { language } from '../../core/text.ts';
import type { LessonConfig } from '../lessons/config.ts';
import { LessonWork } from '../lessons/work.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { roster } from '../students/roster.ts';
import { VERSION, type HandIn } from './hand-in.ts';
import { stamped } from './stamp.ts';
import { workIn } from './tables.ts';

/** The hand-in of the notebook's student. They must have a name, and storing that has made their `uid` permanent. */
export function handInOf(notebook: Notebook, config: LessonConfig): HandIn {
  const { lesson, group } = config;
  const { uid, name } = roster.find(notebook.student)!;
  const work = new LessonWork(notebook, config);
  return stamped(notebook.student, {
    version: VERSION,
    lesson: lesson.key,
    revision: lesson.activity?.revision,
    group,
    uid,
    name,
    language,
    ...workIn(config, (table) => work.table(table)),
  });
}
