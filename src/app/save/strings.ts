import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    save: { picture: 'Save picture', video: 'Save video' },
    share: { picture: 'Share picture', video: 'Share video' },
    ready: {
      picture: 'The picture is ready. The browser needs one more tap to save it.',
      video: 'The video is ready. The browser needs one more tap to save it.',
    },
    recording: 'Recording…',
    failed: (cause: string) => `It could not be saved. ${cause}`,
    sceneChanged: 'The scene changed during the recording.',
  },
  ja: {
    save: { picture: '画像を保存', video: '動画を保存' },
    share: { picture: '画像を共有', video: '動画を共有' },
    ready: {
      picture: '画像ができました。保存するには、もう一度タップが必要です。',
      video: '動画ができました。保存するには、もう一度タップが必要です。',
    },
    recording: '録画中…',
    failed: (cause) => `保存できませんでした。${cause}`,
    sceneChanged: '録画の途中でシーンが変わりました。',
  },
});
