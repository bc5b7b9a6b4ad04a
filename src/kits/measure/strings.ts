import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    applying: 'Waiting for the new settings to take effect.',
    measuredWith: 'Measured with',
    spectrum: {
      name: 'Spectrum',
      picture: 'The surface’s two-dimensional spectrum',
      about: 'Opposite spots are one wave: the farther out, the shorter.',
      ring: (ring: string, resolution: string) =>
        `The ring is at k = ${ring} per mm. The surface’s edges blur it by about ${resolution}.`,
      flat: 'There are no waves to measure.',
    },
    onset: {
      name: 'Onset',
      band: 'Frequencies',
      idle: 'No onsets found yet.',
      shaking: (frequency: string) => `Shaking at ${frequency} Hz…`,
      rate: (frequency: string, amplitude: string, rate: string) =>
        `${frequency} Hz, ${amplitude} g: rate\u00a0${rate}/s`,
      found: (count: string) => `Onsets found: ${count}`,
      simulated: 'This dish',
      failed: 'The sweep could not run. Reload the app, and try again.',
    },
    sweep: {
      start: 'Sweep',
      cancel: 'Stop',
      progress: 'Progress of the sweep',
      step: 'the sweep',
      shown: 'Results on show',
      noneShown: 'None',
      numbered: (number: string, range: string) => `Sweep ${number}: ${range}`,
      otherSettings: (settings: string) =>
        `This sweep was made with other settings, which Record stores with it: ${settings}.`,
    },
  },
  ja: {
    applying: '新しい条件が反映されるのを待っています。',
    measuredWith: '測定の道具',
    spectrum: {
      name: 'スペクトル',
      picture: '液面の 2 次元スペクトル',
      about: '向かい合う 2 点が 1 つの波で、外側ほど短い波です。',
      ring: (ring, resolution) =>
        `輪は k = ${ring} /mm にあります。液面の広さによるぼけは約 ${resolution} /mm です。`,
      flat: '測れる波がありません。',
    },
    onset: {
      name: 'しきい値',
      band: '振動数の範囲',
      idle: 'まだ測っていません。',
      shaking: (frequency) => `${frequency} Hz で揺らしています…`,
      rate: (frequency, amplitude, rate) => `${frequency} Hz、${amplitude} g：成長率 ${rate} /s`,
      found: (count) => `しきい値が ${count} 個見つかりました`,
      simulated: 'この容器',
      failed: '自動測定を実行できませんでした。再読み込みして、もう一度お試しください。',
    },
    sweep: {
      start: '自動測定',
      cancel: '中止',
      progress: '自動測定の進み具合',
      step: '自動測定',
      shown: '表示する結果',
      noneShown: 'なし',
      numbered: (number, range) => `${number} 回目：${range}`,
      otherSettings: (settings) =>
        `この結果は別の条件（${settings}）で測ったものです。その条件とともに記録されます。`,
    },
  },
});
