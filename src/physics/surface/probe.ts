import { NO_PROBE, PROBE_SLOTS, STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import type { Surface } from '../liquid/surface.ts';
import { LiquidTimeline, type TimelineSnapshot } from '../liquid/timeline.ts';
import type { Stepping } from '../numerics/stepping.ts';

export interface SampledSurface extends Surface {
  /** mm: the probe's samples, by their slots. A solver gives them with each read, and loads none. */
  readonly samples?: Float32Array;
}

/** The samples that a solver holds at one moment, oldest first. */
export interface ProbeRecord {
  readonly generation: number;
  /** Where each lies among the solver's samples. */
  readonly slots: Int32Array;
  /** Periods of the shaking, from 0 up to 2. */
  readonly phases: Float64Array;
}

/** Has the solver keep one cell's height after every few steps, and remembers when each was taken. */
export class Probe {
  /** Counts the restarts, so that a record from before a restart can be recognised. */
  generation = 0;
  private cells = [NO_PROBE, NO_PROBE];
  stride = 1;
  private steps = 0;
  private taken = 0;
  private readonly phases = new Float64Array(PROBE_SLOTS);

  /**
   * Forgets the samples so far, and takes any more `stride` steps apart. Those in even slots are taken at
   * `cell`, and those in odd slots at `otherCell`.
   */
  restart(cell: number, stride: number = 1, otherCell: number = cell): void {
    this.generation++;
    this.cells = [cell, otherCell];
    this.stride = stride;
    this.steps = this.taken = 0;
  }

  /** `phase` is that of the shaking once the step is over. */
  writeStep(schedule: Schedule, step: number, phase: number): void {
    const record = step * STEP_RECORD.length;
    const cell = this.steps++ % this.stride === 0 ? this.cells[this.taken % 2] : NO_PROBE;
    schedule.integers[record + STEP_RECORD.probeCell] = cell;
    if (cell === NO_PROBE) return;
    const slot = this.taken++ % PROBE_SLOTS;
    schedule.integers[record + STEP_RECORD.probeSlot] = slot;
    this.phases[slot] = phase;
  }

  record(): ProbeRecord {
    const length = Math.min(this.taken, PROBE_SLOTS);
    const slots = Int32Array.from({ length }, (_, i) => (this.taken - length + i) % PROBE_SLOTS);
    return {
      generation: this.generation,
      slots,
      phases: Float64Array.from(slots, (slot) => this.phases[slot]),
    };
  }
}

/** A timeline with a probe. Its `writeStep` must end by calling the probe's. */
export abstract class ProbedTimeline<
  Model extends { readonly stepping: Stepping },
> extends LiquidTimeline<Model> {
  readonly probe = new Probe();

  /** The snapshot also records which of the probe's samples the solver holds at this moment. */
  override get moment(): TimelineSnapshot & { readonly probe: ProbeRecord } {
    return { ...super.moment, probe: this.probe.record() };
  }
}
