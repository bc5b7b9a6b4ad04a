import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'A computer calculates motion in small time steps, and each step has a small error. A method for doing this is called an integrator. Here six methods calculate the same motion, so that you can see whose errors grow.',
      'Each panel is a graph of velocity v against position x, which is called a phase plane. The dashed line is the exact path, and the ring shows where the exact motion is now. Tap the large panel to start again from that point.',
    ],
    toOrbits: 'Try the methods on many bodies',
    sections: [
      {
        title: 'The coloured patch',
        words:
          'The patch is a group of motions that started close together. In the exact motion, the shape of the patch changes but its area does not. A method that also keeps the area constant is called symplectic. Its energy goes up and down a little, but the error does not keep growing. Each panel gives the area as a multiple of the starting area.',
      },
      {
        title: 'The six methods',
        words:
          'Euler’s method updates the position and the velocity together, from their old values. A symplectic method updates them one after the other, always from the newest values. RK4, the Runge–Kutta method, takes a weighted average of four estimates. The number in a name is the method’s order, and Euler’s method has order 1. If you halve the time step, the error of a method of order 2 becomes 4 times smaller.',
      },
    ],
    updates:
      'The symplectic methods use these two updates in turn. Neither update changes the area of the patch.',
    accelerations:
      'These are the accelerations of the oscillator, the pendulum and the orbit, in that order. In the orbit, the acceleration is towards the centre.',
    symbols: {
      x: 'Position. For the pendulum, it is the angle in radians',
      '←': 'Replace the value on the left with the value on the right',
      v: 'Velocity',
      Δt: 'Time step, or a fixed share of it',
      a: 'Acceleration',
      r: 'Distance from the centre of attraction',
    },
    limits: [
      'All masses and constants are 1, so only time has a unit.',
      'A method can have the right energy and still have the wrong position. Every method slowly gets ahead of the exact motion, or falls behind it.',
      'If the time step is too long, a symplectic method also fails.',
      'A very long, thin patch is hard to measure, so it is replaced by a round one. The area that is shown goes on from its value before the replacement. If one step distorts it too much, its area is shown as unknown.',
      'The orbit is shown from above, with the coordinates x and y. Its phase plane shows the distance r and its rate of change r′. All the motions in its patch have the same angular momentum.',
      'Between two steps, the picture shows motion in a straight line. A panel zooms out if its motion goes far from the centre.',
    ],
  },
  ja: {
    idea: [
      'コンピューターは、時間を小さな刻みに分けて運動を計算します。これを数値積分といい、1 ステップごとに小さな誤差が生じます。ここでは同じ運動を 6 つの方法で計算して、誤差の増え方を比べます。',
      'それぞれの枠は、横軸を位置 x、縦軸を速度 v としたグラフで、相平面といいます。破線は正確な運動の道すじ、小さな輪は正確な運動の現在の位置です。大きい枠をタップすると、その点から計算をやり直します。',
    ],
    toOrbits: 'たくさんの天体で試す',
    sections: [
      {
        title: '色のついた領域',
        words:
          'この領域は、初めの状態が少しずつ違う運動の集まりです。正確な運動では、領域の形は変わっても面積は変わりません。同じように面積を保つ計算方法を、シンプレクティック法（図では「SI 法」）といいます。この方法では、エネルギーは少し増減するだけで、誤差が増え続けることはありません。枠の中の面積は、初めの面積の何倍かを表します。',
      },
      {
        title: '6 つの計算方法',
        words:
          'オイラー法は、位置と速度を、どちらも古い値から同時に更新します。シンプレクティック法は、いつも最新の値を使って交互に更新します。RK4 法（ルンゲ・クッタ法）は、4 つの見積もりの加重平均を使います。名前の中の数は次数で、オイラー法は 1 次です。たとえば 2 次の方法では、時間刻みを半分にすると誤差は 4 分の 1 になります。',
      },
    ],
    updates:
      'シンプレクティック法は、次の 2 つの更新を交互に行います。どちらの更新でも、領域の面積は変わりません。',
    accelerations:
      '加速度は、上から順に単振動、振り子、軌道のものです。軌道の加速度は、中心を向きます。',
    symbols: {
      x: '位置。振り子では角度（ラジアン）',
      '←': '左辺の値を、右辺の値で置きかえる',
      v: '速度',
      Δt: '時間刻み、またはそれに決まった係数をかけたもの',
      a: '加速度',
      r: '引力の中心からの距離',
    },
    limits: [
      '質量と定数はすべて 1 としているため、単位があるのは時間だけです。',
      'エネルギーが正しくても、位置が正しいとは限りません。どの方法でも、正確な運動より少しずつ進んだり遅れたりします。',
      '時間刻みが大きすぎると、シンプレクティック法でも正しく計算できません。',
      '色のついた領域が細長くなりすぎると面積を測りにくいため、円に置きかえます。表示する面積は、置きかえる前の値から続けて計算します。1 ステップで形が大きくくずれたときは、「測定不能」と表示します。',
      '軌道は、真上から見た座標 x、y で表示します。軌道の相平面は、距離 r とその変化率 r′ を表します。領域内の運動の角運動量は、すべて同じです。',
      'ステップとステップの間は、まっすぐ動くように描いています。運動が中心から遠く離れると、その枠は縮小表示になります。',
    ],
  },
});
