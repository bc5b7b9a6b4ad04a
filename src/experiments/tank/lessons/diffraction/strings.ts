import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'What happens to waves at a slit?',
    about: 'Change the slit’s width and the wavelength, and measure diffraction.',
    gap: 'Slit width (mm)',
    ratio: 'Wavelength ÷ slit width',
    spread: 'Angle of spread (°)',
    changed: 'What was changed',
    series: { gap: 'Slit width', wavelength: 'Wavelength' },
    narrower: {
      ask: 'Each bright line is a crest. These waves pass through a slit 90 mm wide. What will the waves beyond it do if the slit is only 10 mm wide?',
      choices: ['Form a thin, straight beam', 'Stop completely', 'Spread out in half circles'],
      answer: 'A narrow slit acts like a point source. This spreading is called diffraction.',
    },
    compare: {
      ask: 'Try each width of slit. What happens to the shape and the height of the crests beyond it? Does the wavelength, the distance between crests, change?',
      answer:
        'Beyond a narrower slit the crests are more curved and lower, because less energy is spread over a wider angle. The wavelength does not change.',
    },
    measureGaps: (wavelength: string) => ({
      ask: `The wavelength is ${wavelength} mm, and dark colours now show calm water. Measure the angle of spread for each slit. Put the protractor’s corner in the middle of the slit, and its arms along the first dark line on each side of the bright beam.`,
    }),
    longer: {
      ask: 'Now the slit stays 36 mm wide, and the source will vibrate more slowly to make longer waves. How much will they spread?',
      choices: ['Less', 'The same', 'More'],
      answer: 'The slit is then narrower compared with the wavelength, so the waves spread more.',
    },
    measureLengths: {
      ask: 'Each button now gives the wavelength. Measure the angle of spread between the two dark lines, as before.',
    },
    rule: {
      ask: 'The graph shows both sets of results against wavelength ÷ slit width. What decides how much waves spread? What would happen if you doubled both the wavelength and the slit width?',
      answer:
        'Both sets lie on one curve, so the spread depends only on wavelength ÷ slit width. Doubling both changes nothing. When the slit is no wider than one wavelength, there are no calm lines, and the waves spread in every direction.',
    },
    doorway: {
      ask: 'A doorway is about 1 m wide. The sound of a voice has a wavelength of about 1 m, and light has a wavelength of about 0.000 000 5 m. Why can you hear someone round the corner, but not see them?',
      answer:
        'For sound, wavelength ÷ width is about 1, so it spreads round the corner. For light it is tiny, so light goes almost straight on.',
    },
  },
  ja: {
    title: 'スリットを通った波はどうなる？',
    about: 'スリットの幅と波長を変えて、回折を測ります。',
    gap: 'スリットの幅 (mm)',
    ratio: '波長 ÷ スリットの幅',
    spread: '広がりの角度 (°)',
    changed: '変えた量',
    series: { gap: 'スリットの幅', wavelength: '波長' },
    narrower: {
      ask: '明るい線は波の山です。波が幅 90 mm のスリット（すき間）を通っています。スリットの幅を 10 mm にすると、通った後の波はどうなるでしょう？',
      choices: ['細くまっすぐに進む', 'まったく通らない', '半円形に広がる'],
      answer: 'せまいスリットは、1 つの点波源のようにはたらきます。この広がりを回折といいます。',
    },
    compare: {
      ask: 'それぞれの幅のスリットを試しましょう。通った後の山の形と高さは、どう変わりますか？ 波長（山と山の間隔）は変わりますか？',
      answer:
        'スリットがせまいほど、山の線は円形に近づき、山は低くなります。少ないエネルギーが広い角度に広がるからです。波長は変わりません。',
    },
    measureGaps: (wavelength) => ({
      ask: `波長は ${wavelength} mm で、暗い色は水面が動かない場所です。それぞれのスリットで、広がりの角度を測りましょう。分度器の中心をスリットの中央に置き、2 本の辺を、中央の明るい部分の両側にある最初の暗い線に沿わせます。`,
    }),
    longer: {
      ask: '今度はスリットの幅を 36 mm のままにして、波源をゆっくり振動させ、波長を長くします。広がり方はどうなるでしょう？',
      choices: ['小さくなる', '変わらない', '大きくなる'],
      answer: '波長と比べたスリットの幅が小さくなるので、スリットをせまくしたのと同じになります。',
    },
    measureLengths: {
      ask: '今度のボタンの数字は、波長です。前と同じように、2 本の暗い線の間の角度（広がりの角度）を測りましょう。',
    },
    rule: {
      ask: 'グラフは、2 つの測定の結果を、波長 ÷ スリットの幅を横軸にして表したものです。波の広がり方は、何で決まりますか？ 波長とスリットの幅を両方 2 倍にすると、どうなるでしょう？',
      answer:
        'どちらの結果も同じ曲線に乗るので、広がり方は波長 ÷ スリットの幅だけで決まります。両方を 2 倍にしても変わりません。スリットの幅が波長以下になると、暗い線はなくなり、波はすべての向きに広がります。',
    },
    doorway: {
      ask: 'ドアの幅は約 1 m です。声の波長は約 1 m、光の波長は約 0.000 000 5 m です。ドアのかげにいる人の声は聞こえるのに、姿が見えないのはなぜでしょう？',
      answer:
        '音では波長 ÷ ドアの幅が約 1 なので、かげまで回りこみます。光ではこの値がとても小さいので、ほとんどまっすぐに進みます。',
    },
  },
});
