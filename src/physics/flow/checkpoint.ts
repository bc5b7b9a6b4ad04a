/** The flow at one moment, in the tunnel's own units: chords, and the speed of the stream. */
import type { Field } from '../numerics/field.ts';
import { SOLID } from './body.ts';
import { MOMENT } from './lattice.ts';
import type { TunnelModel } from './model.ts';
import type { FlowTime } from './schedule.ts';
import { momentAt, type FlowState } from './state.ts';

export type FlowQuantity = 'pressure' | 'speed' | 'vorticity';

export class FlowCheckpoint {
  constructor(
    readonly model: TunnelModel,
    readonly flowTime: FlowTime,
    readonly state: FlowState,
  ) {}

  /** The highest speed, in cells a step. It is NaN if any velocity is. */
  get fastest(): number {
    const { flow } = this.state;
    let most = 0;
    for (let at = MOMENT.trace; at < flow.length; at += 4) most = Math.max(most, flow[at]);
    return Math.sqrt(2 * most);
  }

  /** `axis` is 0 for across, and 1 for up. */
  velocity(x: number, y: number, axis: number): number {
    return this.moment(x, y, MOMENT.across + axis);
  }

  /** One of the first four moments, divided by the stream's speed in cells a step. */
  moment(x: number, y: number, moment: number): number {
    const { grid, rules } = this.model;
    const column = (x - grid.left) * grid.cellsPerChord - 0.5;
    const row = (y - grid.bottom) * grid.cellsPerChord - 0.5;
    return momentAt(this.state.flow, grid.columns, column, row, moment) / rules.speed;
  }

  /**
   * Returns a function that gives the quantity at one cell, which must not be on the grid's edge. The
   * pressure is a coefficient, and zero far upstream.
   */
  reader(quantity: FlowQuantity): (cell: number) => number {
    const { flow } = this.state;
    const { columns, rows, cellsPerChord } = this.model.grid;
    const { speed, parabolic } = this.model.rules;
    if (quantity === 'speed') return (cell) => Math.sqrt(2 * flow[4 * cell + MOMENT.trace]) / speed;
    if (quantity === 'vorticity') {
      const rise = (cell: number, along: number, moment: number): number =>
        flow[4 * (cell + along) + moment] - flow[4 * (cell - along) + moment];
      return (cell) =>
        ((rise(cell, 1, MOMENT.up) - rise(cell, columns, MOMENT.across)) * cellsPerChord) /
        (2 * speed);
    }
    // In an unbounded fluid the shape has already slowed the inflow, and Bernoulli's law gives the pressure far ahead.
    const slowing = (at: number): number =>
      parabolic ? 0 : 3 * flow[at + MOMENT.trace] - 1.5 * speed * speed;
    let ahead = 0;
    for (let at = 0; at < flow.length; at += 4 * columns) ahead += (flow[at] + slowing(at)) / rows;
    return (cell) => (flow[4 * cell] - ahead) / (1.5 * speed * speed);
  }

  /** The speed at every cell, and NaN inside the shape. */
  speeds(): Field {
    const { grid, body } = this.model;
    const speedOf = this.reader('speed');
    const values = body.kinds.map((kind, cell) => (kind === SOLID ? NaN : speedOf(cell)));
    return { width: grid.columns, height: grid.rows, spacing: 1 / grid.cellsPerChord, values };
  }
}
