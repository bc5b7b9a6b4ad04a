import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    untitled: 'Untitled activity',
    notReceived:
      'This activity is not on this device. Open Lessons, and scan your teacher’s code or open their file.',
    keptNewer: 'This device already has a newer version of this activity, so that one was opened.',
    notKept:
      'This device could not store the activity. You will have to open it again after closing the app.',
    earlierRows: (title: string) => `${title} (before the activity was changed)`,
    notReady: 'This activity cannot be shared yet.',
    code: 'QR code of the activity',
    howToScan: 'In Minamo, open Lessons and tap Scan.',
    cameraToo: 'A phone’s own camera can open it too.',
    withoutKey: 'The answers are not sent to the students.',
    withKey: 'Students can see each answer after giving their own.',
    stillCode: 'One still code',
    saveFile: 'Save file',
  },
  ja: {
    untitled: '題名のない課題',
    notReceived:
      'この課題はこの端末にありません。「レッスン」を開いて、先生のコードを読み取るか、ファイルを開いてください。',
    keptNewer: 'この端末にはこの課題の新しい版があるため、そちらを開きました。',
    notKept: 'この端末に課題を保存できませんでした。アプリを閉じたら、もう一度受け取ってください。',
    earlierRows: (title) => `${title}（課題が変更される前）`,
    notReady: 'この課題はまだ配れません。',
    code: '課題の QR コード',
    howToScan: 'Minamo で「レッスン」を開き、「読み取る」を押してください。',
    cameraToo: 'スマートフォンのカメラでも開けます。',
    withoutKey: '答えは生徒に送られません。',
    withKey: '生徒は解答したあとに答えを見られます。',
    stillCode: '動かない 1 枚のコード',
    saveFile: 'ファイルを保存',
  },
});
