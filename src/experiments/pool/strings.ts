import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    drive: 'Drive',
    box: 'Box side',
    ratio: 'Shaking',
    single: 'One frequency',
    inRatio: (ratio: string) => `Two, as ${ratio}`,
    mix: 'Mix χ',
    phase: 'Phase ψ',

    stage:
      'The pool, from above. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    subject: (width: string, liquid: string) =>
      `A ${width} mm square of a pool with no walls. ${liquid}.`,

    runningAhead: (periods: string) => `Skipping ahead: ${periods} periods`,
    unshaken: 'Not shaking. Tap the liquid to make ripples',
    tooGentle: 'Too gentle: waves start at a drive above 1',
    fading: 'Too gentle: with a drive below 1, these waves die away',
    mayLast: 'With a drive below 1 no new waves start, but these may last',
    atOnset: 'At the onset: small waves barely grow or fade',
    leftOver: (frequency: string) =>
      `Shaking at ${frequency} Hz: this pattern is left from the earlier settings`,
    nothingFits: 'No wave that could grow fits this box a whole number of times',
    growing: (frequency: string) =>
      `Shaking at ${frequency} Hz: waves are growing out of the noise`,
    unsettled: (frequency: string) => `Shaking at ${frequency} Hz, with no settled pattern so far`,
    shapeless: (frequency: string) =>
      `Shaking at ${frequency} Hz: these waves have found no clear symmetry`,
    formed: (frequency: string, pattern: string, wavelength: string) =>
      `Shaking at ${frequency} Hz: ${pattern}, wavelength ${wavelength} mm`,
    patterns: {
      2: 'stripes',
      4: 'squares',
      6: 'hexagons',
      8: 'an eight-fold quasi-crystal',
      10: 'a ten-fold quasi-crystal',
      12: 'a twelve-fold quasi-crystal',
    },
    resize: 'Resize',

    guardActs:
      'These waves are too steep for the equations, so a guard is cutting them down. Any pattern is now an artefact: lower the drive.',

    scenes: {
      squares: {
        title: 'Squares',
        note: 'A thin oil at 45 Hz. Out of noise, two waves at right angles beat all the others.',
      },
      hexagons: {
        title: 'Hexagons',
        note: 'A thicker oil at 27 Hz. Three waves win, 60° apart, after a long contest.',
      },
      eightfold: {
        title: 'Eight-fold',
        note: 'The oil that made squares, now at 27 Hz. Four waves make a quasi-crystal: ordered, but not a lattice.',
      },
      between: {
        title: 'In between',
        note: 'That same oil at 31 Hz, where it makes hexagons. The Graphs tab maps the frequencies between.',
      },
      twelvefold: {
        title: 'Twelve-fold',
        note: 'A still thinner oil. Six waves, 30° apart, make rings of twelve crests.',
      },
      'two-tones': {
        title: 'Two tones',
        note: 'Shaken at 80 and 120 Hz together. The second tone helps three waves to lock into hexagons.',
      },
      ripples: {
        title: 'Ripples',
        note: 'Tap still water. Tension makes the shortest ripples the fastest. What leaves on one side comes back on the other.',
      },
      restless: {
        title: 'Restless water',
        note: 'Water has too little friction to hold a pattern. Squares come and go.',
      },
    },
  },
  ja: {
    drive: '揺れの強さ',
    box: '領域の一辺',
    ratio: '揺らし方',
    single: '振動数 1 つ',
    inRatio: (ratio) => `2 つ（${ratio}）`,
    mix: '混合角 χ',
    phase: '位相 ψ',

    stage:
      '上から見たプールです。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    subject: (width, liquid) => `壁のないプールの、一辺 ${width} mm の範囲。液体は${liquid}。`,

    runningAhead: (periods) => `早送り中：${periods} 周期`,
    unshaken: '揺れていません。タップすると波紋ができます',
    tooGentle: '揺れが弱すぎます（強さが 1 を超えると波が立ちます）',
    fading: '揺れの強さが 1 未満なので、今の波は消えていきます',
    mayLast: '強さが 1 未満では新しい波は立ちませんが、今の波は残ることがあります',
    atOnset: 'ちょうどしきい値です。小さな波はほとんど育たず、ほとんど衰えません',
    leftOver: (frequency) => `${frequency} Hz で揺らしています。この模様は前の設定の名残です`,
    nothingFits: '成長できる波が、この領域にはぴったり収まりません',
    growing: (frequency) => `${frequency} Hz で揺らしています。ゆらぎから波が育っています`,
    unsettled: (frequency) => `${frequency} Hz で揺らしています。模様はまだ定まりません`,
    shapeless: (frequency) => `${frequency} Hz で揺らしています。はっきりした対称性はありません`,
    formed: (frequency, pattern, wavelength) =>
      `揺れは ${frequency} Hz、${pattern}、波長は\u00a0${wavelength} mm`,
    patterns: {
      2: 'しま模様',
      4: '正方形の模様',
      6: '六角形の模様',
      8: '8 回対称の準結晶',
      10: '10 回対称の準結晶',
      12: '12 回対称の準結晶',
    },
    resize: '合わせる',

    guardActs:
      '波が急すぎて方程式が成り立たないため、リミッターが波を抑えています。今の模様は見かけのものです。揺れを弱めてください。',

    scenes: {
      squares: {
        title: '正方形',
        note: 'さらさらの油を 45 Hz で。ゆらぎの中から、直交する 2 つの波が勝ち残ります。',
      },
      hexagons: {
        title: '六角形',
        note: '少し粘い油を 27 Hz で。長い競争の末に、60° ずつ向きの違う 3 つの波が残ります。',
      },
      eightfold: {
        title: '8 回対称',
        note: '正方形と同じ油を 27 Hz で。4 つの波が、秩序はあるのに格子ではない準結晶をつくります。',
      },
      between: {
        title: 'その中間',
        note: '同じ油を 31 Hz で揺らすと、六角形になります。「グラフ」タブの地図で、ほかの振動数も試せます。',
      },
      twelvefold: {
        title: '12 回対称',
        note: 'さらにさらさらの油です。30° ずつ向きの違う 6 つの波が、12 個の山の輪をつくります。',
      },
      'two-tones': {
        title: '2 つの振動数',
        note: '80 Hz と 120 Hz で同時に揺らします。2 つ目の揺れが、3 つの波を六角形に結びつけます。',
      },
      ripples: {
        title: '波紋',
        note: '静かな水面をタップしましょう。表面張力のため、短い波ほど速く進みます。端から出た波は反対側から戻ります。',
      },
      restless: {
        title: '落ち着かない水',
        note: '水は摩擦が小さすぎて、模様を保てません。正方形が現れては消えます。',
      },
    },
  },
});
