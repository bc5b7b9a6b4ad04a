import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { LabApi } from '../../../core/lab-api.ts';
import { language, TranslatedError } from '../../../core/text.ts';
import type { Direction } from '../../../kits/undo/history.ts';
import { text as undoText } from '../../../kits/undo/strings.ts';
import { offerFile } from '../../../platform/files.ts';
import { button, primaryButton } from '../../../ui/button.ts';
import { Dialog, type DialogLayout } from '../../../ui/dialog/dialog.ts';
import { onUndoKey } from '../../../ui/undo-keys.ts';
import { packetFile } from '../../transfer/packet-file.ts';
import { pack } from '../../transfer/packet.ts';
import type { Activity, ActivityPage, ActivityTrial } from '../activity.ts';
import type { Problem } from '../check.ts';
import { previewActivity } from '../preview.ts';
import { shareActivity } from '../share-dialog.ts';
import { activityList } from '../store.ts';
import { stagedTrials } from '../trials.ts';
import { presentSetUp, startArranging, stopArranging } from './arranging.ts';
import { allProblems, type Draft, type Edit, type Place } from './draft.ts';
import './editor.css';
import { action, DOWN, problemList, UP, type FormContext, type TrialTarget } from './form.ts';
import { messagesFor, outline } from './outline.ts';
import * as pages from './page-edits.ts';
import { pageForm } from './page-form.ts';
import { settingsForm } from './settings-form.ts';
import { text } from './strings.ts';
import { withMeasuringPage } from './table-edits.ts';
import { withSetUp } from './trial-edits.ts';

/** Edits one activity. A wide screen shows its outline beside a form, and a narrow one shows either. */
@customElement('minamo-activity-editor')
export class EditorDialog extends Dialog {
  lab!: LabApi;
  draft!: Draft;
  /** Opens the list of activities. */
  toList!: () => void;

  private checking: { activity?: Activity; language?: string } = {};
  private checked: { activity?: Activity; problems: readonly Problem[] } = { problems: [] };

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    stopArranging();
    onUndoKey(() => this.querySelector('dialog'), this.undoOrRedo, signal);
    const reload = (): void => this.attempt(this.draft.load().then(() => this.requestUpdate()));
    addEventListener('storage', reload, { signal });
  }

  protected override willUpdate(): void {
    const { activity } = this.draft;
    if (this.checking.activity === activity && this.checking.language === language) return;
    const turn = (this.checking = { activity, language });
    const show = (problems: Problem[]): void => {
      if (turn !== this.checking) return;
      this.checked = { activity, problems };
      this.requestUpdate();
    };
    this.attempt(allProblems(activity).then(show));
  }

  protected layout(): DialogLayout {
    const { activity, history } = this.draft;
    const {
      page,
      checked: { problems },
    } = this;
    const place = page?.id ?? (this.draft.place === 'settings' ? 'settings' : undefined);
    const words = text();
    const step = (direction: Direction): unknown =>
      action(
        undoText()[direction],
        () => this.undoOrRedo(direction),
        direction,
        !history.next(direction),
      );
    const back = (): void => {
      const outlineIsShown = this.querySelector<HTMLElement>('.outline')!.offsetParent !== null;
      if (!outlineIsShown) return this.go(undefined);
      this.close();
      this.toList();
    };
    const form = page
      ? [this.pageHead(page), pageForm(this.context, page)]
      : html`<h3 class="form-title" tabindex="-1">${words.settings}</h3>
          ${settingsForm(this.context, () => this.attempt(this.saveFile()))}`;
    return {
      name: 'activity-editor',
      title: activity.title || words.untitled,
      back,
      after: html`<div class="editor-actions">
        ${step('undo')} ${step('redo')}
        ${button(words.preview, () => this.attempt(this.preview()), 'play')}
        ${primaryButton(words.share, () => this.attempt(this.share()), 'share')}
      </div>`,
      body: html`${activityList.problem ? html`<p class="warning" role="alert">${activityList.problem}</p>` : nothing}
        <div class="panes ${place === undefined ? '' : 'shows-form'}">
          <div class="outline stack">
            ${outline(activity, problems, place ?? 'settings', this.go, (type) => this.attempt(this.add(type)))}
          </div>
          ${keyed(page?.id, html`<div class="form stack">${form} ${problemList(messagesFor(problems, page))}</div>`)}
        </div>`,
    };
  }

  private get page(): ActivityPage | undefined {
    const { activity, place } = this.draft;
    return activity.pages.find(({ id }) => id === place);
  }

  private get context(): FormContext {
    const { draft, checked, edit, focusOn } = this;
    return {
      activity: draft.activity,
      specs: draft.specs,
      runnable: checked.problems.length === 0 ? checked.activity : undefined,
      edit,
      focusOn,
      arrange: (page, target) => this.attempt(this.arrange(page, target)),
      takeSetUp: (page) => this.attempt(this.takeSetUp(page, 'new')),
    };
  }

  private pageHead(page: ActivityPage): unknown {
    const { activity } = this.draft;
    const { id } = page;
    const index = pages.pageIndex(activity, id);
    const words = text();
    const move = (by: number): boolean => this.edit((old) => pages.withPageMoved(old, id, by));
    const duplicate = (): void => {
      if (this.edit((old) => pages.withPageDuplicated(old, id))) this.go(activity.nextPageId);
    };
    const remove = (): void => {
      this.edit((old) => pages.withoutPage(old, id));
      this.go(undefined);
      this.setStatus(() => text().pageDeleted);
    };
    return html`<div class="page-head">
      <h3 class="form-title" tabindex="-1">
        ${words.pageTitle(String(index + 1), words.types[pages.typeOf(page)])}
      </h3>
      <div class="page-actions">
        ${action(words.moveUp, () => move(-1), UP, index === 0)}
        ${action(words.moveDown, () => move(1), DOWN, index === activity.pages.length - 1)}
        ${button(words.duplicate, duplicate, 'copy')} ${button(words.delete, remove, 'remove')}
      </div>
    </div>`;
  }

  private readonly edit = (change: Edit, typingKey?: string): boolean => {
    try {
      this.draft.edit(change, typingKey);
      this.setStatus('');
      return true;
    } catch (error) {
      this.setStatus((error as Error).message);
      return false;
    }
  };

  private readonly undoOrRedo = (direction: Direction): void => {
    this.draft.history.go(direction);
    this.setStatus('');
  };

  private readonly focusOn = (selector: string): void => {
    void this.updateComplete.then(() =>
      [...this.querySelectorAll<HTMLElement>(selector)].at(-1)?.focus(),
    );
  };

  private readonly go = (place: Place): void => {
    const left = this.page && pages.pageIndex(this.draft.activity, this.page.id);
    this.draft.place = place;
    this.setStatus('');
    const entry = left === undefined ? 'h2' : `.pages > button:nth-of-type(${left + 1})`;
    this.focusOn(place === undefined ? entry : '.form-title');
  };

  private async setUpOnStage(): Promise<ActivityTrial> {
    const trial = await presentSetUp(this.lab);
    this.draft.specs.set(trial.experiment, this.lab.current!.experiment.specs);
    return trial;
  }

  /** A new measuring page starts from the activity's last set-up, since the stage may show another experiment. */
  private async add(type: pages.PageType): Promise<void> {
    const { activity } = this.draft;
    const last = activity.pages.findLast(({ trials }) => trials?.length)?.trials![0];
    const trial = last ?? (await this.setUpOnStage());
    const isAdded = this.edit((old) =>
      type === 'measure' ? withMeasuringPage(old, trial) : pages.withNewPage(old, type),
    );
    if (!isAdded) return;
    this.go(activity.nextPageId);
    if (type !== 'measure') this.focusOn('.ask-box textarea');
  }

  private async takeSetUp(page: number, target: TrialTarget): Promise<void> {
    const setUp = await this.setUpOnStage();
    this.edit((old) => withSetUp(old, page, target, setUp, this.draft.specs));
  }

  private async arrange(page: number, target: TrialTarget): Promise<void> {
    const { trials = [] } = pages.pageWith(this.draft.activity, page);
    if (target === 'new') pages.checkLimit('trials', trials.length + 1);
    const shown = stagedTrials(this.draft.activity, page).at(
      { new: -1, all: 0 }[target] ?? Number(target),
    );
    const comeBack = this.wayBack();
    await startArranging(this.lab, shown, {
      hint: () => (target === 'all' ? text().arrangingAll : text().arranging),
      finish: (isAccepted) => {
        comeBack();
        if (isAccepted) this.attempt(this.takeSetUp(page, target));
      },
    });
    this.close();
  }

  /** Returns a function that opens the editor again, scrolled as it is at present. */
  private wayBack(): () => void {
    const { scrollTop } = this.querySelector('.form')!;
    return () => {
      this.open();
      void this.updateComplete.then(() => this.querySelector('.form')!.scrollTo(0, scrollTop));
    };
  }

  /** Rejects if the activity has a problem, and then shows the first. */
  private async finished(): Promise<Activity> {
    const { activity } = this.draft;
    const problems = await allProblems(activity);
    if (problems.length === 0) return activity;
    const first = [this.page, ...activity.pages].find(
      (page) => page && messagesFor(problems, page).length > 0,
    );
    this.go(first?.id ?? 'settings');
    throw new TranslatedError(() => `${text().mendFirst} ${problems[0].message}`);
  }

  private async preview(): Promise<void> {
    const activity = await this.finished();
    const index = this.page ? activity.pages.indexOf(this.page) : 0;
    await previewActivity(this.lab, activity, this.wayBack(), index);
    this.close();
  }

  private async share(): Promise<void> {
    const activity = await this.finished();
    const comeBack = this.wayBack();
    this.close();
    shareActivity(activity, comeBack);
  }

  /** Unlike the file that is shared, this one keeps the answers. */
  private async saveFile(): Promise<void> {
    const activity = await this.finished();
    await offerFile(packetFile(pack('activity', activity), text().withAnswers(activity.title)));
  }
}
