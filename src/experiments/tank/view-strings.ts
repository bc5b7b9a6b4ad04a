import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    shadow: 'Light on a screen',
    intensity: 'Average intensity',
    freeze: 'Freeze with a strobe',
  },
  ja: {
    shadow: 'スクリーンに投影',
    intensity: '波の強さ（時間平均）',
    freeze: 'ストロボで止める',
  },
});
