import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    gravity: 'Gravity, G',
    flingMass: 'Mass to throw',
    walls: 'Wall',
    step: 'Time step',
    count: 'Bodies',
    drag: 'Damping',
    clamp: 'Distance limits',
    nearest: 'Lower limit',
    farthest: 'Upper limit',
    trails: 'Trails',
    areas: 'Swept areas',
    view: 'Width of view',
    repelsMark: 'repels',
    hint: 'Tap to add or select a body. Drag to throw one.',
    attractorHint: 'Drag the central body, or tap another body to select it.',
    subject: (count: string, gravity: string) =>
      `${count} bodies, with the gravitational constant G = ${gravity}.`,
    readout: (energy: string) => `energy ${energy}`,
    orbitReadout: (period: string, axis: string) => `period ${period}, semi-major axis ${axis}`,
    which: (body: string, count: string) => `Body ${body}/${count}`,
    notRound: (body: string) => `Waiting for body ${body} to complete one orbit.`,
    full: (most: string) =>
      `There can be ${most} bodies at most. Tap Restart to remove the ones that you added.`,
    again: 'Restart',
    suspect: 'The total energy has changed, because the time step is too long for this method.',
    suspectPass:
      'The total energy has changed, because the time step is too long for this method or for bodies that pass so close. Shorten the time step, or turn on the distance limits.',
    options: { drag: 'damping', walls: 'wall', clamp: 'distance limits', and: ', ' },
    playful: (summary: string, options: string) => `${summary} Not real physics: ${options}.`,
    summary: {
      ellipse: 'The planet moves in an ellipse, with the sun at one focus.',
      drifting: 'The planet is leaving its correct orbit, because the time step is too long.',
      areas: (time: string, area: string) =>
        `In every ${time} units of time, the planet sweeps out an area of ${area}.`,
      scattered: 'At most one body is still in view.',
      eight: 'Three equal masses follow each other along one curve.',
      attracting: (count: string) => `${count} bodies attract each other.`,
      repelling: (count: string) => `${count} bodies repel each other.`,
      coasting: (count: string) => `${count} bodies move with no gravity.`,
    },
    steps: { add: 'adding a body', move: 'moving a body', restart: 'restarting' },
    scenes: {
      planet: {
        title: 'Planet',
        note: 'The planet moves faster near the sun, and more slowly far from it. Drag to throw more planets.',
      },
      kepler: {
        title: 'Equal areas',
        note: 'The planet takes the same time to sweep out each sector. All the sectors have the same area.',
      },
      attractor: {
        title: 'Attractor',
        note: 'A hundred particles orbit one body, and the inner ones move faster. Try dragging the central body.',
      },
      clusters: {
        title: 'Clusters',
        note: 'Five hundred equal bodies attract each other. Groups form by chance, and then pull in more bodies.',
      },
      repulsion: {
        title: 'Repulsion',
        note: 'The bodies repel, as charges of the same sign do. Many go to the wall, and the rest spread out evenly.',
      },
      'figure-eight': {
        title: 'Eight',
        note: 'This is one of the few stable orbits of three equal masses. Throw in a body to disturb it.',
      },
    },
    graphs: {
      time: 'time',
      energy: {
        title: 'Energy',
        axis: 'energy',
        total: 'total',
        kinetic: 'kinetic',
        potential: 'potential',
        note: (share: string) =>
          `Without damping, the total energy should be constant. Since your last change, it has changed by ${share} times the kinetic or potential energy, whichever is larger.`,
      },
      spin: {
        title: 'Angular momentum',
        axis: 'anticlockwise',
        note: 'Gravity acts along the line between two bodies, so it cannot change the total angular momentum. Damping can change it. It is measured about the origin, or about the fixed body if there is one.',
      },
    },
  },
  ja: {
    gravity: '万有引力定数 G',
    flingMass: '投げる天体の質量',
    walls: '壁',
    step: '時間刻み',
    count: '天体の数',
    drag: '減衰の強さ',
    clamp: '距離の制限',
    nearest: '距離の下限',
    farthest: '距離の上限',
    trails: '軌跡',
    areas: '面積速度',
    view: '視野の幅',
    repelsMark: '斥力',
    hint: 'タップで天体を追加・選択し、ドラッグで投げます。',
    attractorHint: '中心の天体をドラッグできます。ほかの天体はタップで選べます。',
    subject: (count, gravity) => `${count} 個の天体。万有引力定数は G = ${gravity}。`,
    readout: (energy) => `エネルギー ${energy}`,
    orbitReadout: (period, axis) => `周期 ${period}、半長軸 ${axis}`,
    which: (body, count) => `天体 ${body}/${count}`,
    notRound: (body) => `天体 ${body} が 1 周するのを待っています。`,
    full: (most) => `天体は ${most} 個までです。「最初から」を押すと、追加した天体が消えます。`,
    again: '最初から',
    suspect: 'エネルギーの合計が変わりました。この計算方法には、時間刻みが大きすぎます。',
    suspectPass:
      'エネルギーの合計が変わりました。この計算方法や、天体どうしの接近に対して、時間刻みが大きすぎます。時間刻みを小さくするか、「距離の制限」をオンにしてください。',
    options: { drag: '減衰', walls: '壁', clamp: '距離の制限', and: '、' },
    playful: (summary, options) => `${summary}現実にはない設定：${options}。`,
    summary: {
      ellipse: '惑星は、太陽を 1 つの焦点とする楕円軌道を回ります。',
      drifting: '時間刻みが大きすぎて、惑星が正しい軌道からずれています。',
      areas: (time, area) => `太陽と惑星を結ぶ線分は、時間 ${time} ごとに面積 ${area} を描きます。`,
      scattered: '視野に残っている天体は 1 つ以下です。',
      eight: '質量の等しい 3 つの天体が、同じ曲線の上を回ります。',
      attracting: (count) => `${count} 個の天体が引き合っています。`,
      repelling: (count) => `${count} 個の天体が反発し合っています。`,
      coasting: (count) => `${count} 個の天体が、引力を受けずに動いています。`,
    },
    steps: { add: '天体の追加', move: '天体の移動', restart: '「最初から」の操作' },
    scenes: {
      planet: {
        title: '惑星',
        note: '惑星は太陽の近くでは速く、遠くではゆっくり動きます。ドラッグして天体を投げてみましょう。',
      },
      kepler: {
        title: '面積速度',
        note: 'どの扇形も同じ時間で描かれます。形は違っても、面積は同じです。',
      },
      attractor: {
        title: '引力の中心',
        note: '100 個の粒子が回っています。内側の粒子ほど速く動きます。中心の天体を動かしてみましょう。',
      },
      clusters: {
        title: '星団',
        note: '質量の等しい 500 個の天体です。偶然できた集まりが、まわりの天体を引き寄せて大きくなります。',
      },
      repulsion: {
        title: '斥力',
        note: '同じ符号の電荷のように反発します。多くは壁に集まり、残りは等間隔に並びます。',
      },
      'figure-eight': {
        title: '8 の字',
        note: '質量の等しい 3 つの天体がとる、数少ない安定な軌道の 1 つです。天体を投げ入れてみましょう。',
      },
    },
    graphs: {
      time: '時間',
      energy: {
        title: 'エネルギー',
        axis: 'エネルギー',
        total: '合計',
        kinetic: '運動',
        potential: '位置',
        note: (share) =>
          `減衰がなければ、合計は一定のはずです。最後に操作してからの合計の変化は、運動エネルギーと位置エネルギーのうち大きいほうの ${share} 倍です。`,
      },
      spin: {
        title: '角運動量',
        axis: '反時計回りが正',
        note: '万有引力は 2 つの天体を結ぶ向きにはたらくので、角運動量の合計を変えません。減衰があると減ります。原点（固定された天体があればその天体）のまわりで測っています。',
      },
    },
  },
});
