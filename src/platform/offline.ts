import {
  buildOf,
  cacheNames,
  dropUnlessHeld,
  hold,
  isComplete,
  scope,
  storedBuild,
  type Build,
} from './precache.ts';

/**
 * `insecure` is plain http from another machine, `unavailable` a browser with no service workers or
 * the development server, and `file` the single-file build. Those three never change.
 */
export type OfflineState = 'preparing' | 'ready' | 'failed' | 'insecure' | 'unavailable' | 'file';

const TAKE_OVER = { type: 'SKIP_WAITING' };

function startingState(build: Build | undefined): OfflineState {
  if (import.meta.env.MODE === 'single-file') return 'file';
  if (!isSecureContext) return 'insecure';
  return build && 'serviceWorker' in navigator ? 'preparing' : 'unavailable';
}

/** ms before the first retry, doubling each time. A crowded network drops requests while it stays up. */
const RETRIES = { most: 5, firstDelay: 3000 };

/** A newer build's worker. One that waits under another address is only there to mend this build. */
function updateOf({ waiting, active }: ServiceWorkerRegistration): ServiceWorker | undefined {
  return waiting && waiting.scriptURL === active?.scriptURL ? waiting : undefined;
}

/** Whether a worker is on its way to taking charge, or to waiting for consent. */
function isBusy(registration: ServiceWorkerRegistration): boolean {
  const { installing, waiting, active } = registration;
  return (
    Boolean(installing ?? (waiting && !updateOf(registration))) || active?.state === 'activating'
  );
}

/** No network, and blocked or full storage, are ordinary here. The state tells the user. */
function note(error: unknown): undefined {
  console.info(`Offline copy: ${String(error)}`);
}

/** Whether the app would work with no network, and whether a newer one waits. Sends `change`. */
export class Offline extends EventTarget {
  state: OfflineState;
  updateWaiting = false;

  private readonly build = buildOf(document);
  private registration: ServiceWorkerRegistration | undefined;
  private refreshing = false;
  private retries = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private lastReview = Promise.resolve();

  constructor() {
    super();
    this.state = startingState(this.build);
    // Not left to `start`: a tab opened in the background draws no frame, and needs its files later.
    if (this.state === 'preparing') hold(this.build!).catch(note);
  }

  /** Call it once, after the first frame, so that storing the app does not compete with that. */
  start(): void {
    if (this.state !== 'preparing') return;
    addEventListener('online', () => void this.refresh());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) void this.refresh();
    });
    void this.refresh();
  }

  /** The user's consent. Reloads this page, and no other, into the newest build. */
  applyUpdate(): void {
    const waiting = this.registration?.waiting;
    // Another tab has let it in already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => location.reload(), { once: true });
    waiting.postMessage(TAKE_OVER);
  }

  private async refresh(): Promise<void> {
    if (this.refreshing) return;
    this.refreshing = true;
    await this.renew().catch(note);
    this.refreshing = false;
    await this.review();
  }

  private retrySoon(): void {
    if (this.retry || this.retries >= RETRIES.most) return;
    const again = (): void => {
      this.retry = undefined;
      if (this.state === 'failed') void this.refresh();
    };
    this.retry = setTimeout(again, RETRIES.firstDelay * 2 ** this.retries++);
  }

  /** Stores the app, or else looks for an update and mends what is stored. */
  private async renew(): Promise<void> {
    const { serviceWorker } = navigator;
    const known = await serviceWorker.getRegistration();
    // What is found may belong to a copy of the app in a folder above this one.
    if (!known?.active || known.scope !== scope()) {
      return this.watch(await serviceWorker.register('sw.js'));
    }
    this.watch(known);
    await this.review();
    // This rejects when the server is out of reach.
    await known.update();
    await this.review();
    if (this.state === 'ready' || this.updateWaiting || isBusy(known)) return;
    // Files were evicted, or a forced reload passed the worker by. Only a new worker fills the cache
    // and claims the page, and a new address makes one of the same script.
    await serviceWorker.register(`sw.js?${Date.now()}`);
  }

  private watch(registration: ServiceWorkerRegistration): void {
    const review = (): void => void this.review();
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = review;
    registration.onupdatefound = () => this.watch(registration);
    navigator.serviceWorker.oncontrollerchange = review;
    this.registration = registration;
  }

  /** One at a time, so that a slow look never overrules a later one. */
  private review(): Promise<void> {
    this.lastReview = this.lastReview.then(async () => {
      const { registration } = this;
      // The same build needs no consent. It takes over once the old worker is idle, so ask that nothing.
      if (registration?.waiting && !updateOf(registration)) {
        return registration.waiting.postMessage(TAKE_OVER);
      }
      const stored = await this.inspect().catch(note);
      const update = registration && updateOf(registration);
      const working = this.refreshing || (registration && isBusy(registration));
      const state = stored?.complete ? 'ready' : working ? 'preparing' : 'failed';
      const updateWaiting = Boolean(update ?? stored?.newer);
      if (state === 'failed') this.retrySoon();
      if (state === this.state && updateWaiting === this.updateWaiting) return;
      this.state = state;
      this.updateWaiting = updateWaiting;
      this.dispatchEvent(new Event('change'));
    });
    return this.lastReview;
  }

  /** Asks the caches themselves, and drops those of builds that nothing needs any more. */
  private async inspect(): Promise<{ complete: boolean; newer: boolean } | undefined> {
    const { registration, build } = this;
    const worker = registration?.active;
    if (!build || !worker || worker !== navigator.serviceWorker.controller) return undefined;
    // Listed first, so that a build which arrives meanwhile is not among them.
    const names = await cacheNames();
    const stored = await storedBuild();
    if (!stored) return undefined;
    if (worker === registration.active && !registration.installing && !registration.waiting) {
      await Promise.all(names.filter((name) => name !== stored.cache).map(dropUnlessHeld));
    }
    return {
      complete: (await isComplete(build)) && (await isComplete(stored)),
      newer: stored.cache !== build.cache,
    };
  }
}
