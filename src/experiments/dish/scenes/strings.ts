import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    flower: {
      title: 'Flower',
      note: 'Count twelve petals. Crests and troughs swap places with every shake.',
    },
    rosettes: {
      title: 'Rosettes',
      note: 'Faster shaking makes shorter waves. The lamp’s rings trace lines of equal slope.',
    },
    clover: {
      title: 'Clover',
      note: 'The flower’s water and frequency, in a square: the wall chooses the pattern.',
    },
    mercury: {
      title: 'Mercury',
      note: 'A liquid mirror with so little friction that the faintest shaking wakes it.',
    },
    still: {
      title: 'Still water',
      note: 'Tap it. The shortest ripples run ahead, because surface tension drives them.',
    },
    star: {
      title: 'Star',
      note: 'Five waves fit round this dish of oil. Unlock, and a nudge in frequency loses them.',
    },
    rings: {
      title: 'Three-fold',
      note: 'The lines mark nodes, where the oil stays still while both sides rise and fall.',
    },
    stripes: {
      title: 'Stripes',
      note: 'Thick oil needs far harder shaking, and lines up in rows.',
    },
    stirred: {
      title: 'Stirred',
      note: 'A finger goes once round and breaks up the stripes. Watch the shaking mend them.',
    },
    brink: {
      title: 'Almost',
      note: 'Just under the onset these waves fade, ever so slowly. A little more would keep them.',
    },
    hills: {
      title: 'Hills',
      note: 'Seen from the side, the waves stand in place and travel nowhere.',
    },
    honeycomb: {
      title: 'Honeycomb',
      note: 'Each crest is a lens. The light on the floor turns from cells to dots and back.',
    },
  },
  ja: {
    flower: {
      title: '花',
      note: '花びらは 12 枚。1 回揺れるたびに、山と谷が入れかわります。',
    },
    rosettes: {
      title: 'ロゼット',
      note: '速く揺らすほど波長は短くなります。光の輪は、傾きが同じ場所を結んだ線です。',
    },
    clover: {
      title: '四つ葉',
      note: '「花」と同じ水、同じ振動数で、容器だけ正方形に。模様を決めるのは壁です。',
    },
    mercury: {
      title: '水銀',
      note: '液体の鏡です。摩擦がとても小さく、かすかな揺れでも波が立ちます。',
    },
    still: {
      title: '静かな水',
      note: 'タップしてみましょう。表面張力のはたらきで、細かい波ほど先に進みます。',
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
      note: 'ねばり気の強い油は、ずっと強く揺らすと波が立ち、列になって並びます。',
    },
    stirred: {
      title: 'ひと混ぜ',
      note: '指でひと回しすると、しま模様が乱れます。揺れで元に戻るようすを見ましょう。',
    },
    brink: {
      title: 'あと少し',
      note: 'しきい値のすぐ下では、波はごくゆっくり消えます。あと少し強ければ残ります。',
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
