/** A histogram of the groups' results, beside the true value. */
import { html, nothing, type TemplateResult } from 'lit';
import type { TableResult } from '../../../core/lesson.ts';
import { formatCompact, untitledGraph } from '../../../ui/graph-card.ts';
import type { Axis, Figure } from '../../../ui/plot-figure.ts';
import { plainUnit, roundStep } from '../../../ui/plot-scales.ts';
import '../../../ui/plot.ts';
import { withError } from '../../analysis/estimate.ts';
import { joined } from '../../analysis/kinds.ts';
import { groupInTable, poolOf, resultsOf, type Results } from '../marks/pool.ts';
import { baseline } from './class-figure.ts';
import type { ViewContext } from './context.ts';
import { groupButton, groupChips, tableChoice } from './groups.ts';
import { binsOf, type Bins } from './ranges.ts';
import { text } from './strings.ts';

function histogram({ truth, groups }: Results, bins: Bins, unit: number, picked?: string): Figure {
  const { start, width, counts } = bins;
  const edge = (bin: number): number => (start + bin * width) / unit;
  const most = Math.max(1, ...counts);
  const step = roundStep(Math.max(1, most / 5));
  const x: Axis = { range: [edge(0), edge(counts.length)], title: '' };
  const ticks = Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
  const y: Axis = { range: [0, 1.2 * most], ticks, title: text().numberOfGroups };
  const own = groups.filter(({ group }) => group === picked).map(({ value }) => value);
  return {
    x,
    y,
    series: baseline(x, y),
    over(painter) {
      const { zoom, top } = painter;
      for (const [bin, count] of counts.entries()) {
        const [left, right] = [painter.x(edge(bin)) + 1, painter.x(edge(bin + 1)) - 1];
        painter.rect(left, right, painter.y(0), painter.y(count), 'accent', picked ? 0.4 : 0.85);
      }
      for (const { value } of groups) {
        if (counts[bins.indexOf(value)] === undefined)
          painter.pin([painter.x(value / unit), painter.y(0.5)], 'accent', zoom);
      }
      for (const value of own) painter.pin([painter.x(value / unit), painter.y(0.5)], 'text', zoom);
      if (truth === undefined) return;
      const at = painter.x(truth / unit);
      painter.verticalLine(at, 'text', { width: 1.5 * zoom, dash: [4 * zoom, 4 * zoom] });
      painter.label(text().trueValue, [at + 5 * zoom, top + 8 * zoom], 'text');
    },
  };
}

function parts(
  { state }: ViewContext,
  result: TableResult,
  results: Results,
): { figure: TemplateResult; summary: TemplateResult; picked: unknown } {
  const { label, isRatio, truth, groups, mean } = results;
  const values = groups.map(({ value }) => value);
  const bins = binsOf(values, truth, result.tolerance);
  const scale = plainUnit(Math.abs(bins.start) + bins.width * bins.counts.length);
  const unit = isRatio ? '' : result.unit;
  const name = isRatio ? text().ratioToTruth(result.label) : result.label;
  const axis = `${name}${unit && ` (${unit})`}${scale === 1 ? '' : ` × ${formatCompact(scale)}`}`;
  const write = (value: number): string => `${formatCompact(value)} ${unit}`.trim();
  const average = groups.length > 1 ? `${withError(mean)} ${unit}`.trim() : write(mean[0]);
  const title = text().histogram(joined(label, axis));
  return {
    figure: untitledGraph('class-graph', {
      title,
      headline: text().mean(average),
      body: html`<minamo-plot
        aria-label=${title}
        .figure=${histogram(results, bins, scale, state.group)}
      ></minamo-plot>`,
      foot: html`<p>${joined(label, axis)}</p>`,
    }),
    summary: html`<p class="pooled-fit">
      <b>
        ${label || text().wholeClass}
        <span class="hint">${text().groupCount(String(groups.length))}</span>
      </b>
      <span>${text().mean(average)}</span>
      ${truth === undefined ? nothing : html`<span>${text().truth(write(truth))}</span>`}
      ${bins.beyond > 0 ? html`<span class="hint">${text().resultsBeyond(String(bins.beyond))}</span>` : nothing}
    </p>`,
    picked: groups
      .filter(({ group }) => group === state.group)
      .map(({ value }) => html`<p>${joined(label, name)}: ${write(value)}</p>`),
  };
}

export function resultsTab(context: ViewContext): TemplateResult {
  const { lesson, record, names, state } = context;
  const { table, control } = tableChoice(context, ({ result }) => result);
  const result = lesson.tables()[table].result!;
  const all = resultsOf(poolOf(lesson, record.students, table, record.leftOut));
  const shown = all.map((results) => parts(context, result, results));
  const name = names.groups.get(state.group ?? '');
  const leftOut = [...names.groups.keys()].filter((id) =>
    record.leftOut.has(groupInTable(table, id)),
  );
  return html`<div class="beside-plot">
    <div class="histograms">
      ${all.length > 0 ? shown.map(({ figure }) => figure) : html`<p>${text().noResults}</p>`}
    </div>
    <div class="stack">
      ${control} ${groupChips(context, table)}
      ${
        name === undefined
          ? nothing
          : html`<section class="picked stack">
              <h3>${name}</h3>
              ${groupButton(context, table)} ${shown.map(({ picked }) => picked)}
            </section>`
      }
      ${leftOut.length > 0 ? html`<p class="warning">${text().groupsOut(String(leftOut.length))}</p>` : nothing}
      ${shown.map(({ summary }) => summary)}
      ${all.some(({ isRatio }) => isRatio) ? html`<p class="hint">${text().whyRatio}</p>` : nothing}
    </div>
  </div>`;
}
