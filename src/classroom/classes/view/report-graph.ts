/** A student's graph in the class's printed reports. */
import { html, nothing, type TemplateResult } from 'lit';
import { swatch } from '../../../ui/graph-card.ts';
import type { Series } from '../../../ui/plot-figure.ts';
import { lookOfSeries } from '../../../ui/plot-looks.ts';
import { printedPlot } from '../../../ui/plot-print.ts';
import { fitAxis, onAxis, type ScaledAxis } from '../../analysis/axis.ts';
import { curveOf, lookWithFit } from '../../analysis/chart.ts';
import { text as analysisText } from '../../analysis/strings.ts';
import { fitOf, groupBy, type Point, type TableKey } from '../marks/answer-key.ts';
import { fitInWords } from './graph-tab.ts';

/** Further series are left out, so that the graph and its key fit on a page. */
const MOST_SERIES = 8;

/** `points` must not be empty. */
export function reportGraph(key: TableKey, points: readonly Point[]): TemplateResult {
  const { columns, graph } = key.expected;
  const axis = (name: 'x' | 'y', log: boolean): ScaledAxis => {
    const values = points.map((point) => point[name]);
    return fitAxis(values, log, columns[key.axes![name]].heading);
  };
  const [x, y] = [axis('x', graph.logX), axis('y', graph.logY)];
  const groups = [...groupBy(points, (point) => point.series)]
    .slice(0, MOST_SERIES)
    .map(([label, own]) => ({ label, own, fit: fitOf(key, own) }));
  const series = groups.flatMap(({ own, fit }, i): Series[] => {
    const look = lookOfSeries(i);
    const [xs, ys] = [own.map((each) => onAxis(each.x, x)), own.map((each) => onAxis(each.y, y))];
    const line = typeof fit === 'object' ? curveOf(fit, x, y) : { xs: [], ys: [] };
    return [
      { ...look, ...line, style: 'thin' },
      { ...look, xs, ys, style: 'marks' },
    ];
  });
  return html`<div
      class="report-graph"
      role="img"
      aria-label=${analysisText().against(y.title!, x.title!)}
    >
      ${printedPlot({ x, y, series })}
    </div>
    ${groups.map(({ label, fit }, i) => html`<p>${label ? [swatch(lookWithFit(i, fit)), `${label.slice(0, 80)}: `] : nothing}${fitInWords(key, fit).join(' · ')}</p>`)}`;
}
