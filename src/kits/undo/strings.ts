import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    undo: 'Undo',
    redo: 'Redo',
    named: { undo: (step: string) => `Undo ${step}`, redo: (step: string) => `Redo ${step}` },
    done: { undo: (step: string) => `Undone: ${step}`, redo: (step: string) => `Redone: ${step}` },
    sceneChange: 'changing the scene',
  },
  ja: {
    undo: '元に戻す',
    redo: 'やり直す',
    named: { undo: (step) => `${step}を元に戻す`, redo: (step) => `${step}をやり直す` },
    done: { undo: (step) => `${step}を元に戻しました`, redo: (step) => `${step}をやり直しました` },
    sceneChange: 'シーンの変更',
  },
});
