/** The dialogs that the header opens. They are downloaded when the first is asked for. */
import { customElement } from 'lit/decorators.js';
import { sharing } from '../../ui/sheet/sharing.ts';
import { Sheet, type SheetLayout } from '../../ui/sheet/sheet.ts';
import type { Device } from '../device.ts';
import type { Lab } from '../lab.ts';
import { benchmark } from './benchmark.ts';
import type { SheetHost } from './contract.ts';
import { diagnostics } from './diagnostics.ts';
import { gallery } from './gallery.ts';
import { install } from './install.ts';
import { menu } from './menu.ts';
import './sheets.css';
import { text } from './strings.ts';

function share(host: SheetHost): unknown {
  return sharing(host, host.link.fragment, host.lab.policy.shareHint ?? text().share.hint);
}

const SHEETS = { gallery, menu, share, install, benchmark, diagnostics };
export type SheetName = keyof typeof SHEETS;

/** ms between looks at the figures of a running experiment. */
const REFRESH_INTERVAL = 500;

@customElement('minamo-sheet')
class AppSheet extends Sheet implements SheetHost {
  lab!: Lab;
  device!: Device;
  link!: SheetHost['link'];

  private name!: SheetName;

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

  show(name: SheetName): void {
    this.name = name;
    this.open();
  }

  protected layout(): SheetLayout {
    const { name } = this;
    return { name, title: text()[name].title, body: SHEETS[name](this) };
  }
}

export function openSheet(
  name: SheetName,
  lab: Lab,
  device: Device,
  link: SheetHost['link'],
): void {
  const sheet = document.querySelector<AppSheet>('minamo-sheet') ?? new AppSheet();
  Object.assign(sheet, { lab, device, link }).show(name);
}
