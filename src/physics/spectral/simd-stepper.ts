/**
 * The step of `stepper.ts` in 32-bit floats, four at a time. It is the one that the CPU runs.
 * `wasm/spectral/layout.ts` describes the arrays.
 */
import code from '../../../wasm/spectral/step.ts?wasm';
import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import { simdTwiddlesOf } from '../numerics/fft.ts';
import { signedNoise } from '../numerics/hash.ts';
import { startKernels } from '../numerics/kernels.ts';
import { addFingers } from './fingers.ts';
import { forEachMode, type ModeGrid } from './mode-grid.ts';
import { MODE, type SpectralRules } from './model.ts';
import { excessOf, guardShare, NOISE_BAND } from './scheme.ts';
import { flatState, noiseIndex, RECORD, type SpectralState } from './state.ts';

interface Exports {
  setGrid(size: number, reach: number, width: number): void;
  setAddresses(...addresses: number[]): void;
  findProducts(touched: boolean): number;
  advance(timeStep: number, tension: number, nonlinear: number, kick: number, push: number): number;
}

/** In the order that `setAddresses` takes them. */
const ARRAYS = [
  'twiddles',
  'entries',
  'parts',
  'fields',
  'sheets',
  'surface',
  'pressure',
  'lines',
  'spare',
] as const;
type ArrayName = (typeof ARRAYS)[number];

/** A block's entry holds these columns of the table, and then the wave vector. */
const COLUMNS = [
  MODE.keep,
  MODE.toHeight,
  MODE.toPotential,
  MODE.velocityPerPotential,
  MODE.square,
  MODE.weight,
];
const ENTRY_LENGTH = COLUMNS.length + 2;
const FIELDS = 8;
/** The floats from a real part of the state to its imaginary part. */
const TO_IMAGINARY = (4 * RECORD.length) / 2;

export class SimdStepper {
  /** Counts the steps in which the guard, a limiter on steep waves, has acted. */
  private guarded = 0;
  private readonly modeGrid: ModeGrid;
  private readonly kernels: Exports;
  private readonly arrays: Record<ArrayName, Float32Array>;
  /** For each kept mode, where its state begins in `parts`, and its index in the table. */
  private readonly kept: number[] = [];
  /** For each noisy mode, where its state begins, and the index of its noise. */
  private readonly noisy: number[] = [];
  private readonly rowPressure: Float64Array;

  constructor(
    private rules: SpectralRules,
    state: SpectralState,
  ) {
    const { modeGrid } = rules;
    const { size, reach } = modeGrid;
    const width = 4 * Math.ceil((reach + 1) / 4);
    const slots = width * (2 * reach + 1);
    const { run, arrays } = startKernels<Exports, ArrayName>(code, {
      twiddles: 4 * size,
      entries: ENTRY_LENGTH * slots,
      parts: RECORD.length * slots,
      fields: 2 * FIELDS * slots,
      sheets: 2 * FIELDS * width * size,
      surface: 2 * size * size,
      pressure: size * size,
      lines: 3 * 8 * size,
      spare: 8 * size,
    });
    run.setGrid(size, reach, width);
    run.setAddresses(...ARRAYS.map((name) => arrays[name].byteOffset));
    this.modeGrid = modeGrid;
    this.kernels = run;
    this.arrays = arrays;
    this.rowPressure = new Float64Array(size);
    forEachMode(modeGrid, (mode, i, j, k) => {
      const first = this.firstFloat(i, j, RECORD.length);
      this.kept.push(first, mode * MODE.length);
      if (k < NOISE_BAND) this.noisy.push(first, noiseIndex(i, j));
    });
    arrays.twiddles.set(simdTwiddlesOf(size));
    this.setRules(rules);
    this.state = state;
  }

  get bytes(): number {
    return this.arrays.parts.buffer.byteLength;
  }

  /** Reading the state gives a copy of it. */
  get state(): SpectralState {
    const state = { ...flatState(this.modeGrid), guarded: this.guarded };
    const { modes } = state;
    const { parts } = this.arrays;
    this.forEachValue((at, index) => (modes[index] = parts[at]));
    return state;
  }

  set state({ modes, guarded }: SpectralState) {
    const { parts } = this.arrays;
    this.guarded = guarded;
    // A run that blew up leaves NaN in the unused slots, where it would stay for ever.
    parts.fill(0);
    this.forEachValue((at, index) => (parts[at] = modes[index]));
  }

  /** The rules must be for the same mode grid. */
  setRules(rules: SpectralRules): void {
    const { table, wavenumberStep } = rules;
    const { entries } = this.arrays;
    this.rules = rules;
    forEachMode(this.modeGrid, (mode, i, j) => {
      let at = this.firstFloat(i, j, ENTRY_LENGTH);
      for (const column of COLUMNS) {
        entries[at] = table[mode * MODE.length + column];
        at += 4;
      }
      entries[at] = i * wavenumberStep;
      entries[at + 4] = j * wavenumberStep;
    });
  }

  run(schedule: Schedule, first: number = 0, last: number = schedule.count): void {
    const { kernels, rules } = this;
    for (let step = first; step < last; step++) {
      const record = step * STEP_RECORD.length;
      const touched = schedule.integers[record + STEP_RECORD.fingerCount] > 0;
      if (touched) this.press(schedule, step);
      const spiked = kernels.findProducts(touched) > rules.spikeLimit;
      const kick = rules.shake * schedule.floats[record + STEP_RECORD.shaking];
      const push = touched ? rules.pressure : 0;
      const steepness = kernels.advance(rules.timeStep, rules.tension, spiked ? 0 : 1, kick, push);
      this.guard(excessOf(rules, steepness, spiked));
      this.addNoise(schedule, record);
    }
  }

  private press(schedule: Schedule, step: number): void {
    const { rowPressure } = this;
    const { pressure } = this.arrays;
    const { size } = this.modeGrid;
    for (let row = 0; row < size; row++) {
      addFingers(rowPressure.fill(0), row, this.rules, schedule, step);
      const first = (row & ~3) * size + (row & 3);
      for (let cell = 0; cell < size; cell++) pressure[first + 4 * cell] = rowPressure[cell];
    }
  }

  private guard(excess: number): void {
    if (!(excess > 0)) return;
    const { kept } = this;
    const { parts } = this.arrays;
    const { table } = this.rules;
    this.guarded++;
    for (let i = 0; i < kept.length; i += 2) {
      const share = guardShare(excess, table[kept[i + 1] + MODE.square]);
      for (let offset = 0; offset < RECORD.length; offset++) parts[kept[i] + 4 * offset] *= share;
    }
  }

  private addNoise(schedule: Schedule, record: number): void {
    const { noisy } = this;
    const { parts } = this.arrays;
    const key = schedule.integers[record + STEP_RECORD.noiseKey];
    const size = schedule.floats[record + STEP_RECORD.noiseSize];
    for (let i = 0; i < noisy.length; i += 2) {
      parts[noisy[i]] += size * signedNoise(key, noisy[i + 1]);
      parts[noisy[i] + TO_IMAGINARY] += size * signedNoise(key, noisy[i + 1] + 1);
    }
  }

  /** Where a mode begins, in an array that has `vectors` for each block. */
  private firstFloat(i: number, j: number, vectors: number): number {
    const { reach } = this.modeGrid;
    return 4 * vectors * ((i >> 2) * (2 * reach + 1) + j + reach) + (i & 3);
  }

  /** Pairs each float of `parts` with its index in the state, where real and imaginary parts alternate. */
  private forEachValue(visit: (at: number, index: number) => void): void {
    forEachMode(this.modeGrid, (mode, i, j) => {
      const first = this.firstFloat(i, j, RECORD.length);
      for (let offset = 0; offset < RECORD.length; offset++)
        visit(
          first + 4 * (offset >> 1) + TO_IMAGINARY * (offset & 1),
          mode * RECORD.length + offset,
        );
    });
  }
}
