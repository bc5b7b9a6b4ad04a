import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    about:
      'At five frequencies it shakes a copy of this dish, measures how fast faint waves grow, and closes in on the amplitude at which they neither grow nor die.',
    missed: (frequencies: string) =>
      `No onset was found within the shaker’s range at ${frequencies} Hz.`,
  },
  ja: {
    about:
      '5 つの振動数で同じ容器を揺らし、かすかな波の成長率を測って、増えも減りもしない振幅を探します。',
    missed: (frequencies) =>
      `${frequencies} Hz では、揺らせる範囲にしきい値が見つかりませんでした。`,
  },
});
