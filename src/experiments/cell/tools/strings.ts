import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    about:
      'At eleven frequencies it shakes a copy of this dish with one tone and no meniscus, measures how fast faint waves grow, and closes in on the amplitude at which they neither grow nor die.',
    missed: (frequencies: string) =>
      `No onset was found at ${frequencies} Hz. Either it is beyond the shaker’s range, or the waves are too short for this model.`,
  },
  ja: {
    about:
      '11 の振動数で、メニスカスのない同じ容器を 1 つの音で揺らし、かすかな波の成長率を測って、増えも減りもしない振幅を探します。',
    missed: (frequencies) =>
      `${frequencies} Hz では、しきい値が見つかりませんでした。揺らせる範囲を超えているか、波がこのモデルには短すぎます。`,
  },
});
