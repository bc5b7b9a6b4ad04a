import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { canonicalJson } from '../../../core/canonical-json.ts';
import type { LabApi } from '../../../core/lab-api.ts';
import { excerpt } from '../../../core/settings.ts';
import { undoButtons } from '../../../kits/undo/buttons.ts';
import { UndoHistory } from '../../../kits/undo/history.ts';
import { button, primaryButton } from '../../../ui/button.ts';
import { Dialog, type DialogLayout } from '../../../ui/dialog/dialog.ts';
import { fileButton } from '../../../ui/file-button.ts';
import { isSecondTap } from '../../measure/second-tap.ts';
import { lessonList } from '../../teacher/lesson-list.ts';
import { PACKET_FILES, packetsInFile } from '../../transfer/packet-file.ts';
import { unpack } from '../../transfer/packet.ts';
import { forStudents, type Activity } from '../activity.ts';
import { readActivity } from '../check.ts';
import { activityFrom } from '../copy.ts';
import {
  activityList,
  myActivities,
  myActivity,
  removeActivity,
  restoreActivity,
  saveActivity,
} from '../store.ts';
import { presentSetUp } from './arranging.ts';
import { activityOf } from './defaults.ts';
import { Draft } from './draft.ts';
import { EditorDialog } from './editor-dialog.ts';
import { duplicateOf } from './page-edits.ts';
import { text } from './strings.ts';

/** By the activity's id, so that its edits can still be undone after the editor has been closed. */
const drafts = new Map<string, Draft>();
const deletions = new UndoHistory();

const titleOf = ({ title }: Activity): string => title || text().untitled;

/** The teacher's own activities, and the ways to start another. */
@customElement('minamo-my-activities')
export class ActivitiesDialog extends Dialog {
  lab!: LabApi;
  back: (() => void) | undefined;

  @state() private showsLessons = false;

  protected layout(): DialogLayout {
    const words = text();
    const name = 'my-activities';
    if (this.showsLessons)
      return {
        name,
        title: words.fromLesson,
        back: () => this.showLessons(false),
        body: this.lessons(),
      };
    const goBack = (): void => {
      this.close();
      this.back!();
    };
    const activities = myActivities();
    return {
      name,
      title: words.myActivities,
      back: this.back && goBack,
      body: html`${activityList.problem ? html`<p class="warning" role="alert">${activityList.problem}</p>` : nothing}
        <div class="dialog-row">
          ${primaryButton(words.fromStage, () => this.attempt(this.fromStage()), 'plus')}
          ${button(words.fromLesson, () => this.showLessons(true), 'lesson')}
          ${fileButton('file', words.fromFile, PACKET_FILES, ([file]) => this.attempt(this.fromFile(file)))}
        </div>
        ${undoButtons(() => deletions)}
        ${activities.length === 0 ? html`<p class="hint">${words.noActivities}</p>` : nothing}
        ${repeat(
          activities,
          ({ id }) => id,
          (activity) => this.entry(activity),
        )}`,
    };
  }

  private showLessons(on: boolean): void {
    this.showsLessons = on;
    this.open();
  }

  private lessons(): unknown {
    return lessonList((lesson, event) => {
      if (!isSecondTap(event, 'copy a lesson'))
        this.attempt(this.edit(saveActivity(activityFrom(lesson))));
    });
  }

  private entry(activity: Activity): unknown {
    const words = text();
    const duplicate = (event: Event): void => {
      if (isSecondTap(event, 'duplicate an activity')) return;
      saveActivity(duplicateOf(activity, words.copyOf(titleOf(activity))));
      this.requestUpdate();
    };
    const remove = (event: Event): void => {
      // The next activity moves under the finger.
      if (!isSecondTap(event, 'delete an activity')) this.delete(activity);
    };
    return html`<div class="own-activity" role="group" aria-label=${titleOf(activity)}>
      <div class="entries stack">
        <button @click=${() => this.attempt(this.edit(activity))}>
          <span class="title">${titleOf(activity)}</span>
          <span class="about">${words.pageCount(String(activity.pages.length))}</span>
        </button>
      </div>
      ${button(words.duplicate, duplicate, 'copy')} ${button(words.delete, remove, 'remove')}
    </div>`;
  }

  private delete(activity: Activity): void {
    const redraw = (): void =>
      document.querySelector<Dialog>('minamo-my-activities')?.requestUpdate();
    const redo = (): void => {
      // It may have been edited since it was brought back.
      activity = myActivity(activity.id) ?? activity;
      removeActivity(activity.id);
      redraw();
    };
    const undo = (): void => {
      restoreActivity(activity);
      redraw();
    };
    redo();
    deletions.add({ name: () => text().deleting(excerpt(titleOf(activity))), undo, redo });
    this.open();
  }

  private async fromStage(): Promise<void> {
    if (isSecondTap({ timeStamp: performance.now() }, 'new activity')) return;
    const trial = await presentSetUp(this.lab);
    const { manifest, experiment } = this.lab.current!;
    const activity = activityOf(
      manifest.title(),
      trial,
      new Map([[manifest.id, experiment.specs]]),
    );
    await this.edit(saveActivity(activity), activity.pages[0].id);
  }

  /** It becomes a separate activity, so that one teacher's changes never replace another's on a student's device. */
  private async fromFile(file: File): Promise<void> {
    const [packet] = await packetsInFile(file);
    const activity = await readActivity(unpack('activity', packet));
    const editor = await this.edit(saveActivity(duplicateOf(activity)));
    const lacksAnswers =
      activity.hidesAnswers && canonicalJson(forStudents(activity)) === canonicalJson(activity);
    if (lacksAnswers) editor.setStatus(() => text().lacksAnswers);
  }

  private async edit(activity: Activity, page?: number): Promise<EditorDialog> {
    const editor = await editActivity(this.lab, activity, page, this.back);
    this.close();
    return editor;
  }
}

/** Opens the editor at the page with this id. `back` is for the list, which the editor leads back to. */
export async function editActivity(
  lab: LabApi,
  activity: Activity,
  page?: number,
  back?: () => void,
): Promise<EditorDialog> {
  const draft = drafts.get(activity.id) ?? new Draft(activity);
  drafts.set(activity.id, draft);
  await draft.load();
  draft.place = page;
  const toList = (): void => showMyActivities(lab, back);
  const editor =
    document.querySelector<EditorDialog>('minamo-activity-editor') ?? new EditorDialog();
  Object.assign(editor, { lab, draft, toList }).open();
  return editor;
}

/** With `back`, the dialog has a Back button. */
export function showMyActivities(lab: LabApi, back?: () => void): void {
  Object.assign(new ActivitiesDialog(), { lab, back }).open();
}
