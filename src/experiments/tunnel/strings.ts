import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    waits: {
      forces: 'Waiting for the forces to settle.',
      oldFlow: 'The flow has not settled since the last change.',
    },
    angle: 'Angle',
    reynolds: 'Reynolds',
    shape: 'Shape',
    shapes: {
      cylinder: 'Cylinder',
      plate: 'Flat plate',
      symmetric: 'Symmetric wing',
      cambered: 'Cambered wing',
      none: 'Nothing',
      drawn: 'Your own',
    },
    section: 'Tunnel',
    sections: { open: 'Even stream', channel: 'Narrow channel' },
    x: 'Downstream',
    y: 'Height',
    view: 'Look',
    views: {
      dye: 'Dye streaks',
      arrows: 'Flow arrows',
      pressure: 'Pressure',
      speed: 'Flow speed',
      vorticity: 'Vorticity',
    },
    speed: 'Speed',
    forces: 'Forces',
    lift: 'Lift',
    drag: 'Drag',
    chord: 'chord',
    legends: {
      above: 'from above',
      below: 'from below',
      arrows: 'amber: backwards',
      pressure: (most: string) => `+${most} × ½ρU²`,
      speed: (most: string) => `${most} × the stream`,
      vorticity: (most: string) => `+${most} U/c, ↺`,
    },

    hint: 'Drag it, or draw with the pencil',
    subject: (shape: string, angle: string, reynolds: string) =>
      `${shape}, at ${angle}° and Re ${reynolds}.`,
    pace: (rate: string) => `${rate} chords/s`,
    averaged: (rate: string) => `${rate} c/s, averaged`,
    empty: 'The tunnel is empty. Draw a shape with the pencil',
    starting: 'The shape is entering the stream',
    settling: 'The flow is settling',
    wakeSwings: 'Vortices leave each side in turn, and are still settling',
    skipping: 'Skipping ahead until the forces settle',
    steady: (lift: string, drag: string) => `Steady flow: lift ${lift}, drag ${drag}`,
    fading: (lift: string, drag: string) =>
      `The wake’s wobble is fading: mean lift\u00a0${lift}, drag\u00a0${drag}`,
    irregular: (lift: string, drag: string) => `A restless wake: mean lift ${lift}, drag ${drag}`,
    shedding: (strouhal: string, lift: string, drag: string) =>
      `Shedding vortices at St\u00a0${strouhal}: mean lift\u00a0${lift}, drag\u00a0${drag}`,
    modes: {
      draw: 'Draw a loop, or tap its corners and then the first again',
      corners: 'Drag a corner, or press elsewhere to add one',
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
      tiny: 'That shape is too small to use. Draw it larger: it is scaled to one chord afterwards.',
      thin: 'That shape is too thin to have an inside. Draw a loop, with a gap between its top and its bottom.',
    },
    coarse:
      'The flow by the skin is now finer than the grid, so the forces are only rough. A higher quality helps.',
    squeezed: 'The flow is too fast here for the method, so the forces are only rough.',

    graphs: {
      time: 'chords',
      coefficient: 'Coefficient',
      mean: (value: string) => `Mean ${value}`,
      meanSoFar: (value: string) => `About ${value}, settling`,
      cursor: (value: string, time: string) => `${value} after ${time} chords`,
      shedding: (strouhal: string, chords: string) =>
        `The shedding frequency is St = ${strouhal}: a pair of vortices for every ${chords} chords that the stream travels.`,
      tooSoon:
        'Any shedding frequency shows after three even swings. The dashed line is the mean so far.',
      noShedding:
        'There is no regular shedding. The dashed line is the mean since the last change.',
      ratio: (ratio: string) =>
        `Lift ÷ drag is ${ratio}. The Measure tab can sweep the angle, and record both.`,
      waiting: 'The means start afresh after each change. The Measure tab can sweep the angle.',
    },

    scenes: {
      cylinder: {
        title: 'Cylinder',
        note: 'A Kármán street: vortices leave each side in turn. Below a Reynolds number of about 50 they stop.',
      },
      plate: {
        title: 'Flat plate',
        note: 'Even a plate has lift. The flow cannot turn its sharp edge, and rolls up behind it.',
      },
      symmetric: {
        title: 'Wing',
        note: 'A symmetric wing has no lift at 0°. Tilt it, and the wake is turned downwards.',
      },
      cambered: {
        title: 'Cambered',
        note: 'An arched wing has more lift at the same angle. Most of it is suction on the top.',
      },
      stalled: {
        title: 'Stalled',
        note: 'Too steep: the flow leaves the top of the wing. The drag soars, so lift ÷ drag falls.',
      },
      contest: {
        title: 'Contest',
        note: 'Which shape has the most lift? Each is one chord long, at a Reynolds number of 200. Any angle goes.',
      },
      benchmark: {
        title: 'Benchmark',
        note: 'Schäfer and Turek’s test: St is 0.30 at a Reynolds number of 100, and the drag is 5.58 at 20.',
      },
    },
  },
  ja: {
    waits: {
      forces: '力が落ち着くのを待っています。',
      oldFlow: '条件を変えてから、流れがまだ落ち着いていません。',
    },
    angle: '迎え角',
    reynolds: 'Re 数',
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
    sections: { open: '一様な流れ', channel: 'せまい水路' },
    x: '前後の位置',
    y: '高さ',
    view: '見た目',
    views: {
      dye: '染料のすじ',
      arrows: '流れの矢印',
      pressure: '圧力',
      speed: '流速',
      vorticity: '渦度',
    },
    speed: '速さ',
    forces: '力の矢印',
    lift: '揚力',
    drag: '抗力',
    chord: '翼弦',
    legends: {
      above: '上側から',
      below: '下側から',
      arrows: '黄色は逆流',
      pressure: (most) => `動圧の +${most} 倍`,
      speed: (most) => `流れの ${most} 倍`,
      vorticity: (most) => `+${most} U/c 左回り`,
    },

    hint: '形はドラッグで動き、鉛筆で描けます',
    subject: (shape, angle, reynolds) => `${shape}、迎え角 ${angle}°、レイノルズ数 ${reynolds}。`,
    pace: (rate) => `毎秒 ${rate} 翼弦`,
    averaged: (rate) => `${rate} c/s、平均像`,
    empty: '風洞は空です。鉛筆のボタンで形を描きましょう',
    starting: '形を流れに入れています',
    settling: '流れが落ち着くのを待っています',
    wakeSwings: '両側から交互に渦が出ています。まだ落ち着いていません',
    skipping: '力が落ち着くまで早送り中',
    steady: (lift, drag) => `定常な流れ：揚力 ${lift}、抗力 ${drag}`,
    fading: (lift, drag) =>
      `後流の揺れが収まりつつあります：平均の揚力\u00a0${lift}、抗力\u00a0${drag}`,
    irregular: (lift, drag) => `不規則な後流：平均の揚力 ${lift}、抗力 ${drag}`,
    shedding: (strouhal, lift, drag) =>
      `渦を放出中（St\u00a0${strouhal}）：平均の揚力\u00a0${lift}、抗力\u00a0${drag}`,
    modes: {
      draw: '輪を描くか、頂点を順にタップして最初の点で閉じます',
      corners: '頂点をドラッグします。ほかの所を押すと頂点が増えます',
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
      tiny: '形が小さすぎて使えません。もっと大きく描いてください。長さはあとで 1 翼弦にそろえます。',
      thin: '形が薄すぎて、内側がありません。上側と下側の間をあけて、輪を描いてください。',
    },
    coarse:
      '表面近くの流れが格子より細かいため、力はおおよその値です。画質を上げるとよくなります。',
    squeezed: '流れがこの計算には速すぎるため、力はおおよその値です。',

    graphs: {
      time: '翼弦',
      coefficient: '係数',
      mean: (value) => `平均 ${value}`,
      meanSoFar: (value) => `約 ${value}（変化中）`,
      cursor: (value, time) => `${time} 翼弦で ${value}`,
      shedding: (strouhal, chords) =>
        `渦の放出の振動数は St = ${strouhal} です。流れが ${chords} 翼弦進むごとに、渦が 1 対できます。`,
      tooSoon:
        '渦の放出の振動数は、規則的に 3 回振れると表示されます。破線は、これまでの平均です。',
      noShedding: '規則的な渦の放出はありません。破線は、最後の変更からの平均です。',
      ratio: (ratio) =>
        `揚力 ÷ 抗力は ${ratio} です。「測定」タブで、迎え角を変えながら記録できます。`,
      waiting: '平均は、変更のたびに取り直します。「測定」タブで、迎え角を順に変えて測れます。',
    },

    scenes: {
      cylinder: {
        title: '円柱',
        note: 'カルマン渦列です。両側から交互に渦が出ます。レイノルズ数が約 50 より小さいと止まります。',
      },
      plate: {
        title: '平板',
        note: 'ただの板にも揚力があります。流れはとがった縁を回りきれず、後ろで渦を巻きます。',
      },
      symmetric: {
        title: '翼',
        note: '対称な翼は 0° では揚力がありません。傾けると、後流が下向きに曲がります。',
      },
      cambered: {
        title: '反りのある翼',
        note: '反りのある翼は、同じ迎え角でも揚力が大きくなります。大部分は上面の吸い上げです。',
      },
      stalled: {
        title: '失速',
        note: '傾けすぎると、流れが上面からはがれます。抗力が急に増え、揚力 ÷ 抗力は下がります。',
      },
      contest: {
        title: 'コンテスト',
        note: '揚力がいちばん大きい形は？ 長さは 1 翼弦、レイノルズ数は 200 で、迎え角は自由です。',
      },
      benchmark: {
        title: '検証',
        note: 'シェーファーとトゥレクの検証問題。レイノルズ数 100 で St は 0.30、20 で抗力は 5.58 です。',
      },
    },
  },
});
