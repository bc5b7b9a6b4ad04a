import type { TemplateResult } from 'lit';
import { formatNumber } from '../../core/numbers.ts';
import type { Recording } from '../../kits/apparatus/recording.ts';
import type { Resonance } from '../../physics/mechanics/resonance.ts';
import { bounceFrequency, resonanceGain, type Spring } from '../../physics/mechanics/spring.ts';
import { clamp, toDigits } from '../../physics/numerics/scalar.ts';
import { graph, timeGraph } from '../../kits/apparatus/graphs.ts';
import { formatPrecise } from '../../ui/graph-card.ts';
import { roundUp } from '../../ui/plot-scales.ts';
import { ENERGY_INKS } from './picture.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

type Energy = keyof typeof ENERGY_INKS;

/** The chart runs to this multiple of the bounce's frequency, and cuts off a taller peak than this. */
const WIDEST = 2.4;
const TALLEST = 30;

/** `period` is the bounce's, as measured. */
export function timeGraphs(
  recording: Recording<'rise' | 'across' | Energy>,
  spring: Spring,
  period: number | undefined,
): TemplateResult[] {
  const { place, energy } = text().graphs;
  const energies = Object.keys(ENERGY_INKS) as Energy[];
  return [
    timeGraph(recording, {
      ...place,
      headline: period ? place.period(formatPrecise(period, 4)) : '',
      y: { title: place.axis, minLimit: 0.01 },
      lines: [
        { name: 'rise', ink: 'accent', label: place.rise },
        { name: 'across', ink: 'rose', label: place.across },
      ],
    }),
    timeGraph(recording, {
      ...energy,
      headline: `${formatPrecise(Number(spring.energy.toFixed(6)), 4)} J`,
      y: { title: energy.axis, minLimit: 0.001 },
      lines: energies.toReversed().map((name) => ({
        name,
        ink: ENERGY_INKS[name],
        label: text().energyNames[name],
        style: name === 'total' ? 'line' : 'thin',
      })),
    }),
  ];
}

export function resonanceGraph(
  spring: Spring,
  { points, gain, settled }: Resonance,
  pick: (frequency: number) => void,
): TemplateResult {
  const words = text().graphs.resonance;
  const { setup, frequency } = spring;
  const own = bounceFrequency(setup);
  const xs = Array.from({ length: 241 }, (_, i) => (WIDEST * own * i) / 240);
  const ys = xs.map((at) => Math.min(resonanceGain(setup, at), 10 * TALLEST));
  const top = roundUp(Math.min(1.05 * Math.max(...ys), TALLEST));
  const rounded = (x: number): number =>
    clamp(toDigits(x, 3), specs.frequency.min, specs.frequency.max);
  return graph({
    ...words,
    headline:
      gain === undefined
        ? ''
        : (settled ? words.gain : words.settling)(formatPrecise(gain, 3), formatNumber(frequency)),
    key: [
      { label: words.measured, ink: 'accent', style: 'dots' },
      { label: words.theory, ink: 'quiet', style: 'dashed' },
    ],
    onPick: (x) => pick(rounded(x)),
    figure: {
      x: { range: [0, WIDEST * own], title: 'Hz' },
      y: { range: [0, top], title: words.axis },
      series: [{ xs, ys, ink: 'quiet', style: 'dashed' }],
      over(painter) {
        painter.clipped(() =>
          points.forEach((y, x) => painter.dot([painter.x(x), painter.y(y)], 'accent', 3.5)),
        );
        if (setup.shake > 0) painter.pin([painter.x(frequency), painter.y(gain ?? 0)], 'text');
      },
      crosshair: { from: [frequency, gain ?? 0], label: (x) => `${formatNumber(rounded(x))} Hz` },
    },
  });
}
