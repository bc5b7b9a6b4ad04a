import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    about:
      'Lay a photo of your own dish over the picture, to compare them. The photo stays on this device.',
    choose: 'Choose photo',
    take: 'Take photo',
    adjust: 'Adjust photo',
    finish: 'Finish adjusting',
    done: 'Done',
    remove: 'Remove photo',
    putBack: 'Put photo back',
    adjusting: 'Drag, pinch and twist the photo, or use the sliders, until the two rims line up.',
    comparing: 'Your photo is on the left of the line. Drag the handle to show more or less of it.',
    tilted: 'The photo is hidden in the 3-D view.',
    turn: 'Turn',
    size: 'Size',
    right: 'Move right',
    up: 'Move up',
    adjuster:
      'Your photo. The arrow keys move it, plus and minus change its size, and the square brackets turn it. Enter finishes.',
    wipe: 'How much of the photo shows',
    unreadable: 'This file could not be read as a photo. Try a JPEG or PNG file.',
    tooManyBytes: (limit: number) => `This file is larger than ${limit} MB. Choose a smaller one.`,
    tooManyPixels: (limit: number) =>
      `This photo has more than ${limit} million pixels. Choose a smaller one.`,
  },
  ja: {
    about:
      '自分で撮った容器の写真を画面に重ねて、比べられます。写真はこの端末の外には送られません。',
    choose: '写真を選ぶ',
    take: '写真を撮る',
    adjust: '写真を調整',
    finish: '調整を終える',
    done: '完了',
    remove: '写真を外す',
    putBack: '写真を戻す',
    adjusting: '写真を指で動かすか、スライダーを使って、容器の縁を合わせてください。',
    comparing: '線の左側が写真です。つまみを動かすと、写真の見える範囲が変わります。',
    tilted: '立体表示の間は、写真を表示しません。',
    turn: '回転',
    size: '大きさ',
    right: '右へ移動',
    up: '上へ移動',
    adjuster:
      '写真。矢印キーで移動、プラスとマイナスで拡大と縮小、角かっこで回転します。Enter キーで終了します。',
    wipe: '写真の見える範囲',
    unreadable:
      'このファイルは写真として読み取れませんでした。JPEG か PNG のファイルを選んでください。',
    tooManyBytes: (limit) =>
      `このファイルは ${limit} MB を超えています。もっと小さいものを選んでください。`,
    tooManyPixels: (limit) =>
      `この写真は ${100 * limit} 万画素を超えています。もっと小さいものを選んでください。`,
  },
});
