import { formatNumber, formatHundredths } from '../../core/numbers.ts';
import { HISTORY, type ForceLog } from '../../physics/flow/forces.ts';
import { RAMP_TIME } from '../../physics/flow/schedule.ts';
import { graph, linearRange } from '../../kits/apparatus/graphs.ts';
import { formatCompact } from '../../ui/graph-card.ts';
import { text } from './strings.ts';

/** The forces are left off the scale for this many chords after the shape has become solid. */
const JOLT = 1.5;

export function forceGraphs({ times, lifts, drags, summary }: ForceLog): unknown {
  const words = text().graphs;
  const end = Math.max(HISTORY, times.at(-1) ?? 0);
  const range = [end - HISTORY, end] as const;
  const calm = times.findLastIndex((time) => time < Math.max(range[0], RAMP_TIME + JOLT)) + 1;
  const card = (name: 'lift' | 'drag', values: number[], note: string): unknown =>
    graph({
      title: text()[name],
      headline: words[summary.settled ? 'mean' : 'meanSoFar'](formatHundredths(summary[name])),
      note,
      figure: {
        x: { range, title: words.time },
        y: { range: linearRange([values.slice(calm)], 0.5), title: words.coefficient },
        series: [
          { xs: [...times], ys: [...values], ink: name === 'lift' ? 'leaf' : 'rose' },
          { xs: range, ys: [summary[name], summary[name]], ink: 'quiet', style: 'dashed' },
        ],
        timed: true,
        cursor: (time, value) => words.cursor(formatCompact(value), formatCompact(time)),
      },
    });
  const { strouhal, lift, drag } = summary;
  const steadyNote = summary.settled ? words.noShedding : words.tooSoon;
  const liftNote = strouhal
    ? words.shedding(formatNumber(strouhal), formatNumber(1 / strouhal))
    : steadyNote;
  const dragNote =
    summary.settled && drag > 0 ? words.ratio(formatHundredths(lift / drag)) : words.waiting;
  return [card('lift', lifts, liftNote), card('drag', drags, dragNote)];
}
