/**
 * The atlas of a dish: which mode wakes first at each frequency, and how to shake it so that its figure forms.
 *
 * Each mode's threshold dips where the shaking is at twice the mode's own frequency, and less deeply where
 * the two are equal. The lowest of all these curves is the dish's onset, and each stretch of it that belongs
 * to one mode is an entry. Every frequency is worked out with the modes that the cell itself would use there.
 */
import type { Response } from '../liquid/onset.ts';
import { toDigits } from '../numerics/scalar.ts';
import { copiesOf } from './basis.ts';
import { multiply } from './blocks.ts';
import { frequencyFor, MAX_WAVELENGTHS } from './limits.ts';
import { reachFor } from './model.ts';
import { normalModes, type NormalModes, type Vessel } from './normal-modes.ts';
import { FARTHEST_RIVAL, MULTIPLE, patternMultiple } from './pattern-strength.ts';
import { WaveShapes } from './shapes.ts';
import { cellThreshold, modeThreshold, type CellThreshold } from './threshold.ts';

/** The significant digits of a frequency and of an amplitude, as the controls set them. */
const DIGITS = { frequency: 4, amplitude: 3 };
/** The ratio of one frequency to the next in the scan, which also visits every mode's resonance. */
const SCAN_RATIO = 1.02;
/** kR. Only below this are modes so far apart that one can win when it is shaken at its own frequency. */
const LONG_WAVES = 16;
/** The frequencies in an entry's range among which the best is chosen. */
const CANDIDATES = 7;
/**
 * A rival's onset ÷ the mode's. Below `close` either may win. Past `enough` a lower onset is worth more than a
 * longer lead, and past `far` the rival is not looked for.
 */
const LEAD = { close: 1.07, enough: 1.5, far: FARTHEST_RIVAL };
/** A mode whose own frequency is over this many times the shaking's drags others along with it. */
const MIXING_RATIO = 1.25;

/** What the controls allow. */
export interface AtlasLimits {
  /** Hz */
  readonly lowest: number;
  readonly highest: number;
  /** g */
  readonly strongest: number;
}

/** A mode, and the amplitude in g at which it wakes at a frequency in Hz. */
export interface Waking {
  readonly diameters: number;
  /** Its place among the modes with as many diameters, from 0 for the slowest. */
  readonly overtone: number;
  readonly response: Response;
  readonly frequency: number;
  readonly onset: number;
}

export interface AtlasEntry extends Waking {
  /** Hz: it wakes first from `from` to `to`, and its figure is surest at `frequency`. */
  readonly from: number;
  readonly to: number;
  /** g: the shaking that grows its figure. */
  readonly amplitude: number;
  /** The next mode to wake, if it is so close behind that it may win. */
  readonly rival: Waking | undefined;
  /** Whether other modes swing with it, so that the figure may differ from its own shape. */
  readonly isMixed: boolean;
  /** Its height at even steps from the centre to the rim. With cos mθ, and a radius of 1, its rms slope is 1. */
  readonly profile: Float32Array;
}

/** A mode that wakes only after `winner`, even at its best frequency. */
export interface NearMiss extends Waking {
  readonly winner: Waking;
}

export interface Atlas {
  /** Hz: the frequencies that it covers. Those that need stronger shaking than is allowed have no entry. */
  readonly from: number;
  readonly to: number;
  /** In the order of their frequencies. */
  readonly entries: readonly AtlasEntry[];
  /** For each number of diameters that has no entry, the mode that comes nearest to having one, if any does. */
  readonly nearMisses: readonly NearMiss[];
}

const settable = (frequency: number): number => toDigits(frequency, DIGITS.frequency);

function indexOf({ basis }: NormalModes, { diameters, overtone }: Waking): number {
  return basis.firsts[diameters] + overtone;
}

function wakingOf({ basis }: NormalModes, frequency: number, threshold: CellThreshold): Waking {
  const { amplitude: onset, mode, response } = threshold;
  const diameters = basis.orders[mode];
  return { diameters, overtone: mode - basis.firsts[diameters], response, frequency, onset };
}

/** Whether the same mode wakes in the same way, or none wakes in either. */
function isSame(a: Waking, b: Waking): boolean {
  if (a.onset === Infinity || b.onset === Infinity) return a.onset === b.onset;
  return a.diameters === b.diameters && a.overtone === b.overtone && a.response === b.response;
}

/** The first of the items with the lowest cost. */
function leastOf<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

function profileOf({ modes, radii, table }: WaveShapes, mode: number): Float32Array {
  const { basis, couplings, wavenumbers, toHeight } = modes;
  const m = basis.orders[mode];
  const alone = new Float64Array(2 * couplings.length);
  alone[2 * mode] = Math.sqrt(copiesOf(m) / couplings[mode]) / wavenumbers[mode];
  const waves = multiply(toHeight, alone, new Float64Array(alone.length));
  return new Float32Array(radii).map((_, i) => {
    let height = 0;
    for (let wave = basis.firsts[m]; wave < basis.firsts[m + 1]; wave++)
      height += waves[2 * wave] * table[wave * radii + i];
    return height;
  });
}

class AtlasBuilder {
  private readonly built = new Map<number, NormalModes>();

  /** `ceiling` is the highest onset that counts, in g. */
  constructor(
    private readonly vessel: Vessel,
    private readonly ceiling: number,
  ) {}

  modesAt(frequency: number): NormalModes {
    const reach = reachFor(this.vessel, [frequency]);
    if (!this.built.has(reach)) this.built.set(reach, normalModes(this.vessel, reach));
    return this.built.get(reach)!;
  }

  /** The first mode at each of these rising frequencies, and at more wherever that changes between two. */
  scan(frequencies: readonly number[]): Waking[] {
    const samples = frequencies.map((frequency) => this.firstAt(frequency));
    return samples.flatMap((high, i) => (i === 0 ? high : this.refine(samples[i - 1], high)));
  }

  /** `run` holds the samples of one stretch. */
  entryOf(run: readonly Waking[], shapes: WaveShapes): AtlasEntry {
    const [from, to] = [run[0].frequency, run.at(-1)!.frequency];
    const evenly = Array.from({ length: CANDIDATES }, (_, i) =>
      settable(from + ((to - from) * (i + 0.5)) / CANDIDATES),
    );
    const candidates = [...new Set(evenly)].map((frequency) => this.firstAt(frequency));
    const contests = [leastOf(run, ({ onset }) => onset), ...candidates]
      .filter((own) => isSame(own, run[0]))
      .sort((a, b) => a.onset - b.onset)
      .map((own) => {
        const rival = this.rivalOf(own);
        return { own, rival, lead: Math.min(LEAD.far, rival.onset / own.onset) };
      });
    const { own, rival, lead } = leastOf(
      contests,
      (contest) => -Math.min(contest.lead, LEAD.enough),
    );
    const modes = this.modesAt(own.frequency);
    const [mode, omega] = [indexOf(modes, own), Math.PI * own.frequency];
    const multiple = patternMultiple(modes, own.frequency, { amplitude: own.onset, mode });
    return {
      ...own,
      from,
      to,
      amplitude: toDigits(
        Math.min(multiple * own.onset, MULTIPLE.least * this.ceiling),
        DIGITS.amplitude,
      ),
      rival: lead < LEAD.close ? rival : undefined,
      isMixed: modes.angularFrequencies[mode] > MIXING_RATIO * 2 * omega,
      profile: profileOf(shapes, indexOf(shapes.modes, own)),
    };
  }

  /** Each mode with this many diameters is tried against the samples round its resonance. */
  nearMissOf(diameters: number, all: NormalModes, samples: readonly Waking[]): NearMiss[] {
    const [first, end] = all.basis.firsts.subarray(diameters);
    const misses = [...all.angularFrequencies.subarray(first, end)].flatMap((omega, overtone) =>
      samples.flatMap((winner) => {
        const { frequency } = winner;
        if (Math.abs((Math.PI * frequency) / omega - 1) > SCAN_RATIO - 1) return [];
        const modes = this.modesAt(frequency);
        const mode = modes.basis.firsts[diameters] + overtone;
        if (modes.basis.orders[mode] !== diameters) return [];
        const own = wakingOf(modes, frequency, modeThreshold(modes, mode, frequency, this.ceiling));
        return own.onset < Infinity ? { ...own, winner } : [];
      }),
    );
    return misses.length > 0 ? [leastOf(misses, ({ onset, winner }) => onset / winner.onset)] : [];
  }

  private firstAt(frequency: number): Waking {
    const modes = this.modesAt(frequency);
    return wakingOf(modes, frequency, cellThreshold(modes, frequency, this.ceiling));
  }

  private rivalOf(own: Waking): Waking {
    const { frequency, onset } = own;
    const modes = this.modesAt(frequency);
    const next = cellThreshold(modes, frequency, LEAD.far * onset, indexOf(modes, own));
    return wakingOf(modes, frequency, next);
  }

  /** The samples after `low`, up to and including `high`. */
  private refine(low: Waking, high: Waking): Waking[] {
    const frequency = settable((low.frequency + high.frequency) / 2);
    if (isSame(low, high) || frequency === low.frequency || frequency === high.frequency)
      return [high];
    const middle = this.firstAt(frequency);
    return [...this.refine(low, middle), ...this.refine(middle, high)];
  }
}

export function atlasOf(vessel: Vessel, { lowest, highest, strongest }: AtlasLimits): Atlas {
  const builder = new AtlasBuilder(vessel, strongest / MULTIPLE.least);
  // It is a little under the limit, so that rounding cannot take it over.
  const limit = 0.999 * frequencyFor(vessel, MAX_WAVELENGTHS);
  const to = Math.min(highest, settable(limit));
  const all = builder.modesAt(to);
  const steps = Array.from(
    { length: Math.ceil(Math.log(to / lowest) / Math.log(SCAN_RATIO)) },
    (_, i) => lowest * SCAN_RATIO ** i,
  );
  const tips = [...all.angularFrequencies].flatMap((omega, mode) =>
    all.wavenumbers[mode] < LONG_WAVES ? [omega / Math.PI, omega / (2 * Math.PI)] : omega / Math.PI,
  );
  const frequencies = [...new Set([...steps, ...tips, to].map(settable))]
    .filter((frequency) => frequency >= lowest && frequency <= to)
    .sort((a, b) => a - b);
  const samples = builder.scan(frequencies);

  const runs: Waking[][] = [];
  samples.forEach((sample, i) => {
    if (i > 0 && isSame(samples[i - 1], sample)) runs.at(-1)!.push(sample);
    else runs.push([sample]);
  });
  const shapes = new WaveShapes(all);
  const entries = runs.flatMap((run) =>
    run[0].onset < Infinity ? builder.entryOf(run, shapes) : [],
  );
  const waking = samples.filter(({ onset }) => onset < Infinity);
  const nearMisses = [...new Set(all.basis.orders)]
    .filter((order) => entries.every(({ diameters }) => diameters !== order))
    .flatMap((order) => builder.nearMissOf(order, all, waking));
  return { from: lowest, to, entries, nearMisses };
}
