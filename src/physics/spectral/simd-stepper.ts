/** The step of `stepper.ts` in 32-bit floats, four at a time. It is the one that the CPU runs. */
import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import { signedNoise } from '../numerics/hash.ts';
import { passKernels, passTwiddles } from '../numerics/simd-fft.ts';
import { Program, type Compiled } from '../numerics/simd.ts';
import { addFingers } from './fingers.ts';
import {
  BLOCK,
  ENTRY,
  FIELDS,
  formulaKernels,
  INPUT,
  LINES,
  PRODUCT,
  SHARED,
} from './simd-formulas.ts';
import { bandOf, groupsOf, lineKernels } from './simd-transforms.ts';
import { forEachMode, NOISE_BAND, type ModeGrid } from './mode-grid.ts';
import { MODE, type SpectralRules } from './model.ts';
import { flatState, noiseIndex, RECORD, type SpectralState } from './state.ts';
import { excessOf, guardShare } from './stepper.ts';

type KernelName = keyof (ReturnType<typeof formulaKernels> &
  ReturnType<typeof lineKernels> &
  ReturnType<typeof passKernels>);

export class SimdStepper {
  /** Counts the steps in which the guard, a limiter on steep waves, has acted. */
  private guarded = 0;
  private readonly modeGrid: ModeGrid;
  private readonly floats: Float32Array;
  private readonly kernels: Record<KernelName, Compiled>;
  /** Addresses. `values` holds η and w at every cell. */
  private readonly at: Record<
    'blocks' | 'sheets' | 'values' | 'lines' | 'spare' | 'twiddles' | 'shared',
    number
  >;
  /** Vectors for four columns of modes, and for four rows of a sheet. */
  private readonly column: number;
  private readonly band: number;
  /** For each kept mode, where its block begins among the floats; and for the noisy ones, their index too. */
  private readonly kept: number[] = [];
  private readonly noisy: number[] = [];
  private readonly pressure: Float64Array;

  constructor(
    private rules: SpectralRules,
    state: SpectralState,
  ) {
    const { modeGrid } = rules;
    const { size, reach } = modeGrid;
    const program = new Program();
    const blocks = groupsOf(modeGrid) * (2 * reach + 1);
    this.modeGrid = modeGrid;
    this.column = BLOCK.length * (2 * reach + 1);
    this.band = bandOf(modeGrid);
    this.pressure = new Float64Array(size);
    this.at = {
      twiddles: program.allocate(2 * size),
      blocks: program.allocate(BLOCK.length * blocks),
      sheets: program.allocate((FIELDS * this.band * size) / 4),
      values: program.allocate((size * size) / 2),
      lines: program.allocate(2 * size * LINES.length),
      spare: program.allocate(2 * size),
      shared: program.allocate(SHARED.length),
    };
    ({ floats: this.floats, run: this.kernels } = program.compile({
      ...passKernels(size),
      ...lineKernels(modeGrid, BLOCK.length),
      ...formulaKernels(blocks, size),
    }));
    this.floats.set(passTwiddles(size), 4 * this.at.twiddles);
    forEachMode(modeGrid, (_, i, j, k) => {
      this.kept.push(this.blockOf(i, j));
      if (k < NOISE_BAND) this.noisy.push(this.blockOf(i, j) + 4 * BLOCK.record, noiseIndex(i, j));
    });
    this.state = state;
  }

  get bytes(): number {
    return this.floats.byteLength;
  }

  /** Reading the state gives a copy of it. */
  get state(): SpectralState {
    const state = { ...flatState(this.modeGrid), guarded: this.guarded };
    const { modes } = state;
    this.forEachValue(BLOCK.record, RECORD.length, (at, index) => (modes[index] = this.floats[at]));
    return state;
  }

  set state({ modes, guarded }: SpectralState) {
    this.guarded = guarded;
    // A run that blew up leaves NaN in the unused slots, where it would stay for ever.
    this.floats.fill(0, 4 * this.at.blocks);
    this.setRules(this.rules);
    this.forEachValue(BLOCK.record, RECORD.length, (at, index) => (this.floats[at] = modes[index]));
  }

  /** The rules must be for the same mode grid. */
  setRules(rules: SpectralRules): void {
    this.rules = rules;
    this.forEachValue(0, MODE.length, (at, index) => (this.floats[at] = rules.table[index]));
    forEachMode(this.modeGrid, (_, i, j) => {
      this.floats[this.blockOf(i, j) + 4 * ENTRY.across] = i * rules.wavenumberStep;
      this.floats[this.blockOf(i, j) + 4 * ENTRY.up] = j * rules.wavenumberStep;
    });
    this.setShared(SHARED.twelfth, rules.timeStep / 12);
    this.setShared(SHARED.tension, rules.tension);
  }

  run(schedule: Schedule, first: number = 0, last: number = schedule.count): void {
    const { floats, rules, at } = this;
    for (let step = first; step < last; step++) {
      const record = step * STEP_RECORD.length;
      const touched = schedule.integers[record + STEP_RECORD.fingerCount] > 0;
      this.setShared(SHARED.tallest, 0);
      this.findTerms(schedule, step, touched);
      const tall = 4 * (at.shared + SHARED.tallest);
      const tallest = Math.max(floats[tall], floats[tall + 1], floats[tall + 2], floats[tall + 3]);
      const spiked = tallest > rules.spikeLimit;
      this.setShared(SHARED.nonlinear, spiked ? 0 : 1);
      this.setShared(SHARED.kick, rules.shake * schedule.floats[record + STEP_RECORD.shaking]);
      this.setShared(SHARED.push, touched ? rules.pressure : 0);
      this.setShared(SHARED.steepness, 0);
      this.kernels.advance(at.blocks, at.shared);
      const sums = 4 * (at.shared + SHARED.steepness);
      const steepness = floats[sums] + floats[sums + 1] + floats[sums + 2] + floats[sums + 3];
      this.guard(excessOf(rules, steepness, spiked));
      this.addNoise(schedule, record);
    }
  }

  private findTerms(schedule: Schedule, step: number, touched: boolean): void {
    const { kernels, at } = this;
    const { size } = this.modeGrid;
    kernels.derive(at.blocks);
    for (let field = 0; field < INPUT.u; field++) this.toSheet(field);

    // Each product is written over a field that is not needed again, at least in those rows.
    for (let row = 0; row < size; row += 4) {
      const values = at.values + (size * row) / 2;
      this.toCells(INPUT.eta, row, values);
      kernels.firstProducts(values, at.lines);
      this.fromCells(at.lines, INPUT.eta, row);
    }
    this.toModes(INPUT.eta, PRODUCT.eta2W);
    this.toModes(INPUT.w, PRODUCT.etaW);
    kernels.lift(at.blocks);
    this.toSheet(INPUT.u);

    for (let row = 0; row < size; row += 4) {
      for (let line = 0; line < LINES.length; line++) {
        this.toCells(INPUT.etaX + 2 * line, row, at.lines + 2 * size * line);
      }
      kernels.secondProducts(at.values + (size * row) / 2, at.lines, at.shared);
      if (touched) this.press(schedule, step, row);
      for (let line = 0; line < LINES.length; line++) {
        this.fromCells(at.lines + 2 * size * line, 2 * line, row);
      }
    }
    for (let field = 0; field <= (touched ? PRODUCT.pressure : PRODUCT.head); field++)
      this.toModes(field, field);
  }

  private sheet(field: number, row: number): number {
    return this.at.sheets + ((field * this.modeGrid.size + row) >> 2) * this.band;
  }

  private transform(line: number): void {
    this.kernels.firstPass(line, this.at.spare, this.at.twiddles);
    this.kernels.secondPass(this.at.spare, line);
  }

  /** Four rows of this field and the next. */
  private toCells(field: number, row: number, line: number): void {
    this.kernels.fromRows(this.sheet(field, row), this.sheet(field + 1, row), line);
    this.transform(line);
  }

  private fromCells(line: number, field: number, row: number): void {
    this.transform(line);
    this.kernels.toRows(line, this.sheet(field, row), this.sheet(field + 1, row));
  }

  private toSheet(field: number): void {
    const modes = this.at.blocks + BLOCK.fields + 2 * field;
    for (let group = 0; 8 * group < this.band; group++) {
      this.kernels.fromModes(modes + group * this.column, this.at.lines);
      this.transform(this.at.lines);
      this.kernels.toSheet(this.at.lines, this.sheet(field, 0) + 8 * group);
    }
  }

  private toModes(sheet: number, field: number): void {
    const modes = this.at.blocks + BLOCK.fields + 2 * field;
    for (let group = 0; 8 * group < this.band; group++) {
      this.kernels.fromSheet(this.sheet(sheet, 0) + 8 * group, this.at.lines);
      this.transform(this.at.lines);
      this.kernels.toModes(this.at.lines, modes + group * this.column);
    }
  }

  /** Puts the fingers on four rows into the spare half of the last line. */
  private press(schedule: Schedule, step: number, firstRow: number): void {
    const { floats, pressure } = this;
    const first = 4 * (this.at.lines + pressure.length * PRODUCT.head + 1);
    for (let lane = 0; lane < 4; lane++) {
      addFingers(pressure.fill(0), firstRow + lane, this.rules, schedule, step);
      for (let cell = 0; cell < pressure.length; cell++)
        floats[first + 8 * cell + lane] = pressure[cell];
    }
  }

  private guard(excess: number): void {
    if (!(excess > 0)) return;
    const { floats } = this;
    this.guarded++;
    for (const block of this.kept) {
      const share = guardShare(excess, floats[block + 4 * MODE.square]);
      for (let offset = BLOCK.record; offset < BLOCK.fields; offset++)
        floats[block + 4 * offset] *= share;
    }
  }

  private addNoise(schedule: Schedule, record: number): void {
    const { floats, noisy } = this;
    const key = schedule.integers[record + STEP_RECORD.noiseKey];
    const size = schedule.floats[record + STEP_RECORD.noiseSize];
    for (let i = 0; i < noisy.length; i += 2) {
      floats[noisy[i]] += size * signedNoise(key, noisy[i + 1]);
      floats[noisy[i] + 4] += size * signedNoise(key, noisy[i + 1] + 1);
    }
  }

  private setShared(offset: number, value: number): void {
    const at = 4 * (this.at.shared + offset);
    this.floats.fill(value, at, at + 4);
  }

  private blockOf(i: number, j: number): number {
    const { at, column, modeGrid } = this;
    return 4 * (at.blocks + (i >> 2) * column + (j + modeGrid.reach) * BLOCK.length) + (i & 3);
  }

  /** Pairs `count` offsets in each block with those of an array that has as many for each mode. */
  private forEachValue(
    first: number,
    count: number,
    visit: (at: number, index: number) => void,
  ): void {
    forEachMode(this.modeGrid, (mode, i, j) => {
      const block = this.blockOf(i, j);
      for (let offset = 0; offset < count; offset++)
        visit(block + 4 * (first + offset), mode * count + offset);
    });
  }
}
