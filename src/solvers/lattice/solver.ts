import type { ComputeDevice } from '../../core/solver.ts';
import { WALL } from '../../physics/flow/body.ts';
import { RULE_NAMES, type TunnelModel } from '../../physics/flow/model.ts';
import type { FlowSchedule } from '../../physics/flow/schedule.ts';
import type { FlowReading, FlowState } from '../../physics/flow/state.ts';

/** What a back end needs of a model. */
export type LatticeModel = Pick<TunnelModel, 'grid' | 'rules' | 'body'>;

/** A lattice Boltzmann solver on any back end. It copies its arguments, and draws nothing. */
export interface LatticeSolver extends ComputeDevice {
  load(model: LatticeModel, state: FlowState): void;
  /** Keeps the state. The grid is the same. */
  setRules(model: LatticeModel): void;
  run(schedule: FlowSchedule): void;
  /** A copy of the state as the calls so far leave it. Only a `whole` one has the stress. */
  read(whole: boolean): Promise<FlowReading>;
  /** Bytes that grow with the grid, without the copy that a read goes through. */
  memory(): Promise<number>;
}

/** The shaders' `Rules` block, rounded up to whole vec4s. */
export const RULES_BYTES = 48;

export function packRules({ grid, rules, body }: LatticeModel): Float32Array<ArrayBuffer> {
  return Float32Array.of(
    ...RULE_NAMES.map((name) => rules[name]),
    grid.columns,
    grid.rows,
    body.records.length / WALL.length,
  );
}
