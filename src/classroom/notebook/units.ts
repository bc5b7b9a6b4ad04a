/** Finds and converts units. A column's unit is stored only in its heading, where the user sees it. */

/** Units that can be turned into one another, by their size. */
const FAMILIES: readonly Readonly<Record<string, number>>[] = [
  { mm: 1, cm: 10, m: 1000, μm: 0.001, inch: 25.4 },
  { Hz: 1, kHz: 1000, '1/s': 1, rpm: 1 / 60 },
  { s: 1, ms: 0.001, μs: 1e-6, min: 60 },
  { g: 9.81, mg: 0.00981, 'm/s²': 1, 'cm/s²': 0.01, 'mm/s²': 0.001 },
  { g: 1, mg: 0.001, kg: 1000 },
  { 'kg/m³': 1, 'g/cm³': 1000, 'g/mL': 1000, 'kg/L': 1000, 'g/L': 1 },
  { 'mN/m': 1, 'N/m': 1000, 'dyn/cm': 1 },
  { 'mm²/s': 1, cSt: 1, 'cm²/s': 100, 'm²/s': 1e6 },
];

/** Other units that a file may name, as `normalised` spells them. */
const OTHERS = new RegExp(
  `^(?:${[
    '[nμmkh]?(?:a|v|w|j|n|t|l|f|hz|pa|pas|bar|mol|ω|ohms?|m)',
    '°[cf]?|deg[cf]?|degrees?|celsius|rad|[ck%h]|%rh|hrs?|hours?|days?|db[am]?|lx|lux|pp[mb]|bpm|px',
    'psi|atm|mmhg|cp|ft|[cm]?m[23]|volts?|amps?|counts?|回|度',
    '(?:deg|°|rad|[kcm]?m|1)/(?:s2?|h|min|[cm]?m2?)',
  ].join('|')})$`,
);

/** Each pattern is replaced in turn, to bring the ways of writing a unit to one. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(?:±|\+\/?-) ?[\d.,]+/, ''],
  // As in "(λ, in cm)".
  [/^.*[,:] *(?=\S)|\bin (?=\S)/g, ''],
  // These stand in for a degree sign.
  [/^(?:o| \u030a)(?=[cf]$)/, '°'],
  [/^ *in *$|inches|インチ/, 'inch'],
  [/milli|ミリ(?=.)/, 'm'],
  [/centi|センチ(?=.)/, 'c'],
  [/kilo|キロ(?=.)/, 'k'],
  [/micro|^u(?=[a-z]$)/, 'μ'],
  [/met(?:re|er)s?|メートル/, 'm'],
  [/hertz|ヘルツ/, 'hz'],
  [/sec(?:ond)?s?|秒/, 's'],
  [/min(?:ute)?s|minute|分/, 'min'],
  [/grams?|^[x×] ?(?:gravity|g)$/, 'g'],
  [/[ _]?per[ _]|_/g, '/'],
  [/[\s^*·⋅.]/g, ''],
  [/[−–]/, '-'],
  // A negative power, as in m s⁻².
  [/([cm]m(?=-)|[sml])-(\d)$/, '/$1$2'],
  [/1$/, ''],
  [/^\//, '1/'],
];

const MAX_UNIT_LENGTH = 30;
/** The patterns would take minutes over a whole file that had been read as one heading. */
const MAX_HEADING_LENGTH = 200;

const BRACKETS = /\s*[([（［【〔]([^([（［【〔)\]）］】〕]*)[)\]）］】〕]/g;
/** What may stand between a name and its unit. The last two are for "depthMm" and "波長mm". */
const SEPARATOR =
  /[ _]in[ _]|\s*[/／,_]\s*|\s+(?:- )?|[.-](?=\p{L}{2})|(?<=[a-z]{3})(?=[A-Z][a-z])|(?<=\p{sc=Han}|さ)(?=[a-z])/gu;
/** After a space, other single letters are likelier to be labels, as in "Trial A". */
const LABEL = /^(?:[a-fhlrtuw]|in)$/i;
/** A unit after these words is not the column's, as in "λ at 10 mm" or "Cycles a second". */
const AMOUNT = /(?:^|\s)(?:[\d.]+|each|every)\s+$|\w\sa\s$/;
/** As in "λ (mm) ×10", "λ / 10⁻² m" or "f (Hz) in thousands". */
const SCALE = /(?:[×*/÷]|\bx)\s*\(?1[0e]|10\s*[\^⁻²³-]|thousand|hundred/i;

function normalised(unit: string): string {
  const plain = unit.normalize('NFKC').toLowerCase();
  return SPELLINGS.reduce((words, [pattern, usual]) => words.replace(pattern, usual), plain);
}

/** A cache, since a column may repeat its unit in each of 50,000 cells. */
const spellings = new Map<string, string>();

function canonical(unit: string): string {
  if (unit.length > MAX_UNIT_LENGTH) return unit;
  if (spellings.size > 1000) spellings.clear();
  if (!spellings.has(unit)) spellings.set(unit, normalised(unit));
  return spellings.get(unit)!;
}

const SIZES = FAMILIES.map(
  (family) => new Map(Object.entries(family).map(([unit, size]) => [canonical(unit), size])),
);

export function isUnit(words: string): boolean {
  return SIZES.some((sizes) => sizes.has(canonical(words))) || OTHERS.test(canonical(words));
}

/** The factor that converts the unit `from` to the unit `to`, or undefined if it is not known. */
export function conversion(from: string, to: string): number | undefined {
  const [a, b] = [canonical(from), canonical(to)];
  if (a === b) return 1;
  const sizes = SIZES.find((each) => each.has(a) && each.has(b));
  return sizes && sizes.get(a)! / sizes.get(b)!;
}

/** The units that can be turned into `unit`, itself included. */
export function unitsLike(unit: string): string[] {
  return Object.keys(FAMILIES.find((family) => Object.hasOwn(family, unit)) ?? { [unit]: 1 });
}

export interface Heading {
  name: string;
  unit: string;
}

/** A known unit after the name, as in "λ / cm" or "water_depth_m", or within it: "depth_cm_run1". */
function unbracketed(heading: string): Heading | undefined {
  const splits = [...heading.matchAll(SEPARATOR)]
    .filter(
      ({ 0: separator, index }) => index > 0 && !AMOUNT.test(heading.slice(0, index) + separator),
    )
    .map(({ 0: separator, index }) => ({
      separator,
      name: heading.slice(0, index),
      unit: heading.slice(index + separator.length),
    }));
  const last = splits.find(
    ({ separator, unit }) =>
      !/[,:]/.test(unit) && isUnit(unit) && !(LABEL.test(unit) && separator !== '/'),
  );
  if (last) return { name: last.name, unit: last.unit };
  for (const { name, unit: rest } of splits) {
    const [, unit, after] = /^([cmμµ]m|k?hz)([ ,_](?!per).*)$/i.exec(rest) ?? [];
    if (unit) return { name: name + after, unit };
  }
  return undefined;
}

/** A known unit is found anywhere in the heading. Brackets at the end hold a unit, known or not. */
export function splitHeading(heading: string): Heading {
  if (heading.length > MAX_HEADING_LENGTH) return { name: heading, unit: '' };
  const bracketed = [...heading.matchAll(BRACKETS)]
    .filter(({ index }) => index > 0)
    .map(({ 0: whole, 1: unit, index }) => {
      const after = heading.slice(index + whole.length);
      return { name: heading.slice(0, index) + after, unit: unit.trim(), after };
    });
  const known = bracketed.filter(({ unit, after }) => isUnit(unit) && !/^[²³^]/.test(after));
  const found =
    known.find(({ after }) => !after || known.length === 1) ??
    bracketed.find(({ after }) => !after) ??
    unbracketed(heading);
  return { name: found?.name ?? heading, unit: found?.unit ?? '' };
}

export function headingOf(name: string, unit: string): string {
  return unit ? `${name} (${unit})` : name;
}

/** The factor that converts the values under `heading` to `unit`, if the heading makes it certain. */
export function knownFactorTo(unit: string, heading: string): number | undefined {
  const { name, unit: given } = splitHeading(heading);
  // As in "λ (cm) at depth (mm)".
  const hasOtherUnit = (conversion(splitHeading(name).unit, given) ?? 1) !== 1;
  return hasOtherUnit || SCALE.test(name) ? undefined : conversion(given, unit);
}

/** Like `knownFactorTo`, but values that cannot be converted are assumed to be in `unit`. */
export function factorTo(unit: string, heading: string): number {
  return knownFactorTo(unit, heading) ?? 1;
}
