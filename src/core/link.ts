/** The fragment of a link: `#/dish?frequency=40&liquid=oil-20`. */
import { defaultsOf, readSetting, type Specs, type Values } from './settings.ts';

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
export function readSettings(specs: Specs, query: string): { settings: Values; notices: string[] } {
  const given = readQuery(query);
  const settings = defaultsOf(specs);
  const notices = [];
  for (const [name, spec] of Object.entries(specs)) {
    const typed = given.get(name.toLowerCase());
    if (typed === undefined) continue;
    const { value, notice } = readSetting(spec, typed, spec.default);
    settings[name] = value;
    if (notice) notices.push(notice);
  }
  return { settings, notices };
}

/** Leaves out the defaults, to keep links short enough for a worksheet. */
export function writeFragment(experiment: string, specs: Specs, settings: Values): string {
  const query = new URLSearchParams(
    Object.entries(settings)
      .filter(([name, value]) => value !== specs[name].default)
      .map(([name, value]) => [name, String(value)]),
  ).toString();
  return query ? `#/${experiment}?${query}` : `#/${experiment}`;
}
