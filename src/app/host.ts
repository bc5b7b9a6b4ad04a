import type { Host } from '../core/experiment.ts';
import { nameTag } from './classroom.ts';
import type { Lab } from './lab.ts';

/** What the lab lends to a session. `signal` aborts when that session ends. */
export function hostOf(lab: Lab, signal: AbortSignal): Host {
  return {
    stage: lab.stage,
    backends: lab.backends.choice,
    isPlaying: () => lab.playing,
    play: () => lab.play(),
    reset: () => lab.unattended(lab.reset()),
    settings: () => lab.shownSettings,
    adjust: (changes, way) => {
      if (!signal.aborted) lab.adjust(changes, way);
    },
    begin: (changes) => lab.begin(changes),
    reapply: () => lab.unattended(lab.set({})),
    onChange: (listener) => lab.addEventListener('change', listener, { signal }),
    onStart: (listener) => lab.addEventListener('start', listener, { signal }),
    cover: () => lab.guide?.cover,
    nameTag: () => nameTag(lab),
    refresh: () => lab.dispatchEvent(new Event('refresh')),
    notify: (words, holds) => lab.notify(words, holds && (() => !signal.aborted && holds())),
    // Every act begins by replacing a lost back end.
    reportLoss: () => lab.unattended(lab.act(() => undefined)),
  };
}
