/** The pool's step, written plainly and in doubles: the reference for the fast ones. `scheme.ts` describes it. */
import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import { Fields, type Modes } from './fields.ts';
import { addFingers } from './fingers.ts';
import { forEachMode } from './mode-grid.ts';
import { MODE, type SpectralRules } from './model.ts';
import { adamsBashforth, excessOf, guardShare } from './scheme.ts';
import { addNoise, partOf, powerOf, RECORD, type SpectralState } from './state.ts';
import { nonlinearTerms } from './terms.ts';

type Pair = readonly [number, number];

export class SpectralStepper {
  private readonly fields: Fields;

  /** Steps change `state` in place. */
  constructor(
    private readonly rules: SpectralRules,
    readonly state: SpectralState,
  ) {
    this.fields = new Fields(rules.modeGrid);
  }

  run(schedule: Schedule): void {
    const { rules, state } = this;
    const { floats, integers } = schedule;
    for (let step = 0, record = 0; step < schedule.count; step++, record += STEP_RECORD.length) {
      const [ofHeight, ofPotential, tallest] = nonlinearTerms(
        this.fields,
        rules,
        partOf(state, RECORD.height),
        partOf(state, RECORD.potential),
      );
      const spiked = tallest > rules.spikeLimit;
      this.advance(
        [ofHeight, ofPotential].map((terms) => (spiked ? terms.fill(0) : terms)),
        rules.shake * floats[record + STEP_RECORD.shaking],
        this.pressure(schedule, step),
      );
      this.guard(spiked);
      const noiseKey = integers[record + STEP_RECORD.noiseKey];
      addNoise(state, noiseKey, floats[record + STEP_RECORD.noiseSize]);
    }
  }

  private pressure(schedule: Schedule, step: number): Modes {
    const { fields } = this;
    const { size } = fields;
    const cells = fields.newValues();
    for (let row = 0; row < size; row++) {
      addFingers(cells.subarray(row * size, (row + 1) * size), row, this.rules, schedule, step);
    }
    return fields.toModes(cells, fields.newValues())[0];
  }

  private advance(rates: readonly Modes[], kick: number, pressure: Modes): void {
    const { rules, state } = this;
    const { modes } = state;
    forEachMode(rules.modeGrid, (mode) => {
      const entry = (column: number): number => rules.table[mode * MODE.length + column];
      const halfStep = ([eta, phi]: Pair): Pair => [
        entry(MODE.keep) * eta + entry(MODE.toHeight) * phi,
        entry(MODE.keep) * phi - entry(MODE.toPotential) * eta,
      ];
      const stepped = (pair: Pair, pressed: number = 0): Pair => {
        const [eta, phi] = halfStep(pair);
        return halfStep([eta, phi - kick * eta - pressed]);
      };
      // E is real, so the real and the imaginary parts go their own ways.
      for (const part of [0, 1]) {
        const at = mode * RECORD.length + part;
        const read = (offset: number): Pair => [modes[at + offset], modes[at + offset + 2]];
        const write = (offset: number, pair: Pair): void => {
          [modes[at + offset], modes[at + offset + 2]] = pair;
        };
        const [now, last, older] = [read(RECORD.height), read(RECORD.last), read(RECORD.older)];
        const fresh: Pair = [rates[0][2 * mode + part], rates[1][2 * mode + part]];
        const moved = (i: number): number =>
          now[i] + rules.timeStep * adamsBashforth(fresh[i], last[i], older[i]);
        const pressed = rules.pressure * pressure[2 * mode + part];
        write(RECORD.height, stepped([moved(0), moved(1)], pressed));
        write(RECORD.older, stepped(last));
        write(RECORD.last, stepped(fresh));
      }
    });
  }

  /** Cuts waves that are too steep for the equations back to the limit, the short ones hardest. */
  private guard(spiked: boolean): void {
    const { rules, state } = this;
    let steepness = 0;
    forEachMode(rules.modeGrid, (mode, _i, _j, k) => {
      steepness += k * k * powerOf(state, rules, mode);
    });
    const excess = excessOf(rules, steepness, spiked);
    if (!(excess > 0)) return;
    state.guarded++;
    forEachMode(rules.modeGrid, (mode, _i, _j, k) => {
      for (let offset = 0; offset < RECORD.length; offset++) {
        state.modes[mode * RECORD.length + offset] *= guardShare(excess, k * k);
      }
    });
  }
}
