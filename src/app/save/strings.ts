import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    save: { picture: 'Save picture', video: 'Save video' },
    share: { picture: 'Share picture', video: 'Share video' },
    ready: {
      picture: 'The picture is ready. To save it, tap Share picture in the View tab.',
      video: 'The video is ready. To save it, tap Share video in the View tab.',
    },
    recording: 'Recording…',
    failed: (cause: string) => `It could not be saved. ${cause}`,
    sceneChanged: 'The scene changed during the recording.',
  },
  ja: {
    save: { picture: '画像を保存', video: '動画を保存' },
    share: { picture: '画像を共有', video: '動画を共有' },
    ready: {
      picture: '画像ができました。保存するには、「表示」タブの「画像を共有」をタップしてください。',
      video: '動画ができました。保存するには、「表示」タブの「動画を共有」をタップしてください。',
    },
    recording: '録画中…',
    failed: (cause) => `保存できませんでした。${cause}`,
    sceneChanged: '録画の途中でシーンが変わりました。',
  },
});
