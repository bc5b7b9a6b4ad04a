import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'What does shallow water do to waves?',
    about: 'Send waves over a plate under the water, and find the law of refraction.',
    result: 'Ratio of the sines',
    edge: 'Edge',
    byDepth: 'Speed and depth',
    depth: 'Depth (mm)',
    speed: 'Speed (mm/s)',
    refraction: 'Angle of refraction (°)',
    sineIn: 'Sine of the angle of incidence',
    sineOut: 'Sine of the angle of refraction',
    conclusion: (slope: string) => `The slope of the line is ${slope}.`,
    shallows: {
      ask: 'Each bright line is a crest, and the distance between crests is the wavelength. The water is 20 mm deep, but a plate makes the right half only 2 mm deep. What will the wavelength be there?',
      choices: ['Shorter', 'The same', 'Longer'],
      answer: 'The crests slow down in shallow water, so they get closer together.',
    },
    measureLength: {
      ask: 'Each button gives the depth of the right half. Measure the wavelength there. Drag the two rings onto crests that are far apart, so that the line between the rings is at 90° to the crests. Then set the number of gaps between crests along that line, with More and Fewer.',
    },
    speeds: (deep: string, shallow: string, ratio: string) => ({
      ask: 'Eight crests enter the right half each second, so the frequency there is still 8 Hz. Speed is frequency × wavelength. How does the speed depend on the depth? Divide the speed at a depth of 2 mm by the speed at a depth of 20 mm.',
      answer: `Waves are slower in shallower water. The ratio is ${shallow} mm/s ÷ ${deep} mm/s = ${ratio}.`,
    }),
    slant: {
      ask: 'These waves will reach the shallow half at an angle. The normal is the line at 90° to the plate’s edge. Which way will the waves turn?',
      choices: ['Towards the normal', 'They will not turn', 'Away from the normal'],
      answer:
        'Their direction becomes closer to the normal. This change of direction is called refraction.',
    },
    oneCrest: {
      ask: 'Follow one crest as it crosses the edge. Which end of it slows down first, and why does that change its direction?',
      answer:
        'The lower end reaches the shallow water first. It falls behind while the rest keeps its speed, so the crest turns.',
    },
    measureAngle: {
      ask: 'Each button gives the angle of incidence, between the arriving waves’ direction and the normal. The angle of refraction is between their new direction and the normal. It equals the angle between a crest and the plate’s edge, so put one arm of the protractor along the edge, and the other along a crest in the shallow half.',
    },
    law: (ratio: string, fastRatio: string) => ({
      ask: 'The graph shows the sine of each angle, which is what a calculator’s sin key gives. Compare its slope with the ratio of speeds that you calculated. What rule do you find?',
      answer: `Both are about ${ratio}. The sine of the angle of refraction ÷ the sine of the angle of incidence = the speed in the shallow water ÷ the speed in the deep water. This is Snell’s law, and light obeys it too. The depth has little effect on short waves. At 20 Hz the ratio is ${fastRatio}, so they turn much less.`,
    }),
  },
  ja: {
    title: '浅いところで波はどうなる？',
    about: '沈めた板の上へ波を送り、屈折の法則を見つけます。',
    result: '正弦の比',
    edge: '板の縁',
    byDepth: '速さと水深',
    depth: '水深 (mm)',
    speed: '速さ (mm/s)',
    refraction: '屈折角 (°)',
    sineIn: '入射角の正弦',
    sineOut: '屈折角の正弦',
    conclusion: (slope) => `直線の傾きは ${slope} です。`,
    shallows: {
      ask: '明るい線は波の山で、山と山の間隔が波長です。水深は 20 mm ですが、右半分には板が沈めてあり、2 mm しかありません。そこでは、波長はどうなるでしょう？',
      choices: ['短くなる', '変わらない', '長くなる'],
      answer: '浅いところでは山の進み方が遅くなるので、間隔がせまくなります。',
    },
    measureLength: {
      ask: 'ボタンの数字は、右半分の水深です。右半分で波長を測りましょう。2 つの輪を離れた 2 つの山に合わせ、輪を結ぶ線を山の線と垂直にします。次に、輪の間にある山と山の間隔の数を、「増やす」と「減らす」で設定します。',
    },
    speeds: (deep, shallow, ratio) => ({
      ask: '右半分にも 1 秒間に 8 個の山が入るので、振動数は 8 Hz のままです。速さは、振動数 × 波長です。速さは水深によってどう変わりますか？ 水深 2 mm での速さは、水深 20 mm での速さの何倍かも計算しましょう。',
      answer: `浅いほど、波は遅くなります。速さの比は ${shallow} mm/s ÷ ${deep} mm/s = ${ratio} です。`,
    }),
    slant: {
      ask: '今度は、波が浅い側へ斜めに入ります。板の縁に垂直な線を法線といいます。波の進む向きはどう変わるでしょう？',
      choices: ['法線に近づく', '変わらない', '法線から遠ざかる'],
      answer: '波の進む向きは、法線に近づくように曲がります。この現象を屈折といいます。',
    },
    oneCrest: {
      ask: '1 本の山が板の縁を越えるようすを、目で追いましょう。先に遅くなるのは、どちらの端ですか？ それで向きが変わるのはなぜでしょう？',
      answer:
        '下の端が先に浅い側へ入ります。残りの部分が同じ速さで進む間にその端が遅れるので、山の向きが変わります。',
    },
    measureAngle: {
      ask: 'ボタンの数字は入射角（入射波の進む向きと法線のなす角）です。屈折角は、浅い側で波の進む向きと法線のなす角で、山の線と板の縁のなす角に等しくなります。分度器の 2 本の辺を、板の縁と浅い側の山の線に合わせて測りましょう。',
    },
    law: (ratio, fastRatio) => ({
      ask: 'グラフは、それぞれの角度の正弦（電卓の sin キーで求める値）です。傾きを、前に求めた速さの比と比べましょう。どんな関係がありますか？',
      answer: `どちらも約 ${ratio} です。屈折角の正弦 ÷ 入射角の正弦 = 浅い側の速さ ÷ 深い側の速さ、となります。これが屈折の法則で、光でも成り立ちます。波長の短い波は水深の影響を受けにくく、20 Hz では比が ${fastRatio} なので、あまり曲がりません。`,
    }),
  },
});
