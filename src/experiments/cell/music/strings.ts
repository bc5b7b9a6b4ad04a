import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    addedMeniscus: (height: string) =>
      `A ${height}\u00a0mm meniscus was added, so quiet sound makes rings.`,
  },
  ja: {
    addedMeniscus: (height) =>
      `小さい音でも輪ができるよう、${height}\u00a0mm のメニスカスをつけました。`,
  },
});
