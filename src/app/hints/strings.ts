import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    tap: 'Tap the water to make ripples.',
    sing: 'Tap Mic, and sing a long note.',
    dismiss: 'Close this hint',
  },
  ja: {
    tap: '水面をタップしてみましょう。',
    sing: '「マイク」を押して、歌ってみましょう。',
    dismiss: 'ヒントを閉じる',
  },
});
