/** Puts the tunnel's state into words. */
import { isDrawnShape } from '../../physics/flow/outline.ts';
import type { SessionHost } from '../../core/experiment.ts';
import { formatNumber, formatHundredths, formatSigned } from '../../core/numbers.ts';
import { RAMP_TIME } from '../../physics/flow/schedule.ts';
import type { Status } from '../../kits/apparatus/apparatus.ts';
import { keepsToRules, type Contest } from './contest/contest.ts';
import { text as contestText } from './contest/strings.ts';
import type { Editor } from './editor.ts';
import type { Runner } from './runner.ts';
import { CONTEST, shapeName, type TunnelSettings } from './settings.ts';
import { text } from './strings.ts';
import { drawingList } from './wings/drawings.ts';

/** Cells a step, from which the lattice's fluid is noticeably squeezed. */
const TOO_FAST = 0.33;
/** Re ÷ the square of the cells to a chord, above which a boundary layer is under about a cell thick. */
const COARSEST = 0.8;

function summaryOf({ log, model, latest }: Runner): string {
  const words = text();
  const { lift, drag, strouhal, settled } = log.summary;
  if (model.outline.length === 0) return words.empty;
  if (latest.flowTime.time < RAMP_TIME) return words.starting;
  if (!settled) return strouhal ? words.wakeSwings : words.settling;
  return words[settled](formatHundredths(lift), formatHundredths(drag));
}

export function statusOf(
  host: SessionHost,
  settings: TunnelSettings,
  runner: Runner,
  { mode, message }: Editor,
  contest: Contest,
): Status {
  const { model, latest } = runner;
  const words = text();
  const offside = settings.scene === 'contest' && !keepsToRules(settings);
  const cautions = [
    message?.(),
    model.shape.refusal && words.refusals[model.shape.refusal],
    model.shape.untangled && words.untangled,
    settings.reynolds > COARSEST * model.grid.cellsPerChord ** 2 && words.coarse,
    latest.fastest > TOO_FAST && words.squeezed,
    ...(settings.scene === 'contest' ? contest.cautions : []),
    isDrawnShape(settings.shape) && drawingList().problem,
  ];
  const status = offside ? contestText().offside(String(CONTEST.reynolds)) : summaryOf(runner);
  return {
    summary: mode === 'move' ? status : words.modes[mode],
    subject: words.subject(
      shapeName(settings.shape),
      formatSigned(settings.angle, 3),
      formatNumber(settings.reynolds, 4),
    ),
    hint: words.hint,
    action:
      offside && mode === 'move'
        ? { label: contestText().restore, act: () => host.adjust(CONTEST) }
        : undefined,
    cautions: [...new Set(cautions.filter((caution) => typeof caution === 'string'))],
  };
}
