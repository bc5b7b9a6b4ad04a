/** How a lesson is to be opened, and the short code and the link that say so. */
import { excerpt } from '../../core/settings.ts';
import { TranslatedError } from '../../core/text.ts';
import { groupOf, normalise, withoutPunctuation } from './group.ts';
import type { Lesson } from '../../core/lesson.ts';
import { LESSONS } from './lessons.ts';
import { text } from './strings.ts';

export interface LessonConfig {
  readonly lesson: Lesson;
  readonly hidesAnswers: boolean;
  readonly locksAll: boolean;
  /** Names from the lesson's `lockable`. */
  readonly locked: readonly string[];
  /** Empty until one is given. */
  readonly group: string;
}

/** Crockford's base 32, which has no letters that could be mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** The bit for `locksAll`. */
const ALL = 1 << 9;

/** The check digit. Its weights are odd, so that it catches any one wrong character. */
function checkOf(number: number, high: number, low: number): number {
  return (11 + 3 * number + 5 * high + 7 * low) % ALPHABET.length;
}

export function defaultConfig(lesson: Lesson): LessonConfig {
  const { hidesAnswers = false, locksAll = false } = lesson.activity ?? {};
  const locked = lesson.activity ? lesson.lockable.map(([, name]) => name) : [];
  return { lesson, hidesAnswers, locksAll, locked, group: '' };
}

export function isSetByTeacher({ lesson, hidesAnswers, locksAll, locked }: LessonConfig): boolean {
  return lesson.activity !== undefined || hidesAnswers || locksAll || locked.length > 0;
}

/**
 * A code such as 2-01R holds the lesson's number, ten bits (hidden answers, eight locks, lock all) and a check
 * digit. An activity's code is empty.
 */
export function codeOf({ lesson, hidesAnswers, locksAll, locked }: LessonConfig): string {
  if (lesson.number === undefined) return '';
  const flags = [hidesAnswers, ...lesson.lockable.map(([, name]) => locked.includes(name))];
  const bits = flags.reduce((sum, on, index) => sum + (Number(on) << index), locksAll ? ALL : 0);
  const [high, low] = [bits >> 5, bits & 31];
  const letters = [high, low, checkOf(lesson.number, high, low)].map((digit) => ALPHABET[digit]);
  return `${lesson.number}-${letters.join('')}`;
}

/** Whether this is a lesson's number alone, which says nothing about locks. */
export function isLessonNumber(typed: string): boolean {
  return /^[\s-]*(\d\d|[^\s-])[\s-]*$/.test(normalise(withoutPunctuation(typed)));
}

/** Reads a code whose lesson's number has this many digits. It returns undefined if that is no valid code. */
function parseCode(bare: string, digits: number): LessonConfig | undefined {
  const codeAndGroup = new RegExp(`^((?:[\\s−ー‐–—-]*[^\\s−ー‐–—-]){0,${digits + 3}})(.*)$`, 's');
  const [, start, group] = codeAndGroup.exec(bare)!;
  const code = normalise(start).replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  const lesson = LESSONS.find((each) => String(each.number) === code.slice(0, digits));
  if (!lesson) return undefined;
  if (code.length === digits) return defaultConfig(lesson);
  const [high = -1, low = -1, check] = Array.from(code.slice(digits), (letter) =>
    ALPHABET.indexOf(letter),
  );
  if (high < 0 || low < 0 || check !== checkOf(lesson.number, high, low)) return undefined;
  const bits = (high << 5) | low;
  return {
    lesson,
    hidesAnswers: (bits & 1) === 1,
    locksAll: bits >= ALL,
    locked: lesson.lockable.filter((_, index) => (bits >> (index + 1)) & 1).map(([, name]) => name),
    group: groupOf(lesson, withoutPunctuation(group)),
  };
}

/** Reads a lesson's number, or a code that a group may follow. It throws a message for the user. */
export function readCode(typed: string): LessonConfig {
  const bare = withoutPunctuation(typed).normalize('NFKC');
  // Typed without its hyphen, a code does not show where the number ends, so both lengths are tried.
  // Two digits, alone or with exactly three characters after them, are likelier to be one number.
  const [likely, other] = /^\d\d([^\s-]{3})?([\s-]|$)/.test(normalise(bare)) ? [2, 1] : [1, 2];
  const config = parseCode(bare, likely) ?? parseCode(bare, other);
  if (!config) throw new TranslatedError(() => text().badCode(excerpt(typed.trim())));
  return config;
}

/** `page` counts from 0. An activity's fragment opens only on a device that has received it. */
export function fragmentOf(config: LessonConfig, page: number = 0): string {
  const { activity, key } = config.lesson;
  const query = new URLSearchParams(activity ? { id: key } : { code: codeOf(config) });
  if (config.group) query.set('group', config.group);
  if (page > 0) query.set('page', String(page + 1));
  return `#/${activity ? 'activity' : 'lesson'}?${query.toString()}`;
}
