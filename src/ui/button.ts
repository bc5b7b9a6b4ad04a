/** Buttons with a word on them. `iconButton`, in icons.ts, makes those that have only an icon. */
import { html, nothing, type TemplateResult } from 'lit';
import { icon, type Icon } from './icons.ts';

type Button = (
  label: string,
  press: (event: Event) => unknown,
  picture?: Icon,
  disabled?: boolean,
) => TemplateResult;

const buttonOfClass =
  (classes: string): Button =>
  (label, press, picture, disabled = false) =>
    html`<button class=${classes} ?disabled=${disabled} @click=${press}>
      ${picture ? icon(picture) : nothing}${label}
    </button>`;

export const button = buttonOfClass('button');
/** For the one action that a page or a dialog leads to. */
export const primaryButton = buttonOfClass('button primary');
