import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'What happens when two waves meet?',
    about: 'Two sources make an interference pattern. Find the rule for where the waves cancel.',
    one: 'One source',
    two: 'Two sources',
    line: (number: string) => `Line ${number}`,
    lineNumber: 'Line number, from the middle',
    post: 'Post',
    water: 'Strong or calm',
    waters: { strong: 'Strong', calm: 'Calm' },
    distance: 'Distance (mm)',
    difference: 'Path difference (mm)',
    wavelengths: 'Path difference ÷ wavelength',
    meeting: {
      ask: 'The bright rings are crests, and between them are troughs. A second source will move up and down together with this one. What will the water do where a crest from one source always meets a trough from the other?',
      choices: ['Move twice as far', 'Stay almost still', 'Move as it does now'],
      answer:
        'The heights of the two waves add together. One wave is up while the other is down, so they cancel.',
    },
    compare: {
      ask: 'Compare two sources with one. Where is the water calm, and where are the waves strong? Do those places move?',
      answer:
        'Lines of strong waves and lines of calm water spread out from between the sources. They alternate, and the middle line is strong. The waves travel, but the lines stay in place. This is called interference, and the calm lines are called nodal lines.',
    },
    measureStrong: (near: string) => ({
      ask: `Bright colours now show strong waves. Each button puts a small post on one bright line, ${near} mm from the upper source. Measure the distance from the lower source to the post. The path difference is that distance minus ${near} mm.`,
    }),
    measureCalm: {
      ask: 'The post now stands on a dark, calm line. Measure from the centre of the lower source to the centre of the post, as before.',
    },
    rule: (wavelength: string) => ({
      ask: `The distance between crests, the wavelength, is ${wavelength} mm. The graph shows each path difference divided by the wavelength. Write one rule for strong waves and one for calm water, and explain them.`,
      answer:
        'Waves are strong where the path difference is 0, 1, 2 … wavelengths, because two crests arrive together. The water is calm where it is ½, 1½, 2½ … wavelengths, because a crest and a trough arrive together.',
    }),
    closer: {
      ask: 'The sources will be moved closer together. What will happen to the calm lines?',
      choices: [
        'They will move closer together',
        'They will move further apart',
        'They will not change',
      ],
      answer:
        'The points where the path difference is half a wavelength are then further from the middle line.',
    },
    count: (wavelength: string) => ({
      ask: 'Each button gives the distance between the sources. Count the calm lines on the right of them. Use your rule to explain what you see at 6 mm.',
      answer: `There are four calm lines at 38 mm, and none at 6 mm. The path difference can never be more than the distance between the sources, and 6 mm is less than half of the ${wavelength} mm wavelength.`,
    }),
  },
  ja: {
    title: '2 つの波が出会うとどうなる？',
    about: '2 つの波源がつくる干渉の模様から、波が弱め合う条件を見つけます。',
    one: '波源 1 つ',
    two: '波源 2 つ',
    line: (number) => `線 ${number}`,
    lineNumber: '中央からの線の番号',
    post: '杭',
    water: '線の種類',
    waters: { strong: '強め合う', calm: '弱め合う' },
    distance: '距離 (mm)',
    difference: '経路差 (mm)',
    wavelengths: '経路差 ÷ 波長',
    meeting: {
      ask: '明るい輪は波の山で、その間は谷です。これと同時に上下する（同位相の）波源を、もう 1 つ置きます。一方の山ともう一方の谷がいつも出会う場所で、水面はどうなるでしょう？',
      choices: ['2 倍大きく動く', 'ほとんど動かない', '今と同じように動く'],
      answer:
        '2 つの波の高さは足し合わされます。一方が上のときにもう一方は下なので、打ち消し合います。',
    },
    compare: {
      ask: '波源が 2 つのときと 1 つのときを比べましょう。水面がほとんど動かない場所と、大きく動く場所はどこですか？ その場所は移動しますか？',
      answer:
        '強め合う線と弱め合う線が、波源の間から交互に広がります。中央は強め合う線です。波は進みますが、線の位置は変わりません。この現象を干渉といい、弱め合う線を節線といいます。',
    },
    measureStrong: (near) => ({
      ask: `明るい色は、強め合う場所です。ボタンを押すと、明るい線の 1 つに小さな杭が立ちます。上の波源から杭までの距離は、いつも ${near} mm です。下の波源から杭までの距離を測りましょう。その距離から ${near} mm を引いた値を、経路差といいます。`,
    }),
    measureCalm: {
      ask: '今度は、杭が暗い線（弱め合う線）の上にあります。前と同じように、下の波源の中心から杭の中心までを測りましょう。',
    },
    rule: (wavelength) => ({
      ask: `波長（山と山の間隔）は ${wavelength} mm です。グラフは、経路差が波長の何倍かを表します。強め合う条件と弱め合う条件を書き、理由を説明しましょう。`,
      answer:
        '経路差が波長の 0、1、2 … 倍の場所では、山と山が同時に届くので強め合います。0.5、1.5、2.5 … 倍の場所では、山と谷が同時に届くので弱め合います。',
    }),
    closer: {
      ask: '2 つの波源を近づけます。弱め合う線はどうなるでしょう？',
      choices: ['間隔がせまくなる', '間隔が広くなる', '変わらない'],
      answer: '経路差が半波長になる点が、中央の線からさらに遠くなるからです。',
    },
    count: (wavelength) => ({
      ask: 'ボタンの数字は、波源の間の距離です。波源より右側にある、弱め合う線を数えましょう。6 mm のときのようすを、見つけた条件で説明しましょう。',
      answer: `38 mm では 4 本、6 mm では 0 本です。経路差は波源の間の距離より大きくなれず、6 mm は波長 ${wavelength} mm の半分より短いからです。`,
    }),
  },
});
