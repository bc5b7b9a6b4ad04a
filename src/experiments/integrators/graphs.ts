import type { TemplateResult } from 'lit';
import { formatNumber } from '../../core/numbers.ts';
import type { Recording } from '../../kits/apparatus/recording.ts';
import {
  COMPARED_AT,
  convergenceOf,
  type Convergence,
} from '../../physics/mechanics/convergence.ts';
import { COSTS, METHODS, type Method } from '../../physics/mechanics/integrators.ts';
import type { Integration } from '../../physics/mechanics/integration.ts';
import { clamp, toDigits } from '../../physics/numerics/scalar.ts';
import { graph, timeGraph } from '../../kits/apparatus/graphs.ts';
import { methodSpec } from '../../kits/apparatus/specs.ts';
import { formatCompact, type LegendEntry, formatPrecise } from '../../ui/graph-card.ts';
import type { Axis } from '../../ui/plot-figure.ts';
import type { Ink } from '../../render/inks.ts';
import { specs, type IntegratorsSettings } from './settings.ts';
import { text } from './strings.ts';
import type { ReferenceSolution } from './reference.ts';

export const METHOD_INKS: Readonly<Record<Method, Ink>> = {
  euler: 'rose',
  rk4: 'caution',
  symplectic1: 'leaf',
  symplectic2: 'accent',
  symplectic4: 'violet',
  symplectic6: 'text',
};

/** The size of rounding errors. */
const FLOOR = 1e-16;
/** The top of the error axis. Euler's error soon exceeds any scale that shows the other methods. */
const CEILING = 1e3;

/** Makes the probes for a recording. Their values are clamped near the ranges of their plots. */
export function probesOf(
  integrationOf: (method: Method) => Integration,
): Record<string, () => number> {
  const probes = METHODS.flatMap((method) => [
    [`energy ${method}`, () => clamp(integrationOf(method).energyError, FLOOR, 10 * CEILING)],
    [
      `area ${method}`,
      () => (integrationOf(method).torn ? NaN : clamp(integrationOf(method).area, 0.01, 100)),
    ],
  ]);
  return Object.fromEntries(probes) as Record<string, () => number>;
}

export function describeArea({ torn, area }: Integration, digits: number): string {
  if (torn) return text().torn;
  return text().area(
    area > 0.001 && area < 1000 ? formatPrecise(area, digits) : formatCompact(area, 1),
  );
}

/** Returns a line for each method. The chosen method's is bold, and comes first so that the cursor follows it. */
function linesOf(chosen: Method): (LegendEntry & { method: Method })[] {
  return [chosen, ...METHODS.filter((method) => method !== chosen)].map((method) => ({
    method,
    label: methodSpec.options()[method],
    ink: METHOD_INKS[method],
    style: method === chosen ? 'line' : 'thin',
  }));
}

/** The graphs of the error in the energy and of the patch's area. */
export function timeGraphs(recording: Recording, chosen: Integration): TemplateResult[] {
  const graphOf = (name: 'energy' | 'area', headline: string, y: Axis): TemplateResult =>
    timeGraph(recording, {
      ...text().graphs[name],
      headline,
      y: { title: text().graphs[name].axis, log: true, ...y },
      lines: linesOf(chosen.method).map((line) => ({ ...line, name: `${name} ${line.method}` })),
    });
  return [
    graphOf('energy', formatCompact(chosen.energyError, 2), { range: [FLOOR, CEILING] }),
    graphOf('area', describeArea(chosen, 5), { range: [0.3, 3], ticks: [0.5, 1, 2] }),
  ];
}

/** Each method's error against its step, from runs of their own. */
export class ConvergenceGraph {
  private curves!: Map<Method, Convergence>;
  private cacheKey = '';

  constructor(private readonly pick: (step: number) => void) {}

  graph({ system, start }: ReferenceSolution, settings: IntegratorsSettings): TemplateResult {
    const { method, step } = settings;
    const words = text().graphs.convergence;
    const cacheKey = `${settings.system} ${start.join()}`;
    if (cacheKey !== this.cacheKey)
      this.curves = new Map(METHODS.map((each) => [each, convergenceOf(system, start, each)]));
    this.cacheKey = cacheKey;
    const { order } = this.curves.get(method)!;
    const lines = linesOf(method);
    const rounded = (x: number): number => clamp(toDigits(x, 2), specs.step.min, specs.step.max);
    return graph({
      title: words.title,
      headline: order === undefined ? '' : words.order(formatPrecise(order, 3)),
      note: words.note(formatNumber(COSTS[method])),
      key: lines,
      onPick: (x) => this.pick(rounded(x)),
      figure: {
        x: { range: [specs.step.min, specs.step.max], log: true, title: words.across },
        y: { range: [FLOOR, 100], log: true, title: words.up(formatNumber(COMPARED_AT)) },
        series: lines.map(({ method: each, ink, style }) => {
          const { steps, errors } = this.curves.get(each)!;
          return { xs: steps, ys: errors.map((error) => Math.max(error, FLOOR)), ink, style };
        }),
        under: (painter) => painter.verticalLine(painter.x(step), 'quiet', { dash: [3, 3] }),
        crosshair: { from: [step, 1e-7], label: (x) => `${formatNumber(rounded(x))} s` },
      },
    });
  }
}
