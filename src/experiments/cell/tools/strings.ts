import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    about:
      'This tool finds the threshold at eleven frequencies. It shakes a copy of this dish with one tone and no meniscus, and finds the shaking strength at which tiny waves neither grow nor shrink.',
    missed: (frequencies: string) =>
      `No threshold was found at ${frequencies} Hz. Either it is above the greatest shaking strength, or the waves are too short for this model.`,
  },
  ja: {
    about:
      '11 通りの振動数で、しきい値を求めます。メニスカスのない同じ容器を 1 つの音で揺らし、ごく小さな波が成長も減衰もしない揺れの強さを探します。',
    missed: (frequencies) =>
      `${frequencies} Hz では、しきい値が見つかりませんでした。しきい値が揺れの強さの上限を超えているか、波長が短すぎて計算できません。`,
  },
});
