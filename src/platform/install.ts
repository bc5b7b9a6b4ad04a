import { isIos } from './ios.ts';

/** Chromium's `beforeinstallprompt`, which the DOM's types leave out. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** `menu`: the browser offers nothing to a script, though its own menu may. */
export type InstallWay = 'prompt' | 'ios' | 'installed' | 'menu';

/** How this device installs the app. Make it at start-up, since the browser offers only once. */
export class Installer extends EventTarget {
  way: InstallWay = isIos() ? 'ios' : 'menu';

  private offer: InstallOffer | undefined;

  constructor() {
    super();
    if (matchMedia('(display-mode: standalone)').matches) this.markInstalled();
    addEventListener('appinstalled', () => this.markInstalled());
    addEventListener('beforeinstallprompt', (event) => {
      // Otherwise the browser lays its own banner over the controls.
      event.preventDefault();
      this.setWay('prompt', event as InstallOffer);
    });
  }

  /** Shows the browser's dialog. Call it from a tap. An offer serves once, whatever the answer. */
  async prompt(): Promise<void> {
    const { offer } = this;
    if (!offer) return;
    this.setWay('menu');
    await offer.prompt();
  }

  private markInstalled(): void {
    this.setWay('installed');
    // Only the installed app asks, because Firefox shows a prompt. A refusal does no harm.
    if (isSecureContext) navigator.storage.persist().catch(() => false);
  }

  private setWay(way: InstallWay, offer?: InstallOffer): void {
    this.way = way;
    this.offer = offer;
    this.dispatchEvent(new Event('change'));
  }
}
