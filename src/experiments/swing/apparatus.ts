import { html } from 'lit';
import type { SessionHost, Slots } from '../../core/experiment.ts';
import { unsettled, type Details, type Measured } from '../../core/sensors.ts';
import { formatNumber } from '../../core/numbers.ts';
import { Recording } from '../../kits/apparatus/recording.ts';
import type { Values } from '../../core/settings.ts';
import { swingGrowth } from '../../physics/mechanics/swing-stability.ts';
import { ownAngularFrequency, Swing, SWING_STEP } from '../../physics/mechanics/swing.ts';
import { TurningPoints } from '../../physics/mechanics/turning-points.ts';
import { clamp, DEGREE } from '../../physics/numerics/scalar.ts';
import type { Apparatus, Changed, Status } from '../../kits/apparatus/apparatus.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { text as shared } from '../../kits/apparatus/strings.ts';
import { Trail } from '../../render/canvas2d/trail.ts';
import { formatPrecise } from '../../ui/graph-card.ts';
import { StabilityMap, timeGraphs } from './graphs.ts';
import { drawPlayground, drawRider, aimCameraAtSwing } from './picture.ts';
import type { SwingSettings } from './settings.ts';
import { text } from './strings.ts';
import { isSmall, pumpingSummary } from './summary.ts';

/** The time that the graphs span, in s. */
const HISTORY = 30;
/** s after the last press at which the rider goes back to the pumping that is set. */
const MANUAL_TIME = 5;
/** m from the centre of mass within which a touch holds the rider. */
const BODY_RADIUS = 0.55;
/** The fastest throw, as angular velocity ÷ the natural angular frequency. At 2 the swing just goes over the top. */
const MAX_THROW_SPEED = 2.4;

export class SwingApparatus implements Apparatus<SwingSettings> {
  readonly timeStep = SWING_STEP;
  readonly unit = 'm';
  readonly recording = new Recording({
    angle: () => this.swing.angle / DEGREE,
    length: () => this.swing.lengthAt(0),
  });

  private settings!: SwingSettings;
  private swing!: Swing;
  private readonly turns = new TurningPoints();
  private readonly trail = new Trail(700);
  private readonly map: StabilityMap;
  /** The growth rate that the theory of small swings predicts, in 1/s. */
  private predicted = 0;
  private pressed = false;
  /** Whether the swing has gone over the top, and has not swung to and fro since. */
  private looping = false;
  /** The seconds left before pumping by hand ends. */
  private manualTimeLeft = 0;
  /** The seconds since pumping by hand ended, or undefined if there has been none. */
  private sinceManual: number | undefined;
  /** Whether the user has moved the rider, so that the starting angle does not describe the motion. */
  private thrown = false;

  constructor(host: SessionHost) {
    this.map = new StabilityMap((changes) => host.adjust(changes));
  }

  start(settings: SwingSettings): void {
    this.swing = new Swing(settings, settings.startAngle * DEGREE);
    this.manualTimeLeft = 0;
    this.sinceManual = undefined;
    this.pressed = this.looping = this.thrown = false;
    this.recording.restart(HISTORY);
    this.trail.clear();
    this.turns.clear();
    this.useSettings(settings);
  }

  restartsOn(changed: Changed<SwingSettings>): boolean {
    return changed('startAngle');
  }

  apply(settings: SwingSettings, changed: Changed<SwingSettings>): void {
    if (changed('length', 'stroke', 'pump', 'drag')) this.turns.clear();
    if (changed('length')) this.trail.clear();
    this.swing.change(settings);
    this.useSettings(settings);
  }

  step(time: number): void {
    const { swing } = this;
    if (!this.pressed && this.manualTimeLeft > 0 && (this.manualTimeLeft -= SWING_STEP) <= 0)
      swing.setPosture(undefined);
    if (this.sinceManual !== undefined && this.manualTimeLeft <= 0) this.sinceManual += SWING_STEP;
    const before = swing.angle;
    swing.step();
    if (swing.held) return;
    if (Math.abs(swing.angle - before) > Math.PI) {
      this.looping = true;
      this.turns.clear();
    }
    this.turns.watch(time, swing.angle, swing.angularVelocity);
    this.looping &&= this.turns.period === undefined;
    const length = swing.lengthAt(0);
    this.trail.add(length * Math.sin(swing.angle), -length * Math.cos(swing.angle));
  }

  aim(camera: Camera): void {
    const { angle, angularVelocity, setup } = this.swing;
    // Looking ahead gives the view time to open before the rider gets there.
    const amplitude = Math.hypot(angle, (0.8 * angularVelocity) / ownAngularFrequency(setup));
    aimCameraAtSwing(
      camera,
      setup,
      this.looping ? Math.PI : Math.max(this.turns.farthest, amplitude),
    );
  }

  draw(sketch: Sketch, lead: number): void {
    const { swing } = this;
    drawPlayground(sketch, swing.setup, this.turns.latest);
    drawRider(
      sketch,
      swing.setup,
      swing.angle + lead * swing.angularVelocity,
      swing.lengthAt(lead),
    );
    if (this.settings.trail) sketch.trail(this.trail, 'caution', 1.75, 1);
  }

  grab(x: number, y: number, touchRadius: number): Gesture {
    const { angle } = this.swing;
    const length = this.swing.lengthAt(0);
    const distance = Math.hypot(x - length * Math.sin(angle), y + length * Math.cos(angle));
    // In the middle of pumping, a rider who passes under the finger must not be caught.
    return distance < BODY_RADIUS + touchRadius && this.manualTimeLeft < MANUAL_TIME - 2
      ? this.hold(Math.atan2(x, -y) - angle)
      : this.press();
  }

  status(): Status {
    const { length, pump, stroke } = this.settings;
    const { latest, period, farthest } = this.turns;
    return {
      summary: this.summary(),
      subject:
        this.manualTimeLeft > 0
          ? text().subjectByHand(formatNumber(length))
          : text().subject(formatNumber(length), formatNumber(stroke), formatNumber(pump)),
      hint: text().hint,
      readout:
        latest && period
          ? text().readout(formatPrecise(latest / DEGREE, 3), formatPrecise(period, 4))
          : '',
      action: this.atRest
        ? { label: text().nudge, act: () => this.swing.place(0, 0.05) }
        : undefined,
      cautions: this.looping || farthest > 91 * DEGREE ? [text().slack] : [],
      marks: { pump: [{ value: 2, label: text().twiceMark }] },
    };
  }

  readings(): Values {
    const { swing } = this;
    return {
      angle: swing.angle / DEGREE,
      angularVelocity: swing.angularVelocity / DEGREE,
      length: swing.lengthAt(0),
      growthRate: this.predicted,
    };
  }

  measured(): Measured {
    const { latest, period, growth } = this.turns;
    return {
      swingAngle: [latest && latest / DEGREE, '°', period ? undefined : unsettled(this.waitReason)],
      period: [period, 's'],
      growthRate: [growth, '1/s'],
    };
  }

  conditions(): Values {
    return {
      ...(this.handPumped && { pump: shared().rows.byHand }),
      ...(this.thrown && { startAngle: '' }),
    };
  }

  details(): Details {
    if (this.sinceManual === undefined) return {};
    const when = this.handPumped ? 'now' : 'earlier';
    return { handPumped: [shared().rows.handPumped, () => shared().rows[when]] };
  }

  graphs(): unknown {
    const { settings, predicted, turns } = this;
    const byHand = this.manualTimeLeft > 0;
    const contrary = turns.trend === (predicted > 0 ? 'shrinking' : 'growing');
    const follows = !this.atRest && !this.looping && !contrary && isSmall(this.swing, turns);
    return [
      ...timeGraphs(this.recording, settings, turns, byHand),
      this.map.graph(settings, predicted, byHand ? 'byHand' : follows ? 'follows' : 'differs'),
    ];
  }

  slots(): Slots {
    return { toolbar: html`<a class="tool" href="#/dish">${text().toDish}</a>` };
  }

  /** Whether a hand pumped any of the last three swings, from which the readings come. */
  private get handPumped(): boolean {
    const period = this.turns.period ?? (2 * Math.PI) / ownAngularFrequency(this.settings);
    return (this.sinceManual ?? Infinity) < 3.5 * period;
  }

  /** Why the swing has no period yet. */
  private get waitReason(): string {
    const { waits } = shared();
    if (this.swing.held) return waits.held;
    if (this.atRest) return waits.atRest;
    return this.looping ? waits.looping : waits.cycle;
  }

  private get atRest(): boolean {
    return this.swing.angle === 0 && this.swing.angularVelocity === 0;
  }

  private useSettings(settings: SwingSettings): void {
    this.settings = settings;
    this.predicted = swingGrowth(settings);
  }

  private summary(): string {
    const words = text().summary;
    if (this.swing.held) return words.held;
    if (this.atRest) return words.atRest;
    if (this.looping) return words.looping;
    if (this.manualTimeLeft > 0) return this.settings.stroke > 0 ? words.byHand : words.noStroke;
    return pumpingSummary(this.swing, this.turns, this.predicted);
  }

  /** `offset` is the angle from the rider to the finger. */
  private hold(offset: number): Gesture {
    const { swing } = this;
    /** m from the pivot to the finger. */
    let radius = swing.setup.length;
    swing.held = this.thrown = true;
    swing.place(swing.angle, 0);
    this.turns.clear();
    this.trail.clear();
    this.looping = false;
    return {
      // Only the finger's bearing counts, so the view may open as the rider is lifted.
      freesCamera: true,
      move(x, y) {
        radius = Math.max(Math.hypot(x, y), swing.setup.length / 2);
        swing.place(Math.atan2(x, -y) - offset, 0);
      },
      release: (vx, vy) => {
        const at = swing.angle + offset;
        const limit = MAX_THROW_SPEED * ownAngularFrequency(swing.setup);
        swing.place(
          swing.angle,
          clamp((vx * Math.cos(at) + vy * Math.sin(at)) / radius, -limit, limit),
        );
        swing.held = false;
      },
    };
  }

  /** The rider stands while the finger is down, and squats when it lifts. */
  private press(): Gesture {
    const order = (pressed: boolean): void => {
      this.pressed = pressed;
      this.manualTimeLeft = MANUAL_TIME;
      this.sinceManual = 0;
      this.swing.setPosture(pressed ? 1 : -1);
    };
    order(true);
    return { release: () => order(false) };
  }
}
