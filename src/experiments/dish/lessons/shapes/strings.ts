import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'The modes of a round dish',
    about: 'Find how the width and the depth of a dish change its standing waves.',
    result: 'Diameter of the inner circle ÷ width',
    byDepth: 'One mode, at several depths',
    width: 'Width (mm)',
    depth: 'Depth (mm)',
    frequency: 'Frequency (Hz)',
    circle: 'Inner diameter (mm)',
    conclusion: (share: string) =>
      `The diameter of the inner circle is ${share} × the width of the dish.`,
    family: {
      ask: 'Only certain standing waves fit a round dish. They are called modes, and each has its own frequency. The white lines are nodal lines, where the surface does not move. Look at each mode. What does the number m count?',
      answer:
        'It counts the straight nodal lines through the centre. At the distance r from the centre and the angle θ, the height is proportional to Jₘ(kr) cos mθ. Here Jₘ is a Bessel function, and k is 2π ÷ the wavelength.',
    },
    wider: {
      ask: 'To get this same pattern of rings in a wider dish, what must happen to the frequency?',
      choices: ['It must be lower', 'It must stay the same', 'It must be higher'],
      answer:
        'In a wider dish the same pattern has a longer wavelength, and longer waves have a lower frequency.',
    },
    widths: {
      ask: 'Each dish is shaken at the frequency that gives the pattern of rings. Measure the diameter of the inner white circle.',
    },
    ratio: {
      ask: 'The rings that you measured follow the Bessel function J₀(x), where x is proportional to the distance from the centre. The inner circle is at x = 2.405, where J₀ is first zero. The wall is at x = 7.016, where J₀ is flat. What slope do these numbers predict for your graph? Does your slope agree?',
      answer:
        'The slope is 2.405 ÷ 7.016 = 0.343, for any liquid. Only the wall decides the shape of a mode.',
    },
    depths: {
      ask: 'Now the width stays at 80 mm, and the depth changes. Measure the diameter of the inner circle again.',
    },
    floor: {
      ask: 'How did the depth change the circle? How did it change the frequency? Why does the frequency stop rising when the liquid is deep?',
      answer:
        'The circle stays the same. At the depth h, the frequency is √(tanh kh) times that in deep liquid, where k is 2π ÷ the wavelength. A wave moves the liquid only down to about half its wavelength, so more depth makes almost no difference.',
    },
  },
  ja: {
    title: '円形の容器のモード',
    about: '容器の幅や深さによって、定在波がどう変わるかを調べます。',
    result: '内側の円の直径 ÷ 容器の幅',
    byDepth: '深さを変えたときの同じモード',
    width: '幅 (mm)',
    depth: '深さ (mm)',
    frequency: '振動数 (Hz)',
    circle: '内側の円の直径 (mm)',
    conclusion: (share) => `内側の円の直径は、容器の幅の ${share} 倍です。`,
    family: {
      ask: '円形の容器には、決まった形の定在波だけができます。これをモードといい、それぞれ固有振動数をもちます。白い線は、液面が動かない節線です。モードを見比べましょう。m は何の数でしょう？',
      answer:
        '中心を通る、まっすぐな節線の数です。中心からの距離 r、角度 θ の点の高さは、Jₘ(kr) cos mθ に比例します。Jₘ はベッセル関数、k は 2π ÷ 波長です。',
    },
    wider: {
      ask: 'もっと幅の広い容器でこの同心円の模様をつくるには、振動数をどうすればよいでしょう？',
      choices: ['低くする', '変えない', '高くする'],
      answer: '容器が広いと同じ模様でも波長が長くなり、波長が長いほど振動数は低くなります。',
    },
    widths: {
      ask: 'どの幅の容器も、同心円の模様になる振動数で揺らしています。内側の白い円の直径を、中心を通るように測りましょう。',
    },
    ratio: {
      ask: '測った同心円の模様は、ベッセル関数 J₀(x) で表されます。x は中心からの距離に比例します。内側の円は J₀ が最初に 0 になる x = 2.405 に、壁は J₀ の傾きが 0 になる x = 7.016 にあります。グラフの傾きはいくつと予想できますか？ 測定と合っていますか？',
      answer: '液体によらず 2.405 ÷ 7.016 = 0.343 です。モードの形は壁だけで決まります。',
    },
    depths: {
      ask: '今度は幅を 80 mm のままにして、深さを変えます。内側の円の直径をもう一度測りましょう。',
    },
    floor: {
      ask: '深さによって、円と振動数はどうなりましたか？ 深くなると振動数が増えなくなるのはなぜでしょう？',
      answer:
        '円は変わりません。深さ h での振動数は、十分に深いときの √(tanh kh) 倍です（k は 2π ÷ 波長）。波が液体を動かすのは波長の半分ほどの深さまでなので、それより深くしてもほとんど変わりません。',
    },
  },
});
