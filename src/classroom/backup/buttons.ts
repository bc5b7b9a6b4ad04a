import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Notifier } from '../../core/lab-api.ts';
import type { LazyText } from '../../core/text.ts';
import { offerFile } from '../../platform/files.ts';
import { button } from '../../ui/button.ts';
import type { Dialog } from '../../ui/dialog/dialog.ts';
import { roster } from '../students/roster.ts';
import { fileButton } from '../../ui/file-button.ts';
import { text as viewText } from '../views/strings.ts';
import { restore } from './restore.ts';
import { text } from './strings.ts';
import { backupOf } from './write.ts';

const MAX_FAULTS_SHOWN = 8;

function bringIntoView(element?: Element): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest' }));
}

/** A dialog's Back up and Restore buttons, and the list of what a restore left out. */
export class BackupButtons {
  /** The parts of a large backup that are still to be saved, and whose they are. */
  private waiting = { students: '', files: [] as readonly File[] };
  private leftOut: readonly LazyText[] = [];

  constructor(private readonly host: Dialog & { readonly lab: Notifier }) {}

  /** `withTeaching` adds the classes and the teacher's own activities. */
  save(label: string, students: readonly string[], withTeaching: boolean = false): TemplateResult {
    return button(label, () => this.host.attempt(this.saveNext(students, withTeaching)), 'install');
  }

  saveTeaching(): TemplateResult {
    return this.save(text().backUpTeaching, [], true);
  }

  restore(): TemplateResult {
    const take = ([file]: File[]): void => this.host.attempt(this.restoreFrom(file));
    return fileButton('reset', text().restore, '.json,application/json', take);
  }

  faults(): unknown {
    const lines = [...new Set(this.leftOut.map((fault) => fault()))];
    if (lines.length === 0) return nothing;
    const more = lines.length - MAX_FAULTS_SHOWN;
    return html`<div class="warning" role="alert" ${ref(bringIntoView)}>
      ${lines.slice(0, MAX_FAULTS_SHOWN).map((line) => html`<p>${line}</p>`)}
      ${more > 0 ? html`<p>${text().moreFaults(String(more))}</p>` : nothing}
    </div>`;
  }

  /** A browser saves one file for each tap. */
  private async saveNext(ids: readonly string[], withTeaching: boolean): Promise<void> {
    const { host, waiting } = this;
    const students = [...ids, withTeaching].join();
    const { files, isComplete } =
      waiting.students === students && waiting.files.length > 0
        ? { files: waiting.files, isComplete: true }
        : await backupOf(host.lab, ids, { withTeaching });
    if (!(await offerFile(files[0]))) return host.setStatus(viewText().tapAgain);
    this.waiting = { students, files: files.slice(1) };
    const more = files.length > 1 ? text().moreParts(String(files.length - 1)) : '';
    host.setStatus(isComplete ? more : text().incomplete);
  }

  private async restoreFrom(file: File): Promise<void> {
    this.leftOut = [];
    this.host.setStatus('');
    const { added, alreadyHere, students, teaching, faults } = await restore(this.host.lab, file);
    const whose =
      students.length > 1 ? text().students(String(students.length)) : roster.label(students[0]);
    this.leftOut = faults;
    const sentences = [
      students.length > 0 && text().restored(whose, String(added), String(alreadyHere)),
      teaching && text().restoredTeaching(String(teaching.classes), String(teaching.activities)),
    ];
    this.host.setStatus(sentences.filter(Boolean).join(' '));
  }
}
