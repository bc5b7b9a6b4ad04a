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
  },
});
