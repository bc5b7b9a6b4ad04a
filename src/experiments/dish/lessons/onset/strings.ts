import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Find the threshold',
    about: 'Measure how fast waves grow, and find the weakest shaking that makes them.',
    result: 'Threshold',
    dish: 'Dish',
    clean: 'Ideal',
    film: 'Real',
    amplitude: 'Shaking strength (g)',
    rate: 'Growth rate (1/s)',
    conclusion: (onset: string) => `the threshold is ${onset} g.`,
    growth: {
      ask: 'This water was almost flat at first, and is shaken hard enough to make waves. While the waves are still small, how does their height increase?',
      choices: ['By the same amount each second', 'By the same factor each second', 'All at once'],
      answer:
        'A wave grows at a speed that is proportional to its height. This is exponential growth, which gives a straight line on a logarithmic graph. The slope of that line is the growth rate.',
    },
    ideal: {
      ask: 'The threshold is the weakest shaking that makes waves. Near it, waves grow too slowly to watch. Instead, record the growth rate at four shaking strengths (1 g means 1 × gravity). This dish is ideal: its water is clean, and its wall has no friction.',
    },
    dirty: {
      ask: 'A very thin, greasy film soon forms on real water, and this film cannot stretch. There is also friction at the wall. Compared with the ideal dish, how much shaking will waves need?',
      choices: ['Less', 'A few per cent more', 'Several times more'],
      answer:
        'The film is too thin to see, but it stops the surface from sliding sideways. This adds friction.',
    },
    real: {
      ask: 'Record the growth rates again, now with the film and the wall’s friction. The film lowers the natural frequency of the waves a little, so the shaking frequency is also lower.',
    },
    why: {
      ask: 'Each line crosses zero at the threshold of its dish. The two lines are nearly parallel. What does the slope mean, and what does the intercept mean? Why does a real dish need stronger shaking?',
      answer:
        'The growth rate is the gain from the shaking minus the loss to friction. The slope is the gain for each 1 g of shaking, which is almost the same in both dishes. The intercept is minus the damping rate. Friction under the film and along the wall makes the damping several times greater.',
    },
  },
  ja: {
    title: 'しきい値を求める',
    about: '波が成長する速さを測り、波ができる最小の揺れの強さを求めます。',
    result: 'しきい値',
    dish: '容器',
    clean: '理想',
    film: '本物',
    amplitude: '揺れの強さ (g)',
    rate: '成長率 (1/s)',
    conclusion: (onset) => `しきい値は ${onset} g です。`,
    growth: {
      ask: 'ほとんど平らな水を、波が立つ強さで揺らしています。波がまだ小さいうち、その高さはどのように増えるでしょう？',
      choices: ['毎秒同じ量ずつ', '毎秒同じ倍率で', 'いきなり大きくなる'],
      answer:
        '波は高さに比例した速さで大きくなるので、指数関数的に成長します。対数グラフでは直線になり、その傾きが成長率です。',
    },
    ideal: {
      ask: 'しきい値とは、波ができる最小の揺れの強さです。その近くでは波の成長が遅く、見て探すのは困難です。そこで、4 通りの揺れの強さで成長率を記録しましょう（1 g は重力の 1 倍です）。これは理想の容器で、水はきれいで壁の摩擦もありません。',
    },
    dirty: {
      ask: '本物の水には、伸び縮みしないごく薄い油膜がすぐにでき、壁との摩擦もあります。理想の容器と比べて、波を起こすのに必要な揺れの強さはどうなるでしょう？',
      choices: ['小さくなる', '数パーセント大きくなる', '数倍になる'],
      answer:
        '油膜は見えないほど薄いのですが、液面が横にずれるのをさまたげるので、摩擦が増えます。',
    },
    real: {
      ask: '今度は油膜と壁の摩擦がある容器で、成長率を記録します。油膜があると波の固有振動数が少し下がるため、揺れの振動数もそれに合わせて下げてあります。',
    },
    why: {
      ask: '成長率が 0 になる揺れの強さが、その容器のしきい値です。2 本の直線はほぼ平行です。傾きと切片は何を表すでしょう？ 本物の容器で強い揺れが必要なのはなぜでしょう？',
      answer:
        '成長率は、揺れによる増加から、摩擦による減少を引いたものです。傾きは揺れ 1 g あたりの増加で、どちらの容器でもほぼ同じです。切片は減衰率にマイナスをつけたものです。油膜の下と壁ぎわで摩擦がはたらくため、減衰が数倍になります。',
    },
  },
});
