import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    wavelength: 'Wavelength',
    sharpness: 'Sharpness',
    sea: '3-D sea',
    circle: 'Circle',
    orbits: 'Orbits',
    sine: 'Sine',
    limit: 'Breaking limit',
    follow: 'Ride along',
    waves: 'Waves added',
    spread: 'Spread',
    turn: 'Turn',
    breaksMark: 'breaks',
    sineKey: 'sine of the same height',
    waveHint: 'Drag the float, or pull the water up or along',
    seaHint: 'Drag to look round',
    waveSubject: (sharpness: string) =>
      `A trochoidal wave from the side, of sharpness ${sharpness}.`,
    seaSubject: (sharpness: string) => `A sea round a buoy, of sharpness ${sharpness}.`,
    waveSummary: (length: string, height: string, speed: string) =>
      `${length} m long and ${height} m high, it travels at ${speed} m/s`,
    seaSummary: (count: string, length: string) =>
      `Waves added together: ${count}. The tallest of them is ${length} m long`,
    flat: 'With a sharpness of 0 there are no waves',
    floatReadout: (height: string) => `float at ${height} m`,
    seaReadout: (height: string) => `significant wave height ${height} m`,
    counting: 'counting waves…',
    wouldBreak: 'A real wave would break: it cannot be higher than 0.142 of its length.',
    seaWouldBreak: 'A real sea is never this steep. Its crests would break first.',
    heightMap: {
      csv: 'height map as CSV',
      image: 'height map as image',
      corner: 'Height above still water (m) at y (m) down and x (m) across',
      range: (low: string, high: string) =>
        `Height above still water: black is ${low} m, and white is ${high} m`,
      size: (side: string) => `The map is ${side} m on each side.`,
    },
    scenes: {
      orbits: {
        title: 'Orbits',
        note: 'The wave travels, but the water only goes round in circles.',
      },
      rolling: {
        title: 'Rolling',
        note: 'Ride along with the wave. A pen inside a rolling wheel draws it.',
      },
      breaking: {
        title: 'Too steep',
        note: 'Crests are sharper than a sine’s, and troughs flatter. These would break.',
      },
      swell: {
        title: 'Swell',
        note: 'Long, low and nearly a sine. It would keep up with a car in town.',
      },
      sea: {
        title: 'Sea',
        note: 'Two dozen simple waves, and the surface never looks the same twice.',
      },
      crossing: {
        title: 'Crossing',
        note: 'Only two waves: peaks where crests meet, and hollows where troughs do.',
      },
    },
    graphs: {
      float: {
        title: 'Float',
        axis: 'height, m',
        trochoid: 'trochoid',
        period: (period: string) => `Period ${period} s`,
        note: (rounds: string) =>
          `On a trochoid it spends longer low than high. Steps of Newton’s method for the last height: ${rounds}.`,
        seaNote:
          'When several waves are added, they drift in and out of step, so tall crests come in groups.',
      },
      depth: {
        title: 'Orbits',
        across: 'depth, m',
        up: 'radius, m',
        halves: (depth: string) => `Halved every ${depth} m down`,
        cursor: (radius: string, depth: string) => `${radius} m at ${depth} m deep`,
        note: 'Half a wavelength down, only 4 % of the motion is left. A diver there hardly feels the storm.',
      },
      speed: {
        title: 'Speed',
        across: 'length, m',
        up: 'speed, m/s',
        note: 'Four times as long is twice as fast, whatever the height. Tap to choose a length.',
      },
      heights: {
        title: 'Wave heights',
        up: 'waves counted',
        significant: (height: string) => `Significant: ${height} m`,
        note: (count: string, rule: string) =>
          `Of ${count} waves, the highest third is coloured, and the line is its mean. Four times the surface’s standard deviation is ${rule} m.`,
      },
    },
    explain: {
      idea: 'In a wave on deep water, each drop goes round in a circle: forwards under a crest, and back under a trough. Only the shape travels. Neighbouring drops are a little out of step, which crowds them into sharp crests and spreads them into flat troughs. The same curve, a trochoid, is drawn by a pen fixed inside a wheel that rolls under a rail.',
      toDish: 'See small ripples, where short ones are faster',
      equation: 'As the wheel turns through the angle θ, the pen is at:',
      symbols:
        'Λ is the wavelength, R the sharpness and c the speed. a is the wheel’s radius, and b the pen’s distance from its hub. At a depth d the circles shrink by exp(−2πd/Λ).',
      float: {
        title: 'The float',
        words:
          'It is moored at one x, and no formula gives θ from x. Newton’s method guesses θ, sees how far x misses, and corrects the guess along the slope. Each step about doubles the right digits.',
      },
      sea: {
        title: 'The sea',
        words:
          'The heights of many waves are added, with the same energy in all as the single wave has. Two dozen gauges count the waves that pass. The significant height is the mean of the highest third, which is about what a sailor would report.',
      },
      limits: [
        'The water is deep and has no friction, and surface tension is left out.',
        'One trochoid is an exact solution, but its water swirls in a way that wind cannot cause. Real waves also carry water slowly forwards, and steep ones are up to 9 % faster.',
        'The breaking limit comes from the theory of real waves. A trochoid itself never breaks.',
        'Adding heights is right only for gentle waves. Their sizes follow the spectrum of a wind sea.',
        'Heights are drawn to scale, but the float is not. The light is chosen for looks.',
      ],
    },
  },
  ja: {
    wavelength: '波長',
    sharpness: 'とがり',
    sea: '3D の海',
    circle: '転がる円',
    orbits: '水の軌道',
    sine: '正弦波',
    limit: '砕波の限界',
    follow: '波と進む',
    waves: '重ねる波の数',
    spread: '向きの広がり',
    turn: '見る向き',
    breaksMark: '砕ける',
    sineKey: '同じ高さの正弦波',
    waveHint: '浮きをドラッグ。水は上や横に引っぱれます',
    seaHint: 'ドラッグして見回せます',
    waveSubject: (sharpness) => `横から見た、とがり ${sharpness} のトロコイド波。`,
    seaSubject: (sharpness) => `ブイのまわりの、とがり ${sharpness} の海。`,
    waveSummary: (length, height, speed) =>
      `波長 ${length} m、波高 ${height} m、速さ ${speed} m/s で進みます`,
    seaSummary: (count, length) =>
      `${count} 個の波の重ね合わせ。最も高い成分の波長は ${length} m です`,
    flat: 'とがりが 0 のときは、波がありません',
    floatReadout: (height) => `浮きの高さ ${height} m`,
    seaReadout: (height) => `有義波高 ${height} m`,
    counting: '波を数えています…',
    wouldBreak: '本物の波なら砕けます。波高は波長の 0.142 倍を超えられません。',
    seaWouldBreak: '本物の海は、ここまで険しくなる前に波頭が砕けます。',
    heightMap: {
      csv: '高さマップの CSV',
      image: '高さマップの画像',
      corner: '静水面からの高さ (m)。縦は y (m)、横は x (m)',
      range: (low, high) => `静水面からの高さ：黒は ${low} m、白は ${high} m`,
      size: (side) => `マップの 1 辺は ${side} m です。`,
    },
    scenes: {
      orbits: { title: '円運動', note: '波は進みますが、水はその場で円を描くだけです。' },
      rolling: {
        title: '転がる円',
        note: '波と一緒に進んで見ると、転がる円の中のペンが波形を描きます。',
      },
      breaking: {
        title: '険しい波',
        note: '正弦波より山はとがり、谷は平らです。本物ならもう砕けます。',
      },
      swell: { title: 'うねり', note: '長く低い波は正弦波に近く、街を走る車ほどの速さです。' },
      sea: { title: '海', note: '単純な波を 24 個重ねるだけで、二度と同じ形になりません。' },
      crossing: {
        title: '交わる波',
        note: '波は 2 つだけ。山どうしが重なると高く、谷どうしでは深くなります。',
      },
    },
    graphs: {
      float: {
        title: '浮き',
        axis: '高さ [m]',
        trochoid: 'トロコイド',
        period: (period) => `周期 ${period} s`,
        note: (rounds) =>
          `トロコイド波では、低い所にいる時間のほうが長くなります。直前の高さは、ニュートン法 ${rounds} 回で求まりました。`,
        seaNote:
          'いくつかの波を重ねると、位相がそろったりずれたりするため、高い波はまとまってやって来ます。',
      },
      depth: {
        title: '水の軌道',
        across: '深さ [m]',
        up: '半径 [m]',
        halves: (depth) => `深さ ${depth} m ごとに半分`,
        cursor: (radius, depth) => `深さ ${depth} m で ${radius} m`,
        note: '波長の半分の深さでは、動きは 4 % しか残りません。そこにいるダイバーは、嵐をほとんど感じません。',
      },
      speed: {
        title: '速さ',
        across: '波長 [m]',
        up: '速さ [m/s]',
        note: '波高によらず、波長が 4 倍なら速さは 2 倍です。タップで波長を選べます。',
      },
      heights: {
        title: '波高の分布',
        up: '波の数',
        significant: (height) => `有義波高 ${height} m`,
        note: (count, rule) =>
          `${count} 個の波のうち、高いほうの 3 分の 1 に色をつけ、その平均を線で示します。海面の標準偏差の 4 倍は ${rule} m です。`,
      },
    },
    explain: {
      idea: '深い海の波では、水の粒は山で前へ、谷で後ろへと、その場で円を描きます。進むのは形だけです。となりの粒とは少しずつタイミングがずれるため、水は山に集まってとがり、谷では広がって平らになります。この曲線はトロコイドといい、レールの下を転がる円の中に固定したペンが描く曲線と同じです。',
      toDish: '短いほど速い、さざ波を見る',
      equation: '円が角度 θ だけ回ったとき、ペンの位置は次のとおりです。',
      symbols:
        'Λ は波長、R はとがり、c は速さです。a は円の半径、b は中心からペンまでの距離です。深さ d では、水の軌道の半径は exp(−2πd/Λ) 倍になります。',
      float: {
        title: '浮き',
        words:
          '浮きは一定の x につながれていますが、x から θ を求める公式はありません。ニュートン法では、θ を仮に決めて x のずれを調べ、傾きに沿って直します。1 回ごとに、正しい桁数がほぼ倍になります。',
      },
      sea: {
        title: '海',
        words:
          'たくさんの波の高さを足し合わせます。エネルギーの合計は、波が 1 つのときと同じです。24 台の波高計が、通り過ぎる波を数えます。有義波高は高いほうの 3 分の 1 の平均で、船乗りが目で見た波の高さに近い値です。',
      },
      limits: [
        '水は十分に深く、摩擦はないとしています。表面張力は考えていません。',
        'トロコイド波は厳密な解ですが、風では生じない向きの渦を含みます。本物の波は水を少しずつ前へ運び、険しい波は最大で 9 % 速く進みます。',
        '砕波の限界は、本物の波の理論による値です。トロコイド波そのものは砕けません。',
        '高さの足し算が正しいのは、おだやかな波だけです。それぞれの大きさは、風波のスペクトルに従っています。',
        '波の高さは実際の比率で描いていますが、浮きは違います。光は見た目のために選んだものです。',
      ],
    },
  },
});
