/** The surface along the probe's diameter. */
import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { formatNumber, formatSigned } from '../../../core/numbers.ts';
import { NOISE_HEIGHT } from '../../../physics/liquid/response.ts';
import type { Figure } from '../../../ui/plot-figure.ts';
import type { PlotPainter, Point } from '../../../ui/plot-painter.ts';
import { SteadyLimit } from '../../../ui/plot-scales.ts';
import type { Plot } from '../../../ui/plot.ts';
import { card } from '../../../ui/graph-card.ts';
import { MIN_SCALE, type Section, type ProbeReadings } from './section-probe.ts';
import { text } from './strings.ts';

/** The plot's lower and upper edges, in multiples of its scale. The ruler lies above the crests. */
const EDGES = [-1.15, 1.45];

function drawRuler(painter: PlotPainter, wavelength: number, wall: number): void {
  const length = painter.x(wavelength) - painter.x(0);
  const words = text().section.ruler(formatNumber(wavelength));
  const from = wavelength < wall ? painter.x(0) : painter.right - length;
  const [to, y] = [from + length, painter.top + 4];
  if (from < painter.left) return;
  const line = (...ends: Point[]): void => painter.line(ends, 'text', { width: 1.25 });
  line([from, y], [to, y]);
  for (const x of [from, to]) line([x, y - 4], [x, y + 4]);
  if (from - painter.widthOf(words) > painter.left)
    painter.label(words, [from - 5, y], 'text', 'right');
  else painter.label(words, [(from + to) / 2, y + 4 + 6 * painter.zoom], 'text', 'center');
}

function drawProbe(painter: PlotPainter, { along, heights, probeAt }: Section): void {
  const at = (probeAt - along[0]) / (along[1] - along[0]);
  const i = Math.max(0, Math.min(Math.floor(at), along.length - 2));
  const height = heights[i] + (at - i) * (heights[i + 1] - heights[i]);
  const probe: Point = [painter.x(probeAt), painter.y(height)];
  painter.line([probe, [probe[0], painter.bottom]], 'caution', { dash: [2, 2] });
  painter.dot(probe, 'caution');
}

export class SectionGraph {
  private readonly plot = createRef<Plot>();
  private readonly scale = new SteadyLimit();

  /** `laidOut` must render it again, since the exaggeration depends on the plot's size. */
  constructor(private readonly laidOut: () => void) {}

  moved(): void {
    this.plot.value?.redraw();
  }

  render({ section, model }: ProbeReadings): TemplateResult {
    const words = text().section;
    const { along, heights, reach, probeAt } = section;
    const wall = along.at(-1) ?? model.grid.width / 2;
    const scale = this.scale.follow(reach, MIN_SCALE);
    const [low, high] = EDGES.map((edge) => edge * scale);
    const figure: Figure = {
      x: { range: [-wall, wall], title: words.across, longTitle: words.longAcross },
      y: { range: [low, high], title: words.up, ticks: [-scale, 0, scale] },
      series: [{ xs: along, ys: heights, ink: 'accent', style: 'thin', shade: 'below' }],
      over(painter) {
        drawRuler(painter, model.wavelength, wall);
        if (along.length > 1) drawProbe(painter, section);
      },
      cursor: (x, y) => words.cursor(formatSigned(x, 3), formatSigned(y, 2)),
    };

    const { width = 0, height = 0 } = this.plot.value?.area ?? {};
    const exaggeration = height / (high - low) / (width / (2 * wall));
    const wavelength = formatNumber(model.wavelength);
    return card({
      title: words.title,
      headline: width > 0 ? words.exaggeration(formatNumber(exaggeration, 2)) : '',
      body: html`<minamo-plot
        ${ref(this.plot)}
        aria-label=${words.picture}
        .figure=${figure}
        .onLayout=${this.laidOut}
      ></minamo-plot>`,
      note: [
        reach < NOISE_HEIGHT ? words.flat : words.reach(formatNumber(reach, 2)),
        model.wavelength > 2 * wall ? words.tooLong(wavelength) : words.wavelength(wavelength),
        words.probe(formatNumber(Math.abs(probeAt), 2)),
      ],
      how: words.how,
    });
  }
}
