import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    flower: {
      title: 'Flower',
      note: 'Count twelve petals. Crests and troughs swap places with every shake.',
    },
    rosettes: {
      title: 'Rosettes',
      note: 'Faster shaking makes shorter waves. Each bright line joins places of equal slope.',
    },
    clover: {
      title: 'Clover',
      note: 'This is Flower in a square dish. The shape of the dish decides the pattern.',
    },
    mercury: {
      title: 'Mercury',
      note: 'Mercury has very little friction, so very weak shaking makes waves.',
    },
    still: {
      title: 'Still water',
      note: 'Tap the water. The shortest ripples travel fastest, because of surface tension.',
    },
    star: {
      title: 'Star',
      note: 'Five waves fit round this dish. Turn Auto off and change the frequency, and they die away.',
    },
    rings: {
      title: 'Three-fold',
      note: 'On the nodal lines the oil stays still, while both sides rise and fall.',
    },
    stripes: {
      title: 'Stripes',
      note: 'Thick oil needs much stronger shaking, and its waves form stripes.',
    },
    stirred: {
      title: 'Stirred',
      note: 'A finger stirs the oil once and breaks the stripes. Watch them form again.',
    },
    brink: {
      title: 'Almost',
      note: 'The shaking is just below the threshold, so the waves slowly die away.',
    },
    hills: {
      title: 'Hills',
      note: 'These are standing waves. They rise and fall, but do not travel.',
    },
    honeycomb: {
      title: 'Honeycomb',
      note: 'Each crest acts as a lens. The light on the bottom changes between hexagons and dots.',
    },
  },
  ja: {
    flower: {
      title: '花',
      note: '花びらは 12 枚。1 回揺れるたびに、山と谷が入れかわります。',
    },
    rosettes: {
      title: 'ロゼット',
      note: '速く揺らすほど波長は短くなります。明るい線は、液面の傾きが同じ場所を結んでいます。',
    },
    clover: {
      title: '四つ葉',
      note: '「花」の容器を正方形にしました。模様は容器の形で決まります。',
    },
    mercury: {
      title: '水銀',
      note: '水銀は摩擦がとても小さいので、ごく弱い揺れでも波ができます。',
    },
    still: {
      title: '静かな水',
      note: 'タップしてみましょう。表面張力のはたらきで、波長の短い波ほど速く進みます。',
    },
    star: {
      title: '星',
      note: '油の波が 1 周に 5 個並びます。連動を切って振動数を少しずらすと消えます。',
    },
    rings: {
      title: '三つ葉',
      note: '線は節線です。両側が上下しても、この線の上では油は動きません。',
    },
    stripes: {
      title: 'しま',
      note: '粘りけの強い油には、ずっと強い揺れが必要です。波はしま模様になります。',
    },
    stirred: {
      title: 'ひと混ぜ',
      note: '指でひと回しすると、しま模様が乱れます。揺れで元に戻るようすを見ましょう。',
    },
    brink: {
      title: 'あと少し',
      note: '揺れがしきい値より少し弱いので、波はゆっくり消えていきます。',
    },
    hills: {
      title: '丘',
      note: '横から見ると、波は進まず、その場で上下しています。これが定在波です。',
    },
    honeycomb: {
      title: 'ハチの巣',
      note: '波の山はレンズになります。底に映る光が、網目になったり点になったりします。',
    },
  },
});
