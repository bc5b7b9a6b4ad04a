import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    addedMeniscus: (height: string) =>
      `A ${height}\u00a0mm meniscus was added, so quiet sound makes rings.`,
    addedFilm: 'A greasy film was added to steady the figures.',
  },
  ja: {
    addedMeniscus: (height) =>
      `小さい音でも輪ができるよう、${height}\u00a0mm のメニスカスをつけました。`,
    addedFilm: '模様を安定させるため、油膜をつけました。',
  },
});
