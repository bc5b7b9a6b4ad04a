/** The tunnel's fluid, in rows from the bottom. */
import { clamp } from '../numerics/scalar.ts';
import { inflowAt, type TunnelModel } from './model.ts';

export interface FlowState {
  /** Four floats a cell: the first four moments. */
  readonly flow: Float32Array<ArrayBuffer>;
  /** Two floats a cell: the stretch and the shear. A picture does without them. */
  readonly stress?: Float32Array<ArrayBuffer>;
}

export interface FlowReading extends FlowState {
  /** A pair for each slot: the force across and up. */
  readonly forces: Float32Array;
}

/** The state's stresses, or else those of an unstrained fluid, which one step corrects. */
export function stressOf({ flow, stress }: FlowState): Float32Array<ArrayBuffer> {
  if (stress) return stress;
  const unstrained = new Float32Array(flow.length / 2);
  for (let at = 0; at < unstrained.length; at += 2) {
    const across = flow[2 * at + 1];
    const up = flow[2 * at + 2];
    unstrained[at] = (across * across - up * up) / 2;
    unstrained[at + 1] = across * up;
  }
  return unstrained;
}

/** The inflow, all the way along, with the pressure that keeps it moving between still walls. */
export function streamOf({ rules, grid: { columns, rows } }: TunnelModel): FlowState {
  const fall = (12 * rules.parabolic * (rules.relaxation - 0.5) * rules.speed) / rows ** 2;
  const flow = new Float32Array(4 * columns * rows);
  for (let row = 0, at = 0; row < rows; row++) {
    const across = Math.fround(inflowAt(rules, rows, row + 0.5));
    for (let column = 0; column < columns; column++, at += 4) {
      flow[at] = fall * (columns - column);
      flow[at + 1] = across;
      flow[at + 3] = (across * across) / 2;
    }
  }
  return { flow };
}

/** Interpolates one moment. Whole x and y are a cell's centre, and a point outside is clamped to the edge. */
export function momentAt(
  flow: Float32Array,
  columns: number,
  x: number,
  y: number,
  moment: number,
): number {
  const across = clamp(x, 0, columns - 1.001);
  const up = clamp(y, 0, flow.length / (4 * columns) - 1.001);
  const at = 4 * ((up | 0) * columns + (across | 0)) + moment;
  const above = at + 4 * columns;
  const right = across - (across | 0);
  const lower = flow[at] + right * (flow[at + 4] - flow[at]);
  return lower + (up - (up | 0)) * (flow[above] + right * (flow[above + 4] - flow[above]) - lower);
}

/** The same flow in the same section, on other cells or with other steps. */
export function carryOver({ flow }: FlowState, from: TunnelModel, to: TunnelModel): FlowState {
  const { columns, rows } = to.grid;
  const stretch = from.grid.columns / columns;
  const faster = to.rules.speed / from.rules.speed;
  const carried = new Float32Array(4 * columns * rows);
  for (let row = 0, at = 0; row < rows; row++) {
    const y = (row + 0.5) * stretch - 0.5;
    for (let column = 0; column < columns; column++, at += 4) {
      const x = (column + 0.5) * stretch - 0.5;
      for (let moment = 0; moment < 3; moment++) {
        const scale = moment === 0 ? faster * faster : faster;
        carried[at + moment] = scale * momentAt(flow, from.grid.columns, x, y, moment);
      }
      carried[at + 3] = (carried[at + 1] * carried[at + 1] + carried[at + 2] * carried[at + 2]) / 2;
    }
  }
  return { flow: carried };
}
