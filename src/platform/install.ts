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
    if (matchMedia('(display-mode: standalone)').matches) this.settleIn();
    addEventListener('appinstalled', () => this.settleIn());
    addEventListener('beforeinstallprompt', (event) => {
      // Otherwise the browser lays its own banner over the controls.
      event.preventDefault();
      this.become('prompt', event as InstallOffer);
    });
  }

  /** Shows the browser's dialog. Call it from a tap. An offer serves once, whatever the answer. */
  async prompt(): Promise<void> {
    const { offer } = this;
    if (!offer) return;
    this.become('menu');
    await offer.prompt();
  }

  private settleIn(): void {
    this.become('installed');
    // Not asked of a mere visitor, whom Firefox would interrupt. A refusal changes nothing.
    if (isSecureContext) navigator.storage.persist().catch(() => false);
  }

  private become(way: InstallWay, offer?: InstallOffer): void {
    this.way = way;
    this.offer = offer;
    this.dispatchEvent(new Event('change'));
  }
}
