import type { TemplateResult } from 'lit';
import type { Recording } from '../../kits/apparatus/recording.ts';
import { timeGraph } from '../../kits/apparatus/graphs.ts';
import { formatCompact } from '../../ui/graph-card.ts';
import type { Ledger } from './ledger.ts';
import { text } from './strings.ts';

/** A smaller angular momentum is rounding. */
const LEAST_SPIN = 1e-12;

export function orbitsGraphs(
  recording: Recording<'total' | 'kinetic' | 'potential' | 'spin'>,
  ledger: Ledger,
): TemplateResult[] {
  const { energy, spin, time } = text().graphs;
  return [
    timeGraph(recording, {
      ...energy,
      time,
      headline: formatCompact(ledger.energy, 6),
      note: energy.note(formatCompact(ledger.energyChange, 1)),
      y: { title: energy.axis, least: 1e-4 },
      lines: [
        { name: 'total', ink: 'text', label: energy.total },
        { name: 'kinetic', ink: 'leaf', style: 'thin', label: energy.kinetic },
        { name: 'potential', ink: 'caution', style: 'thin', label: energy.potential },
      ],
    }),
    timeGraph(recording, {
      ...spin,
      time,
      headline: formatCompact(Math.abs(ledger.spin) < LEAST_SPIN ? 0 : ledger.spin, 6),
      y: { title: spin.axis, least: 1e-3 },
      lines: [{ name: 'spin', ink: 'accent' }],
    }),
  ];
}
