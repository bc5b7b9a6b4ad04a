import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Can you trust a computer’s orbit?',
    about: 'Measure how the error of a calculation depends on its time step.',
    result: 'Order',
    method: 'Method',
    step: 'Time step (s)',
    error: 'Error',
    conclusion: (order: string) => `its order is ${order}.`,
    halving: {
      ask: 'A computer calculates a planet’s motion in small time steps. The picture shows six methods of doing this. The dashed line is the exact orbit. If you halve the time step, what happens to the error?',
      choices: ['It stays the same', 'It halves', 'It depends on the method'],
      answer:
        'Each method has a number called its order. Halving the time step divides the error by 2 for order 1, by 4 for order 2, and by 16 for order 4.',
    },
    euler: {
      ask: 'Each run lasts about half an orbit. The error is the difference between the calculated position and velocity and the exact ones, at the end of the run. Record the error of Euler’s method for each time step.',
    },
    leapfrog: {
      ask: 'Now record the errors of Symplectic 2, which is also called the leapfrog method.',
    },
    rk4: {
      ask: 'Now record the errors of RK4, the Runge–Kutta method. It calculates the force four times in each step.',
    },
    orders: {
      ask: 'Both axes of the graph are logarithmic, so the slope of each line is the order of that method. For each method, how many times shorter must the time step be to make the error 100 times smaller?',
      answer:
        'The orders are 1, 2 and 4. So the time step must be 100 times shorter for Euler, 10 times shorter for Symplectic 2, and about 3 times shorter for RK4.',
    },
    long: {
      ask: 'RK4 was the most accurate method over half an orbit. Now run RK4 and Symplectic 2 for 1000 s, with a time step of 0.1 s. That is about 250 orbits. Which method has the smaller energy error at the end?',
      answer:
        'Symplectic 2 has the smaller error. Its error goes up and down, but stays under 1 %. RK4 loses a little energy in every orbit, and its error is about 9 % at the end.',
    },
    trust: {
      ask: 'Suppose that you do not know the exact orbit. How could you check a calculated one? Which method would you use to calculate the solar system for a million years?',
      answer:
        'Halve the time step, and see whether the result changes. Also check the quantities that should be conserved, such as the energy. For a long calculation, use a symplectic method, because its energy error does not grow. Its planets still slowly get ahead of their exact positions, or fall behind them.',
    },
  },
  ja: {
    title: '計算した軌道は信じられる？',
    about: '計算の誤差が、時間刻みによってどう変わるかを調べます。',
    result: '次数',
    method: '計算方法',
    step: '時間刻み (s)',
    error: '誤差',
    conclusion: (order) => `次数は ${order} です。`,
    halving: {
      ask: 'コンピューターは、時間を小さく刻んで惑星の運動を計算します。画面では 6 つの方法で計算していて、破線が正確な軌道です。時間刻みを半分にすると、誤差はどうなるでしょう？',
      choices: ['変わらない', '半分になる', '方法によって違う'],
      answer:
        '計算方法には、それぞれ次数があります。時間刻みを半分にすると、誤差は 1 次の方法で 2 分の 1、2 次で 4 分の 1、4 次で 16 分の 1 になります。',
    },
    euler: {
      ask: '1 回の計算で、惑星はおよそ半周します。そのときの位置と速度の、正確な値からのずれを誤差とします。オイラー法の誤差を、時間刻みごとに記録しましょう。',
    },
    leapfrog: {
      ask: '「SI 法 2 次」の誤差も記録しましょう。SI 法はシンプレクティック法の略で、2 次のものはリープフロッグ法ともいいます。',
    },
    rk4: {
      ask: 'RK4 法（ルンゲ・クッタ法）の誤差も記録しましょう。この方法は、1 ステップで力を 4 回計算します。',
    },
    orders: {
      ask: '両対数グラフの直線の傾きが、その方法の次数です。誤差を 100 分の 1 にするには、それぞれの方法で時間刻みを何分の 1 にすればよいでしょう？',
      answer:
        '次数は 1、2、4 です。時間刻みを、オイラー法では 100 分の 1、SI 法 2 次では 10 分の 1、RK4 法では約 3 分の 1 にします。',
    },
    long: {
      ask: '半周の計算では、RK4 法が最も正確でした。今度は RK4 法と SI 法 2 次で、時間刻みを 0.1 s として 1000 s（約 250 周）計算します。最後のエネルギー誤差が小さいのはどちらでしょう？',
      answer:
        'SI 法 2 次です。誤差は増減しますが、1 % 未満にとどまります。RK4 法は 1 周ごとに少しずつエネルギーを失い、最後には誤差が約 9 % になります。',
    },
    trust: {
      ask: '正確な軌道がわからないとき、計算結果をどのように確かめればよいでしょう？ また、太陽系の運動を 100 万年分計算するなら、どの方法を選びますか？',
      answer:
        '時間刻みを半分にして、結果が変わらないかを調べます。エネルギーなど、保存されるはずの量も調べます。長い計算には、エネルギーの誤差が増え続けないシンプレクティック法を使います。それでも、惑星の位置は正確な位置から少しずつ前後にずれます。',
    },
  },
});
