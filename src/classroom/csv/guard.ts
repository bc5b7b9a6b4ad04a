/**
 * Keeps text as text in a spreadsheet, with an apostrophe before what would be a formula or a number.
 * A formula after a delimiter gets one too, since a spreadsheet that expects another delimiter cuts there.
 */
import { writtenNumber } from './numbers.ts';

const FORMULA = String.raw`[=+\-@＝＋－＠]`;
const DELIMITER = String.raw`([,;\t\r\n]"*)`;
const INNER = new RegExp(`${DELIMITER}(?='*${FORMULA})`, 'g');
const GUARDED_INNER = new RegExp(`${DELIMITER}'(?='*${FORMULA})`, 'g');
const LEADING = new RegExp(`^${FORMULA}`);

function needsGuard(words: string): boolean {
  const bare = words.replace(/^[\s']+/, '');
  return LEADING.test(bare) || writtenNumber(bare) !== undefined;
}

export function guarded(words: string): string {
  return (needsGuard(words) ? "'" : '') + words.replace(INNER, "$1'");
}

export function unguarded(words: string): string {
  const inner = words.replace(GUARDED_INNER, '$1');
  return inner.startsWith("'") && needsGuard(inner) ? inner.slice(1) : inner;
}
