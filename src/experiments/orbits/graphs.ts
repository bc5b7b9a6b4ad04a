import type { TemplateResult } from 'lit';
import type { Recording } from '../../kits/apparatus/recording.ts';
import { timeGraph } from '../../kits/apparatus/graphs.ts';
import { formatCompact } from '../../ui/graph-card.ts';
import type { Measurements } from './measurements.ts';
import { text } from './strings.ts';

/** A smaller angular momentum is rounding error. */
const MIN_ANGULAR_MOMENTUM = 1e-12;

export function orbitsGraphs(
  recording: Recording<'total' | 'kinetic' | 'potential' | 'angularMomentum'>,
  { energy: total, energyChange, angularMomentum }: Measurements,
): TemplateResult[] {
  const { energy, spin, time } = text().graphs;
  return [
    timeGraph(recording, {
      ...energy,
      time,
      headline: formatCompact(total, 6),
      note: energy.note(formatCompact(energyChange, 1)),
      y: { title: energy.axis, minLimit: 1e-4 },
      lines: [
        { name: 'total', ink: 'text', label: energy.total },
        { name: 'kinetic', ink: 'leaf', style: 'thin', label: energy.kinetic },
        { name: 'potential', ink: 'caution', style: 'thin', label: energy.potential },
      ],
    }),
    timeGraph(recording, {
      ...spin,
      time,
      headline: formatCompact(
        Math.abs(angularMomentum) < MIN_ANGULAR_MOMENTUM ? 0 : angularMomentum,
        6,
      ),
      y: { title: spin.axis, minLimit: 1e-3 },
      lines: [{ name: 'angularMomentum', ink: 'accent' }],
    }),
  ];
}
