import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { button, primaryButton } from '../../ui/button.ts';
import { controls } from '../../ui/controls.ts';
import { iconButton } from '../../ui/icons.ts';
import { keepUnits } from '../../ui/keep-units.ts';
import { analyse, chart } from '../analysis/chart.ts';
import '../hand-in/page.ts';
import { ToolElement } from '../measure/tool-element.ts';
import type { Tool } from '../../core/tool.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import { isConfirmed } from '../students/confirmation.ts';
import { nameBox } from '../students/name-box.ts';
import { whoIsWorking } from '../students/who-is-working.ts';
import { roster } from '../students/roster.ts';
import { text as studentText } from '../students/strings.ts';
import { nameTag } from '../students/students-dialog.ts';
import { grid } from '../views/grid.ts';
import { showNotebook } from '../views/notebook-dialog.ts';
import { text as viewText } from '../views/strings.ts';
import './group-form.ts';
import './lesson.css';
import type { Page } from '../../core/lesson.ts';
import { measuringPanel, trialButtons } from './measuring.ts';
import { response } from './response.ts';
import { conclusions, modelAnswer, rightAnswer, showsErrors } from './templates.ts';
import type { LessonSession } from './session.ts';
import { text } from './strings.ts';
import { isSetByTeacher } from './config.ts';
import { LessonWork } from './work.ts';

/** A lesson's present page. */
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

  protected override render(): unknown {
    const { session, notebook } = this;
    const { preview } = session;
    if (!notebook || (!preview && notebook.student !== session.student))
      return html`<div class="lesson stack"></div>`;
    if (!preview && !isConfirmed(notebook)) {
      this.shown = {};
      return html`<div class="lesson stack tall asking">
        ${whoIsWorking(this.lab, !isSetByTeacher(session.config))}
      </div>`;
    }
    const { pageIndex, page, pages } = session;
    if (this.shown.session !== session || this.shown.pageIndex !== pageIndex)
      this.shown = { session, pageIndex, asksName: !preview && !roster.current.name };
    const work = preview?.work ?? new LessonWork(notebook, session.config);
    const openTable = (): void => work.open(page, (id) => showNotebook(this.lab, notebook, id));
    const arrow = (name: 'previous' | 'next', to: number): TemplateResult => {
      const disabled = to < 0 || to > pages.length || session.needsGroup;
      return iconButton(name, text()[name], () => this.turnTo(to, work), undefined, disabled);
    };
    const tall =
      (page?.kind ?? 'explain') === 'explain' || page?.graph || page?.measuring?.chart === 'above';
    return html`<div class="lesson stack ${tall ? 'tall' : ''}">
      <div class="lesson-head">
        <h2 tabindex="-1">
          ${text().kinds[page?.kind ?? 'handIn']}
          <span>${text().pageOf(String(pageIndex + 1), String(pages.length + 1))}</span>
        </h2>
        ${preview ? button(text().endPreview, preview.leave) : [nameTag(this.lab), iconButton('notebook', viewText().notebook, openTable)]}
        ${arrow('previous', pageIndex - 1)}${arrow('next', pageIndex + 1)}
      </div>
      ${keyed(this.shown, page ? this.content(page, work) : this.handIn(work))}
    </div>`;
  }

  protected override updated(): void {
    const heading = this.querySelector('h2');
    if (!this.session.justTurned || !this.session.ready || !heading) return;
    this.session.justTurned = false;
    this.closest('[role=tabpanel]')!.scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  private turnTo(page: number, work: LessonWork): void {
    const { session, lab } = this;
    lab.reportFailure(session.turnTo(page, Math.max(0, work.firstUnrecorded(session.pages[page]))));
    this.requestUpdate();
  }

  private content(page: Page, work: LessonWork): TemplateResult {
    const { session, toolbox, lab } = this;
    const { pageIndex, config } = session;
    const measured = page.measuring?.record?.table;
    const table = work.table(page.graph ?? measured);
    const analysis = page.graph ? analyse(table, work.notebook.tables) : undefined;
    if (session.needsGroup || (pageIndex === 0 && this.regrouping === session)) {
      const keep = (): void => (this.regrouping = undefined);
      return html`${this.opening(false)}<minamo-group
          .session=${session}
          .onKept=${keep}
        ></minamo-group>`;
    }
    const finished = !measured || work.firstUnrecorded(page) < 0;
    const onward = finished
      ? primaryButton(text().carryOn, () => this.turnTo(pageIndex + 1, work))
      : nothing;
    const plain = !showsErrors(config.lesson);
    return html`
      ${pageIndex === 0 ? this.opening(true) : nothing}
      <p class="ask" id="ask">${keepUnits(page.ask)}</p>
      ${trialButtons(session, work)}
      ${toolbox && page.measuring ? measuringPanel(session, toolbox, work, measured ? onward : nothing) : nothing}
      ${page.controls ? html`<div class="controls">${controls(lab, page.controls)}</div>` : nothing}
      ${page.graph ? [chart(analysis, plain), conclusions(config.lesson.tables()[page.graph], analysis, plain)] : nothing}
      ${response(page, work)} ${this.answerTo(page, work)} ${measured ? nothing : onward}
      ${measured && rowIdsOf(table).length > 0 ? grid(table, { rows: rowIdsOf(table) }) : nothing}
    `;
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
      ${showsGroup && lesson.secret && !session.preview ? regroup : nothing} ${this.nameBox()}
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
    const { preview } = this.session;
    if (preview) {
      return html`<p class="ask">${text().previewEnds}</p>
        ${primaryButton(text().backToEditor, preview.leave)}`;
    }
    return html`<minamo-hand-in
      class="stack"
      .session=${this.session}
      .work=${work}
      .asksName=${this.shown.asksName === true}
    ></minamo-hand-in>`;
  }
}
