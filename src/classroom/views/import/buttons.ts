import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icons.ts';
import type { Desk } from '../desk.ts';
import { fileButton } from '../file-button.ts';
import { bringIn, pastePage } from './paste.ts';
import { text } from './strings.ts';

export function importButtons(desk: Desk): TemplateResult {
  return html`
    ${fileButton('file', text().import, '.csv,.tsv,.txt,text/*', ([file]) => desk.attempt(bringIn(desk, file)))}
    <button class="button" @click=${() => desk.go({ kind: 'import', page: pastePage })}>
      ${icon('copy')}${text().paste}
    </button>
  `;
}
