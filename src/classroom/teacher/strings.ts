import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    title: 'For teachers',
    back: 'Back',
    lesson: 'Lesson',
    hideAnswers: 'Hide answers',
    lockAll: 'Lock all',
    locks: 'Controls to lock',
    group: 'Group code (optional)',
    groupHint:
      'Leave it empty, and each group types its own on the first page. Groups 1 to 8 all get different liquids.',
    code: 'Code for the class',
    project: 'QR code and link',
    scan: 'Scan it, or send the link.',
    orType: 'In the app, open Lessons and type',
    worksheet: 'Worksheet',
    key: 'Answer key',
    tryIt: 'Try it',
    howToOpen: (code: string) =>
      `In Minamo, tap the button at the top left, then Lessons, and type ${code}.`,
    groupLine: 'Group:',
    logOf: (heading: string) => `${heading}, on a logarithmic scale`,
    keyOfGroup: (group: string) => `Answer key for group ${group}`,
    computed:
      'These values are computed from the theory. A careful measurement comes within a few per cent of them.',
    everyGroup: 'Each group’s liquid, and its wavelengths in mm',
    liquid: 'Liquid',
    otherGroups:
      'Groups 9 to 16 repeat these, and so on. For any other code, type it as the group code and print this key again.',
  },
  ja: {
    title: '先生用',
    back: '戻る',
    lesson: 'レッスン',
    hideAnswers: '答えを隠す',
    lockAll: 'すべて固定',
    locks: '固定する設定',
    group: '班のコード（任意）',
    groupHint:
      '空のままなら、各班が最初のページで入力します。1 班から 8 班までは、すべて違う液体になります。',
    code: 'クラスに伝えるコード',
    project: 'QR コードとリンク',
    scan: '読み取るか、リンクを送ってください。',
    orType: 'アプリの「レッスン」で入力するコード',
    worksheet: 'ワークシート',
    key: '解答',
    tryIt: '試す',
    howToOpen: (code) => `Minamo の左上のボタンから「レッスン」を開き、${code} と入力します。`,
    groupLine: '班：',
    logOf: (heading) => `${heading}（対数目盛）`,
    keyOfGroup: (group) => `${group} 班の解答`,
    computed: '値は理論から計算したものです。ていねいに測れば、数パーセント以内で一致します。',
    everyGroup: '班ごとの液体と波長 (mm)',
    liquid: '液体',
    otherGroups:
      '9 班から 16 班、それ以降も同じ順にくり返します。ほかのコードは、班のコードに入力してから解答を開いてください。',
  },
});
