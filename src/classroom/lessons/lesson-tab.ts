import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { controls } from '../../ui/controls.ts';
import { icon, iconButton } from '../../ui/icons.ts';
import { analyse, chart } from '../analysis/chart.ts';
import { field } from '../fields.ts';
import { ICONS } from '../icons.ts';
import { BenchElement } from '../measure/bench-element.ts';
import type { Tool } from '../measure/tool.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import { grid } from '../views/grid.ts';
import { showNotebook } from '../views/notebook-sheet.ts';
import { text as viewText } from '../views/strings.ts';
import './lesson.css';
import type { Page } from './lesson.ts';
import { measuringPanel, trialButtons } from './measuring.ts';
import { conclusions, modelAnswer } from './pieces.ts';
import { showLessonReport } from './report.ts';
import type { Run } from './run.ts';
import { startLesson } from './start.ts';
import { text } from './strings.ts';
import { groupFrom } from './ticket.ts';
import { Work } from './work.ts';

/** A lesson's present page. */
@customElement('minamo-lesson')
export class LessonTab extends BenchElement {
  @property({ attribute: false }) run!: Run;

  protected get tool(): Tool | undefined {
    const { measuring } = this.run.page ?? {};
    return measuring && this.bench?.tools[measuring.tool];
  }

  protected override render(): unknown {
    const { run, notebook } = this;
    if (!notebook) return html`<div class="lesson"></div>`;
    const { at, page, pages } = run;
    const work = new Work(notebook, run.ticket);
    const arrow = (name: 'previous' | 'next', to: number): TemplateResult =>
      html`<button
        class="icon-button"
        aria-label=${text()[name]}
        title=${text()[name]}
        ?disabled=${to < 0 || to > pages.length || run.needsGroup}
        @click=${() => this.turnTo(to, work)}
      >
        ${icon(name)}
      </button>`;
    const tall =
      (page?.kind ?? 'explain') === 'explain' || page?.measuring?.quantity === 'symmetry';
    return html`<div class="lesson ${tall ? 'tall' : ''}">
      <div class="lesson-head">
        <h2 tabindex="-1">
          ${text().kinds[page?.kind ?? 'handIn']}
          <span>${text().pageOf(String(at + 1), String(pages.length + 1))}</span>
        </h2>
        ${iconButton('notebook', viewText().notebook, () => work.open(page, (id) => showNotebook(this.room, notebook, id)))}
        ${arrow('previous', at - 1)}${arrow('next', at + 1)}
      </div>
      ${keyed(at, page ? this.content(page, work) : this.handIn(work))}
    </div>`;
  }

  protected override updated(): void {
    const heading = this.querySelector('h2');
    if (!this.run.justTurned || !this.run.ready || !heading) return;
    this.run.justTurned = false;
    this.closest('[role=tabpanel]')!.scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  private turnTo(page: number, work: Work): void {
    const { run, room } = this;
    room.unattended(run.turnTo(page, Math.max(0, work.firstToDo(run.pages[page], page))));
    this.requestUpdate();
  }

  private content(page: Page, work: Work): TemplateResult {
    const { run, bench, room } = this;
    const { at, ticket } = run;
    const measured = page.measuring?.record?.table;
    const table = work.table(page.graph ?? measured);
    const analysis = page.graph ? analyse(table, work.notebook.tables) : undefined;
    // Leaving the box enters the code, and the button is somewhere to go.
    if (run.needsGroup)
      return html`${this.opening(work)}
        <p class="ask">${text().needsGroup}</p>
        <button class="button chief">${text().begin}</button>`;
    const finished = !measured || work.firstToDo(page, at) < 0;
    return html`
      ${at === 0 ? this.opening(work) : nothing}
      <p class="ask" id="ask">${page.ask}</p>
      ${trialButtons(run, work)}
      ${bench && page.measuring ? measuringPanel(run, bench, work) : nothing}
      ${page.controls ? html`<div class="controls">${controls(room, page.controls)}</div>` : nothing}
      ${page.graph ? [chart(analysis), conclusions(ticket.lesson.tables()[page.graph], analysis)] : nothing}
      ${page.kind === 'measure' ? nothing : this.response(page, work)} ${this.answerTo(page, work)}
      ${finished ? html`<button class="button chief" @click=${() => this.turnTo(at + 1, work)}>${text().carryOn}</button>` : nothing}
      ${measured && rowIdsOf(table).length > 0 ? grid(table, { rows: rowIdsOf(table) }) : nothing}
    `;
  }

  private opening(work: Work): TemplateResult {
    const { room, ticket } = this.run;
    const join = (typed: string): void => {
      const group = groupFrom(typed);
      if (group === ticket.group) return;
      work.handTo(group);
      room.unattended(startLesson(room, { ...ticket, group }));
    };
    return html`<div class="opening">
      <h3>${ticket.lesson.words().title}</h3>
      ${field(ticket.lesson.secret ? text().groupCode : text().group, ticket.group, join, { whole: true })}
    </div>`;
  }

  /** Only once the student has answered, and has measured all that the page's graph shows. */
  private answerTo(page: Page, work: Work): unknown {
    const { at, pages, ticket, revealed } = this.run;
    const measured = pages.every(
      (each, i) =>
        !page.graph || each.measuring?.record?.table !== page.graph || work.isDone(each, i),
    );
    if (!page.answer || ticket.hidesAnswers || !measured || !work.isDone(page, at)) return nothing;
    const reveal = (): void => {
      revealed.add(at);
      this.requestUpdate();
    };
    return html`<details @toggle=${reveal}>
      <summary>${text().showAnswer}</summary>
      ${modelAnswer(page)}
    </details>`;
  }

  private response({ ask, choices }: Page, work: Work): TemplateResult {
    const { at } = this.run;
    const given = work.answerAt(at);
    if (!choices) {
      return field(
        text().yourAnswer,
        given?.answer ?? '',
        (answer) => work.answer(at, { question: ask, answer }),
        { lines: 3 },
      );
    }
    return html`<div class="choices" role="radiogroup" aria-labelledby="ask">
      ${choices.map(
        (answer, choice) =>
          html`<label>
            <input
              class="covering"
              type="radio"
              name="choice"
              ?disabled=${this.run.revealed.has(at)}
              .checked=${live(given?.choice === choice)}
              @change=${() => work.answer(at, { question: ask, answer, choice })}
            />
            ${answer}
          </label>`,
      )}
    </div>`;
  }

  private handIn(work: Work): TemplateResult {
    const open = this.run.pages.flatMap((page, i) => (work.isDone(page, i) ? [] : [i + 1]));
    const sign = (author: string): void => work.edit((table) => ({ ...table, author }));
    return html`
      <p class="ask">${open.length > 0 ? text().unfinished(open.join(', ')) : text().finished}</p>
      ${field(viewText().report.author, work.table().author, sign)}
      <button
        class="button chief"
        @click=${() => work.open(undefined, (id) => showLessonReport(work.notebook, id))}
      >
        ${icon(ICONS.print)}${viewText().report.print}
      </button>
      <p class="hint">${text().handInHint}</p>
      <a class="button" href="#/dish">${text().leave}</a>
    `;
  }
}
