/** One spec for each setting drives its control, its validation and its place in the link. */
import { clamp } from '../physics/numerics/scalar.ts';
import { formatNumber, parseNumber } from './numbers.ts';
import { text } from './strings.ts';
import type { LazyText } from './text.ts';

export type Value = number | string | boolean;
/** How a change of settings was made: by a script, in a number's box, by a drag, by the sound's own controls, or in any other way. */
export type ChangeOrigin = 'script' | 'typed' | 'dragged' | 'sound' | 'other';

export type Values = Record<string, Value>;

/** `main` stays in view beside the stage. `own` is for a setting that has a control of its own. */
export type Placement = 'main' | 'set-up' | 'view' | 'own';

interface BaseSpec {
  readonly label: () => string;
  /** Where its control goes: the set-up tab unless given. */
  readonly place?: Placement;
  /** Scenes do not change this setting, because it is the user's own preference. */
  readonly personal?: boolean;
  /** The value that every lesson and activity gives it. They leave out its control, and no trial holds it. */
  readonly inLessons?: Value;
  /** Its control is hidden while this is false. */
  readonly applies?: (settings: Values) => boolean;
}

export interface NumberSpec extends BaseSpec {
  readonly kind: 'number';
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly unit: string;
  /** What its control shows in place of `unit`, which tables and files keep. */
  readonly unitInWords?: () => string;
  /** Makes the slider logarithmic above this value, which lets a wide range still reach zero. */
  readonly logarithmicAbove?: number;
  /** The significant digits that the slider rounds to: 3 unless given. */
  readonly digits?: number;
  /** The slider also rounds to a multiple of this. */
  readonly step?: number;
}

export interface ChoiceSpec<Option extends string = string> extends BaseSpec {
  readonly kind: 'choice';
  readonly default: Option;
  /** Each option's id, in lower case, with its label. */
  readonly options: () => Readonly<Record<Option, string>>;
  /** Only for the setting called `scene`. */
  readonly scenes?: Readonly<Record<Option, Scene>>;
}

/** A set-up worth seeing. */
export interface Scene {
  /** The settings that differ from the defaults. */
  readonly settings: Values;
  /** A sentence on what to notice. */
  readonly note: () => string;
  /** The address of a square picture. */
  readonly picture: string;
}

export interface SwitchSpec extends BaseSpec {
  readonly kind: 'switch';
  readonly default: boolean;
  /** Replaces the default in a link, and when a script opens the experiment. */
  readonly defaultAt?: (settings: Values) => boolean;
}

/** Something built on the stage, such as a shape, written in lower case to travel in the link. */
export interface CodeSpec extends BaseSpec {
  readonly kind: 'code';
  readonly default: string;
  readonly place: 'own' | 'set-up';
  /** Codes that a list offers, and what to call any code. */
  readonly named?: { readonly ids: readonly string[]; describe(code: string): string };
  /** Describes a valid code. It follows "must be" in an error for scripts. */
  readonly requirement: string;
  accepts(code: string): boolean;
  /** A sentence on what is wrong with a code that is not accepted. It ends an error for scripts. */
  fault?(code: string): string;
  /** For a link's code that is not accepted: the reason, and a corrected code if there is one. */
  repair?(code: string): { readonly value?: string; readonly notice: LazyText };
}

export type Spec = NumberSpec | ChoiceSpec | SwitchSpec | CodeSpec;
export type Specs = Readonly<Record<string, Spec>>;

/** The specs that describe exactly the settings `S`. */
export type SpecsOf<S> = {
  readonly [Name in keyof S]: S[Name] extends number
    ? NumberSpec
    : S[Name] extends boolean
      ? SwitchSpec
      : string extends S[Name]
        ? CodeSpec
        : ChoiceSpec<S[Name] & string>;
};

export function defaultsOf(specs: Specs): Values {
  return Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, spec.default]));
}

/** The defaults that depend on the other settings. */
export function defaultsAt(specs: Specs, settings: Values): Values {
  const values: Values = {};
  for (const [name, spec] of Object.entries(specs))
    if (spec.kind === 'switch' && spec.defaultAt) values[name] = spec.defaultAt(settings);
  return values;
}

/** Describes the values that the spec allows. It returns undefined if `value` is one of them. */
function unmetRequirement(spec: Spec, value: unknown): string | undefined {
  if (spec.kind === 'switch') return typeof value === 'boolean' ? undefined : 'true or false';
  if (spec.kind === 'code') {
    return typeof value === 'string' && spec.accepts(value) ? undefined : spec.requirement;
  }
  if (spec.kind === 'choice') {
    const ids = Object.keys(spec.options());
    return ids.some((id) => id === value) ? undefined : `one of ${ids.join(', ')}`;
  }
  const fits = typeof value === 'number' && value >= spec.min && value <= spec.max;
  return fits ? undefined : `a number from ${spec.min} to ${spec.max} ${spec.unit}`.trim();
}

/** Checks a script's settings strictly. It throws a RangeError that names the first bad setting. */
export function checkSettings(specs: Specs, changes: unknown): asserts changes is Values {
  if (typeof changes !== 'object' || changes === null) {
    throw new RangeError(`Settings must be an object, not ${String(changes)}`);
  }
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(specs, name)) {
      throw new RangeError(`${name} is not a setting of this experiment`);
    }
    const requirement = unmetRequirement(specs[name], value);
    const given = typeof value === 'string' ? `"${value}"` : String(value);
    if (!requirement) continue;
    const fault = typeof value === 'string' && (specs[name] as CodeSpec).fault?.(value);
    throw new RangeError(
      `${name} must be ${requirement}, not ${given}${fault ? `. ${fault}` : ''}`,
    );
  }
}

export function describeValue(spec: Spec, value: Value): string {
  if (spec.kind === 'switch') return value ? text().on : text().off;
  if (spec.kind === 'choice') return spec.options()[String(value)];
  if (spec.kind === 'code') return spec.named?.describe(String(value)) ?? excerpt(String(value));
  return `${formatNumber(Number(value), 6)} ${spec.unit}`.trim();
}

/** Shortens text, by default so that it can be quoted in a notice. */
export function excerpt(typed: string, maxLength: number = 24): string {
  return typed.length > maxLength ? `${typed.slice(0, maxLength)}…` : typed;
}

function parseValue(spec: Spec, typed: string): Value | undefined {
  const word = typed.trim().toLowerCase();
  if (spec.kind === 'number') return parseNumber(word);
  if (spec.kind === 'choice') return Object.hasOwn(spec.options(), word) ? word : undefined;
  if (spec.kind === 'code') return spec.accepts(word) ? word : undefined;
  if (['true', '1', 'on', 'yes'].includes(word)) return true;
  return ['false', '0', 'off', 'no'].includes(word) ? false : undefined;
}

/**
 * Reads a value that a person typed. A number out of range is clamped, and anything unreadable
 * becomes `fallback`. Either comes with a notice that names the setting.
 */
export function readSetting(
  spec: Spec,
  typed: string,
  fallback: Value,
): { value: Value; notice?: LazyText } {
  const parsed = parseValue(spec, typed);
  if (parsed === undefined && spec.kind === 'code' && spec.repair) {
    const { value = fallback, notice } = spec.repair(typed.trim().toLowerCase());
    return { value, notice };
  }
  if (parsed === undefined) {
    const notice: LazyText = () =>
      text().unreadable(spec.label(), excerpt(typed), describeValue(spec, fallback));
    return { value: fallback, notice };
  }
  if (spec.kind !== 'number') return { value: parsed };
  const value = clamp(Number(parsed), spec.min, spec.max);
  if (value === parsed) return { value };
  const range = `${formatNumber(spec.min, 6)}–${describeValue(spec, spec.max)}`;
  const used = describeValue(spec, value);
  return { value, notice: () => text().outOfRange(spec.label(), excerpt(typed), range, used) };
}
