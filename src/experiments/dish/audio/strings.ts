import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    sound: 'Sound',
    smallSpeakers: 'Small speakers lose tones under 100\u00a0Hz. Try headphones.',
    halfTone: 'Add f/2',
    halfToneHint: 'The note of the ripples, an octave below the shaking',
  },
});
