import type { SessionHost, Slots } from '../../core/experiment.ts';
import type { Measured } from '../../core/sensors.ts';
import { formatNumber, formatSigned } from '../../core/numbers.ts';
import { Recording } from '../../kits/apparatus/recording.ts';
import type { Values } from '../../core/settings.ts';
import { Bodies } from '../../physics/mechanics/bodies.ts';
import type { Orbit } from '../../physics/mechanics/orbit-tracker.ts';
import type { Apparatus, Changed, Status } from '../../kits/apparatus/apparatus.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { toolButton } from '../../kits/apparatus/tools.ts';
import { formatPrecise } from '../../ui/graph-card.ts';
import { stageUndoButtons } from '../../kits/undo/buttons.ts';
import { EllipseDrift } from './ellipse.ts';
import { Fling } from './fling.ts';
import { orbitsGraphs } from './graphs.ts';
import { bodyNear, dragBody, isDrag, type TouchPoint } from './gestures.ts';
import { beforeStart, isRestoring, orbitsHistory, recordEdit, type Snapshot } from './history.ts';
import { Measurements, UNIT } from './measurements.ts';
import { OrbitsPicture } from './picture.ts';
import { specs, STARTS, type OrbitsSettings } from './settings.ts';
import { text } from './strings.ts';
import { orbitsSummary } from './summary.ts';

/** The time that the graphs span. */
const HISTORY = 30;
const MAX_BODIES = 600;
/** A larger relative change in the energy gets a warning, if the laws should conserve energy. */
const MAX_ENERGY_CHANGE = 0.02;
/** Changing any of these changes the energy, or what becomes of it. */
const LAWS = ['gravity', 'drag', 'walls', 'clamp', 'nearest', 'farthest'] as const;

export class OrbitsApparatus implements Apparatus<OrbitsSettings> {
  readonly unit = '';
  readonly timeUnits = { time: UNIT, rate: UNIT };
  readonly recording = new Recording({
    // The first probe updates the sums that the others read.
    total: () => this.measurements.update().energy,
    kinetic: () => this.measurements.kinetic,
    potential: () => this.measurements.potential,
    angularMomentum: () => this.measurements.angularMomentum,
  });

  /** Whether a finger has added or moved any body. */
  edited = false;

  private settings!: OrbitsSettings;
  private bodies!: Bodies;
  private picture!: OrbitsPicture;
  private measurements!: Measurements;
  private ellipse!: EllipseDrift;
  /** The body whose orbit is read. */
  private chosen = 0;
  /** Before the first step, selecting a body restarts the run. This flag makes that restart keep the selection. */
  private justChosen = false;
  /** The scene's pinned body, or −1. */
  private pinned = -1;
  /** Whether the bodies still follow the scene: none was added or moved, and the laws are unchanged. */
  private untouched = true;
  private held = false;
  private fling: Fling | undefined;
  private readonly view = { x: 0, y: 0, span: 1 };

  constructor(private readonly host: SessionHost) {}

  get timeStep(): number {
    return this.settings.step;
  }

  start(settings: OrbitsSettings, seed: number): void {
    const restored = beforeStart({ host: this.host, snapshot: () => this.snapshot() });
    const source = restored?.settings ?? settings;
    const start = STARTS[source.scene].bodies(Math.round(source.count), seed);
    this.settings = settings;
    this.bodies = new Bodies(settings, restored?.bodies ?? start);
    this.pinned = start.findIndex(({ pinned }) => pinned);
    if (!this.justChosen) this.chosen = this.pinned + 1;
    this.justChosen = false;
    this.picture = new OrbitsPicture(
      this.bodies,
      this.pinned + 1,
      specs.count.applies!(source) ? start.length : 0,
    );
    this.ellipse = new EllipseDrift(this.bodies);
    this.recording.restart(HISTORY);
    this.restartMeasurements();
    this.untouched = restored?.untouched ?? true;
    this.edited = restored?.edited ?? false;
    this.held = false;
    this.fling = undefined;
  }

  restartsOn(changed: Changed<OrbitsSettings>): boolean {
    return isRestoring() || changed('scene', 'count');
  }

  apply(settings: OrbitsSettings, changed: Changed<OrbitsSettings>): void {
    this.justChosen = false;
    if (changed('gravity', 'drag', 'walls', 'clamp')) this.untouched = false;
    // A better method does not bring back the path that a worse one has lost.
    if (this.measurements.update().energyChange > MAX_ENERGY_CHANGE) this.untouched = false;
    this.settings = this.bodies.laws = settings;
    if (changed(...LAWS, 'method', 'step')) this.restartMeasurements();
  }

  step(): void {
    const { method, step } = this.settings;
    this.bodies.step(method, step);
    this.picture.watch(step);
    this.measurements.watch();
    this.ellipse.watch();
  }

  aim(camera: Camera): void {
    const { bodies, view } = this;
    const { scene, walls } = this.settings;
    // A heavy fling sets the whole system drifting.
    const follows = !walls && this.pinned < 0;
    view.x = follows ? bodies.centre(0) + (STARTS[scene].middle ?? 0) : 0;
    view.y = follows ? bodies.centre(1) : 0;
    view.span = walls ? Math.max(this.settings.view, 4) : this.settings.view;
    camera.aim(view.x, view.y, view.span);
  }

  draw(sketch: Sketch, lead: number): void {
    const { picture, settings } = this;
    picture.drawBackdrop(sketch);
    if (this.showsAreas) this.measurements.wedges.draw(sketch);
    picture.draw(sketch, lead, settings.trails);
    picture.drawRing(sketch, lead, this.chosen);
    this.fling?.draw(sketch, picture.inkOf(this.bodies.count));
  }

  /** A touch on a body outside the crowd selects it, and can drag it. A touch elsewhere flings in a new body. */
  grab(x: number, y: number, touchRadius: number): Gesture | undefined {
    const touch = { x, y, touchRadius };
    const body = bodyNear(this.bodies, this.majorBodies(), touch, 1.3);
    if (body !== undefined) return this.hold(body, touch);
    if (this.bodies.count < MAX_BODIES) return this.startFling(touch);
    this.host.notify(() => text().full(formatNumber(MAX_BODIES)));
    return undefined;
  }

  status(): Status {
    const { gravity, drag, clamp } = this.settings;
    const { energyChange, energy } = this.measurements;
    const { orbit } = this;
    const suspect = drag === 0 && !this.held && energyChange > MAX_ENERGY_CHANGE;
    return {
      summary: orbitsSummary({
        settings: this.settings,
        bodies: this.bodies,
        scattered: this.scattered,
        intact: this.untouched && !this.hasCrowd && energyChange < MAX_ENERGY_CHANGE,
        drifted: this.ellipse.drifted,
        wedges: this.showsAreas ? this.measurements.wedges : undefined,
      }),
      subject: text().subject(formatNumber(this.bodies.count), formatSigned(gravity, 3)),
      hint: this.pinned < 0 ? text().hint : text().attractorHint,
      readout: orbit
        ? text().orbitReadout(formatPrecise(orbit.period, 3), formatPrecise(orbit.semiMajorAxis, 3))
        : text().readout(formatPrecise(energy, 5).replace('-', '−')),
      action: this.scattered ? { label: text().again, act: () => this.host.reset() } : undefined,
      cautions: suspect ? [clamp ? text().suspect : text().suspectPass] : [],
      marks: { gravity: [{ value: -5, label: text().repelsMark }] },
    };
  }

  readings(): Values {
    return this.measurements.readings(this.orbit);
  }

  measured(): Measured {
    return this.measurements.measured(this.orbit, this.chosen);
  }

  conditions(): Values {
    return { scene: this.settings.scene };
  }

  graphs(): unknown {
    return orbitsGraphs(this.recording, this.measurements);
  }

  slots(): Slots {
    const { count } = this.bodies;
    const next = (): void => this.choose(Math.max((this.chosen + 1) % count, this.pinned + 1));
    return {
      overlay: stageUndoButtons(orbitsHistory),
      toolbar: toolButton(text().which(formatNumber(this.chosen + 1), formatNumber(count)), next),
    };
  }

  private get orbit(): Orbit | undefined {
    return this.held ? undefined : this.measurements.orbits.orbitOf(this.chosen);
  }

  private choose(body: number): void {
    if (body === this.pinned) return;
    this.chosen = body;
    this.justChosen = true;
    this.host.adjust({});
  }

  private snapshot(): Snapshot {
    const { settings, edited, untouched, pinned } = this;
    // A body that a finger holds is fixed too, but must not stay so.
    const bodies = Array.from(this.bodies.masses, (_, i) => ({
      ...this.bodies.at(i),
      pinned: i === pinned,
    }));
    return { settings, bodies, edited, untouched };
  }

  private get hasCrowd(): boolean {
    return specs.count.applies!(this.settings);
  }

  private get showsAreas(): boolean {
    return this.settings.areas && !this.hasCrowd;
  }

  /** The bodies that are not part of a crowd. */
  private majorBodies(): number[] {
    return [...this.bodies.masses.keys()].filter((i) => !this.picture.isInCrowd(i));
  }

  /** Call it when the bodies or their laws have changed. */
  private restartMeasurements(): void {
    // Bodies outside the wall are moved in first, or the first step would seem to change the energy.
    if (this.settings.walls) this.bodies.keepInsideWall();
    this.measurements = new Measurements(this.bodies, this.pinned, this.settings.step);
  }

  /** Whether fewer than two bodies are left in view. */
  private get scattered(): boolean {
    const { masses, motion } = this.bodies;
    const { x, y, span } = this.view;
    const inView = (_: number, i: number): boolean =>
      Math.max(Math.abs(motion.x[2 * i] - x), Math.abs(motion.x[2 * i + 1] - y)) < 0.75 * span;
    return masses.filter(inView).length < 2;
  }

  private hold(body: number, touch: TouchPoint): Gesture {
    this.choose(body);
    return dragBody(this.bodies, body, touch, {
      picked: () => {
        recordEdit('move', this.snapshot());
        this.edited = this.held = true;
        this.untouched = false;
      },
      dropped: () => {
        this.picture.resetTrail(body);
        this.held = false;
        this.restartMeasurements();
      },
    });
  }

  private startFling(touch: TouchPoint): Gesture {
    const { x, y } = touch;
    // A tap on one of the attractor's particles chooses it.
    const particle =
      this.pinned < 0
        ? undefined
        : bodyNear(this.bodies, [...this.bodies.masses.keys()], touch, 0.5);
    const attractors = this.hasCrowd && this.pinned < 0 ? [] : this.majorBodies();
    const fling = new Fling(this.bodies, attractors, this.settings.flingMass, x, y);
    let dragged = false;
    this.fling = fling;
    return {
      move: (toX, toY) => {
        dragged ||= isDrag(touch, toX, toY);
        if (dragged) fling.aim(toX, toY, this.settings.view);
      },
      cancel: () => (this.fling = undefined),
      release: () => {
        this.fling = undefined;
        if (!dragged && particle !== undefined) return this.choose(particle);
        recordEdit('add', this.snapshot());
        this.edited = true;
        this.bodies.add([fling.body]);
        this.picture.resetTrail(this.bodies.count - 1);
        this.untouched = false;
        this.restartMeasurements();
      },
    };
  }
}
