/** Follows the cell's waves from one measurement to the next: what they are doing, and where they came from. */
import { VISIBLE_SLOPE, type WaveStats } from '../liquid/surface.ts';
import { clamp } from '../numerics/scalar.ts';
import { FAINTEST_PATTERN } from '../spectral/trackers.ts';
import { canGrow, type CellModel } from './model.ts';
import type { CellState } from './state.ts';
import { figuresOf, powersOf, type Figure } from './wave-stats.ts';

/**
 * `rings` are the meniscus's, with no other waves. `growing` waves have not yet risen out of the noise.
 * `changing` ones will become one of the others. `restless` ones have had time to settle, and have not.
 */
export type Activity =
  'flat' | 'rings' | 'growing' | 'changing' | 'fading' | 'settled' | 'restless';

/** A tone feeds the modes whose own frequency is within this share of its waves'. */
const FED_BAND = 0.15;
/** The waves must hold for this many times 1/γ and this many cycles, within these limits in s. */
const HOLD = { lifetimes: 3, cycles: 10, min: 0.5, max: 10, samples: 3 };
/** The most that the height's logarithm, and any figure's share of the power, may vary while they hold. */
const STEADY = 0.035;
/** A figure with at least this share is a rival if it has gained this factor during the hold. */
const RIVAL = { share: 1e-4, gain: 1.3 };
/**
 * Waves are restless once their height has set no record for this many holds, seconds and measurements. One
 * figure can take several seconds to oust another of the same height.
 */
const RESTLESS = { holds: 4, seconds: 8, samples: 8, record: 1.1 };
/** A figure with less than this share of the power is gone. */
const GONE = 0.1;

interface Sample {
  readonly time: number;
  readonly height: number;
  /** Each figure's share of the power, by its number of nodal diameters. */
  readonly shares: readonly number[];
}

/** The figure that was on the liquid when the settings changed. */
interface Inherited {
  readonly diameters: number;
  /** Whether more than an amplitude has changed since it formed. */
  readonly isRetuned: boolean;
}

/** Whether the waves that the tones feed have risen out of the noise. */
function hasGrown({ modes, tones }: CellModel, state: CellState, stats: WaveStats): boolean {
  const omegas = tones.flatMap(({ frequency, amplitude, threshold }) =>
    amplitude > 0 ? Math.PI * frequency * (threshold?.response === 'harmonic' ? 2 : 1) : [],
  );
  const firsts = tones.map(({ amplitude, threshold }) => amplitude > 0 && threshold?.mode);
  let [squares, slopeSquare] = [0, 0];
  powersOf(modes, state).forEach((power, mode) => {
    const own = modes.angularFrequencies[mode];
    if (!firsts.includes(mode) && !omegas.some((omega) => Math.abs(own / omega - 1) < FED_BAND))
      return;
    squares += power;
    slopeSquare += power * (modes.wavenumbers[mode] / modes.radius) ** 2;
  });
  const slope = Math.sqrt(slopeSquare);
  return slope > FAINTEST_PATTERN || (slope > VISIBLE_SLOPE && squares > stats.height ** 2 / 2);
}

export class FigureTracker {
  activity: Activity = 'flat';
  /** The strongest first. */
  figures: Figure[] = [];
  /** Whether the height and the figures have held. Rings can be steady too. */
  isSteady = false;
  inherited: Inherited | undefined;
  /** s: the last measurement that the strongest figure was not in. */
  absentAt = 0;

  private samples: Sample[] = [];
  private steadyAt: Sample | undefined;
  private isGrown = false;
  private latestTime = 0;
  /** The range of the height since the waves were disturbed, when it last widened, and the measurements since. */
  private record = { low: Infinity, high: 0, time: 0, samples: 0 };

  /** Call it when a finger or a change of settings has disturbed the waves. They must then hold again. */
  disturbed(): void {
    this.samples = [];
    this.steadyAt = undefined;
    this.isSteady = false;
    this.record = { low: Infinity, high: 0, time: 0, samples: 0 };
    if (this.isGrown) this.activity = 'changing';
  }

  settingsChanged(model: CellModel, isRetuned: boolean): void {
    this.disturbed();
    if (!this.isGrown && canGrow(model)) this.activity = 'growing';
    if (!this.isGrown || (this.inherited && !isRetuned)) return;
    this.inherited = { diameters: this.figures[0].diameters, isRetuned };
  }

  /** `time` is in s. */
  measured(model: CellModel, state: CellState, stats: WaveStats, time: number): void {
    const before = this.figures[0]?.diameters;
    this.figures = figuresOf(model.modes, state);
    this.isGrown = hasGrown(model, state, stats);
    if (!this.isGrown || this.figures[0].diameters !== before) this.absentAt = this.latestTime;
    this.latestTime = time;

    const shares: number[] = [];
    for (const { diameters, share } of this.figures) shares[diameters] = share;
    const sample = { time, height: stats.height, shares };
    const hold = this.holdTime(model, stats);
    this.add(sample, hold);
    this.isSteady = this.holds(model, sample, hold);
    this.steadyAt = this.isSteady ? (this.steadyAt ?? sample) : undefined;
    this.activity = this.classify(model, stats, hold);

    const isLeft = this.inherited && shares[this.inherited.diameters] > GONE;
    if (!isLeft || stats.slope < VISIBLE_SLOPE || this.activity === 'rings')
      this.inherited = undefined;
  }

  private add(sample: Sample, hold: number): void {
    const { time, height } = sample;
    if (time <= (this.samples.at(-1)?.time ?? -1)) return;
    const { samples, record } = this;
    samples.push(sample);
    while (samples.length > HOLD.samples && samples[1].time <= time - hold) samples.shift();
    record.samples++;
    if (height < RESTLESS.record * record.high && RESTLESS.record * height > record.low) return;
    const [low, high] = [Math.min(record.low, height), Math.max(record.high, height)];
    this.record = { low, high, time, samples: 0 };
  }

  /** γ/ω of the strongest mode. A measurement varies by about this share with the waves' phase. */
  private dampingRatio({ modes }: CellModel): number {
    const { mode } = this.figures[0];
    return Math.min(0.3, modes.dampings[mode] / modes.angularFrequencies[mode]);
  }

  /** s. Near the threshold, waves that are too low to shift their own frequency change far more slowly. */
  private holdTime(model: CellModel, { slope }: WaveStats): number {
    const { modes, tones, waveFrequency } = model;
    const multiples = tones.map((tone) => tone.amplitude / (tone.threshold?.amplitude ?? 1));
    const isLow = slope ** 2 < this.dampingRatio(model);
    const lifetimes = Math.max(
      HOLD.lifetimes,
      isLow ? 1 / Math.abs(Math.max(...multiples) - 1) : 0,
    );
    const seconds = lifetimes / modes.dampings[this.figures[0].mode];
    return clamp(Math.max(seconds, HOLD.cycles / waveFrequency), HOLD.min, HOLD.max);
  }

  private holds(model: CellModel, now: Sample, hold: number): boolean {
    const { samples, steadyAt } = this;
    const allowed = STEADY + this.dampingRatio(model);
    const gapTo = ({ height, shares }: Sample): number =>
      Math.max(
        Math.abs(Math.log(height / now.height)),
        ...now.shares.map((share, m) => Math.abs(share - (shares[m] ?? 0))),
      );
    // Waves that have held may stray further, so that the verdict does not flicker.
    if (steadyAt) return gapTo(steadyAt) < 2 * allowed;
    const [first] = samples;
    if (samples.length < HOLD.samples || first.time > now.time - hold) return false;
    // A figure's own harmonics, with multiples of its diameters, are no rivals.
    const isRival = (share: number, m: number): boolean =>
      m % this.figures[0].diameters !== 0 &&
      share > Math.max(RIVAL.share, RIVAL.gain * first.shares[m]) &&
      samples.every(({ shares }, i) => i === 0 || shares[m] > samples[i - 1].shares[m]);
    return samples.every((sample) => gapTo(sample) < allowed) && !now.shares.some(isRival);
  }

  private classify(model: CellModel, stats: WaveStats, hold: number): Activity {
    const { record, samples } = this;
    const [{ diameters, share }] = this.figures;
    const isFed = canGrow(model);
    if (!this.isGrown) {
      if (isFed) return 'growing';
      const makesRings = model.setup.meniscus !== 0 && model.tones.some((t) => t.amplitude > 0);
      if (makesRings && diameters === 0 && share > 1 - GONE) return 'rings';
      return stats.slope < VISIBLE_SLOPE ? 'flat' : 'fading';
    }
    if (this.isSteady) return 'settled';
    const waited =
      this.latestTime - record.time > Math.max(RESTLESS.holds * hold, RESTLESS.seconds);
    if (waited && record.samples >= RESTLESS.samples) return 'restless';
    const fall = Math.log(samples[0].height / stats.height);
    return !isFed && fall > STEADY + this.dampingRatio(model) ? 'fading' : 'changing';
  }
}
