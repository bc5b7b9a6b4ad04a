import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    noPicture: 'The browser gave no picture.',
    noFrames: 'The browser recorded no frames.',
  },
  ja: {
    noPicture: 'ブラウザが画像を作れませんでした。',
    noFrames: 'ブラウザが映像を記録できませんでした。',
  },
});
