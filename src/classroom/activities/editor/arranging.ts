/** Takes a set-up from the stage, where the teacher arranges it with the experiment's own controls. */
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LabApi } from '../../../core/lab-api.ts';
import type { Values } from '../../../core/settings.ts';
import type { LazyText } from '../../../core/text.ts';
import { DEFAULT_POLICY, type ViewPolicy } from '../../../core/view-policy.ts';
import { button, primaryButton } from '../../../ui/button.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { fixedValuesOf } from '../../lessons/fixed-values.ts';
import { manifestOf } from '../../lessons/lessons.ts';
import type { ActivityTrial } from '../activity.ts';
import { trialFrom } from '../trials.ts';
import { text } from './strings.ts';

/** The set-up on the stage, once any change has been applied. It leaves out what a lesson keeps secret. */
export function presentSetUp(lab: LabApi): Promise<ActivityTrial> {
  return lab.runExclusive((current) => {
    const trial = trialFrom({ ...current, settings: lab.shownSettings });
    const shown = Object.entries(trial.settings).filter(
      ([name]) => !lab.policy.hidden.includes(name),
    );
    return { ...trial, settings: Object.fromEntries(shown) };
  });
}

/** Stands at the top of the lab's panel, and leads back to the editor. */
@customElement('minamo-arranging')
export class ArrangingBar extends LightElement {
  lab!: LabApi;
  hint!: LazyText;
  finish!: (isAccepted: boolean) => void;

  /** Leaves out the controls of the settings that lessons fix. */
  private policy: ViewPolicy | undefined;
  private isReopening = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.addEventListener('change', this.keepFixedValues);
    this.keepFixedValues();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const { lab } = this;
    lab.removeEventListener('change', this.keepFixedValues);
    if (lab.policy === this.policy) lab.reportFailure(this.reopen({}, DEFAULT_POLICY));
  }

  protected override render(): TemplateResult {
    const leave = (isAccepted: boolean): void => {
      this.remove();
      this.finish(isAccepted);
    };
    return html`<p tabindex="-1">${this.hint()}</p>
      ${button(text().cancel, () => leave(false))}
      ${primaryButton(text().useSetUp, () => leave(true))}`;
  }

  protected override firstUpdated(): void {
    this.querySelector('p')!.focus();
  }

  /** The teacher must see what the students will, also after choosing another scene or experiment. */
  private readonly keepFixedValues = (): void => {
    const { current, policy } = this.lab;
    if (!current || policy.link || this.isReopening) return;
    const fixed = fixedValuesOf(current.experiment.specs);
    const isKept = ([name, value]: [string, unknown]): boolean =>
      current.settings[name] === value && policy.hidden.includes(name);
    if (Object.entries(fixed).every(isKept)) return;
    this.policy = { ...DEFAULT_POLICY, hidden: Object.keys(fixed) };
    this.lab.reportFailure(this.reopen(fixed, this.policy));
  };

  /** After a failure it stays marked as reopening, so that it does not try for ever. */
  private async reopen(changes: Values, policy: ViewPolicy): Promise<void> {
    const { lab } = this;
    const settings = { ...lab.shownSettings, ...changes };
    this.isReopening = true;
    await lab.open(lab.current!.manifest, () => settings, policy);
    this.isReopening = false;
  }
}

export function stopArranging(): void {
  document.querySelector('minamo-arranging')?.remove();
}

/** Puts the trial on the stage. With no trial, the stage stays as it is, except that any lesson ends. */
export async function startArranging(
  lab: LabApi,
  trial: ActivityTrial | undefined,
  bar: Pick<ArrangingBar, 'hint' | 'finish'>,
): Promise<void> {
  if (trial) {
    const manifest = manifestOf(trial.experiment);
    await lab.open(manifest, (specs) => ({ ...trial.settings, ...fixedValuesOf(specs) }));
  } else if (lab.policy.link) await lab.open(lab.current!.manifest, () => ({}));
  lab.play();
  stopArranging();
  const panel = lab.stage.closest('main')!.querySelector('.panel')!;
  panel.prepend(Object.assign(new ArrangingBar(), { lab, ...bar }));
}
