/** Keeps the address and the lab in step, both ways. */
import { readQuery, readSettings, splitFragment } from '../core/link.ts';
import { excerpt } from '../core/settings.ts';
import { loadClassroom } from './classroom.ts';
import type { Device } from './device.ts';
import { home, manifests } from './experiments.ts';
import type { Lab } from './lab.ts';
import type { Preferences } from './preferences.ts';
import { text } from './strings.ts';

/** ms. Safari throws after 100 changes of the address in ten seconds, and a rewrite may make two. */
const REWRITE_INTERVAL = 250;
/** ms. All through a drag it is rewritten only this often, since each costs most of a frame. */
const LONGEST_WAIT = 2000;

function openLink(lab: Lab): Promise<void> {
  const { experiment, query } = splitFragment(location.hash);
  if (experiment !== 'lesson') return openExperiment(lab, experiment, query);
  return loadClassroom()
    .then(({ openLesson }) => openLesson(lab, query))
    .catch((error: Error) => {
      lab.notify(() => error.message);
      return openExperiment(lab, '', '');
    });
}

function openExperiment(lab: Lab, experiment: string, query: string): Promise<void> {
  const manifest = manifests.get(experiment) ?? home;
  if (experiment && experiment !== manifest.id) {
    lab.notify(() => text().unknownExperiment(excerpt(experiment), manifest.title()));
  }
  return lab.open(manifest, (specs) => {
    const { settings, notices } = readSettings(specs, query);
    for (const notice of notices) lab.notify(notice);
    return settings;
  });
}

/** Reloads into the waiting build. The address carries the settings, and may be a moment behind. */
export function update(lab: Lab, { offline }: Device): void {
  if (lab.current) history.replaceState(null, '', lab.fragment);
  offline.applyUpdate();
}

/** An icon on the home screen starts at `?resume`, even where it opens in the browser. */
function resume({ choices }: Preferences): void {
  const installed =
    readQuery(location.search).has('resume') || matchMedia('(display-mode: standalone)').matches;
  if (installed && !location.hash && choices.fragment) {
    history.replaceState(null, '', choices.fragment);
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
  /** The start that the present step of the history stands for, and its latest fragment. */
  let step: { start: number; fragment: string } | undefined;
  /** As last stored. The defaults of a bare address must not replace where the app was left. */
  let remembered: string | undefined;

  const write = (): void => {
    clearTimeout(rewrite);
    if (!step || !lab.current || location.hash !== known) return;
    const { fragment, starts } = lab;
    if (step.fragment !== known) history.replaceState(null, '', step.fragment);
    if (fragment !== step.fragment) history.pushState(null, '', fragment);
    if (step.fragment !== known || fragment !== known) lastWritten = performance.now();
    step = { start: starts, fragment };
    known = location.hash;
    if (fragment !== remembered) preferences.set({ fragment });
    remembered = fragment;
  };
  const writeSoon = (): void => {
    const since = performance.now() - lastWritten;
    const wait = lab.dragging
      ? Math.min(REWRITE_INTERVAL, LONGEST_WAIT - since)
      : REWRITE_INTERVAL - since;
    clearTimeout(rewrite);
    // A hidden page may be closed before any timer runs.
    if (wait <= 0 || document.hidden) write();
    else rewrite = setTimeout(write, wait);
  };
  const follow = async (): Promise<void> => {
    const link = (known = location.hash);
    step = undefined;
    await openLink(lab);
    // Another link is already on its way.
    if (known !== link) return;
    step = { start: lab.starts, fragment: lab.fragment };
    if (!link) remembered = lab.fragment;
    writeSoon();
  };

  lab.addEventListener('change', () => {
    if (lab.starts === step?.start) step.fragment = lab.fragment;
    writeSoon();
  });
  // Not `hashchange`, which is not sent between steps whose queries differ too.
  addEventListener('popstate', () => {
    if (location.hash === known) return;
    lab.dismissNotices();
    lab.unattended(follow());
  });
  resume(preferences);
  return follow();
}
