/** The CPU back end's worker: it steps and paints, and answers every request once, in order. */
import type { Grid } from '../../../physics/dish/grid.ts';
import type { StepRules } from '../../../physics/dish/model.ts';
import { NO_PROBE, PROBE_SLOTS, Schedule, STEP_RECORD } from '../../../physics/dish/schedule.ts';
import { Stepper } from '../../../physics/dish/stepper.ts';
import type { Surface } from '../../../physics/dish/surface.ts';
import { Painter } from '../looks/cpu/painter.ts';
import { Relief } from '../looks/cpu/relief.ts';
import type { View } from '../looks/view.ts';
import type { Readback } from './solver.ts';

/** The buffers of one run. They pass to the worker and back, and are then used again. */
export interface Parcel {
  readonly schedule: ArrayBuffer;
  pixels: ArrayBuffer;
}

export type Request =
  | { kind: 'load'; grid: Grid; rules: StepRules; surface: Surface }
  | { kind: 'rules'; rules: StepRules }
  | { kind: 'run'; parcel: Parcel; count: number; keyAfter: number; view: View | undefined }
  | { kind: 'read' };

export interface Reply {
  parcel?: Parcel;
  painted?: boolean;
  readback?: Readback;
}

const painter = new Painter();
let stepper: Stepper;
let relief: Relief;
const samples = new Float32Array(PROBE_SLOTS);

function run({ parcel, count, keyAfter, view }: Request & { kind: 'run' }): void {
  const schedule = new Schedule(parcel.schedule);
  for (let step = 0; step <= count; step++) {
    if (step === keyAfter) relief.keepKey(stepper.surface);
    if (step === count) break;
    stepper.run(schedule, step, step + 1);
    const record = step * STEP_RECORD.length;
    const cell = schedule.integers[record + STEP_RECORD.probeCell];
    if (cell === NO_PROBE) continue;
    samples[schedule.integers[record + STEP_RECORD.probeSlot]] = stepper.surface.height[cell];
  }
  if (!view) return;
  relief.update(view);
  painter.paint(relief, view, new Int32Array(parcel.pixels));
}

function answer(request: Request): Reply {
  switch (request.kind) {
    case 'load':
      stepper = new Stepper(request.grid, request.rules, request.surface);
      relief = new Relief(request.grid);
      relief.keepKey(request.surface);
      return {};
    case 'rules':
      stepper.setRules(request.rules);
      return {};
    case 'run':
      run(request);
      return { parcel: request.parcel, painted: request.view !== undefined };
    default:
      return { readback: { ...stepper.surface, samples } };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  const reply = answer(data);
  postMessage(reply, {
    transfer: reply.parcel ? [reply.parcel.schedule, reply.parcel.pixels] : [],
  });
});
