import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Where does a reflected wave go?',
    about: 'Aim waves at a barrier, and find the law of reflection.',
    result: 'Slope of the line',
    reflection: 'Angle of reflection (°)',
    conclusion: (slope: string) => `The slope of the line is ${slope}.`,
    whichWay: {
      ask: 'Each bright line is a crest. A beam of waves is coming through the slit, towards a barrier that is set at an angle. Which way will the waves go after they hit it?',
      choices: ['Back towards the slit', 'Straight up the screen', 'Along the barrier'],
      answer:
        'The waves bounce off the barrier as a ball bounces off a wall. The part of their motion towards it is reversed, and the part along it does not change.',
    },
    compare: (wavelength: string) => ({
      ask: 'The dashed line is the normal, at 90° to the barrier. Each button gives the angle of incidence, between the arriving beam and the normal. What changes when it is larger? Does reflection change the wavelength, the distance between crests?',
      answer: `The angle between the reflected beam and the normal also becomes larger. The wavelength stays at ${wavelength} mm, because the frequency and the depth of the water have not changed.`,
    }),
    measureAngle: {
      ask: 'Brighter colours now show bigger waves. Put the protractor’s corner where the normal meets the barrier. Put one arm along the normal, and the other along the middle of the reflected beam.',
    },
    rule: {
      ask: 'You measured the angle of reflection, between the reflected beam and the normal. What rule links it to the angle of incidence? Suggest why your points do not follow the rule exactly.',
      answer:
        'The angle of reflection equals the angle of incidence, so the slope is 1. The beam spreads and has no sharp edges, so its direction can be judged only to within about 3°.',
    },
    curved: {
      ask: 'This barrier is curved. Think of it as many short straight barriers, and use your rule on each. What will the reflected waves do?',
      choices: ['Come back as straight waves', 'Meet at one point', 'Spread out'],
      answer: 'Each part of the barrier is tilted so that it sends its waves towards the middle.',
    },
    focus: (distance: string) => ({
      ask: 'Watch the reflected waves, and find where they are strongest. A satellite dish has this shape. Where should its receiver be, and why?',
      answer: `It should be at the focus, the point where the reflected waves meet. Here that is about ${distance} mm in front of the barrier’s middle. Energy from the whole width of the dish arrives there, so the signal is strongest.`,
    }),
  },
  ja: {
    title: '反射した波はどこへ進む？',
    about: '波を壁に当てて、反射の法則を見つけます。',
    result: '直線の傾き',
    reflection: '反射角 (°)',
    conclusion: (slope) => `直線の傾きは ${slope} です。`,
    whichWay: {
      ask: '明るい線は波の山です。スリット（すき間）を通った波が、斜めの壁へ向かっています。壁に当たった後、波はどちらへ進むでしょう？',
      choices: ['スリットのほうへ戻る', '画面の真上へ進む', '壁に沿って進む'],
      answer:
        'ボールが壁ではね返るときと同じです。壁に垂直な向きの動きは逆になり、壁に平行な向きの動きは変わりません。',
    },
    compare: (wavelength) => ({
      ask: '破線は壁に垂直な線で、法線といいます。ボタンの数字は入射角（入射波の進む向きと法線のなす角）です。入射角を大きくすると、何が変わりますか？ 波長（山と山の間隔）は、反射で変わりますか？',
      answer: `反射波の進む向きと法線のなす角も、大きくなります。振動数も水の深さも同じなので、波長は ${wavelength} mm のままです。`,
    }),
    measureAngle: {
      ask: '色が明るいほど、波が大きい場所です。分度器の中心を法線と壁の交点に置き、一方の辺を法線に沿わせ、もう一方を反射波の中央に通します。',
    },
    rule: {
      ask: '測ったのは反射角（反射波の進む向きと法線のなす角）です。入射角と反射角には、どんな関係がありますか？ 測った点がその関係から少しずれる理由も考えましょう。',
      answer:
        '反射角は入射角に等しいので、傾きは 1 です。波は少し広がり、端もぼやけているため、向きの読み取りには 3° ほどの誤差が出ます。',
    },
    curved: {
      ask: 'この壁は曲がっています。短いまっすぐな壁の集まりと考えて、それぞれに反射の法則を使いましょう。反射波はどうなるでしょう？',
      choices: ['平面波のまま戻る', '1 点に集まる', '広がっていく'],
      answer: '壁のどの部分も、波を中央へ返す向きに傾いています。',
    },
    focus: (distance) => ({
      ask: '反射波を見て、波がいちばん強くなる場所を探しましょう。パラボラアンテナも同じ形です。受信機はどこに置くとよいでしょう？ 理由も書きましょう。',
      answer: `反射波が集まる点（焦点）に置きます。ここでは、壁の中央から約 ${distance} mm 手前です。アンテナの幅全体で受けたエネルギーが集まるので、信号がいちばん強くなります。`,
    }),
  },
});
