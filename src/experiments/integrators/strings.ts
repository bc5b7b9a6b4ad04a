import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    step: 'Time step',
    system: 'System',
    systems: { oscillator: 'Oscillator', pendulum: 'Pendulum', orbit: 'Orbit' },
    startPosition: 'Start position',
    startVelocity: 'Start velocity',
    phasePlane: 'Phase plane',
    hint: 'Tap a method, or a new start',
    subject: (system: string, step: string) => `${system}, by six methods, in steps of ${step} s.`,
    readout: (error: string) => `energy error ${error}`,
    area: (ratio: string) => `area ${ratio}`,
    torn: 'patch torn',
    ranAway: 'This run has gained so much energy that it has been stopped',
    atRest: 'It starts at rest at the centre, so nothing moves and no method errs',
    eulerLost: 'Euler’s method has added so much energy that it has lost the motion',
    buildsUp: 'The step is too long even for this method, and its energy error has grown',
    tooLong: 'The step is too long even for this method, and it has lost the motion',
    startMoved: (position: string, velocity: string) =>
      `That start is outside this system’s range, so it is ${position}, with velocity ${velocity}.`,
    summary: {
      euler: 'Euler’s method keeps adding energy, and does not keep the area',
      rk4: 'RK4 is close at first, but it slowly loses track of energy and area',
      symplectic1: 'One drift and one kick: rough, but the area holds and the energy only wobbles',
      symplectic2: 'As cheap as Euler’s method, but its energy only wobbles, and never builds up',
      symplectic4: 'Three second-order steps, one of them backwards, cancel each other’s errors',
      symplectic6: 'Seven second-order steps together make one step of the sixth order',
    },
    scenes: {
      spiral: {
        title: 'Spiral',
        note: 'All six should keep to the dashed circle. Euler’s method spirals away.',
      },
      tilted: {
        title: 'Long steps',
        note: 'A symplectic method follows a slightly wrong curve, but follows it for ever.',
      },
      leak: { title: 'Slow leak', note: 'RK4 errs little in each step, but always the same way.' },
      pendulum: {
        title: 'Pendulum',
        note: 'Wide swings are slower, so the patch is drawn out. Its area still holds.',
      },
      orbit: {
        title: 'Orbit',
        note: 'A true orbit closes. Here it swivels, shrinks or escapes, by the method alone.',
      },
    },
    graphs: {
      energy: {
        title: 'Energy error',
        axis: 'share of the energy',
        note: 'A level band is an error that comes and goes. A rising line is one that builds up.',
      },
      convergence: {
        title: 'Error against step',
        across: 'step, s',
        up: (time: string) => `error after ${time} s`,
        order: (slope: string) => `Slope ${slope}`,
        note: (cost: string) =>
          `The slope is the order, until rounding takes over. Force evaluations in a step of this method: ${cost}. Tap to choose a step.`,
      },
      area: {
        title: 'Patch',
        axis: 'area ÷ its start',
        note: 'True motion never changes this area. Nor do the four symplectic methods, whose lines lie on top of each other.',
      },
    },
  },
  ja: {
    step: '時間刻み',
    system: '対象',
    systems: { oscillator: '単振動', pendulum: '振り子', orbit: '軌道' },
    startPosition: '初めの位置',
    startVelocity: '初速度',
    phasePlane: '相平面',
    hint: '方法や出発点をタップ',
    subject: (system, step) => `${system}を、6 つの方法で ${step} s 刻みで計算します。`,
    readout: (error) => `エネルギー誤差 ${error}`,
    area: (ratio) => `面積 ${ratio}`,
    torn: '測定不能',
    ranAway: 'エネルギーが増えすぎたため、この計算は止めました',
    atRest: '中心で静止しているため、何も動かず、どの方法にも誤差は出ません',
    eulerLost: 'オイラー法でエネルギーが増えすぎて、運動を追えなくなりました',
    buildsUp: 'この方法でも刻みが大きすぎて、エネルギーの誤差が増えました',
    tooLong: 'この方法でも刻みが大きすぎて、運動を追えなくなりました',
    startMoved: (position, velocity) =>
      `その出発点は扱える範囲の外にあるため、位置 ${position}、速度 ${velocity} にしました。`,
    summary: {
      euler: 'オイラー法ではエネルギーが増え続け、面積も保たれません',
      rk4: 'RK4 法は初めは正確ですが、エネルギーと面積が少しずつずれます',
      symplectic1: '粗い方法ですが、面積は変わらず、エネルギーは揺れるだけです',
      symplectic2: 'オイラー法と同じ手間で、エネルギーがずれていきません',
      symplectic4: '2 次の方法を 3 回（1 回は逆向きに）使い、誤差を打ち消します',
      symplectic6: '2 次の方法を 7 回組み合わせて、6 次の方法にします',
    },
    scenes: {
      spiral: {
        title: 'らせん',
        note: '本当は破線の円を回るはずですが、オイラー法は外へ広がります。',
      },
      tilted: {
        title: '粗い刻み',
        note: 'シンプレクティック法は、少しずれた曲線の上をいつまでも回ります。',
      },
      leak: { title: '少しずつ', note: 'RK4 法の 1 歩の誤差は小さいものの、いつも同じ向きです。' },
      pendulum: {
        title: '振り子',
        note: '大きな揺れほど遅いため領域は引き伸ばされますが、面積は同じです。',
      },
      orbit: {
        title: '軌道',
        note: '本当の軌道は閉じます。回る、縮む、逃げるのは、計算方法のせいです。',
      },
    },
    graphs: {
      energy: {
        title: 'エネルギー誤差',
        axis: '相対誤差',
        note: '水平な帯は増減をくり返す誤差、右上がりの線は積み重なる誤差です。',
      },
      convergence: {
        title: '刻みと誤差',
        across: '刻み [s]',
        up: (time) => `${time} s 後の誤差`,
        order: (slope) => `傾き ${slope}`,
        note: (cost) =>
          `丸め誤差が目立つまでは、傾きが次数を表します。この方法は 1 歩に力を ${cost} 回計算します。タップで刻みを選べます。`,
      },
      area: {
        title: '領域の面積',
        axis: '初めの面積との比',
        note: '本当の運動では、この面積は変わりません。4 つのシンプレクティック法も同じで、線は重なっています。',
      },
    },
  },
});
