import type { TemplateResult } from 'lit';
import type { Recording } from '../../kits/apparatus/recording.ts';
import { logRange, timeGraph } from '../../kits/apparatus/graphs.ts';
import { formatCompact, formatPrecise } from '../../ui/graph-card.ts';
import { text } from './strings.ts';
import type { Twins } from './twins.ts';

/** The bottoms of the logarithmic axes: a share of the energy, and degrees. */
export const LEAST_ERROR = 1e-17;
export const LEAST_SEPARATION = 1e-4;

export function mobileGraphs(
  recording: Recording<'separation' | 'error' | 'kinetic' | 'potential'>,
  twins: Twins,
): TemplateResult[] {
  const { separation, error, energy } = text().graphs;
  return [
    timeGraph(recording, {
      ...separation,
      headline: `${formatCompact(twins.separation, 2)}°`,
      y: { title: separation.axis, log: true, range: [LEAST_SEPARATION, 1000] },
      lines: [{ name: 'separation', ink: 'accent' }],
    }),
    timeGraph(recording, {
      ...energy,
      headline: `${formatPrecise(twins.first.energy, 12)} J`,
      y: { title: energy.axis, least: 0.001 },
      lines: [
        { name: 'kinetic', ink: 'leaf', style: 'thin', label: energy.kinetic },
        { name: 'potential', ink: 'caution', style: 'thin', label: energy.potential },
      ],
    }),
    timeGraph(recording, {
      ...error,
      headline: formatCompact(twins.energyError, 1),
      y: {
        title: error.axis,
        log: true,
        range: logRange([recording.values('error')], LEAST_ERROR, 1e-11),
      },
      lines: [{ name: 'error', ink: 'accent', style: 'thin' }],
    }),
  ];
}
