import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Can you trust a computer’s orbit?',
    about: 'How the error depends on the step, and on time.',
    result: 'Order',
    method: 'Method',
    step: 'Step (s)',
    error: 'Error',
    conclusion: (order: string) => `its order is ${order}.`,
    halving: {
      ask: 'A computer moves a planet in small steps. Six methods try it here, and the dashed line is the true orbit. If the step is halved, what happens to the error?',
      choices: ['It stays the same', 'It halves', 'It depends on the method'],
      answer: 'It falls by 2ⁿ, where n is the method’s order.',
    },
    euler: {
      ask: 'Each run goes about half way round. The error is how far the position and velocity then are from the true ones. Record it for Euler’s method, at each step.',
    },
    leapfrog: { ask: 'Do the same for Symplectic 2, which is also called leapfrog.' },
    rk4: { ask: 'Do the same for RK4, which works out the force four times in each step.' },
    orders: {
      ask: 'On logarithmic axes, each slope is a method’s order. How much shorter must each method’s step be, to get two more correct digits?',
      answer:
        'The orders are 1, 2 and 4. So the step must be 100 times shorter for Euler, 10 times for leapfrog, and about 3 times for RK4.',
    },
    long: {
      ask: 'RK4 won over half an orbit. Now both take steps of 0.1 s for 1000 s, which is some 250 orbits. Which has kept its energy better?',
      answer:
        'Leapfrog. Its error wobbles but stays under 1 %, while RK4 loses a little on every orbit, and is about 9 % out by the end.',
    },
    trust: {
      ask: 'You have no true orbit to compare with. How would you check a computed one? Which method would you take for a million years of the solar system?',
      answer:
        'Halve the step and see whether the answer changes, and watch what should be conserved. For a long run take a symplectic method, whose energy does not drift. Its planet still slowly falls behind or runs ahead.',
    },
  },
  ja: {
    title: '計算した軌道は信じられる？',
    about: '誤差は時間刻みと時間でどう変わるでしょう。',
    result: '次数',
    method: '計算方法',
    step: '時間刻み (s)',
    error: '誤差',
    conclusion: (order) => `次数は ${order} です。`,
    halving: {
      ask: 'コンピューターは惑星を少しずつ進めます。ここでは 6 つの方法で計算していて、破線が正しい軌道です。時間刻みを半分にすると、誤差はどうなるでしょう？',
      choices: ['変わらない', '半分になる', '方法によって違う'],
      answer: '方法の次数を n とすると、2ⁿ 分の 1 になります。',
    },
    euler: {
      ask: '毎回およそ半周します。誤差は、そのときの位置と速度が正しい値からどれだけ離れているかです。オイラー法で、時間刻みごとに記録しましょう。',
    },
    leapfrog: { ask: 'SI 法 2 次（リープフロッグ法）でも同じように記録しましょう。' },
    rk4: { ask: '1 ステップで力を 4 回計算する RK4 法でも記録しましょう。' },
    orders: {
      ask: '両対数グラフの傾きが、その方法の次数です。正しい桁を 2 つ増やすには、それぞれ時間刻みを何分の 1 にすればよいでしょう？',
      answer:
        '次数は 1、2、4 です。オイラー法は 100 分の 1、リープフロッグ法は 10 分の 1、RK4 法は約 3 分の 1 にします。',
    },
    long: {
      ask: '半周では RK4 法の勝ちでした。今度は時間刻み 0.1 s で 1000 s、約 250 周させます。エネルギーをよく保つのはどちらでしょう？',
      answer:
        'リープフロッグ法です。誤差は揺れても 1 % 未満にとどまります。RK4 法は毎周少しずつ失い、最後には約 9 % ずれます。',
    },
    trust: {
      ask: '正しい軌道がわからないとき、計算をどうやって確かめますか？ 太陽系の 100 万年を計算するなら、どの方法を選びますか？',
      answer:
        '時間刻みを半分にして答えが変わらないかを見て、保存されるはずの量も調べます。長い計算には、エネルギーがずれていかないシンプレクティック法を使います。それでも惑星の位置は少しずつ前後にずれます。',
    },
  },
});
