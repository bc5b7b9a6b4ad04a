import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'My wings',
    caption: 'Wings',
    numbered: (number: string) => `Wing ${number}`,
    empty: 'Each shape that you draw or load is kept here.',
    use: (name: string) => `Put ${name} in the tunnel`,
    contest: 'Contest',
    enter: (name: string) => `Enter ${name} in the contest`,
    delete: 'Delete',
    deleteNamed: (name: string) => `Delete ${name}`,
    deleting: (name: string) => `deleting ${name}`,
    keep: 'Keep the shape that is in the tunnel',
    load: 'Load a wing shape from a file',
    layouts:
      'Use an aerofoil file in Selig or Lednicer format. It lists the x and y of each point on the outline.',
    notLoaded: (file: string, cause: string) => `${file} was not loaded. ${cause}`,
    faults: {
      unreadable: 'The device could not read it.',
      large: (most: string) => `It is larger than ${most} kB, which is the limit.`,
      many: (most: string) => `It has more than ${most} points, which is the limit.`,
      empty:
        'It has no list of points. It must be a text file, with the x and y of one point on each line.',
      line: (number: string, content: string) =>
        `Line ${number} should hold two numbers, x and y, but it reads “${content}”.`,
      count: (promised: string, found: string) =>
        `It says that it has ${promised} points, but only ${found} follow. The end of the file may be missing.`,
      tall: 'The shape is taller than it is long. Check that x comes before y, and that both have the same unit.',
      order:
        'Its points do not go once round one wing. They must follow each surface from one edge to the other.',
      open: 'Part of the outline is missing. The upper and the lower surface must both run from the front of the wing to the back.',
      crossed: 'Its upper and lower surfaces cross. Check the signs of y.',
      thin: 'The wing is too thin for the tunnel. Its mean thickness must be at least 1.5 % of its length.',
    },
  },
  ja: {
    title: '自分の翼',
    caption: '翼',
    numbered: (number) => `翼 ${number}`,
    empty: '描いた形や読み込んだ形は、ここに保存されます。',
    use: (name) => `${name} を風洞に入れる`,
    contest: 'コンテスト',
    enter: (name) => `${name} をコンテストに出す`,
    delete: '削除',
    deleteNamed: (name) => `${name} を削除`,
    deleting: (name) => `${name} の削除`,
    keep: '風洞にある形を保存する',
    load: '翼型ファイルを読み込む',
    layouts: '各点の x と y を並べた、Selig 形式か Lednicer 形式のファイルを読み込めます。',
    notLoaded: (file, cause) => `${file} は読み込めませんでした。${cause}`,
    faults: {
      unreadable: '端末がファイルを開けませんでした。',
      large: (most) => `上限の ${most} kB を超えています。`,
      many: (most) => `点の数が上限の ${most} 個を超えています。`,
      empty: '点の一覧がありません。1 行に 1 点の x と y を書いたテキストファイルが必要です。',
      line: (number, content) =>
        `${number} 行目には x と y の 2 つの数が必要ですが、「${content}」と書かれています。`,
      count: (promised, found) =>
        `点は ${promised} 個と書かれていますが、${found} 個しかありません。途中で切れているかもしれません。`,
      tall: '形の高さが長さを超えています。x、y の順で、どちらも同じ単位になっているか確かめてください。',
      order:
        '点が 1 つの翼を 1 周する順に並んでいません。上面と下面を、それぞれ端から端へ順に並べてください。',
      open: '輪郭の一部がありません。上面と下面の両方が、翼の前端から後端まで必要です。',
      crossed: '上面と下面が交差しています。y の符号を確かめてください。',
      thin: '翼が薄すぎて、風洞では使えません。平均の厚さが長さの 1.5 % 以上必要です。',
    },
  },
});
