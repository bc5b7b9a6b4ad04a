import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    add: 'Add',
    addObject: 'Add an object',
    remove: 'Delete',
    done: 'Done',
    close: 'Close',
    cancel: 'Cancel',
    drawHint: 'Draw the barrier on the water without lifting your finger.',
    squareOnly: 'Objects stay on the left of the dashed line, so that they fit on every screen.',
    keys: 'The arrow keys move the object, R turns it, and + and − change its size.',
    rows: { sources: 'Sources of waves', barriers: 'Barriers', plates: 'Plates under the water' },
    names: {
      dipper: 'Point source',
      bar: 'Straight source',
      pulse: 'Pulse source',
      mover: 'Moving source',
      wall: 'Straight barrier',
      slits: 'Slits',
      concaveMirror: 'Concave mirror',
      convexMirror: 'Convex mirror',
      path: 'Freehand barrier',
      slab: 'Four-sided plate',
      prism: 'Prism',
      convexLens: 'Convex lens',
      concaveLens: 'Concave lens',
      plate: 'Plate',
    },
    fields: {
      x: 'x (right)',
      y: 'y (up)',
      angle: 'Angle',
      size: 'Size',
      phase: 'Phase',
      speed: 'Speed of the source',
      count: 'Number of slits',
      gap: 'Slit width',
      pitch: 'Slit spacing',
      focalLength: 'Focal length',
      depth: 'Depth over the plate',
      radius: 'Radius of curvature',
    },
    objectAt: (name: string, place: string, x: string, y: string) =>
      `${name}, object ${place}, at x = ${x} mm and y = ${y} mm`,
    steps: { add: 'adding an object', remove: 'deleting an object', change: 'changing an object' },
    full: (most: string) => `A tank holds at most ${most} objects. Delete one to add another.`,
    fullOfPressing: (most: string) =>
      `A tank holds at most ${most} pulse sources and moving sources in total. Delete one to add another.`,
    replaced:
      'To get your own tank back, tap Undo. The browser’s Back button also works, even after a reload.',
    none: 'No objects',
    listed: (first: string, second: string) => `${first}, ${second}`,
    numbered: (name: string, place: string) => `Object ${place} (${name})`,
    misplaced: {
      moved: (object: string) =>
        `${object} is outside the square where objects go, so its waves start from the edge instead.`,
      outside: (object: string) =>
        `${object} is outside the square where objects go. Drag the ring at the edge to bring it back.`,
      tiny: (object: string) => `${object} is too narrow to be simulated accurately.`,
      tooDeep: (object: string) =>
        `${object} has no effect, because the liquid over it is as deep as the rest of the tank.`,
      buried: (object: string) => `${object} is inside a barrier, so it makes hardly any waves.`,
    },
    andOthers: (sentence: string, count: string) =>
      `${sentence} The same is true of ${count} more.`,
    typedObject: (place: string, typed: string) => `Object ${place} (“${typed}”)`,
    problems: {
      unknownKind: (object: string) => `${object} is not a known kind of object.`,
      notANumber: (object: string, typed: string) =>
        `${object} has “${typed}” in place of a number.`,
      wrongCount: (object: string, pattern: string) =>
        `${object} has too few or too many numbers for ${pattern}.`,
      outOfRange: (object: string, field: string, min: string, max: string) =>
        `${object} needs its ${field} to be from ${min} to ${max}.`,
      notACount: (object: string, max: string) =>
        `${object} needs a whole number of slits, up to ${max}.`,
      tooManyObjects: (count: string, most: string) =>
        `The list has ${count} objects, and a tank holds at most ${most}.`,
      tooManyPressing: (object: string, most: string) =>
        `${object} is over the limit of ${most} pulse sources and moving sources in total.`,
    },
    inLink: {
      wrongCount: (object: string) => `${object} has too few or too many numbers.`,
      outOfRange: (object: string, min: string, max: string) =>
        `${object} has a number that must be from ${min} to ${max}.`,
    },
    remedies: {
      leftOut: 'It was left out.',
      outOfRange: 'The nearest allowed value was used.',
      tooManyObjects: 'The extra ones were left out.',
    },
    moreProblems: (count: string) => `Other problems in the list: ${count}.`,
  },
  ja: {
    add: '追加',
    addObject: '物を追加',
    remove: '削除',
    done: '完了',
    close: '閉じる',
    cancel: 'やめる',
    drawHint: '水面に、一筆で壁を描いてください。',
    squareOnly: 'どの画面にも収まるように、物を置けるのは破線より左側だけです。',
    keys: '矢印キーで移動、R で回転、+ と − で大きさの変更ができます。',
    rows: { sources: '波源', barriers: '壁', plates: '水中に沈める板' },
    names: {
      dipper: '点波源',
      bar: '直線波源',
      pulse: 'パルス波源',
      mover: '動く波源',
      wall: '直線の壁',
      slits: 'スリット',
      concaveMirror: '凹面鏡',
      convexMirror: '凸面鏡',
      path: '手描きの壁',
      slab: '四角い板',
      prism: 'プリズム',
      convexLens: '凸レンズ',
      concaveLens: '凹レンズ',
      plate: '板',
    },
    fields: {
      x: 'x（右）',
      y: 'y（上）',
      angle: '角度',
      size: '大きさ',
      phase: '位相',
      speed: '波源の速さ',
      count: 'スリットの数',
      gap: 'スリットの幅',
      pitch: 'スリットの間隔',
      focalLength: '焦点距離',
      depth: '板の上の深さ',
      radius: '面の曲率半径',
    },
    objectAt: (name, place, x, y) => `${name}、${place} 番目の物、x = ${x} mm、y = ${y} mm`,
    steps: { add: '物の追加', remove: '物の削除', change: '物の変更' },
    full: (most) => `水槽に置ける物は ${most} 個までです。追加するには、どれかを削除してください。`,
    fullOfPressing: (most) =>
      `パルス波源と動く波源は、合わせて ${most} 個までです。追加するには、どれかを削除してください。`,
    replaced:
      '自分でつくった水槽には「元に戻す」で戻れます。再読み込みのあとでも、ブラウザの「戻る」で戻れます。',
    none: '何もなし',
    listed: (first, second) => `${first}、${second}`,
    numbered: (name, place) => `${place} 番目の物（${name}）`,
    misplaced: {
      moved: (object) => `${object}は物を置ける範囲の外にあるため、波はその範囲の端から出ます。`,
      outside: (object) =>
        `${object}は物を置ける範囲の外にあります。端にある輪をドラッグすると、中に戻せます。`,
      tiny: (object) => `${object}は幅がせますぎるため、正確に計算できません。`,
      tooDeep: (object) => `${object}は、その上の深さがまわりと同じなので、波に影響しません。`,
      buried: (object) => `${object}は壁の中にあるため、波がほとんど出ません。`,
    },
    andOthers: (sentence, count) => `${sentence}同じような物が、ほかに ${count} 個あります。`,
    typedObject: (place, typed) => `${place} 番目の物（「${typed}」）`,
    problems: {
      unknownKind: (object) => `${object}は、種類がわかりません。`,
      notANumber: (object, typed) => `${object}の「${typed}」は、数ではありません。`,
      wrongCount: (object, pattern) => `${object}は、数の個数が ${pattern} の形と合いません。`,
      outOfRange: (object, field, min, max) =>
        `${object}の ${field} は、${min} から ${max} までにする必要があります。`,
      notACount: (object, max) =>
        `${object}のスリットの数は、${max} までの整数にする必要があります。`,
      tooManyObjects: (count, most) =>
        `物が ${count} 個ありますが、水槽に置けるのは ${most} 個までです。`,
      tooManyPressing: (object, most) =>
        `${object}は、パルス波源と動く波源を合わせた上限の ${most} 個を超えています。`,
    },
    inLink: {
      wrongCount: (object) => `${object}は、数が足りないか、多すぎます。`,
      outOfRange: (object, min, max) =>
        `${object}には、${min} から ${max} までの範囲を外れた数があります。`,
    },
    remedies: {
      leftOut: 'この物は省きました。',
      outOfRange: '範囲内でいちばん近い値にしました。',
      tooManyObjects: '超えた分は省きました。',
    },
    moreProblems: (count) => `問題は、ほかに ${count} 件あります。`,
  },
});
