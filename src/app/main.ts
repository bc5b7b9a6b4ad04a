import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/tabs.css';
import '../ui/scene-gallery.css';
import './shell.css';
import './layout.css';
import { setTheme } from '../ui/theme.ts';
import { createApi } from './api.ts';
import { runFrames } from './frame-loop.ts';
import { Lab } from './lab.ts';
import { backendInLink, route } from './router.ts';
import { Shell } from './shell.ts';

setTheme('auto');
const { backend, notice } = backendInLink();
const lab = new Lab(backend);
const shell = new Shell();
shell.lab = lab;
document.body.append(shell);
if (notice) lab.notify(notice);

runFrames(lab);
const ready = route(lab);
lab.unattended(ready);
window.minamo = createApi(lab, ready);
