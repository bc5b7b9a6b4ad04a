import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    step: 'Time step',
    system: 'Motion',
    systems: { oscillator: 'Oscillator', pendulum: 'Pendulum', orbit: 'Orbit' },
    startPosition: 'Starting position',
    startVelocity: 'Starting velocity',
    phasePlane: 'Phase plane',
    shortMethods: {
      euler: 'Euler',
      rk4: 'RK4',
      symplectic1: 'Sym. 1',
      symplectic2: 'Sym. 2',
      symplectic4: 'Sym. 4',
      symplectic6: 'Sym. 6',
    },
    hint: 'Tap a small panel to enlarge it.',
    subject: (system: string, step: string) =>
      `${system}, calculated by six methods with a time step of ${step} s.`,
    readout: (error: string) => `energy error ${error}`,
    area: (ratio: string) => `area ${ratio}`,
    torn: 'area unknown',
    ranAway: 'This calculation has gained so much energy that it has been stopped.',
    atRest: 'The motion starts at rest at the centre, so nothing moves and there is no error.',
    eulerLost: 'Euler’s method has added so much energy that the motion is completely wrong.',
    buildsUp: 'The time step is too long even for this method, so its energy error has grown.',
    tooLong: 'The time step is too long even for this method, so the motion is completely wrong.',
    startMoved: (position: string, velocity: string) =>
      `That start is outside the allowed range. The motion starts at position ${position}, with velocity ${velocity}.`,
    summary: {
      euler: 'Euler’s method keeps adding energy, and the area of the coloured patch changes.',
      rk4: 'RK4 is accurate at first, but its errors in energy and area slowly grow.',
      symplectic1:
        'This method is not very accurate, but it keeps the area, and its energy error does not grow.',
      symplectic2: 'This method is as fast as Euler’s method, but its energy error does not grow.',
      symplectic4: 'This method combines three steps of order 2, so that their main errors cancel.',
      symplectic6: 'This method combines seven steps of order 2 to make one step of order 6.',
    },
    scenes: {
      spiral: {
        title: 'Spiral',
        note: 'All six methods should stay on the dashed circle. Euler’s method spirals outwards.',
      },
      tilted: {
        title: 'Long steps',
        note: 'A symplectic method follows a slightly wrong curve, but it never leaves that curve.',
      },
      leak: {
        title: 'Energy loss',
        note: 'RK4 loses only a little energy in each step, but the losses add up.',
      },
      pendulum: {
        title: 'Pendulum',
        note: 'Wide swings are slower, so the coloured patch is stretched. Its area stays the same.',
      },
      orbit: {
        title: 'Orbit',
        note: 'The exact orbit repeats. Here it turns, shrinks or grows, only because of each method’s errors.',
      },
    },
    graphs: {
      energy: {
        title: 'Energy error',
        axis: 'error ÷ energy',
        note: 'A level band means that the error goes up and down but does not grow. A rising line means that the error keeps growing.',
      },
      convergence: {
        title: 'Error against time step',
        across: 'time step, s',
        up: (time: string) => `error after ${time} s`,
        order: (slope: string) => `Slope ${slope}`,
        note: (cost: string) =>
          `The slope of each line is the order of that method, except where the error is as small as the computer’s rounding. The number of times that this method calculates the force in one step is ${cost}. Tap the graph to choose a time step.`,
      },
      area: {
        title: 'Area of the patch',
        axis: 'area ÷ starting area',
        note: 'In the exact motion, the area of the coloured patch never changes. The four symplectic methods also keep it constant, so their lines lie on top of each other.',
      },
    },
  },
  ja: {
    step: '時間刻み',
    system: '運動',
    systems: { oscillator: '単振動', pendulum: '振り子', orbit: '軌道' },
    startPosition: '初めの位置',
    startVelocity: '初速度',
    phasePlane: '相平面',
    shortMethods: {
      euler: 'オイラー',
      rk4: 'RK4 法',
      symplectic1: 'SI 1 次',
      symplectic2: 'SI 2 次',
      symplectic4: 'SI 4 次',
      symplectic6: 'SI 6 次',
    },
    hint: '小さい枠をタップすると拡大します。',
    subject: (system, step) => `${system}を、6 つの方法で、時間刻みを ${step} s として計算します。`,
    readout: (error) => `エネルギー誤差 ${error}`,
    area: (ratio) => `面積 ${ratio}`,
    torn: '測定不能',
    ranAway: 'エネルギーが増えすぎたため、この計算は止めました。',
    atRest: '中心で静止しているため何も動かず、どの方法でも誤差は出ません。',
    eulerLost: 'オイラー法でエネルギーが増えすぎて、まったく違う運動になりました。',
    buildsUp: 'この方法でも時間刻みが大きすぎて、エネルギーの誤差が増えました。',
    tooLong: 'この方法でも時間刻みが大きすぎて、まったく違う運動になりました。',
    startMoved: (position, velocity) =>
      `その出発点は扱える範囲の外にあるため、位置 ${position}、速度 ${velocity} から始めます。`,
    summary: {
      euler: 'オイラー法ではエネルギーが増え続け、色のついた領域の面積も変わります。',
      rk4: 'RK4 法は初めは正確ですが、エネルギーと面積の誤差が少しずつ増えます。',
      symplectic1: '精度は低いものの、面積は変わらず、エネルギーの誤差も増え続けません。',
      symplectic2: '計算量はオイラー法と同じですが、エネルギーの誤差は増え続けません。',
      symplectic4: '2 次の方法を 3 回組み合わせて、主な誤差を打ち消します。',
      symplectic6: '2 次の方法を 7 回組み合わせて、6 次の方法にします。',
    },
    scenes: {
      spiral: {
        title: 'らせん',
        note: '正確な運動は破線の円を回りますが、オイラー法では外側へずれていきます。',
      },
      tilted: {
        title: '大きな刻み',
        note: 'シンプレクティック法（SI 法）は、少しずれた曲線の上をいつまでも回ります。',
      },
      leak: {
        title: '誤差の蓄積',
        note: 'RK4 法で 1 ステップに失うエネルギーはわずかですが、積み重なっていきます。',
      },
      pendulum: {
        title: '振り子',
        note: '振幅が大きいほど周期が長いため、色のついた領域は引き伸ばされます。面積は変わりません。',
      },
      orbit: {
        title: '軌道',
        note: '正確な軌道は、毎周同じ所を通ります。向きや大きさが変わるのは、計算の誤差のためです。',
      },
    },
    graphs: {
      energy: {
        title: 'エネルギー誤差',
        axis: '相対誤差',
        note: '水平な帯は、誤差が増減をくり返すだけであることを表します。右上がりの線は、誤差が増え続けることを表します。',
      },
      convergence: {
        title: '時間刻みと誤差',
        across: '時間刻み [s]',
        up: (time) => `${time} s 後の誤差`,
        order: (slope) => `傾き ${slope}`,
        note: (cost) =>
          `直線の傾きが、その方法の次数です（丸め誤差が目立つ部分を除きます）。この方法は、1 ステップに力を ${cost} 回計算します。グラフをタップすると、時間刻みを選べます。`,
      },
      area: {
        title: '領域の面積',
        axis: '初めの面積との比',
        note: '正確な運動では、色のついた領域の面積は変わりません。4 つのシンプレクティック法（SI 法）でも変わらないので、線は重なっています。',
      },
    },
  },
});
