/** The surface along the probe's diameter. */
import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { formatNumber, formatSigned } from '../../../core/numbers.ts';
import { NOISE_HEIGHT } from '../../../physics/faraday/response.ts';
import type { Figure } from '../../../ui/plot-figure.ts';
import type { PlotPainter } from '../../../ui/plot-painter.ts';
import { SteadyLimit } from '../../../ui/plot-scales.ts';
import type { Plot } from '../../../ui/plot.ts';
import { card } from '../../../ui/graph-card.ts';
import { LEAST_SCALE } from './least-scale.ts';
import type { Section, SectionProbe } from './section-probe.ts';
import { text } from './strings.ts';

/** The plot's lower and upper edges, in multiples of its scale. The ruler lies above the crests. */
const EDGES = [-1.15, 1.45];

function drawRuler(pen: PlotPainter, wavelength: number, wall: number): void {
  const length = pen.x(wavelength) - pen.x(0);
  const words = text().section.ruler(formatNumber(wavelength));
  const from = wavelength < wall ? pen.x(0) : pen.right - length;
  const [to, y] = [from + length, pen.top + 4];
  if (from < pen.left) return;
  pen.line(
    [
      [from, y],
      [to, y],
    ],
    'text',
    { width: 1.25 },
  );
  for (const x of [from, to])
    pen.line(
      [
        [x, y - 4],
        [x, y + 4],
      ],
      'text',
      { width: 1.25 },
    );
  if (from - pen.widthOf(words) > pen.left) pen.label(words, [from - 5, y], 'text', 'right');
  else pen.label(words, [(from + to) / 2, y + 4 + 6 * pen.zoom], 'text', 'center');
}

function drawProbe(pen: PlotPainter, { along, heights, probeAt }: Section): void {
  const at = (probeAt - along[0]) / (along[1] - along[0]);
  const i = Math.max(0, Math.min(Math.floor(at), along.length - 2));
  const height = heights[i] + (at - i) * (heights[i + 1] - heights[i]);
  const [x, y] = [pen.x(probeAt), pen.y(height)];
  pen.line(
    [
      [x, y],
      [x, pen.bottom],
    ],
    'caution',
    { dash: [2, 2] },
  );
  pen.dot([x, y], 'caution');
}

export class SectionGraph {
  private readonly plot = createRef<Plot>();
  private readonly scale = new SteadyLimit();

  /** `laidOut` must render it again, since the exaggeration depends on the plot's size. */
  constructor(private readonly laidOut: () => void) {}

  moved(): void {
    this.plot.value?.redraw();
  }

  render({ section, model }: SectionProbe): TemplateResult {
    const words = text().section;
    const { along, heights, reach, probeAt } = section;
    const wall = along.at(-1) ?? model.setup.width / 2;
    const scale = this.scale.follow(reach, LEAST_SCALE);
    const [low, high] = EDGES.map((edge) => edge * scale);
    const figure: Figure = {
      x: { range: [-wall, wall], title: words.across },
      y: { range: [low, high], title: words.up, ticks: [-scale, 0, scale] },
      series: [{ xs: along, ys: heights, ink: 'accent', style: 'thin', shade: 'below' }],
      over(pen) {
        drawRuler(pen, model.wavelength, wall);
        if (along.length > 1) drawProbe(pen, section);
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
    });
  }
}
