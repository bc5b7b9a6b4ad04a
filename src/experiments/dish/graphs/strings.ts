import { translated } from '../../../core/text.ts';

function count(number: string, thing: string): string {
  return `${number} ${thing}${number === '1' ? '' : 's'}`;
}

export const text = translated({
  en: {
    gauge: {
      cappedNote:
        'Real liquid would splash. The model cannot show that, so it shakes less strongly than you asked.',
      note: 'Waves grow when the shaking is stronger than the threshold. 1 g is the acceleration of gravity.',
      title: 'Shaking strength',
      unshaken: 'Not shaking',
      multiple: (amplitude: string, times: string) =>
        `${amplitude} × gravity is ${times} × the threshold`,
      threshold: 'Threshold',
      splash: 'Splashing',
      inG: (amplitude: string) => `${amplitude} g`,
      about: (amplitude: string) => `≈ ${amplitude} g`,
      capped: (times: string) => `Limited to ${times} × the threshold`,
    },

    stability: {
      longFrequency: 'shaking frequency, Hz',
      title: 'Stability',
      nearPicture:
        'The shaking strength at which waves grow in this dish, near the current frequency',
      wholePicture:
        'The shaking strengths at which waves grow and the liquid splashes, at every frequency',
      withKeys: (picture: string) =>
        `${picture}. Choose a point with the arrow keys, and press Enter to use it.`,
      crosshair: (frequency: string, amplitude: string) => `${amplitude} g at ${frequency} Hz`,
      frequency: 'Hz',
      amplitude: 'shaking strength, g',
      flat: 'no waves',
      onset: (amplitude: string, frequency: string) =>
        `Threshold with no walls: ${amplitude} g at ${frequency} Hz`,
      onsetKey: 'Threshold with no walls',
      tonguesKey: 'Waves grow',
      splashKey: 'Splashing',
      nowKey: 'Now',
      previous: 'Previous resonance',
      next: 'Next resonance',
      wholeRange: 'All frequencies',
      roundMode: (diameters: string, circles: string) =>
        `The first pattern to appear has ${count(diameters, 'nodal diameter')} and ${count(circles, 'nodal circle')}, where the surface stays still.`,
      squareMode: (across: string, up: string) =>
        `The first pattern to appear is ${across} half wavelengths wide and ${up} high.`,
      numberedMode: (place: string) =>
        `The first pattern to appear is number ${place} of this shape’s patterns, counting from the longest wavelength.`,
      denseModes:
        'So many patterns fit this dish that one of them resonates at any frequency near here.',
      noTips: 'No wave with half the shaking frequency fits in this dish.',
      tapTongue:
        'Each small dot is a resonance, where waves grow most easily. Tap one to shake the dish at its frequency.',
      tapAnywhere: 'Tap the graph to use that frequency and shaking strength.',
      crowded: 'The resonances overlap here, so only some of them are drawn.',
      noneHere: 'These resonances need stronger shaking than you can set.',
      noneFurther: 'There is no further resonance in that direction that the shaking can reach.',
      failed: 'The graph could not be calculated. Open this tab again to try once more.',
    },
  },
  ja: {
    gauge: {
      cappedNote:
        '本物の液体ならしぶきが飛びます。このモデルでは再現できないため、設定より弱く揺らしています。',
      note: '揺れがしきい値より強いと、波が成長します。1 g は重力加速度の大きさです。',
      title: '揺れの強さ',
      unshaken: '揺れなし',
      multiple: (amplitude, times) => `重力の ${amplitude} 倍（しきい値の ${times} 倍）`,
      threshold: 'しきい値',
      splash: 'しぶき',
      inG: (amplitude) => `${amplitude} g`,
      about: (amplitude) => `≈ ${amplitude} g`,
      capped: (times) => `しきい値の ${times} 倍に制限しています`,
    },

    stability: {
      longFrequency: '揺れの振動数 [Hz]',
      title: '安定性',
      nearPicture: '今の振動数の近くで、この容器の波が成長する揺れの強さ',
      wholePicture: 'すべての振動数での、波が成長する揺れの強さと、しぶきが飛ぶ揺れの強さ',
      withKeys: (picture) =>
        `${picture}。矢印キーで点を選んで Enter キーを押すと、その条件になります。`,
      crosshair: (frequency, amplitude) => `${frequency} Hz で ${amplitude} g`,
      frequency: 'Hz',
      amplitude: '揺れの強さ [g]',
      flat: '波は立たない',
      onset: (amplitude, frequency) => `壁がないときのしきい値：${frequency} Hz で ${amplitude} g`,
      onsetKey: '壁がないときのしきい値',
      tonguesKey: '波が成長する範囲',
      splashKey: 'しぶき',
      nowKey: '現在',
      previous: '前の共振',
      next: '次の共振',
      wholeRange: 'すべての振動数',
      roundMode: (diameters, circles) =>
        `最初に現れる模様の節線（液面が動かない線）は、直径が ${diameters} 本、円が ${circles} 本です。`,
      squareMode: (across, up) =>
        `最初に現れる模様では、半波長が横に ${across} 個、縦に ${up} 個並びます。`,
      numberedMode: (place) =>
        `最初に現れるのは、この形の容器にできる模様のうち、波長が ${place} 番目に長いものです。`,
      denseModes: 'この容器にできる模様はとても多いため、このあたりではどの振動数でも共振します。',
      noTips: '揺れの半分の振動数の波は、この容器には収まりません。',
      tapTongue:
        '小さな点は、共振して波が最も成長しやすいところです。タップすると、その振動数で揺らします。',
      tapAnywhere: 'グラフをタップすると、その振動数と揺れの強さになります。',
      crowded: 'このあたりは多くの共振が重なるため、一部だけを描いています。',
      noneHere: 'ここで共振させるには、設定できる範囲より強い揺れが必要です。',
      noneFurther: 'この先には、設定できる揺れの強さで起こる共振はありません。',
      failed: 'グラフを計算できませんでした。このタブを開き直すと、もう一度計算します。',
    },
  },
});
