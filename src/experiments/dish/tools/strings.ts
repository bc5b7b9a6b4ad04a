import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    name: 'Onset',
    band: 'Frequencies',
    about:
      'At five frequencies it shakes a copy of this dish, measures how fast faint waves grow, and closes in on the amplitude at which they neither grow nor die.',
    idle: 'No onsets found yet.',
    shaking: (frequency: string) => `Shaking at ${frequency} Hz…`,
    rate: (frequency: string, amplitude: string, rate: string) =>
      `${frequency} Hz, ${amplitude} g: rate\u00a0${rate}/s`,
    found: (count: string) => `Onsets found: ${count}`,
    missed: (frequencies: string) =>
      `No onset was found within the shaker’s range at ${frequencies} Hz.`,
    simulated: 'This dish',
    failed: 'The sweep could not run. Reload the app, and try again.',
  },
  ja: {
    name: 'しきい値',
    band: '振動数の範囲',
    about:
      '5 つの振動数で同じ容器を揺らし、かすかな波の成長率を測って、増えも減りもしない振幅を探します。',
    idle: 'まだ測っていません。',
    shaking: (frequency) => `${frequency} Hz で揺らしています…`,
    rate: (frequency, amplitude, rate) => `${frequency} Hz、${amplitude} g：成長率 ${rate} /s`,
    found: (count) => `しきい値が ${count} 個見つかりました`,
    missed: (frequencies) =>
      `${frequencies} Hz では、揺らせる範囲にしきい値が見つかりませんでした。`,
    simulated: 'この容器',
    failed: '自動測定を実行できませんでした。再読み込みして、もう一度お試しください。',
  },
});
