import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    pump: 'Pumping rate',
    stroke: 'Stroke',
    length: 'Length',
    startAngle: 'Start angle',
    drag: 'Drag',
    trail: 'Trail',
    twiceMark: 'twice',
    nudge: 'Nudge',
    toDish: 'Water does it too',
    hint: 'Drag the rider, or press beside them to stand',
    subject: (length: string, stroke: string, pump: string) =>
      `A swing ${length} m long, with a stroke of ${stroke} m and ${pump} pumps a swing.`,
    subjectByHand: (length: string) => `A swing ${length} m long, pumped by hand.`,
    readout: (amplitude: string, period: string) => `±${amplitude}°, period ${period} s`,
    slack: 'Above 90° real chains would go slack. These are rigid rods.',
    summary: {
      atRest: 'Hanging dead still: pumping cannot start a swing',
      byHand: 'Press to stand at the bottom, and let go to squat at each end',
      noStroke: 'With no stroke the rider cannot pump',
      unpumped: (period: string) => `Nobody is pumping. A small swing takes ${period} s`,
      held: 'You are holding the swing',
      pumping: (pump: string) => `The rider pumps at ${pump} × the frequency of a small swing`,
      promising: (pump: string) =>
        `Pumping at ${pump} × its own frequency can build up a small swing`,
      missing: (pump: string) =>
        `Pumping at ${pump} × its own frequency misses the rhythm of a small swing`,
      growing: (pump: string) => `Pumping at ${pump} × its own frequency, the swing grows`,
      steady: (pump: string) => `Pumping at ${pump} × its own frequency, the swing keeps its size`,
      shrinking: (pump: string) => `Pumping at ${pump} × its own frequency, the swing shrinks`,
      varying: (pump: string) =>
        `Pumping at ${pump} × its own frequency, the swing swells and shrinks`,
      detuned: 'High swings are slower, so it has fallen out of step with the pumping, and shrinks',
      tooGentle: (pump: string) =>
        `The rhythm of ${pump} × is right, but the stroke is too small to beat the drag`,
      looping: 'Over the top: the swing has gone right round',
    },
    scenes: {
      pumped: {
        title: 'Twice',
        note: 'Pumping twice a swing, up at the bottom and down at each end, makes it grow.',
      },
      yourself: {
        title: 'Your turn',
        note: 'Press beside the rider at the bottom, and let go at each end.',
      },
      once: {
        title: 'Once',
        note: 'Once a swing fails: what one half gains, the other gives back.',
      },
      beats: {
        title: 'Too fast',
        note: 'The pumping slips in and out of step, so the swing swells and shrinks.',
      },
      rest: {
        title: 'From rest',
        note: 'Pumping only multiplies the motion that is there. Give it a nudge.',
      },
      high: {
        title: 'From 90°',
        note: 'With no pumping and no drag, this takes 18 % longer than a small swing.',
      },
    },
    graphs: {
      byHand: 'Pumped by hand',
      steady: 'Steady',
      growing: (rate: string) => `Growing at ${rate} /s`,
      decaying: (rate: string) => `Decaying at ${rate} /s`,
      angle: {
        title: 'Angle',
        axis: 'angle, °',
        note: 'The rate is fitted to the turning points of the last three swings.',
      },
      length: {
        title: 'Length',
        axis: 'to the centre of mass, m',
        rates: (own: string, pump: string) => `Pump ${pump} Hz, swing ${own} Hz`,
        note: 'Count the waves here and in the angle. Pumped twice a swing, the angle has half as many.',
      },
      map: {
        title: 'Stability',
        across: 'rate',
        up: 'stroke, m',
        crosshair: (pump: string, stroke: string) => `${pump} ×, ${stroke} m`,
        small: {
          steady: 'Small swings are steady',
          growing: (rate: string) => `Small swings grow at ${rate} /s`,
          decaying: (rate: string) => `Small swings decay at ${rate} /s`,
        },
        note: 'In theory, small swings grow in the shaded region. High swings can behave differently. The dot marks the present settings. Tap to choose others.',
        handNote:
          'This map is for pumping at a set rate, so a swing that you pump by hand has no place on it.',
      },
    },
  },
  ja: {
    pump: 'こぐ回数',
    stroke: '上下の幅',
    length: '長さ',
    startAngle: '初めの角度',
    drag: '抵抗',
    trail: '軌跡',
    twiceMark: '2 回',
    nudge: '少し押す',
    toDish: '水も同じしくみ',
    hint: '人をドラッグ。横を押すと立ち上がります',
    subject: (length, stroke, pump) =>
      `長さ ${length} m のブランコ。上下の幅 ${stroke} m で、1 往復に ${pump} 回こぎます。`,
    subjectByHand: (length) => `手でこいでいる、長さ ${length} m のブランコ。`,
    readout: (amplitude, period) => `±${amplitude}°、周期 ${period} s`,
    slack: '90° を超えると本物の鎖はたるみます。ここでは曲がらない棒として計算しています。',
    summary: {
      atRest: '完全に止まっていると、こいでも揺れ始めません',
      byHand: 'いちばん下で押して立ち、両端で離してしゃがみます',
      noStroke: '上下の幅が 0 では、こげません',
      unpumped: (period) => `こいでいません。小さな揺れの周期は ${period} s です`,
      held: 'ブランコを手で持っています',
      pumping: (pump) => `小さな揺れの 1 往復に ${pump} 回の速さでこいでいます`,
      promising: (pump) => `1 往復に ${pump} 回こぐと、小さな揺れを育てられます`,
      missing: (pump) => `1 往復に ${pump} 回では、小さな揺れとリズムが合いません`,
      growing: (pump) => `1 往復に ${pump} 回こいでいて、揺れが大きくなっています`,
      steady: (pump) => `1 往復に ${pump} 回こいでいて、揺れの大きさは一定です`,
      shrinking: (pump) => `1 往復に ${pump} 回こいでいて、揺れが小さくなっています`,
      varying: (pump) => `1 往復に ${pump} 回こいでいて、揺れが大小をくり返しています`,
      detuned: '大きく揺れると周期が延びるため、リズムがずれて、揺れが小さくなっています',
      tooGentle: (pump) =>
        `${pump} 回というリズムは合っていますが、上下の幅が小さく、抵抗に負けます`,
      looping: '頂上を越えて、1 回転しました',
    },
    scenes: {
      pumped: {
        title: '2 回こぐ',
        note: 'いちばん下で立ち、両端でしゃがむと、揺れが大きくなります。',
      },
      yourself: { title: '自分でこぐ', note: 'いちばん下で人の横を押し、両端で離しましょう。' },
      once: { title: '1 回こぐ', note: '行きで得た分を帰りで失うため、揺れは育ちません。' },
      beats: {
        title: '速すぎる',
        note: 'リズムが合ったりずれたりして、揺れが大小をくり返します。',
      },
      rest: {
        title: '静止から',
        note: 'こぐことは、いまある揺れを何倍かにするだけです。少し押してみましょう。',
      },
      high: {
        title: '90° から',
        note: 'こがず、抵抗もないとき、周期は小さな揺れより 18 % 長くなります。',
      },
    },
    graphs: {
      byHand: '手でこいでいます',
      steady: '一定',
      growing: (rate) => `成長率 ${rate} /s`,
      decaying: (rate) => `減衰率 ${rate} /s`,
      angle: {
        title: '角度',
        axis: '角度 [°]',
        note: '成長率と減衰率は、直前の 3 往復の折り返し点から求めています。',
      },
      length: {
        title: '長さ',
        axis: '重心までの長さ [m]',
        rates: (own, pump) => `こぐ ${pump} Hz、揺れ ${own} Hz`,
        note: '角度のグラフと山の数を比べましょう。2 回こぐとき、角度の山は半分の数です。',
      },
      map: {
        title: '安定性',
        across: 'こぐ回数',
        up: '上下の幅 [m]',
        crosshair: (pump, stroke) => `${pump} 回、${stroke} m`,
        small: {
          steady: '小さな揺れなら一定',
          growing: (rate) => `小さな揺れの成長率 ${rate} /s`,
          decaying: (rate) => `小さな揺れの減衰率 ${rate} /s`,
        },
        handNote:
          'この図は一定のリズムでこぐ場合のものです。手でこいでいるブランコは、図の上に示せません。',
        note: '理論では、色のついた共振域で小さな揺れが育ちます。大きな揺れには当てはまらないことがあります。点はいまの条件です。タップすると移動します。',
      },
    },
  },
});
