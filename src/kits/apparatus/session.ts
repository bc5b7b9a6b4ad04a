import type { DataFile, Field, Report, Session } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { Values } from '../../core/settings.ts';
import { StepClock } from '../../runtime/step-clock.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import type { Apparatus, Changed, Paced } from './apparatus.ts';
import { StagedSession } from './staged-session.ts';
import { text } from './strings.ts';

/** ms of stepping in a frame. A device that needs more gets slower time, and as smooth a picture. */
const FRAME_BUDGET = 9;
/** ms of an `advance` between chances for the page to answer. */
const SLICE = 50;
/** s: the least time that the Step button runs. */
const LEAST_STEP = 1 / 30;

/** Fulfils the session's contract for any apparatus. */
export class ApparatusSession<Settings extends Paced>
  extends StagedSession<Settings, Apparatus<Settings>>
  implements Session<Settings>
{
  readonly backend = 'cpu';
  readonly field = this.apparatus.field && (async (): Promise<Field> => this.apparatus.field!());

  private readonly clock = new StepClock();
  private seed = OPENING_SEED;
  /** Nothing has happened since the start, so a change of settings may as well start afresh. */
  private pristine = true;
  /** The next `apply` is for a control, and not for a script. */
  private byHand = false;

  get files(): readonly DataFile[] | undefined {
    return this.apparatus.files;
  }

  get time(): number {
    return this.clock.time;
  }

  async begin(settings: Settings): Promise<void> {
    this.settings = settings;
    await this.reset(OPENING_SEED);
  }

  async prepare(): Promise<Values> {
    this.byHand = true;
    return {};
  }

  async apply(settings: Settings): Promise<void> {
    const { apparatus, byHand } = this;
    const old = this.settings;
    const changed: Changed<Settings> = (...names) =>
      names.some((name) => settings[name] !== old[name]);
    this.change(settings, this.time);
    this.byHand = false;
    if ((this.pristine && !apparatus.edited) || apparatus.restartsOn(changed, byHand))
      return this.reset(this.seed);
    apparatus.apply(settings, changed);
    if (!this.moving) this.show();
  }

  async reset(seed: number): Promise<void> {
    this.seed = seed;
    this.pristine = true;
    this.hands.grip = undefined;
    this.changes.clear();
    this.clock.restart();
    this.apparatus.start(this.settings, seed);
    this.apparatus.recording.sample(0);
    this.show();
  }

  async advance(seconds: number, signal?: AbortSignal): Promise<void> {
    this.clock.owed = 0;
    for (
      let left = Math.round(seconds / this.apparatus.timeStep);
      !signal?.aborted && (left -= this.run(left, SLICE)) > 0;
    ) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.show();
  }

  step(): Promise<void> {
    return this.advance(Math.max(LEAST_STEP, this.apparatus.timeStep));
  }

  hold(): Promise<void> {
    return this.advance(0);
  }

  frame(elapsed: number): void {
    this.run(this.clock.due(elapsed, this.settings.speed, this.apparatus.timeStep), FRAME_BUDGET);
    this.showFrame(elapsed);
  }

  override report(): Report {
    const report = super.report();
    return { ...report, marks: { ...report.marks, speed: [{ value: 1, label: text().realTime }] } };
  }

  async readings(): Promise<Values> {
    return { time: this.time, ...this.apparatus.readings() };
  }

  protected override get lead(): number {
    return Math.min(this.clock.owed, this.apparatus.timeStep);
  }

  protected pace(): string {
    const { speed } = this.settings;
    const { keptUp } = this.clock;
    if (keptUp < 0.85) return text().slowed(formatNumber(speed * keptUp, 1));
    return speed === 1 ? text().realTime : text().timesReal(formatNumber(speed));
  }

  /** Takes up to `steps` steps, for at most about `budget` ms, and returns how many. */
  private run(steps: number, budget: number): number {
    const { apparatus, clock } = this;
    const deadline = performance.now() + budget;
    let taken = 0;
    while (taken < steps) {
      clock.tick(apparatus.timeStep);
      apparatus.step(clock.time);
      apparatus.recording.sample(clock.time);
      this.pristine = false;
      taken++;
      if (performance.now() > deadline) break;
    }
    return taken;
  }

  protected override touched(): void {
    this.pristine = false;
    super.touched();
  }
}
