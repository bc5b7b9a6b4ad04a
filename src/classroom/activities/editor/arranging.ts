/** Takes a set-up from the stage, where the teacher arranges it with the experiment's own controls. */
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LabApi } from '../../../core/lab-api.ts';
import type { LazyText } from '../../../core/text.ts';
import { button, primaryButton } from '../../../ui/button.ts';
import { LightElement } from '../../../ui/light-element.ts';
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
  hint!: LazyText;
  finish!: (isAccepted: boolean) => void;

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
  if (trial) await lab.open(manifestOf(trial.experiment), () => trial.settings);
  else if (lab.policy.link) await lab.open(lab.current!.manifest, () => ({}));
  lab.play();
  stopArranging();
  const panel = lab.stage.closest('main')!.querySelector('.panel')!;
  panel.prepend(Object.assign(new ArrangingBar(), bar));
}
