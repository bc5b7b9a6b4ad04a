/** Sounds the shaking, with the controls that it takes to drive a real dish on a loudspeaker. */
import { html, type TemplateResult } from 'lit';
import type { SessionHost } from '../../../core/experiment.ts';
import { formatSigned } from '../../../core/numbers.ts';
import type { NumberSpec } from '../../../core/settings.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { Tone } from '../../../platform/sound/tone.ts';
import { button } from '../../../ui/button.ts';
import { control, toggle } from '../../../ui/controls.ts';
import { waveSpecs } from '../settings.ts';
import { levelControl } from './level-control.ts';
import type { Shaker } from './shaker.ts';
import { text } from './strings.ts';
import { roundHertz, setFrequencyAlone, Sweep } from './sweep.ts';
import { sinesFor } from './tone-mix.ts';

/** Per cent of full scale. Every visit starts this low, whatever amplifier is plugged in. */
const SAFE_LEVEL = 10;
/** Hz */
const STEPS = [-1, -0.1, 0.1, 1];
/** Hz from a sweep's start to its end, until the user says otherwise. */
const SWEEP_SPAN = 10;
const PAGES = ['level', 'steps', 'sweep'] as const;

const FREQUENCY = waveSpecs.frequency;
const SWEEP_SPECS = {
  from: { ...FREQUENCY, label: () => text().sweep.from },
  to: { ...FREQUENCY, label: () => text().sweep.to },
  rate: { ...FREQUENCY, label: () => text().sweep.rate, unit: 'Hz/s', min: 0.01, max: 5 },
} satisfies Record<string, NumberSpec>;

export class Loudspeaker {
  private tone: Tone | undefined;
  private isMuted = true;
  private level = SAFE_LEVEL;
  private withHalfTone = false;
  private page: (typeof PAGES)[number] = 'level';
  private readonly sweep: Sweep;

  constructor(
    private readonly host: SessionHost,
    private readonly shaker: Shaker,
  ) {
    this.sweep = new Sweep(host);
    host.on('start', () => this.sweep.stop());
  }

  get isOn(): boolean {
    return this.tone !== undefined;
  }

  /** Call it during a tap or a key press, or pass a context that was made during one. */
  turnOn(context?: AudioContext): void {
    this.tone ??= new Tone(context ?? new AudioContext());
  }

  turnOff(): void {
    this.sweep.stop();
    this.tone?.close();
    this.tone = undefined;
  }

  /** Brings the tone up to date with the shaking. */
  update(isMuted: boolean = this.isMuted): void {
    this.isMuted = isMuted;
    if (isMuted) this.sweep.stop();
    const level = isMuted ? 0 : this.level / 100;
    this.tone?.set(sinesFor(this.shaker.tones(), level, this.withHalfTone));
  }

  /** It shows one page of controls at a time, to leave room for the tabs. `more` stands beside their names. */
  panel(more: TemplateResult): TemplateResult {
    const pageButton = (page: (typeof PAGES)[number]): TemplateResult =>
      html`<button
        class="button"
        aria-pressed=${page === this.page}
        @click=${() => this.change(() => (this.page = page))}
      >
        ${text().pages[page]}
      </button>`;
    const pages = {
      level: () => this.levelPage(),
      steps: () => this.stepsPage(),
      sweep: () => this.sweepPage(),
    };
    return html`<div class="audio-row pages">${PAGES.map(pageButton)}${more}</div>
      ${pages[this.page]()}`;
  }

  private get frequency(): number {
    return this.shaker.tones()[0].frequency;
  }

  private change(act: () => unknown): void {
    act();
    this.update();
    this.host.refresh();
  }

  private levelPage(): TemplateResult {
    const setLevel = (level: number): void => this.change(() => (this.level = level));
    const setHalfTone = (on: boolean): void => this.change(() => (this.withHalfTone = on));
    return html`<div class="audio-row volume">
        ${levelControl(() => text().toneLevel, this.level, setLevel)}
        ${toggle(text().halfTone, this.withHalfTone, setHalfTone)}
      </div>
      <p class="aside">${this.withHalfTone ? text().halfToneHint : text().smallSpeakers}</p>`;
  }

  private stepsPage(): TemplateResult {
    const { host } = this;
    const stepButton = (step: number): TemplateResult => {
      const press = (): void => {
        const frequency = clamp(roundHertz(this.frequency + step), FREQUENCY.min, FREQUENCY.max);
        setFrequencyAlone(host, frequency);
      };
      const label = text().hertz(`${step > 0 ? '+' : ''}${formatSigned(step, 1)}`);
      return button(label, press, undefined, !host.canAdjust('frequency'));
    };
    return html`<div class="audio-row steps" role="group" aria-label=${text().stepsHint}>
      ${STEPS.map(stepButton)}
    </div>`;
  }

  private sweepPage(): TemplateResult {
    const { host, sweep } = this;
    const values = (): Record<keyof typeof SWEEP_SPECS, number> => {
      const from = sweep.from ?? this.frequency;
      const span = from + SWEEP_SPAN > FREQUENCY.max ? -SWEEP_SPAN : SWEEP_SPAN;
      return { from, to: sweep.to ?? roundHertz(from + span), rate: sweep.rate };
    };
    const box = (name: keyof typeof SWEEP_SPECS): unknown =>
      control(SWEEP_SPECS[name], values()[name], [], (value) =>
        this.change(() => (sweep[name] = Number(value))),
      );
    const press = (): void => {
      if (sweep.isRunning) return sweep.stop();
      host.play();
      sweep.start(values().from, values().to);
    };
    const label = sweep.isRunning ? text().sweep.stop : text().sweep.start;
    return html`<div class="audio-row sweep">
      ${box('from')}${box('to')}${box('rate')}
      ${button(label, press, undefined, !host.canAdjust('frequency'))}
    </div>`;
  }
}
