/** The CPU back end's worker: it steps and paints, and answers every request once, in order. */
import type { Grid } from '../../../physics/dish/grid.ts';
import type { StepRules } from '../../../physics/dish/model.ts';
import { Schedule } from '../../../physics/dish/schedule.ts';
import { Stepper } from '../../../physics/dish/stepper.ts';
import type { Surface } from '../../../physics/dish/surface.ts';
import { Painter } from '../looks/painter.ts';
import { Relief } from '../looks/relief.ts';
import type { View } from '../looks/view.ts';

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
  surface?: Surface;
}

const painter = new Painter();
let stepper: Stepper;
let relief: Relief;
let olderKey: Surface;
let newerKey: Surface;

function run({ parcel, count, keyAfter, view }: Request & { kind: 'run' }): void {
  const schedule = new Schedule(parcel.schedule);
  if (keyAfter >= 0) {
    stepper.run(schedule, 0, keyAfter);
    [olderKey, newerKey] = [newerKey, olderKey];
    newerKey.height.set(stepper.surface.height);
    newerKey.velocity.set(stepper.surface.velocity);
  }
  stepper.run(schedule, Math.max(0, keyAfter), count);
  if (!view) return;
  relief.update(olderKey, newerKey, view);
  painter.paint(relief, view, new Int32Array(parcel.pixels));
}

function answer(request: Request): Reply {
  switch (request.kind) {
    case 'load':
      stepper = new Stepper(request.grid, request.rules, request.surface);
      relief = new Relief(request.grid);
      olderKey = structuredClone(request.surface);
      newerKey = structuredClone(request.surface);
      return {};
    case 'rules':
      stepper.setRules(request.rules);
      return {};
    case 'run':
      run(request);
      return { parcel: request.parcel, painted: request.view !== undefined };
    default:
      return { surface: stepper.surface };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  const reply = answer(data);
  postMessage(reply, {
    transfer: reply.parcel ? [reply.parcel.schedule, reply.parcel.pixels] : [],
  });
});
