import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    gravity: 'Gravity, G',
    flingMass: 'Mass to fling',
    walls: 'Wall',
    step: 'Time step',
    count: 'Bodies',
    drag: 'Drag',
    clamp: 'Distance clamp',
    nearest: 'Lower limit',
    farthest: 'Upper limit',
    trails: 'Trails',
    areas: 'Swept areas',
    view: 'Width of view',
    repelsMark: 'repels',
    hint: 'Tap to add or choose, drag to fling',
    attractorHint: 'Drag the attractor, or tap a body to choose it',
    subject: (count: string, gravity: string) => `${count} bodies, with G = ${gravity}.`,
    readout: (energy: string) => `energy ${energy}`,
    orbitReadout: (period: string, axis: string) => `period ${period}, semi-major axis ${axis}`,
    which: (body: string, count: string) => `Body ${body}/${count}`,
    notRound: (body: string) => `Waiting for body ${body} to go round once.`,
    full: (most: string) => `There is room for ${most} bodies. Start again to clear them.`,
    again: 'Start again',
    suspect: 'The energy has changed, so the time step is too long for this integrator.',
    suspectPass:
      'The energy has changed, so the time step is too long for this integrator or for a close pass. Shorten it, or clamp the distance.',
    options: { drag: 'drag', walls: 'wall', clamp: 'clamp', and: ', ' },
    playful: (summary: string, options: string) => `${summary}. Not physics: ${options}`,
    summary: {
      ellipse: 'The planet runs round an ellipse, with the sun at one focus',
      drifting: 'The planet is drifting off its true path, because the time step is too long',
      areas: (time: string, area: string) =>
        `Each wedge takes ${time} time units, and has an area of ${area}`,
      scattered: 'At most one body is left in view',
      eight: 'Three equal masses chase each other along one curve',
      attracting: (count: string) => `${count} bodies attract each other`,
      repelling: (count: string) => `${count} bodies repel each other`,
      coasting: (count: string) => `With no gravity, ${count} bodies coast`,
    },
    steps: { add: 'adding a body', move: 'moving a body', restart: 'starting again' },
    scenes: {
      planet: {
        title: 'Planet',
        note: 'It hurries near the sun and dawdles far away. Fling in some neighbours.',
      },
      kepler: {
        title: 'Equal areas',
        note: 'Each wedge takes the same time. Fat or thin, they have the same area.',
      },
      attractor: {
        title: 'Attractor',
        note: 'A hundred particles, the inner ones lapping the outer. Drag their sun.',
      },
      clusters: {
        title: 'Clusters',
        note: 'Five hundred equal bodies. Chance crowds pull in more, and grow.',
      },
      repulsion: {
        title: 'Repulsion',
        note: 'Like charges in a dish: they crowd the wall, and the rest form a lattice.',
      },
      'figure-eight': {
        title: 'Eight',
        note: 'One of the few stable dances of three equal masses. Try to upset it.',
      },
    },
    graphs: {
      time: 'time',
      energy: {
        title: 'Energy',
        axis: 'arbitrary units',
        total: 'total',
        kinetic: 'motion',
        potential: 'gravity',
        note: (share: string) =>
          `Since it was last disturbed, the total has changed by ${share} of the larger part. Only drag should change it.`,
      },
      spin: {
        title: 'Angular momentum',
        axis: 'anticlockwise',
        note: 'A force along the line between two bodies cannot change it, but drag can. It is taken about the centre, or about the attractor.',
      },
    },
    explain: {
      idea: 'Every body pulls on every other, and that one rule makes all of these scenes. Two bodies run round ellipses, sweeping out equal areas in equal times, with the square of the period in proportion to the cube of the orbit’s size. Those are Kepler’s three laws. For three or more there is no such formula, and the computer has to follow them step by step.',
      toIntegrators: 'See what the integrator changes',
      equation: 'The pull between two masses, along the line that joins them, is:',
      symbols:
        'r is the distance between them, and each accelerates by F over its own mass. The units are arbitrary. A negative G repels, as like charges do.',
      kepler: {
        title: 'Testing Kepler’s third law',
        words:
          'Tap a body, or press the Body button, to put the ring on it. Once it has gone round, the Measure tab has its period T and its semi-major axis a, which is the mean of its least and greatest distances from the sun. Record several bodies, and compare them in the notebook with T² = 4π²a³/GM. M is the mass of the sun and the body together.',
      },
      playground: {
        title: 'What is not physics',
        words:
          'Drag slows everything, as if space were syrup. The wall turns bodies back. The clamp holds r between two limits inside the formula, which tames close passes. The line under the stage names drag and the wall while they are on, and the clamp once it has acted.',
      },
      limits: [
        'The bodies are points, drawn far too large. They never collide, and stay in one plane.',
        'The time step is fixed. With no clamp, a very close pass is over within one step, and throws a body out with energy from nowhere.',
        'The attractor is pinned, so in its scene momentum is not conserved.',
        'Each scene starts with speeds that suit G = 1. The faint path of a fling allows for only the four heaviest bodies.',
        'In a crowd, colour shows speed: the slowest are violet.',
      ],
    },
  },
  ja: {
    gravity: '重力定数 G',
    flingMass: '投げる質量',
    walls: '壁',
    step: '時間刻み',
    count: '天体の数',
    drag: '抵抗',
    clamp: '距離の制限',
    nearest: '距離の下限',
    farthest: '距離の上限',
    trails: '軌跡',
    areas: '掃いた面積',
    view: '視野の幅',
    repelsMark: '斥力',
    hint: 'タップで天体を選択・追加。ドラッグで投げます',
    attractorHint: '中心をドラッグ。天体をタップすると選べます',
    subject: (count, gravity) => `${count} 個の天体。G = ${gravity}。`,
    readout: (energy) => `エネルギー ${energy}`,
    orbitReadout: (period, axis) => `周期 ${period}、軌道長半径 ${axis}`,
    which: (body, count) => `天体 ${body}/${count}`,
    notRound: (body) => `天体 ${body} が 1 周するのを待っています。`,
    full: (most) => `天体は ${most} 個までです。「最初から」で消せます。`,
    again: '最初から',
    suspect: 'エネルギーが変わりました。この計算方法には、時間刻みが大きすぎます。',
    suspectPass:
      'エネルギーが変わりました。天体の接近かこの計算方法に対して、時間刻みが大きすぎます。刻みを小さくするか、距離を制限してください。',
    options: { drag: '抵抗', walls: '壁', clamp: '距離の制限', and: '、' },
    playful: (summary, options) => `${summary}。現実にはない設定：${options}`,
    summary: {
      ellipse: '惑星は、太陽を焦点の 1 つとする楕円を回ります',
      drifting: '時間刻みが大きすぎて、惑星が本当の軌道からずれています',
      areas: (time, area) => `時間 ${time} ごとに、面積 ${area} を掃いています`,
      scattered: '視野に残っている天体は 1 つ以下です',
      eight: '同じ質量の 3 つの天体が、1 本の曲線を追いかけ合います',
      attracting: (count) => `${count} 個の天体が引き合っています`,
      repelling: (count) => `${count} 個の天体が反発し合っています`,
      coasting: (count) => `重力がなく、${count} 個の天体は惰性で進みます`,
    },
    steps: { add: '天体の追加', move: '天体の移動', restart: 'リセット' },
    scenes: {
      planet: {
        title: '惑星',
        note: '太陽の近くでは速く、遠くではゆっくり動きます。天体を投げ入れてみましょう。',
      },
      kepler: {
        title: '面積速度',
        note: 'どの扇形も同じ時間で描かれます。形は違っても面積は同じです。',
      },
      attractor: {
        title: '引力の中心',
        note: '100 個の粒子が回り、内側が外側を追い越します。中心を動かしてみましょう。',
      },
      clusters: {
        title: '星団',
        note: '同じ質量の天体が 500 個。たまたま濃い所が、まわりを集めて育ちます。',
      },
      repulsion: {
        title: '斥力',
        note: '同じ符号の電荷のように、多くは壁に集まり、残りは格子をつくります。',
      },
      'figure-eight': {
        title: '8 の字',
        note: '同じ質量の 3 天体では珍しい、安定な軌道です。乱してみましょう。',
      },
    },
    graphs: {
      time: '時間',
      energy: {
        title: 'エネルギー',
        axis: '任意単位',
        total: '合計',
        kinetic: '運動',
        potential: '位置',
        note: (share) =>
          `最後に手を加えてからの合計の変化は、大きいほうの成分の ${share} 倍です。本来は、抵抗がなければ変わりません。`,
      },
      spin: {
        title: '角運動量',
        axis: '反時計回りが正',
        note: '2 つの天体を結ぶ向きの力では変わりませんが、抵抗があると減ります。原点、または固定された中心のまわりで測っています。',
      },
    },
    explain: {
      idea: 'すべての天体は互いに引き合います。どのシーンも、この 1 つの法則から生まれます。天体が 2 つなら軌道は楕円で、同じ時間に同じ面積を掃き、周期の 2 乗は軌道の大きさの 3 乗に比例します（ケプラーの 3 法則）。3 つ以上ではこのような公式がなく、コンピューターで 1 歩ずつ追うしかありません。',
      toIntegrators: '計算方法による違いを見る',
      equation: '2 つの天体の間には、両者を結ぶ向きに次の力がはたらきます。',
      symbols:
        'r は天体間の距離で、それぞれの加速度は F を自分の質量で割ったものです。単位は任意です。G が負のときは、同じ符号の電荷のように反発します。',
      kepler: {
        title: 'ケプラーの第 3 法則を確かめる',
        words:
          '天体をタップするか「天体」ボタンを押すと、その天体に輪がつきます。1 周すると、周期 T と軌道長半径 a（太陽からの最小距離と最大距離の平均）が「測定」タブに出ます。いくつかの天体を記録し、ノートで T² = 4π²a³/GM と比べましょう。M は太陽とその天体の質量の和です。',
      },
      playground: {
        title: '現実にはない設定',
        words:
          '「抵抗」は、宇宙が水あめであるかのように全体を遅くします。「壁」は天体をはね返します。「距離の制限」は、式の中の r を上限と下限の間に収め、接近をおだやかにします。画面の下の行には、抵抗と壁はオンの間、距離の制限は一度はたらいた後に表示されます。',
      },
      limits: [
        '天体は質点で、実際よりずっと大きく描いています。衝突はせず、1 つの平面内を動きます。',
        '時間刻みは一定です。距離を制限しないと、大接近が 1 歩で終わってしまい、天体がありえないエネルギーで飛び出します。',
        '「引力の中心」は固定されているため、そのシーンでは運動量は保存されません。',
        'どのシーンの初速度も G = 1 に合わせてあります。投げるときの薄い予想線は、重い 4 天体だけを考えています。',
        'たくさんの天体があるとき、色は速さを表します。紫が最も遅い天体です。',
      ],
    },
  },
});
