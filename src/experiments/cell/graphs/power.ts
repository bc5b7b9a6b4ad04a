/** A bar for each number of nodal diameters, with its share of the waves' power. */
import { html, type TemplateResult } from 'lit';
import { NOISE_HEIGHT } from '../../../physics/liquid/response.ts';
import { card } from '../../../ui/graph-card.ts';
import type { Figure } from '../../../ui/plot-figure.ts';
import '../../../ui/plot.ts';
import type { Cell } from '../types.ts';
import { text } from './strings.ts';

/** The axis ends at a multiple of this, and has this many gaps between its ticks. */
const GAPS = 4;
/** A figure's own waves have a wavenumber of at most about this share of the basis's reach. */
const FIGURES_REACH = 0.5;

export function powerGraph({ simulation, monitor }: Cell): TemplateResult {
  const words = text();
  const { model, stats } = simulation.checkpoints.latest;
  const figures = stats.height < NOISE_HEIGHT ? [] : monitor.waves.figures;
  const widest = Math.max(FIGURES_REACH * model.modes.basis.reach, figures[0]?.diameters ?? 0);
  const last = GAPS * Math.ceil(widest / GAPS);
  const xs = Array.from({ length: last + 1 }, (_, m) => m);
  const ys = xs.map((m) => 100 * (figures.find(({ diameters }) => diameters === m)?.share ?? 0));
  const figure: Figure = {
    x: { range: [-0.6, last + 0.6], title: 'm', ticks: xs.filter((m) => m % (last / GAPS) === 0) },
    y: { range: [0, 105], title: words.share, ticks: [0, 50, 100] },
    series: [{ xs, ys, ink: 'accent', style: 'dots' }],
    under(painter) {
      for (const m of xs) {
        const [left, right] = [painter.x(m - 0.35), painter.x(m + 0.35)];
        painter.rect(left, right, painter.y(0), painter.y(ys[m]), 'accent', 0.7);
      }
    },
    cursor: (m, percent) => words.bar(Math.round(m), Math.round(percent)),
  };
  const [strongest] = figures;
  return card({
    title: words.title,
    headline: strongest
      ? words.bar(strongest.diameters, Math.round(100 * strongest.share))
      : words.flat,
    body: html`<minamo-plot aria-label=${words.picture} .figure=${figure}></minamo-plot>`,
    note: [words.note],
  });
}
