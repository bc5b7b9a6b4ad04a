import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/tabs.css';
import '../ui/scene-gallery.css';
import './header.css';
import './shell.css';
import './layout.css';
import { readQuery } from '../core/link.ts';
import { endStartUp } from '../platform/download.ts';
import { commitBeforeTaps } from '../ui/typing.ts';
import { createApi } from './api.ts';
import { zoomOnPinch } from './classroom.ts';
import { Device } from './device.ts';
import { runFrames } from './frame-loop.ts';
import { showDialog } from './header.ts';
import { Lab } from './lab.ts';
import { route } from './router.ts';
import { Shell } from './shell.ts';

const device = new Device();
const lab = new Lab(device.backend);
const shell = Object.assign(new Shell(), { lab, device });
// The shell waits for its translations, while the first experiment is already being downloaded.
void device.showLanguage().then(() => document.body.append(shell));
device.addEventListener('language', () => lab.notices.attempt(() => device.showLanguage()));

commitBeforeTaps();
runFrames(lab);
zoomOnPinch(lab);
const ready = route(lab, device.preferences);
/** The user has not asked for these, so a failure brings no notice. The next scene tries again. */
const loadExtras = (): void =>
  void import('./shell-extras.ts').then(
    ({ dragSheet }) => dragSheet(shell, shell.sheet),
    () => lab.addEventListener('start', loadExtras, { once: true }),
  );
const afterStart = (): void => {
  endStartUp();
  device.offline.start();
  // In a later task, so that the first frame is painted first.
  setTimeout(loadExtras);
  for (const warning of device.warnings) lab.notify(warning);
};
// This also runs after a failed start, because an update may fix the failure.
ready.then(afterStart, afterStart);
if (readQuery(location.search).has('benchmark')) showDialog('benchmark', lab, device);
window.minamo = createApi(lab, ready);
