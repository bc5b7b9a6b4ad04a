import type { SessionHost, Slots } from '../../core/experiment.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import { unsettled, type Details, type Measured, type NotReady } from '../../core/sensors.ts';
import { formatNumber } from '../../core/numbers.ts';
import { Recording } from '../../kits/apparatus/recording.ts';
import type { Values } from '../../core/settings.ts';
import { readArms } from '../../physics/mechanics/arms.ts';
import { Linkage } from '../../physics/mechanics/linkage.ts';
import { MOBILE_STEP } from '../../physics/mechanics/mobile.ts';
import { TurningPoints } from '../../physics/mechanics/turning-points.ts';
import { clamp, DEGREE } from '../../physics/numerics/scalar.ts';
import type { Apparatus, Changed, Status } from '../../kits/apparatus/apparatus.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { text as shared } from '../../kits/apparatus/strings.ts';
import { formatCompact, formatPrecise } from '../../ui/graph-card.ts';
import { Editor } from './editor.ts';
import { MIN_ERROR, MIN_SEPARATION, mobileGraphs } from './graphs.ts';
import { MobilePicture } from './picture.ts';
import type { MobileSettings } from './settings.ts';
import { text } from './strings.ts';
import { INITIAL_OFFSET, MobilePair } from './pair.ts';

/** The time that the graphs span, in s. */
const HISTORY = 60;
/** Steps between points of the trails. */
const TRAIL_STRIDE = 16;
/** rad/s: the fastest that a throw turns a yoke. */
const MAX_THROW_SPEED = 8;
/** A larger error in the energy shows in its eleventh digit. */
const EXACT = 1e-11;

export class MobileApparatus implements Apparatus<MobileSettings> {
  readonly timeStep = MOBILE_STEP;
  readonly unit = 'm';
  readonly recording = new Recording({
    separation: () => Math.max(this.pair.separation, MIN_SEPARATION),
    error: () => Math.max(this.pair.energyError, MIN_ERROR),
    kinetic: () => this.pair.linkage.kineticEnergy(this.pair.first.state),
    potential: () => this.pair.linkage.potentialEnergy(this.pair.first.state),
  });

  private settings!: MobileSettings;
  private pair!: MobilePair;
  private picture!: MobilePicture;
  private readonly editor: Editor;
  /** The turning points of the top yoke. */
  private readonly turns = new TurningPoints();
  /** While a finger holds it, the mobile keeps still. */
  private held = false;
  private steps = 0;
  /** Whether the present motion began at the starting angles that are set. */
  private fromStart = true;

  constructor(host: SessionHost) {
    this.editor = new Editor(host);
  }

  start(settings: MobileSettings): void {
    this.settings = settings;
    const linkage = new Linkage(readArms(settings.arms)!);
    this.rebuild(linkage, this.startAngles(linkage));
    this.held = false;
    this.recording.restart(HISTORY);
  }

  restartsOn(changed: Changed<MobileSettings>): boolean {
    return changed('startAngle', 'lowerAngle');
  }

  /** New masses and lengths carry on from the present pose. A new shape goes back to the start. */
  apply(settings: MobileSettings, changed: Changed<MobileSettings>): void {
    this.settings = settings;
    if (!changed('arms')) return;
    const { first, linkage: old } = this.pair;
    const linkage = new Linkage(readArms(settings.arms)!);
    const shapeOf = ({ arms }: Linkage): string => arms.map(({ parent }) => parent).join();
    if (shapeOf(linkage) === shapeOf(old)) this.rebuild(linkage, first.angles, first.rates);
    else this.rebuild(linkage, this.startAngles(linkage));
  }

  step(): void {
    if (this.held) return;
    const { pair } = this;
    pair.step();
    if (this.steps++ % TRAIL_STRIDE > 0) return;
    this.picture.extendTrails();
    // This time excludes the time for which the mobile was held.
    this.turns.watch(
      this.steps * MOBILE_STEP,
      pair.first.state[0],
      pair.linkage.ratesOf(pair.first.state)[0],
    );
  }

  aim(camera: Camera): void {
    this.picture.aim(camera);
  }

  draw(sketch: Sketch): void {
    this.picture.draw(sketch, this.settings, this.editor.chosen(this.pair.linkage.arms.length));
  }

  /** A touch catches the nearest mass, and selects its arm. Only a drag changes the motion. */
  grab(x: number, y: number, touchRadius: number): Gesture | undefined {
    const { pair, picture } = this;
    const { first } = pair;
    first.locate();
    const distances = Array.from(first.xs, (at, i) => Math.hypot(at - x, first.ys[i] - y));
    const arm = distances.indexOf(Math.min(...distances));
    if (distances[arm] > 4 * touchRadius) return undefined;
    const [offsetX, offsetY] = [first.xs[arm] - x, first.ys[arm] - y];
    let dragged = false;
    this.held = true;
    this.editor.choose(arm);
    const release = (rates?: number[]): void => {
      pair.release(first.angles, rates);
      this.fromStart = false;
      picture.restart();
      this.turns.clear();
    };
    return {
      move(toX, toY) {
        dragged ||= Math.hypot(toX - x, toY - y) > touchRadius / 3;
        if (!dragged) return;
        first.drag(arm, toX + offsetX, toY + offsetY);
        release();
      },
      release: (vx, vy) => {
        this.held = false;
        if (dragged)
          release(
            first
              .turnsFor(arm, vx, vy)
              .map((rate) => clamp(rate, -MAX_THROW_SPEED, MAX_THROW_SPEED)),
          );
      },
    };
  }

  status(): Status {
    const { first, linkage, energyError } = this.pair;
    return {
      summary: this.summary(),
      subject: text().subject(formatNumber(linkage.arms.length)),
      hint: text().hint,
      readout: text().readout(formatPrecise(first.energy, 12)),
      cautions:
        energyError > EXACT
          ? [text().inexact(formatCompact(10 ** Math.ceil(Math.log10(energyError)), 1))]
          : [],
    };
  }

  readings(): Values {
    const { first, separation } = this.pair;
    return { energy: first.energy, angle: first.state[0] / DEGREE, separation };
  }

  measured(): Measured {
    const { first, separation } = this.pair;
    return { energy: [first.energy, 'J'], separation: [separation, '°'] };
  }

  wait(): NotReady | undefined {
    return this.held ? unsettled(shared().waits.held) : undefined;
  }

  conditions(): Values {
    return { arms: this.settings.arms, ...(!this.fromStart && { startAngle: '', lowerAngle: '' }) };
  }

  details(): Details {
    const { arms } = this.pair.linkage;
    const mass = arms.reduce((sum, arm) => sum + arm.mass, 0);
    const mark = fingerprint(this.settings.arms);
    const name = (): string =>
      shared().rows.mobileName(formatNumber(arms.length), formatNumber(mass), mark);
    return { mobile: [shared().rows.mobile, name] };
  }

  graphs(): unknown {
    return mobileGraphs(this.recording, this.pair);
  }

  slots(): Slots {
    return this.editor.slots();
  }

  private startAngles({ size }: Linkage): number[] {
    const { startAngle, lowerAngle } = this.settings;
    return Array.from(
      { length: size },
      (_, yoke) => DEGREE * (yoke === 0 ? startAngle : lowerAngle),
    );
  }

  private rebuild(linkage: Linkage, angles: number[], rates?: number[]): void {
    this.pair = new MobilePair(linkage);
    this.pair.release(angles, rates);
    this.fromStart = rates === undefined;
    this.picture = new MobilePicture(this.pair);
    this.turns.clear();
    this.steps = 0;
  }

  private summary(): string {
    const words = text().summary;
    const { first, partedAfter, drifted, linkage } = this.pair;
    const { steadyPeriod } = this.turns;
    const { twin } = this.settings;
    const gap = formatNumber(INITIAL_OFFSET);
    if (this.held) return words.held;
    if (first.energy === 0) return words.atRest;
    if (twin && partedAfter !== undefined) return words.parted(gap, formatNumber(partedAfter, 2));
    if (twin && drifted) return words.drifting(gap);
    if (steadyPeriod) return words.regular(formatPrecise(steadyPeriod, 3));
    return twin ? words.together(gap) : words.alone(formatNumber(linkage.arms.length));
  }
}
