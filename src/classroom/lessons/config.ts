/** How a lesson is to be opened, and the short code and the link that say so. */
import { excerpt } from '../../core/settings.ts';
import { TranslatedError } from '../../core/text.ts';
import { groupOf, plainly, withoutPunctuation } from './group.ts';
import type { Lesson } from './lesson.ts';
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

/** Crockford's, which has no letters that pass for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** The bit for `locksAll`. */
const ALL = 1 << 9;

/** The weights are odd, so that any one wrong character shows. */
function checkOf(number: number, high: number, low: number): number {
  return (11 + 3 * number + 5 * high + 7 * low) % ALPHABET.length;
}

export function plainTicket(lesson: Lesson): LessonConfig {
  return { lesson, hidesAnswers: false, locksAll: false, locked: [], group: '' };
}

export function isSetByTeacher({ hidesAnswers, locksAll, locked }: LessonConfig): boolean {
  return hidesAnswers || locksAll || locked.length > 0;
}

/** Such as 2-01R: the lesson; ten bits, for the hidden answers, eight locks and the lock on all; and a check. */
export function codeOf({ lesson, hidesAnswers, locksAll, locked }: LessonConfig): string {
  const flags = [hidesAnswers, ...lesson.lockable.map(([, name]) => locked.includes(name))];
  const bits = flags.reduce((sum, on, place) => sum + (Number(on) << place), locksAll ? ALL : 0);
  const [high, low] = [bits >> 5, bits & 31];
  const letters = [high, low, checkOf(lesson.number, high, low)].map((digit) => ALPHABET[digit]);
  return `${lesson.number}-${letters.join('')}`;
}

/** Whether this is a lesson's number alone, which says nothing about locks. */
export function isLessonNumber(typed: string): boolean {
  return /^[\s-]*[^\s-][\s-]*$/.test(plainly(withoutPunctuation(typed)));
}

/** A lesson's number alone will do, and a group may follow a code. It throws a message for the user. */
export function readCode(typed: string): LessonConfig {
  const bare = withoutPunctuation(typed).normalize('NFKC');
  const [, start, group] = /^((?:[\s−ー‐–—-]*[^\s−ー‐–—-]){0,4})(.*)$/s.exec(bare)!;
  const [number, ...letters] = plainly(start)
    .replace(/[\s-]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  const lesson = LESSONS.find((each) => String(each.number) === number);
  if (lesson && letters.length === 0) return plainTicket(lesson);
  const [high = -1, low = -1, check] = letters.map((letter) => ALPHABET.indexOf(letter));
  if (!lesson || high < 0 || low < 0 || check !== checkOf(lesson.number, high, low)) {
    throw new TranslatedError(() => text().badCode(excerpt(typed.trim())));
  }
  const bits = (high << 5) | low;
  return {
    lesson,
    hidesAnswers: (bits & 1) === 1,
    locksAll: bits >= ALL,
    locked: lesson.lockable.filter((_, place) => (bits >> (place + 1)) & 1).map(([, name]) => name),
    group: groupOf(lesson, withoutPunctuation(group)),
  };
}

/** `page` counts from 0. */
export function fragmentOf(ticket: LessonConfig, page: number = 0): string {
  const query = new URLSearchParams({ code: codeOf(ticket) });
  if (ticket.group) query.set('group', ticket.group);
  if (page > 0) query.set('page', String(page + 1));
  return `#/lesson?${query.toString()}`;
}
