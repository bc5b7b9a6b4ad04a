import { language, translated } from '../../core/text.ts';

export const text = translated({
  en: {
    classOf: (time: string) => `Class of ${time}`,
    newer:
      'Part of a class is damaged or comes from a newer version of Minamo. That part is kept as it is, and is not shown.',
    notRead: (cause: string) =>
      `The classes could not be read, so earlier ones may be missing. ${cause}`,
    notSaved: (cause: string) =>
      `The class could not be saved. ${cause} Your changes are kept only while this page stays open, so back up your classes now.`,
  },
  ja: {
    classOf: (time) => `${time} のクラス`,
    newer:
      'クラスの一部が壊れているか、新しいバージョンの Minamo で作られています。その部分は表示せず、そのまま残します。',
    notRead: (cause) =>
      `クラスを読み込めないため、以前のクラスが欠けているかもしれません。${cause}`,
    notSaved: (cause) =>
      `クラスを保存できませんでした。${cause}変更はこのページを開いている間だけ残ります。今すぐクラスをバックアップしてください。`,
  },
});

/** `ms` counts from 1970. */
export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
