import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    shadow: 'Light on a screen',
    intensity: 'Amplitude map',
    freeze: 'Hold the waves still with a strobe',
    extraWater: 'More water on a wide screen',
  },
  ja: {
    shadow: 'スクリーンに投影',
    intensity: '振幅の分布',
    freeze: 'ストロボで波を止めて見る',
    extraWater: '横長の画面で水面を広げる',
  },
});
