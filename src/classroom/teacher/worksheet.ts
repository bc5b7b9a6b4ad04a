/** A lesson on paper: empty for the class, and filled in by the physics module for the teacher. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatPrecise } from '../../ui/graph-card.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { linkTo, reachesOthers } from '../../ui/dialog/sharing.ts';
import { analyse, chart } from '../analysis/chart.ts';
import type { Page } from '../../core/lesson.ts';
import { ageAndDuration, conclusions, modelAnswer, question } from '../lessons/templates.ts';
import { emptyTable, expectedTable, rowId } from '../lessons/tables.ts';
import { codeOf, fragmentOf, type LessonConfig } from '../lessons/config.ts';
import { columnsOf } from '../notebook/cells.ts';
import { showPaper } from '../paper/paper.ts';
import { text as paperText } from '../paper/strings.ts';
import { grid, scrollingTable } from '../views/grid.ts';
import { text } from './strings.ts';

/** The groups that the key lists, where the group decides an answer. */
const GROUPS = ['1', '2', '3', '4', '5', '6', '7', '8'];

/** The code as a student types it, with any group after it. */
export function typedCode(config: LessonConfig): string {
  return [codeOf(config), config.group].filter(Boolean).join('-');
}

function questions({ lesson, group }: LessonConfig, under: (page: Page) => unknown): unknown {
  return lesson.pages(group).map((page, at) => question(page, at, under(page)));
}

const columnHeading = (heading: string): unknown => html`<th scope="col">${heading}</th>`;

function row(heading: string, cells: unknown): TemplateResult {
  return html`<tr>
    <th scope="row">${heading}</th>
    ${cells}
  </tr>`;
}

function emptyRows(config: LessonConfig, { trials = [] }: Page, table: string): TemplateResult {
  const headings = columnsOf(emptyTable(config, table)).map(([, { heading }]) => heading);
  const blank = html`<td></td>`;
  const cells = headings.map(() => blank);
  const rows = trials.map(({ label }) => row(label, cells));
  return scrollingTable('grid to-fill', [blank, headings.map(columnHeading)], rows);
}

function graphPaper(config: LessonConfig, name: string): TemplateResult {
  const { columns, graph } = emptyTable(config, name);
  const title = (id: string, log: boolean): string =>
    log ? text().logOf(columns[id].heading) : columns[id].heading;
  return html`<figure class="graph-paper">
    <p>${title(graph.y, graph.logY)}</p>
    <svg viewBox="0 0 24 12" aria-hidden="true">
      <path
        d=${Array.from({ length: 25 }, (_, i) => `M${i} 0v12${i <= 12 ? `M0 ${i}h24` : ''}`).join('')}
      />
    </svg>
    <figcaption>${title(graph.x, graph.logX)}</figcaption>
  </figure>`;
}

export function showWorksheet(config: LessonConfig): void {
  const { title } = config.lesson.describe();
  const space = (page: Page): unknown => {
    const table = page.measuring?.record?.table;
    if (table) return emptyRows(config, page, table);
    return [
      page.graph ? graphPaper(config, page.graph) : nothing,
      page.choices
        ? html`<ul class="boxes">
            ${page.choices.map((each) => html`<li>${each}</li>`)}
          </ul>`
        : html`<div class="lines"></div>`,
    ];
  };
  showPaper(
    text().worksheet,
    html`<div class="masthead">
        <div>
          <h3>${config.lesson.number}. ${title}</h3>
          <p class="hint">${ageAndDuration(config.lesson)}</p>
          <p>${text().howToOpen(typedCode(config))}</p>
        </div>
        ${reachesOthers(location) ? qrCode(linkTo(fragmentOf(config)), text().scan) : nothing}
      </div>
      <p class="byline">
        <span>${paperText().name} <span class="blank"></span></span>
        <span>${text().groupLine} ${config.group || html`<span class="blank short"></span>`}</span>
      </p>
      ${questions(config, space)}`,
  );
}

/** Where the group decides the liquid: each group's measurements, and what they lead to. */
function byGroup({ lesson }: LessonConfig): TemplateResult {
  const [name] = Object.keys(lesson.tables());
  const line = (group: string): TemplateResult => {
    const pages = lesson.pages(group);
    const { choices, right } = pages.find((page) => page.graph === name)!;
    const { trials, measuring } = pages.find((page) => page.measuring?.record?.table === name)!;
    const values = trials!.map(
      (trial) => html`<td>${formatPrecise(trial.expected!()[measuring!.quantity], 3)}</td>`,
    );
    return row(group, [html`<td class="words" .textContent=${choices![right!]}></td>`, values]);
  };
  const { trials } = lesson.pages('').find((page) => page.measuring?.record)!;
  const headings = ['#', text().liquid, ...trials!.map(({ label }) => label)];
  return html`<h4>${text().everyGroup}</h4>
    ${scrollingTable('grid', headings.map(columnHeading), GROUPS.map(line))}
    <p class="hint">${text().otherGroups}</p>`;
}

export function showAnswerKey(config: LessonConfig): void {
  const { lesson, group } = config;
  const plans = lesson.tables();
  const tables = Object.fromEntries(
    Object.keys(plans).map((name) => [name, expectedTable(config, name)]),
  );
  const answer = (page: Page): unknown => {
    const table = page.measuring?.record?.table;
    if (table) return grid(tables[table], { rows: page.trials!.map((_, i) => rowId(page, i)) });
    const analysis = page.graph ? analyse(tables[page.graph]) : undefined;
    return [
      page.graph
        ? [chart(analysis, true), conclusions(plans[page.graph], analysis, true)]
        : nothing,
      modelAnswer(page),
    ];
  };
  showPaper(
    text().key,
    html`<h3>${lesson.number}. ${lesson.describe().title}</h3>
      <p class="byline">
        <span>${lesson.secret ? text().keyOfGroup(group || GROUPS[0]) : text().key}</span
        ><span>${ageAndDuration(lesson)}</span><span>${typedCode(config)}</span>
      </p>
      <p class="hint">${text().computed}</p>
      ${questions(config, answer)} ${lesson.secret ? byGroup(config) : nothing}`,
  );
}
