/** Keeps the address and the lab in step, both ways. */
import { readQuery, readSettings, splitFragment } from '../core/link.ts';
import { excerpt } from '../core/settings.ts';
import type { Device } from './device.ts';
import { home, manifests } from './experiments.ts';
import type { Lab } from './lab.ts';
import type { Preferences } from './preferences.ts';
import { text } from './strings.ts';

/** ms. Safari throws after 100 changes of the address in ten seconds, and a rewrite may make two. */
const REWRITE_INTERVAL = 250;

function openLink(lab: Lab): Promise<void> {
  const { experiment, query } = splitFragment(location.hash);
  const manifest = manifests.get(experiment) ?? home;
  if (experiment && experiment !== manifest.id) {
    lab.notify(text().unknownExperiment(excerpt(experiment), manifest.title()));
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
  /** The fragment that the lab was last given or gave. Any other is a new link, still to be opened. */
  let known: string | undefined;
  /** The start that the present step of the history stands for, and its latest fragment. */
  let step = { start: 0, fragment: '' };

  const write = (): void => {
    clearTimeout(rewrite);
    rewrite = undefined;
    if (!lab.current || location.hash !== known) return;
    const { fragment, starts } = lab;
    if (step.fragment !== known) history.replaceState(null, '', step.fragment);
    if (fragment !== step.fragment) history.pushState(null, '', fragment);
    step = { start: starts, fragment };
    known = location.hash;
    if (fragment !== preferences.choices.fragment) preferences.set({ fragment });
  };
  const follow = async (): Promise<void> => {
    const fragment = location.hash;
    known = undefined;
    await openLink(lab);
    known = fragment;
    step = { start: lab.starts, fragment: lab.fragment };
    rewrite ??= setTimeout(write, REWRITE_INTERVAL);
  };

  lab.addEventListener('change', () => {
    if (lab.starts === step.start) step.fragment = lab.fragment;
    // A hidden page may be closed before any timer runs.
    if (document.hidden) write();
    else rewrite ??= setTimeout(write, REWRITE_INTERVAL);
  });
  addEventListener('hashchange', () => {
    lab.dismissNotices();
    lab.unattended(follow());
  });
  resume(preferences);
  return follow();
}
