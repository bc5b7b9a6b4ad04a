import { translated } from '../../core/text.ts';

export const text = translated({
  en: { enlarge: 'Enlarge', enlargeGraph: 'Enlarge graph', close: 'Close', seconds: 'time, s' },
  ja: { enlarge: '拡大', enlargeGraph: 'グラフを拡大', close: '閉じる', seconds: '時間 [s]' },
});
