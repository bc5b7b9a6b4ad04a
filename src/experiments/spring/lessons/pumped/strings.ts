import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Pushed or pumped?',
    about: 'Compare two kinds of resonance, with a spring and a swing.',
    result: 'Frequency ratio at the peak',
    what: 'Oscillator',
    spring: 'Spring',
    swing: 'Swing',
    ratio: 'Frequency ÷ natural frequency',
    gain: 'Amplitude ratio',
    best: {
      ask: 'When this mass is left alone, it bounces at its natural frequency. Suppose that you shake the support at the top of the spring up and down. Which shaking frequency gives the mass the largest amplitude?',
      choices: [
        'Half the natural frequency',
        'The natural frequency',
        'Twice the natural frequency',
      ],
      answer:
        'At the natural frequency, every push is in the direction in which the mass is moving, so every push adds energy. This is called resonance.',
    },
    pushing: {
      ask: 'Shaking the support pushes the mass. Each button shakes it for 30 seconds, at a multiple of the natural frequency. The amplitude ratio is the amplitude of the mass ÷ the amplitude of the support. Record it for each frequency.',
    },
    pumping: {
      ask: 'A rider pumps a swing by standing and squatting. The swing starts at 5°, and is pumped for 30 seconds. Record its amplitude at the end, for each frequency. Here the amplitude ratio is that angle ÷ the starting angle.',
    },
    fromRest: {
      ask: 'Now the spring and the swing both start completely at rest. Each is pushed or pumped at the frequency that worked best. Watch them both. Which one starts to move?',
      answer:
        'Only the spring starts to move. Pumping can only increase a motion that already exists.',
    },
    compare: {
      ask: 'Give three differences between pushing and pumping. When you shake a dish of water up and down, are its waves pushed or pumped?',
      answer:
        '(1) Pushing works best at the natural frequency, but pumping works best near twice that frequency. (2) Pushing causes some motion at any frequency, but pumping at other frequencies does almost nothing. (3) Pushing can start a motion from rest, but pumping cannot. The waves in the dish are pumped.',
    },
  },
  ja: {
    title: '押す？ こぐ？',
    about: '2 種類の共振を、ばねとブランコで比べます。',
    result: '振幅比が最大になる振動数の比',
    what: '振動するもの',
    spring: 'ばね',
    swing: 'ブランコ',
    ratio: '振動数 ÷ 固有振動数',
    gain: '振幅比',
    best: {
      ask: 'このおもりは、自由に振動させると、決まった振動数（固有振動数）で振動します。ばねの上端の支点を上下に揺らすとき、おもりの振幅が最も大きくなる振動数はどれでしょう？',
      choices: ['固有振動数の半分', '固有振動数', '固有振動数の 2 倍'],
      answer:
        '固有振動数で揺らすと、押す向きがいつもおもりの動く向きと同じになり、エネルギーが増えていきます。これを共振といいます。',
    },
    pushing: {
      ask: '支点を揺らすことは、おもりを押すことにあたります。ボタンを押すと、固有振動数の何倍かの振動数で 30 秒間揺らします。振幅比（おもりの振幅 ÷ 支点の振幅）を、振動数ごとに記録しましょう。',
    },
    pumping: {
      ask: 'ブランコを 5° の位置から放し、立ちこぎで 30 秒間こぎます。最後の振れ角を、振動数ごとに記録しましょう。ここでの振幅比は、最後の振れ角 ÷ 初めの振れ角です。',
    },
    fromRest: {
      ask: '今度は、ばねもブランコも完全に静止した状態から始めます。それぞれ、振幅比が最大だった振動数で、押したりこいだりします。両方を観察しましょう。動き出すのはどちらでしょう？',
      answer: '動き出すのは、ばねだけです。こいで大きくできるのは、すでにある揺れだけだからです。',
    },
    compare: {
      ask: '「押す」場合と「こぐ」場合の違いを 3 つ挙げましょう。容器の水を上下に揺らしてできる波は、どちらにあたるでしょう？',
      answer:
        '(1) 振幅が最大になるのは、押す場合は固有振動数、こぐ場合はその約 2 倍のときです。(2) ほかの振動数では、押す場合はいくらか振動しますが、こぐ場合はほとんど効果がありません。(3) 押す場合は静止からでも動き出しますが、こぐ場合は動き出しません。容器の波は「こぐ」場合にあたります。',
    },
  },
});
