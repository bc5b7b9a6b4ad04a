import type { Host, Parts } from '../../core/experiment.ts';
import type { Measured } from '../../core/gauges.ts';
import { formatNumber, signed } from '../../core/numbers.ts';
import { Recording } from '../../core/recording.ts';
import type { Values } from '../../core/settings.ts';
import { Bodies } from '../../physics/mechanics/bodies.ts';
import type { Apparatus, Changed, Grip, Words } from '../../ui/apparatus/apparatus.ts';
import type { Camera } from '../../ui/apparatus/camera.ts';
import type { Sketch } from '../../ui/apparatus/sketch.ts';
import { precise } from '../../ui/graph-card.ts';
import { stageUndoButtons } from '../../undo/buttons.ts';
import { Fling } from './fling.ts';
import { orbitsGraphs } from './graphs.ts';
import { beforeStart, isRestoring, orbitsHistory, recordEdit, type Snapshot } from './history.ts';
import { Ledger } from './ledger.ts';
import { OrbitsPicture } from './picture.ts';
import { specs, STARTS, type OrbitsSettings } from './settings.ts';
import { text } from './strings.ts';
import { Wedges } from './wedges.ts';

/** Time on the graphs. */
const HISTORY = 30;
const MOST_BODIES = 600;
const HARDEST_THROW = 5;
/** A change in the energy, as a share, that is worth a warning when the laws should keep it. */
const SUSPECT = 0.02;
/** Changing any of these changes the energy, or what becomes of it. */
const LAWS = [
  'gravity',
  'drag',
  'walls',
  'clamp',
  'nearest',
  'farthest',
  'method',
  'step',
] as const;

export class OrbitsApparatus implements Apparatus<OrbitsSettings> {
  readonly unit = '';
  readonly recording = new Recording({
    // The first does the sums for the rest.
    total: () => this.ledger.update().energy,
    kinetic: () => this.ledger.kinetic,
    potential: () => this.ledger.potential,
    spin: () => this.ledger.spin,
  });

  /** Whether a finger has added or moved any body. */
  edited = false;

  private settings!: OrbitsSettings;
  private bodies!: Bodies;
  private picture!: OrbitsPicture;
  private ledger!: Ledger;
  private wedges!: Wedges;
  /** The scene's pinned body, or −1. */
  private pinned = -1;
  /** The scene's bodies are as it placed them, and no others have joined. */
  private untouched = true;
  private held = false;
  private fling: Fling | undefined;
  private readonly view = { x: 0, y: 0, span: 1 };

  constructor(private readonly host: Host) {}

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
    this.picture = new OrbitsPicture(
      this.bodies,
      this.pinned + 1,
      specs.count.applies!(source) ? start.length : 0,
    );
    this.recording.restart(HISTORY);
    this.disturbed();
    this.untouched = restored?.untouched ?? true;
    this.edited = restored?.edited ?? false;
    this.held = false;
    this.fling = undefined;
  }

  restartsOn(changed: Changed<OrbitsSettings>): boolean {
    return isRestoring() || changed('scene', 'count');
  }

  apply(settings: OrbitsSettings, changed: Changed<OrbitsSettings>): void {
    if (changed('gravity', 'drag', 'walls', 'clamp')) this.untouched = false;
    this.settings = this.bodies.laws = settings;
    if (changed(...LAWS)) this.disturbed();
  }

  step(): void {
    const { method, step } = this.settings;
    if (this.held) this.untouched = false;
    this.bodies.step(method, step);
    this.picture.watch(step);
    this.wedges.watch();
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
    if (this.showsAreas) this.wedges.draw(sketch);
    picture.draw(sketch, lead, settings.trails);
    this.fling?.draw(sketch, picture.inkOf(this.bodies.count));
  }

  /** A body that stands out is dragged. Anywhere else, a new one is flung. */
  grab(x: number, y: number, reach: number): Grip | undefined {
    const at = this.bodies.motion.x;
    const distance = (i: number): number => Math.hypot(at[2 * i] - x, at[2 * i + 1] - y);
    const [nearest] = this.standingOut().sort((a, b) => distance(a) - distance(b));
    if (distance(nearest) < 1.3 * reach) return this.hold(nearest, x, y, reach);
    if (this.bodies.count < MOST_BODIES) return this.startFling(x, y, reach);
    this.host.notify(() => text().full(formatNumber(MOST_BODIES)));
    return undefined;
  }

  words(): Words {
    const { gravity, drag, walls, clamp } = this.settings;
    const { energyChange, energy } = this.ledger;
    const options = text().options;
    const playful = [
      drag > 0 && options.drag,
      walls && options.walls,
      clamp && this.bodies.clamped && options.clamp,
    ].filter(Boolean);
    const suspect = drag === 0 && !this.held && energyChange > SUSPECT;
    return {
      summary:
        playful.length > 0
          ? text().playful(this.summary(), playful.join(options.and))
          : this.summary(),
      subject: text().subject(formatNumber(this.bodies.count), signed(gravity, 3)),
      hint: this.pinned < 0 ? text().hint : text().attractorHint,
      readout: text().readout(precise(energy, 5).replace('-', '−')),
      remedy: this.scattered ? { label: text().again, act: () => this.host.reset() } : undefined,
      cautions: suspect ? [clamp ? text().suspect : text().suspectPass] : [],
      marks: { gravity: [{ value: -5, label: text().repelsMark }] },
    };
  }

  readings(): Values {
    const { energy, spin } = this.ledger.update();
    const { motion, momentum, count } = this.bodies;
    return {
      energy,
      angularMomentum: spin,
      x: motion.x[0],
      y: motion.x[1],
      momentumX: momentum[0],
      momentumY: momentum[1],
      bodies: count,
    };
  }

  measured(): Measured {
    const { energy, spin } = this.ledger.update();
    return { energy: [energy, ''], angularMomentum: [spin, ''] };
  }

  graphs(): unknown {
    return orbitsGraphs(this.recording, this.ledger);
  }

  parts(): Parts {
    return { overlay: stageUndoButtons(orbitsHistory) };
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
  private standingOut(): number[] {
    return [...this.bodies.masses.keys()].filter((i) => !this.picture.isInCrowd(i));
  }

  /** What is measured starts again from here. */
  private disturbed(): void {
    this.ledger = new Ledger(this.bodies, this.pinned);
    this.wedges = new Wedges(this.bodies, this.settings.step);
  }

  /** Whether fewer than two bodies are left in view. */
  private get scattered(): boolean {
    const { masses, motion } = this.bodies;
    const { x, y, span } = this.view;
    const inView = (_: number, i: number): boolean =>
      Math.max(Math.abs(motion.x[2 * i] - x), Math.abs(motion.x[2 * i + 1] - y)) < 0.75 * span;
    return masses.filter(inView).length < 2;
  }

  private summary(): string {
    const { scene, gravity, drag, walls } = this.settings;
    const { clamped, count } = this.bodies;
    const words = text().summary;
    const { latest, duration } = this.wedges;
    if (this.scattered) return words.scattered;
    if (gravity === 0) return words.coasting(formatNumber(count));
    if (gravity < 0) return words.repelling(formatNumber(count));
    const pure =
      gravity === 1 && drag === 0 && !walls && !clamped && this.ledger.energyChange < SUSPECT;
    if (!this.untouched || !pure || this.hasCrowd) return words.attracting(formatNumber(count));
    if (scene === 'figure-eight') return words.eight;
    return this.showsAreas && latest
      ? words.areas(formatNumber(duration), precise(latest, 3))
      : words.ellipse;
  }

  /** It goes on as it was unless it is moved. */
  private hold(body: number, x: number, y: number, reach: number): Grip {
    const { bodies } = this;
    const [[fromX, fromY], [vx, vy]] = [
      bodies.motion.x.slice(2 * body),
      bodies.motion.v.slice(2 * body),
    ];
    let [atX, atY] = [fromX, fromY];
    let dragged = false;
    const before = this.snapshot();
    this.held = true;
    bodies.fixed.add(body);
    bodies.place(body, atX, atY);
    return {
      move: (toX, toY) => {
        if (!dragged && Math.hypot(toX - x, toY - y) <= reach / 3) return;
        if (!dragged) recordEdit('move', before);
        this.edited = dragged = true;
        [atX, atY] = [fromX + toX - x, fromY + toY - y];
        bodies.place(body, atX, atY);
        this.untouched = false;
      },
      release: (throwX, throwY) => {
        const share = Math.min(1, HARDEST_THROW / Math.hypot(throwX, throwY));
        if (body !== this.pinned) {
          bodies.fixed.delete(body);
          bodies.place(
            body,
            atX,
            atY,
            dragged ? share * throwX : vx,
            dragged ? share * throwY : vy,
          );
        }
        if (dragged) this.picture.welcome(body);
        this.held = false;
        this.disturbed();
      },
    };
  }

  private startFling(x: number, y: number, reach: number): Grip {
    const pullers = this.hasCrowd && this.pinned < 0 ? [] : this.standingOut();
    const fling = new Fling(this.bodies, pullers, this.settings.flingMass, x, y);
    let dragged = false;
    this.fling = fling;
    return {
      move: (toX, toY) => {
        dragged ||= Math.hypot(toX - x, toY - y) > reach / 3;
        if (dragged) fling.aim(toX, toY, this.settings.view);
      },
      cancel: () => (this.fling = undefined),
      release: () => {
        this.fling = undefined;
        recordEdit('add', this.snapshot());
        this.edited = true;
        this.bodies.add([fling.body]);
        this.picture.welcome(this.bodies.count - 1);
        this.untouched = false;
        this.disturbed();
      },
    };
  }
}
