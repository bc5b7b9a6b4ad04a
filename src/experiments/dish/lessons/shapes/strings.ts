import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'The shapes of a dish',
    about: 'Bessel modes, and what width and depth do to them.',
    result: 'Inner circle ÷ width',
    byDepth: 'One shape, at several depths',
    width: 'Width (mm)',
    depth: 'Depth (mm)',
    frequency: 'Frequency (Hz)',
    circle: 'Inner circle (mm)',
    conclusion: (share: string) => `The inner circle is ${share} of the dish’s width.`,
    family: {
      ask: 'A round dish has shapes of its own, each at its own frequency. The white lines never move. Look at each shape: what does the number m count?',
      answer:
        'The still lines that run straight across. The heights are Jₘ(kr) cos mθ, where Jₘ is a Bessel function.',
    },
    wider: {
      ask: 'To get this same bull’s-eye in a wider dish, what must happen to the frequency?',
      choices: ['It must be lower', 'It must stay the same', 'It must be higher'],
      answer: 'The shape stretches with the dish, and longer waves swing more slowly.',
    },
    widths: {
      ask: 'Each width is shaken at the frequency that gives the bull’s-eye. Measure across the inner still circle, through the middle.',
    },
    ratio: {
      ask: 'J₀(x) is first zero at x = 2.405. This shape meets the wall where J₀ is flat, at x = 7.016. What slope do these predict, and does yours agree?',
      answer: '2.405 ÷ 7.016 = 0.343, whatever the liquid. The wall alone sets the shape.',
    },
    depths: {
      ask: 'Now the width stays at 80 mm, and the depth changes. Measure the inner circle again.',
    },
    floor: {
      ask: 'What did the depth do to the circle, and what to the frequency? Why does the frequency level off?',
      answer:
        'The circle stays the same. The floor slows a wave by the factor √(tanh kh), but a wave stirs the liquid only to about a third of its length, so a deeper floor makes no difference.',
    },
  },
  ja: {
    title: '容器がつくる形',
    about: 'ベッセル関数のモードと、幅や深さの関係。',
    result: '内側の円の直径 ÷ 容器の幅',
    byDepth: '同じ形を、いろいろな深さで',
    width: '幅 (mm)',
    depth: '深さ (mm)',
    frequency: '振動数 (Hz)',
    circle: '内側の円の直径 (mm)',
    conclusion: (share) => `内側の円の直径は、容器の幅の ${share} 倍です。`,
    family: {
      ask: '丸い容器には決まった形の波があり、それぞれ固有の振動数で現れます。白い線は動かない場所です。形を見比べましょう。m は何の数でしょう？',
      answer:
        '中心を通る、動かない直線の数です。高さはベッセル関数 Jₘ を使って Jₘ(kr) cos mθ と書けます。',
    },
    wider: {
      ask: 'もっと幅の広い容器でこの同心円の形をつくるには、振動数をどうすればよいでしょう？',
      choices: ['低くする', '変えない', '高くする'],
      answer: '形は容器といっしょに広がり、長い波ほどゆっくり振動します。',
    },
    widths: {
      ask: 'どの幅の容器も、同心円の形になる振動数で揺らしています。内側の動かない円の直径を、中心を通るように測りましょう。',
    },
    ratio: {
      ask: 'J₀(x) が最初にゼロになるのは x = 2.405 です。この形は、J₀ が平らになる x = 7.016 で壁に届きます。傾きはいくつと予想できますか？ 測定と合っていますか？',
      answer: '液体によらず 2.405 ÷ 7.016 = 0.343 です。形は壁だけで決まります。',
    },
    depths: {
      ask: '今度は幅を 80 mm のままにして、深さを変えます。内側の円をもう一度測りましょう。',
    },
    floor: {
      ask: '深さによって、円と振動数はどうなりましたか？ 振動数が頭打ちになるのはなぜでしょう？',
      answer:
        '円は変わりません。底は波の振動を √(tanh kh) 倍に遅くしますが、波が液体を動かすのは波長の 3 分の 1 ほどの深さまでなので、それより深くしても変わりません。',
    },
  },
});
