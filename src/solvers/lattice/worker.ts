/** The lattice Boltzmann method's CPU solver. */
import { SimdFlowStepper } from '../../physics/flow/simd-stepper.ts';
import type { FlowSchedule } from '../../physics/flow/schedule.ts';
import type { FlowState } from '../../physics/flow/state.ts';
import { serve } from '../../runtime/worker-link.ts';
import type { LatticeModel } from './solver.ts';

let stepper: SimdFlowStepper;

const api = {
  load({ grid, rules, body }: LatticeModel, state: FlowState): void {
    stepper = new SimdFlowStepper(grid);
    stepper.setRules(rules, body);
    stepper.load(state);
  },
  setRules: ({ rules, body }: LatticeModel) => stepper.setRules(rules, body),
  run: (schedule: Pick<FlowSchedule, 'floats' | 'count'>) => stepper.run(schedule),
  read(whole: boolean) {
    const reading = stepper.read(whole);
    // `serve` transfers any `ArrayBuffer` in a reply, so listing the buffer avoids a copy.
    return { reading, moved: reading.flow.buffer };
  },
  memory: () => stepper.bytes,
};
export type LatticeApi = typeof api;

serve(api);
