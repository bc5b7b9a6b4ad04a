/** A student's graph for printing. It is SVG, since a canvas for each of hundreds of reports would exhaust the memory. */
import { html, svg, type TemplateResult } from 'lit';
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { logTicks, tickLabel } from '../../../ui/plot-scales.ts';
import { fitAxis, onAxis, type ScaledAxis } from '../../analysis/axis.ts';
import { curveOf } from '../../analysis/chart.ts';
import { text as analysisText } from '../../analysis/strings.ts';
import { fitOf, groupBy, type Point, type TableKey } from '../marks/answer-key.ts';
import { lookOf, shareAlong } from './class-figure.ts';
import { fitInWords } from './graph-tab.ts';
import { roundStep } from './ranges.ts';

/** The area inside the axes, in the picture's units. */
const [WIDTH, HEIGHT] = [420, 190];
const MOST_TICKS = 7;
/** Further series are left out, so that the graph and its key fit on a page. */
const MOST_SERIES = 8;

function ticksOf({ range: [low, high], log, ticks }: ScaledAxis): readonly number[] {
  if (ticks || log) return ticks ?? logTicks(low, high, MOST_TICKS);
  const step = roundStep((high - low) / MOST_TICKS);
  return Array.from({ length: MOST_TICKS + 1 }, (_, i) =>
    toDigits((Math.ceil(low / step) + i) * step, 9),
  ).filter((tick) => tick <= high);
}

/** `points` must not be empty. */
export function reportGraph(key: TableKey, points: readonly Point[]): TemplateResult {
  const { columns, graph } = key.expected;
  const axis = (name: 'x' | 'y', log: boolean): ScaledAxis => {
    const values = points.map((point) => point[name]);
    return fitAxis(values, log, columns[key.axes![name]].heading);
  };
  const [x, y] = [axis('x', graph.logX), axis('y', graph.logY)];
  const across = (value: number): number => WIDTH * shareAlong(x, value);
  const down = (value: number): number => HEIGHT * (1 - shareAlong(y, value));
  const series = [...groupBy(points, (point) => point.series)]
    .slice(0, MOST_SERIES)
    .map(([label, own], i) => ({ ...lookOf(i), label, own, fit: fitOf(key, own) }));
  const drawn = series.map(({ ink, sign, own, fit }) => {
    const { xs, ys } = typeof fit === 'object' ? curveOf(fit, x, y) : { xs: [], ys: [] };
    const line = xs.map((at, i) => `${across(at)},${down(ys[i])}`).join(' ');
    return svg`<g color="var(--${ink})"><polyline points=${line} />${own.map(
      (point) =>
        svg`<text x=${across(onAxis(point.x, x))} y=${down(onAxis(point.y, y))}>${sign}</text>`,
    )}</g>`;
  });
  return html`<svg
      class="report-graph"
      viewBox="-50 -22 ${WIDTH + 70} ${HEIGHT + 56}"
      role="img"
      aria-label=${analysisText().against(y.title!, x.title!)}
    >
      ${ticksOf(x).map((tick) => svg`<path d="M${across(tick)} 0v${HEIGHT}" /><text x=${across(tick)} y=${HEIGHT + 10}>${tickLabel(tick)}</text>`)}
      ${ticksOf(y).map((tick) => svg`<path d="M0 ${down(tick)}h${WIDTH}" /><text x="-24" y=${down(tick)}>${tickLabel(tick)}</text>`)}
      <text class="up" x="-46" y="-13">${y.title}</text>
      <text x=${WIDTH / 2} y=${HEIGHT + 26}>${x.title}</text>
      <svg width=${WIDTH} height=${HEIGHT}>${drawn}</svg>
    </svg>
    ${series.map(({ sign, label, fit }) => html`<p>${label && `${sign} ${label.slice(0, 80)}: `}${fitInWords(key, fit).join(' · ')}</p>`)}`;
}
