import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Pushed or pumped?',
    about: 'Two kinds of resonance: the spring against the swing.',
    result: 'Frequency ratio at the peak',
    what: 'Oscillator',
    spring: 'Spring',
    swing: 'Swing',
    ratio: 'Driving ÷ own frequency',
    gain: 'Gain',
    best: {
      ask: 'This spring bounces at a frequency of its own. If its anchor is moved up and down, at what frequency will the bob go furthest?',
      choices: ['Half its own', 'Its own', 'Twice its own'],
      answer: 'Each push then comes in step with the bob’s motion, and adds to it.',
    },
    pushing: {
      ask: 'The anchor is shaken for 30 seconds, at a multiple of the spring’s own frequency. The gain is the bob’s amplitude ÷ the anchor’s. Record it for each.',
    },
    pumping: {
      ask: 'The swing starts from 5°, and is pumped for 30 seconds. Record how far it swings by then. Its gain is that angle ÷ the starting one.',
    },
    fromRest: {
      ask: 'Both now start at perfect rest, each driven at its best frequency. Watch each in turn. Which gets going?',
      answer:
        'Only the spring. Pumping multiplies the motion that is there, and here there is none.',
    },
    compare: {
      ask: 'Give three ways to tell pushing from pumping. Which of the two is a shaken dish of water?',
      answer:
        'Pushing works best at the oscillator’s own frequency, gives some response at any other, and starts it from rest. Pumping works near twice that frequency, does almost nothing elsewhere, and needs a seed. The dish is pumped.',
    },
  },
  ja: {
    title: '押す？ こぐ？',
    about: '2 種類の共振を、ばねとブランコで比べます。',
    result: '最大になる振動数の比',
    what: '振動するもの',
    spring: 'ばね',
    swing: 'ブランコ',
    ratio: '駆動 ÷ 固有振動数',
    gain: '振幅の倍率',
    best: {
      ask: 'このばねは固有の振動数で弾みます。支点を上下に動かすとき、おもりがいちばん大きく動く振動数はどれでしょう？',
      choices: ['固有振動数の半分', '固有振動数', '固有振動数の 2 倍'],
      answer: 'そのとき、押す向きがいつもおもりの動きと合い、動きが積み重なります。',
    },
    pushing: {
      ask: '支点を、固有振動数の何倍かで 30 秒間揺らします。倍率は、おもりの振幅 ÷ 支点の振幅です。それぞれ記録しましょう。',
    },
    pumping: {
      ask: 'ブランコを 5° から 30 秒間こぎます。そのときの振れ角を記録しましょう。倍率は、その角度 ÷ 最初の角度です。',
    },
    fromRest: {
      ask: '今度はどちらも完全に止まった状態から、いちばん効く振動数で駆動します。順に見てみましょう。動き出すのはどちらですか？',
      answer:
        'ばねだけです。こぐことは今ある動きを何倍かにしますが、ここにはその動きがありません。',
    },
    compare: {
      ask: '「押す」と「こぐ」を見分ける方法を 3 つ挙げましょう。揺らした容器の水は、どちらでしょう？',
      answer:
        '押す場合は固有振動数でいちばん効き、ほかの振動数でもいくらか動き、静止からでも動き出します。こぐ場合はその 2 倍の近くで効き、ほかではほとんど効かず、きっかけの動きが必要です。容器の水は「こぐ」ほうです。',
    },
  },
});
