import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'How fast do ripples travel?',
    about:
      'Measure the speed of a crest, and find how speed, frequency and wavelength are related.',
    result: 'Wave speed',
    timedTitle: 'Timing a crest',
    start: 'Start',
    finish: 'Finish',
    period: 'Period (s)',
    distance: 'Distance (mm)',
    time: 'Time (s)',
    speed: 'Speed (mm/s)',
    conclusion: (slope: string) => `The slope of the line is ${slope} mm/s.`,
    doubled: {
      ask: 'Each bright line is a crest, and the distance from one to the next is the wavelength. The source on the left makes 10 waves each second, so its frequency is 10 hertz (Hz). What will the wavelength be at 20 Hz?',
      choices: ['About half as long', 'About the same', 'About twice as long'],
      answer:
        'Each crest has only half as much time to move away before the source makes the next one.',
    },
    compare: {
      ask: 'Tap each frequency, and follow one crest with your eye. Both are shown at the same playback speed. What is different at 20 Hz, and what is about the same?',
      answer: 'The crests are about half as far apart, but they travel at about the same speed.',
    },
    timeCrest: (distance: string) => ({
      ask: `Tap Start as a crest crosses the Start line. Follow that crest, and tap Stop as it crosses the Finish line. Its speed is ${distance} mm ÷ the time.`,
    }),
    measureLength: {
      ask: 'Measure the wavelength at each frequency. Drag the two rings onto crests that are far apart, so that the line between the rings is at 90° to the crests. Count the gaps between crests along that line, and set that number with the More and Fewer buttons.',
    },
    slope: (speed: string) => ({
      ask: 'The period is the time for one wave, which is 1 ÷ frequency. Compare the slope of this graph with the speeds that you measured with the stopwatch. Then write a rule that gives the speed from the frequency and the wavelength, and say why it works.',
      answer: `The slope and both of those speeds are about ${speed} mm/s. A crest moves one wavelength in one period, so speed = wavelength ÷ period = frequency × wavelength. This is written v = fλ, where v is the speed, f is the frequency and λ (lambda) is the wavelength.`,
    }),
    apply: (wavelength: string, speed: string, faster: string) => ({
      ask: `Another tank of the same depth has ripples with a wavelength of ${wavelength} mm. Use your rule and your speed to find their frequency.`,
      choices: ['About 0.06 Hz', 'About 18 Hz', 'About 3000 Hz'],
      answer: `Frequency = speed ÷ wavelength = ${speed} mm/s ÷ ${wavelength} mm. The rule is true for every wave, but the speed of real ripples is nearly constant only from about 10 to 20 Hz. At 30 Hz it is about ${faster} mm/s.`,
    }),
  },
  ja: {
    title: '水面の波はどのくらい速い？',
    about: '波の山の速さを測り、振動数と波長との関係を調べます。',
    result: '波の速さ',
    timedTitle: '山が進む時間',
    start: 'スタート',
    finish: 'ゴール',
    period: '周期 (s)',
    distance: '距離 (mm)',
    time: '時間 (s)',
    speed: '速さ (mm/s)',
    conclusion: (slope) => `直線の傾きは ${slope} mm/s です。`,
    doubled: {
      ask: '明るい線は波の山で、山から次の山までの距離が波長です。左の波源は 1 秒間に 10 個の波をつくるので、振動数は 10 ヘルツ（Hz）です。20 Hz にすると、波長はどうなるでしょう？',
      choices: ['約半分になる', 'ほとんど変わらない', '約 2 倍になる'],
      answer: '次の山ができるまでに、前の山が進める時間が半分になるからです。',
    },
    compare: {
      ask: 'それぞれの振動数を選び、1 つの山を目で追いましょう。どちらも同じ割合でスロー再生しています。20 Hz で変わるものと、ほとんど変わらないものは何ですか？',
      answer: '山の間隔は約半分になりますが、山が進む速さはほとんど変わりません。',
    },
    timeCrest: (distance) => ({
      ask: `山がスタートの線を通るときに「スタート」を押します。その山を目で追い、ゴールの線を通るときに「ストップ」を押します。速さは、${distance} mm ÷ 時間です。`,
    }),
    measureLength: {
      ask: 'それぞれの振動数で波長を測ります。2 つの輪を、離れた 2 つの山に合わせます。輪を結ぶ線は、山の線と垂直にします。輪の間に山と山の間隔がいくつあるかを数え、「増やす」と「減らす」でその数を設定します。',
    },
    slope: (speed) => ({
      ask: '周期は 1 回の振動にかかる時間で、1 ÷ 振動数です。グラフの傾きを、ストップウォッチで測った速さと比べましょう。振動数と波長から速さを求める式を書き、そうなる理由も説明しましょう。',
      answer: `傾きも、ストップウォッチで測った 2 つの速さも、約 ${speed} mm/s です。山は 1 周期の間に 1 波長進むので、速さ = 波長 ÷ 周期 = 振動数 × 波長です。速さを v、振動数を f、波長を λ（ラムダ）として、v = fλ と書きます。`,
    }),
    apply: (wavelength, speed, faster) => ({
      ask: `同じ深さの別の水槽に、波長 ${wavelength} mm の波があります。見つけた式と測った速さから、振動数を求めましょう。`,
      choices: ['約 0.06 Hz', '約 18 Hz', '約 3000 Hz'],
      answer: `振動数 = 速さ ÷ 波長 = ${speed} mm/s ÷ ${wavelength} mm です。この式はどの波でも成り立ちます。ただし、本物の水面の波の速さがほぼ一定なのは、約 10〜20 Hz の間だけです。30 Hz では約 ${faster} mm/s になります。`,
    }),
  },
});
