import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    figures: 'Figures, from the lowest frequency to the highest',
    working: 'Working out the figures of this dish…',
    failed: 'The atlas could not be worked out.',
    again: 'Try again',
    empty: (strongest: string) =>
      `No figure forms in this dish, even at ${strongest} g. Try a deeper or a thinner liquid.`,
    rings: 'Rings',
    petals: (petals: string) => `${petals} petals`,
    note: (name: string, cents: string) => `${name} ${cents} cents`,
    onset: (amplitude: string) => `onset ${amplitude} g`,
    closeRival: 'Close rival',
    mixed: 'Mixed',
    symmetry: 'Symmetry',
    any: 'Any',
    fold: (diameters: string, petals: string) => `${diameters}-fold (${petals} petals)`,
    wakesFirst: (from: string, to: string, figure: string) =>
      `From ${from} to ${to} Hz, the figure with the lowest onset is “${figure}”.`,
    ringsMean: 'Rings have no nodal diameters, so they show no petals.',
    foldMeans: (diameters: string, petals: string) =>
      diameters === '1'
        ? `1-fold means 1 nodal diameter, a line that stays still. The crest and the trough keep swapping places, so a long exposure shows ${petals} petals.`
        : `${diameters}-fold means ${diameters} nodal diameters, lines that stay still. The ${diameters} crests and ${diameters} troughs keep swapping places, so a long exposure shows ${petals} petals.`,
    rivalIs: (figure: string, onset: string, frequency: string) =>
      `At ${frequency} Hz, “${figure}” needs only ${onset} g, and may form instead.`,
    isMixed: 'Other waves swing with it, so it may look different from its picture.',
    foundAt: (frequencies: string) => `Shake this dish at ${frequencies}.`,
    neverFirst: (figure: string, to: string) =>
      `In this dish, “${figure}” never has the lowest onset up to ${to} Hz.`,
    nearMiss: (frequency: string, onset: string, winner: string, lower: string) =>
      `It comes closest at ${frequency} Hz, where it needs ${onset} g, but “${winner}” forms from ${lower} g.`,
    nearest: (figure: string, frequency: string) =>
      `The nearest symmetry that this dish can form is “${figure}”, at ${frequency} Hz.`,
    beyond: (to: string) =>
      `The atlas ends at ${to} Hz. Above that, the waves are too short for this model.`,
    tooStrong: (strongest: string) => `At this frequency, no figure forms even at ${strongest} g.`,
    print: 'Print',
    title: 'Atlas of figures',
    key: (from: string, to: string, strongest: string) =>
      `These figures have the lowest onset somewhere from ${from} to ${to} Hz, at up to ${strongest} g. Under each are its best frequency, the nearest note, its onset at that frequency, and the range in which its onset is the lowest. A cent is a hundredth of a semitone, and 1 g is the acceleration of gravity. Shake a little harder than the onset.`,
    pictures:
      'The pictures are long exposures, with ink where the light would be. A 5-fold figure has 5 nodal diameters, and shows 10 petals.',
    doubts:
      '“Close rival” means that another figure has almost the same onset, and may form instead. “Mixed” means that other waves swing with it. All this is calculated, and a real dish may need stronger shaking.',
  },
  ja: {
    figures: '模様の一覧（振動数の低い順）',
    working: 'この容器の模様を計算しています…',
    failed: '図鑑を計算できませんでした。',
    again: 'やり直す',
    empty: (strongest) =>
      `この容器では、${strongest} g で揺らしても模様はできません。液体を深くするか、粘性の小さい液体にしてみましょう。`,
    rings: '同心円',
    petals: (petals) => `花びら ${petals} 枚`,
    note: (name, cents) => `${name} ${cents} セント`,
    onset: (amplitude) => `しきい値 ${amplitude} g`,
    closeRival: '競合あり',
    mixed: '混合',
    symmetry: '対称性',
    any: 'すべて',
    fold: (diameters, petals) => `${diameters} 回対称（花びら ${petals} 枚）`,
    wakesFirst: (from, to, figure) =>
      `${from}〜${to} Hz で、しきい値がいちばん低い模様は「${figure}」です。`,
    ringsMean: '同心円には節の直径がないので、花びらは見えません。',
    foldMeans: (diameters, petals) =>
      `${diameters} 回対称とは、節の直径（動かない線）が ${diameters} 本あることです。山 ${diameters} 個と谷 ${diameters} 個が入れかわり続けるので、長時間露光では花びらが ${petals} 枚に見えます。`,
    rivalIs: (figure, onset, frequency) =>
      `${frequency} Hz では「${figure}」も ${onset} g で育つので、そちらができることもあります。`,
    isMixed: 'ほかの波もいっしょに振動するので、絵と違って見えることがあります。',
    foundAt: (frequencies) => `この容器では、${frequencies} で揺らすとできます。`,
    neverFirst: (figure, to) =>
      `この容器では、${to} Hz までのどこでも、「${figure}」のしきい値がいちばん低くなることはありません。`,
    nearMiss: (frequency, onset, winner, lower) =>
      `最も惜しいのは ${frequency} Hz で、${onset} g が必要ですが、「${winner}」が ${lower} g で先にできます。`,
    nearest: (figure, frequency) =>
      `できる模様のうち対称性が最も近いのは、${frequency} Hz の「${figure}」です。`,
    beyond: (to) => `図鑑は ${to} Hz までです。それより上では、波長が短すぎて計算できません。`,
    tooStrong: (strongest) => `この振動数では、${strongest} g で揺らしても模様はできません。`,
    print: '印刷',
    title: '模様の図鑑',
    key: (from, to, strongest) =>
      `${from}〜${to} Hz のどこかで、しきい値がいちばん低くなる模様です（${strongest} g まで）。絵の下には、最もできやすい振動数、最も近い音、その振動数でのしきい値、しきい値がいちばん低くなる範囲を示します。1 セントは半音の 100 分の 1、1 g は重力加速度の大きさです。しきい値より少し強く揺らしてください。`,
    pictures:
      '絵は長時間露光で、光る所を黒く示しています。5 回対称の模様には節の直径が 5 本あり、花びらは 10 枚に見えます。',
    doubts:
      '「競合あり」は、しきい値がほぼ同じ模様がほかにあり、そちらができることもあるという意味です。「混合」は、ほかの波もいっしょに振動するという意味です。すべて計算値で、本物の容器ではもっと強く揺らす必要があるかもしれません。',
  },
});
