import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Why half the frequency?',
    about: 'Time a swing and a shaken liquid, and compare their frequencies.',
    result: 'Response frequency ÷ driving frequency',
    drive: 'Driving frequency (Hz)',
    response: 'Response frequency (Hz)',
    ratio: 'Response ÷ driving',
    conclusion: (factor: string, exponent: string) =>
      `The response frequency is ${factor} × (the driving frequency to the power ${exponent}).`,
    rhythm: {
      ask: 'Nobody pushes this swing. The rider can only stand up and squat down, which is called pumping. To go higher, how many times should she stand up in one full swing, there and back?',
      choices: ['Once', 'Twice', 'Three times'],
      answer:
        'She gives the swing energy when she stands up at the lowest point. She passes that point twice in each full swing.',
    },
    tryIt: {
      ask: 'The rider can pump 1, 2 or 3 times in each full swing. Watch each rate for a few swings. Which rate makes the swing go higher?',
      answer: 'Only a rate near 2 × does. At 1 × and 3 ×, the swing slowly stops.',
    },
    timeSwing: {
      ask: 'The rider’s pumping is the driving, and the swing’s motion is the response. For each length, start the stopwatch when she is furthest to the right. Stop it after five full swings.',
    },
    ripples: {
      ask: 'This dish of oil is shaken up and down. For the oil, gravity seems to become stronger and weaker in turn. How often does a crest form in the middle?',
      choices: ['Once for every two shakes', 'Once for every shake', 'Twice for every shake'],
      answer:
        'The shaking changes the force that pulls a wave flat. In the same way, the rider changes the length of her swing.',
    },
    timeDish: {
      ask: 'The picture and the stopwatch are both in slow motion. For each dish, start the stopwatch when the middle turns yellow. Stop it when the middle has turned yellow five more times.',
    },
    why: {
      ask: 'The points for the swings and for the waves lie on one line. Why do both move at half the driving frequency?',
      answer:
        'Neither is pushed. The driving changes the force that pulls each one back to its rest position. This adds energy in the same way on both sides of that position. So there are two cycles of driving in each cycle of the motion.',
    },
  },
  ja: {
    title: '振動数が半分になるのはなぜ？',
    about: 'ブランコと液面の振動をストップウォッチで測り、振動数を比べます。',
    result: '測った振動数 ÷ 揺らす振動数',
    drive: '揺らす振動数 (Hz)',
    response: '測った振動数 (Hz)',
    ratio: '振動数の比',
    conclusion: (factor, exponent) =>
      `測った振動数は、揺らす振動数の ${exponent} 乗の ${factor} 倍です。`,
    rhythm: {
      ask: 'このブランコはだれも押しません。乗っている人は、立ったりしゃがんだりしてこぎます。振れを大きくするには、1 往復の間に何回立てばよいでしょう？',
      choices: ['1 回', '2 回', '3 回'],
      answer:
        'いちばん下を通るときに立つと、ブランコにエネルギーが加わります。1 往復で、そこを 2 回通ります。',
    },
    tryIt: {
      ask: '1 往復の間に 1 回、2 回、3 回こぐ場合を、それぞれ数往復ずつ観察しましょう。振れが大きくなるのはどれですか？',
      answer: '2 回に近いときだけです。1 回と 3 回では、振れは少しずつ小さくなります。',
    },
    timeSwing: {
      ask: 'ブランコでは、こぐ振動数が「揺らす振動数」です。それぞれの長さで、右端に来たときにストップウォッチをスタートし、5 往復したら止めましょう。',
    },
    ripples: {
      ask: '油を入れた容器を上下に揺らすと、見かけの重力が交互に強くなったり弱くなったりします。液面の中心は、どのくらいの頻度で盛り上がるでしょう？',
      choices: ['2 回揺れるごとに 1 回', '1 回揺れるごとに 1 回', '1 回揺れるごとに 2 回'],
      answer: 'こぐ人がブランコの長さを変えるように、揺れは波を平らに戻す力を変えます。',
    },
    timeDish: {
      ask: '画面もストップウォッチも、同じ速さのスロー再生です。それぞれの容器で、中心が黄色になったらスタートし、その後 5 回目に黄色になったら止めましょう。',
    },
    why: {
      ask: 'ブランコの点も波の点も、同じ直線上に並びました。どちらも、揺らす振動数の半分で振動するのはなぜでしょう？',
      answer:
        'どちらも押されてはいません。こいだり揺らしたりすると復元力の大きさが変わり、どちら側に振れていても同じようにエネルギーが加わります。そのため、1 回振動する間に 2 回揺らすことになります。',
    },
  },
});
