import { translated } from '../../core/text.ts';

export const text = translated({
  en: { undo: 'Undo', redo: 'Redo' },
  ja: { undo: '元に戻す', redo: 'やり直す' },
});
