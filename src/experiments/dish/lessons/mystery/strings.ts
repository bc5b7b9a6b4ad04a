import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    summary: (frequency: string) => `A mystery liquid, shaken at ${frequency} Hz`,
    title: 'The mystery liquid',
    about: 'Measure its ripples with calipers, and name it.',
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
      ask: 'Your group has a liquid of its own. Yellow is a crest, and blue a trough. If the dish is shaken faster, what will the crests do?',
      choices: ['Come closer together', 'Keep their spacing', 'Move further apart'],
      answer:
        'Shorter waves swing faster. How much faster depends on the liquid’s surface tension σ and density ρ.',
    },
    measure: {
      ask: 'Drag each jaw to the middle of a yellow crest, as far apart as you can. Then set how many gaps lie between them: each tick should fall on a crest.',
    },
    identify: {
      ask: 'Ripples obey ω²/(k tanh kh) = g + (σ/ρ)k², where k\u00a0=\u00a02π/λ, h is the depth, and ω\u00a0=\u00a0πf since they swing at half the frequency f. So the slope is σ/ρ. Which liquid is yours?',
      answer: 'Viscosity, which the equation leaves out, shifts the slope by up to about 1 %.',
    },
    errors: {
      ask: 'Compare your intercept with g = 9.81 m/s². Does it agree, within its error? Which measurement would you add, to find g better?',
      answer:
        'It should lie within about two standard errors. Surface tension rules short waves and gravity long ones, so add lower frequencies: their points lie nearest to k² = 0.',
    },
  },
  ja: {
    summary: (frequency) => `なぞの液体を ${frequency} Hz で揺らしています`,
    title: 'なぞの液体',
    about: 'ノギスでさざ波を測り、液体を当てます。',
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
      ask: '班ごとに違う液体が入っています。黄色が波の山、青が谷です。容器をもっと速く揺らすと、山の間隔はどうなるでしょう？',
      choices: ['せまくなる', '変わらない', '広くなる'],
      answer:
        '短い波ほど速く振動します。どれだけ速いかは、液体の表面張力 σ と密度 ρ で決まります。',
    },
    measure: {
      ask: 'ノギスの両端を、できるだけ離れた黄色い山の中央に合わせます。次に、その間にある間隔の数を合わせます。目盛りがどれも山に重なれば正解です。',
    },
    identify: {
      ask: 'さざ波は ω²/(k tanh kh) = g + (σ/ρ)k² に従います。k = 2π/λ、h は深さで、波は揺れの振動数 f の半分で振動するので ω = πf です。つまり傾きが σ/ρ です。あなたの液体はどれでしょう？',
      answer: 'この式に入っていない粘性のため、傾きは 1 % ほどずれることがあります。',
    },
    errors: {
      ask: '切片を g = 9.81 m/s² と比べましょう。誤差の範囲で合っていますか？ g をもっと正確に求めるには、どんな測定を足せばよいでしょう？',
      answer:
        '標準誤差の 2 倍ほどの範囲に入るはずです。短い波は表面張力で、長い波は重力で決まります。k² = 0 に近い点が得られる、低い振動数を足します。',
    },
  },
});
