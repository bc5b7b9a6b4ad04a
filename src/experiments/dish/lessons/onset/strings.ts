import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Find the onset',
    about: 'From growth rates. Why does a real dish need more?',
    result: 'Onset',
    dish: 'Dish',
    clean: 'Ideal',
    film: 'Real',
    amplitude: 'Amplitude (g)',
    rate: 'Growth rate (1/s)',
    conclusion: (onset: string) => `the onset is ${onset} g.`,
    growth: {
      ask: 'This water began almost flat, and is shaken hard enough for waves. While they are still small, how do they grow?',
      choices: ['By the same amount each second', 'By the same factor each second', 'All at once'],
      answer:
        'The shaking feeds a wave in proportion to its height, so the growth is exponential: a straight line on a logarithmic graph.',
    },
    ideal: {
      ask: 'At the onset waves take for ever to appear, so it is hard to find by watching. Instead, record how fast they grow at four amplitudes. This dish is ideal: clean water, and a wall with no friction.',
    },
    dirty: {
      ask: 'Real water soon has a trace of grease on it, a film that cannot stretch, and it rubs on the wall. How much shaking will waves need then?',
      choices: ['Less', 'A few per cent more', 'Several times more'],
      answer: 'The film is too thin to see, but it holds the surface back like a lid.',
    },
    real: {
      ask: 'Record the growth rates again, now with the film and the wall’s friction. The film slows the waves a little, so the frequency is lower to match.',
    },
    why: {
      ask: 'Each line reaches zero at its dish’s onset. The two are nearly parallel. What does the slope stand for, and what the intercept? Why does a real dish need more?',
      answer:
        'The rate is what the shaking feeds in, less what friction takes out. The slope is the feeding, which is alike in both. The intercept is minus the damping. Water shears in thin layers under the film and along the wall, which damps it several times more.',
    },
  },
  ja: {
    title: 'しきい値を求める',
    about: '成長率から求めます。本物の容器ではなぜ高くなる？',
    result: 'しきい値',
    dish: '容器',
    clean: '理想',
    film: '本物',
    amplitude: '振幅 (g)',
    rate: '成長率 (1/s)',
    conclusion: (onset) => `しきい値は ${onset} g です。`,
    growth: {
      ask: 'ほとんど平らな水を、波が立つ強さで揺らしています。波がまだ小さいうち、どのように育つでしょう？',
      choices: ['毎秒同じ量ずつ', '毎秒同じ倍率で', 'いきなり大きくなる'],
      answer:
        '揺れは波の高さに比例して波を育てるので、指数関数的に成長します。対数グラフでは直線です。',
    },
    ideal: {
      ask: 'しきい値ちょうどでは波がいつまでも現れず、見て探すのは困難です。そこで、4 つの振幅で波の成長率を記録します。これは理想の容器で、水はきれいで壁の摩擦もありません。',
    },
    dirty: {
      ask: '本物の水には、伸び縮みしないごく薄い油膜がすぐにでき、壁との摩擦もあります。そのとき、波を立てるのに必要な振幅はどうなるでしょう？',
      choices: ['小さくなる', '数パーセント大きくなる', '数倍になる'],
      answer: '油膜は見えないほど薄いのですが、ふたのように表面の動きを止めます。',
    },
    real: {
      ask: '今度は油膜と壁の摩擦がある容器で、成長率を記録します。油膜で波が少し遅くなるため、振動数もそれに合わせて下げてあります。',
    },
    why: {
      ask: '直線がゼロになる振幅が、その容器のしきい値です。2 本はほぼ平行です。傾きと切片は何を表すでしょう？ 本物の容器で大きな振幅が必要なのはなぜでしょう？',
      answer:
        '成長率は、揺れが与える分から摩擦が奪う分を引いたものです。傾きは与える分で、どちらもほぼ同じです。切片は減衰率にマイナスをつけたものです。油膜の下と壁ぎわの薄い層で水がずれ動くため、減衰が数倍になります。',
    },
  },
});
