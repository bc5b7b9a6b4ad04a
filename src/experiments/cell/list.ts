import { language } from '../../core/text.ts';

/** Joins words as in "a, b and c" or "a, b or c". American English would put a comma before the "and". */
export function listOf(items: readonly string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(items);
}
