import { html } from 'lit';
import type { LabApi } from '../../core/lab-api.ts';
import type { Specs, Values } from '../../core/settings.ts';
import { language } from '../../core/text.ts';
import type { TabId, ViewPolicy } from '../../core/view-policy.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { Page, StageMark } from '../../core/lesson.ts';
import { fixedValuesOf } from './fixed-values.ts';
import { manifestOf } from './lessons.ts';
import { MarksOverlay, paintMarks } from './marks-overlay.ts';
import { stageUseOf, type StageUse } from './stage-use.ts';
import { TrialTimer } from './trial-timer.ts';
import { text } from './strings.ts';
import { fragmentOf, type LessonConfig } from './config.ts';
import type { LessonWork } from './work.ts';

/** A teacher is trying an activity. The work is not stored. */
export interface Preview {
  readonly work: LessonWork;
  readonly leave: () => void;
}

/** A lesson in progress. Its getters compute the shell's view policy from its page and its config. */
export class LessonSession implements ViewPolicy {
  readonly compact = true;
  /** The index of the present page. The page for handing in comes after the lesson's last. */
  pageIndex: number;
  /** The index of the trial that is on the stage, among its page's trials. */
  trialIndex = 0;
  timer: TrialTimer | undefined;
  owner: string | undefined;
  /** False while the stage still shows the trial before. */
  ready = false;
  /** True until a new page has taken the keyboard's focus. */
  justTurned = false;
  /** The question that was asked about the value last recorded for this trial, if that was far off. */
  hint = '';
  /** The value that the `hint` is about. */
  doubted: number | undefined;
  /** The student has asked to see the stage on a page that does not use it. */
  revealsStage = false;

  private begunWith: Values = {};
  /** The index of the page whose trial is on the stage. */
  private stagedPage = 0;
  private overlay: MarksOverlay | undefined;
  /** Counts the calls of `setUp`, so that an earlier call can tell that it has been superseded. */
  private setUps = 0;
  private cachedPages: { language: string; pages: readonly Page[] } | undefined;

  constructor(
    readonly lab: LabApi,
    /** The id of the student whose work it shows. */
    readonly student: string,
    readonly config: LessonConfig,
    page: number,
    readonly preview?: Preview,
  ) {
    this.pageIndex = this.needsGroup ? 0 : clamp(page, 0, this.pages.length);
  }

  get pages(): readonly Page[] {
    const { lesson, group } = this.config;
    if (this.cachedPages?.language !== language)
      this.cachedPages = { language, pages: lesson.pages(group) };
    return this.cachedPages.pages;
  }

  get page(): Page | undefined {
    return this.pages.at(this.pageIndex);
  }

  get title(): string {
    const { activity, key } = this.config.lesson;
    if (this.preview) return text().preview;
    return activity ? text().activity : text().lesson(key);
  }

  get link(): ViewPolicy['link'] {
    const fragment = fragmentOf(this.config, this.pageIndex);
    return { fragment: this.preview ? `${fragment}&preview` : fragment, owner: this.owner };
  }

  get shareHint(): string {
    return this.config.lesson.activity ? text().shareActivityHint : text().shareHint;
  }

  get tabs(): readonly TabId[] {
    const common = ['lesson', 'own', 'set-up', 'view'] as const;
    return this.summary ? common : [...common, 'graphs', 'explain'];
  }

  get stageUse(): StageUse {
    return this.needsGroup ? 'none' : stageUseOf(this.config.lesson, this.page);
  }

  get hidesStage(): boolean {
    return this.stageUse === 'none' && !this.revealsStage;
  }

  /** One touch would spoil a measurement. */
  get blocksStageInput(): boolean {
    return this.page?.kind === 'measure';
  }

  get hidden(): readonly string[] {
    const { secret = [], spoilers = [] } = this.config.lesson;
    const fixed = fixedValuesOf(this.lab.current?.experiment.specs ?? {});
    return [...secret, ...spoilers, ...Object.keys(fixed)];
  }

  get locked(): readonly string[] {
    const { lesson, locked, locksAll } = this.config;
    const { manifest, experiment } = this.lab.current ?? {};
    // A page cannot be done without a control that it shows, and that the lesson does not offer to lock.
    const isNeeded = (name: string): boolean | undefined =>
      this.page?.controls?.includes(name) && lesson.lockable.every(([, each]) => each !== name);
    if (locksAll) return Object.keys(experiment?.specs ?? {}).filter((name) => !isNeeded(name));
    return lesson.lockable.flatMap(([id, name]) =>
      id === manifest?.id && locked.includes(name) ? [name] : [],
    );
  }

  /** A lesson with secret settings cannot go on until it has the group's code, which picks them. */
  get needsGroup(): boolean {
    return this.config.lesson.secret !== undefined && !this.config.group;
  }

  /** Whether the user has changed a setting that the trial had set. */
  get altered(): boolean {
    const { settings, experiment } = this.lab.current!;
    return (
      this.ready &&
      Object.entries(this.begunWith).some(
        ([name, value]) => experiment.specs[name]?.place !== 'view' && settings[name] !== value,
      )
    );
  }

  /** The experiment's own words are hidden wherever they would give an answer away. */
  get summary(): string | undefined {
    const { lesson, hidesAnswers } = this.config;
    const explains = (this.page?.kind ?? 'explain') === 'explain';
    const keepsSecrets = Boolean(lesson.secret?.length) || Boolean(lesson.spoilers?.length);
    if (explains && !hidesAnswers && !keepsSecrets) return undefined;
    const { current } = this.lab;
    const own = current && lesson.summaries?.[current.manifest.id]?.(current.settings);
    return own ?? lesson.describe().title;
  }

  /** The marks of the trial on the stage. They would be out of place once it has been altered. */
  get marks(): readonly StageMark[] | undefined {
    if (this.lab.policy !== this || !this.lab.current || !this.ready) return undefined;
    const { marks } = this.pages[this.stagedPage].trials![this.trialIndex];
    return marks && !this.altered ? marks : undefined;
  }

  annotate(context: CanvasRenderingContext2D, size: number): void {
    paintMarks(context, size, this.marks ?? []);
  }

  lessonTab(): unknown {
    return html`<minamo-lesson .lab=${this.lab} .session=${this}></minamo-lesson>`;
  }

  /** Opens a trial of the present page, or of the nearest page that has trials. */
  openNearestTrial(trial: number = 0): Promise<void> {
    return this.setUp(this.nearestStaged, trial);
  }

  async reset(): Promise<void> {
    await this.openNearestTrial(this.page?.trials ? this.trialIndex : 0);
    this.lab.play();
  }

  async turnTo(page: number, trial: number = 0): Promise<void> {
    this.pageIndex = page;
    this.justTurned = true;
    this.revealsStage = false;
    this.hint = '';
    this.timer = undefined;
    if (this.page?.trials) await this.startTrial(trial);
    else if (this.needsRestaging) await this.openNearestTrial().then(() => this.lab.play());
    else this.lab.changed();
  }

  toggleStage(): void {
    this.revealsStage = !this.revealsStage;
    this.lab.changed();
  }

  async startTrial(trial: number): Promise<void> {
    await this.setUp(this.pageIndex, trial);
    this.lab.play();
  }

  /** The index of the last page with trials up to the present one, or else of the first that has any. */
  private get nearestStaged(): number {
    const before = this.pages.findLastIndex((page, i) => page.trials && i <= this.pageIndex);
    return before >= 0 ? before : this.pages.findIndex((page) => page.trials);
  }

  /** After turning back, the stage may show a later page's experiment, which lacks this page's tool or controls. */
  private get needsRestaging(): boolean {
    const { measuring, controls } = this.page ?? {};
    return Boolean(measuring ?? controls) && this.stagedPage !== this.nearestStaged;
  }

  private async setUp(at: number, index: number): Promise<void> {
    const { lab } = this;
    const page = this.pages[at];
    const trial = page.trials![index];
    this.stagedPage = at;
    this.trialIndex = index;
    this.hint = '';
    this.timer = undefined;
    this.ready = false;
    const turn = ++this.setUps;
    const isLatest = (): boolean => turn === this.setUps && lab.policy === this;
    const { history = [] } = trial;
    const stage = (i: number, specs: Specs): Values => ({
      ...(history.at(i)?.settings ?? trial.settings()),
      ...fixedValuesOf(specs),
    });
    await lab.open(manifestOf(trial.experiment), (specs) => stage(0, specs), this);
    for (const [i, { seconds }] of history.entries()) {
      if (isLatest()) await lab.advance(seconds);
      if (isLatest()) await lab.updater.set(stage(i + 1, lab.current!.experiment.specs));
    }
    if (trial.startAt && isLatest()) await lab.advance(trial.startAt);
    if (turn !== this.setUps) return;
    const wanted = (): boolean => isLatest() && at === this.pageIndex;
    if (trial.stopAt && wanted()) {
      this.timer = new TrialTimer(lab, trial.stopAt(), page.measuring?.tool === 'calipers', wanted);
    }
    this.begunWith = lab.current!.settings;
    this.ready = true;
    (this.overlay ??= new MarksOverlay(lab, this)).show();
    lab.changed();
  }
}
