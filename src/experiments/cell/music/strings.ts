import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    addedMeniscus: (height: string) =>
      `A ${height}\u00a0mm meniscus was added, so that a quiet sound makes rings.`,
    addedFilm: 'A greasy film was added to keep the patterns steady.',
  },
  ja: {
    addedMeniscus: (height) =>
      `小さい音でも同心円ができるよう、${height}\u00a0mm のメニスカスをつけました。`,
    addedFilm: '模様を安定させるため、油膜をつけました。',
  },
});
