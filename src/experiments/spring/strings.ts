import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    mass: 'Mass',
    stiffness: 'Stiffness',
    drag: 'Drag',
    shake: 'Anchor’s shake',
    frequency: 'Shaking',
    sweep: 'Trace resonance',
    restLength: 'Rest length',
    gravity: 'Gravity',
    shortest: 'Short stop',
    longest: 'Long stop',
    pull: 'Start pull',
    startAngle: 'Start angle',
    forces: 'Forces',
    bars: 'Energy bars',
    trail: 'Trail',
    bounceMark: 'its own',
    hangsHere: 'at rest',
    stop: 'stop',
    forceNames: { spring: 'spring', weight: 'weight', drag: 'drag', sum: 'sum' },
    energyNames: { kinetic: 'motion', elastic: 'spring', gravitational: 'height', total: 'total' },
    hint: 'Drag the bob, or throw it',
    subject: (mass: string, stiffness: string) =>
      `A bob of ${mass} kg on a spring of ${stiffness} N/m.`,
    readout: (energy: string) => `energy ${energy} J`,
    stopsCross: (length: string) =>
      `The short stop is beyond the long one, so the length is held at ${length} m.`,
    neverSettles: 'With so little drag the response takes very long to settle.',
    addedDrag: 'Added drag',
    dragAdded: (own: string, drag: string) =>
      `Drag is ${drag} /s so that the bob settles. It goes back to ${own} /s when the shaking stops.`,
    restoreDrag: 'Restore drag',
    rows: { stop: 'Hits a stop', stopHit: 'Yes' },
    summary: {
      held: 'You are holding the bob',
      atRest: (sag: string) => `It hangs at rest, and sags ${sag} m`,
      swaying: (period: string) => `It sways sideways. A straight bounce would take ${period} s`,
      hitsStop: 'The bob hits a stop, which takes away some of its energy',
      shakenToStop: (frequency: string) =>
        `Shaken at ${frequency} Hz, the bob hits a stop, so the resonance curve does not apply`,
      sweepingGently: (frequency: string, shake: string) =>
        `Measuring at ${frequency} Hz, with the shake cut to ${shake} m to keep the bob off the stops`,
      bouncing: (sag: string, period: string) =>
        `It sags ${sag} m, and bounces once in ${period} s`,
      trading: 'The bounce is twice as fast as the sway, so each can feed the other',
      creeping: 'The drag is so strong that it creeps back without a bounce',
      onStop: 'At rest the bob lies against a stop',
      shaken: (frequency: string, own: string) =>
        `Shaken at ${frequency} Hz. By itself it bounces at ${own} Hz`,
      sweeping: (frequency: string, own: string) =>
        `Measuring at ${frequency} Hz, either side of ${own} Hz. The curve is in Graphs`,
    },
    scenes: {
      bounce: {
        title: 'Bounce',
        note: 'The sum of the forces always points back to where it hangs at rest.',
      },
      trade: {
        title: 'Trade',
        note: 'Wait for it: the bounce pumps the sway, as a rider pumps a swing, and then takes it back.',
      },
      resonance: {
        title: 'Resonance',
        note: 'The anchor tries one frequency after another. The bob answers most at its own frequency.',
      },
      wild: {
        title: 'Wild',
        note: 'From high up, bounce and sway tangle, and the total energy still holds.',
      },
      stops: {
        title: 'Stops',
        note: 'Each knock on a stop takes away the speed along the spring.',
      },
      damped: {
        title: 'Damped',
        note: 'Just enough drag for no bounce, as in a door closer. It is the quickest way home.',
      },
    },
    graphs: {
      place: {
        title: 'Place',
        axis: 'from rest, m',
        rise: 'up',
        across: 'sideways',
        period: (period: string) => `Period ${period} s`,
        note: 'The period is measured from the last highest and lowest points.',
      },
      energy: {
        title: 'Energy',
        axis: 'from rest, J',
        note: 'Each is measured from hanging at rest, so it can be negative. Only drag, a stop, the anchor or a hand changes the total.',
      },
      resonance: {
        title: 'Resonance',
        axis: 'bob ÷ anchor',
        measured: 'measured',
        theory: 'theory',
        gain: (gain: string, frequency: string) => `${gain} × at ${frequency} Hz`,
        settling: (gain: string, frequency: string) => `${gain} × at ${frequency} Hz, not settled`,
        note: 'A dot is added once the bob has settled, unless it hits a stop. Tap to shake the anchor at another frequency.',
      },
    },
  },
  ja: {
    mass: '質量',
    stiffness: 'ばね定数',
    drag: '抵抗',
    shake: '支点の振幅',
    frequency: '支点の振動数',
    sweep: '共振曲線を測る',
    restLength: '自然長',
    gravity: '重力加速度',
    shortest: '最短の長さ',
    longest: '最長の長さ',
    pull: '初めの変位',
    startAngle: '初めの角度',
    forces: '力の矢印',
    bars: 'エネルギー',
    trail: '軌跡',
    bounceMark: '固有',
    hangsHere: 'つり合い',
    stop: 'ストッパー',
    forceNames: { spring: '弾性力', weight: '重力', drag: '抵抗', sum: '合力' },
    energyNames: { kinetic: '運動', elastic: '弾性', gravitational: '位置', total: '合計' },
    hint: 'おもりをドラッグしたり、投げたりできます',
    subject: (mass, stiffness) =>
      `ばね定数 ${stiffness} N/m のばねにつるした ${mass} kg のおもり。`,
    readout: (energy) => `エネルギー ${energy} J`,
    stopsCross: (length) =>
      `最短の長さが最長の長さを超えているため、長さを ${length} m に固定しています。`,
    neverSettles: '抵抗が小さいため、振幅が落ち着くまでに長い時間がかかります。',
    addedDrag: '加えた抵抗',
    dragAdded: (own, drag) =>
      `振幅が落ち着くように、抵抗を ${drag} /s にしています。揺らすのをやめると ${own} /s に戻ります。`,
    restoreDrag: '抵抗を戻す',
    rows: { stop: 'ストッパーに衝突', stopHit: 'はい' },
    summary: {
      held: 'おもりを手で持っています',
      atRest: (sag) => `静止しています。伸びは ${sag} m です`,
      swaying: (period) => `横に揺れています。上下だけの振動なら、周期は ${period} s です`,
      hitsStop: 'おもりがストッパーに当たり、エネルギーの一部を失っています',
      shakenToStop: (frequency) =>
        `${frequency} Hz で揺らしています。ストッパーに当たるため、共振曲線には従いません`,
      sweepingGently: (frequency, shake) =>
        `${frequency} Hz で測定中。ストッパーを避けるため、支点の振幅は ${shake} m です`,
      bouncing: (sag, period) => `伸びは ${sag} m、周期は ${period} s です`,
      trading: '上下の振動数が横揺れの 2 倍なので、エネルギーが行き来できます',
      creeping: '抵抗が大きいため、振動せずに戻ります',
      onStop: '静止すると、おもりはストッパーに当たります',
      shaken: (frequency, own) => `${frequency} Hz で揺らしています。固有振動数は ${own} Hz です`,
      sweeping: (frequency, own) =>
        `${own} Hz の前後を調べています。いまは ${frequency} Hz。曲線は「グラフ」にあります`,
    },
    scenes: {
      bounce: { title: '単振動', note: '合力は、いつもつり合いの位置を向いています。' },
      trade: {
        title: '行き来',
        note: '少し待つと、上下の振動がブランコのように横揺れを育て、また元に戻ります。',
      },
      resonance: {
        title: '共振',
        note: '支点の振動数を順に変えていきます。固有振動数で振幅が最大になります。',
      },
      wild: {
        title: '大暴れ',
        note: '高い所から離すと複雑に動きますが、エネルギーの合計は変わりません。',
      },
      stops: { title: '衝突', note: 'ストッパーに当たるたびに、ばねの方向の速さが失われます。' },
      damped: {
        title: '臨界減衰',
        note: 'ドアクローザーのように、ちょうど振動しない抵抗です。最も早く戻ります。',
      },
    },
    graphs: {
      place: {
        title: '位置',
        axis: 'つり合いからの変位 [m]',
        rise: '上下',
        across: '左右',
        period: (period) => `周期 ${period} s`,
        note: '周期は、直前の最高点と最下点の時刻から求めています。',
      },
      energy: {
        title: 'エネルギー',
        axis: 'つり合いとの差 [J]',
        note: 'つり合いの状態を 0 とするため、負にもなります。合計を変えるのは、抵抗、ストッパー、支点、手だけです。',
      },
      resonance: {
        title: '共振曲線',
        axis: 'おもりの振幅 ÷ 支点の振幅',
        measured: '測定',
        theory: '理論',
        gain: (gain, frequency) => `${frequency} Hz で ${gain} 倍`,
        settling: (gain, frequency) => `${frequency} Hz で ${gain} 倍（変化中）`,
        note: 'ストッパーに当たらずに振幅が落ち着くと、点が増えます。タップすると、その振動数で支点を揺らします。',
      },
    },
  },
});
