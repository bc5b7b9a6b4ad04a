import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    shadow: 'Light on a screen',
    intensity: 'Amplitude map',
    freeze: 'Freeze with a strobe',
    extraWater: 'More water on a wide screen',
  },
  ja: {
    shadow: 'スクリーンに投影',
    intensity: '振幅の分布',
    freeze: 'ストロボで止める',
    extraWater: '横長の画面で水面を広げる',
  },
});
