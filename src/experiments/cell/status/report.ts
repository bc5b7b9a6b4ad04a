/** Puts the cell's state into words. */
import type { Report } from '../../../core/experiment.ts';
import { formatNumber } from '../../../core/numbers.ts';
import { keepsToScene } from '../../../core/scenes.ts';
import { sameSetUpIn } from '../../../kits/liquid/buttons.ts';
import { belowThreshold, TROUGH_RATIO } from '../../../kits/liquid/report.ts';
import { liquidNames, text as shared } from '../../../kits/liquid/strings.ts';
import { MAX_WAVELENGTHS } from '../../../physics/cell/limits.ts';
import { canGrow, type CellModel, type CellTone } from '../../../physics/cell/model.ts';
import { modeThreshold } from '../../../physics/cell/threshold.ts';
import { tonesOf } from '../../../physics/cell/tones.ts';
import { ceilToDigits, clamp } from '../../../physics/numerics/scalar.ts';
import { THICKEST_EXACT } from '../../../physics/spectral/scheme.ts';
import { faintestShown } from '../../../render/liquid/looks/auto-exposure.ts';
import { SLOPES } from '../exposure/lamps.ts';
import { nearestDish } from '../nearest-dish.ts';
import { ToneRequest } from '../planner.ts';
import { HYSTERESIS_STEPS } from '../scenes/scenes.ts';
import { specs } from '../settings.ts';
import type { Cell } from '../types.ts';
import { MOST, nameFigures } from './figure-names.ts';
import { marksOf } from './marks.ts';
import { text } from './strings.ts';

type Status = Pick<Report, 'summary' | 'action' | 'progress'>;

/** The multiples of the threshold that the status line's button may start waves at. */
const START_DRIVE = { min: 1.05, max: 1.5 };
/** A figure's slope is set by (γ/ω)√(ε² − 1), at ε times the threshold. Up to this, it is well below the guard's. */
const GENTLE = 0.03;

const multipleOf = ({ amplitude, threshold }: CellTone): number =>
  threshold ? amplitude / threshold.amplitude : -Infinity;

/** The sounding tone that is nearest to its threshold or furthest past it, or else the first. */
function strongestTone({ tones }: CellModel): number {
  const multiples = tones.map(multipleOf);
  return multiples.indexOf(Math.max(...multiples));
}

function isFirstToneAlone({ tones }: CellModel): boolean {
  return tones.every(({ amplitude }, i) => i === 0 || amplitude === 0);
}

/** Whether the first tone's waves are too short for the cell, and no other tone sounds. */
function isOutOfRange(model: CellModel): boolean {
  return !model.tones[0].threshold && isFirstToneAlone(model);
}

function driveAction({ host }: Cell, label: string, tone: number, to: number): Status['action'] {
  const act = (): void => {
    host.adjust({}, 'other', new ToneRequest([0, 1, 2].map((i) => (i === tone ? to : undefined))));
    host.play();
  };
  return { label, act };
}

function skipAction(cell: Cell): Status['action'] {
  const act = (): void => {
    cell.skip();
    cell.host.play();
  };
  return { label: shared().skip, act };
}

/** Leads the scene `hysteresis` through its steps, and then back to rest. */
function hysteresisAction({ simulation: { settings }, host, monitor }: Cell): Status['action'] {
  const step = HYSTERESIS_STEPS.indexOf(settings.frequency);
  const isInScene =
    settings.scene === 'hysteresis' &&
    keepsToScene(specs, { ...settings, frequency: HYSTERESIS_STEPS[0] });
  if (!isInScene || step < 0 || (step > 0 && !monitor.waves.inherited)) return undefined;
  const frequency = HYSTERESIS_STEPS.at(step + 1);
  const act = (): void => {
    if (frequency) host.adjust({ frequency }, 'typed');
    else host.reset();
    host.play();
  };
  return { label: frequency ? text().lowerTo(formatNumber(frequency, 4)) : text().fromRest, act };
}

function outOfRange({ simulation: { model }, host }: Cell): Status {
  const fragment = sameSetUpIn(host, 'dish', { width: nearestDish(model.setup).width });
  return {
    summary: text().tooHigh,
    action: fragment ? { label: text().useDish, act: () => location.assign(fragment) } : undefined,
  };
}

function tooGentle(cell: Cell, isVisible: boolean, isListening: boolean): Status {
  const { model } = cell.simulation;
  const { activity } = cell.monitor.waves;
  const words = text();
  const hasRings = isVisible && activity === 'rings';
  if (isListening) return { summary: hasRings ? words.quietRings : shared().singLouder };
  const tone = strongestTone(model);
  const { amplitude, threshold } = model.tones[tone];
  const { amplitude: onset, mode } = threshold!;
  // The ring light shows waves that are faint enough to count as flat.
  const isFading = isVisible && !hasRings;
  const isReachable = onset <= specs.amplitude.max;
  let summary = belowThreshold(amplitude, onset, isFading);
  if (!isFirstToneAlone(model)) summary = hasRings ? words.ringsOnly : words.allTooGentle;
  else if (hasRings && isReachable)
    summary = words.ringsBelow(formatNumber(ceilToDigits(onset, 3)));
  const ratio = model.modes.dampings[mode] / model.modes.angularFrequencies[mode];
  const drive = clamp(Math.hypot(1, GENTLE / ratio), START_DRIVE.min, START_DRIVE.max);
  return {
    summary,
    action: isReachable ? driveAction(cell, shared().wake, tone, drive) : undefined,
  };
}

/** For shaking over the threshold, with no figure to be seen. */
function unseen(cell: Cell, isVisible: boolean): Status {
  const { model } = cell.simulation;
  const { waves, isFinal } = cell.monitor;
  if (!isFinal) {
    const hasRings = isVisible && model.setup.meniscus !== 0 && waves.figures[0]?.diameters === 0;
    const growing = hasRings ? text().ringsFirst : text().growing;
    const summary = isVisible && waves.inherited ? text().replacing : growing;
    return { summary, action: skipAction(cell) };
  }
  const tone = strongestTone(model);
  const harder = START_DRIVE.max * multipleOf(model.tones[tone]);
  const canRise = model.tones[tone].amplitude < specs.amplitude.max;
  return {
    summary: text().tooLow,
    action: canRise ? driveAction(cell, shared().shakeHarder, tone, harder) : undefined,
  };
}

/** Says what the figure would need in order to start from rest, if that is more than it has. */
function heldOver({ simulation: { model }, monitor }: Cell, name: string): string {
  const [{ frequency, amplitude }] = model.tones;
  const [{ mode, share }] = monitor.waves.figures;
  const needed = modeThreshold(model.modes, mode, frequency).amplitude;
  return share > MOST && isFirstToneAlone(model) && needed > amplitude && Number.isFinite(needed)
    ? text().couldNotStart(name, formatNumber(ceilToDigits(needed, 3)))
    : text().heldOver(name);
}

function figure(cell: Cell, isListening: boolean): Status {
  const { simulation, monitor } = cell;
  const { model, state } = simulation.checkpoints.latest;
  const words = text();
  const most = Math.max(2, model.tones.filter(({ amplitude }) => amplitude > 0).length);
  const isLongExposure = simulation.settings.look === 'ring-light';
  const { short, full } = nameFigures(model.modes, state, isLongExposure, most);
  // Music steepens the waves from one note to the next, and a caution that came and went would move the panel.
  if (isListening && monitor.guard.state === 'acting') return { summary: words.steep(short) };
  const noted = (summary: string): string =>
    monitor.hadHeadStart ? words.afterHeadStart(summary) : summary;
  const { activity } = monitor.waves;
  if (activity === 'restless') return { summary: noted(words.restless(short)) };
  if (activity !== 'settled')
    return { summary: noted(words.changing(short)), action: skipAction(cell) };
  return {
    summary: monitor.isHeldOver ? heldOver(cell, short) : noted(full),
    action: hysteresisAction(cell),
  };
}

function statusOf(cell: Cell, isListening: boolean): Status {
  const { monitor, simulation } = cell;
  const { model, settings, checkpoints, skipAhead } = simulation;
  const { progress } = monitor;
  if (progress !== undefined) {
    const act = (): void => {
      skipAhead.stop();
      cell.host.refresh();
    };
    return { summary: text().skipping, action: { label: shared().stop, act }, progress };
  }
  if (isOutOfRange(model)) return outOfRange(cell);
  const { activity } = monitor.waves;
  const faintest =
    settings.look === 'ring-light' ? SLOPES.faintest : faintestShown(settings, model);
  const isVisible = checkpoints.latest.stats.slope > faintest;
  const hasFigure = isVisible && ['changing', 'settled', 'restless'].includes(activity);
  if (!hasFigure && !canGrow(model)) return tooGentle(cell, isVisible, isListening);
  const status = hasFigure ? figure(cell, isListening) : unseen(cell, isVisible);
  return isListening ? { summary: status.summary } : status;
}

function cautionsOf({ simulation, monitor }: Cell, isListening: boolean): string[] {
  const { model, checkpoints } = simulation;
  const { setup, tones, layer, splashing } = model;
  if (isOutOfRange(model)) {
    const count = formatNumber(ceilToDigits(tones[0].wavelengths, 3));
    return [text().tooMany(count, MAX_WAVELENGTHS), nearestDish(setup).differences ?? []].flat();
  }
  const leftOut = tonesOf(setup).map(
    ({ amplitude }, i) => amplitude > 0 && !tones[i].threshold && text().leftOut(i + 1),
  );
  return [
    ...leftOut,
    !isListening && monitor.guard.state === 'acting' && text().tooSteep,
    splashing > 1 && text().splashes,
    layer.viscosity > THICKEST_EXACT && shared().viscous(String(THICKEST_EXACT)),
    TROUGH_RATIO * checkpoints.latest.stats.height > setup.depth && shared().reachesFloor,
  ].filter((caution) => caution !== false);
}

export function reportOn(cell: Cell, isListening: boolean): Omit<Report, 'pace'> {
  const { model } = cell.simulation;
  const { width, liquid } = model.setup;
  return {
    ...statusOf(cell, isListening),
    subject: text().subject(formatNumber(width, 4), liquidNames()[liquid]),
    cautions: cautionsOf(cell, isListening),
    marks: marksOf(model),
  };
}
