/** Opens what the address names, and writes the state of the lab back to the address. */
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
/** ms. During a drag the address is rewritten only this often, since each rewrite costs most of a frame. */
const MAX_WAIT = 2000;

async function openLink(lab: Lab): Promise<void> {
  const { experiment, query } = splitFragment(location.hash);
  if (experiment !== 'lesson' && experiment !== 'activity')
    return openExperiment(lab, experiment, query);
  try {
    const { openLesson, openActivity } = await loadClassroom();
    await (experiment === 'lesson' ? openLesson : openActivity)(lab, query, history.state);
  } catch (error) {
    await openExperiment(lab, '', '');
    // The notice is added last, since opening an experiment removes earlier notices.
    const link = `#/${experiment}?${query}`;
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

/** Reloads into the downloaded update. The address may lag behind the settings, so it is written first. */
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
 * Opens what the address names, at once and whenever it changes, and resolves after the first opening.
 * Opening an experiment or a scene adds a history entry. A change of settings rewrites the present entry.
 */
export function route(lab: Lab, preferences: Preferences): Promise<void> {
  let rewrite: ReturnType<typeof setTimeout> | undefined;
  /** ms */
  let lastWritten = -Infinity;
  /** The hash that the router last read or wrote. Any other hash is a link that the user has followed. */
  let lastSeenHash: string;
  /** The present history entry: `lab.starts` when it was made, its latest fragment, and the student whose lesson it shows. */
  let historyEntry: { startCount: number; fragment: string; student?: string } | undefined;
  /** The fragment last stored. An address with no fragment must not overwrite the stored one. */
  let remembered: string | undefined;

  const remember = (): void => {
    const { fragment } = lab;
    if (fragment !== remembered) preferences.set({ fragment });
    remembered = fragment;
  };
  /** Changes the address once at most, and schedules itself again if there is more to do. */
  const write = (): void => {
    if (!historyEntry || !lab.current || location.hash !== lastSeenHash) return;
    const { fragment, starts } = lab;
    const student = lab.policy.link?.owner;
    if (fragment === historyEntry.fragment) historyEntry.student = student;
    const entryIsStale =
      historyEntry.fragment !== lastSeenHash ||
      historyEntry.student !== (history.state ?? undefined);
    if (entryIsStale) history.replaceState(historyEntry.student, '', historyEntry.fragment);
    else if (fragment !== lastSeenHash) history.pushState(student, '', fragment);
    if (entryIsStale || fragment !== lastSeenHash) lastWritten = performance.now();
    lastSeenHash = location.hash;
    if (entryIsStale && fragment !== historyEntry.fragment) writeSoon();
    else historyEntry = { startCount: starts, fragment, student };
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
    if (document.hidden && historyEntry && lab.current) remember();
  };
  const openAddress = async (): Promise<void> => {
    const link = (lastSeenHash = location.hash);
    historyEntry = undefined;
    try {
      await openLink(lab);
    } catch (error) {
      const retry = (): void =>
        location.hash === link ? reopenAddress() : location.assign(link || '#');
      const message = (): string =>
        error instanceof DownloadError ? error.message : text().failed((error as Error).message);
      lab.notices.add({ message, retry });
      throw error;
    } finally {
      // If `lastSeenHash` has changed, another link is already being opened.
      if (lastSeenHash === link) {
        historyEntry = {
          startCount: lab.starts,
          fragment: lab.fragment || link,
          student: lab.policy.link?.owner,
        };
        if (!link) remembered = lab.fragment;
        writeSoon();
      }
    }
  };
  const reopenAddress = (): void => {
    lab.notices.remove(lab.notices.transient);
    // `openAddress` has already shown any failure as a notice.
    openAddress().catch(() => undefined);
  };

  lab.addEventListener('change', () => {
    if (lab.starts === historyEntry?.startCount)
      historyEntry.fragment = lab.fragment || historyEntry.fragment;
    writeSoon();
  });
  // Unlike `hashchange`, `popstate` is also sent between entries whose queries differ.
  addEventListener('popstate', () => {
    // Following the same link again reopens it, unless the lab already shows exactly that link.
    if (
      location.hash !== lastSeenHash ||
      (historyEntry && historyEntry.fragment !== lastSeenHash) ||
      !lab.current
    )
      reopenAddress();
  });
  resume(preferences);
  return openAddress();
}
