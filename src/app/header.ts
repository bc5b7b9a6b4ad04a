import { html, nothing, type TemplateResult } from 'lit';
import { backendOf } from '../core/experiment.ts';
import { BACKEND_NAMES } from '../core/solver.ts';
import { icon, iconButton } from '../ui/icons.ts';
import type { Device } from './device.ts';
import type { Lab } from './lab.ts';
import type { DialogName } from './dialogs/dialogs.ts';
import { text } from './strings.ts';

/** Downloads the dialogs if need be, and opens one. */
export function showDialog(name: DialogName, lab: Lab, device: Device): void {
  // The link is read before the download, since the microphone may go on changing the settings.
  const link = { fragment: lab.fragment };
  // A value that was typed just before the tap is still being applied.
  void lab.settled().then(() => {
    link.fragment = lab.fragment;
    lab.changed();
  });
  lab.notices.attempt(async () =>
    (await import('./dialogs/dialogs.ts')).openDialog(name, lab, device, link),
  );
}

/** The app's name and state, and the buttons that belong to no experiment. */
export function header(lab: Lab, device: Device): TemplateResult {
  const { current } = lab;
  const { offline, installer, screenControl } = device;
  const backend = current && BACKEND_NAMES[backendOf(current.session)];
  const open = (name: DialogName): void => showDialog(name, lab, device);
  const install = (): void =>
    installer.way === 'prompt' ? device.promptToInstall(lab) : open('install');
  const full = screenControl.fillsScreen;
  const fill = (): void =>
    lab.reportFailure(screenControl.fillScreen(!full), () => text().fullScreenRefused);
  return html`<header>
    ${iconButton('gallery', text().gallery, () => open('gallery'))}
    <div class="heading">
      <h1>Minamo <span>${lab.policy.title ?? current?.manifest.title()}</span></h1>
      <p>
        ${backend ? html`<span class="backend" title=${text().computedBy(backend)}>${backend}</span>` : nothing}
        ${offline.state === 'preparing' || offline.state === 'failed' ? html`<span>${text().storing[offline.state]}</span>` : nothing}
        ${offline.state === 'ready' ? html`<span class="offline-mark">${icon('tick')}${text().readyOffline}</span>` : nothing}
      </p>
    </div>
    ${installer.way === 'prompt' || installer.way === 'ios' ? iconButton('install', text().install, install) : nothing}
    ${screenControl.canFillScreen ? iconButton(full ? 'shrink' : 'expand', text().fullScreen, fill, full) : nothing}
    ${iconButton('share', text().share, () => open('share'))}
    ${iconButton('menu', text().menu, () => open('menu'))}
  </header>`;
}
