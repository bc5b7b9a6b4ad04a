import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    waits: {
      forces: 'The forces are still changing. Wait until they settle.',
      oldFlow: 'The flow has not settled since the last change.',
    },
    angle: 'Angle of attack',
    reynolds: 'Reynolds number',
    shape: 'Shape',
    shapes: {
      cylinder: 'Cylinder',
      plate: 'Flat plate',
      symmetric: 'Symmetric wing',
      cambered: 'Curved wing',
      none: 'Nothing',
      drawn: 'Your own',
    },
    section: 'Tunnel',
    sections: { open: 'Uniform flow', channel: 'Narrow channel' },
    x: 'Horizontal position',
    y: 'Vertical position',
    view: 'Look',
    views: {
      dye: 'Dye streaks',
      arrows: 'Flow arrows',
      pressure: 'Pressure',
      speed: 'Flow speed',
      vorticity: 'Spin (vorticity)',
    },
    speed: 'Playback speed',
    forces: 'Force arrows',
    lift: 'Lift',
    drag: 'Drag',
    chord: 'chord',
    units: { length: 'chords', speed: 'chords/s' },
    legends: {
      above: 'upper dye',
      below: 'lower dye',
      arrows: 'orange: reverse flow',
      pressure: (most: string) => `+${most} (pressure)`,
      speed: (most: string) => `${most} × wind speed`,
      vorticity: (most: string) => `+${most} (spin ↺)`,
    },

    hint: 'Drag the shape, or tap Draw.',
    subject: (shape: string, angle: string, reynolds: string) =>
      `${shape}. Angle of attack ${angle}°, Reynolds number ${reynolds}.`,
    pace: (rate: string) => `wind ${rate} chords/s`,
    averaged: (rate: string) => `${rate} chords/s, mean`,
    empty: 'The tunnel is empty. Tap Draw to make a shape.',
    starting: 'The wind is starting to flow round the shape.',
    settling: 'The flow is still changing.',
    wakeSwings: 'Vortices leave each side in turn. The mean forces are still changing.',
    skipping: 'Skipping ahead until the mean forces stop changing.',
    steady: (lift: string, drag: string) =>
      `The flow is steady. Lift\u00a0coefficient\u00a0${lift}, drag\u00a0coefficient\u00a0${drag}.`,
    fading: (lift: string, drag: string) =>
      `The flow is almost steady. Mean lift\u00a0coefficient\u00a0${lift}, drag\u00a0coefficient\u00a0${drag}.`,
    irregular: (lift: string, drag: string) =>
      `The flow is irregular. Mean lift\u00a0coefficient\u00a0${lift}, drag\u00a0coefficient\u00a0${drag}.`,
    shedding: (lift: string, drag: string) =>
      `Vortices leave regularly. Mean lift\u00a0coefficient\u00a0${lift}, drag\u00a0coefficient\u00a0${drag}.`,
    modes: {
      draw: 'Draw the outline of a shape. Or tap each corner, and then the first corner again.',
      corners: 'Drag a dot to change the outline. Tap anywhere else to add a dot.',
    },
    draw: 'Draw a shape',
    corners: 'Reshape the outline',
    captions: { draw: 'Draw', corners: 'Reshape' },
    steps: {
      corner: 'placing a corner',
      draw: 'drawing',
      reshape: 'reshaping',
      choose: 'changing the shape',
      turn: 'turning',
      move: 'moving',
    },
    tooMany: (most: string) => `A shape can have at most ${most} corners.`,
    untangled: 'The outline crossed itself, so only its largest loop was kept.',
    refusals: {
      tiny: 'That shape is too small to use. Draw it larger. Its size is adjusted afterwards.',
      thin: 'That shape is too thin. Draw a closed outline, with a gap between its top and its bottom.',
    },
    coarse:
      'The grid is too coarse for this flow, so the forces are approximate. A higher quality helps.',
    squeezed: 'Part of the flow is too fast for this model, so the forces are approximate.',

    graphs: {
      time: 'Wind travel (chords)',
      coefficient: 'Coefficient',
      mean: (value: string) => `Mean ${value}`,
      meanSoFar: (value: string) => `About ${value} so far`,
      cursor: (value: string, time: string) => `${value} after ${time} chords`,
      shedding: (strouhal: string, chords: string) =>
        `A pair of vortices leaves each time the wind travels ${chords} chords. A chord is the length of the shape. The Strouhal number is 1 ÷ ${chords} = ${strouhal}.`,
      tooSoon:
        'The dashed line is the mean so far. If the lift rises and falls regularly three times, its frequency is shown here. A chord is the length of the shape.',
      noShedding:
        'No vortices leave at regular times. The dashed line is the mean since the last change. A chord is the length of the shape.',
      ratio: (ratio: string) =>
        `Lift ÷ drag is ${ratio}. In the Measure tab, you can record lift and drag at a series of angles.`,
      waiting:
        'The mean is calculated again after each change. In the Measure tab, you can record lift and drag at a series of angles.',
    },

    scenes: {
      cylinder: {
        title: 'Cylinder',
        note: 'Vortices leave each side in turn, and form a Kármán vortex street. They stop below a Reynolds number of about 50.',
      },
      plate: {
        title: 'Flat plate',
        note: 'A tilted plate also has lift. The flow cannot follow its sharp edge, so vortices form behind it.',
      },
      symmetric: {
        title: 'Wing',
        note: 'A symmetric wing has no lift at 0°. When you tilt it, it turns the flow downwards and is pushed upwards.',
      },
      cambered: {
        title: 'Curved wing',
        note: 'A curved (cambered) wing has more lift at the same angle. Most of the lift comes from low pressure above it.',
      },
      stalled: {
        title: 'Stall',
        note: 'At a large angle, the flow separates from the top of the wing. The drag rises quickly, so lift ÷ drag falls.',
      },
      contest: {
        title: 'Contest',
        note: 'Which shape has the most lift? All shapes have the same length, and the Reynolds number is 200. You may use any angle.',
      },
      benchmark: {
        title: 'Accuracy',
        note: 'This is Schäfer and Turek’s standard test. At a Reynolds number of 100, the Strouhal number in Graphs should be 0.30. At 20, the drag coefficient should be 5.58.',
      },
    },
  },
  ja: {
    waits: {
      forces: '力がまだ変化しています。落ち着くまで待ちましょう。',
      oldFlow: '条件を変えてから、流れがまだ落ち着いていません。',
    },
    angle: '迎え角',
    reynolds: 'レイノルズ数',
    shape: '形',
    shapes: {
      cylinder: '円柱',
      plate: '平板',
      symmetric: '対称翼',
      cambered: '反りのある翼',
      none: 'なし',
      drawn: '自分の形',
    },
    section: '流路',
    sections: { open: '一様な流れ', channel: 'せまい流路' },
    x: '横の位置',
    y: '縦の位置',
    view: '見た目',
    views: {
      dye: '染料のすじ',
      arrows: '流れの矢印',
      pressure: '圧力',
      speed: '流速',
      vorticity: '回転の強さ（渦度）',
    },
    speed: '再生の速さ',
    forces: '力の矢印',
    lift: '揚力',
    drag: '抗力',
    chord: '翼弦',
    units: { length: '翼弦', speed: '翼弦/s' },
    legends: {
      above: '上側の染料',
      below: '下側の染料',
      arrows: 'オレンジは逆流',
      pressure: (most) => `+${most}（圧力）`,
      speed: (most) => `風速の ${most} 倍`,
      vorticity: (most) => `+${most}（左回り）`,
    },

    hint: '形をドラッグするか、「描く」を押しましょう。',
    subject: (shape, angle, reynolds) => `${shape}、迎え角 ${angle}°、レイノルズ数 ${reynolds}。`,
    pace: (rate) => `風速 ${rate} 翼弦/s`,
    averaged: (rate) => `${rate} 翼弦/s・平均`,
    empty: '風洞に何も入っていません。「描く」を押して、形を描きましょう。',
    starting: '物体のまわりに風が流れ始めています。',
    settling: '流れはまだ変化しています。',
    wakeSwings: '両側から交互に渦が出ています。力の平均はまだ変化しています。',
    skipping: '力の平均が変化しなくなるまで、早送りしています。',
    steady: (lift, drag) =>
      `流れは一定です。揚力係数は\u00a0${lift}、抗力係数は\u00a0${drag} です。`,
    fading: (lift, drag) =>
      `流れはほぼ一定です。平均の揚力係数は\u00a0${lift}、抗力係数は\u00a0${drag} です。`,
    irregular: (lift, drag) =>
      `流れは不規則です。平均の揚力係数は\u00a0${lift}、抗力係数は\u00a0${drag} です。`,
    shedding: (lift, drag) =>
      `渦が規則的に出ています。平均の揚力係数は\u00a0${lift}、抗力係数は\u00a0${drag} です。`,
    modes: {
      draw: '形の輪郭を描きましょう。頂点を順にタップして、最初の点に戻っても描けます。',
      corners: '点をドラッグすると、形が変わります。ほかの所をタップすると、点が増えます。',
    },
    draw: '形を描く',
    corners: '輪郭を変形する',
    captions: { draw: '描く', corners: '変形' },
    steps: {
      corner: '頂点の追加',
      draw: '描画',
      reshape: '変形',
      choose: '形の変更',
      turn: '回転',
      move: '移動',
    },
    tooMany: (most) => `頂点は ${most} 個までです。`,
    untangled: '線が交差していたため、いちばん大きい輪だけを残しました。',
    refusals: {
      tiny: '形が小さすぎて使えません。もっと大きく描いてください。大きさは、あとで自動的にそろえられます。',
      thin: '形が薄すぎます。上側と下側の間をあけて、閉じた輪郭を描いてください。',
    },
    coarse: '計算の格子が粗いため、力はおおよその値です。画質を上げると、より正確になります。',
    squeezed: '流れの一部がこのモデルには速すぎるため、力はおおよその値です。',

    graphs: {
      time: '風が進んだ距離（翼弦）',
      coefficient: '係数',
      mean: (value) => `平均 ${value}`,
      meanSoFar: (value) => `約 ${value}（変化中）`,
      cursor: (value, time) => `${time} 翼弦進んだとき ${value}`,
      shedding: (strouhal, chords) =>
        `風が ${chords} 翼弦進むごとに、渦が 1 対できます（1 翼弦は形の長さ）。ストローハル数は 1 ÷ ${chords} = ${strouhal} です。`,
      tooSoon:
        '破線は、これまでの平均です。揚力が規則的に 3 回増減すると、その振動数をここに表示します。1 翼弦は形の長さです。',
      noShedding:
        '規則的な渦の放出はありません。破線は、最後に条件を変えてからの平均です。1 翼弦は形の長さです。',
      ratio: (ratio) =>
        `揚力 ÷ 抗力は ${ratio} です。「測定」タブでは、迎え角を順に変えて、揚力と抗力を記録できます。`,
      waiting:
        '条件を変えるたびに、平均を計算し直します。「測定」タブでは、迎え角を順に変えて、揚力と抗力を記録できます。',
    },

    scenes: {
      cylinder: {
        title: '円柱',
        note: '両側から交互に渦が出て、カルマン渦列ができます。レイノルズ数が約 50 より小さいと、渦は出ません。',
      },
      plate: {
        title: '平板',
        note: '平らな板でも、傾けると揚力がはたらきます。流れはとがった縁に沿って曲がれないため、後ろに渦ができます。',
      },
      symmetric: {
        title: '翼',
        note: '上下対称な翼には、0° では揚力がはたらきません。傾けると、翼は流れを下向きに曲げ、上向きの力を受けます。',
      },
      cambered: {
        title: '反りのある翼',
        note: '反りのある翼は、同じ迎え角でも揚力が大きくなります。揚力の大部分は、上側の圧力が低くなることで生じます。',
      },
      stalled: {
        title: '失速',
        note: '傾けすぎると、流れが上面からはがれます。抗力が急に増え、揚力 ÷ 抗力は下がります。',
      },
      contest: {
        title: 'コンテスト',
        note: '揚力がいちばん大きくなるのは、どんな形でしょう。形の長さはすべて同じで、レイノルズ数は 200 です。迎え角は自由です。',
      },
      benchmark: {
        title: '精度の確認',
        note: 'シェーファーとトゥレクの標準問題です。正しい値は、レイノルズ数 100 でストローハル数（「グラフ」タブ）が 0.30、レイノルズ数 20 で抗力係数が 5.58 です。',
      },
    },
  },
});
