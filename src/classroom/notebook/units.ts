/** A column's unit is part of its heading, so that what is on show is all that there is to it. */

/** Units that can be turned into one another, by their size. */
const FAMILIES: readonly Readonly<Record<string, number | undefined>>[] = [
  { μm: 0.001, um: 0.001, mm: 1, cm: 10, m: 1000 },
  { hz: 1, khz: 1000 },
  { ms: 0.001, s: 1 },
  { mg: 0.00981, g: 9.81, 'm/s2': 1, 'cm/s2': 0.01 },
  { 'kg/m3': 1, 'g/cm3': 1000, 'g/ml': 1000 },
  { 'mn/m': 1, 'n/m': 1000 },
  { 'mm2/s': 1, cst: 1, 'm2/s': 1e6 },
];

/** Others that a file may name. */
const OTHERS = /^(?:deg|°c?|rad|kg|min|db|[jnk%]|m?v|(?:deg|°|rad|[cm]?m|1)?\/(?:s|mm))$/;

const LONGEST_HEADING = 200;

function spelt(unit: string): string {
  return unit.normalize('NFKC').replace(/[\s^]/g, '').toLowerCase();
}

function familyOf(unit: string): (typeof FAMILIES)[number] | undefined {
  return FAMILIES.find((family) => Object.hasOwn(family, spelt(unit)));
}

export function isUnit(words: string): boolean {
  return familyOf(words) !== undefined || OTHERS.test(spelt(words));
}

/** The unit may follow in any brackets, or after a slash, a comma or an underscore. */
export function splitHeading(heading: string): { name: string; unit: string } {
  // The patterns would take minutes over a whole file that had been read as one heading.
  if (heading.length > LONGEST_HEADING) return { name: heading, unit: '' };
  const bracketed = /^(.+?)\s*[([（［]([^([（［]*)[)\]）］]$/.exec(heading);
  const trailing = /^(.+?)\s*[/,_ ]\s*(\S+)$/.exec(heading);
  const found = bracketed ?? (trailing && isUnit(trailing[2]) ? trailing : undefined);
  return found ? { name: found[1], unit: found[2].trim() } : { name: heading, unit: '' };
}

export function headingOf(name: string, unit: string): string {
  return unit ? `${name} (${unit})` : name;
}

/** Whether the heading gives a unit that cannot be turned into `unit`, though others could. */
export function isForeign(unit: string, heading: string): boolean {
  const given = splitHeading(heading).unit;
  return given !== '' && familyOf(unit) !== undefined && familyOf(unit) !== familyOf(given);
}

/** What turns the values under `heading` into `unit`. Any that it cannot turn are taken to be in it. */
export function factorTo(unit: string, heading: string): number {
  const family = familyOf(unit);
  const given = splitHeading(heading).unit;
  return family && family === familyOf(given) ? family[spelt(given)]! / family[spelt(unit)]! : 1;
}
