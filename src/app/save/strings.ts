import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    kinds: { picture: 'picture', video: 'video' },
    save: (kind: string) => `Save ${kind}`,
    share: (kind: string) => `Share ${kind}`,
    ready: (kind: string) => `The ${kind} is ready. The browser needs one more tap to save it.`,
    recording: 'Recording…',
    failed: (cause: string) => `It could not be saved. ${cause}`,
    sceneChanged: 'The scene changed during the recording.',
  },
  ja: {
    kinds: { picture: '画像', video: '動画' },
    save: (kind) => `${kind}を保存`,
    share: (kind) => `${kind}を共有`,
    ready: (kind) => `${kind}ができました。保存するには、もう一度タップが必要です。`,
    recording: '録画中…',
    failed: (cause) => `保存できませんでした。${cause}`,
    sceneChanged: '録画の途中でシーンが変わりました。',
  },
});
