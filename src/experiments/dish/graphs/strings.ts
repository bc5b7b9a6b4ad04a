import { translated } from '../../../core/text.ts';

function count(number: string, thing: string): string {
  return `${number} ${thing}${number === '1' ? '' : 's'}`;
}

export const text = translated({
  en: {
    gauge: {
      title: 'Shaking',
      unshaken: 'Not shaking',
      multiple: (amplitude: string, times: string) => `${amplitude} g is ${times} × threshold`,
      threshold: 'onset threshold',
      splash: 'splash',
      inG: (amplitude: string) => `${amplitude} g`,
      about: (amplitude: string) => `≈ ${amplitude} g`,
      capped: (times: string) => `Held to ${times} × threshold`,
    },

    stability: {
      title: 'Stability',
      nearPicture: 'The resonance tongues of this dish near the current frequency',
      wholePicture: 'The onset and the splash limit at every frequency',
      withKeys: (picture: string) =>
        `${picture}. Aim with the arrow keys, and press Enter to go there.`,
      crosshair: (frequency: string, amplitude: string) => `${amplitude} g at ${frequency} Hz`,
      frequency: 'Hz',
      amplitude: 'amplitude, g',
      flat: 'flat',
      onset: (amplitude: string, frequency: string) =>
        `With no walls: ${amplitude} g at ${frequency} Hz`,
      onsetKey: 'exact onset, no walls',
      tonguesKey: 'waves',
      splashKey: 'splash',
      nowKey: 'now',
      resonance: 'Resonance',
      previous: 'Previous resonance',
      next: 'Next resonance',
      wholeRange: 'Whole range',
      roundMode: (diameters: string, circles: string) =>
        `The first mode to wake has ${count(diameters, 'nodal diameter')} and ${count(circles, 'nodal circle')}.`,
      squareMode: (across: string, up: string) =>
        `The first mode to wake has ${across} by ${up} half waves.`,
      numberedMode: (place: string) =>
        `The first mode to wake is number ${place} of this shape, counted from the longest wave.`,
      denseModes: 'The modes lie so close together here that one is always in tune.',
      noTips: 'No wave that swings at half this frequency fits the dish.',
      tapTongue: 'Tap a dot to go to that tongue’s tip.',
      tapAnywhere: 'Tap the chart to go there.',
      crowded: 'The tongues merge here, and only some are drawn.',
      noneHere: 'These tongues need more than the shaker can give.',
      noneFurther: 'There is no further resonance within reach.',
      failed: 'The chart could not be computed. Open this tab again to retry.',
    },
  },
  ja: {
    gauge: {
      title: '揺れ',
      unshaken: '揺れなし',
      multiple: (amplitude, times) => `${amplitude} g はしきい値の ${times} 倍`,
      threshold: '発生のしきい値',
      splash: 'しぶき',
      inG: (amplitude) => `${amplitude} g`,
      about: (amplitude) => `≈ ${amplitude} g`,
      capped: (times) => `しきい値の ${times} 倍に制限中`,
    },

    stability: {
      title: '安定性',
      nearPicture: '現在の振動数の近くにある、この容器の共振域',
      wholePicture: '振動数ごとの、波が立つしきい値としぶきが飛ぶ限界',
      withKeys: (picture) =>
        `${picture}。矢印キーで位置を決めて Enter キーを押すと、その条件に移ります。`,
      crosshair: (frequency, amplitude) => `${frequency} Hz で ${amplitude} g`,
      frequency: 'Hz',
      amplitude: '振幅 [g]',
      flat: '平ら',
      onset: (amplitude, frequency) => `壁がなければ ${frequency} Hz で ${amplitude} g`,
      onsetKey: 'しきい値（壁なし）',
      tonguesKey: 'この容器の共振域',
      splashKey: 'しぶき',
      nowKey: '現在',
      resonance: '共振',
      previous: '前の共振',
      next: '次の共振',
      wholeRange: '全範囲',
      roundMode: (diameters, circles) =>
        `最初に現れるモードの節線は、直径が ${diameters} 本、円が ${circles} 本です。`,
      squareMode: (across, up) =>
        `最初に現れるモードでは、半波長が横に ${across} 個、縦に ${up} 個並びます。`,
      numberedMode: (place) =>
        `最初に立つのは、波長の長いほうから数えて ${place} 番目のモードです。`,
      denseModes: 'モードが密に並んでいるため、必ずどれかが共鳴します。',
      noTips: 'この振動数の半分で振動する波は、この容器には収まりません。',
      tapTongue: '点をタップすると、その共振域の先端に移ります。',
      tapAnywhere: 'グラフをタップすると、その条件に移ります。',
      crowded: 'このあたりは共振域が重なり合うため、一部だけを描いています。',
      noneHere: 'これらの共振域には、装置の限界を超える振幅が必要です。',
      noneFurther: 'この先には、届く範囲の共振はありません。',
      failed: 'グラフを計算できませんでした。このタブを開き直すと、もう一度計算します。',
    },
  },
});
