import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    mass: 'Mass',
    stiffness: 'Spring constant',
    drag: 'Damping',
    shake: 'Support amplitude',
    frequency: 'Support frequency',
    sweep: 'Find resonance',
    restLength: 'Natural length',
    gravity: 'Gravity',
    shortest: 'Shortest length',
    longest: 'Longest length',
    pull: 'Starting pull',
    startAngle: 'Starting angle',
    forces: 'Forces',
    bars: 'Energy bars',
    trail: 'Trail',
    bounceMark: 'natural',
    hangsHere: 'rest position',
    stop: 'end stop',
    forceNames: { spring: 'spring', weight: 'weight', drag: 'damping', sum: 'resultant' },
    energyNames: {
      kinetic: 'kinetic',
      elastic: 'elastic',
      gravitational: 'gravitational',
      total: 'total',
    },
    hint: 'Drag the mass, or throw it.',
    subject: (mass: string, stiffness: string) =>
      `A mass of ${mass} kg on a spring with a spring constant of ${stiffness} N/m.`,
    readout: (energy: string) => `energy ${energy} J`,
    stopsCross: (length: string) =>
      `The shortest length is greater than the longest length, so the length is fixed at ${length} m.`,
    neverSettles:
      'The damping is very weak, so the amplitude takes a long time to become constant.',
    addedDrag: 'Added damping',
    dragAdded: (own: string, drag: string) =>
      `The damping has been raised to ${drag} /s, so that the amplitude becomes constant sooner. It goes back to ${own} /s when the shaking stops.`,
    restoreDrag: 'Restore damping',
    rows: { stop: 'Hits a stop', stopHit: 'Yes' },
    summary: {
      held: 'You are holding the mass.',
      atRest: (sag: string) => `The mass hangs at rest. The extension of the spring is ${sag} m.`,
      swaying: (period: string) =>
        `The mass swings sideways. A vertical bounce would have a period of ${period} s.`,
      hitsStop: 'The mass hits an end stop, and loses some of its energy.',
      shakenToStop: (frequency: string) =>
        `At ${frequency} Hz the mass hits an end stop, so the resonance curve does not apply.`,
      sweepingGently: (frequency: string, shake: string) =>
        `Measuring at ${frequency} Hz. The support moves only ${shake} m, to avoid the end stops.`,
      bouncing: (sag: string, period: string) =>
        `The extension at rest is ${sag} m. The mass bounces with a period of ${period} s.`,
      trading: 'The bounce has twice the frequency of the swing, so energy can pass between them.',
      creeping: 'The damping is so strong that the mass returns without bouncing.',
      onStop: 'When the mass is at rest, it touches an end stop.',
      shaken: (frequency: string, own: string) =>
        `The support shakes at ${frequency} Hz. The natural frequency is ${own} Hz.`,
      sweeping: (frequency: string, own: string) =>
        `Measuring at ${frequency} Hz. The natural frequency is ${own} Hz. See the Graphs tab.`,
    },
    scenes: {
      bounce: {
        title: 'Bounce',
        note: 'The resultant force pulls the mass back. Weak damping slowly makes the bounce smaller.',
      },
      trade: {
        title: 'Exchange',
        note: 'Wait a little. Energy passes from the bounce to a sideways swing, and then back again.',
      },
      resonance: {
        title: 'Resonance',
        note: 'The support shakes at one frequency after another. The amplitude is largest at the natural frequency.',
      },
      wild: {
        title: 'High start',
        note: 'The mass bounces and swings in a complicated way, but the total energy stays constant.',
      },
      stops: {
        title: 'End stops',
        note: 'Each time the mass hits an end stop, it loses its speed along the spring.',
      },
      damped: {
        title: 'Damped',
        note: 'The damping is just strong enough to prevent a bounce. This is called critical damping.',
      },
    },
    graphs: {
      place: {
        title: 'Position',
        axis: 'displacement, m',
        rise: 'up',
        across: 'sideways',
        period: (period: string) => `Period ${period} s`,
        note: 'The displacement is measured from the rest position. The period is measured from the latest highest and lowest points.',
      },
      energy: {
        title: 'Energy',
        axis: 'energy, J',
        note: 'Each energy is counted as 0 when the mass hangs at rest, so it can be negative. Only damping, an end stop, the support or your hand can change the total.',
      },
      resonance: {
        title: 'Resonance',
        axis: 'amplitude ratio',
        measured: 'measured',
        theory: 'theory',
        gain: (gain: string, frequency: string) => `${gain} × at ${frequency} Hz`,
        settling: (gain: string, frequency: string) =>
          `${gain} × at ${frequency} Hz, still changing`,
        note: 'The amplitude ratio is the amplitude of the mass ÷ the amplitude of the support. A point is added when it becomes constant, unless the mass hits an end stop. Tap the graph to choose another frequency.',
      },
    },
  },
  ja: {
    mass: '質量',
    stiffness: 'ばね定数',
    drag: '減衰の強さ',
    shake: '支点の振幅',
    frequency: '支点の振動数',
    sweep: '共振を調べる',
    restLength: '自然長',
    gravity: '重力加速度',
    shortest: '最短の長さ',
    longest: '最長の長さ',
    pull: '初めの変位',
    startAngle: '初めの角度',
    forces: '力の矢印',
    bars: 'エネルギー',
    trail: '軌跡',
    bounceMark: '固有振動数',
    hangsHere: 'つり合いの位置',
    stop: 'ストッパー',
    forceNames: { spring: '弾性力', weight: '重力', drag: '抵抗力', sum: '合力' },
    energyNames: { kinetic: '運動', elastic: '弾性', gravitational: '位置', total: '合計' },
    hint: 'おもりをドラッグしたり、投げたりできます。',
    subject: (mass, stiffness) =>
      `ばね定数 ${stiffness} N/m のばねにつるした ${mass} kg のおもり。`,
    readout: (energy) => `エネルギー ${energy} J`,
    stopsCross: (length) =>
      `最短の長さが最長の長さを超えているため、長さを ${length} m に固定しています。`,
    neverSettles: '減衰が弱いため、振幅が一定になるまでに長い時間がかかります。',
    addedDrag: '加えた減衰',
    dragAdded: (own, drag) =>
      `振幅が早く一定になるように、減衰の強さを ${drag} /s にしています。揺らすのをやめると ${own} /s に戻ります。`,
    restoreDrag: '減衰を戻す',
    rows: { stop: 'ストッパーに衝突', stopHit: 'はい' },
    summary: {
      held: 'おもりを手で持っています。',
      atRest: (sag) => `おもりは静止しています。ばねの伸びは ${sag} m です。`,
      swaying: (period) => `横に揺れています。上下だけの振動なら、周期は ${period} s です。`,
      hitsStop: 'おもりがストッパーに当たり、エネルギーの一部を失っています。',
      shakenToStop: (frequency) =>
        `${frequency} Hz ではストッパーに当たるため、共振曲線には従いません。`,
      sweepingGently: (frequency, shake) =>
        `${frequency} Hz で測定中です。衝突を避けるため、支点の振幅は ${shake} m です。`,
      bouncing: (sag, period) => `つり合いの位置での伸びは ${sag} m、周期は ${period} s です。`,
      trading: '上下の振動数が横揺れの 2 倍なので、エネルギーが移り合います。',
      creeping: '減衰が強いため、おもりは振動せずに戻ります。',
      onStop: '静止すると、おもりはストッパーに触れます。',
      shaken: (frequency, own) =>
        `支点を ${frequency} Hz で揺らしています。固有振動数は ${own} Hz です。`,
      sweeping: (frequency, own) =>
        `${frequency} Hz で測定中です（固有振動数 ${own} Hz）。結果は「グラフ」に出ます。`,
    },
    scenes: {
      bounce: {
        title: '上下の振動',
        note: '合力がおもりを引き戻します。弱い減衰があり、振幅は少しずつ小さくなります。',
      },
      trade: {
        title: '移り変わり',
        note: '少し待つと、上下の振動のエネルギーが横揺れに移り、またもとに戻ります。',
      },
      resonance: {
        title: '共振',
        note: '支点の振動数を順に変えていきます。固有振動数で振幅が最大になります。',
      },
      wild: {
        title: '高い所から',
        note: '高い所から放すと複雑に動きますが、エネルギーの合計は変わりません。',
      },
      stops: { title: '衝突', note: 'ストッパーに当たるたびに、ばねの方向の速さが失われます。' },
      damped: {
        title: '臨界減衰',
        note: 'ちょうど振動しなくなる強さの減衰です。これを臨界減衰といいます。',
      },
    },
    graphs: {
      place: {
        title: '位置',
        axis: '変位 [m]',
        rise: '上下',
        across: '左右',
        period: (period) => `周期 ${period} s`,
        note: '変位は、つり合いの位置から測ります。周期は、直前の最高点と最下点の時刻から求めています。',
      },
      energy: {
        title: 'エネルギー',
        axis: 'エネルギー [J]',
        note: 'つり合いの位置で静止した状態を基準（0）とするため、負の値にもなります。合計を変えるのは、抵抗力、ストッパー、支点の動き、手の力だけです。',
      },
      resonance: {
        title: '共振曲線',
        axis: '振幅比',
        measured: '測定値',
        theory: '理論値',
        gain: (gain, frequency) => `${frequency} Hz で ${gain} 倍`,
        settling: (gain, frequency) => `${frequency} Hz で ${gain} 倍（変化中）`,
        note: '振幅比は、おもりの振幅 ÷ 支点の振幅です。ストッパーに当たらずに振幅が一定になると、点が増えます。グラフをタップすると、その振動数で支点を揺らします。',
      },
    },
  },
});
