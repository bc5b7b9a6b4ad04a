import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    title: 'For teachers',
    activities: 'My activities',
    collect: 'Collect',
    classes: 'Classes',
    setLesson: 'Give a lesson to a class',
    yourWork: 'Back up your classes and activities',
    chooseLesson: 'Choose a lesson',
    changeLesson: 'Choose another lesson',
    hideAnswers: 'Hide answers',
    lockAll: 'Lock all',
    locks: 'Settings to lock',
    group: 'Group code (optional)',
    groupHint:
      'If you leave it empty, each group types its own code on the first page. Groups 1 to 8 all get different liquids.',
    code: 'Code for the class',
    project: 'QR code and link',
    scan: 'Scan this QR code, or open the link.',
    orType: 'Or tap Lessons in Minamo, and type this code:',
    worksheet: 'Worksheet',
    key: 'Answer key',
    tryIt: 'Try it',
    howToOpen: (code: string) => `In Minamo, tap Lessons, type ${code} and tap Open.`,
    plot: (up: string, across: string, question: string) =>
      `Plot your results on the grid, with “${up}” on the vertical axis and “${across}” on the horizontal axis. ${question}`,
    howToScan: 'In Minamo, tap Lessons, tap Scan, and scan your teacher’s QR code.',
    computedForActivity:
      'Values that you did not type come from the original lesson or from the theory. If neither gives a value, the cell is empty. The theory describes an ideal case, so try the activity once before you mark it.',
    trueResult: (name: string, value: string, percent: string) =>
      `${name}: ${value}. A result within ${percent}% of this is marked right.`,
    groupLine: 'Group:',
    logOf: (heading: string) => `log₁₀ of ${heading}`,
    keyOfGroup: (group: string) => `Answer key for group ${group}`,
    computed:
      'These values are calculated from the theory. A careful measurement comes within a few per cent of them.',
    everyGroup: 'Each group’s liquid, and its wavelengths in mm',
    liquid: 'Liquid',
    otherGroups:
      'The number at the end of a group’s code decides its liquid, so 3B-1 has the liquid of group 1. Groups 9 to 16, and groups A to H, have these liquids in the same order.',
  },
  ja: {
    title: '先生用',
    activities: '自分の課題',
    collect: '回収',
    classes: 'クラス',
    setLesson: 'レッスンを配る',
    yourWork: 'クラスと自分の課題のバックアップ',
    chooseLesson: 'レッスンを選ぶ',
    changeLesson: 'ほかのレッスンを選ぶ',
    hideAnswers: '答えを隠す',
    lockAll: 'すべて固定',
    locks: '固定する設定',
    group: '班のコード（省略可）',
    groupHint:
      '空欄にすると、各班が最初のページで入力します。1 班から 8 班までは、すべて違う液体になります。',
    code: 'クラスに伝えるコード',
    project: 'QR コードとリンク',
    scan: 'この QR コードを読み取るか、リンクを開いてください。',
    orType: 'Minamo の「レッスン」で、次のコードを入力しても開けます。',
    worksheet: 'ワークシート',
    key: '解答',
    tryIt: '試す',
    howToOpen: (code) => `Minamo で「レッスン」を押し、${code} と入力して「開く」を押します。`,
    plot: (up, across, question) =>
      `縦軸を「${up}」、横軸を「${across}」として、結果を方眼にかきましょう。${question}`,
    howToScan: 'Minamo で「レッスン」、「読み取る」の順に押して、先生の QR コードを読み取ります。',
    computedForActivity:
      '入力していない値は、元のレッスンか理論から求めたものです。どちらもない場合は空欄です。理論は理想的な場合のものなので、採点の前に一度試してください。',
    trueResult: (name, value, percent) =>
      `${name}：${value}。この値との差が ${percent}% 以内なら正解です。`,
    groupLine: '班：',
    logOf: (heading) => `${heading} の常用対数`,
    keyOfGroup: (group) => `${group} 班の解答`,
    computed: '値は理論から計算したものです。ていねいに測れば、数パーセント以内で一致します。',
    everyGroup: '班ごとの液体と波長 (mm)',
    liquid: '液体',
    otherGroups:
      '液体は班のコードの最後の数で決まるので、3B-1 は 1 班と同じ液体です。9〜16 班と A〜H 班にも、同じ順に割り当てられます。',
  },
});
