import type { TemplateResult } from 'lit';
import { formatNumber } from '../../core/numbers.ts';
import type { Recording } from '../../kits/apparatus/recording.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import { Trochoid } from '../../physics/sea/trochoid.ts';
import type { WaveGauges } from '../../physics/sea/wave-gauges.ts';
import { graph, timeGraph } from '../../kits/apparatus/graphs.ts';
import { formatPrecise } from '../../ui/graph-card.ts';
import type { PlotPainter } from '../../ui/plot-painter.ts';
import { roundUp } from '../../ui/plot-scales.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

const BINS = 24;
/** Fewer waves than this give no significant height worth quoting. */
export const ENOUGH_WAVES = 12;

function evenly(from: number, to: number): number[] {
  return Array.from({ length: 101 }, (_, i) => from + ((to - from) * i) / 100);
}

/** `rounds` is how many of Newton's steps the last height took. A sea has none to show. */
export function floatGraph(
  recording: Recording<'float' | 'sine'>,
  wave: Trochoid,
  rounds: number | undefined,
): TemplateResult {
  const words = text().graphs.float;
  const one = rounds !== undefined;
  return timeGraph(recording, {
    title: words.title,
    headline: one ? words.period(formatPrecise(wave.period, 3)) : '',
    note: one ? words.note(formatNumber(rounds)) : words.seaNote,
    y: { title: words.axis, minLimit: Math.max(1.05 * wave.amplitude, 0.001) },
    lines: one
      ? [
          { name: 'float', ink: 'accent', label: words.trochoid },
          { name: 'sine', ink: 'text', style: 'dashed', label: text().sine },
        ]
      : [{ name: 'float', ink: 'accent' }],
  });
}

export function depthGraph(wave: Trochoid): TemplateResult {
  const words = text().graphs.depth;
  const xs = evenly(0, wave.wavelength);
  return graph({
    ...words,
    headline: words.halves(formatPrecise(Math.LN2 * wave.radius, 3)),
    figure: {
      x: { range: [0, wave.wavelength], title: words.across },
      y: { range: [0, roundUp(Math.max(wave.amplitude, 0.001))], title: words.up },
      series: [{ xs, ys: xs.map((depth) => wave.orbitAt(-depth)), ink: 'accent', shade: 'below' }],
      cursor: (depth, radius) => words.cursor(formatNumber(radius, 2), formatNumber(depth)),
    },
  });
}

export function speedGraph(wave: Trochoid, pick: (wavelength: number) => void): TemplateResult {
  const words = text().graphs.speed;
  const { min, max } = specs.wavelength;
  const xs = evenly(0, Math.sqrt(max)).map((root) => root ** 2);
  const speedOf = (wavelength: number): number => new Trochoid(wavelength, 0).speed;
  const rounded = (x: number): number => clamp(Math.round(x), min, max);
  return graph({
    ...words,
    headline: `${formatPrecise(wave.speed, 4)} m/s`,
    onPick: (x) => pick(rounded(x)),
    figure: {
      x: { range: [0, max], title: words.across },
      y: { range: [0, 25], title: words.up },
      series: [{ xs, ys: xs.map(speedOf), ink: 'accent' }],
      over: (painter) => painter.pin([painter.x(wave.wavelength), painter.y(wave.speed)], 'text'),
      crosshair: {
        from: [wave.wavelength, wave.speed],
        label: (x) => `${rounded(x)} m, ${formatNumber(speedOf(rounded(x)))} m/s`,
      },
    },
  });
}

export function heightsGraph(gauges: WaveGauges): TemplateResult {
  const words = text().graphs.heights;
  const { heights, deviation } = gauges;
  const third = gauges.highestThird();
  const widest = roundUp(Math.max(...heights, 5 * deviation, 0.001));
  const width = widest / BINS;
  const binOf = (height: number): number => Math.min(BINS - 1, Math.floor(height / width));
  const [lower, higher] = [0, 1].map(() => Array.from({ length: BINS }, () => 0));
  for (const height of heights) (third && height >= third.from ? higher : lower)[binOf(height)]++;
  const drawBars = (painter: PlotPainter): void =>
    lower.forEach((count, bin) => {
      const [left, right] = [painter.x(bin * width) + 0.5, painter.x((bin + 1) * width) - 0.5];
      painter.rect(left, right, painter.y(0), painter.y(count), 'quiet', 0.5);
      painter.rect(left, right, painter.y(count), painter.y(count + higher[bin]), 'accent', 0.85);
    });
  return graph({
    title: words.title,
    headline:
      third && heights.length >= ENOUGH_WAVES
        ? words.significant(formatPrecise(third.mean, 3))
        : '',
    note: words.note(formatNumber(heights.length, 6), formatPrecise(4 * deviation, 3)),
    figure: {
      x: { range: [0, widest], title: 'm' },
      y: {
        range: [0, roundUp(Math.max(5, ...lower.map((count, bin) => count + higher[bin])))],
        title: words.up,
      },
      series: [{ xs: [], ys: [], ink: 'accent' }],
      under: drawBars,
      over: (painter) =>
        third && painter.verticalLine(painter.x(third.mean), 'text', { dash: [3, 3] }),
    },
  });
}
