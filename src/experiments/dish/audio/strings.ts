import { translated } from '../../../core/text.ts';
import type { MicrophoneFault } from '../../../platform/microphone.ts';

const LETTERS = ['C', 'C♯', 'D', 'D♯', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'A♯', 'B'];

export const text = translated({
  en: {
    sound: 'Sound',
    smallSpeakers: 'Small speakers lose tones under 100\u00a0Hz. Try headphones.',
    halfTone: 'Add f/2',
    halfToneHint: 'The note of the ripples, an octave below the shaking',

    microphone: 'Microphone',
    asking: 'Waiting for the microphone. What it hears never leaves this device.',
    listening: 'Listening',
    invitation: 'Hum, sing or whistle',
    following: 'Shaking at this note',
    folded: (octaves: number) => `Folded down ${octaves} ${octaves === 1 ? 'octave' : 'octaves'}`,
    /** `step` counts semitones above C. */
    noteName: (step: number, octave: number) =>
      `${LETTERS[step]}${String(octave).replace('-', '−')}`,
    hertz: (value: string) => `${value}\u00a0Hz`,
    tick: (hertz: number) => (hertz < 1000 ? `${hertz}` : `${hertz / 1000}\u00a0kHz`),
    level: 'Sound level in decibels',
    spectrum: 'Spectrum of the sound',

    faults: {
      denied:
        'Permission to use the microphone was denied. Allow it in this site’s settings, then try again.',
      absent: 'No microphone was found. Plug one in, then try again.',
      busy: 'The microphone is busy. End any call or recording that is using it, then try again.',
      unplugged: 'The microphone was unplugged or switched off, so listening has stopped.',
      insecure: 'The microphone works only on a secure page. Open this one with https.',
      failed: 'The microphone could not be started. Reload the page, then try again.',
    } satisfies Record<MicrophoneFault, string>,
  },
});
