import type { Manifest } from '../core/experiment.ts';
import { writeFragment } from '../core/link.ts';
import { TaskQueue, unlessAborted } from '../core/queue.ts';
import type { OpenExperiment, LabApi } from '../core/lab-api.ts';
import { loadsScene, withScene } from '../core/scenes.ts';
import { checkSettings, defaultsOf, type Specs, type Values, type Way } from '../core/settings.ts';
import type { Backend } from '../core/solver.ts';
import { TranslatedError, type Words } from '../core/text.ts';
import { DEFAULT_POLICY } from '../core/view-policy.ts';
import { Backends } from './backends.ts';
import { hostOf } from './host.ts';
import { NoticeList } from './notice-list.ts';
import { text } from './strings.ts';

/** ms */
const FRAME_TIME = 17;
/** ms. A slider's moves that come closer together than this are a drag. */
const DRAG_GAP = 100;
/** ms. Changes that come closer together than this remove no notice, which leaves time to read it. */
const READING_GAP = 1000;

type Task<Result> = (current: OpenExperiment) => Result | Promise<Result>;

/**
 * The app's state: the open experiment, its settings, and whether it plays. The controls, the link
 * and `window.minamo` all act through it, in the order they ask. It sends `change` after each act,
 * `refresh` when only the session's own parts have changed, and `start` as soon as an experiment or
 * a scene is asked for.
 */
export class Lab extends EventTarget implements LabApi {
  readonly stage = document.createElement('div');
  current: OpenExperiment | undefined;
  policy = DEFAULT_POLICY;
  playing = true;
  readonly notices = new NoticeList(() => this.changed());
  readonly backends: Backends;
  /** Counts the fresh starts: each experiment opened, and each scene loaded. */
  starts = 0;
  /** By experiment: the fragment at which it was last left. */
  readonly leftAt = new Map<string, string>();

  private readonly queue = new TaskQueue();
  /** What the controls have asked for: still waiting, and being applied. */
  private adjustments: Values = {};
  private applying: Values = {};
  /** Whether the last of them was typed. */
  private typed = false;
  /** ms: when a slider last moved, and the time before. */
  private slidAt = [-Infinity, -Infinity];
  /** ms */
  private adjustedAt = -Infinity;
  private framedSinceAdjusting = true;
  /** The task in hand is only getting ready, so frames may go on. */
  private preparing = false;
  /** Ends the open session's listeners. */
  private sessionOver = new AbortController();

  constructor(wantedBackend: Backend | undefined) {
    super();
    this.backends = new Backends(wantedBackend, {
      inTurn: (task) => this.act(({ session }) => task(session)),
      reportFailure: (work) => this.reportFailure(work),
      notify: (words, holds) => this.notify(words, holds),
    });
    this.stage.dataset.stage = '';
    document.addEventListener('visibilitychange', () => this.changed());
  }

  /** Whether time is passing: it plays, and the page can be seen. */
  get running(): boolean {
    return this.playing && !document.hidden;
  }

  /** Whether a slider is on the move, so that another change is about to follow. */
  get dragging(): boolean {
    const [last, before] = this.slidAt;
    return last - before < DRAG_GAP && performance.now() - last < DRAG_GAP;
  }

  /** The settings as the controls should show them, which may be a moment ahead of the session. */
  get shownSettings(): Values {
    return { ...this.current?.settings, ...this.applying, ...this.adjustments };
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
      const stale = this.notices.passing;
      const chosen = choose(experiment.specs);
      checkSettings(experiment.specs, chosen);
      const settings = { ...defaultsOf(experiment.specs), ...withScene(experiment.specs, chosen) };
      if (this.current && !this.policy.link)
        this.leftAt.set(this.current.manifest.id, this.fragment);
      const { current: before, policy: policyBefore } = this;
      // A lesson's secret settings must never show, so its policy applies both before and after they do.
      if (policy.summary) this.policy = policy;
      if (this.current?.manifest === manifest) {
        await this.current.session.begin(settings);
        this.current.settings = settings;
      } else {
        await this.start({ manifest, experiment, settings }).catch(async (error: unknown) => {
          // Its back end could not be downloaded, for example. The stage must not stay empty.
          this.policy = policyBefore;
          if (before) await this.start(before).finally(() => this.changed());
          throw error;
        });
      }
      this.policy = policy;
      this.starts++;
      this.notices.remove(stale);
      this.changed();
    });
  }

  set(changes: unknown): Promise<void> {
    if (loadsScene(this.current?.experiment.specs ?? {}, this.shownSettings, Object(changes))) {
      this.dispatchEvent(new Event('start'));
    }
    return this.act((current) => this.apply(current, changes));
  }

  /** For controls: a drag's many changes merge into one while the session is busy. */
  adjust(changes: Values, way?: Way): void {
    if (this.isLocked(changes)) return;
    if (performance.now() - this.adjustedAt > READING_GAP)
      this.notices.remove(this.notices.passing);
    this.adjustedAt = performance.now();
    this.typed = way === 'typed';
    if (way === 'slid') this.slidAt = [performance.now(), this.slidAt[0]];
    const alreadyQueued = Object.keys(this.adjustments).length > 0;
    this.adjustments = { ...this.adjustments, ...changes };
    this.changed();
    if (!alreadyQueued) this.reportFailure(this.act((current) => this.applyAdjustments(current)));
  }

  /** As `Host.begin`. */
  begin(changes: Values): void {
    if (this.isLocked(changes)) return;
    this.dispatchEvent(new Event('start'));
    const asker = this.current;
    this.reportFailure(
      this.act((current) => (current === asker ? this.apply(current, changes, true) : undefined)),
    );
    this.play();
  }

  play(): void {
    this.playing = true;
    this.changed();
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    this.changed();
    const hold: Task<void> = ({ session }) => session.hold();
    this.reportFailure(this.queue.run(() => this.current && this.outlastLosses(hold)));
  }

  reset(seed: number = Math.floor(Math.random() * 2 ** 32)): Promise<void> {
    return this.act(({ session }) => session.reset(seed));
  }

  /** Stops without the `hold` of a pause, which would add a little time of its own. */
  async advance(seconds: number, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    this.playing = false;
    this.changed();
    let start: number | undefined;
    const run: Task<void> = async ({ session }) => {
      if (signal?.aborted) return;
      // A loss on the way takes time back, and the second try makes that up.
      await session.advance(seconds + ((start ??= session.time) - session.time), signal);
    };
    await unlessAborted(this.act(run), signal);
  }

  freeze(): Promise<HTMLCanvasElement> {
    const { playing } = this;
    return this.act(async ({ session }) => {
      const picture = await session.picture(getComputedStyle(document.body).backgroundColor);
      if (playing) this.playing = false;
      return picture;
    });
  }

  /** Moves the experiment, as it is, to this back end or to the best that works. */
  useBackend(wanted: Backend | undefined): Promise<void> {
    return this.act(({ session }) => this.backends.use(session, wanted));
  }

  /** Pauses if need be, and takes one small step. */
  step(): Promise<void> {
    this.pause();
    return this.act(({ session }) => session.step());
  }

  /** Starts or stops skipping ahead, and plays. */
  skip(on: boolean): void {
    this.reportFailure(this.act(({ session }) => session.skip?.(on)));
    this.play();
  }

  /** Runs a task that changes the session, after those before it and with no frames meanwhile. */
  act<Result>(task: Task<Result>): Promise<Result> {
    return this.queue.run(async () => {
      const result = await this.outlastLosses(task);
      this.changed();
      return result;
    });
  }

  /** Asks the session a question in its turn. Frames go on while the answer is on its way. */
  async ask<Answer>(question: (current: OpenExperiment) => Promise<Answer>): Promise<Answer> {
    const { session, answer } = await this.queue.run(() =>
      this.outlastLosses((current) => ({ session: current.session, answer: question(current) })),
    );
    return answer.catch((error: unknown) => {
      if (!session.lost) throw error;
      return this.ask(question);
    });
  }

  /** Resolves once all that has been asked for so far is done. */
  settled(): Promise<void> {
    return this.queue.run(() => undefined);
  }

  /** Plays `elapsed` seconds of wall time. False if the session is busy and could not. */
  frame(elapsed: number): boolean {
    if (this.queue.busy && !this.preparing) return false;
    this.current?.session.frame(elapsed);
    this.framedSinceAdjusting = true;
    return true;
  }

  notify(words: Words, holds?: () => boolean): void {
    this.notices.add({ words, holds });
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

  /** Shows a notice if a lesson locks one of the changed settings. */
  private isLocked(changes: Values): boolean {
    const locked = this.policy.locked.some(
      (name) => name in changes && changes[name] !== this.shownSettings[name],
    );
    if (locked) this.notify(() => text().locked);
    return locked;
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
    this.sessionOver.abort();
    this.sessionOver = new AbortController();
    const host = hostOf(this, this.sessionOver.signal);
    this.current?.session.dispose();
    this.current = undefined;
    this.current = {
      manifest,
      experiment,
      settings,
      session: await experiment.start(host, settings),
    };
    // The last experiment's controls stay on the screen while this one loads.
    this.adjustments = {};
  }

  private outlastLosses<Result>(task: Task<Result>): Promise<Result> {
    const current = this.opened();
    return this.backends.outlastLosses(current.session, () => task(current));
  }

  private async apply(current: OpenExperiment, changes: unknown, afresh?: boolean): Promise<void> {
    const { specs } = current.experiment;
    checkSettings(specs, changes);
    const settings = { ...current.settings, ...withScene(specs, changes) };
    afresh ??= loadsScene(specs, current.settings, changes);
    if (afresh) this.notices.remove(this.notices.passing);
    await (afresh ? current.session.begin(settings) : current.session.apply(settings));
    current.settings = settings;
    if (afresh) this.starts++;
  }

  private async applyAdjustments(current: OpenExperiment): Promise<void> {
    try {
      this.preparing = true;
      // Making way for a frame lets the water keep moving all through a drag.
      if (this.running && !this.framedSinceAdjusting) {
        await new Promise((resolve) => setTimeout(resolve, FRAME_TIME));
      }
      [this.applying, this.adjustments] = [this.adjustments, {}];
      const following = await current.session.prepare?.(this.applying, this.typed);
      this.preparing = false;
      for (const name of this.policy.locked) delete following?.[name];
      await this.outlastLosses(() => this.apply(current, { ...this.applying, ...following }));
    } finally {
      this.preparing = this.framedSinceAdjusting = false;
      this.applying = {};
    }
  }
}
