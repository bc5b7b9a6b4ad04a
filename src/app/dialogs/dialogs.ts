/** The dialogs that the header opens. They are downloaded when the first is asked for. */
import { customElement } from 'lit/decorators.js';
import { sharing } from '../../ui/dialog/sharing.ts';
import { Dialog, type DialogLayout } from '../../ui/dialog/dialog.ts';
import type { Device } from '../device.ts';
import type { Lab } from '../lab.ts';
import { benchmark } from './benchmark.ts';
import type { DialogHost } from './contract.ts';
import { diagnostics } from './diagnostics.ts';
import { gallery } from './gallery.ts';
import { install } from './install.ts';
import { menu } from './menu.ts';
import './dialogs.css';
import { text } from './strings.ts';

function share(host: DialogHost): unknown {
  return sharing(host, host.link.fragment, host.lab.policy.shareHint ?? text().share.hint);
}

const DIALOGS = { gallery, menu, share, install, benchmark, diagnostics };
export type DialogName = keyof typeof DIALOGS;

/** ms between looks at the figures of a running experiment. */
const REFRESH_INTERVAL = 500;

@customElement('minamo-dialog')
class AppDialog extends Dialog implements DialogHost {
  lab!: Lab;
  device!: Device;
  link!: DialogHost['link'];

  private name!: DialogName;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    for (const source of [this.lab, this.device]) {
      source.addEventListener('change', () => this.requestUpdate(), { signal });
    }
    const timer = setInterval(() => {
      if (this.name === 'diagnostics' && this.lab.running) this.requestUpdate();
    }, REFRESH_INTERVAL);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  show(name: DialogName): void {
    this.name = name;
    this.open();
  }

  protected layout(): DialogLayout {
    const { name } = this;
    return { name, title: text()[name].title, body: DIALOGS[name](this) };
  }
}

export function openDialog(
  name: DialogName,
  lab: Lab,
  device: Device,
  link: DialogHost['link'],
): void {
  const dialog = document.querySelector<AppDialog>('minamo-dialog') ?? new AppDialog();
  Object.assign(dialog, { lab, device, link }).show(name);
}
