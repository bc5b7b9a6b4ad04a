import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    drive: 'Shaking strength',
    timesThreshold: '× threshold',
    box: 'Width of the area',
    wavelengths: 'wavelengths',
    ratio: 'Shaking',
    single: 'One frequency',
    inRatio: (ratio: string) => `Two, as ${ratio}`,
    mix: 'Mixing angle',
    phase: 'Phase difference',
    start: 'Start with',
    starts: { pattern: 'The scene’s pattern', noise: 'Tiny random waves' },

    stage:
      'The pool, from above. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    subject: (width: string, liquid: string) =>
      `A square area, ${width} mm wide, of a pool with no walls. ${liquid}.`,

    runningAhead: (periods: string) => `Skipping ahead. ${periods} wave periods have passed.`,
    unshaken: 'The pool is not shaking. Tap the liquid to make ripples.',
    tooGentle: 'The shaking is too weak. Waves grow only above 1 × the threshold.',
    fading: 'The shaking is below the threshold, so these waves will die away.',
    mayLast: 'Below the threshold, no new waves grow. These waves may last.',
    atOnset: 'The shaking is at the threshold, so small waves hardly grow or fade.',
    leftOver: 'This pattern is left from the earlier settings.',
    nothingFits: 'No wave that could grow fits the width of this area.',
    growing: (frequency: string) => `At ${frequency} Hz, tiny random waves are growing.`,
    unsettled: (frequency: string) => `At ${frequency} Hz, the waves have no steady pattern yet.`,
    shapeless: (frequency: string) => `At ${frequency} Hz, these waves have no clear symmetry.`,
    given: (frequency: string, pattern: string) =>
      `Shaking at ${frequency} Hz. The pool began with ${pattern}.`,
    formed: (frequency: string, pattern: string, wavelength: string) =>
      `At ${frequency} Hz, the waves form ${pattern}. The wavelength is\u00a0${wavelength} mm.`,
    patterns: {
      2: 'stripes',
      4: 'squares',
      6: 'hexagons',
      8: 'an eight-fold pattern',
      10: 'a ten-fold pattern',
      12: 'a twelve-fold pattern',
    },
    resize: 'Resize',

    guardActs:
      'The waves are too steep for this model, so any pattern may be false. Lower the shaking strength.',

    scenes: {
      squares: {
        title: 'Squares',
        note: 'A thin oil is shaken at 45 Hz. Two waves at right angles make squares. Tap Restart to watch them grow.',
      },
      hexagons: {
        title: 'Hexagons',
        note: 'A thicker oil is shaken at 27 Hz. Three waves, 60° apart, make hexagons. Tap Restart to watch them grow.',
      },
      eightfold: {
        title: 'Eight-fold',
        note: 'Four waves, 45° apart, make a quasi-crystal: a pattern that is ordered but has no repeating tile. Tap Restart to watch it grow.',
      },
      between: {
        title: 'In between',
        note: 'The same thin oil makes squares at 45 Hz, an eight-fold pattern at 27 Hz, and hexagons here at 31 Hz. Try other frequencies on the map in Graphs.',
      },
      twelvefold: {
        title: 'Twelve-fold',
        note: 'In a very thin oil, six waves, 30° apart, make rings of twelve crests. Tap Restart to watch them grow.',
      },
      'two-tones': {
        title: 'Two frequencies',
        note: 'The oil is shaken at 80 Hz and 120 Hz together. The second frequency helps three waves to form hexagons.',
      },
      ripples: {
        title: 'Ripples',
        note: 'Tap the water. Surface tension makes the shortest ripples the fastest. A ripple that leaves one side comes back on the opposite side.',
      },
      restless: {
        title: 'Water',
        note: 'Water has too little damping to keep a steady pattern. Squares appear and disappear.',
      },
    },
  },
  ja: {
    drive: '揺れの強さ',
    timesThreshold: '× しきい値',
    box: '領域の幅',
    wavelengths: '波長',
    ratio: '揺らし方',
    single: '振動数 1 つ',
    inRatio: (ratio) => `2 つ（${ratio}）`,
    mix: '混合角',
    phase: '位相差',
    start: '最初の状態',
    starts: { pattern: 'シーンの模様', noise: '小さな不規則な波' },

    stage:
      '上から見たプールです。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    subject: (width, liquid) =>
      `壁のないプールの、一辺 ${width} mm の領域です。液体は${liquid}です。`,

    runningAhead: (periods) => `早送りしています。波の ${periods} 周期ぶん進みました。`,
    unshaken: 'プールは揺れていません。液面をタップすると、波紋ができます。',
    tooGentle: '揺れが弱すぎます。しきい値の 1 倍を超えると、波が成長します。',
    fading: '揺れがしきい値より弱いので、今の波は消えていきます。',
    mayLast: 'しきい値より弱いと新しい波は成長しませんが、今の波は残ることがあります。',
    atOnset: '揺れはちょうどしきい値です。小さな波の高さは、ほとんど変わりません。',
    leftOver: 'この模様は、前の条件でできたものが残っています。',
    nothingFits: '成長できる波が、この領域の幅にぴったり収まりません。',
    growing: (frequency) => `${frequency} Hz の揺れで、小さく不規則な波が成長しています。`,
    unsettled: (frequency) => `${frequency} Hz で揺らしています。模様はまだ定まっていません。`,
    shapeless: (frequency) => `${frequency} Hz で揺らしています。はっきりした対称性はありません。`,
    given: (frequency, pattern) => `${frequency} Hz で揺らしています。${pattern}から始めました。`,
    formed: (frequency, pattern, wavelength) =>
      `${frequency} Hz で、${pattern}ができています。波長は\u00a0${wavelength} mm です。`,
    patterns: {
      2: 'しま模様',
      4: '正方形の模様',
      6: '六角形の模様',
      8: '8 回対称の模様',
      10: '10 回対称の模様',
      12: '12 回対称の模様',
    },
    resize: '幅を合わせる',

    guardActs:
      '波の傾きがこのモデルには急すぎるため、模様は正しくないかもしれません。揺れを弱めてください。',

    scenes: {
      squares: {
        title: '正方形',
        note: 'さらさらした油を 45 Hz で揺らします。直交する 2 つの波が正方形をつくります。「最初から」を押すと、成長のようすを見られます。',
      },
      hexagons: {
        title: '六角形',
        note: '少し粘りけのある油を 27 Hz で揺らします。60° ずつ向きの違う 3 つの波が六角形をつくります。「最初から」を押すと、成長のようすを見られます。',
      },
      eightfold: {
        title: '8 回対称',
        note: '45° ずつ向きの違う 4 つの波が、規則的なのにくり返しのない模様（準結晶）をつくります。「最初から」を押すと、成長のようすを見られます。',
      },
      between: {
        title: 'その中間',
        note: '同じ油でも、45 Hz では正方形、27 Hz では 8 回対称、この 31 Hz では六角形になります。「グラフ」タブの分布図で、ほかの振動数も試しましょう。',
      },
      twelvefold: {
        title: '12 回対称',
        note: 'とてもさらさらした油では、30° ずつ向きの違う 6 つの波が、12 個の山の輪をつくります。「最初から」を押すと、成長のようすを見られます。',
      },
      'two-tones': {
        title: '2 つの振動数',
        note: '油を 80 Hz と 120 Hz で同時に揺らします。2 つ目の揺れがあると、3 つの波が六角形をつくりやすくなります。',
      },
      ripples: {
        title: '波紋',
        note: '水面をタップしましょう。表面張力のため、波長の短い波ほど速く進みます。端から出た波は、反対側の端から入ってきます。',
      },
      restless: {
        title: '水',
        note: '水は減衰が小さすぎて、一定の模様を保てません。正方形が現れたり消えたりします。',
      },
    },
  },
});
