/** The page on which the teacher renames, moves or removes a student, or brings back an earlier hand-in. */
import { html, nothing } from 'lit';
import type { LazyText } from '../../../core/text.ts';
import { button, primaryButton } from '../../../ui/button.ts';
import { icon } from '../../../ui/icons.ts';
import { field } from '../../fields.ts';
import type { HandIn } from '../../hand-in/hand-in.ts';
import { groupOf } from '../../lessons/group.ts';
import { lessonOfClass, type ClassRecord, type ClassStudent } from '../class-record.ts';
import { MAX_NAME_LENGTH, versionId, type Fact } from '../entries.ts';
import { dateAndTime } from '../strings.ts';
import type { ClassesHost, ClassesPage } from './context.ts';
import { text } from './strings.ts';

export function setRemoved(
  host: ClassesHost,
  record: ClassRecord,
  { uid, label }: ClassStudent,
  removed: boolean,
): void {
  const fact = { kind: 'student-removed', uid, removed } as const;
  host.edit(record, { ...fact, removed: !removed }, fact, () =>
    text()[removed ? 'wasRemoved' : 'isBack'](label),
  );
}

export function contentsOf({ answers, tables }: HandIn): string {
  const rows = Object.values(tables).flatMap((table) => Object.keys(table.rows));
  return text().contents(String(Object.keys(answers).length), String(rows.length));
}

export class StudentPage implements ClassesPage {
  /** What is in a box while it differs from what it leads to. */
  private typed: { name?: string; group?: string } = {};
  private refusal: Error | undefined;

  constructor(
    private readonly host: ClassesHost,
    private readonly record: ClassRecord,
    private readonly uid: string,
    private readonly from: ClassesPage,
  ) {}

  layout(): ReturnType<ClassesPage['layout']> {
    const { host, record, uid, typed, refusal } = this;
    const words = text();
    const student = record.everyone.find((each) => each.uid === uid)!;
    const { name, label, group, handIn, versions } = student;
    const back = (): void => host.go(this.from);
    const remove = (): void => {
      back();
      setRemoved(host, record, student, true);
    };
    const finish = (): void => {
      this.typed = this.refusal ? { group: this.typed.group } : {};
      host.edits.finishTyping();
      host.requestUpdate();
    };
    const options = { maxLength: MAX_NAME_LENGTH, finish };
    const body = html`
      <div class="fields">
        ${field(words.name, typed.name ?? name, (given) => this.rename(student, given), options)}
        ${field(words.group, typed.group ?? group, (given) => this.move(student, given), options)}
      </div>
      <div role="status">
        ${refusal ? html`<p class="input-error">${refusal.message}</p>` : nothing}
        ${name === versions[0].name ? nothing : html`<p class="hint">${words.gaveName(versions[0].name)}</p>`}
        ${
          lessonOfClass(record).secret && group !== handIn.group
            ? html`<p class="hint">${words.keepsLiquid(handIn.group)}</p>`
            : nothing
        }
      </div>
      <h3>${words.handIns}</h3>
      <ul class="stack rows">
        ${versions.map((version) => this.version(student, version))}
      </ul>
      <div class="dialog-row">
        ${button(words.remove, remove, 'remove')} ${primaryButton(words.done, back)}
      </div>
    `;
    return { name: 'classes', title: label, back, body };
  }

  private version({ uid, handIn, versions }: ClassStudent, version: HandIn): unknown {
    const choice = (chosen: HandIn): Fact => ({
      kind: 'student-version',
      uid,
      chosen: versionId(chosen),
      newest: versionId(versions[0]),
    });
    const when = (): string => dateAndTime(version.time);
    const use = (): void => {
      this.host.open();
      this.host.edit(this.record, choice(handIn), choice(version), () => text().nowUsed(when()));
    };
    return html`<li>
      <span>${when()}<small class="about">${contentsOf(version)}</small></span>
      ${
        version === handIn
          ? html`<p class="state">${icon('tick')}${text().inUse}</p>`
          : button(text().useThis, use)
      }
    </li>`;
  }

  private type(before: Fact, after: Fact, words: LazyText): void {
    this.host.edits.make({ classId: this.record.id, before, after, words }, true);
  }

  /** An empty box leaves the name that the student gave. */
  private rename({ uid, name, label, versions }: ClassStudent, typed: string): void {
    this.typed.name = typed;
    const fact = (given: string): Fact => ({
      kind: 'student-name',
      uid,
      name: given && given !== versions[0].name ? given : null,
    });
    this.type(fact(name), fact(typed.trim()), () => text().renamed(typed.trim() || label));
  }

  private move({ uid, group, label, handIn }: ClassStudent, typed: string): void {
    this.typed.group = typed;
    this.refusal = undefined;
    const fact = (given: string): Fact => ({
      kind: 'student-group',
      uid,
      group: given === handIn.group ? null : given,
    });
    try {
      const chosen = groupOf(lessonOfClass(this.record), typed);
      this.type(fact(group), fact(chosen), () => text().moved(label));
    } catch (error) {
      this.refusal = error as Error;
      this.host.requestUpdate();
    }
  }
}
