import { TaskQueue } from '../core/queue.ts';
import {
  buildOf,
  cacheNames,
  deleteUnlessLocked,
  isComplete,
  lockCache,
  scope,
  storedBuild,
  type Build,
} from './precache.ts';

/**
 * `insecure` is plain http from another machine, `unavailable` a browser with no service workers or
 * the development server, and `file` the single-file build. Those three never change.
 */
export type OfflineState = 'preparing' | 'ready' | 'failed' | 'insecure' | 'unavailable' | 'file';

const SKIP_WAITING = { type: 'SKIP_WAITING' };

function startingState(build: Build | undefined): OfflineState {
  if (import.meta.env.MODE === 'single-file') return 'file';
  if (!isSecureContext) return 'insecure';
  return build && 'serviceWorker' in navigator ? 'preparing' : 'unavailable';
}

/** ms before the first retry, doubling each time. A crowded network drops requests while it stays up. */
const RETRIES = { max: 5, firstDelay: 3000 };

/** A newer build's worker. A worker that waits under another address only repairs this build. */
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

/** Having no network, or blocked or full storage, is normal. The user learns of it from `state`. */
function logFailure(error: unknown): undefined {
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
  private readonly checks = new TaskQueue();

  constructor() {
    super();
    this.state = startingState(this.build);
    // This cannot wait for `start`, which a background tab reaches only once it is shown.
    if (this.state === 'preparing') lockCache(this.build!).catch(logFailure);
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

  /** Call it when the user accepts the update. It reloads this page alone into the newest build. */
  applyUpdate(): void {
    const waiting = this.registration?.waiting;
    // Another tab has already activated the update.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => location.reload(), { once: true });
    waiting.postMessage(SKIP_WAITING);
  }

  private async refresh(): Promise<void> {
    if (this.refreshing) return;
    this.refreshing = true;
    await this.installOrUpdate().catch(logFailure);
    this.refreshing = false;
    await this.checkState();
  }

  private retrySoon(): void {
    if (this.retry || this.retries >= RETRIES.max) return;
    const again = (): void => {
      this.retry = undefined;
      if (this.state === 'failed') void this.refresh();
    };
    this.retry = setTimeout(again, RETRIES.firstDelay * 2 ** this.retries++);
  }

  /** Stores the app, or else looks for an update and repairs what is stored. */
  private async installOrUpdate(): Promise<void> {
    const { serviceWorker } = navigator;
    const known = await serviceWorker.getRegistration();
    // What is found may belong to a copy of the app in a folder above this one.
    if (!known?.active || known.scope !== scope()) {
      return this.watch(await serviceWorker.register('sw.js'));
    }
    this.watch(known);
    await this.checkState();
    // This rejects when the server is out of reach.
    await known.update();
    await this.checkState();
    if (this.state === 'ready' || this.updateWaiting || isBusy(known)) return;
    // Files were evicted, or a forced reload bypassed the worker. Only a new worker refills the cache and
    // claims the page, and registering the same script under a new URL creates one.
    await serviceWorker.register(`sw.js?${Date.now()}`);
  }

  private watch(registration: ServiceWorkerRegistration): void {
    const check = (): void => void this.checkState();
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = check;
    registration.onupdatefound = () => this.watch(registration);
    navigator.serviceWorker.oncontrollerchange = check;
    this.registration = registration;
  }

  /** Updates `state`. Checks run one at a time, so that a slow one cannot overwrite a later one. */
  private checkState(): Promise<void> {
    return this.checks.run(async () => {
      const { registration } = this;
      // A worker of the same build needs no consent. It takes over only when the old worker is
      // idle, so return without sending the old worker a request.
      if (registration?.waiting && !updateOf(registration)) {
        return registration.waiting.postMessage(SKIP_WAITING);
      }
      const stored = await this.inspectCaches().catch(logFailure);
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
  }

  /** Asks the caches themselves, and drops those of builds that nothing needs any more. */
  private async inspectCaches(): Promise<{ complete: boolean; newer: boolean } | undefined> {
    const { registration, build } = this;
    const worker = registration?.active;
    if (!build || !worker || worker !== navigator.serviceWorker.controller) return undefined;
    // The caches are listed first, so that a build which arrives meanwhile is not among them.
    const names = await cacheNames();
    const stored = await storedBuild();
    if (!stored) return undefined;
    if (worker === registration.active && !registration.installing && !registration.waiting) {
      await Promise.all(names.filter((name) => name !== stored.cache).map(deleteUnlessLocked));
    }
    return {
      complete: (await isComplete(build)) && (await isComplete(stored)),
      newer: stored.cache !== build.cache,
    };
  }
}
