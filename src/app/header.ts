import { html, nothing, type TemplateResult } from 'lit';
import { captionedButton } from '../ui/button.ts';
import { icon } from '../ui/icons.ts';
import { showClassroom } from './classroom.ts';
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
  const open = (name: DialogName): void => showDialog(name, lab, device);
  const install = (): void =>
    installer.way === 'prompt' ? device.promptToInstall(lab) : open('install');
  const full = screenControl.fillsScreen;
  const fill = (): void =>
    lab.reportFailure(screenControl.fillScreen(!full), () => text().fullScreenRefused);
  // A page that came from the offline copy is only checking that copy.
  const downloading = offline.state === 'preparing' && !navigator.serviceWorker.controller;
  const words = text();
  return html`<header>
    <div class="heading">
      <h1>Minamo <span>${lab.policy.title ?? current?.manifest.title()}</span></h1>
      <p>
        ${downloading ? words.storing.preparing : nothing}
        ${offline.state === 'failed' ? words.storing.failed : nothing}
        ${offline.state === 'ready' ? html`<span class="offline-mark">${icon('tick')}${words.readyOffline}</span>` : nothing}
      </p>
    </div>
    <nav>
      ${captionedButton('gallery', words.gallery, () => open('gallery'))}
      ${captionedButton('lesson', words.lessons, () => showClassroom('lessons', lab))}
      ${captionedButton('notebook', words.notebook, () => showClassroom('notebook', lab))}
    </nav>
    ${installer.way === 'prompt' || installer.way === 'ios' ? captionedButton('install', words.install, install) : nothing}
    ${screenControl.canFillScreen ? captionedButton(full ? 'shrink' : 'expand', words.fullScreen, fill, { pressed: full }) : nothing}
    ${captionedButton('share', words.share, () => open('share'))}
    ${captionedButton('menu', words.menu, () => open('menu'))}
  </header>`;
}
