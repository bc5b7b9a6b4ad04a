/** The half of the Collect page that shows the class: its name, and who has handed in. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { canonicalJson } from '../../../core/canonical-json.ts';
import { language } from '../../../core/text.ts';
import { button, primaryButton } from '../../../ui/button.ts';
import { icon } from '../../../ui/icons.ts';
import { problemsOf } from '../../activities/check.ts';
import { myActivity } from '../../activities/store.ts';
import { field } from '../../fields.ts';
import {
  lessonOfClass,
  titleOfClass,
  type ClassRecord,
  type ClassStudent,
} from '../class-record.ts';
import { MAX_NAME_LENGTH } from '../entries.ts';
import type { ClassesHost, ClassesPage } from './context.ts';
import { setDeleted } from './list-page.ts';
import { text } from './strings.ts';
import { contentsOf, setRemoved, StudentPage } from './student-page.ts';

/** Offers the teacher's edited activity in place of the class's own copy. */
function editedActivity(host: ClassesHost, record: ClassRecord): unknown {
  const { activity: before } = record;
  const activity = before && myActivity(before.id);
  if (!activity || activity.revision < before.revision) return nothing;
  if (canonicalJson(activity) === canonicalJson(before)) return nothing;
  const use = async (): Promise<void> => {
    const [problem] = await problemsOf(activity);
    if (problem) return host.setStatus(problem.message);
    const fact = { kind: 'activity', activity } as const;
    host.edit(record, { ...fact, activity: before }, fact, () => text().nowEdited);
  };
  return html`<div class="warning stack">
    <p>${text().wasEdited}</p>
    ${button(text().useEdited, () => host.attempt(use()))}
  </div>`;
}

function studentList(host: ClassesHost, record: ClassRecord, page: ClassesPage): unknown {
  const words = text();
  const present = ({ uid, label, group, handIn }: ClassStudent): unknown => {
    const details = [group && words.inGroup(group), contentsOf(handIn)].filter(Boolean);
    const isOther = record.activity && handIn.revision !== record.activity.revision;
    const partners = record.partnersOf(uid).join(', ');
    return html`<button @click=${() => host.go(new StudentPage(host, record, uid, page))}>
      ${icon('tick')}<span class="title">${label}</span>
      <span class="about">${details.join(' · ')}</span>
      ${partners ? html`<span class="about caution">${words.sameNotebook(partners)}</span>` : nothing}
      ${isOther ? html`<span class="about caution">${words.otherRevision}</span>` : nothing}
    </button>`;
  };
  const removed = (student: ClassStudent): unknown =>
    html`<li>
      <span>${student.label}</span>
      ${button(words.bringBack, () => setRemoved(host, record, student, false))}
    </li>`;
  const { students } = record;
  const gone = record.everyone.filter((each) => each.removed);
  return html`<h3>${words.handedIn(String(students.length))}</h3>
    <div class="entries handed-in">${students.map(present)}</div>
    ${
      gone.length > 0
        ? html`<h3>${words.removedStudents}</h3>
            <ul class="stack rows">
              ${gone.map(removed)}
            </ul>`
        : nothing
    }`;
}

export function classPanel(host: ClassesHost, record: ClassRecord, page: ClassesPage): unknown {
  const words = text();
  const { id, name, everyone, activity } = record;
  const rename = (typed: string): void =>
    host.edits.make(
      {
        classId: id,
        before: { kind: 'name', name: record.name },
        after: { kind: 'name', name: typed },
        words: () => text().classRenamed,
      },
      true,
    );
  const remove = (): void => {
    host.showList();
    setDeleted(host, record, true);
  };
  const view = async (): Promise<void> => {
    page.stopCamera?.();
    (await import('../view/class-view.ts')).showClassView(host.store, record);
  };
  return html`
    <p class="hint">${lessonOfClass(record).describe().title}</p>
    <div class="class-head">
      ${field(words.className, name, rename, {
        placeholder: titleOfClass(record),
        maxLength: MAX_NAME_LENGTH,
        finish: () => host.edits.finishTyping(),
      })}
    </div>
    ${primaryButton(words.viewClass, () => host.attempt(view()), 'board')}
    ${editedActivity(host, record)}
    ${guard([everyone, activity, language], () => studentList(host, record, page))}
    ${button(words.deleteClass, remove, 'remove')}
  `;
}
