import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    result: 'Result',
    name: 'Name',
    group: 'Group',
    total: 'Total',
    outOf: 'Out of',
    unmarked: 'Not marked',
    recorded: 'recorded',
    missing: 'missing',
    expected: (value: string) => ` (expected ${value})`,
    withUnmarked: (total: string, count: string) => `${total}, with ${count} not marked`,
    commentOn: (question: string) => `Comment on ${question}`,
    fileName: (title: string) => `Marks - ${title}`,
  },
  ja: {
    result: '結果',
    name: '名前',
    group: '班',
    total: '合計',
    outOf: '満点',
    unmarked: '未採点',
    recorded: '記録あり',
    missing: '記録なし',
    expected: (value) => `（理論値 ${value}）`,
    withUnmarked: (total, count) => `${total}（未採点 ${count} 問）`,
    commentOn: (question) => `${question} へのコメント`,
    fileName: (title) => `採点 - ${title}`,
  },
});
