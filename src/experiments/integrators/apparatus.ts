import { nothing } from 'lit';
import type { SessionHost, Slots } from '../../core/experiment.ts';
import { stale, type Measured, type NotReady } from '../../core/sensors.ts';
import { formatNumber } from '../../core/numbers.ts';
import { Recording } from '../../kits/apparatus/recording.ts';
import type { Values } from '../../core/settings.ts';
import { distanceBetween } from '../../physics/mechanics/convergence.ts';
import { METHODS, type Method } from '../../physics/mechanics/integrators.ts';
import { TEST_SYSTEMS } from '../../physics/mechanics/test-systems.ts';
import { Integration } from '../../physics/mechanics/integration.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { Apparatus, Changed, Status } from '../../kits/apparatus/apparatus.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import { formatCompact } from '../../ui/graph-card.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import type { Ink } from '../../render/inks.ts';
import { text as shared } from '../../kits/apparatus/strings.ts';
import { methodSpec } from '../../kits/apparatus/specs.ts';
import { toolButton } from '../../kits/apparatus/tools.ts';
import { describeArea, ConvergenceGraph, METHOD_INKS, probesOf, timeGraphs } from './graphs.ts';
import { Panel, type Cell } from './panel.ts';
import { planeOf, type Plane } from './plane.ts';
import { specs, type IntegratorsSettings } from './settings.ts';
import { text } from './strings.ts';
import { ReferenceSolution } from './reference.ts';

/** The time that the graphs span, in s, and the fewest steps that they span. */
const HISTORY = 60;
const MIN_STEPS = 200;
/** The chosen method's panel, and the five round it. */
const LARGE: Cell = { x: -0.5, y: 0.5, side: 2 };
const SMALL: Cell[] = [
  { x: 1, y: 1, side: 1 },
  { x: 1, y: 0, side: 1 },
  { x: 1, y: -1, side: 1 },
  { x: 0, y: -1, side: 1 },
  { x: -1, y: -1, side: 1 },
];
/** The gap round each panel. The stage is three units wide. */
const GUTTER = 0.018;
/** CSS pixels. A narrower panel has room for its name, but not for its area. */
const MIN_WIDTH_FOR_AREA = 85;
const PATCH_RADII = { oscillator: 0.2, pendulum: 0.25, orbit: 0.05 };

export class IntegratorsApparatus implements Apparatus<IntegratorsSettings> {
  readonly hintIsBelow = true;
  readonly recording: Recording = new Recording(
    probesOf((method) => this.panels[method].integration),
  );

  private settings!: IntegratorsSettings;
  private panels!: Record<Method, Panel>;
  private reference!: ReferenceSolution;
  private plane!: Plane;
  /** The methods that are not chosen, in the order of their cells. */
  private others: Method[] = [];
  /** Where a finger is about to put the start, on the stage. */
  private picking: [number, number] | undefined;
  /** A script has changed the step, so the errors come from steps of several lengths. */
  private mixedSteps = false;
  private readonly convergence = new ConvergenceGraph((step) => this.host.adjust({ step }));

  constructor(private readonly host: SessionHost) {}

  get timeStep(): number {
    return this.settings.step;
  }

  start(settings: IntegratorsSettings): void {
    const system = TEST_SYSTEMS[settings.system];
    const start = system.admit(settings.startPosition, settings.startVelocity);
    const panels = METHODS.map((method) => {
      const integration = new Integration(system, method, start, PATCH_RADII[settings.system]);
      return [method, new Panel(integration, METHOD_INKS[method])];
    });
    this.panels = Object.fromEntries(panels) as Record<Method, Panel>;
    this.picking = undefined;
    this.mixedSteps = false;
    this.reference = new ReferenceSolution(system, start);
    this.recording.restart(Math.max(HISTORY, MIN_STEPS * settings.step));
    this.showPlane(settings);
    this.useSettings(settings);
  }

  restartsOn(changed: Changed<IntegratorsSettings>, byHand: boolean): boolean {
    return changed('system', 'startPosition', 'startVelocity') || (byHand && changed('step'));
  }

  apply(settings: IntegratorsSettings, changed: Changed<IntegratorsSettings>): void {
    this.mixedSteps ||= changed('step');
    if (changed('phasePlane')) this.showPlane(settings);
    this.useSettings(settings);
  }

  step(): void {
    for (const method of METHODS) this.panels[method].step(this.timeStep);
    this.reference.step(this.timeStep);
  }

  aim(camera: Camera): void {
    camera.aim(0, 0, 3 + 4 * GUTTER);
  }

  draw(sketch: Sketch, lead: number): void {
    this.drawPanel(sketch, this.settings.method, LARGE, lead);
    this.others.forEach((method, i) => this.drawPanel(sketch, method, SMALL[i], lead));
    if (this.picking)
      sketch
        .circle(...this.picking, 16 * sketch.point)
        .fill('text', 0.15)
        .stroke('text', 1.5);
  }

  /** A touch on a small panel selects its method. In the large panel, the run restarts where the finger lifts. */
  grab(x: number, y: number): Gesture | undefined {
    const small = SMALL.findIndex(
      (cell) => Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y)) < 0.5,
    );
    if (small >= 0) {
      this.host.adjust({ method: this.others[small] });
      return undefined;
    }
    const move = (toX: number, toY: number): void => {
      this.picking = [clamp(toX, -1.5, 0.5), clamp(toY, -0.5, 1.5)];
    };
    move(x, y);
    return { move, release: () => this.startAtPick(), cancel: () => (this.picking = undefined) };
  }

  status(): Status {
    const { system, step, startPosition, startVelocity } = this.settings;
    const [position, velocity] = this.reference.start;
    const moved = position !== startPosition || velocity !== startVelocity;
    return {
      summary: this.summary(),
      subject: text().subject(text().systems[system], formatNumber(step)),
      hint: text().hint,
      readout: text().readout(formatCompact(this.chosen.energyError, 2)),
      cautions: moved ? [text().startMoved(formatCompact(position), formatCompact(velocity))] : [],
    };
  }

  readings(): Values {
    const { motion, energy, area, torn } = this.chosen;
    return { x: motion.x[0], v: motion.v[0], energy, ...(!torn && { area }) };
  }

  measured(): Measured {
    return {
      stateError: [distanceBetween(this.chosen.motion, this.reference.motion), ''],
      energyError: [this.chosen.energyError, ''],
    };
  }

  wait(): NotReady | undefined {
    return this.mixedSteps ? stale(shared().waits.mixedSteps) : undefined;
  }

  graphs(): unknown {
    const { recording, settings } = this;
    const [energy, area] = timeGraphs(recording, this.chosen);
    return [energy, this.convergence.graph(this.reference, settings), area];
  }

  slots(): Slots {
    const { system, phasePlane } = this.settings;
    const toggle = (): void => this.host.adjust({ phasePlane: !phasePlane });
    return {
      toolbar:
        system === 'orbit' ? toolButton(specs.phasePlane.label(), toggle, phasePlane) : nothing,
    };
  }

  private get chosen(): Integration {
    return this.panels[this.settings.method].integration;
  }

  private summary(): string {
    const { method, system } = this.settings;
    const integration = this.chosen;
    if (integration.startEnergy === 0) return text().atRest;
    if (integration.ranAway) return text().ranAway;
    // A run is lost when its orbit is unbound or its pendulum has gone over the top. The oscillator
    // is never lost.
    const lost =
      system === 'orbit'
        ? integration.energy >= 0
        : system === 'pendulum' && Math.abs(integration.motion.x[0]) > Math.PI;
    if (method === 'euler') return lost ? text().eulerLost : text().summary.euler;
    if (lost || (system === 'orbit' && integration.torn)) return text().tooLong;
    return integration.buildsUp && method !== 'rk4' ? text().buildsUp : text().summary[method];
  }

  private useSettings(settings: IntegratorsSettings): void {
    this.settings = settings;
    this.others = METHODS.filter((method) => method !== settings.method);
  }

  private showPlane(settings: IntegratorsSettings): void {
    this.plane = planeOf(this.reference.system, settings);
    const size = Math.max(
      this.reference.show(this.plane),
      (settings.system === 'orbit' ? 8 : 5) * PATCH_RADII[settings.system],
    );
    for (const method of METHODS) this.panels[method].show(this.plane, size);
  }

  private startAtPick(): void {
    const { picking, plane } = this;
    this.picking = undefined;
    if (!picking) return;
    const { halfWidth } = this.panels[this.settings.method];
    const [across, up] = [
      plane.middle + (picking[0] - LARGE.x) * halfWidth,
      (picking[1] - LARGE.y) * halfWidth,
    ];
    const { min, max } = specs.startPosition;
    const wanted = (plane.showsPatch ? [across, up] : [Math.hypot(across, up), 0]).map((value) =>
      clamp(value, min, max),
    );
    // Rounding towards zero keeps the velocity within the range that the system admits.
    const rounded = (value: number): number => Math.trunc(100 * value) / 100 + 0;
    const startPosition = rounded(this.reference.system.admit(wanted[0], 0)[0]);
    this.host.adjust({
      startPosition,
      startVelocity: rounded(this.reference.system.admit(startPosition, wanted[1])[1]),
    });
  }

  private drawPanel(sketch: Sketch, method: Method, cell: Cell, lead: number): void {
    const { context, span } = sketch;
    const panel = this.panels[method];
    const half = cell.side / 2 - GUTTER;
    const narrow = cell.side * sketch.scale < MIN_WIDTH_FOR_AREA;
    context.save();
    sketch
      .rectangle(cell.x - half, cell.y - half, 2 * half, 2 * half, 0.09)
      .fill('panel', 0.75)
      .stroke('line');
    context.clip();
    // A narrow panel's picture moves down, clear of its name.
    const placed = narrow ? { ...cell, y: cell.y - 0.1 } : cell;
    panel.draw(sketch, placed, this.reference, lead, this.timeStep);
    context.restore();
    sketch.setView(0, 0, span);
    const inset = half - 8 * sketch.point;
    const [left, shift] = [cell.x - inset, 3 * sketch.point];
    const labelWithin = (width: number, choices: string[], y: number, ink: Ink): void => {
      const label = choices.find((each) => context.measureText(each).width <= width * sketch.scale);
      if (label) sketch.label(label, left, y, ink, 'left');
    };
    const room = inset + half;
    const names = [methodSpec.options()[method], text().shortMethods[method]];
    // The large panel has the name of its vertical axis at the top, in the middle.
    labelWithin(cell === LARGE ? inset : room, names, cell.y + inset - shift, panel.ink);
    if (narrow || !this.plane.showsPatch) return;
    const area = describeArea(panel.integration, cell === LARGE ? 5 : 3);
    labelWithin(room, [area], cell.y - inset + shift, 'quiet');
  }
}
