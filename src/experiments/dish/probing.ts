import { heightWeight, velocityWeight } from '../../runtime/strobe.ts';
import type { DishModel } from '../../physics/faraday/model.ts';
import { NO_PROBE } from '../../physics/liquid/schedule.ts';
import {
  cutAlong,
  diameterThrough,
  liveliestPlace,
  type Diameter,
} from '../../physics/faraday/section.ts';
import { meanOver } from '../../physics/surface/surface.ts';
import { VISIBLE_SLOPE } from '../../physics/liquid/surface.ts';
import type { Checkpoint, Player } from './contract.ts';
import type { Feed, History, Section, Trace, Watcher } from './graphs/feed.ts';
import type { Instruments } from './instruments.ts';
import { ProbeHandle } from './probe-handle.ts';
import type { Stage } from '../../render/liquid/stage/stage.ts';

const SECTION_POINTS_PER_CELL = 2;
/** So that the probe's samples span several periods, even where a period takes hundreds of steps. */
const MOST_SAMPLES_A_PERIOD = 100;
const NO_TRACE: Trace = { timeStep: 0, phases: new Float64Array(), heights: new Float64Array() };

/** Turns measurements into what the graphs draw, and looks after the probe. It loads with them. */
export class Probing implements Feed {
  section!: Section;
  trace = NO_TRACE;
  readonly goTo: Feed['goTo'];

  private readonly instruments: Instruments;
  private readonly player: Player;
  private readonly handle: ProbeHandle;
  private readonly watchers = new Set<Watcher>();
  private diameter!: Diameter;
  /** Where the user has put the probe, in widths of the dish. */
  private chosenPlace: [number, number] | undefined;
  /** Whether the probe was placed with no waves to go by. */
  private placedBlind = false;
  /** The section's height and velocity, at the latest measurement. */
  private cut!: { height: Float64Array; velocity: Float64Array };
  /** The model that the probe's samples belong to. */
  private probed: DishModel | undefined;

  constructor(instruments: Instruments, player: Player, stage: Stage, goTo: Feed['goTo']) {
    this.instruments = instruments;
    this.player = player;
    this.handle = new ProbeHandle(stage);
    stage.addOverlay(this.handle);
    this.goTo = goTo;
    this.handle.onMove = (x, y) => {
      this.chosenPlace = [x / this.model.setup.width, y / this.model.setup.width];
      this.placeProbe();
      this.publish();
    };
  }

  get model(): DishModel {
    return this.player.model;
  }

  get history(): History {
    return this.instruments.history;
  }

  private get watched(): boolean {
    return this.watchers.size > 0;
  }

  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    this.placeProbe();
    this.drawSection();
    return () => {
      this.watchers.delete(watcher);
      if (this.watched) return;
      this.player.timeline.probe.restart(NO_PROBE);
      this.handle.hide();
    };
  }

  take({ model, stats, surface: { probed, samples } }: Checkpoint): void {
    const { probe } = this.player.timeline;
    if (!this.watched) return;
    if (!probed || (this.placedBlind && stats.slope > VISIBLE_SLOPE)) {
      this.placeProbe();
    } else if (probed.run === probe.run) {
      const heights = Float64Array.from(probed.slots, (slot) => samples![slot] - stats.meanLevel);
      this.trace = {
        timeStep: probe.stride * model.stepping.timeStep,
        phases: probed.phases,
        heights,
      };
    }
    this.publish();
  }

  /** Call it after any change of the settings. */
  refresh(): void {
    if (!this.watched) return;
    // Samples at another rate would not fold with the new ones.
    if (this.probed?.stepping.timeStep !== this.model.stepping.timeStep) this.restartProbe();
    this.publish();
  }

  /** Brings the section to the moment on show. */
  follow(): void {
    if (!this.watched) return;
    this.turnSection();
    for (const watcher of this.watchers) watcher.moved();
  }

  private placeProbe(): void {
    const { model, surface, stats } = this.instruments.latest;
    const { width } = model.setup;
    this.placedBlind = !this.chosenPlace && stats.slope <= VISIBLE_SLOPE;
    const share = this.chosenPlace ?? (this.placedBlind ? [0.25, 0] : undefined);
    const [x, y] = share
      ? [share[0] * width, share[1] * width]
      : liveliestPlace(model.grid, surface, 2 * Math.PI * model.waveFrequency);
    this.diameter = diameterThrough(model.grid, x, y);
    this.restartProbe();
  }

  private restartProbe(): void {
    const stride = Math.ceil(this.model.stepsPerPeriod / MOST_SAMPLES_A_PERIOD);
    this.player.timeline.probe.restart(this.diameter.cell, stride);
    this.probed = this.model;
    this.trace = NO_TRACE;
  }

  private publish(): void {
    this.drawSection();
    for (const watcher of this.watchers) watcher.measured();
  }

  private drawSection(): void {
    const { diameter } = this;
    const { model, surface, stats } = this.instruments.latest;
    const { grid, stepping } = model;
    const half = Math.hypot(diameter.endX, diameter.endY);
    const count = 2 * Math.ceil((SECTION_POINTS_PER_CELL * half) / grid.spacing) + 1;
    const cut = (values: Float32Array, mean: number): Float64Array =>
      cutAlong(grid, values, diameter, count).map((value) => value - mean);
    const height = cut(surface.height, stats.meanLevel);
    const velocity = cut(surface.velocity, meanOver(grid, surface.velocity));
    const [a, b] = [heightWeight(0.25, stepping), velocityWeight(0.25, stepping)];
    this.cut = { height, velocity };
    this.section = {
      along: Float64Array.from({ length: count }, (_, i) => half * ((2 * i) / (count - 1) - 1)),
      heights: new Float64Array(count),
      reach: Math.max(...height.map((now, i) => Math.hypot(now, a * now + b * velocity[i]))),
      probeAt: (diameter.x * diameter.endX + diameter.y * diameter.endY) / half,
    };
    this.turnSection();
    this.handle.show(diameter, Math.max(grid.spacing, grid.width / 100));
  }

  private turnSection(): void {
    const { height, velocity } = this.cut;
    const { heights } = this.section;
    const { stepping } = this.instruments.latest.model;
    const turn = this.player.strobe.shown - this.instruments.latest.phase;
    const a = heightWeight(turn, stepping);
    const b = velocityWeight(turn, stepping);
    for (let i = 0; i < heights.length; i++) heights[i] = a * height[i] + b * velocity[i];
  }
}
