import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { language } from '../../core/text.ts';
import { button, captionedButton, primaryButton } from '../../ui/button.ts';
import { controls } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { analyse, chart } from '../analysis/chart.ts';
import '../hand-in/page.ts';
import { text as handInText } from '../hand-in/strings.ts';
import { text as measureText } from '../measure/strings.ts';
import { ToolElement } from '../measure/tool-element.ts';
import type { Tool } from '../../core/tool.ts';
import { isConfirmed } from '../students/confirmation.ts';
import { nameBox } from '../students/name-box.ts';
import { whoIsWorking } from '../students/who-is-working.ts';
import { roster } from '../students/roster.ts';
import { text as studentText } from '../students/strings.ts';
import { nameTag } from '../students/students-dialog.ts';
import { showNotebook } from '../views/notebook-dialog.ts';
import './group-form.ts';
import './lesson.css';
import './lesson-bar.css';
import './screen.css';
import './scroll-cue.ts';
import type { Page } from '../../core/lesson.ts';
import { doubtfulValues, measuringParts, trialButtons, type MeasuringParts } from './measuring.ts';
import { response } from './response.ts';
import { liveResults, unplottedTables } from './results.ts';
import { conclusions, modelAnswer, questionText, rightAnswer, showsErrors } from './templates.ts';
import type { LessonSession } from './session.ts';
import { text } from './strings.ts';
import { isSetByTeacher } from './config.ts';
import { LessonWork } from './work.ts';

const PICTURE_ICON = { path: 'M4 5h16v14H4zM4 13c2.7-5 5.3-5 8-1s5.3 4 8-1' };

/** A lesson's present page, which scrolls, over a bar of buttons that stays in view. */
@customElement('minamo-lesson')
export class LessonTab extends ToolElement {
  @property({ attribute: false }) session!: LessonSession;
  /** The lesson whose group is being changed. */
  @state() private regrouping: LessonSession | undefined;
  /** The page on show, and whether it opened for a student with no name. Its box then stays while they type. */
  private shown: { session?: LessonSession; pageIndex?: number; asksName?: boolean } = {};

  protected get tool(): Tool | undefined {
    const { measuring } = this.session.page ?? {};
    return measuring && this.toolbox?.tools[measuring.tool];
  }

  protected override willUpdate(): void {
    this.toolbox?.useInLesson(this.session.config.lesson.key);
    super.willUpdate();
  }

  protected override render(): unknown {
    const { session, notebook } = this;
    const { preview } = session;
    if (!notebook || (!preview && notebook.student !== session.student))
      return html`<div class="lesson"></div>`;
    if (!preview && !isConfirmed(notebook)) {
      this.shown = {};
      return html`<div class="lesson tall">
        <div class="lesson-page">${whoIsWorking(this.lab, !isSetByTeacher(session.config))}</div>
      </div>`;
    }
    const { pageIndex, page } = session;
    if (this.shown.session !== session || this.shown.pageIndex !== pageIndex)
      this.shown = { session, pageIndex, asksName: !preview && !roster.current.name };
    const work = preview?.work ?? new LessonWork(notebook, session.config);
    const asksGroup = session.needsGroup || (pageIndex === 0 && this.regrouping === session);
    const tool =
      this.toolbox && page?.measuring && !asksGroup
        ? measuringParts(session, this.toolbox, work)
        : {};
    const body = (): unknown => {
      if (!page) return this.handIn(work);
      return asksGroup ? this.groupForm() : this.content(page, work, tool);
    };
    return html`<div class="lesson ${session.stageUse === 'full' ? '' : 'tall'}">
      ${keyed(
        this.shown,
        html`<div class="lesson-window">
            <div class="lesson-page">
              ${this.head(work)}${body()}<minamo-scroll-cue></minamo-scroll-cue>
            </div>
          </div>
          ${asksGroup ? nothing : this.bar(work, tool)}`,
      )}
    </div>`;
  }

  protected override updated(): void {
    const heading = this.querySelector('h2');
    if (!this.session.justTurned || !this.session.ready || !heading) return;
    this.session.justTurned = false;
    heading.focus({ preventScroll: true });
  }

  private turnTo(page: number, work: LessonWork): void {
    const { session, lab } = this;
    lab.reportFailure(session.turnTo(page, Math.max(0, work.firstUnrecorded(session.pages[page]))));
    this.requestUpdate();
  }

  private head(work: LessonWork): TemplateResult {
    const { session, lab } = this;
    const { page, pageIndex, pages, preview, revealsStage } = session;
    const openTable = (): void => work.open(page, (id) => showNotebook(lab, work.notebook, id));
    const table = captionedButton('notebook', measureText().table, openTable, {
      label: measureText().openTable,
    });
    const picture = captionedButton(PICTURE_ICON, text().picture, () => session.toggleStage(), {
      label: text().showPicture,
      pressed: revealsStage,
    });
    return html`<div class="lesson-head">
      <h2 tabindex="-1">
        ${text().kinds[page?.kind ?? 'handIn']}
        <span>${text().pageOf(String(pageIndex + 1), String(pages.length + 1))}</span>
      </h2>
      <div class="lesson-links">
        ${preview ? button(text().endPreview, preview.leave) : [nameTag(lab), table]}
        ${page && session.stageUse === 'none' && !session.needsGroup ? picture : nothing}
      </div>
    </div>`;
  }

  private bar(work: LessonWork, { aboveButtons, betweenButtons }: MeasuringParts): TemplateResult {
    const { page, pageIndex, preview } = this.session;
    const onward = (): TemplateResult => {
      if (!page) {
        return preview
          ? primaryButton(text().backToEditor, preview.leave)
          : html`<a class="button" href="#/">${handInText().leave}</a>`;
      }
      return html`<button
        class="button turn ${work.isDone(page) ? 'primary' : ''}"
        @click=${() => this.turnTo(pageIndex + 1, work)}
      >
        ${text().carryOn}${icon('next')}
      </button>`;
    };
    return html`<div class="lesson-bar">
      ${aboveButtons}
      <div class="tool-row lesson-buttons">
        <button
          class="button turn"
          aria-label=${text().previousPage}
          ?disabled=${pageIndex === 0}
          @click=${() => this.turnTo(pageIndex - 1, work)}
        >
          ${icon('previous')}${text().back}
        </button>
        ${betweenButtons}${onward()}
      </div>
    </div>`;
  }

  private groupForm(): TemplateResult {
    const keep = (): void => (this.regrouping = undefined);
    return html`<div class="stack">
      ${this.opening(false)}${this.nameBox()}<minamo-group
        .session=${this.session}
        .onKept=${keep}
      ></minamo-group>
    </div>`;
  }

  private content(page: Page, work: LessonWork, { inPage }: MeasuringParts): TemplateResult {
    const { session, lab } = this;
    const { lesson } = session.config;
    const { graph, measuring } = page;
    const analysis = graph ? analyse(work.table(graph), work.notebook.tables) : undefined;
    const plain = !showsErrors(lesson);
    const filled = !graph && measuring?.record && work.table(measuring.record.table);
    return html`<div class="lesson-content">
      <div class="lesson-question stack">
        ${session.pageIndex === 0 ? this.opening(true) : nothing} ${trialButtons(session, work)}
        <p class="ask" id="ask">${questionText(page)}</p>
        ${inPage}
        ${page.controls ? html`<div class="controls">${controls(lab, page.controls)}</div>` : nothing}
      </div>
      ${graph ? html`<div class="lesson-graph stack">${doubtfulValues(session, work, graph)}${chart(analysis, plain)}</div>` : nothing}
      ${filled ? guard([filled, language], () => liveResults(filled)) : nothing}
      <div class="lesson-response stack">
        ${graph ? conclusions(lesson.tables()[graph], analysis, plain) : nothing}
        ${graph ? unplottedTables(session, work) : nothing}
        ${response(page, work)}${this.answerTo(page, work)}${session.pageIndex === 0 ? this.nameBox() : nothing}
      </div>
    </div>`;
  }

  private opening(showsGroup: boolean): TemplateResult {
    const { session } = this;
    const { lesson, group } = session.config;
    const regroup = html`<button
      class="button"
      title=${text().changeGroup}
      @click=${() => (this.regrouping = session)}
    >
      ${text().inGroup(group)}
    </button>`;
    return html`<div class="opening">
      <h3>${lesson.describe().title}</h3>
      ${showsGroup && lesson.secret && !session.preview ? regroup : nothing}
    </div>`;
  }

  private nameBox(): unknown {
    return this.shown.asksName ? nameBox(this.session.student, studentText().yourName) : nothing;
  }

  /** The model answer is offered only once the student has answered, and has measured all that the page's graph shows. */
  private answerTo(page: Page, work: LessonWork): unknown {
    const { pages, config } = this.session;
    const measured = pages.every(
      (each) => !page.graph || each.measuring?.record?.table !== page.graph || work.isDone(each),
    );
    const hasAnswer = Boolean(page.answer || rightAnswer(page));
    if (!hasAnswer || config.hidesAnswers || !measured || !work.isDone(page)) return nothing;
    return html`<details @toggle=${() => work.reveal(page)}>
      <summary>${text().showAnswer}</summary>
      ${modelAnswer(page)}
    </details>`;
  }

  private handIn(work: LessonWork): TemplateResult {
    if (this.session.preview) return html`<p class="ask">${text().previewEnds}</p>`;
    return html`<minamo-hand-in
      class="stack"
      .session=${this.session}
      .work=${work}
      .asksName=${this.shown.asksName === true}
    ></minamo-hand-in>`;
  }
}
