import { formatNumber } from '../../../core/numbers.ts';
import { NO_PROBE } from '../../../physics/liquid/schedule.ts';
import {
  amplitudesOf,
  cutAlong,
  diameterThrough,
  bestProbePosition,
  type Cut,
  type Diameter,
} from '../../../physics/surface/section.ts';
import { meanOver } from '../../../physics/surface/surface.ts';
import { VISIBLE_SLOPE } from '../../../physics/liquid/surface.ts';
import type { Grid } from '../../../physics/surface/grid.ts';
import type { ProbedTimeline, SampledSurface } from '../../../physics/surface/probe.ts';
import type { Wall } from '../../../physics/surface/wall.ts';
import type { Checkpoint } from '../checkpoints.ts';
import type { WaveModel } from '../contract.ts';
import type { WaveSettings } from '../settings.ts';
import type { LiquidSimulation } from '../simulation.ts';
import { writeHeightsOnScreen } from './cut-on-screen.ts';
import { StageHandles } from './stage-handles.ts';
import { text } from './strings.ts';

/** The smallest range of a height axis, in mm each way. The noise of still water looks flat on it. */
export const MIN_SCALE = 0.001;
const SECTION_POINTS_PER_CELL = 2;
/** A pass across the scope is two periods of the shaking. This limit makes the stored samples cover several. */
const MAX_SAMPLES_PER_PASS = 100;
const NO_TRACE: Trace = { timeStep: 0, phases: new Float64Array(), heights: new Float64Array() };

export interface ProbedModel extends WaveModel {
  readonly grid: Grid;
  /** The frequency is that of whatever drives the waves, in Hz. */
  readonly setup: WaveModel['setup'] & { readonly frequency: number };
}

export type ProbedSimulation<Model extends ProbedModel, State> = LiquidSimulation<
  WaveSettings,
  Model,
  State,
  ProbedTimeline<Model>
>;

/** How the probe reads one experiment's model and state. */
export interface ProbeAdapter<Model, State> {
  /** The outer wall, without any barriers. The cross-section ends at it. */
  wall(model: Model): Wall;
  /** The state on the model's grid, with the samples that the solver kept for the probe. */
  surface(state: State, model: Model): SampledSurface;
  /** Names the figure once it has settled. The probe moves to a crest of each new one, unless the user placed it. */
  figure?(): number | undefined;
}

/** The surface along the diameter that passes through the probe. */
export interface Section {
  /** mm from the centre, evenly spaced from wall to wall. */
  readonly along: Float64Array;
  /** mm from the mean level, at the moment on screen. It is rewritten in place for every frame. */
  readonly heights: Float64Array;
  /** mm: the most that any of `heights` reaches in a cycle. */
  readonly reach: number;
  /** Where the probe is, on the scale of `along`. */
  readonly probeAt: number;
}

/** The probe's latest samples, evenly spaced and oldest first. It is empty until time has run. */
export interface Trace {
  /** s between samples. */
  readonly timeStep: number;
  /** Periods of the shaking, from 0 up to 2. The dish is at its highest at whole numbers. */
  readonly phases: Float64Array;
  /** mm from the mean level. */
  readonly heights: Float64Array;
}

export interface ProbeReadings {
  readonly model: ProbedModel;
  readonly section: Section;
  readonly trace: Trace;
}

interface ProbeListener {
  /** Something has been measured or set. While playing, that happens a few times a second. */
  measured(): void;
  /** Only `section.heights` has changed. It is called from the frame loop. */
  moved(): void;
}

/** The probe on the stage, and the cross-section through it. They run only while a graph watches. */
export class SectionProbe<Model extends ProbedModel, State> implements ProbeReadings {
  section!: Section;
  trace = NO_TRACE;

  private readonly handle: StageHandles;
  private readonly listeners = new Set<ProbeListener>();
  private diameter!: Diameter;
  /** Where the user has put the probe, in widths of the liquid. */
  private chosenPosition: [number, number] | undefined;
  /** Whether the probe was positioned while there were no waves to find a crest in. */
  private placedWithoutWaves = false;
  private figure: number | undefined;
  /** The section's height and velocity, at the latest measurement. */
  private cut!: Cut;
  /** The model that the probe's samples belong to. */
  private probed: Model | undefined;

  constructor(
    private readonly simulation: ProbedSimulation<Model, State>,
    private readonly adapter: ProbeAdapter<Model, State>,
  ) {
    const { stage } = simulation.display;
    this.handle = new StageHandles(stage, (x, y) => {
      this.chosenPosition = [x / this.model.grid.width, y / this.model.grid.width];
      this.placeProbe();
      this.publish();
    });
  }

  get model(): Model {
    return this.simulation.model;
  }

  /** Returns a function that stops the watching. */
  watch(listener: ProbeListener): () => void {
    this.listeners.add(listener);
    this.simulation.observers.add(this);
    this.placeProbe();
    this.cutSection();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.simulation.observers.delete(this);
      this.simulation.timeline.probe.restart(NO_PROBE);
      this.handle.hide();
    };
  }

  checkpointed({
    model,
    stats,
    loaded,
    moment,
    state: surface,
  }: Checkpoint<Model, State, ProbedTimeline<Model>['moment']>): void {
    const probed = moment.probe;
    const { probe } = this.simulation.timeline;
    const figure = loaded ? undefined : (this.adapter.figure?.() ?? this.figure);
    const isNewFigure = figure !== this.figure && !this.chosenPosition;
    this.figure = figure;
    if (loaded || isNewFigure || (this.placedWithoutWaves && stats.slope > VISIBLE_SLOPE)) {
      this.placeProbe();
    } else if (probed.generation === probe.generation) {
      const { samples } = this.adapter.surface(surface, model);
      const heights = Float64Array.from(probed.slots, (slot) => samples![slot] - stats.meanLevel);
      this.trace = {
        timeStep: probe.stride * model.stepping.timeStep,
        phases: probed.phases,
        heights,
      };
    }
    this.publish();
  }

  changed(): void {
    // Samples at another rate would not fold with the new ones.
    if (this.probed?.stepping.timeStep !== this.model.stepping.timeStep) this.restartProbe();
    this.publish();
  }

  /** Brings the section to the moment on screen. */
  drawn(): void {
    this.updateHeights();
    for (const listener of this.listeners) listener.moved();
  }

  private placeProbe(): void {
    const { model, state: surface, stats } = this.simulation.checkpoints.latest;
    const { width } = model.grid;
    this.placedWithoutWaves = !this.chosenPosition && stats.slope <= VISIBLE_SLOPE;
    const share = this.chosenPosition ?? (this.placedWithoutWaves ? [0.25, 0] : undefined);
    const [x, y] = share
      ? [share[0] * width, share[1] * width]
      : bestProbePosition(
          model.grid,
          this.adapter.surface(surface, model),
          2 * Math.PI * model.waveFrequency,
        );
    this.diameter = diameterThrough(model.grid, this.adapter.wall(model), x, y);
    this.restartProbe();
  }

  private restartProbe(): void {
    const { setup, stepping } = this.model;
    const stepsPerSweep = Math.round(2 / (setup.frequency * stepping.timeStep));
    const stride = Math.ceil(stepsPerSweep / MAX_SAMPLES_PER_PASS);
    this.simulation.timeline.probe.restart(this.diameter.cell, stride);
    this.probed = this.model;
    this.trace = NO_TRACE;
  }

  private publish(): void {
    this.cutSection();
    for (const listener of this.listeners) listener.measured();
  }

  private cutSection(): void {
    const { diameter } = this;
    const { model, state, stats } = this.simulation.checkpoints.latest;
    const surface = this.adapter.surface(state, model);
    const { grid, stepping } = model;
    const half = Math.hypot(diameter.endX, diameter.endY);
    const count = 2 * Math.ceil((SECTION_POINTS_PER_CELL * half) / grid.spacing) + 1;
    const cut = (values: Float32Array, mean: number): Float64Array =>
      cutAlong(grid, values, diameter, count).map((value) => value - mean);
    const height = cut(surface.height, stats.meanLevel);
    const velocity = cut(surface.velocity, meanOver(grid, surface.velocity));
    this.cut = { height, velocity };
    this.section = {
      along: Float64Array.from({ length: count }, (_, i) => half * ((2 * i) / (count - 1) - 1)),
      heights: new Float64Array(count),
      reach: Math.max(...amplitudesOf(this.cut, stepping)),
      probeAt: (diameter.x * diameter.endX + diameter.y * diameter.endY) / half,
    };
    this.updateHeights();
    const { x, y, endX, endY } = diameter;
    this.handle.show({
      handles: [{ position: [x, y], label: () => text().probe(formatNumber(x), formatNumber(y)) }],
      line: [
        [endX, endY],
        [-endX, -endY],
      ],
      stride: Math.max(grid.spacing, grid.width / 100),
    });
  }

  private updateHeights(): void {
    writeHeightsOnScreen(this.simulation, this.cut, this.section.heights);
  }
}
