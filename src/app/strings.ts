import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    play: 'Play',
    pause: 'Pause',
    paused: 'paused',
    reset: 'Start again',
    dismiss: 'Dismiss',
    starting: 'Starting…',
    step: 'Step',
    skip: 'Skip ahead',
    tabs: {
      scenes: 'Scenes',
      setUp: 'Set-up',
      view: 'View',
      graphs: 'Graphs',
      explain: 'What is going on?',
    },
    save: {
      picture: 'Save picture',
      video: 'Save video',
      sharePicture: 'Share picture',
      shareVideo: 'Share video',
      recording: 'Recording…',
      failed: (cause: string) => `It could not be saved. ${cause}`,
    },
    menu: 'Menu',
    share: 'Share',
    install: 'Install',
    fullScreen: 'Full screen',
    readyOffline: 'Ready offline',
    updateReady: 'A new version is ready.',
    update: 'Update',
    later: 'Later',
    description: (subject: string, summary: string, playing: boolean) =>
      `${subject} ${summary}.${playing ? '' : ' Paused.'}`,
    corruptStorage: 'The stored preferences could not be read, so the defaults are in use.',
    unknownLanguage: (given: string, known: string) =>
      `There is no language called “${given}”. The choices are ${known}.`,
    computedBy: (backend: string) => `Computed by ${backend}`,
    unknownExperiment: (given: string, used: string) =>
      `There is no experiment called “${given}”, so this is the ${used}.`,
    unknownBackend: (given: string, known: string) =>
      `There is no backend called “${given}”. The choices are ${known}.`,
    backendLost: (lost: string, used: string) =>
      `${lost} stopped working, so the experiment is carrying on with ${used}.`,
    failed: (cause: string) => `The experiment could not run. ${cause}`,
  },
  ja: {
    play: '再生',
    pause: '一時停止',
    paused: '停止中',
    reset: 'やり直す',
    dismiss: '閉じる',
    starting: '準備中…',
    step: 'コマ送り',
    skip: '早送り',
    tabs: {
      scenes: 'シーン',
      setUp: '条件',
      view: '表示',
      graphs: 'グラフ',
      explain: 'しくみ',
    },
    save: {
      picture: '画像を保存',
      video: '動画を保存',
      sharePicture: '画像を共有',
      shareVideo: '動画を共有',
      recording: '録画中…',
      failed: (cause) => `保存できませんでした。${cause}`,
    },
    menu: 'メニュー',
    share: '共有',
    install: 'インストール',
    fullScreen: '全画面表示',
    readyOffline: 'オフライン可',
    updateReady: '新しいバージョンがあります。',
    update: '更新',
    later: 'あとで',
    description: (subject, summary, playing) =>
      `${subject}${summary}。${playing ? '' : '一時停止中です。'}`,
    corruptStorage: '保存されていた設定を読み取れなかったため、初期設定で開きました。',
    unknownLanguage: (given, known) =>
      `「${given}」という言語はありません。選べるのは ${known} です。`,
    computedBy: (backend) => `${backend} で計算しています`,
    unknownExperiment: (given, used) =>
      `「${given}」という実験はないため、「${used}」を開きました。`,
    unknownBackend: (given, known) =>
      `「${given}」という計算方式はありません。選べるのは ${known} です。`,
    backendLost: (lost, used) => `${lost} が停止したため、${used} で実験を続けています。`,
    failed: (cause) => `実験を実行できませんでした。${cause}`,
  },
});
