import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    addedMeniscus: (height: string) =>
      `A ${height}\u00a0mm meniscus is added for now, so that a quiet sound makes rings.`,
    addedFilm: 'A greasy film is added for now, to keep the patterns steady.',
  },
  ja: {
    addedMeniscus: (height) =>
      `小さい音でも同心円ができるよう、${height}\u00a0mm のメニスカスを一時的につけています。`,
    addedFilm: '模様を安定させるため、油膜を一時的につけています。',
  },
});
