import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    enlarge: 'Enlarge',
    enlargeGraph: 'Enlarge graph',
    close: 'Close',
    play: 'Play',
    pause: 'Pause',
    seconds: 'time, s',
  },
  ja: {
    enlarge: '拡大',
    enlargeGraph: 'グラフを拡大',
    close: '閉じる',
    play: '再生',
    pause: '一時停止',
    seconds: '時間 [s]',
  },
});
