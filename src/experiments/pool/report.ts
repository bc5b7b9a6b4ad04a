/** Puts the pool's state into words. */
import type { Report } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { Values } from '../../core/settings.ts';
import { VISIBLE_SLOPE } from '../../physics/liquid/surface.ts';
import type { PoolModel } from '../../physics/spectral/model.ts';
import { THICKEST_EXACT } from '../../physics/spectral/scheme.ts';
import { MAX_FORMING_CYCLES } from '../../physics/spectral/trackers.ts';
import { TROUGH_RATIO } from '../../kits/liquid/report.ts';
import type { StageDecoration } from '../../render/liquid/stage.ts';
import { liquidNames, text as shared } from '../../kits/liquid/strings.ts';
import type { PatternMonitor } from './pattern-monitor.ts';
import { text } from './strings.ts';

/** The drive that the status line's button sets. Water needs far more than an oil for its waves to grow as soon. */
const START_DRIVE = { thin: 2.5, viscous: 1.3, thick: 1.05 };
/** Up to this drive, small waves grow too slowly to be seen. */
const AT_ONSET = 1.01;

export interface Situation {
  readonly monitor: PatternMonitor;
  readonly listening: boolean;
  /** The wave cycles skipped so far, while it skips ahead. */
  readonly cyclesAhead: number | undefined;
  adjust(changes: Values): void;
  skip(on: boolean): void;
}

function frequenciesOf({ setup, shaking: { m, n } }: PoolModel): string {
  const all = m === n ? [setup.frequency] : [setup.frequency, (setup.frequency * n) / m];
  return all.map((frequency) => formatNumber(frequency, 4)).join('\u00a0+\u00a0');
}

export function decorationOf(model: PoolModel): StageDecoration {
  const { setup, onset, grid } = model;
  return {
    label: () => text().stage,
    caption() {
      const numbers = [setup.drive * onset.threshold, grid.width, setup.depth];
      const [amplitude, width, depth] = numbers.map((value) => formatNumber(value));
      const liquid = liquidNames()[setup.liquid];
      return shared().caption(liquid, frequenciesOf(model), amplitude, width, depth);
    },
  };
}

function startDrive({ layer: { viscosity } }: PoolModel): number {
  return viscosity < 1.8
    ? START_DRIVE.thin
    : viscosity <= 5
      ? START_DRIVE.viscous
      : START_DRIVE.thick;
}

function statusOf(situation: Situation): Pick<Report, 'summary' | 'action' | 'progress'> {
  const { monitor, listening, cyclesAhead } = situation;
  const { model, pattern, symmetry, latest, history } = monitor;
  const { drive, box, ratio } = model.setup;
  const words = text();
  if (cyclesAhead !== undefined) {
    return {
      summary: words.runningAhead(String(10 * Math.floor(cyclesAhead / 10))),
      action: { label: shared().stop, act: () => situation.skip(false) },
      progress: Math.min(1, Math.max(pattern.progress, cyclesAhead / MAX_FORMING_CYCLES)),
    };
  }
  if (drive <= 1 || (drive < AT_ONSET && monitor.quiet)) {
    if (listening) return { summary: shared().singLouder };
    // Two tones can keep up a pattern that they are too gentle to start.
    const fading = ratio === 'single' ? words.fading : words.mayLast;
    const below = latest.stats.slope > VISIBLE_SLOPE ? fading : words.tooGentle;
    return {
      summary: drive === 0 ? words.unshaken : drive < 1 ? below : words.atOnset,
      action: {
        label: shared().wake,
        act: () => situation.adjust({ drive: startDrive(model), speed: 1 }),
      },
    };
  }
  if (!monitor.grown && !model.canGrow) {
    return {
      summary: words.nothingFits,
      action: { label: words.resize, act: () => situation.adjust({ box: Math.round(box) }) },
    };
  }
  const frequency = frequenciesOf(model);
  const action = listening ? undefined : { label: shared().skip, act: () => situation.skip(true) };
  if (monitor.quiet) return { summary: words.growing(frequency), action };
  if (pattern.fold === 0) return { summary: words.shapeless(frequency), action };
  if (!pattern.fold && symmetry.fold !== 0 && history.isLeftOver(symmetry.fold))
    return { summary: words.leftOver, action };
  if (!pattern.fold && symmetry.fold !== 0 && history.given)
    return { summary: words.given(frequency, words.patterns[symmetry.fold]) };
  if (!pattern.fold || symmetry.fold === 0) return { summary: words.unsettled(frequency), action };
  const wavelength = formatNumber(monitor.wavelength);
  return { summary: words.formed(frequency, words.patterns[symmetry.fold], wavelength) };
}

export function reportOn(situation: Situation): Omit<Report, 'pace'> {
  const { model, guard, latest } = situation.monitor;
  const cautions = [
    guard.state === 'acting' && text().guardActs,
    model.layer.viscosity > THICKEST_EXACT && shared().viscous(String(THICKEST_EXACT)),
    TROUGH_RATIO * latest.stats.height > model.setup.depth && shared().reachesFloor,
  ];
  return {
    ...statusOf(situation),
    subject: text().subject(formatNumber(model.grid.width), liquidNames()[model.setup.liquid]),
    cautions: cautions.filter((caution) => caution !== false),
    marks: { drive: [{ value: 1, label: shared().onsetMark }] },
  };
}
