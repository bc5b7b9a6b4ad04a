import { html } from 'lit';
import { formatNumber } from '../../core/numbers.ts';
import type { LessonPolicy, LabApi } from '../../core/lab-api.ts';
import type { Values } from '../../core/settings.ts';
import { language } from '../../core/text.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { Page } from './lesson.ts';
import { Stopper } from './stopper.ts';
import { text } from './strings.ts';
import { fragmentOf, type LessonConfig } from './config.ts';

/** A lesson in progress: the page that it is at, and the trial that is on the stage. */
export class LessonSession implements LessonPolicy {
  /** From 0. One past the lesson's own is the page for handing in. */
  at: number;
  /** The place of the trial on the stage, among those of its page. */
  trial = 0;
  stopper: Stopper | undefined;
  owner: string | undefined;
  /** False while the stage still shows the trial before. */
  ready = false;
  /** Until the new page has taken the keyboard's focus. */
  justTurned = false;

  private begunWith: Values = {};
  /** Counts the set-ups begun, since a later one may overtake. */
  private setUps = 0;
  private written: { language: string; pages: readonly Page[] } | undefined;

  constructor(
    readonly room: LabApi,
    /** The id of the student whose work it shows. */
    readonly student: string,
    readonly ticket: LessonConfig,
    page: number,
  ) {
    this.at = this.needsGroup ? 0 : clamp(page, 0, this.pages.length);
  }

  get pages(): readonly Page[] {
    const { lesson, group } = this.ticket;
    if (this.written?.language !== language)
      this.written = { language, pages: lesson.pages(group) };
    return this.written.pages;
  }

  get page(): Page | undefined {
    return this.pages.at(this.at);
  }

  get title(): string {
    return text().lesson(String(this.ticket.lesson.number));
  }

  get fragment(): string {
    return fragmentOf(this.ticket, this.at);
  }

  get hidden(): readonly string[] {
    return this.ticket.lesson.secret ?? [];
  }

  get locked(): readonly string[] {
    const { lesson, locked, locksAll } = this.ticket;
    const { manifest, experiment } = this.room.current ?? {};
    if (locksAll) return Object.keys(experiment?.specs ?? {});
    return lesson.lockable.flatMap(([id, name]) =>
      id === manifest?.id && locked.includes(name) ? [name] : [],
    );
  }

  /** A group's code picks the secret, so the lesson goes no further without one. */
  get needsGroup(): boolean {
    return this.hidden.length > 0 && !this.ticket.group;
  }

  /** Whether a control has taken the stage away from its trial. */
  get altered(): boolean {
    const { settings, experiment } = this.room.current!;
    return (
      this.ready &&
      Object.entries(this.begunWith).some(
        ([name, value]) => experiment.specs[name]?.place !== 'view' && settings[name] !== value,
      )
    );
  }

  /** The app's own words would answer a prediction, or make a measurement pointless. */
  get cover(): string | undefined {
    const explains = (this.page?.kind ?? 'explain') === 'explain';
    if (explains && !this.ticket.hidesAnswers && this.hidden.length === 0) return undefined;
    const { current } = this.room;
    if (current?.manifest.id !== 'dish') return this.ticket.lesson.words().title;
    const frequency = formatNumber(Number(current.settings.frequency), 4);
    return this.hidden.length > 0
      ? text().mysteryAt(frequency)
      : text().shakenAt(frequency, formatNumber(Number(current.settings.amplitude)));
  }

  content(): unknown {
    return html`<minamo-lesson .room=${this.room} .run=${this}></minamo-lesson>`;
  }

  /** Takes the frame over, with the latest set-up that the lesson has had by this page. */
  begin(trial: number = 0): Promise<void> {
    return this.setUp(
      this.pages.findLastIndex((page, i) => page.trials && i <= this.at),
      trial,
    );
  }

  async restart(): Promise<void> {
    await this.begin(this.page?.trials ? this.trial : 0);
    this.room.play();
  }

  async turnTo(page: number, trial: number = 0): Promise<void> {
    this.at = page;
    this.justTurned = true;
    this.stopper = undefined;
    if (this.page?.trials) await this.runTrial(trial);
    else this.room.changed();
  }

  async runTrial(trial: number): Promise<void> {
    await this.setUp(this.at, trial);
    this.room.play();
  }

  private async setUp(at: number, place: number): Promise<void> {
    const { room } = this;
    const page = this.pages[at];
    const trial = page.trials![place];
    this.trial = place;
    this.stopper = undefined;
    this.ready = false;
    const turn = ++this.setUps;
    await room.open(room.manifests.get(trial.experiment)!, () => trial.settings(), this);
    if (turn !== this.setUps) return;
    const wanted = (): boolean => room.guide === this && at === this.at && turn === this.setUps;
    if (trial.stopAt && wanted()) {
      this.stopper = new Stopper(room, trial.stopAt(), page.measuring?.tool === 'calipers', wanted);
    }
    this.begunWith = room.current!.settings;
    this.ready = true;
    room.changed();
  }
}
