import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    restore: 'Restore',
    restored: (whose: string, added: string, here: string) =>
      `Tables restored for ${whose}: ${added}. Tables that were already here: ${here}.`,
    backUpTeaching: 'Back up',
    restoredTeaching: (classes: string, activities: string) =>
      `Classes restored or updated: ${classes}. Activities restored: ${activities}.`,
    otherVersion: (title: string) => `(Other version) ${title}`,
    activitiesLeftOut: (count: string) =>
      `Activities that were not restored: ${count}. They are damaged, or come from a newer version of the app.`,
    entriesLeftOut: (count: string) =>
      `Hand-ins, marks or other parts of classes that were not restored: ${count}. They are damaged, or come from a newer version of the app.`,
    differing: (count: string) =>
      `Marks, names or settings that differ from the backup: ${count}. The ones on this device were kept.`,
    students: (count: string) => `${count} students`,
    fromBackup: (title: string) => `${title} (from a backup)`,
    moreParts: (count: string) =>
      `This backup is too large for one file. Files still to save: ${count}. Tap the button again to save the next one.`,
    incomplete:
      'The browser’s storage could not be read, so older tables or classes may be missing from this backup. Open the app again, and make another backup.',
    tooLarge: (name: string, size: string, limit: string) =>
      `“${name}” is ${size} MB. A backup can be at most ${limit} MB.`,
    notBackup: (name: string) => `“${name}” is not a backup of a Minamo notebook.`,
    newer: (name: string) =>
      `“${name}” comes from a newer version of Minamo. Update the app, and try again.`,
    fileDamaged:
      'The file is damaged or incomplete, so some work may be missing. Everything that could be read has been restored.',
    tableDamaged: (title: string) => `“${title}” is damaged, and was left out.`,
    tableNewer: (title: string) => `“${title}” comes from a newer version, and was left out.`,
    partDamaged: (title: string, part: string) => `In “${title}”, ${part} could not be read.`,
    listLeftOut: (name: string) => `The list “${name}” could not be restored.`,
    moreFaults: (count: string) => `Further parts that could not be read: ${count}.`,
    row: (number: string) => `row ${number}`,
    cell: (row: string, heading: string) => `the cell in row ${row} under “${heading}”`,
    column: (heading: string) => `the settings of the column “${heading}”`,
    parts: {
      title: 'the title',
      author: 'the name',
      notes: 'the notes',
      columns: 'the headings',
      rows: 'the rows',
      snapshots: 'a snapshot',
      answers: 'an answer',
      graph: 'the graph’s settings',
      other: 'the table’s details',
    },
  },
  ja: {
    restore: '復元',
    restored: (whose, added, here) =>
      `${whose} の表を ${added} 個復元しました（すでにあった表は ${here} 個）。`,
    backUpTeaching: 'バックアップ',
    restoredTeaching: (classes, activities) =>
      `クラスを ${classes} 個復元または更新し、課題を ${activities} 個復元しました。`,
    otherVersion: (title) => `（別の版）${title}`,
    activitiesLeftOut: (count) =>
      `壊れているか新しいバージョンのため、課題を ${count} 個復元できませんでした。`,
    entriesLeftOut: (count) =>
      `壊れているか新しいバージョンのため、クラスの提出物や採点などを ${count} 件復元できませんでした。`,
    differing: (count) =>
      `バックアップと異なる採点・名前・設定が ${count} 件あります。この端末のものを残しました。`,
    students: (count) => `${count} 人`,
    fromBackup: (title) => `${title}（バックアップから）`,
    moreParts: (count) =>
      `大きいため、複数のファイルに分けて保存します。残りは ${count} 個です。もう一度ボタンを押してください。`,
    incomplete:
      'ブラウザの保存領域を読み込めなかったため、以前の表やクラスが入っていないかもしれません。アプリを開き直して、もう一度バックアップしてください。',
    tooLarge: (name, size, limit) =>
      `「${name}」は ${size} MB あります。バックアップは ${limit} MB までです。`,
    notBackup: (name) => `「${name}」は Minamo のノートのバックアップではありません。`,
    newer: (name) =>
      `「${name}」は新しいバージョンの Minamo で作られています。アプリを更新してから、もう一度試してください。`,
    fileDamaged:
      'ファイルが壊れているか途中で切れているため、一部が欠けているかもしれません。読み取れた分は復元しました。',
    tableDamaged: (title) => `「${title}」は壊れているため、復元できませんでした。`,
    tableNewer: (title) => `「${title}」は新しいバージョンの表のため、復元できませんでした。`,
    partDamaged: (title, part) => `「${title}」の${part}を読み取れませんでした。`,
    listLeftOut: (name) => `一覧「${name}」を復元できませんでした。`,
    moreFaults: (count) => `ほかにも読み取れなかった部分が ${count} か所あります。`,
    row: (number) => ` ${number} 行目`,
    cell: (row, heading) => ` ${row} 行目の「${heading}」`,
    column: (heading) => `列「${heading}」の設定`,
    parts: {
      title: '題名',
      author: '名前',
      notes: 'メモ',
      columns: '見出し',
      rows: '行',
      snapshots: '写真',
      answers: '解答',
      graph: 'グラフの設定',
      other: '付属情報',
    },
  },
});
