/** A group's code, as people type it. */
import { excerpt } from '../../core/settings.ts';
import { TranslatedError } from '../../core/text.ts';
import type { Lesson } from '../../core/lesson.ts';
import { text } from './strings.ts';

const MAX_GROUP_LENGTH = 24;

const WORDS_FOR_GROUP =
  /\b(GROUP|TEAM|TABLE|NUMBER|NO)(?![A-Z])\.?|グループ|チーム|班|はん$|ぱん$|番$|第|#/g;
/** Each list counts from one. */
const NUMBERS_IN_WORDS = [
  'ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE',
  'FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH ELEVENTH TWELFTH',
  '一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六',
  'いち に さん よん ご ろく なな はち きゅう じゅう',
].map((words) => words.split(' '));
/** A code that picks a liquid ends in a number, as 3B-1 does, or is one letter after any year, as 3B is. */
const PICKS_A_LIQUID = /^((?:[\p{L}\d-]*[\p{L}-])?\d{1,6}|\d{0,2}[A-Z])$/u;

/** Converts to capitals, with ordinary widths and hyphens. */
export function normalise(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[−ー‐–—]/g, '-');
}

/** Removes surrounding quotes and brackets, and the full stop of a sentence that a code was copied from. */
export function withoutPunctuation(typed: string): string {
  return typed.replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, '');
}

/** Spaces and hyphens count only between two numbers. */
function joined(typed: string): string {
  const group = normalise(typed)
    .replace(/[\s-]+/g, '-')
    .replace(/(?<!\d)-|-(?!\d)/g, '');
  return Array.from(group).slice(0, MAX_GROUP_LENGTH).join('');
}

/** The group's number or letter. It returns undefined if it is not clear which group is meant. */
function numbered(typed: string): string | undefined {
  const bare = withoutPunctuation(typed.normalize('NFKC').toUpperCase());
  const group = joined(withoutPunctuation(bare.replace(WORDS_FOR_GROUP, ' ')));
  const inWords = Math.max(...NUMBERS_IN_WORDS.map((words) => words.indexOf(group)));
  if (inWords >= 0) return String(inWords + 1);
  const cardinal = group.replace(/(?<=\d)(ST|ND|RD|TH)$/, '');
  return PICKS_A_LIQUID.test(cardinal) && bare.length <= MAX_GROUP_LENGTH ? cardinal : undefined;
}

/**
 * The one spelling of a group's code. In most lessons it is only a label. Where it decides the
 * liquid, one that is not understood throws a message for the user.
 */
export function groupOf({ secret }: Lesson, typed: string): string {
  if (!secret || typed.trim() === '') return joined(typed);
  const group = numbered(typed);
  if (!group) throw new TranslatedError(() => text().badGroup(excerpt(typed.trim())));
  return group;
}

/** Whether `groupOf` could have given this. */
export function isGroup({ secret }: Lesson, group: string): boolean {
  return !secret || numbered(group) === group;
}
