/** Keeps the address and the lab in step, both ways. */
import { readQuery, readSettings, splitFragment } from '../core/link.ts';
import { excerpt } from '../core/settings.ts';
import { DownloadError } from '../platform/download.ts';
import { loadClassroom } from './classroom.ts';
import type { Device } from './device.ts';
import { home, manifests } from './experiments.ts';
import type { Lab } from './lab.ts';
import type { Preferences } from './preferences.ts';
import { text } from './strings.ts';

/** ms between changes of the address. Safari 16 throws after 100 in thirty seconds. */
const REWRITE_INTERVAL = 350;
/** ms. All through a drag it is rewritten only this often, since each costs most of a frame. */
const MAX_WAIT = 2000;

async function openLink(lab: Lab): Promise<void> {
  const { experiment, query } = splitFragment(location.hash);
  if (experiment !== 'lesson') return openExperiment(lab, experiment, query);
  try {
    await (await loadClassroom()).openLesson(lab, query, history.state);
  } catch (error) {
    await openExperiment(lab, '', '');
    // The notice is added last, since opening an experiment removes earlier notices.
    const link = `#/lesson?${query}`;
    lab.notices.add({
      message: () => (error as Error).message,
      retry: error instanceof DownloadError ? () => location.assign(link) : undefined,
    });
  }
}

function openExperiment(lab: Lab, experiment: string, query: string): Promise<void> {
  const manifest = manifests.get(experiment) ?? home;
  return lab.open(manifest, (specs) => {
    if (experiment && experiment !== manifest.id) {
      lab.notify(() => text().unknownExperiment(excerpt(experiment), manifest.title()));
    }
    const { settings, notices } = readSettings(specs, query);
    for (const notice of notices) lab.notify(notice);
    return settings;
  });
}

/** Reloads into the waiting build. The address carries the settings, and may be a moment behind. */
export function update(lab: Lab, { offline }: Device): void {
  if (lab.current) history.replaceState(lab.policy.link?.owner, '', lab.fragment);
  offline.applyUpdate();
}

/** An icon on the home screen starts at `?resume`, even where it opens in the browser. */
function resume({ choices }: Preferences): void {
  const installed =
    readQuery(location.search).has('resume') || matchMedia('(display-mode: standalone)').matches;
  if (installed && !location.hash && choices.fragment) {
    // An empty state marks a history entry that an unknown student made, and not a new link.
    history.replaceState('', '', choices.fragment);
  }
}

/**
 * Opens what the address names, now and whenever it changes, and resolves after the first. A fresh
 * start is a step in the history; a change of settings only rewrites the present one.
 */
export function route(lab: Lab, preferences: Preferences): Promise<void> {
  let rewrite: ReturnType<typeof setTimeout> | undefined;
  /** ms */
  let lastWritten = -Infinity;
  /** The fragment that the lab was last given or gave. Any other is a new link. */
  let known: string;
  /** The start that the present step of the history stands for, its latest fragment, and whose lesson it is. */
  let step: { start: number; fragment: string; student?: string } | undefined;
  /** The fragment last stored. An address with no fragment must not overwrite the stored one. */
  let remembered: string | undefined;

  const remember = (): void => {
    const { fragment } = lab;
    if (fragment !== remembered) preferences.set({ fragment });
    remembered = fragment;
  };
  /** Changes the address once at most, and schedules itself again if there is more to do. */
  const write = (): void => {
    if (!step || !lab.current || location.hash !== known) return;
    const { fragment, starts } = lab;
    const student = lab.policy.link?.owner;
    if (fragment === step.fragment) step.student = student;
    const behind = step.fragment !== known || step.student !== (history.state ?? undefined);
    if (behind) history.replaceState(step.student, '', step.fragment);
    else if (fragment !== known) history.pushState(student, '', fragment);
    if (behind || fragment !== known) lastWritten = performance.now();
    known = location.hash;
    if (behind && fragment !== step.fragment) writeSoon();
    else step = { start: starts, fragment, student };
    remember();
  };
  const writeSoon = (): void => {
    const since = performance.now() - lastWritten;
    const wait = lab.updater.pending.dragging
      ? Math.min(REWRITE_INTERVAL, MAX_WAIT - since)
      : REWRITE_INTERVAL - since;
    clearTimeout(rewrite);
    if (wait <= 0) write();
    else rewrite = setTimeout(write, wait);
    // A hidden page may be closed before any timer runs.
    if (document.hidden && step && lab.current) remember();
  };
  const follow = async (): Promise<void> => {
    const link = (known = location.hash);
    step = undefined;
    try {
      await openLink(lab);
    } catch (error) {
      const retry = (): void =>
        location.hash === link ? followAgain() : location.assign(link || '#');
      const message = (): string =>
        error instanceof DownloadError ? error.message : text().failed((error as Error).message);
      lab.notices.add({ message, retry });
      throw error;
    } finally {
      // If `known` has changed, another link is already being opened.
      if (known === link) {
        step = {
          start: lab.starts,
          fragment: lab.fragment || link,
          student: lab.policy.link?.owner,
        };
        if (!link) remembered = lab.fragment;
        writeSoon();
      }
    }
  };
  const followAgain = (): void => {
    lab.notices.remove(lab.notices.transient);
    // Its failure has become a notice.
    follow().catch(() => undefined);
  };

  lab.addEventListener('change', () => {
    if (lab.starts === step?.start) step.fragment = lab.fragment || step.fragment;
    writeSoon();
  });
  // Unlike `hashchange`, `popstate` is also sent between entries whose queries differ.
  addEventListener('popstate', () => {
    // The same link again is a second try, unless it is what is open.
    if (location.hash !== known || (step && step.fragment !== known) || !lab.current) followAgain();
  });
  resume(preferences);
  return follow();
}
