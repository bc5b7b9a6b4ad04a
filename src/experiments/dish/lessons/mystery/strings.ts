import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    summary: (frequency: string) => `The mystery liquid is shaken at ${frequency} Hz.`,
    title: 'The mystery liquid',
    about: 'Measure wavelengths with calipers, and find out which liquid it is.',
    result: 'Surface tension ÷ density',
    frequency: 'Frequency (Hz)',
    depth: 'Depth (mm)',
    wavelength: 'Wavelength (mm)',
    liquids: {
      dmso: 'Dimethyl sulfoxide',
      formamide: 'Formamide',
      perfluorohexane: 'Perfluorohexane',
    },
    suspect: (name: string, value: string) => `${name}: σ/ρ = ${value} cm³/s²`,
    conclusion: (slope: string, intercept: string) =>
      `So σ/ρ = ${slope} cm³/s², and g = ${intercept} m/s².`,
    faster: {
      ask: 'Your group has its own unknown liquid. Crests are yellow, and troughs are blue. If the dish is shaken at a higher frequency, what will the crests do?',
      choices: ['Come closer together', 'Keep their spacing', 'Move further apart'],
      answer:
        'Shorter waves have a higher frequency. How much higher depends on the liquid’s surface tension σ and density ρ.',
    },
    measure: {
      ask: 'Drag the two rings of the calipers to the middles of two yellow crests that are far apart. Then set the number of gaps between crests. If the number is right, every tick mark is on a crest.',
    },
    identify: {
      ask: 'The waves obey ω²/(k tanh kh) = g + (σ/ρ)k². Here k\u00a0=\u00a02π ÷ the wavelength, h is the depth, and g is the acceleration of gravity. The waves have half the shaking frequency f, so their angular frequency is ω\u00a0=\u00a0πf. The slope of your graph is σ/ρ, the surface tension ÷ the density. Which liquid is yours?',
      answer: 'The equation leaves out viscosity, which changes the slope by up to about 1 %.',
    },
    errors: {
      ask: 'Compare your intercept with g = 9.81 m/s². Do they agree, within the uncertainty? Which measurement would you add, to find g more precisely?',
      answer:
        'The difference should be less than about twice the uncertainty. Short waves depend mostly on surface tension, and long waves on gravity. So add lower frequencies, whose points are nearest to k² = 0.',
    },
  },
  ja: {
    summary: (frequency) => `なぞの液体を ${frequency} Hz で揺らしています。`,
    title: 'なぞの液体',
    about: 'ノギスで波長を測り、何の液体かをつきとめます。',
    result: '表面張力 ÷ 密度',
    frequency: '振動数 (Hz)',
    depth: '深さ (mm)',
    wavelength: '波長 (mm)',
    liquids: {
      dmso: 'ジメチルスルホキシド',
      formamide: 'ホルムアミド',
      perfluorohexane: 'ペルフルオロヘキサン',
    },
    suspect: (name, value) => `${name}：σ/ρ = ${value} cm³/s²`,
    conclusion: (slope, intercept) => `よって σ/ρ = ${slope} cm³/s²、g = ${intercept} m/s² です。`,
    faster: {
      ask: '班ごとに違う液体が入っています。黄色が波の山、青が谷です。揺れの振動数を高くすると、山の間隔はどうなるでしょう？',
      choices: ['せまくなる', '変わらない', '広くなる'],
      answer:
        '波長が短いほど、振動数は高くなります。どれだけ高くなるかは、液体の表面張力 σ と密度 ρ で決まります。',
    },
    measure: {
      ask: 'ノギスの 2 つの輪を、できるだけ離れた黄色い山の中央に合わせましょう。次に、山と山の間隔がいくつあるかを設定します。数が正しければ、すべての目盛りが山に重なります。',
    },
    identify: {
      ask: '波には ω²/(k tanh kh) = g + (σ/ρ)k² が成り立ちます。k は 2π ÷ 波長、h は深さ、g は重力加速度です。波の振動数は揺れの振動数 f の半分なので、角振動数は ω = πf です。グラフの傾きが σ/ρ（表面張力 ÷ 密度）です。あなたの液体はどれでしょう？',
      answer: 'この式に入っていない粘性のため、傾きは 1 % ほどずれることがあります。',
    },
    errors: {
      ask: '切片を g = 9.81 m/s² と比べましょう。誤差の範囲で合っていますか？ g をもっと正確に求めるには、どんな測定を足せばよいでしょう？',
      answer:
        '差は、誤差の 2 倍ほどの範囲に入るはずです。短い波にはおもに表面張力が、長い波にはおもに重力がはたらきます。k² = 0 に近い点が得られる、低い振動数を足します。',
    },
  },
});
