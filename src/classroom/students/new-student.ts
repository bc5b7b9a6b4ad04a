import { html, nothing, type TemplateResult } from 'lit';
import type { Notifier } from '../../core/lab-api.ts';
import { field } from '../fields.ts';
import { switchTo } from './actions.ts';
import { MAX_NAME_LENGTH, roster } from './roster.ts';
import { text } from './strings.ts';

/** The form that adds a student and hands the device to them. */
export class NewStudent {
  name = '';
  private isTaken = false;

  constructor(private readonly host: { lab: Notifier; requestUpdate(): void }) {}

  /** `started` is called once the new student has the device. */
  render(started?: () => void): TemplateResult {
    const { host } = this;
    const type = (typed: string): void => {
      [this.name, this.isTaken] = [typed, false];
      host.requestUpdate();
    };
    const namesake = roster.named(this.name);
    const start = (event: Event): void => {
      event.preventDefault();
      this.isTaken = namesake !== undefined;
      host.requestUpdate();
      if (this.isTaken) return;
      host.lab.reportFailure(switchTo(host.lab, roster.add(this.name)));
      this.name = '';
      started?.();
    };
    return html`<form class="new-student" @submit=${start}>
        ${field(text().newName, this.name, type, { maxLength: MAX_NAME_LENGTH })}
        <button class="button">${text().startNew}</button>
      </form>
      ${this.isTaken && namesake ? html`<p class="input-error" role="alert">${text().taken(roster.label(namesake.id))}</p>` : nothing}`;
  }
}
