import { html, nothing, type TemplateResult } from 'lit';
import { primaryButton } from '../../ui/button.ts';
import { icon } from '../../ui/icons.ts';
import { update } from '../router.ts';
import { text as appText } from '../strings.ts';
import type { DialogHost } from './contract.ts';
import { text } from './strings.ts';

function howToInstall({ lab, device }: DialogHost): unknown {
  const { installer, offline } = device;
  const words = text().install;
  if (installer.way === 'prompt')
    return primaryButton(appText().install, () => device.promptToInstall(lab), 'install');
  // An icon would only lead to a page that needs the network.
  if (['insecure', 'unavailable', 'file'].includes(offline.state)) return nothing;
  if (installer.way !== 'ios') return html`<p class="hint">${words[installer.way]}</p>`;
  return html`<ol class="steps">
      <li><span>${words.iosShare}</span>${icon('share')}</li>
      <li><span>${words.iosAdd}</span>${icon('add')}</li>
    </ol>
    <p class="hint">${words.iosOpenOnce}</p>`;
}

/** Whether the app works with no network, and how to install it on this device. */
export function install(host: DialogHost): TemplateResult {
  const { offline } = host.device;
  const words = text().install;
  return html`
    <p class="state">
      ${offline.state === 'ready' ? icon('tick') : nothing}<span
        >${words.states[offline.state]}</span
      >
    </p>
    ${
      offline.updateWaiting
        ? primaryButton(words.update, () => update(host.lab, host.device), 'reset')
        : nothing
    }
    ${howToInstall(host)}
    ${
      // The development server builds no such file.
      offline.state === 'file' || import.meta.env.DEV
        ? nothing
        : html`<a class="button" href="minamo.html" download>${icon('file')}${words.oneFile}</a>`
    }
  `;
}
