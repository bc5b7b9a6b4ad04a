/** The fragment of a link: `#/dish?frequency=40&liquid=oil-20`. */
import { sceneValues, withScene } from './scenes.ts';
import { defaultsAt, defaultsOf, readSetting, type Specs, type Values } from './settings.ts';
import type { LazyText } from './text.ts';

/** The experiment's id is in lower case, and empty if the link names none. */
export function splitFragment(fragment: string): { experiment: string; query: string } {
  const [path, ...rest] = fragment.replace(/^#/, '').split(/[?&]/);
  return { experiment: path.replaceAll('/', '').toLowerCase(), query: rest.join('&') };
}

/** A query's entries, with their keys in lower case. Where a key repeats, the last one counts. */
export function readQuery(query: string): Map<string, string> {
  const entries = [...new URLSearchParams(query)];
  return new Map(entries.map(([key, value]) => [key.trim().toLowerCase(), value]));
}

/** Every setting gets a usable value, whatever the query holds. */
export function readSettings(
  specs: Specs,
  query: string,
): { settings: Values; notices: LazyText[] } {
  const given = readQuery(query);
  const settings = defaultsOf(specs);
  const notices = [];
  // The scene goes first, so that the others override it.
  for (const name of new Set(['scene', ...Object.keys(specs)])) {
    const typed = given.get(name.toLowerCase());
    if (typed === undefined || !(name in specs)) continue;
    const { value, notice } = readSetting(specs[name], typed, settings[name]);
    Object.assign(settings, withScene(specs, { [name]: value }));
    if (notice) notices.push(notice);
  }
  for (const [name, value] of Object.entries(defaultsAt(specs, settings)))
    if (!given.has(name.toLowerCase())) settings[name] = value;
  return { settings, notices };
}

/** Leaves out what the defaults and the scene supply, to keep links short enough for a worksheet. */
export function writeFragment(experiment: string, specs: Specs, settings: Values): string {
  const supplied: Values = {
    ...defaultsOf(specs),
    ...sceneValues(specs, settings.scene),
    ...defaultsAt(specs, settings),
  };
  const query = new URLSearchParams(
    Object.entries(settings)
      .filter(([name, value]) => value !== supplied[name])
      .map(([name, value]) => [name, String(value)]),
  )
    .toString()
    .replaceAll('%7E', '~');
  return query ? `#/${experiment}?${query}` : `#/${experiment}`;
}
