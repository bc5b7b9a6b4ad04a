import { language } from '../../core/text.ts';

/** Joins words as in "a, b and c". American English would put a comma before the "and". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);
}
