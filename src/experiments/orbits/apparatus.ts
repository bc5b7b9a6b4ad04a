import type { Host } from '../../core/experiment.ts';
import { formatNumber, signed } from '../../core/numbers.ts';
import { Recording } from '../../core/recording.ts';
import type { Values } from '../../core/settings.ts';
import { Bodies } from '../../physics/mechanics/bodies.ts';
import type { Apparatus, Grip, Words } from '../../ui/apparatus/apparatus.ts';
import type { Camera } from '../../ui/apparatus/camera.ts';
import type { Sketch } from '../../ui/apparatus/sketch.ts';
import { precise } from '../../ui/graph-card.ts';
import { Fling } from './fling.ts';
import { orbitsGraphs } from './graphs.ts';
import { Ledger } from './ledger.ts';
import { OrbitsPicture } from './picture.ts';
import { specs, STARTS, type OrbitsSettings } from './settings.ts';
import { text } from './strings.ts';
import { WEDGE_TIME, Wedges } from './wedges.ts';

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

  private settings!: OrbitsSettings;
  private bodies!: Bodies;
  private picture!: OrbitsPicture;
  private ledger!: Ledger;
  private wedges!: Wedges;
  /** The scene's pinned body, or −1. */
  private pinned = -1;
  /** The scene's bodies are as it placed them, and no others have joined. */
  private untouched = true;
  private readonly flings = new Set<Fling>();

  constructor(private readonly host: Host) {}

  get timeStep(): number {
    return this.settings.step;
  }

  start(settings: OrbitsSettings, seed: number): void {
    const start = STARTS[settings.scene].bodies(Math.round(settings.count), seed);
    this.settings = settings;
    this.bodies = new Bodies(settings, start);
    this.pinned = start.findIndex(({ pinned }) => pinned);
    this.picture = new OrbitsPicture(
      this.bodies,
      this.pinned + 1,
      this.hasCrowd ? start.length : 0,
    );
    this.recording.restart(HISTORY);
    this.disturbed();
    this.untouched = true;
  }

  restartsOn(changed: ReadonlySet<keyof OrbitsSettings>): boolean {
    return changed.has('scene') || changed.has('count');
  }

  apply(settings: OrbitsSettings): void {
    const lawsChanged = LAWS.some((name) => settings[name] !== this.settings[name]);
    if (settings.gravity !== this.settings.gravity) this.untouched = false;
    this.settings = this.bodies.laws = settings;
    if (lawsChanged) this.disturbed();
  }

  step(): void {
    const { method, step } = this.settings;
    this.bodies.step(method, step);
    this.picture.watch(step);
    this.wedges.watch();
  }

  aim(camera: Camera): void {
    const { scene, view, walls } = this.settings;
    if (walls) camera.aim(0, 0, Math.max(view, 4));
    else camera.aim(STARTS[scene].middle ?? 0, 0, view);
  }

  draw(sketch: Sketch, lead: number): void {
    const { picture, settings } = this;
    picture.drawBackdrop(sketch);
    if (this.showsAreas) this.wedges.draw(sketch);
    picture.draw(sketch, lead, settings.trails);
    for (const fling of this.flings) fling.draw(sketch, picture.inkOf(this.bodies.count));
  }

  /** A body that stands out is dragged. Anywhere else, a new one is flung. */
  grab(x: number, y: number, reach: number): Grip | undefined {
    const at = this.bodies.motion.x;
    const distance = (i: number): number => Math.hypot(at[2 * i] - x, at[2 * i + 1] - y);
    const [nearest] = this.standingOut().sort((a, b) => distance(a) - distance(b));
    if (distance(nearest) < 1.3 * reach) return this.hold(nearest, x, y, reach);
    if (this.bodies.count + this.flings.size < MOST_BODIES) return this.fling(x, y);
    this.host.notify(text().full(formatNumber(MOST_BODIES)));
    return undefined;
  }

  words(): Words {
    const { gravity, drag, walls, clamp } = this.settings;
    const { energyChange, energy } = this.ledger;
    const options = text().options;
    const playful = [
      drag > 0 && options.drag,
      walls && options.walls,
      clamp && options.clamp,
    ].filter(Boolean);
    const suspect = drag === 0 && energyChange > SUSPECT;
    return {
      summary:
        playful.length > 0
          ? text().playful(this.summary(), playful.join(options.and))
          : this.summary(),
      subject: text().subject(formatNumber(this.bodies.count), signed(gravity, 3)),
      hint: this.pinned < 0 ? text().hint : text().attractorHint,
      readout: text().readout(precise(energy, 5).replace('-', '−')),
      cautions: suspect ? [text().suspect] : [],
      marks: { gravity: [{ value: 0, label: text().repelsMark }] },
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

  graphs(): unknown {
    return orbitsGraphs(this.recording, this.ledger);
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

  private summary(): string {
    const { scene, gravity, drag } = this.settings;
    const words = text().summary;
    const count = formatNumber(this.bodies.count);
    const area = this.wedges.latest;
    if (gravity === 0) return words.coasting(count);
    if (gravity < 0) return words.repelling(count);
    const asPlanned =
      this.untouched && gravity === 1 && drag === 0 && this.ledger.energyChange < SUSPECT;
    if (asPlanned && this.showsAreas && area && this.bodies.count === 2)
      return words.areas(formatNumber(WEDGE_TIME), precise(area, 3));
    if (asPlanned && scene === 'figure-eight') return words.eight;
    return asPlanned && !this.hasCrowd ? words.ellipse : words.attracting(count);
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
    bodies.fixed.add(body);
    bodies.place(body, atX, atY);
    this.disturbed();
    return {
      move: (toX, toY) => {
        dragged ||= Math.hypot(toX - x, toY - y) > reach / 3;
        if (!dragged || bodies !== this.bodies) return;
        [atX, atY] = [fromX + toX - x, fromY + toY - y];
        bodies.place(body, atX, atY);
        this.picture.welcome(body);
        this.untouched = false;
        this.disturbed();
      },
      release: (throwX, throwY) => {
        if (body === this.pinned || bodies !== this.bodies) return;
        const share = Math.min(1, HARDEST_THROW / Math.hypot(throwX, throwY));
        bodies.fixed.delete(body);
        if (dragged) bodies.place(body, atX, atY, share * throwX, share * throwY);
        else bodies.place(body, atX, atY, vx, vy);
        this.disturbed();
      },
    };
  }

  private fling(x: number, y: number): Grip {
    const fling = new Fling(this.settings.flingMass, x, y, this.settings.view);
    this.flings.add(fling);
    return {
      move: (toX, toY) =>
        fling.aim(
          toX,
          toY,
          this.bodies,
          this.hasCrowd && this.pinned < 0 ? [] : this.standingOut(),
        ),
      release: () => {
        this.flings.delete(fling);
        this.bodies.add([fling.body]);
        this.picture.welcome(this.bodies.count - 1);
        this.untouched = false;
        this.disturbed();
      },
    };
  }
}
