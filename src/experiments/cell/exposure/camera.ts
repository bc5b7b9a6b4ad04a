/**
 * Takes long exposures of the cell. It runs its own copy of the liquid on from a state for as long as the shutter
 * is open, so a picture depends on nothing but that state, whether the cell is playing or paused.
 */
import { copiesOf } from '../../../physics/cell/basis.ts';
import type { CellRules } from '../../../physics/cell/model.ts';
import type { NormalModes } from '../../../physics/cell/normal-modes.ts';
import { SimdTerms } from '../../../physics/cell/simd-terms.ts';
import { stateOf, type CellState } from '../../../physics/cell/state.ts';
import { CellStepper } from '../../../physics/cell/stepper.ts';
import { shakingOf } from '../../../physics/cell/timeline.ts';
import type { Tone } from '../../../physics/cell/tones.ts';
import { Schedule, STEP_BYTES, STEP_RECORD } from '../../../physics/liquid/schedule.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { Film, type Motion } from './film.ts';
import type { Framing } from './framing.ts';
import { develop, fullSlopeFor, gainFor, RING_WIDTH, type LampName } from './lamps.ts';
import type { Shutter } from './shutter.ts';

/** The rings are widened by this share of the change in slope from one pixel to the next, so that no line is jagged. */
const SMOOTHING = 0.2;

/** A preview is so small, and its rings so wide, that it costs little and changes smoothly with the figure. */
const PREVIEW = { framing: { size: 24, span: 2, cosTilt: 1, turn: 0 }, width: 0.025 };

/** The liquid and its shaking, as the shutter opens. */
export interface Subject extends Omit<CellRules, 'modes'> {
  readonly state: CellState;
  readonly tones: readonly Tone[];
  readonly phases: readonly number[];
}

/** The brightness of a single tone's lines in a preview, and the most by which a picture is brightened or dimmed. */
const METER = { usual: 3.4, least: 0.9, most: 1.4 };

/** A light meter. A chord's slope lingers nowhere for long, so its picture needs more gain than one tone's. */
function boostFor(preview: Float32Array): number {
  const total = preview.reduce((sum, light) => sum + light, 0);
  const squares = preview.reduce((sum, light) => sum + light * light, 0);
  return clamp((METER.usual * total) / squares || 1, METER.least, METER.most);
}

export class Camera {
  motion!: Motion;

  private readonly stepper: CellStepper;
  private readonly film: Film;
  private readonly schedule = new Schedule(new ArrayBuffer(STEP_BYTES));
  /** The waves' rms wavenumber, in 1/radius. */
  private wavenumber = 0;
  private boost = 1;

  constructor(private readonly modes: NormalModes) {
    const rules = { modes, timeStep: 1, meniscus: 0 };
    this.stepper = new CellStepper(rules, stateOf(modes.basis), SimdTerms);
    this.film = new Film(this.stepper.shapes);
  }

  /** Records the motion that the next pictures show, and returns the light of a preview. */
  record({ state, tones, phases, timeStep, meniscus }: Subject, shutter: Shutter): Float32Array {
    const { modes, stepper, schedule } = this;
    stepper.setRules({ modes, timeStep, meniscus });
    stepper.setState(state);
    const steps = Math.max(3, Math.ceil(shutter.seconds / timeStep - 1e-6));
    const heights = [new Float32Array(stepper.heights)];
    const turning = [...phases];
    for (let step = 0; step < steps; step++) {
      schedule.floats[STEP_RECORD.shaking] = shakingOf(tones, turning, timeStep);
      stepper.run(schedule, 0, 1);
      heights.push(new Float32Array(stepper.heights));
    }
    const { orders, wavenumbers } = modes.basis;
    let [squares, slopeSquares] = [0, 0];
    for (const height of heights.slice(1)) {
      for (let at = 0; at < height.length; at++) {
        const square = copiesOf(orders[at >> 1]) * height[at] ** 2;
        squares += square;
        slopeSquares += wavenumbers[at >> 1] ** 2 * square;
      }
    }
    this.wavenumber = Math.sqrt(slopeSquares / squares) || 0;
    const fullSlope = fullSlopeFor(Math.sqrt((2 * slopeSquares) / steps));
    this.motion = { shutter, heights, timeStep, fullSlope };
    const preview = this.expose(PREVIEW.width, PREVIEW.framing, 0, PREVIEW.framing.size).slice();
    this.boost = boostFor(preview);
    return preview;
  }

  /** As `Film.expose`, with rings of this width. */
  expose(width: number, framing: Framing, first: number, count: number): Float32Array {
    this.film.setLamp(width);
    return this.film.expose(this.motion, framing, first, count);
  }

  /** The RGBA of `count` rows, from the row `first` down. */
  picture(
    lamp: LampName,
    framing: Framing,
    first: number,
    count: number,
  ): Uint8ClampedArray<ArrayBuffer> {
    const { size, span, cosTilt } = framing;
    const blur = (SMOOTHING * this.wavenumber * span) / (size * Math.sqrt(cosTilt));
    const width = Math.hypot(RING_WIDTH, blur);
    return develop(this.expose(width, framing, first, count), lamp, this.boost * gainFor(width));
  }
}
