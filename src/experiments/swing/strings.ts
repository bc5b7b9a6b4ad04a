import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    pump: 'Pumping rate',
    stroke: 'Length change',
    length: 'Length',
    startAngle: 'Starting angle',
    drag: 'Damping',
    trail: 'Trail',
    twiceMark: 'twice',
    nudge: 'Push gently',
    toDish: 'See it in water',
    hint: 'Drag the rider, or press beside them to make them stand.',
    subject: (length: string, stroke: string, pump: string) =>
      `A swing ${length} m long. The rider changes its length by ±${stroke} m, ${pump} times in each cycle.`,
    subjectByHand: (length: string) => `A swing ${length} m long, pumped by hand.`,
    readout: (amplitude: string, period: string) => `±${amplitude}°, period ${period} s`,
    slack: 'Above 90°, real chains would go loose. This swing has rigid rods instead.',
    summary: {
      atRest: 'The swing is at rest. Pumping cannot start it moving.',
      byHand: 'Press to stand at the lowest point. Let go to squat at each end.',
      noStroke: 'The length change is 0, so the rider cannot pump.',
      unpumped: (period: string) =>
        `The rider is not pumping. The period of a small swing is ${period} s.`,
      held: 'You are holding the swing.',
      pumping: (pump: string) => `The rider pumps at ${pump} × the natural frequency of the swing.`,
      promising: (pump: string) =>
        `Pumping at ${pump} × the natural frequency can make a small swing grow.`,
      missing: (pump: string) =>
        `Pumping at ${pump} × the natural frequency cannot make a small swing grow.`,
      growing: (pump: string) =>
        `The rider pumps at ${pump} × the natural frequency. The amplitude is growing.`,
      steady: (pump: string) =>
        `The rider pumps at ${pump} × the natural frequency. The amplitude is constant.`,
      shrinking: (pump: string) =>
        `The rider pumps at ${pump} × the natural frequency. The amplitude is falling.`,
      varying: (pump: string) =>
        `The rider pumps at ${pump} × the natural frequency. The amplitude rises and falls.`,
      detuned:
        'A high swing is slower and no longer matches the pumping. The amplitude is falling.',
      tooGentle: (pump: string) =>
        `A rate of ${pump} × is right, but the length change is too small to overcome damping.`,
      looping: 'The swing has gone over the top, in a full circle.',
    },
    scenes: {
      pumped: {
        title: 'Pump twice',
        note: 'The rider stands at the lowest point and squats at each end. The amplitude grows.',
      },
      yourself: {
        title: 'Your turn',
        note: 'Press beside the rider at the lowest point, and let go at each end.',
      },
      once: {
        title: 'Pump once',
        note: 'The energy gained in one half of the cycle is lost in the other half.',
      },
      beats: {
        title: 'Too fast',
        note: 'The pumping helps at some times and hinders at others, so the amplitude rises and falls.',
      },
      rest: {
        title: 'From rest',
        note: 'Pumping can only increase a motion that already exists. Push the swing gently.',
      },
      high: {
        title: 'From 90°',
        note: 'With no pumping and no damping, the period is 18 % longer than that of a small swing.',
      },
    },
    graphs: {
      byHand: 'Pumped by hand',
      steady: 'Constant amplitude',
      growing: (rate: string) => `Growing at ${rate} /s`,
      decaying: (rate: string) => `Decaying at ${rate} /s`,
      angle: {
        title: 'Angle',
        axis: 'angle, °',
        note: 'The rate is the fraction by which the amplitude changes in one second. It is measured over the last three cycles.',
      },
      length: {
        title: 'Length',
        axis: 'length, m',
        rates: (own: string, pump: string) => `Pumping ${pump} Hz, swing ${own} Hz`,
        note: 'This is the length from the pivot to the rider’s centre of mass. Count the peaks here and in the graph of the angle. If the rider pumps twice in each cycle, the angle has half as many peaks.',
      },
      map: {
        title: 'Stability',
        across: 'pumping rate',
        up: 'length change, m',
        crosshair: (pump: string, stroke: string) => `${pump} ×, ${stroke} m`,
        small: {
          steady: 'Small swings are steady',
          growing: (rate: string) => `Small swings grow at ${rate} /s`,
          decaying: (rate: string) => `Small swings decay at ${rate} /s`,
        },
        note: 'In theory, small swings grow in the shaded region. High swings can behave differently. The dot marks the present settings. Tap the map to choose other settings.',
        handNote:
          'This map is for pumping at a constant rate. It cannot show a swing that you pump by hand.',
      },
    },
  },
  ja: {
    pump: 'こぐ回数',
    stroke: '長さの変化',
    length: '長さ',
    startAngle: '初めの角度',
    drag: '減衰の強さ',
    trail: '軌跡',
    twiceMark: '2 回',
    nudge: '少し押す',
    toDish: '水で見る',
    hint: '人をドラッグできます。何もない所を押している間は、人が立ちます。',
    subject: (length, stroke, pump) =>
      `長さ ${length} m のブランコ。長さを ±${stroke} m 変えて、1 往復に ${pump} 回こぎます。`,
    subjectByHand: (length) => `手動でこいでいる、長さ ${length} m のブランコ。`,
    readout: (amplitude, period) => `±${amplitude}°、周期 ${period} s`,
    slack: '90° を超えると、実際の鎖はたるみます。ここでは曲がらない棒として計算しています。',
    summary: {
      atRest: '静止しているブランコは、こいでも動き出しません。',
      byHand: '最下点で画面を押して立ち、両端で離してしゃがみましょう。',
      noStroke: '長さの変化が 0 なので、こぐことができません。',
      unpumped: (period) => `こいでいません。小さな揺れの周期は ${period} s です。`,
      held: 'ブランコを手で持っています。',
      pumping: (pump) => `固有振動数の ${pump} 倍の振動数でこいでいます。`,
      promising: (pump) => `固有振動数の ${pump} 倍でこぐと、小さな揺れは大きくなります。`,
      missing: (pump) => `固有振動数の ${pump} 倍では、小さな揺れは大きくなりません。`,
      growing: (pump) => `固有振動数の ${pump} 倍でこいでいます。振幅は増えています。`,
      steady: (pump) => `固有振動数の ${pump} 倍でこいでいます。振幅は一定です。`,
      shrinking: (pump) => `固有振動数の ${pump} 倍でこいでいます。振幅は減っています。`,
      varying: (pump) => `固有振動数の ${pump} 倍でこいでいます。振幅は増減しています。`,
      detuned: '振幅が大きいと周期が長くなり、こぐタイミングがずれて、振幅が減っています。',
      tooGentle: (pump) => `回数は ${pump} 回で合っていますが、長さの変化が小さいため減衰します。`,
      looping: 'ブランコが最高点を越えて、1 回転しました。',
    },
    scenes: {
      pumped: { title: '2 回こぐ', note: '最下点で立ち、両端でしゃがむと、振幅が大きくなります。' },
      yourself: { title: '自分でこぐ', note: '最下点で人の横を押し、両端で離しましょう。' },
      once: { title: '1 回こぐ', note: '行きに得たエネルギーを帰りに失うため、振幅は増えません。' },
      beats: {
        title: '速すぎる',
        note: 'こぐタイミングが合ったりずれたりして、振幅が増減をくり返します。',
      },
      rest: {
        title: '静止から',
        note: 'こいで大きくできるのは、すでにある揺れだけです。少し押してみましょう。',
      },
      high: {
        title: '90° から',
        note: 'こがず、減衰もないとき、周期は小さな揺れより 18 % 長くなります。',
      },
    },
    graphs: {
      byHand: '手動でこいでいます',
      steady: '振幅は一定',
      growing: (rate) => `成長率 ${rate} /s`,
      decaying: (rate) => `減衰率 ${rate} /s`,
      angle: {
        title: '角度',
        axis: '角度 [°]',
        note: '成長率と減衰率は、振幅が 1 秒あたりに変化する割合です。直前の 3 往復から求めています。',
      },
      length: {
        title: '長さ',
        axis: '長さ [m]',
        rates: (own, pump) => `こぐ ${pump} Hz、揺れ ${own} Hz`,
        note: '支点から人の重心までの長さです。角度のグラフと山の数を比べましょう。1 往復に 2 回こぐとき、角度のグラフの山の数は半分です。',
      },
      map: {
        title: '安定性',
        across: 'こぐ回数',
        up: '長さの変化 [m]',
        crosshair: (pump, stroke) => `${pump} 回、${stroke} m`,
        small: {
          steady: '小さな揺れの振幅は一定',
          growing: (rate) => `小さな揺れの成長率 ${rate} /s`,
          decaying: (rate) => `小さな揺れの減衰率 ${rate} /s`,
        },
        note: '理論では、色のついた範囲で小さな揺れが大きくなります。大きな揺れには当てはまらないことがあります。点は現在の条件です。図をタップすると、条件を変えられます。',
        handNote:
          'この図は、一定の振動数でこぐ場合のものです。手動でこいでいるブランコは、図の上に示せません。',
      },
    },
  },
});
