import type { TemplateResult } from 'lit';
import type { Recording } from '../../kits/apparatus/recording.ts';
import { logRange, timeGraph } from '../../kits/apparatus/graphs.ts';
import { formatCompact, formatPrecise } from '../../ui/graph-card.ts';
import { text } from './strings.ts';
import type { MobilePair } from './pair.ts';

/** The lower limits of the logarithmic axes: the relative error in the energy, and the separation in degrees. */
export const MIN_ERROR = 1e-17;
export const MIN_SEPARATION = 1e-4;

export function mobileGraphs(
  recording: Recording<'separation' | 'error' | 'kinetic' | 'potential'>,
  pair: MobilePair,
): TemplateResult[] {
  const { separation, error, energy } = text().graphs;
  return [
    timeGraph(recording, {
      ...separation,
      headline: `${formatCompact(pair.separation, 2)}°`,
      y: { title: separation.axis, log: true, range: [MIN_SEPARATION, 1000] },
      lines: [{ name: 'separation', ink: 'accent' }],
    }),
    timeGraph(recording, {
      ...energy,
      headline: `${formatPrecise(pair.first.energy, 12)} J`,
      y: { title: energy.axis, minLimit: 0.001 },
      lines: [
        { name: 'kinetic', ink: 'leaf', style: 'thin', label: energy.kinetic },
        { name: 'potential', ink: 'caution', style: 'thin', label: energy.potential },
      ],
    }),
    timeGraph(recording, {
      ...error,
      headline: formatCompact(pair.energyError, 1),
      y: {
        title: error.axis,
        log: true,
        range: logRange([recording.values('error')], MIN_ERROR, 1e-11),
      },
      lines: [{ name: 'error', ink: 'accent', style: 'thin' }],
    }),
  ];
}
