import { translated } from '../../../core/text.ts';
import type { MicrophoneFault } from '../../../platform/sound/microphone.ts';

const LETTERS = ['C', 'C♯', 'D', 'D♯', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'A♯', 'B'];
const SYLLABLES = ['ド', 'ド♯', 'レ', 'レ♯', 'ミ', 'ファ', 'ファ♯', 'ソ', 'ソ♯', 'ラ', 'ラ♯', 'シ'];

export const text = translated({
  en: {
    smallSpeakers: 'Small speakers lose tones under 100\u00a0Hz. Try headphones.',
    halfTone: 'Add f/2',
    halfToneHint: 'The note of the ripples, an octave below the shaking',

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
      failed: 'The microphone could not be started. Check the network, then try again.',
    } satisfies Record<MicrophoneFault, string>,
  },
  ja: {
    smallSpeakers: '100\u00a0Hz 未満の音は、イヤホンを使うとよく聞こえます。',
    halfTone: 'f/2 の音',
    halfToneHint: '波の振動数の音です。揺れの音より 1 オクターブ低くなります',

    asking: 'マイクを準備しています。拾った音がこの端末の外に送られることはありません。',
    listening: '聞き取り中',
    invitation: '声や口笛を聞かせてください',
    following: 'この音で振動中',
    folded: (octaves) => `${octaves} オクターブ下で振動中`,
    noteName: (step, octave) => `${SYLLABLES[step]}${String(octave).replace('-', '−')}`,
    hertz: (value) => `${value}\u00a0Hz`,
    tick: (hertz) => (hertz < 1000 ? `${hertz}` : `${hertz / 1000}\u00a0kHz`),
    level: '音の大きさ（デシベル）',
    spectrum: '音のスペクトル',

    faults: {
      denied:
        'マイクの使用が許可されていません。このサイトの設定で許可してから、もう一度お試しください。',
      absent: 'マイクが見つかりません。接続してから、もう一度お試しください。',
      busy: 'マイクはほかで使用中です。通話や録音を終えてから、もう一度お試しください。',
      unplugged: 'マイクが外れたかオフになったため、聞き取りを止めました。',
      insecure: 'マイクは安全な接続のページでしか使えません。このページを https で開いてください。',
      failed: 'マイクを起動できませんでした。接続を確認してから、もう一度お試しください。',
    },
  },
});
