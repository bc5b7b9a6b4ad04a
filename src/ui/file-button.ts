import { html, nothing, type TemplateResult } from 'lit';
import { icon, type Icon } from './icons.ts';
import './file-button.css';

/** A button that opens the file picker, or a phone's `camera`. `take` is given at least one file. */
export function fileButton(
  picture: Icon,
  label: string,
  accept: string,
  take: (files: File[]) => void,
  { multiple = false, camera = false }: { multiple?: boolean; camera?: boolean } = {},
): TemplateResult {
  const picked = ({ target }: { target: HTMLInputElement }): void => {
    const files = [...target.files!];
    // Clearing the value lets the same file be picked again.
    target.value = '';
    if (files.length > 0) take(files);
  };
  return html`<label class="button file">
    ${icon(picture)}${label}<input
      class="covering"
      type="file"
      accept=${accept}
      capture=${camera ? 'environment' : nothing}
      ?multiple=${multiple}
      @change=${picked}
    />
  </label>`;
}
