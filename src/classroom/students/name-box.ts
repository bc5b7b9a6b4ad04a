import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from '../../ui/light-element.ts';
import { field } from '../fields.ts';
import { MAX_NAME_LENGTH, roster, tidyName } from './roster.ts';
import { text } from './strings.ts';
import './students.css';

/** Renames a student as they type. While the box holds another student's name, they keep their old one. */
@customElement('minamo-name')
export class NameBox extends LightElement {
  @property({ attribute: false }) student = '';
  @property({ attribute: false }) label = '';
  @state() private typed: string | undefined;
  private oldName: string | undefined;

  protected override render(): TemplateResult {
    const { student } = this;
    const oldName = (this.oldName ??= roster.find(student)?.name ?? '');
    const isTaken = (name: string): boolean => (roster.named(name)?.id ?? student) !== student;
    const rename = (typed: string): void => {
      this.typed = typed;
      roster.update(student, { name: isTaken(typed) ? oldName : tidyName(typed) });
    };
    const { typed = oldName } = this;
    const refusal = typed !== oldName && isTaken(typed) ? text().takenByOther(tidyName(typed)) : '';
    return html`${field(this.label, typed, rename, { maxLength: MAX_NAME_LENGTH })}
    ${refusal ? html`<p class="input-error" role="alert">${refusal}</p>` : nothing}`;
  }
}

export function nameBox(student: string, label: string): TemplateResult {
  return html`<minamo-name class="stack" .student=${student} .label=${label}></minamo-name>`;
}
