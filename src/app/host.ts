import type { SessionHost } from '../core/experiment.ts';
import type { Values } from '../core/settings.ts';
import type { BackendSupervisor } from '../runtime/recovery.ts';
import { nameTag } from './classroom.ts';
import type { LabWithNotices } from './notice-list.ts';

interface HostingLab extends LabWithNotices {
  readonly backendSupervisor: BackendSupervisor;
  readonly adjust: SessionHost['adjust'];
  readonly updater: LabWithNotices['updater'] & { startWith(changes: Values): void };
  reset(): Promise<void>;
}

const ENDED = AbortSignal.abort();

/** The lab as a session sees it. `signal` aborts when that session ends. */
export function hostOf(lab: HostingLab, signal: AbortSignal): SessionHost {
  // An undo history keeps its last host. The signal's listeners would keep the whole session with it.
  signal.addEventListener('abort', () => (signal = ENDED));
  return {
    isPlaying: () => lab.playing,
    play: () => lab.play(),
    settings: () => lab.shownSettings,
    adjust(...change) {
      if (!signal.aborted) lab.adjust(...change);
    },
    startWith: (changes) => lab.updater.startWith(changes),
    reset: () => lab.reportFailure(lab.reset()),
    stage: lab.stage,
    get signal() {
      return signal;
    },
    backendChoice: lab.backendSupervisor.choice,
    on: (event, listener) => lab.addEventListener(event, listener, { signal }),
    canAdjust: (name) =>
      !lab.policy.blocksStageInput && ![...lab.policy.locked, ...lab.policy.hidden].includes(name),
    refresh: () => lab.dispatchEvent(new Event('refresh')),
    notify: (message, isStillTrue) =>
      lab.notify(message, isStillTrue && (() => !signal.aborted && isStillTrue())),
    nameTag: () => nameTag(lab),
  };
}
