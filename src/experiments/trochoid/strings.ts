import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    wavelength: 'Wavelength',
    sharpness: 'Sharpness',
    sea: '3-D sea',
    circle: 'Rolling wheel',
    orbits: 'Paths of the water',
    sine: 'Sine wave',
    limit: 'Breaking limit',
    follow: 'Follow the wave',
    waves: 'Number of waves',
    spread: 'Range of directions',
    turn: 'View direction',
    breaksMark: 'breaks',
    waveHint: 'Drag the float, or drag the water to change the wave.',
    seaHint: 'Drag to look around.',
    waveSubject: (sharpness: string) =>
      `An ocean wave seen from the side. Its sharpness is ${sharpness}.`,
    seaSubject: (sharpness: string) =>
      `The sea around a float. The sharpness of its waves is ${sharpness}.`,
    waveSummary: (length: string, height: string, speed: string) =>
      `The wave is ${length} m long and ${height} m high. It travels at ${speed} m/s.`,
    seaSummary: (count: string, length: string) =>
      `The number of waves added together is ${count}. The tallest has a wavelength of ${length} m.`,
    flat: 'The sharpness is 0, so there are no waves.',
    floatReadout: (height: string) => `float at ${height} m`,
    seaReadout: (height: string) => `significant wave height ${height} m`,
    counting: 'counting waves…',
    wouldBreak:
      'A real wave would break. Its height cannot be more than 0.142 times its wavelength.',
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
        title: 'Circles',
        note: 'The wave travels forwards, but the water only moves in circles.',
      },
      rolling: {
        title: 'Rolling',
        note: 'The view moves with the wave. A pen inside a rolling wheel draws the shape of the wave.',
      },
      breaking: {
        title: 'Too steep',
        note: 'The crests are sharper than those of a sine wave, and the troughs are flatter. A real wave would break.',
      },
      swell: {
        title: 'Swell',
        note: 'A long, low wave is almost a sine wave. This one is as fast as a car in a town.',
      },
      sea: {
        title: 'Sea',
        note: 'When 24 simple waves are added together, the surface never repeats.',
      },
      crossing: {
        title: 'Crossing',
        note: 'Two waves cross. The water is highest where crests meet, and lowest where troughs meet.',
      },
    },
    graphs: {
      float: {
        title: 'Float',
        axis: 'height, m',
        trochoid: 'this wave',
        period: (period: string) => `Period ${period} s`,
        note: (rounds: string) =>
          `The troughs are wider than the crests, so the float is low for longer than it is high. Each height is found by Newton’s method. The number of corrections for the latest one was ${rounds}.`,
        seaNote:
          'The crests of the different waves line up at some times and not at others. So tall waves come in groups.',
      },
      depth: {
        title: 'Circles and depth',
        across: 'depth, m',
        up: 'radius, m',
        halves: (depth: string) => `The radius halves every ${depth} m`,
        cursor: (radius: string, depth: string) => `${radius} m at a depth of ${depth} m`,
        note: 'At a depth of half a wavelength, the radius of the water’s circles is only 4 % of the radius at the surface. A diver there hardly feels the waves.',
      },
      speed: {
        title: 'Speed',
        across: 'wavelength, m',
        up: 'speed, m/s',
        note: 'A wave with four times the wavelength travels twice as fast. The height makes no difference. Tap the graph to choose a wavelength.',
      },
      heights: {
        title: 'Wave heights',
        up: 'number of waves',
        significant: (height: string) => `Significant wave height ${height} m`,
        note: (count: string, rule: string) =>
          `${count} waves have been counted. The highest third are coloured. The line marks their mean height, which is called the significant wave height. In theory it is about four times the standard deviation of the surface’s height, which gives ${rule} m.`,
      },
    },
  },
  ja: {
    wavelength: '波長',
    sharpness: 'とがり具合',
    sea: '立体の海',
    circle: '転がる円',
    orbits: '水の円運動',
    sine: '正弦波',
    limit: '波が砕ける限界',
    follow: '波と一緒に進む',
    waves: '重ねる波の数',
    spread: '向きの広がり',
    turn: '見る向き',
    breaksMark: '砕ける',
    waveHint: '浮きをドラッグできます。水をドラッグすると波が変わります。',
    seaHint: 'ドラッグして見回せます。',
    waveSubject: (sharpness) => `横から見た海の波。とがり具合は ${sharpness} です。`,
    seaSubject: (sharpness) => `浮きのまわりの海。波のとがり具合は ${sharpness} です。`,
    waveSummary: (length, height, speed) =>
      `波長 ${length} m、波高 ${height} m の波が、速さ ${speed} m/s で進みます。`,
    seaSummary: (count, length) =>
      `${count} 個の波を重ね合わせています。最も高い波の波長は ${length} m です。`,
    flat: 'とがり具合が 0 なので、波はありません。',
    floatReadout: (height) => `浮きの高さ ${height} m`,
    seaReadout: (height) => `有義波高 ${height} m`,
    counting: '波を数えています…',
    wouldBreak: '実際の波なら砕けます。波高は、波長の 0.142 倍を超えられません。',
    seaWouldBreak: '実際の海では、ここまで急になる前に波の山が砕けます。',
    heightMap: {
      csv: '高さマップの CSV',
      image: '高さマップの画像',
      corner: '静水面からの高さ (m)。縦は y (m)、横は x (m)',
      range: (low, high) => `静水面からの高さ：黒は ${low} m、白は ${high} m`,
      size: (side) => `マップの 1 辺は ${side} m です。`,
    },
    scenes: {
      orbits: { title: '円運動', note: '波は進みますが、水はその場で円運動をするだけです。' },
      rolling: {
        title: '転がる円',
        note: '波と一緒に進みながら見ています。転がる円の中のペンが、波形を描きます。',
      },
      breaking: {
        title: '急な波',
        note: '正弦波より山はとがり、谷は平らです。実際の波なら砕けます。',
      },
      swell: {
        title: 'うねり',
        note: '波長が長くて低い波は、正弦波に近い形です。この波は、街を走る車ほどの速さです。',
      },
      sea: {
        title: '海',
        note: '単純な波を 24 個重ね合わせるだけで、海面は二度と同じ形になりません。',
      },
      crossing: {
        title: '交わる波',
        note: '2 つの波が交わります。山と山が重なると高くなり、谷と谷が重なると低くなります。',
      },
    },
    graphs: {
      float: {
        title: '浮き',
        axis: '高さ [m]',
        trochoid: 'この波',
        period: (period) => `周期 ${period} s`,
        note: (rounds) =>
          `山より谷のほうが広いので、浮きは低い所にいる時間のほうが長くなります。高さはニュートン法で求めています。直前の計算では、${rounds} 回修正しました。`,
        seaNote:
          'いくつかの波を重ね合わせると、位相がそろったりずれたりします。そのため、高い波は何回か続けて来ます。',
      },
      depth: {
        title: '円運動と深さ',
        across: '深さ [m]',
        up: '半径 [m]',
        halves: (depth) => `深さ ${depth} m ごとに半径は半分`,
        cursor: (radius, depth) => `深さ ${depth} m で ${radius} m`,
        note: '波長の半分の深さでは、円運動の半径は水面での 4 % しかありません。そこにいるダイバーは、波をほとんど感じません。',
      },
      speed: {
        title: '速さ',
        across: '波長 [m]',
        up: '速さ [m/s]',
        note: '波高によらず、波長が 4 倍になると速さは 2 倍になります。グラフをタップすると、波長を選べます。',
      },
      heights: {
        title: '波高の分布',
        up: '波の数',
        significant: (height) => `有義波高 ${height} m`,
        note: (count, rule) =>
          `${count} 個の波のうち、高いほうから 3 分の 1 に色をつけています。線はその平均で、有義波高といいます。理論では、海面の高さの標準偏差の約 4 倍（${rule} m）になります。`,
      },
    },
  },
});
