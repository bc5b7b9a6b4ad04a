/** Keeps the address and the lab in step, both ways. */
import { readQuery, readSettings, splitFragment, writeFragment } from '../core/link.ts';
import { excerpt } from '../core/settings.ts';
import { BACKENDS, type Backend } from '../core/solver.ts';
import { home, manifests } from './experiments.ts';
import type { Lab } from './lab.ts';
import { text } from './strings.ts';

/** ms. Safari throws after 100 rewrites of the address in ten seconds. */
const REWRITE_INTERVAL = 200;

/** What `?backend=` asks for. */
export function backendInLink(): { backend?: Backend; notice?: string } {
  const given = readQuery(location.search).get('backend')?.trim();
  const backend = BACKENDS.find((known) => known === given?.toLowerCase());
  if (!given || backend) return { backend };
  return { notice: text().unknownBackend(excerpt(given), BACKENDS.join(', ')) };
}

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

/** Opens what the address names, now and whenever it changes. Resolves after the first. */
export function route(lab: Lab): Promise<void> {
  let rewrite: ReturnType<typeof setTimeout> | undefined;
  /** The fragment that the lab was last given or gave. Any other is a new link, still to be opened. */
  let known = location.hash;

  lab.addEventListener('change', () => {
    rewrite ??= setTimeout(() => {
      rewrite = undefined;
      if (!lab.current || location.hash !== known) return;
      const { manifest, experiment, settings } = lab.current;
      const fragment = writeFragment(manifest.id, experiment.specs, settings);
      if (fragment !== known) history.replaceState(null, '', fragment);
      known = location.hash;
    }, REWRITE_INTERVAL);
  });
  addEventListener('hashchange', () => {
    const fragment = location.hash;
    lab.dismissNotices();
    lab.unattended(openLink(lab).then(() => (known = fragment)));
  });
  return openLink(lab);
}
