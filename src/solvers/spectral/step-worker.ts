/** Steps the pool, and answers every request once, in order. */
import { NO_KEY } from '../../runtime/strobe.ts';
import { Schedule } from '../../physics/liquid/schedule.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import { SimdStepper } from '../../physics/spectral/simd-stepper.ts';
import { sameLattice } from '../../physics/spectral/lattice.ts';
import type { SpectralRules } from '../../physics/spectral/model.ts';
import { KeyMaker } from '../../physics/spectral/picture.ts';
import type { SpectralState } from '../../physics/spectral/state.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import { keyIn } from './easel.ts';

/** One run. Its buffers pass to the worker and back, and are then used again. */
export interface Run {
  readonly schedule: ArrayBuffer;
  key: ArrayBuffer;
  count: number;
  keyAfter: number;
  /** The worker only hands it back, so that it is drawn in its turn. */
  view: View | undefined;
}

export interface Request {
  readonly tuning?: {
    readonly grid: SpectralGrid;
    readonly rules: SpectralRules;
    readonly state?: SpectralState;
  };
  readonly run?: Run;
  readonly read?: boolean;
}

export interface Reply {
  readonly grid?: SpectralGrid;
  readonly run?: Run;
  readonly state?: SpectralState;
  readonly bytes: number;
}

let rules: SpectralRules | undefined;
let stepper: SimdStepper;
let keyMaker: KeyMaker;

function tune({ grid, rules: next, state }: NonNullable<Request['tuning']>): void {
  if (rules && sameLattice(rules.lattice, next.lattice)) {
    stepper.setRules(next);
    if (state) stepper.state = state;
  } else {
    stepper = new SimdStepper(next, state!);
    keyMaker = new KeyMaker(next.lattice, grid);
  }
  rules = next;
}

function take({ schedule: buffer, key, count, keyAfter }: Run): void {
  const schedule = new Schedule(buffer);
  if (keyAfter !== NO_KEY) {
    stepper.run(schedule, 0, keyAfter);
    keyMaker.write(stepper.state, rules!, keyIn(key));
  }
  stepper.run(schedule, Math.max(0, keyAfter), count);
}

addEventListener('message', ({ data: { tuning, run, read } }: MessageEvent<Request>) => {
  if (tuning) tune(tuning);
  if (run) take(run);
  const state = read ? stepper.state : undefined;
  const reply: Reply = { grid: tuning?.grid, run, state, bytes: stepper.bytes + keyMaker.bytes };
  postMessage(reply, { transfer: run ? [run.schedule, run.key] : [] });
});
