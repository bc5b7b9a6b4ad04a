import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    refusals: {
      foreign: 'This is not a hand-in or an activity from Minamo.',
      newer: 'This was made by a newer version of Minamo. Update the app, and try again.',
      cutShort: 'The end of this text is missing. Copy or send all of it again, up to “END”.',
      damaged: 'This has been damaged or changed, so it cannot be read. Ask for it again.',
      tooLarge: 'This is too large to be a hand-in or an activity.',
    },
    wrongKind: {
      'hand-in': 'This is a student’s hand-in, not an activity.',
      activity: 'This is an activity, not a student’s hand-in.',
    },
    code: {
      part: (index: string, count: string) => `Part ${index} of ${count}`,
      play: 'Show the parts in turn',
      pause: 'Pause',
      next: 'Next part',
    },
    scanner: {
      preview: 'What the camera sees',
      opening: 'Waiting for the camera. Allow it if the browser asks.',
      aim: 'Hold the QR code so that it fills most of the square. No picture is kept or sent.',
      holdStill: 'Reading the code. Hold it still until the bar is full.',
      progress: 'Parts of the code that have been read',
      switchCamera: 'Switch camera',
      again: 'Try the camera again',
      useFile: 'You can open a file instead.',
      faults: {
        denied: 'The camera is not allowed. Allow it in the browser’s settings for this site.',
        absent: 'No camera was found on this device.',
        busy: 'The camera could not start. Close any other app that is using it.',
        unplugged: 'The camera was disconnected.',
        insecure: 'The browser allows the camera only at an address that begins with https.',
        failed: 'The camera’s picture could not be read.',
      },
    },
  },
  ja: {
    refusals: {
      foreign: 'これは Minamo の提出物でも課題でもありません。',
      newer:
        'これは新しいバージョンの Minamo で作られています。アプリを更新して、もう一度試してください。',
      cutShort: '途中で切れています。最後の「END」まで、もう一度コピーするか送ってください。',
      damaged:
        '壊れているか書きかえられているため、読み取れません。もう一度送ってもらってください。',
      tooLarge: '提出物や課題としては大きすぎます。',
    },
    wrongKind: {
      'hand-in': 'これは生徒の提出物です。課題ではありません。',
      activity: 'これは課題です。生徒の提出物ではありません。',
    },
    code: {
      part: (index, count) => `${index} / ${count} 枚目`,
      play: '順番に表示する',
      pause: '一時停止',
      next: '次の 1 枚',
    },
    scanner: {
      preview: 'カメラの映像',
      opening: 'カメラを待っています。ブラウザに聞かれたら許可してください。',
      aim: 'QR コードを枠の中に大きく写してください。映像は保存も送信もしません。',
      holdStill: '読み取り中です。バーがいっぱいになるまで動かさないでください。',
      progress: 'コードの読み取りの進み具合',
      switchCamera: 'カメラを切りかえる',
      again: 'もう一度カメラを使う',
      useFile: '代わりにファイルを開くこともできます。',
      faults: {
        denied: 'カメラが許可されていません。ブラウザのサイトの設定で許可してください。',
        absent: 'この端末にはカメラが見つかりません。',
        busy: 'カメラを起動できません。カメラを使っているほかのアプリを閉じてください。',
        unplugged: 'カメラの接続が切れました。',
        insecure: 'カメラは、https で始まるアドレスでしか使えません。',
        failed: 'カメラの映像を読み取れませんでした。',
      },
    },
  },
});
