import type { Host } from '../core/experiment.ts';
import type { Values } from '../core/settings.ts';
import type { BackendSupervisor } from '../runtime/recovery.ts';
import { nameTag } from './classroom.ts';
import type { LabWithNotices } from './notice-list.ts';

interface HostingLab extends LabWithNotices {
  readonly backends: BackendSupervisor;
  readonly adjust: Host['adjust'];
  readonly updater: { begin(changes: Values): void };
  reset(): Promise<void>;
}

/** The lab as a session sees it. `signal` aborts when that session ends. */
export function hostOf(lab: HostingLab, signal: AbortSignal): Host {
  return {
    isPlaying: () => lab.playing,
    play: () => lab.play(),
    settings: () => lab.shownSettings,
    adjust(...change) {
      if (!signal.aborted) lab.adjust(...change);
    },
    restart: (changes) => (changes ? lab.updater.begin(changes) : lab.reportFailure(lab.reset())),
    stage: lab.stage,
    signal,
    backends: lab.backends.choice,
    on: (event, listener) => lab.addEventListener(event, listener, { signal }),
    refresh: () => lab.dispatchEvent(new Event('refresh')),
    notify: (message, holds) => lab.notify(message, holds && (() => !signal.aborted && holds())),
    nameTag: () => nameTag(lab),
  };
}
