/** A lesson on paper: empty for the class, and filled in by the physics module for the teacher. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatPrecise } from '../../ui/graph-card.ts';
import { icon } from '../../ui/icons.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { linkTo, reachesOthers } from '../../ui/dialog/sharing.ts';
import { analyse, chart } from '../analysis/chart.ts';
import type { Page } from '../../core/lesson.ts';
import { ageAndDuration, conclusions, modelAnswer, question } from '../lessons/templates.ts';
import { emptyTable, expectedTable, rowId } from '../lessons/tables.ts';
import { codeOf, fragmentOf, type LessonConfig } from '../lessons/config.ts';
import { showPaper } from '../../ui/dialog/paper.ts';
import '../paper/paper.css';
import { text as paperText } from '../paper/strings.ts';
import { grid, scrollingTable } from '../views/grid.ts';
import { blankTableHeadings } from './blank-table.ts';
import { text } from './strings.ts';

/** The groups that the key lists, where the group decides an answer. */
const GROUPS = ['1', '2', '3', '4', '5', '6', '7', '8'];

/** The code as a student types it, with any group after it. */
export function typedCode(config: LessonConfig): string {
  return [codeOf(config), config.group].filter(Boolean).join('-');
}

/** On paper, a page with a graph first asks for that to be plotted. */
function questions(config: LessonConfig, under: (page: Page) => unknown): unknown {
  return config.lesson.pages(config.group).map((page, at) => {
    const ask = page.graph ? text().plot(...axisTitles(config, page.graph), page.ask) : page.ask;
    return question({ ...page, ask }, at, under(page));
  });
}

const columnHeading = (heading: string): unknown => html`<th scope="col">${heading}</th>`;

function row(heading: string, cells: unknown): TemplateResult {
  return html`<tr>
    <th scope="row">${heading}</th>
    ${cells}
  </tr>`;
}

function emptyRows(config: LessonConfig, page: Page): TemplateResult {
  const [first, ...headings] = blankTableHeadings(config, page);
  const blank = html`<td></td>`;
  const cells = headings.map(() => blank);
  const rows = page.trials!.map(({ label }) => row(label, cells));
  const corner = first ? columnHeading(first) : blank;
  return scrollingTable('grid to-fill', [corner, headings.map(columnHeading)], rows);
}

function axisTitles(config: LessonConfig, name: string): [up: string, across: string] {
  const { columns, graph } = emptyTable(config, name);
  const title = (id: string, log: boolean): string =>
    log ? text().logOf(columns[id].heading) : columns[id].heading;
  return [title(graph.y, graph.logY), title(graph.x, graph.logX)];
}

function graphPaper([up, across]: readonly string[]): TemplateResult {
  return html`<figure class="graph-paper">
    <p>${up}</p>
    <svg viewBox="0 0 24 12" aria-hidden="true">
      <path
        d=${Array.from({ length: 25 }, (_, i) => `M${i} 0v12${i <= 12 ? `M0 ${i}h24` : ''}`).join('')}
      />
    </svg>
    <figcaption>${across}</figcaption>
  </figure>`;
}

export function showWorksheet(config: LessonConfig): void {
  const { title } = config.lesson.describe();
  const space = (page: Page): unknown => {
    if (page.measuring?.record) return emptyRows(config, page);
    return [
      page.graph ? graphPaper(axisTitles(config, page.graph)) : nothing,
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
          <h3>${title}</h3>
          <p class="hint">${ageAndDuration(config.lesson)}</p>
          <p class="how-to-open">${text().tapThis} ${icon('gallery')}</p>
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
    html`<h3>${lesson.describe().title}</h3>
      <p class="byline">
        <span>${lesson.secret ? text().keyOfGroup(group || GROUPS[0]) : text().key}</span
        ><span>${ageAndDuration(lesson)}</span><span>${typedCode(config)}</span>
      </p>
      <p class="hint">${text().computed}</p>
      ${questions(config, answer)} ${lesson.secret ? byGroup(config) : nothing}`,
  );
}
