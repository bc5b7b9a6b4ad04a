import { translated } from '../../core/text.ts';

const separators = translated({
  en: { next: ', ', last: ' and ' },
  ja: { next: '、', last: '、' },
});

/** Joins words as in "a, b and c". */
export function listOf(items: readonly string[]): string {
  const { next, last } = separators();
  return items.reduce((list, item, i) => list + (i < items.length - 1 ? next : last) + item);
}
