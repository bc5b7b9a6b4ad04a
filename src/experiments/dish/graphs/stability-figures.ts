/** Draws the stability chart: the tongues near one frequency, or the threshold at all of them. */
import { formatNumber } from '../../../core/numbers.ts';
import type { DishSetup, Prediction } from '../../../physics/faraday/model.ts';
import { powerLaws, type Overview, type TongueChart } from '../../../physics/faraday/stability.ts';
import { polylineAt, type Polyline } from '../../../physics/numerics/polyline.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { Figure } from '../../../ui/plot-figure.ts';
import type { PlotPainter, Point } from '../../../ui/plot-painter.ts';
import { decade, roundUp } from '../../../ui/plot-scales.ts';
import { specs } from '../settings.ts';
import { text } from './strings.ts';

export const FREQUENCIES = [specs.frequency.min, specs.frequency.max] as const;

function pointsOf(painter: PlotPainter, { xs, ys }: Polyline): Point[] {
  return xs.map((x, i) => [painter.x(x), painter.y(ys[i])]);
}

function withPoint({ xs, ys }: Polyline, x: number, y: number): Polyline {
  const [index, same] = [xs.filter((each) => each < x).length, Number(xs.includes(x))];
  return { xs: xs.toSpliced(index, same, x), ys: ys.toSpliced(index, same, y) };
}

/** `digits` are the frequency's significant digits. */
function crosshairFrom(frequency: number, amplitude: number, digits: number): Figure['crosshair'] {
  return {
    from: [frequency, amplitude],
    label: (x, y) => text().stability.crosshair(formatNumber(x, digits), formatNumber(y, 2)),
  };
}

/** The tongues cross and recross higher up, so their outlines fade as they rise. */
function drawTongues(painter: PlotPainter, { tongues, envelope, top }: TongueChart): void {
  const [from, to] = [painter.y(Math.min(...envelope.ys)), painter.y(1.5 * top)];
  const fade = painter.context.createLinearGradient(0, from, 0, to);
  fade.addColorStop(0, painter.palette.accent);
  fade.addColorStop(1, painter.palette.panel);
  painter.clipped(() => {
    for (const tongue of tongues)
      painter.line(pointsOf(painter, tongue), fade, { width: 0.75, opacity: 0.55 });
  });
}

export function tongueFigure(chart: TongueChart, { frequency, amplitude }: DishSetup): Figure {
  const words = text().stability;
  const { window, envelope, onset, resonances } = chart;
  // The top is a round number, so that the axis holds still through small changes of amplitude.
  const top = clamp(
    roundUp(Math.max(1.1 * amplitude, chart.top / 2)),
    chart.top,
    0.98 * chart.ceiling,
  );
  return {
    x: { range: window, title: words.frequency, longTitle: words.longFrequency },
    y: { range: [0, top], title: words.amplitude },
    series: [
      { ...envelope, ink: 'accent', style: 'thin', shade: 'above' },
      { ...onset, ink: 'text', style: 'dashed' },
    ],
    crosshair: crosshairFrom(frequency, amplitude, 4),
    under: (painter) => drawTongues(painter, chart),
    over(painter) {
      // Where the tongues merge, dots at their tips would only clutter the line.
      for (const tip of chart.crowded ? [] : resonances) {
        if (tip.threshold < top)
          painter.dot([painter.x(tip.frequency), painter.y(tip.threshold)], 'accent', 2);
      }
      const x = painter.x(frequency);
      painter.clipped(() => painter.verticalLine(x, 'text', { opacity: 0.35 }));
      painter.pin([x, painter.y(amplitude)], 'text');
    },
  };
}

/** Until there is an overview, it has only its axes and the current point. */
export function overviewFigure(
  overview: Overview | undefined,
  { setup, dishThreshold }: Prediction,
): Figure {
  const words = text().stability;
  const none: Polyline = { xs: [], ys: [] };
  const { onset, ejection } = overview ?? { onset: none, ejection: none };
  // The curve passes through the present threshold, so that the pin is above it exactly when waves grow.
  const threshold = overview
    ? withPoint(overview.threshold, setup.frequency, dishThreshold.amplitude)
    : none;
  const lowest = Math.min(0.1, ...onset.ys);
  const highest = Math.max(specs.amplitude.max, overview ? 2 * Math.min(...onset.ys) : 0);
  const range = [decade(Math.floor(Math.log10(lowest))), 1.5 * highest] as const;
  const ejectionAt = powerLaws(ejection);
  // As in the model, the splash is never less than twice the threshold.
  const splash = {
    xs: threshold.xs,
    ys: threshold.xs.map((f, i) => Math.max(ejectionAt(f), 2 * threshold.ys[i])),
  };
  // An amplitude of zero cannot be shown on a logarithmic axis.
  const amplitude = Math.max(setup.amplitude, range[0] / 2);
  return {
    x: { range: FREQUENCIES, log: true, title: words.frequency, longTitle: words.longFrequency },
    y: { range, log: true, title: words.amplitude },
    series: [
      { ...onset, ink: 'text', style: 'dashed' },
      { ...threshold, ink: 'accent', style: 'thin' },
      { ...splash, ink: 'caution', style: 'thin', dash: [1.5, 2], shade: 'above' },
    ],
    crosshair: crosshairFrom(setup.frequency, amplitude, 2),
    under(painter) {
      const band = [...pointsOf(painter, threshold), ...pointsOf(painter, splash).reverse()];
      painter.clipped(() => painter.polygon(band, 'accent', 0.18));
    },
    over(painter) {
      if (polylineAt(onset, FREQUENCIES[1]) > 10 * range[0] && overview) {
        painter.label(
          words.flat,
          [painter.right - 6, painter.bottom - 10 * painter.zoom],
          'quiet',
          'right',
        );
      }
      painter.pin([painter.x(setup.frequency), painter.y(amplitude)], 'text');
    },
  };
}
