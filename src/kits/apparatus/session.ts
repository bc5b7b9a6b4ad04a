import type {
  Change,
  SessionHost,
  Plan,
  Playback,
  Report,
  Session,
} from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { Values } from '../../core/settings.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { StepClock } from '../../runtime/step-clock.ts';
import type { Apparatus, Changed, Paced } from './apparatus.ts';
import { text } from './strings.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import { CanvasDisplay } from './display.ts';

/**
 * The ms of stepping in a frame. Between these limits it is this share of the time from one frame to the next. A
 * device that needs more gets slower time, and stays responsive.
 */
const FRAME_BUDGET = { min: 9, max: 25, share: 0.55 };
/** ms that an `advance` runs before it lets the page respond. */
const YIELD_INTERVAL = 25;
/** The shortest time that the Step button runs, in s. */
const MIN_STEP = 1 / 30;

/** The session of any apparatus, which is stepped on the main thread. */
export class ApparatusSession<Settings extends Paced> implements Session<Settings>, Playback {
  readonly playback: Playback = this;
  readonly capture: CanvasDisplay<Settings>;
  readonly field: Session['field'];

  private readonly display: CanvasDisplay<Settings>;
  private readonly clock = new StepClock();
  private seed = OPENING_SEED;
  /** Nothing has happened since the start, so a change of settings may as well start again. */
  private untouched = true;

  constructor(
    host: SessionHost,
    private readonly apparatus: Apparatus<Settings>,
  ) {
    this.display = this.capture = new CanvasDisplay(
      host,
      apparatus,
      () => (this.untouched = false),
    );
    this.field = apparatus.field && (async () => apparatus.field!());
  }

  readonly slots: Session['slots'] = () => this.display.slots();
  readonly diagnostics: Session['diagnostics'] = () => this.display.diagnostics();
  readonly sensors: Session['sensors'] = async () => this.display.sensors();

  get time(): number {
    return this.clock.time;
  }

  startWith(settings: Settings): Promise<void> {
    this.display.settings = settings;
    return this.reset(OPENING_SEED);
  }

  async reset(seed: number): Promise<void> {
    const { apparatus, display } = this;
    this.seed = seed;
    this.untouched = true;
    this.clock.restart();
    display.restart();
    display.input.gesture = undefined;
    display.lead = 0;
    apparatus.start(display.settings, seed);
    apparatus.recording.sample(0);
    display.update();
  }

  async plan({ origin }: Change<Settings>): Promise<Plan<Settings>> {
    const { apparatus, display } = this;
    return {
      commit: async (settings) => {
        const old = display.settings;
        const changed: Changed<Settings> = (...names) =>
          names.some((name) => settings[name] !== old[name]);
        display.change(settings, this.time);
        const isNew = this.untouched && !apparatus.edited;
        if (isNew || apparatus.restartsOn?.(changed, origin !== 'script'))
          return this.reset(this.seed);
        apparatus.apply(settings, changed);
        if (!display.moving) display.update();
      },
    };
  }

  frame(elapsed: number): void {
    const { apparatus, clock, display } = this;
    const budget = clamp(1000 * FRAME_BUDGET.share * elapsed, FRAME_BUDGET.min, FRAME_BUDGET.max);
    this.run(clock.due(elapsed, display.settings.speed, apparatus.timeStep), budget);
    display.lead = Math.min(clock.owed, apparatus.timeStep);
    display.frame(elapsed);
  }

  async advance(seconds: number, signal?: AbortSignal): Promise<void> {
    this.clock.owed = this.display.lead = 0;
    let left = Math.round(seconds / this.apparatus.timeStep);
    while (!signal?.aborted && (left -= this.run(left, YIELD_INTERVAL)) > 0)
      await new Promise((resolve) => setTimeout(resolve));
    this.display.update();
  }

  stepForward(): Promise<void> {
    return this.advance(Math.max(MIN_STEP, this.apparatus.timeStep));
  }

  pause(): Promise<void> {
    return this.advance(0);
  }

  report(): Report {
    const report = this.display.report(this.pace());
    return { ...report, marks: { ...report.marks, speed: [{ value: 1, label: text().realTime }] } };
  }

  async readings(): Promise<Values> {
    return { time: this.time, ...this.apparatus.readings() };
  }

  private pace(): string {
    const { speed } = this.display.settings;
    const { keptUp } = this.clock;
    if (keptUp < 0.85) return text().slowed(formatNumber(speed * keptUp, 1));
    return speed === 1 ? text().realTime : text().timesReal(formatNumber(speed));
  }

  /** Takes up to `steps` steps, for at most about `budget` ms, and returns how many it took. */
  private run(steps: number, budget: number): number {
    const { apparatus, clock } = this;
    const deadline = performance.now() + budget;
    let taken = 0;
    while (taken < steps) {
      clock.tick(apparatus.timeStep);
      apparatus.step(clock.time);
      apparatus.recording.sample(clock.time);
      this.untouched = false;
      taken++;
      if (performance.now() > deadline) break;
    }
    return taken;
  }
}
