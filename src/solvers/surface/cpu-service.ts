/** What the CPU back end's worker does: it steps and paints, and answers every request once, in order. */
import type { Grid } from '../../physics/surface/grid.ts';
import type { StepRules } from '../../physics/faraday/model.ts';
import { NO_PROBE, PROBE_SLOTS, Schedule, STEP_RECORD } from '../../physics/liquid/schedule.ts';
import type { Stepper } from '../../physics/surface/stepper.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { Painter } from '../../render/liquid/looks/cpu/painter.ts';
import { Relief } from '../../render/liquid/looks/cpu/relief.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import type { Memory, Readback } from './solver.ts';

/** The buffers of one run. They pass to the worker and back, and are then used again. */
export interface Parcel {
  readonly schedule: ArrayBuffer;
  pixels: ArrayBuffer;
}

export type Request =
  | { kind: 'load'; grid: Grid; rules: StepRules; surface: Surface }
  | { kind: 'rules'; rules: StepRules }
  | { kind: 'run'; parcel: Parcel; count: number; keyAfter: number; view: View | undefined }
  | { kind: 'read' }
  | { kind: 'memory' };

export interface Reply {
  parcel?: Parcel;
  painted?: boolean;
  readback?: Readback;
  memory?: Memory;
}

type AnyStepper = Pick<Stepper, 'surface' | 'setRules' | 'run'>;
type StepperClass = new (grid: Grid, rules: StepRules, surface: Surface) => AnyStepper;

const painter = new Painter();
let stepper: AnyStepper;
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

/** Of the typed arrays that can be reached from `holder`, less those already `counted`. */
function bytesIn(holder: unknown, counted: Set<unknown>): number {
  const part = ArrayBuffer.isView(holder) ? holder.buffer : holder;
  if (typeof part !== 'object' || !part || counted.has(part)) return 0;
  counted.add(part);
  if (part instanceof ArrayBuffer) return part.byteLength;
  return Object.values(part).reduce((sum: number, value) => sum + bytesIn(value, counted), 0);
}

function memory(): Memory {
  const counted = new Set();
  const [stepping, drawing] = [stepper, relief].map((holder) => bytesIn(holder, counted));
  return { stepping, drawing, reading: bytesIn(stepper.surface, new Set()) };
}

function answer(request: Request, Chosen: StepperClass): Reply {
  switch (request.kind) {
    case 'load':
      stepper = new Chosen(request.grid, request.rules, request.surface);
      relief = new Relief(request.grid);
      relief.keepKey(request.surface);
      return {};
    case 'rules':
      stepper.setRules(request.rules);
      return {};
    case 'run':
      run(request);
      return { parcel: request.parcel, painted: request.view !== undefined };
    case 'memory':
      return { memory: memory() };
    default:
      return { readback: { ...stepper.surface, samples } };
  }
}

export function serve(Chosen: StepperClass): void {
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    const reply = answer(data, Chosen);
    postMessage(reply, {
      transfer: reply.parcel ? [reply.parcel.schedule, reply.parcel.pixels] : [],
    });
  });
}
