import type { TemplateResult } from 'lit';
import { formatNumber } from '../../core/numbers.ts';
import type { Recording } from '../../kits/apparatus/recording.ts';
import type { Values } from '../../core/settings.ts';
import { tongue, type TongueRow } from '../../physics/mechanics/swing-stability.ts';
import { ownAngularFrequency, type SwingSetup } from '../../physics/mechanics/swing.ts';
import type { TurningPoints } from '../../physics/mechanics/turning-points.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import { graph, timeGraph } from '../../kits/apparatus/graphs.ts';
import { formatPrecise } from '../../ui/graph-card.ts';
import type { PlotPainter, Point } from '../../ui/plot-painter.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

/** A growth rate smaller than this, in 1/s, is described as steady. */
const STEADY = 5e-4;

type RateText = Pick<ReturnType<typeof text>['graphs'], 'steady' | 'growing' | 'decaying'>;

/** Whether the swing follows the theory of small swings. The theory does not cover pumping by hand. */
type Fit = 'follows' | 'differs' | 'byHand';

function describeRate(rate: number, words: RateText = text().graphs): string {
  if (Math.abs(rate) < STEADY) return words.steady;
  return (rate > 0 ? words.growing : words.decaying)(formatPrecise(Math.abs(rate), 2));
}

export function timeGraphs(
  recording: Recording<'angle' | 'length'>,
  setup: SwingSetup,
  turns: TurningPoints,
  byHand: boolean,
): TemplateResult[] {
  const words = text().graphs;
  const { growth, period } = turns;
  const own = ownAngularFrequency(setup) / (2 * Math.PI);
  const margin = 1.3 * Math.max(setup.stroke, 0.05);
  return [
    timeGraph(recording, {
      ...words.angle,
      headline: growth === undefined ? '' : describeRate(growth),
      y: { title: words.angle.axis, minLimit: 1 },
      lines: [{ name: 'angle', ink: 'accent' }],
    }),
    timeGraph(recording, {
      ...words.length,
      headline: byHand
        ? words.byHand
        : words.length.rates(
            formatPrecise(period ? 1 / period : own, 3),
            setup.pump * setup.stroke > 0 ? formatPrecise(setup.pump * own, 3) : '0',
          ),
      y: { title: words.length.axis, range: [setup.length - margin, setup.length + margin] },
      lines: [{ name: 'length', ink: 'caution' }],
    }),
  ];
}

function drawTongue(painter: PlotPainter, rows: readonly TongueRow[]): void {
  const edge = (side: 1 | 2): Point[] =>
    rows.map((row) => [painter.x(row[side]), painter.y(row[0])]);
  const outline = [...edge(1).toReversed(), ...edge(2)];
  painter.polygon(outline, 'accent', 0.22);
  painter.line(outline, 'accent', { width: 1.25 });
}

/** Where small swings grow, on a chart of stroke against pumping rate. */
export class StabilityMap {
  private tongues: TongueRow[][] = [];
  /** The settings for which `tongues` was computed. */
  private cacheKey = '';

  constructor(private readonly adjust: (changes: Values) => void) {}

  /** `predicted` is the growth rate at the present settings. */
  graph(setup: SwingSetup, predicted: number, fit: Fit): TemplateResult {
    const words = text().graphs.map;
    const [maxPump, maxStroke] = [specs.pump.max, specs.stroke.max];
    const cacheKey = `${setup.length} ${setup.drag}`;
    if (cacheKey !== this.cacheKey)
      this.tongues = [1, 2, 3].map((order) => tongue(setup, order, maxStroke));
    this.cacheKey = cacheKey;
    const rounded = (pump: number, stroke: number): { pump: number; stroke: number } => ({
      pump: Number(clamp(pump, 0, maxPump).toFixed(2)),
      stroke: Number(clamp(stroke, 0, maxStroke).toFixed(3)),
    });
    return graph({
      ...words,
      headline:
        fit === 'byHand'
          ? text().graphs.byHand
          : describeRate(predicted, fit === 'differs' ? words.small : undefined),
      note: fit === 'byHand' ? words.handNote : words.note,
      onPick: (x, y) => this.adjust(rounded(x, y)),
      figure: {
        x: { range: [0, maxPump], title: words.across },
        y: { range: [0, maxStroke], title: words.up },
        series: [{ xs: [], ys: [], ink: 'accent' }],
        under: (painter) => this.tongues.forEach((rows) => drawTongue(painter, rows)),
        over: (painter) =>
          fit !== 'byHand' && painter.pin([painter.x(setup.pump), painter.y(setup.stroke)], 'text'),
        crosshair: {
          from: [setup.pump, setup.stroke],
          label(x, y) {
            const { pump, stroke } = rounded(x, y);
            return words.crosshair(formatNumber(pump), formatNumber(stroke));
          },
        },
      },
    });
  }
}
