import type { OpenExperiment } from '../core/lab-api.ts';
import { loadsScene, withScene } from '../core/scenes.ts';
import { checkSettings, type ChangeOrigin, type Values } from '../core/settings.ts';
import type { LabWithNotices } from './notice-list.ts';
import { PendingChanges, type Adjustment } from './pending-changes.ts';
import { text } from './strings.ts';

/** ms: one frame at 60 Hz. */
const FRAME_TIME = 17;
/** ms. Changes that come closer together than this remove no notice, which leaves time to read it. */
const READING_GAP = 1000;

interface UpdatedLab extends LabWithNotices {
  readonly running: boolean;
  starts: number;
  withRecovery(task: (current: OpenExperiment) => Promise<void>): Promise<void>;
}

/** Checks each change of the settings, and takes it to the open session through the lab's queue. */
export class SettingsUpdater {
  readonly pending = new PendingChanges();
  /** The running task is only waiting or planning, so frames may go on. */
  framesAllowed = false;
  /** Whether a frame has been drawn since a control's last change. The lab sets it. */
  framedSinceAdjusting = true;
  /**
   * Whether nothing has been played since the last start or reset. A script's change then holds frames
   * back, so that one seed gives one run. At other times frames go on, however often a script changes.
   */
  runIsRepeatable = false;
  /** ms: when a control last changed a setting. */
  private adjustedAt = -Infinity;

  constructor(private readonly lab: UpdatedLab) {}

  /** For scripts. It ignores a lesson's locks. */
  set(changes: unknown): Promise<void> {
    if (
      loadsScene(this.lab.current?.experiment.specs ?? {}, this.lab.shownSettings, Object(changes))
    ) {
      this.lab.dispatchEvent(new Event('start'));
    }
    return this.lab.runExclusive((current) =>
      this.apply(current, { changes: changes as Values, origin: 'script' }),
    );
  }

  /** For controls. See `Controls.adjust`. */
  adjust(changes: Values, origin: ChangeOrigin = 'other', request?: object): void {
    if (this.isLocked(changes)) return;
    if (request || Object.keys(changes).length > 0) {
      if (performance.now() - this.adjustedAt > READING_GAP)
        this.lab.notices.remove(this.lab.notices.transient);
      this.adjustedAt = performance.now();
    }
    const first = this.pending.add({ changes, origin, request });
    // In a drag only the shell needs to know at once. `change` follows when the value has been applied.
    this.lab.dispatchEvent(new Event(this.pending.dragging ? 'refresh' : 'change'));
    if (first) this.lab.reportFailure(this.queueFlush());
  }

  /** Changes these settings, if a lesson allows it, and starts from time zero as a scene does. */
  startWith(changes: Values): void {
    if (this.isLocked(changes)) return;
    this.lab.dispatchEvent(new Event('start'));
    const caller = this.lab.current;
    const start = (current: OpenExperiment): unknown =>
      current === caller ? this.restartSession(current, changes) : undefined;
    this.lab.reportFailure(this.lab.runExclusive(start));
    this.lab.play();
  }

  /** Shows a notice if a lesson locks one of the changed settings. */
  private isLocked(changes: Values): boolean {
    const locked = this.lab.policy.locked.some(
      (name) => name in changes && changes[name] !== this.lab.shownSettings[name],
    );
    if (locked) this.lab.notify(() => text().locked);
    return locked;
  }

  private async allowingFrames<Result>(work: Promise<Result>): Promise<Result> {
    this.framesAllowed = true;
    return work.finally(() => (this.framesAllowed = false));
  }

  private async queueFlush(): Promise<void> {
    let started = false;
    try {
      await this.lab.runExclusive(() => {
        started = true;
        return this.applyPending();
      });
    } catch (error) {
      // If no back end would start, the changes are still waiting, and would hold up all later ones.
      if (!started) this.pending.clear();
      throw error;
    }
  }

  private async applyPending(): Promise<void> {
    // Waiting for one frame between changes keeps the picture moving all through a drag.
    if (this.lab.running && !this.framedSinceAdjusting)
      await this.allowingFrames(new Promise((resolve) => setTimeout(resolve, FRAME_TIME)));
    await this.pending.flush((adjustment) =>
      this.lab.withRecovery((current) => this.apply(current, adjustment)),
    );
    this.framedSinceAdjusting = false;
  }

  private async restartSession(current: OpenExperiment, changes: Values): Promise<void> {
    const { specs } = current.experiment;
    checkSettings(specs, changes);
    const settings = { ...current.settings, ...withScene(specs, changes) };
    this.lab.notices.remove(this.lab.notices.transient);
    await current.session.startWith(settings);
    current.settings = settings;
    this.lab.starts++;
    this.runIsRepeatable = true;
  }

  private async apply(current: OpenExperiment, adjustment: Adjustment): Promise<void> {
    const { specs } = current.experiment;
    const { changes, origin } = adjustment;
    checkSettings(specs, changes);
    if (loadsScene(specs, current.settings, changes)) return this.restartSession(current, changes);
    const asked = { ...current.settings, ...withScene(specs, changes) };
    const planning = current.session.plan({ ...adjustment, settings: asked });
    const holdsFrames = origin === 'script' && this.runIsRepeatable;
    const plan = await (holdsFrames ? planning : this.allowingFrames(planning));
    checkSettings(specs, plan.also ?? {});
    const settings = { ...asked, ...plan.also };
    for (const name of this.lab.policy.locked) if (name in asked) settings[name] = asked[name];
    await plan.commit(settings);
    current.settings = settings;
  }
}
