import { html, nothing } from 'lit';
import type { SessionHost, Slots } from '../../core/experiment.ts';
import { unsettled, type Details, type Measured, type NotReady } from '../../core/sensors.ts';
import { formatNumber } from '../../core/numbers.ts';
import { Recording } from '../../kits/apparatus/recording.ts';
import type { Values } from '../../core/settings.ts';
import { Resonance } from '../../physics/mechanics/resonance.ts';
import {
  bounceFrequency,
  maxShakeWithinStops,
  Spring,
  SPRING_STEP,
} from '../../physics/mechanics/spring.ts';
import { TurningPoints } from '../../physics/mechanics/turning-points.ts';
import { DEGREE, toDigits } from '../../physics/numerics/scalar.ts';
import type { Apparatus, Changed, Status } from '../../kits/apparatus/apparatus.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { text as shared } from '../../kits/apparatus/strings.ts';
import { toolButton } from '../../kits/apparatus/tools.ts';
import { Trail } from '../../render/canvas2d/trail.ts';
import { control } from '../../ui/controls.ts';
import { formatPrecise } from '../../ui/graph-card.ts';
import { Extents } from './extents.ts';
import { resonanceGraph, timeGraphs } from './graphs.ts';
import { drawBars, drawForces, drawSpring } from './picture.ts';
import { specs, type SpringSettings } from './settings.ts';
import { text } from './strings.ts';
import { isOverdamped, springSummary } from './summary.ts';
import {
  afterChange,
  DEFAULT_SHAKE,
  ownDrag,
  restoreDrag,
  settlesSlowly,
  startTrace,
} from './trace.ts';

/** The time that the graphs span, in s, and the most bounces that they can show clearly. */
const HISTORY = 20;
const MAX_BOUNCES = 40;
/** Steps between points of the trail. */
const TRAIL_STRIDE = 32;
/** m/s */
const MAX_THROW_SPEED = 12;
/** An energy below this, in J, is rounding error. */
const AT_REST = 1e-12;
/** m. A sweep's shake is never cut below this. */
const MIN_SHAKE = 1e-4;

export class SpringApparatus implements Apparatus<SpringSettings> {
  readonly timeStep = SPRING_STEP;
  readonly unit = 'm';
  readonly recording = new Recording({
    rise: () => this.spring.rise,
    across: () => this.spring.x,
    kinetic: () => this.spring.kineticEnergy,
    elastic: () => this.spring.elasticEnergy,
    gravitational: () => this.spring.gravitationalEnergy,
    total: () => this.spring.energy,
  });

  private settings!: SpringSettings;
  private spring!: Spring;
  private resonance!: Resonance;
  private extents!: Extents;
  private readonly turns = new TurningPoints();
  private readonly trail = new Trail(720);
  private steps = 0;
  /** Whether the user has thrown the bob, so that the starting settings do not describe the motion. */
  private thrown = false;

  constructor(private readonly host: SessionHost) {}

  start(settings: SpringSettings): void {
    this.spring = new Spring(settings, settings.pull, settings.startAngle * DEGREE);
    this.resonance = new Resonance();
    this.thrown = false;
    this.useSettings(settings);
    this.extents = new Extents(this.spring);
    this.recording.restart(Math.min(HISTORY, MAX_BOUNCES / bounceFrequency(settings)));
    this.turns.clear();
    this.trail.clear();
  }

  restartsOn(changed: Changed<SpringSettings>): boolean {
    return changed('pull', 'startAngle');
  }

  apply(settings: SpringSettings, changed: Changed<SpringSettings>): void {
    if (changed('mass', 'stiffness', 'drag', 'gravity', 'restLength', 'shortest', 'longest')) {
      this.resonance = new Resonance();
      this.spring.sinceStop = Infinity;
      this.turns.clear();
      this.recording.seconds = Math.min(HISTORY, MAX_BOUNCES / bounceFrequency(settings));
    }
    if (changed('shake', 'frequency', 'sweep')) {
      this.turns.clear();
      this.resonance.disturb();
    }
    this.useSettings(settings);
    const { x, y, vx, vy } = this.spring;
    this.spring.place(x, y, vx, vy);
    this.extents.update();
  }

  step(time: number): void {
    const { spring } = this;
    spring.step();
    this.resonance.watch(spring, this.settings.sweep);
    this.turns.watch(time, spring.rise, spring.vy);
    if (this.steps++ % TRAIL_STRIDE > 0) return;
    this.trail.add(spring.x, spring.y);
    this.extents.update(TRAIL_STRIDE * SPRING_STEP);
  }

  aim(camera: Camera): void {
    this.extents.aim(camera);
  }

  draw(sketch: Sketch, lead: number): void {
    const { spring, settings, extents } = this;
    if (settings.trail) sketch.trail(this.trail, 'accent', 1.5, 0.7);
    drawSpring(sketch, spring, lead, extents.nearsShortStop);
    if (settings.forces) drawForces(sketch, spring, extents.force);
    if (settings.bars) drawBars(sketch, spring, extents.energy);
  }

  /** A touch anywhere catches the bob, which may be too quick to hit. */
  grab(x: number, y: number, touchRadius: number): Gesture {
    const { spring } = this;
    const near = Math.hypot(x - spring.x, y - spring.y) < 2 * touchRadius;
    const before = [spring.x, spring.y, spring.vx, spring.vy] as const;
    const [offsetX, offsetY] = near ? [spring.x - x, spring.y - y] : [0, 0];
    const move = (toX: number, toY: number): void => {
      spring.place(toX + offsetX, toY + offsetY);
      this.extents.update();
    };
    spring.held = true;
    move(x, y);
    return {
      move,
      cancel() {
        spring.place(...before);
        spring.held = false;
      },
      release: (vx, vy) => {
        const share = Math.min(1, MAX_THROW_SPEED / Math.hypot(vx, vy));
        spring.place(spring.x, spring.y, share * vx, share * vy);
        spring.held = false;
        this.thrown = true;
        this.resonance.disturb();
        this.trail.clear();
        this.turns.clear();
      },
    };
  }

  status(): Status {
    const { settings } = this;
    const { mass, stiffness, shake, drag, addedDrag, sweep, shortest, longest } = settings;
    const cautions = [];
    if (shortest > longest) cautions.push(text().stopsCross(formatNumber(longest)));
    if (shake > 0 && settlesSlowly(settings)) cautions.push(text().neverSettles);
    if (addedDrag > 0)
      cautions.push(text().dragAdded(formatNumber(ownDrag(settings)), formatNumber(drag)));
    return {
      summary: springSummary(this.spring, settings),
      subject: text().subject(formatNumber(mass), formatNumber(stiffness)),
      hint: text().hint,
      // Rounding leaves a few 10⁻¹⁶ J in a bob at rest.
      readout: text().readout(formatPrecise(Number(this.spring.energy.toFixed(6)), 3)),
      action:
        addedDrag > 0 && !sweep
          ? { label: text().restoreDrag, act: () => this.host.adjust(restoreDrag(this.settings)) }
          : undefined,
      cautions,
    };
  }

  readings(): Values {
    const { x, y, energy, length, frequency, setup } = this.spring;
    return { x, y, energy, length, frequency, shake: setup.shake };
  }

  measured(): Measured {
    const { turns, resonance, spring, settings } = this;
    const { waits } = shared();
    const atRest = Math.abs(spring.energy) < AT_REST;
    const energy = [atRest ? 0 : spring.energy, 'J'] as const;
    if (settings.shake > 0) {
      const wait = resonance.settled
        ? undefined
        : unsettled(settings.sweep ? waits.sweeping : waits.gain);
      return {
        gain: [resonance.gain, '', wait],
        period: [turns.period, 's', wait],
        reach: [turns.latest, 'm', wait],
        energy,
      };
    }
    if (isOverdamped(settings)) return { energy };
    const reason = atRest ? waits.atRest : waits.cycle;
    return {
      period: [turns.period, 's', turns.period ? undefined : unsettled(reason)],
      reach: [turns.latest, 'm'],
      energy,
    };
  }

  wait(): NotReady | undefined {
    return this.spring.held ? unsettled(shared().waits.held) : undefined;
  }

  conditions(): Values {
    const { frequency, setup } = this.spring;
    return {
      ...(setup.shake > 0 && { frequency, shake: setup.shake }),
      ...(this.thrown && { pull: '', startAngle: '' }),
    };
  }

  details(): Details {
    return this.spring.hitsStop ? { stop: [text().rows.stop, () => text().rows.stopHit] } : {};
  }

  graphs(): unknown {
    const pick = (frequency: number): void =>
      this.host.adjust({ frequency, sweep: false, shake: this.settings.shake || DEFAULT_SHAKE });
    const curve = resonanceGraph(this.spring, this.resonance, pick);
    const others = timeGraphs(this.recording, this.spring, this.turns.period);
    return this.settings.shake > 0 ? [curve, ...others] : [...others, curve];
  }

  slots(): Slots {
    const { host, settings } = this;
    const sweeping = settings.sweep && settings.shake > 0;
    const shown = sweeping ? toDigits(this.spring.frequency, 3) : host.settings().frequency;
    const toggleSweep = (): void =>
      host.adjust(
        sweeping ? { sweep: false, shake: 0, ...restoreDrag(settings) } : startTrace(settings),
      );
    const marks = [{ value: bounceFrequency(settings), label: text().bounceMark }];
    const slider = control(specs.frequency, shown, marks, (frequency, way) =>
      host.adjust({ frequency, sweep: false }, way),
    );
    return {
      toolbar: toolButton(text().sweep, toggleSweep, sweeping),
      extraPanel: settings.shake > 0 ? html`<div class="controls main">${slider}</div>` : nothing,
    };
  }

  private useSettings(settings: SpringSettings): void {
    const { spring } = this;
    const following = afterChange(this.settings ?? settings, settings);
    // The gain does not depend on the shake, so a sweep can use one that keeps the bob off the stops.
    const maxShake = settings.sweep
      ? Math.max(toDigits(maxShakeWithinStops(settings), 2), MIN_SHAKE)
      : Infinity;
    this.settings = settings;
    spring.setup = { ...settings, shake: Math.min(settings.shake, maxShake) };
    spring.frequency = settings.sweep ? this.resonance.sweptFrequency(spring) : settings.frequency;
    if (following) this.host.adjust(following);
  }
}
