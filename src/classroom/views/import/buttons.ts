import { html, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.ts';
import type { NotebookViewContext } from '../context.ts';
import { fileButton } from '../../../ui/file-button.ts';
import { pastePage } from './paste.ts';
import { previewFiles } from './preview.ts';
import { text } from './strings.ts';

const ACCEPTED = '.csv,.tsv,.txt,.dat,.log,.xlsx,.zip,text/*';

export function importButtons(context: NotebookViewContext): TemplateResult {
  return html`
    ${fileButton('file', text().import, ACCEPTED, (files) => context.attempt(previewFiles(context, files)), { multiple: true })}
    ${button(text().paste, () => context.go({ kind: 'import', page: pastePage }), 'copy')}
  `;
}
