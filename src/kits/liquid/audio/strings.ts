import { translated } from '../../../core/text.ts';
import type { MicrophoneFault } from '../../../platform/sound/microphone.ts';

const LETTERS = ['C', 'C♯', 'D', 'D♯', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'A♯', 'B'];
const SYLLABLES = ['ド', 'ド♯', 'レ', 'レ♯', 'ミ', 'ファ', 'ファ♯', 'ソ', 'ソ♯', 'ラ', 'ラ♯', 'シ'];

const inOctaves = (count: number): string => `${count} ${count === 1 ? 'octave' : 'octaves'}`;

export const text = translated({
  en: {
    pages: { level: 'Volume', steps: 'Tuning', sweep: 'Sweep' },
    toneLevel: 'Volume',
    stepsHint: 'Change the frequency by a small step',
    sweep: { from: 'From', to: 'To', rate: 'Rate', start: 'Start', stop: 'Stop' },
    smallSpeakers: 'Under 100\u00a0Hz, use a large speaker or headphones.',
    halfTone: 'Octave below',
    halfToneHint: 'A second tone sounds at half the frequency.',

    file: {
      open: 'File',
      play: 'Play the file',
      pause: 'Pause the file',
      close: 'Close the file',
      level: 'Volume',
      position: 'Position in the file',
      timeOf: (time: string, duration: string) => `${time} of ${duration}`,
      tooLarge: (name: string, megabytes: number) =>
        `“${name}” is larger than ${megabytes}\u00a0MB. Choose a smaller file.`,
      tooLong: (name: string, minutes: number) =>
        `“${name}” is longer than ${minutes} minutes. Choose a shorter file.`,
      unreadable: (name: string) =>
        `“${name}” could not be read as sound. It may be damaged, or of a kind that this browser cannot play. Try an MP3 or WAV file.`,
    },

    asking: 'Waiting for the microphone. The sound never leaves this device.',
    listening: 'Listening',
    invitation: 'Hum, sing or whistle.',
    following: 'Shaking at this note',
    noNote: 'No note is playing.',
    lowered: (octaves: number) => `Shaking ${inOctaves(octaves)} lower`,
    raised: (octaves: number) => `Shaking ${inOctaves(octaves)} higher`,
    shakenAt: (frequency: string) => `shaking at ${frequency}`,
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
    pages: { level: '音量', steps: '微調整', sweep: '連続変化' },
    toneLevel: '音量',
    stepsHint: '振動数を少しずつ変える',
    sweep: { from: 'はじめ', to: 'おわり', rate: '速さ', start: '開始', stop: '停止' },
    smallSpeakers: '100\u00a0Hz 未満では、大きなスピーカーかイヤホンが必要です。',
    halfTone: '低い音も',
    halfToneHint: '揺れの半分の振動数の音も鳴らします。',

    file: {
      open: 'ファイル',
      play: 'ファイルを再生',
      pause: 'ファイルを一時停止',
      close: 'ファイルを閉じる',
      level: '音量',
      position: '再生位置',
      timeOf: (time, duration) => `${duration} のうち ${time}`,
      tooLarge: (name, megabytes) =>
        `「${name}」は ${megabytes}\u00a0MB を超えています。もっと小さいファイルを選んでください。`,
      tooLong: (name, minutes) =>
        `「${name}」は ${minutes} 分を超えています。もっと短いファイルを選んでください。`,
      unreadable: (name) =>
        `「${name}」を音声として読み込めませんでした。壊れているか、このブラウザでは再生できない形式です。MP3 か WAV のファイルをお試しください。`,
    },

    asking: 'マイクを準備しています。拾った音がこの端末の外に送られることはありません。',
    listening: '聞き取り中',
    invitation: '声や口笛を聞かせてください',
    following: 'この音で振動中',
    noNote: '音程のある音はありません',
    lowered: (octaves) => `${octaves} オクターブ下で振動中`,
    raised: (octaves) => `${octaves} オクターブ上で振動中`,
    shakenAt: (frequency) => `${frequency} で振動中`,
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
