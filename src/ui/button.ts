/** Buttons with a word on them. `iconButton`, in icons.ts, makes those that have only an icon. */
import { html, nothing, type TemplateResult } from 'lit';
import { icon, type Icon } from './icons.ts';

type Button = (
  label: string,
  press: (event: Event) => unknown,
  picture?: Icon,
  disabled?: boolean,
) => TemplateResult;

const iconName = (picture?: Icon): unknown => (typeof picture === 'string' ? picture : nothing);

const buttonOfClass =
  (classes: string): Button =>
  (label, press, picture, disabled = false) =>
    html`<button
      class=${classes}
      data-icon=${iconName(picture)}
      ?disabled=${disabled}
      @click=${press}
    >
      ${picture ? icon(picture) : nothing}${label}
    </button>`;

interface CaptionedOptions {
  /** A longer name, for screen readers and the tooltip. It must contain the caption. */
  readonly label?: string;
  /** Makes it a button that stays on or off. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

/** An icon over a caption, for a row of tools. A phone has room for seven letters, or four in Japanese. */
export function captionedButton(
  picture: Icon,
  caption: string,
  press: () => void,
  { label, pressed, disabled = false }: CaptionedOptions = {},
): TemplateResult {
  return html`<button
    class="captioned"
    data-icon=${iconName(picture)}
    aria-label=${label ?? nothing}
    aria-pressed=${pressed ?? nothing}
    title=${label ?? nothing}
    ?disabled=${disabled}
    @click=${press}
  >
    ${icon(picture)}${caption}
  </button>`;
}

export const button = buttonOfClass('button');
/** For the one action that a page or a dialog leads to. */
export const primaryButton = buttonOfClass('button primary');
