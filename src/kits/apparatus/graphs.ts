/** The cards that an apparatus's `graphs` is made of. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Recording } from './recording.ts';
import { formatCompact, card, plotLegend, type LegendEntry } from '../../ui/graph-card.ts';
import type { Axis, Figure } from '../../ui/plot-figure.ts';
import { dashesFor } from '../../ui/plot-looks.ts';
import { decade, plainUnit, roundUp } from '../../ui/plot-scales.ts';
import { text as graphText } from '../../ui/graph/strings.ts';
import { text } from './strings.ts';

/** A logarithmic axis that spans more than this gets a taller plot. */
const MANY_DECADES = 1e10;

interface Captions {
  readonly title: string;
  /** The graph's one key figure. */
  readonly headline: string;
  /** Says what to notice in the graph. A screen reader reads it in place of the picture. */
  readonly note: string;
}

export interface Graph extends Captions {
  readonly figure: Figure;
  readonly key?: readonly LegendEntry[];
  /** Called with the point that the user picks with the figure's `crosshair`. */
  readonly onPick?: (x: number, y: number) => void;
}

export function graph({
  title,
  headline,
  note,
  figure,
  key: entries,
  onPick,
}: Graph): TemplateResult {
  const [low, high] = figure.y.range;
  const dashed = dashesFor(entries ?? []);
  const body = html`<minamo-plot
      class=${figure.y.log && high / low > MANY_DECADES ? 'many-decades' : ''}
      aria-label=${title}
      .figure=${{ ...figure, series: figure.series.map(dashed) }}
      .onPick=${onPick}
    ></minamo-plot>
    ${entries ? plotLegend(entries.map(dashed)) : nothing}`;
  return card({ title, headline, body, note: [note] });
}

/** Returns round limits that include all the values and zero, and are at least `minLimit` from zero. */
export function linearRange(
  columns: readonly Iterable<number>[],
  minLimit: number,
): [number, number] {
  const values = columns.flatMap((column) => [...column]);
  const reach = (sign: number): number =>
    1.02 * values.reduce((max, value) => Math.max(max, sign * value), 0);
  const [below, above] = [reach(-1), reach(1)];
  const limit = roundUp(Math.max(below, above, minLimit));
  const negligible = 1e-3 * limit;
  return [below > negligible ? -limit : 0, above > negligible || below <= negligible ? limit : 0];
}

/** Returns a range of whole decades that includes all the values, from `floor` up to at least `minLimit`. */
export function logRange(
  columns: readonly Iterable<number>[],
  floor: number,
  minLimit: number,
): [number, number] {
  const max = columns.flatMap((column) => [...column]).reduce((a, b) => Math.max(a, b), minLimit);
  return [floor, decade(Math.ceil(Math.log10(max) - 1e-9))];
}

export interface TimeGraph<Name extends string> extends Captions {
  /** Without a range, the axis is linear, fits the lines, and extends at least `minLimit` from zero. */
  readonly y: Axis | { readonly title: string; readonly minLimit: number };
  /** The cursor follows the first line. Lines with labels appear in the legend. */
  readonly lines: readonly (Omit<LegendEntry, 'label'> & {
    readonly name: Name;
    readonly label?: string;
  })[];
  /** The time axis's title, if it is not in seconds. */
  readonly time?: string;
}

/** Recorded quantities against time. */
export function timeGraph<Name extends string>(
  recording: Recording<Name>,
  { y, lines, time = 's', ...captions }: TimeGraph<NoInfer<Name>>,
): TemplateResult {
  const columns = lines.map(({ name }) => recording.values(name));
  const range = 'range' in y ? y.range : linearRange(columns, y.minLimit);
  const unit = 'range' in y ? 1 : plainUnit(Math.max(-range[0], range[1]));
  const plain = unit === 1;
  const xs = recording.times;
  const labelled = lines.flatMap(({ label, ...line }) => (label ? { label, ...line } : []));
  return graph({
    ...captions,
    key: labelled.length > 0 ? labelled : undefined,
    figure: {
      x: {
        range: recording.range,
        title: time,
        longTitle: time === 's' ? graphText().seconds : time,
      },
      y: {
        ...y,
        range: [range[0] / unit, range[1] / unit],
        ...(!plain && { title: `${y.title} × ${formatCompact(unit)}` }),
      },
      series: lines.map(({ ink, style }, i) => ({
        xs,
        ys: plain ? columns[i] : columns[i].map((value) => value / unit),
        ink,
        style,
      })),
      timed: true,
      cursor: (at, value) => text().cursor(formatCompact(at), formatCompact(value * unit)),
    },
  });
}
