import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    applying: 'Waiting for the new settings to take effect.',
    measuredWith: 'Measured with',
    spectrum: {
      name: 'Spectrum',
      picture: 'The surface’s two-dimensional spectrum',
      about:
        'Each pair of opposite spots is one wave. Spots further from the centre are shorter waves.',
      ring: (ring: string, resolution: string) =>
        `The ring shows the wavenumber, 2π ÷ wavelength. It is ${ring} per mm, and the ring is about ${resolution} per mm wide.`,
      flat: 'There are no waves to measure.',
    },
    onset: {
      name: 'Threshold',
      band: 'Frequencies',
      idle: 'Tap Sweep to find the threshold at each frequency.',
      shaking: (frequency: string) => `Shaking at ${frequency} Hz…`,
      rate: (frequency: string, amplitude: string, rate: string) =>
        `${frequency} Hz, ${amplitude} × gravity: growth rate\u00a0${rate}/s`,
      found: (count: string) => `Thresholds found: ${count}`,
      simulated: 'This dish',
      failed: 'The sweep could not run. Reload the app, and try again.',
    },
    sweep: {
      start: 'Sweep',
      cancel: 'Stop',
      progress: 'Progress of the sweep',
      step: 'the sweep',
      shown: 'Results to show',
      noneShown: 'None',
      numbered: (number: string, range: string) => `Sweep ${number}: ${range}`,
      otherSettings: (settings: string) =>
        `This sweep was made with different settings: ${settings}. Record saves those settings with it.`,
    },
  },
  ja: {
    applying: '新しい条件が反映されるのを待っています。',
    measuredWith: '測定の道具',
    spectrum: {
      name: 'スペクトル',
      picture: '液面の 2 次元スペクトル',
      about: '向かい合う 2 つの点が、1 つの波を表します。中心から遠い点ほど、波長の短い波です。',
      ring: (ring, resolution) =>
        `輪は波数（2π ÷ 波長）を表します。波数は ${ring} /mm で、輪の幅は約 ${resolution} /mm です。`,
      flat: '測れる波がありません。',
    },
    onset: {
      name: 'しきい値',
      band: '振動数の範囲',
      idle: '「連続測定」を押すと、振動数ごとにしきい値を測ります。',
      shaking: (frequency) => `${frequency} Hz で揺らしています…`,
      rate: (frequency, amplitude, rate) =>
        `${frequency} Hz、重力の ${amplitude} 倍：成長率 ${rate} /s`,
      found: (count) => `しきい値が ${count} 個見つかりました`,
      simulated: 'この容器',
      failed: '連続測定を実行できませんでした。再読み込みして、もう一度お試しください。',
    },
    sweep: {
      start: '連続測定',
      cancel: '中止',
      progress: '連続測定の進み具合',
      step: '連続測定',
      shown: '表示する結果',
      noneShown: 'なし',
      numbered: (number, range) => `${number} 回目：${range}`,
      otherSettings: (settings) =>
        `この結果は別の条件（${settings}）で測ったものです。その条件とともに記録されます。`,
    },
  },
});
