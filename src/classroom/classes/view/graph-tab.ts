/** Everyone's points on one graph. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Fit, NoFit } from '../../../physics/numerics/curve-fit.ts';
import { button } from '../../../ui/button.ts';
import { toggle } from '../../../ui/controls.ts';
import {
  formatCompact,
  plotLegend,
  swatch,
  untitledGraph,
  type LegendEntry,
} from '../../../ui/graph-card.ts';
import '../../../ui/plot.ts';
import { describeFit, lookWithFit } from '../../analysis/chart.ts';
import { withError } from '../../analysis/estimate.ts';
import { joined } from '../../analysis/kinds.ts';
import { text as analysisText } from '../../analysis/strings.ts';
import { fitOf, type TableKey } from '../marks/answer-key.ts';
import { groupInTable, keptOf, poolOf, type ClassPoint, type PooledSeries } from '../marks/pool.ts';
import { ClassFigure, THEORY_LOOK } from './class-figure.ts';
import type { ViewContext } from './context.ts';
import { groupButton, groupChips, leaveOut, tableChoice } from './groups.ts';
import { text } from './strings.ts';

/** The lesson's own conclusion where it has one, and otherwise the fit's numbers. */
export function fitInWords(key: TableKey, fit: Fit | NoFit | undefined): string[] {
  if (!fit) return [];
  const conclusion = typeof fit === 'object' && key.definition.conclude?.(fit, withError);
  if (conclusion) return [conclusion];
  return describeFit({ table: key.expected, axes: key.axes! }, fit, 0).slice(0, 2);
}

function labelOf(pool: readonly PooledSeries[], { label, setUp, key }: PooledSeries): string {
  const liquid = pool.at(-1)!.setUp > 0 ? text().liquid(String.fromCharCode(65 + setUp)) : '';
  return joined(liquid, label || (key.expected.graph.by && text().otherRows));
}

/** A conclusion may be written to follow its series' name. A symbol, such as y, keeps its case. */
function capitalised(words: string): string {
  return words.replace(/^[a-z](?=[a-z])/, (letter) => letter.toUpperCase());
}

/** Keeps a result such as “g = 9.3 ± 1.1 m/s²” on one line, if it fits on one. */
function withWholeEquations(words: string): unknown {
  return words
    .split(/([!-~α-ω]+\s=\s\S+\s±\s[\d.]+(?:\s[!-~²³]+)?)/)
    .map((part, i) => (i % 2 ? html`<span class="equation">${part}</span>` : part));
}

function pooledFits(pool: readonly PooledSeries[]): unknown {
  return pool.map((series, i) => {
    const { key, fit, count } = series;
    return html`<p class="pooled-fit">
      <b>
        ${swatch(lookWithFit(i, fit))} ${labelOf(pool, series) || text().wholeClass}
        <span class="hint">${text().points(String(count))}</span>
      </b>
      ${fitInWords(key, fit).map((words) => html`<span>${withWholeEquations(capitalised(words))}</span>`)}
    </p>`;
  });
}

/** The fits in one line each, for the enlarged graph. */
function conclusions(pool: readonly PooledSeries[]): unknown {
  return pool.map((series) => {
    const words = fitInWords(series.key, series.fit).join(' · ');
    const line = [labelOf(pool, series), words].filter(Boolean).join(': ');
    return words ? html`<p><b>${withWholeEquations(capitalised(line))}</b></p>` : nothing;
  });
}

function pickedGroup(context: ViewContext, pool: readonly PooledSeries[], table: string): unknown {
  const { names, state, record } = context;
  const name = names.groups.get(state.group ?? '');
  if (name === undefined) return html`<p class="hint">${text().howToPick}</p>`;
  const isOut = record.leftOut.has(groupInTable(table, state.group!));
  const own = pool
    .map((series) => ({
      series,
      points: series.points.filter(({ group }) => group === state.group),
    }))
    .filter(({ points }) => points.length > 0);
  const fits = own.map(({ series, points }) => {
    const words = fitInWords(series.key, fitOf(series.key, keptOf(points))).join(' · ');
    return [labelOf(pool, series), words].filter(Boolean).join(': ');
  });
  const points = own.flatMap((each) => each.points);
  const switchFor = ({ id, x, y, isLeftOut }: ClassPoint): TemplateResult =>
    toggle(text().usePoint(formatCompact(x), formatCompact(y)), !isLeftOut, (isUsed) =>
      leaveOut(context, id, !isUsed),
    );
  const tapped = points.find(({ id }) => id === state.point);
  const details = html`${fits.filter(Boolean).map((words) => html`<p>${words}</p>`)}
    ${tapped ? html`<div class="tapped">${switchFor(tapped)}</div>` : nothing}
    <details>
      <summary>${text().choosePoints}</summary>
      <div class="stack">${points.map(switchFor)}</div>
    </details>`;
  return html`<section class="picked stack">
    <h3>${name}</h3>
    ${points.length > 0 ? [isOut ? nothing : details, groupButton(context, table)] : html`<p>${text().noPoints}</p>`}
  </section>`;
}

function notes(context: ViewContext, pool: readonly PooledSeries[], graph: ClassFigure): unknown {
  const wild = keptOf(graph.beyond);
  const leftOut = pool.flatMap(({ points }) => points.filter(({ isLeftOut }) => isLeftOut));
  const { table } = tableChoice(context, hasGraph);
  const setAll = (ids: readonly string[], isOut: boolean) => (): void => {
    for (const id of ids)
      if (context.record.leftOut.has(id) !== isOut) leaveOut(context, id, isOut);
    context.change({}, '#panel-class-graph');
  };
  const outIds = leftOut.flatMap(({ id, group }) => [id, groupInTable(table, group)]);
  const wildIds = wild.map(({ id }) => id);
  const note = (words: string, action: TemplateResult): TemplateResult =>
    html`<div class="warning stack">
      <p>${words}</p>
      ${action}
    </div>`;
  return [
    wild.length > 0
      ? note(text().beyond(String(wild.length)), button(text().leaveThemOut, setAll(wildIds, true)))
      : nothing,
    leftOut.length > 0
      ? note(
          text().pointsOut(String(leftOut.length)),
          button(text().putBack, setAll(outIds, false)),
        )
      : nothing,
  ];
}

export function hasGraph({ columns }: TableKey['definition']): boolean {
  return Object.keys(columns).length > 1;
}

export function graphTab(context: ViewContext): TemplateResult {
  const { lesson, record, state, change } = context;
  const { table, control } = tableChoice(context, hasGraph);
  const pool = poolOf(lesson, record.students, table, record.leftOut);
  if (pool.length === 0)
    return html`<div class="stack">
      ${control}
      <p>${analysisText().noPoints}</p>
    </div>`;
  const graph = new ClassFigure(pool);
  const pick = (x: number, y: number): void => {
    const point = graph.nearest(x, y);
    change({ group: point?.group, point: point?.id });
  };
  const hasTheory = pool.some(({ theory }) => theory?.points.length);
  const hasFit = pool.some(({ fit }) => typeof fit === 'object');
  const key = [hasFit && text().fitLine, hasTheory && text().theoryLine].filter(Boolean);
  const entries: LegendEntry[] = [
    ...pool.map((series, i) => ({
      ...lookWithFit(i, series.fit),
      label: labelOf(pool, series) || text().wholeClass,
    })),
    ...(hasTheory ? [{ ...THEORY_LOOK, label: analysisText().theory }] : []),
  ];
  const title = analysisText().against(graph.y.title!, graph.x.title!);
  return html`<div class="beside-plot">
    ${untitledGraph('class-graph', {
      title,
      headline: context.names.groups.get(state.group ?? ''),
      body: html`<minamo-plot
        aria-label=${title}
        .figure=${graph.figure(state.group, state.point)}
        .onPick=${pick}
      ></minamo-plot>`,
      foot: html`<p>${graph.x.title}</p>
        <div class="when-enlarged">${plotLegend(entries)}${conclusions(pool)}</div>`,
    })}
    <div class="stack">
      ${control} ${groupChips(context, table)} ${pickedGroup(context, pool, table)}
      ${notes(context, pool, graph)} ${pooledFits(pool)}
      <p class="hint">${key.join(' ')} ${text().countedOnce}</p>
    </div>
  </div>`;
}
