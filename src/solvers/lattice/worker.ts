/** Steps the tunnel, and answers every request once, in order. */
import { LaneFlowStepper } from '../../physics/flow/lane-stepper.ts';
import { FlowSchedule } from '../../physics/flow/schedule.ts';
import type { FlowReading, FlowState } from '../../physics/flow/state.ts';
import type { Tuning } from './solver.ts';

export interface Request {
  readonly tuning?: Tuning;
  /** It comes with a tuning. */
  readonly state?: FlowState;
  readonly run?: Pick<FlowSchedule, 'floats' | 'count'>;
  readonly read?: { readonly whole: boolean };
}

export interface Reply {
  readonly ran: boolean;
  readonly reading?: FlowReading;
  readonly bytes: number;
}

let stepper: LaneFlowStepper;

addEventListener('message', ({ data: { tuning, state, run, read } }: MessageEvent<Request>) => {
  if (state) stepper = new LaneFlowStepper(tuning!.grid);
  if (tuning) stepper.tune(tuning.rules, tuning.body);
  if (state) stepper.load(state);
  if (run) stepper.run(run);
  const reading = read && stepper.read(read.whole);
  const reply: Reply = { ran: run !== undefined, reading, bytes: stepper.bytes };
  postMessage(reply, { transfer: reading ? [reading.flow.buffer] : [] });
});
