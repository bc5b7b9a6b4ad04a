/** The buttons and links that the dish and the cymatics cell share. */
import { html, nothing, type TemplateResult } from 'lit';
import type { SessionHost } from '../../core/experiment.ts';
import type { Values } from '../../core/settings.ts';
import { captionedButton } from '../../ui/button.ts';
import { icon } from '../../ui/icons.ts';
import { text } from './strings.ts';

/** The settings that mean the same in both. The last three describe a custom liquid. */
const SET_UP = 'frequency amplitude liquid width depth surface density tension viscosity'.split(
  ' ',
);

const LINK = {
  path: 'M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1',
};

export function tiltAndLockButtons(host: SessionHost): TemplateResult {
  const tilted = host.settings().tilted === true;
  const lock = host.settings().lock === true;
  return html`${captionedButton('tilt', text().tiltedCaption, () => host.adjust({ tilted: !tilted }), { label: text().tilted, pressed: tilted })}
  ${captionedButton(LINK, text().lockCaption, () => host.adjust({ lock: !lock }), { label: text().lock, pressed: lock })}`;
}

/** The fragment that opens the set-up in another experiment. A lesson that locks or hides part of it gives none. */
export function sameSetUpIn(host: SessionHost, id: string, changes?: Values): string | undefined {
  if (!SET_UP.every((name) => host.canAdjust(name))) return undefined;
  const settings = { ...host.settings(), ...changes };
  const names = settings.liquid === 'custom' ? SET_UP : SET_UP.slice(0, -3);
  return `#/${id}?${names.map((name) => `${name}=${settings[name]}`).join('&')}`;
}

export function sameSetUpLink(
  host: SessionHost,
  id: string,
  label: string,
  changes?: Values,
): unknown {
  const href = sameSetUpIn(host, id, changes);
  return href
    ? html`<a class="button whole-row" href=${href}>${label}${icon('next')}</a>`
    : nothing;
}
