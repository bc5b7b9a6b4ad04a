import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from '../../ui/light-element.ts';
import { field } from '../fields.ts';
import { groupOf } from './group.ts';
import type { LessonSession } from './session.ts';
import { startLesson } from './start.ts';
import { text } from './strings.ts';

/** Takes the group's code, in a lesson whose liquid it decides. */
@customElement('minamo-group')
export class GroupForm extends LightElement {
  @property({ attribute: false }) session!: LessonSession;
  /** Called when the group is left as it was. */
  @property({ attribute: false }) onKept?: () => void;
  @state() private typed: string | undefined;
  @state() private problem: Error | undefined;

  protected override render(): TemplateResult {
    const type = (typed: string): void => {
      [this.typed, this.problem] = [typed, undefined];
    };
    return html`<form class="stack" @submit=${this.begin}>
      <p class="ask">${text().needsGroup}</p>
      <div class="dialog-row">
        ${field(text().groupCode, this.typed ?? this.session.config.group, type)}
        <button class="button primary">${text().begin}</button>
      </div>
      ${this.problem ? html`<p class="input-error" role="alert">${this.problem.message}</p>` : nothing}
    </form>`;
  }

  private readonly begin = (event: Event): void => {
    event.preventDefault();
    const { lab, config } = this.session;
    const { typed = config.group } = this;
    try {
      const group = groupOf(config.lesson, typed);
      if (!group) this.querySelector('input')!.focus();
      else if (group === config.group) this.onKept?.();
      else lab.reportFailure(startLesson(lab, { config: { ...config, group }, page: 0 }, false));
    } catch (error) {
      this.problem = error as Error;
    }
  };
}
