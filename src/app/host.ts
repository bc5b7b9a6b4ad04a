import type { Host } from '../core/experiment.ts';
import type { Values } from '../core/settings.ts';
import type { Backends } from './backends.ts';
import { nameTag, type LabWithNotices } from './classroom.ts';

interface HostingLab extends LabWithNotices {
  readonly backends: Backends;
  set(changes: Values): Promise<void>;
  begin(changes: Values): void;
  reset(): Promise<void>;
}

/** What the lab lends to a session. `signal` aborts when that session ends. */
export function hostOf(lab: HostingLab, signal: AbortSignal): Host {
  return {
    stage: lab.stage,
    backends: lab.backends.choice,
    isPlaying: () => lab.playing,
    play: () => lab.play(),
    reset: () => lab.reportFailure(lab.reset()),
    settings: () => lab.shownSettings,
    adjust: (changes, way) => {
      if (!signal.aborted) lab.adjust(changes, way);
    },
    begin: (changes) => lab.begin(changes),
    reapply: () => lab.reportFailure(lab.set({})),
    onChange: (listener) => lab.addEventListener('change', listener, { signal }),
    onStart: (listener) => lab.addEventListener('start', listener, { signal }),
    cover: () => lab.policy.summary,
    nameTag: () => nameTag(lab),
    refresh: () => lab.dispatchEvent(new Event('refresh')),
    notify: (words, holds) => lab.notify(words, holds && (() => !signal.aborted && holds())),
    // Every act begins by replacing a lost back end.
    reportLoss: () => lab.reportFailure(lab.act(() => undefined)),
  };
}
