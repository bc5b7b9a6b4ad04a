import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    title: 'For teachers',
    activities: 'My activities',
    collect: 'Collect',
    classes: 'Classes',
    setLesson: 'Set a lesson',
    yourWork: 'Keep your classes and activities safe',
    lesson: 'Lesson',
    entry: (number: string, title: string, level: string) => `${title} (${level} · code ${number})`,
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
    tapThis: 'In Minamo, tap this button at the top:',
    howToOpen: (code: string) => `Then tap Lessons, type ${code} and tap Open.`,
    plot: (up: string, across: string, question: string) =>
      `Plot your results on the grid, with “${up}” up and “${across}” across. ${question}`,
    howToScan: 'Then tap Lessons, tap Scan, and scan your teacher’s code.',
    computedForActivity:
      'Values that you did not give come from the original lesson or from the theory, and are left empty where there is neither. The theory describes an ideal case, so try the activity once before you mark it.',
    trueResult: (name: string, value: string, percent: string) =>
      `${name}: ${value}. A result within ${percent}% of this is marked right.`,
    groupLine: 'Group:',
    logOf: (heading: string) => `log₁₀ of ${heading}`,
    keyOfGroup: (group: string) => `Answer key for group ${group}`,
    computed:
      'These values are computed from the theory. A careful measurement comes within a few per cent of them.',
    everyGroup: 'Each group’s liquid, and its wavelengths in mm',
    liquid: 'Liquid',
    otherGroups:
      'A code goes by the number that it ends in, so 3B-1 is group 1. Groups 9 to 16 repeat these, as do A to H.',
  },
  ja: {
    title: '先生用',
    activities: '自分の課題',
    collect: '回収',
    classes: 'クラス',
    setLesson: 'レッスンを配る',
    yourWork: 'クラスと自分の課題の保管',
    lesson: 'レッスン',
    entry: (number, title, level) => `${title}（${level}・コード ${number}）`,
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
    tapThis: 'Minamo の画面の上にある、このボタンを押します：',
    howToOpen: (code) => `「レッスン」を選び、${code} と入力して「開く」を押します。`,
    plot: (up, across, question) =>
      `縦軸を「${up}」、横軸を「${across}」として、結果を方眼にかきましょう。${question}`,
    howToScan: '「レッスン」を選び、「読み取る」を押して、先生のコードを読み取ります。',
    computedForActivity:
      '入力していない値は、元のレッスンか理論から求めたものです。どちらもない場合は空欄です。理論は理想的な場合のものなので、採点の前に一度試してください。',
    trueResult: (name, value, percent) =>
      `${name}：${value}。この値の ${percent}% 以内なら正解です。`,
    groupLine: '班：',
    logOf: (heading) => `${heading} の常用対数`,
    keyOfGroup: (group) => `${group} 班の解答`,
    computed: '値は理論から計算したものです。ていねいに測れば、数パーセント以内で一致します。',
    everyGroup: '班ごとの液体と波長 (mm)',
    liquid: '液体',
    otherGroups:
      'コードの最後の数字で決まるので、3B-1 は 1 班と同じです。9 から 16、A から H も同じ順です。',
  },
});
