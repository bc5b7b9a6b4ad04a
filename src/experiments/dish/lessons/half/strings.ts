import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Why half the frequency?',
    about: 'From the swing to the dish, with a stopwatch.',
    result: 'Response ÷ driving frequency',
    drive: 'Driving frequency (Hz)',
    response: 'Response (Hz)',
    ratio: 'Response ÷ driving',
    conclusion: (factor: string, exponent: string) =>
      `The response is ${factor} times the driving frequency, to the power ${exponent}.`,
    rhythm: {
      ask: 'Nobody pushes this swing. The rider can only stand and squat. To go higher, how often should she stand in one swing there and back?',
      choices: ['Once', 'Twice', 'Three times'],
      answer: 'She gains by standing as she passes the bottom, and she passes it twice.',
    },
    tryIt: {
      ask: 'Try each rate of pumping for a few swings. Which makes the swing grow?',
      answer: 'Only a rate near 2 ×. At 1 × and 3 × the swing slowly dies away.',
    },
    timeSwing: {
      ask: 'The rider now pumps at the rate that works. For each length, start the watch as she turns on the right, and stop it after five swings there and back.',
    },
    ripples: {
      ask: 'This dish of oil is shaken up and down, which makes gravity stronger and weaker in turn. How often does its middle rise?',
      choices: ['Half as often as the dish', 'As often as the dish', 'Twice as often as the dish'],
      answer:
        'The shaking changes the force that pulls a wave flat, as the rider changes her swing’s length.',
    },
    timeDish: {
      ask: 'This is slow motion, and the watch slows with it. For each dish, start as the middle turns yellow, and stop as it turns yellow for the fifth time after that.',
    },
    why: {
      ask: 'Swings and ripples lie on one line. Why do both answer at half the frequency that drives them?',
      answer:
        'Neither is pushed. The drive changes how strongly each is pulled back, and that feeds it in the same way on either side of the middle. So there are two cycles of the drive to each cycle of the motion.',
    },
  },
  ja: {
    title: 'なぜ振動数が半分？',
    about: 'ストップウォッチで、ブランコから水面へ。',
    result: '応答 ÷ 駆動の振動数',
    drive: '駆動の振動数 (Hz)',
    response: '応答の振動数 (Hz)',
    ratio: '応答 ÷ 駆動',
    conclusion: (factor, exponent) => `応答は、駆動の ${exponent} 乗の ${factor} 倍です。`,
    rhythm: {
      ask: 'このブランコはだれも押しません。乗っている人は、立つかしゃがむかだけができます。大きく振るには、1 往復の間に何回立てばよいでしょう？',
      choices: ['1 回', '2 回', '3 回'],
      answer: 'いちばん下を通るときに立つと勢いがつきます。1 往復で、そこを 2 回通ります。',
    },
    tryIt: {
      ask: 'それぞれのこぎ方で、数往復ようすを見ましょう。振れが大きくなるのはどれですか？',
      answer: '2 倍に近いときだけです。1 倍と 3 倍では、振れは少しずつ小さくなります。',
    },
    timeSwing: {
      ask: '今度は、うまくいく回数でこいでいます。それぞれの長さで、右端で折り返すときに計り始め、5 往復したら止めます。',
    },
    ripples: {
      ask: '油を入れた容器を上下に揺らすと、重力が交互に強くなったり弱くなったりします。液面の中心は、どのくらいの頻度で盛り上がるでしょう？',
      choices: ['容器の半分の回数', '容器と同じ回数', '容器の 2 倍の回数'],
      answer: 'こぐ人がブランコの長さを変えるように、揺れは波を平らに戻す力を変えます。',
    },
    timeDish: {
      ask: 'スローモーションですが、時計も同じだけ遅く進みます。それぞれの容器で、中心が黄色になったら計り始め、その後 5 回目に黄色になったら止めます。',
    },
    why: {
      ask: 'ブランコもさざ波も、同じ直線に乗りました。どちらも駆動の半分の振動数で応えるのはなぜでしょう？',
      answer:
        'どちらも押されてはいません。駆動は引き戻す力の強さを変え、どちら側に振れていても同じようにエネルギーを与えます。そのため、運動の 1 周期に駆動が 2 周期入ります。',
    },
  },
});
