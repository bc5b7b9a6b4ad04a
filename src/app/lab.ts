import type { CaptureOptions, Manifest } from '../core/experiment.ts';
import type { LabApi, OpenExperiment } from '../core/lab-api.ts';
import { writeFragment } from '../core/link.ts';
import { TaskQueue, unlessAborted } from '../core/queue.ts';
import { withScene } from '../core/scenes.ts';
import {
  checkSettings,
  defaultsAt,
  defaultsOf,
  type ChangeOrigin,
  type Specs,
  type Values,
} from '../core/settings.ts';
import type { Backend } from '../core/solver.ts';
import { TranslatedError, type LazyText } from '../core/text.ts';
import { DEFAULT_POLICY } from '../core/view-policy.ts';
import { BackendSupervisor } from '../runtime/recovery.ts';
import { hostOf } from './host.ts';
import { NoticeList } from './notice-list.ts';
import { SettingsUpdater } from './settings-updater.ts';
import { text } from './strings.ts';

type Task<Result> = (current: OpenExperiment) => Result | Promise<Result>;

/**
 * The app's state: the open experiment, its settings, and whether it plays. The controls, the link
 * and `window.minamo` all act through it, in the order they ask. It sends `change` after each task,
 * `refresh` when only the session's slots or a dragged value have changed, and `start` as soon as an
 * experiment or a scene is asked for.
 */
export class Lab extends EventTarget implements LabApi {
  readonly stage = document.createElement('div');
  current: OpenExperiment | undefined;
  policy = DEFAULT_POLICY;
  playing = true;
  readonly notices = new NoticeList(() => this.changed());
  readonly backendSupervisor: BackendSupervisor;
  readonly updater = new SettingsUpdater(this);
  /** Counts the fresh starts: each experiment opened, and each scene loaded. */
  starts = 0;
  /** By experiment: the fragment at which it was last left. */
  readonly leftAt = new Map<string, string>();

  private readonly queue = new TaskQueue();
  private sessionEnd = new AbortController();

  constructor(wantedBackend: Backend | undefined) {
    super();
    this.backendSupervisor = new BackendSupervisor(wantedBackend, {
      enqueue: (task) => this.runExclusive(({ session }) => task(session.recovery)),
      reportFailure: (work) => this.reportFailure(work),
      notify: (message, isStillTrue) => this.notify(message, isStillTrue),
    });
    this.stage.dataset.stage = '';
    document.addEventListener('visibilitychange', () => this.changed());
  }

  /** Whether time is passing: it plays, and the page can be seen. */
  get running(): boolean {
    return this.playing && !document.hidden;
  }

  get shownSettings(): Values {
    return { ...this.current?.settings, ...this.updater.pending.values };
  }

  /** The part of a link that opens the present set-up. */
  get fragment(): string {
    if (this.policy.link) return this.policy.link.fragment;
    if (!this.current) return '';
    const { manifest, experiment, settings } = this.current;
    return writeFragment(manifest.id, experiment.specs, settings);
  }

  /**
   * `choose` gives the settings that differ from the defaults, once their specs have loaded. Without
   * a `policy`, any lesson ends.
   */
  open(
    manifest: Manifest,
    choose: (specs: Specs) => unknown,
    policy = DEFAULT_POLICY,
  ): Promise<void> {
    this.dispatchEvent(new Event('start'));
    return this.queue.run(async () => {
      const experiment = await manifest.load();
      const stale = this.notices.transient;
      const chosen = choose(experiment.specs);
      checkSettings(experiment.specs, chosen);
      const settings = { ...defaultsOf(experiment.specs), ...withScene(experiment.specs, chosen) };
      Object.assign(settings, defaultsAt(experiment.specs, settings), chosen);
      if (this.current && !this.policy.link)
        this.leftAt.set(this.current.manifest.id, this.fragment);
      const { current: before, policy: policyBefore } = this;
      // A lesson's secret settings must never be shown, so its policy is set before they are applied.
      if (policy.summary) this.policy = policy;
      if (this.current?.manifest === manifest) {
        await this.current.session.startWith(settings);
        this.current.settings = settings;
      } else {
        await this.start({ manifest, experiment, settings }).catch(async (error: unknown) => {
          // The last experiment is reopened, so that the stage does not stay empty after a failed download.
          this.policy = policyBefore;
          if (before) await this.start(before).finally(() => this.changed());
          throw error;
        });
      }
      this.policy = policy;
      this.starts++;
      this.updater.runIsRepeatable = true;
      this.notices.remove(stale);
      this.changed();
    });
  }

  adjust(changes: Values, origin?: ChangeOrigin, request?: object): void {
    this.updater.adjust(changes, origin, request);
  }

  play(): void {
    if (!this.playing) this.updater.runIsRepeatable = false;
    this.playing = true;
    this.changed();
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    this.changed();
    const pause: Task<void> = ({ session }) => session.playback.pause();
    const paused = this.queue.run(() => this.current && this.withRecovery(pause));
    // Pausing may end a skip, and the shell does not poll the report while it is paused.
    this.reportFailure(paused.then(() => this.changed()));
  }

  /** Pauses where there is something to see. `pause` is for scripts, which need the exact moment. */
  pauseAtCrest(): void {
    this.pause();
    this.reportFailure(this.runExclusive(({ session }) => session.playback.runToCrest?.()));
  }

  reset(seed: number = Math.floor(Math.random() * 2 ** 32)): Promise<void> {
    return this.runExclusive(({ session }) => {
      this.updater.runIsRepeatable = true;
      return session.reset(seed);
    });
  }

  /** It stops playing without calling the session's `pause`, which would add a little time. */
  async advance(seconds: number, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    this.playing = false;
    this.changed();
    let start: number | undefined;
    const run: Task<void> = async ({ session: { playback } }) => {
      if (signal?.aborted) return;
      // Losing the back end rewinds time to a checkpoint, so the second try must run for longer.
      await playback.advance(seconds + ((start ??= playback.time) - playback.time), signal);
    };
    await unlessAborted(this.runExclusive(run), signal);
  }

  picture(backdrop?: string, options?: Partial<CaptureOptions>): Promise<HTMLCanvasElement> {
    return this.runExclusive(({ manifest, session: { capture } }) => {
      if (!capture) throw new Error(`${manifest.id} has no picture`);
      const caption = (): string | undefined => this.policy.summary;
      return capture.picture(
        { size: capture.pictureSize, bare: false, caption, ...options },
        backdrop,
      );
    });
  }

  async freeze(): Promise<HTMLCanvasElement> {
    const { playing } = this;
    const picture = await this.picture(getComputedStyle(document.body).backgroundColor);
    if (playing) this.playing = false;
    this.changed();
    return picture;
  }

  /** Moves the experiment, as it is, to this back end or to the best that works. */
  useBackend(wanted: Backend | undefined): Promise<void> {
    return this.runExclusive(({ session }) => this.backendSupervisor.use(session.recovery, wanted));
  }

  /** Pauses if need be, and takes one small step. */
  step(): Promise<void> {
    this.pause();
    return this.runExclusive(({ session }) => session.playback.stepForward());
  }

  /** Starts or stops skipping ahead, and plays. */
  skip(on: boolean): void {
    this.reportFailure(this.runExclusive(({ session }) => session.playback.skip?.(on)));
    this.play();
  }

  /** Runs a task that changes the session, after those before it and with no frames meanwhile. */
  runExclusive<Result>(task: Task<Result>): Promise<Result> {
    return this.queue.run(async () => {
      const result = await this.withRecovery(task);
      this.changed();
      return result;
    });
  }

  /** Asks the session a question in its turn. Frames go on while the answer is on its way. */
  async query<Answer>(question: (current: OpenExperiment) => Promise<Answer>): Promise<Answer> {
    const { session, answer } = await this.queue.run(() =>
      this.withRecovery((current) => ({ session: current.session, answer: question(current) })),
    );
    return answer.catch((error: unknown) => {
      if (!session.recovery?.solver.stopped) throw error;
      return this.query(question);
    });
  }

  /** Resolves once all that has been asked for so far is done. */
  settled(): Promise<void> {
    return this.queue.run(() => undefined);
  }

  /** Plays `elapsed` seconds of wall time. False if the session is busy and could not. */
  frame(elapsed: number): boolean {
    if (this.queue.busy && !this.updater.framesAllowed) return false;
    this.current?.session.playback.frame(elapsed);
    this.updater.framedSinceAdjusting = true;
    this.updater.runIsRepeatable = false;
    return true;
  }

  notify(message: LazyText, isStillTrue?: () => boolean): void {
    this.notices.add({ message, isStillTrue });
  }

  /** For work that no caller waits for: a failure becomes a notice. */
  reportFailure(
    work: Promise<unknown>,
    explain = (cause: string): string => text().failed(cause),
  ): void {
    work.catch((error: unknown) =>
      this.notify(() => explain(error instanceof Error ? error.message : String(error))),
    );
  }

  changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  private opened(): OpenExperiment {
    if (!this.current) throw new TranslatedError(() => text().notOpen);
    return this.current;
  }

  private async start({
    manifest,
    experiment,
    settings,
  }: Omit<OpenExperiment, 'session'>): Promise<void> {
    this.sessionEnd.abort();
    this.sessionEnd = new AbortController();
    this.current = undefined;
    try {
      const session = await experiment.createSession(
        hostOf(this, this.sessionEnd.signal),
        settings,
      );
      // Every task begins by replacing a back end that has stopped, so an empty one is enough.
      session.recovery?.onLoss(() => this.reportFailure(this.runExclusive(() => undefined)));
      this.current = { manifest, experiment, settings, session };
    } catch (error) {
      this.sessionEnd.abort();
      throw error;
    }
    // The last experiment's controls stayed on the screen while this one loaded.
    this.updater.pending.clear();
  }

  /** Runs a task that is already in the queue, and tries it again on another back end after a loss. */
  withRecovery<Result>(task: Task<Result>): Promise<Result> {
    const current = this.opened();
    return this.backendSupervisor.run(current.session.recovery, () => task(current));
  }
}
