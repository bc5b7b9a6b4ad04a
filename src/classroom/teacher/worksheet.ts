/** A lesson on paper: empty for the class, and filled in by the physics module for the teacher. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatPrecise } from '../../ui/graph-card.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { linkTo, reachesOthers } from '../../ui/dialog/sharing.ts';
import { analyse, chart } from '../analysis/chart.ts';
import { asksForAnswer, type Page, type TableDefinition, type Trial } from '../../core/lesson.ts';
import { formatNumber, formatSigned } from '../../core/numbers.ts';
import type { Table } from '../../core/table.ts';
import {
  ageAndDuration,
  conclusions,
  modelAnswer,
  question,
  rightAnswer,
} from '../lessons/templates.ts';
import { emptyTable, expectedTable, rowId } from '../lessons/tables.ts';
import { codeOf, fragmentOf, type LessonConfig } from '../lessons/config.ts';
import { showPaper } from '../../ui/dialog/paper.ts';
import '../paper/paper.css';
import { text as paperText } from '../paper/strings.ts';
import { grid, scrollingTable } from '../views/grid.ts';
import { blankTableHeadings } from './blank-table.ts';
import { withoutRepeatedGraphs } from './plotting.ts';
import { text } from './strings.ts';

/** The groups that the key lists, where the group decides an answer. */
const GROUPS = ['1', '2', '3', '4', '5', '6', '7', '8'];

/** The code as a student types it, with any group after it. */
export function typedCode(config: LessonConfig): string {
  return [codeOf(config), config.group].filter(Boolean).join('-');
}

/** On paper, a page with a graph first asks for that to be plotted. */
function questions(config: LessonConfig, under: (page: Page) => unknown): unknown {
  return withoutRepeatedGraphs(config.lesson.pages(config.group)).map((page, at) => {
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

function answerSpace(page: Page): unknown {
  const { choices, number } = page;
  if (!asksForAnswer(page)) return nothing;
  if (number) return html`<p class="number-blank"><span class="blank"></span> ${number.unit}</p>`;
  return choices
    ? html`<ul class="boxes">
        ${choices.map((each) => html`<li>${each}</li>`)}
      </ul>`
    : html`<div class="lines"></div>`;
}

export function showWorksheet(config: LessonConfig): void {
  const { activity } = config.lesson;
  const { title } = config.lesson.describe();
  const space = (page: Page): unknown => {
    if (page.measuring?.record) return emptyRows(config, page);
    return [page.graph ? graphPaper(axisTitles(config, page.graph)) : nothing, answerSpace(page)];
  };
  showPaper(
    text().worksheet,
    html`<div class="masthead">
        <div>
          <h3>${title}</h3>
          <p class="hint">${ageAndDuration(config.lesson)}</p>
          <p>${activity ? text().howToScan : text().howToOpen(typedCode(config))}</p>
        </div>
        ${reachesOthers(location) && !activity ? qrCode(linkTo(fragmentOf(config)), text().scan) : nothing}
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
  const pages = lesson.pages('');
  const identifying = pages.findIndex((page, at) =>
    GROUPS.some((group) => lesson.pages(group)[at].right !== page.right),
  );
  const trialsIn = (group: string): (readonly [Trial, string])[] =>
    lesson
      .pages(group)
      .flatMap(({ trials = [], measuring }) =>
        measuring?.record ? trials.map((trial) => [trial, measuring.quantity] as const) : [],
      );
  const line = (group: string): TemplateResult => {
    const liquid = identifying < 0 ? '' : rightAnswer(lesson.pages(group)[identifying]);
    const values = trialsIn(group).map(([trial, quantity]) => {
      const value = trial.expected?.()[quantity];
      return html`<td>${value === undefined ? nothing : formatPrecise(value, 3)}</td>`;
    });
    return row(group, [html`<td class="words" .textContent=${liquid}></td>`, values]);
  };
  const headings = ['#', text().liquid, ...trialsIn('').map(([{ label }]) => label)];
  return html`<h4>${text().everyGroup}</h4>
    ${scrollingTable('grid', headings.map(columnHeading), GROUPS.map(line))}
    <p class="hint">${text().otherGroups}</p>`;
}

/** The true value of a table's result, for each of its series. */
function trueResults({ result }: TableDefinition, table: Table): unknown {
  if (!result) return nothing;
  const { series = [] } = (result.value === undefined && analyse(table)) || {};
  const values = series.map(({ label, fit, ...points }) => ({
    label: series.length > 1 ? `${result.label}, ${label}` : result.label,
    value: result.of(typeof fit === 'object' ? fit : undefined, points),
  }));
  return (values.length > 0 ? values : [result]).map(({ label, value = NaN }) => {
    if (!Number.isFinite(value)) return nothing;
    const amount = `${formatSigned(value, 4)} ${result.unit}`.trim();
    const words = text().trueResult(label, amount, formatNumber(100 * result.tolerance));
    return html`<p class="conclusion">${words}</p>`;
  });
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
        ><span>${ageAndDuration(lesson)}</span
        >${lesson.activity ? nothing : html`<span>${typedCode(config)}</span>`}
      </p>
      <p class="hint">${lesson.activity ? text().computedForActivity : text().computed}</p>
      ${questions(config, answer)}
      ${Object.keys(plans).map((name) => trueResults(plans[name], tables[name]))}
      ${lesson.secret ? byGroup(config) : nothing}`,
  );
}
