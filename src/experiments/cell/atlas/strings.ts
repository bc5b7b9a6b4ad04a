import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    figures: 'Patterns, from the lowest frequency to the highest',
    working: 'Calculating the patterns of this dish…',
    failed: 'The atlas could not be calculated.',
    again: 'Try again',
    empty: (strongest: string) =>
      `No pattern forms in this dish, even with shaking of ${strongest} × gravity. Try a greater depth or a lower viscosity.`,
    rings: 'Rings',
    petals: (petals: string) => `${petals} petals`,
    note: (name: string, cents: string) => `${name} ${cents} cents`,
    near: (name: string) => `near note ${name}`,
    inaudible: 'too low to hear',
    onset: (amplitude: string) => `threshold ${amplitude} g`,
    onsetAt: (frequency: string) => `at ${frequency} Hz`,
    closeRival: 'May vary',
    mixed: 'Mixed',
    symmetry: 'Symmetry',
    any: 'Any',
    fold: (diameters: string, petals: string) => `${diameters}-fold (${petals} petals)`,
    growsFirst: (from: string, to: string, figure: string) =>
      `From ${from} to ${to} Hz, “${figure}” has the lowest threshold. That is the weakest shaking that makes a pattern grow, and 1 g means 1 × gravity.`,
    elsewhere: (present: string, own: string) =>
      `The threshold at ${present} Hz differs from the one shown for ${own} Hz.`,
    ringsMean: 'Rings have no nodal diameters, so they show no petals.',
    foldMeans: (diameters: string, petals: string) =>
      diameters === '1'
        ? `A pattern with 1-fold symmetry has 1 nodal diameter, a line through the centre that stays still. The crest and the trough keep swapping places, so a long exposure shows ${petals} petals.`
        : `A pattern with ${diameters}-fold symmetry has ${diameters} nodal diameters, lines through the centre that stay still. The ${diameters} crests and ${diameters} troughs keep swapping places, so a long exposure shows ${petals} petals.`,
    rivalIs: (figure: string, onset: string, frequency: string) =>
      `At ${frequency} Hz, “${figure}” needs only ${onset} × gravity, and may form instead.`,
    isMixed: 'Other waves are mixed with it, so it may look different from its picture.',
    foundAt: (frequencies: string) => `To make it, shake this dish at ${frequencies}.`,
    neverFirst: (figure: string, to: string) =>
      `In this dish, “${figure}” never has the lowest threshold up to ${to} Hz.`,
    nearMiss: (frequency: string, onset: string, winner: string, lower: string) =>
      `It comes closest at ${frequency} Hz. There it needs ${onset} × gravity, but “${winner}” needs only ${lower} × gravity.`,
    nearest: (figure: string, frequency: string) =>
      `The most similar pattern that this dish can form is “${figure}”, at ${frequency} Hz.`,
    beyond: (to: string) =>
      `The atlas ends at ${to} Hz. Above that, the waves are too short for this model.`,
    tooStrong: (strongest: string) =>
      `At this frequency, no pattern forms even with shaking of ${strongest} × gravity.`,
    withoutFilm:
      'These patterns are for your own dish, without the film that is added for the sound.',
    print: 'Print',
    title: 'Atlas of patterns',
    key: (from: string, to: string, strongest: string) =>
      `A pattern’s threshold is the weakest shaking that makes it grow, and 1 g means 1 × gravity. Each pattern here has the lowest threshold somewhere from ${from} to ${to} Hz, with shaking of up to ${strongest} g. Under each picture are its best frequency, the nearest musical note, its threshold at that frequency, and the range of frequencies in which its threshold is the lowest. A cent is a hundredth of a semitone. Shake a little harder than the threshold.`,
    pictures:
      'The pictures are long exposures, and their bright parts are printed in black. A 5-fold pattern has 5 nodal diameters, and shows 10 petals.',
    doubts:
      '“May vary” means that another pattern has almost the same threshold, and may form instead. “Mixed” means that other waves are mixed with the pattern. All these values are calculated, and a real dish may need stronger shaking.',
  },
  ja: {
    figures: '模様の一覧（振動数の低い順）',
    working: 'この容器の模様を計算しています…',
    failed: '図鑑を計算できませんでした。',
    again: 'もう一度試す',
    empty: (strongest) =>
      `この容器では、重力の ${strongest} 倍の強さで揺らしても模様はできません。液体を深くするか、動粘度の小さい液体にしてみましょう。`,
    rings: '同心円',
    petals: (petals) => `花びら ${petals} 枚`,
    note: (name, cents) => `${name} ${cents} セント`,
    near: (name) => `${name} に近い音`,
    inaudible: '聞こえない低さ',
    onset: (amplitude) => `しきい値 ${amplitude} g`,
    onsetAt: (frequency) => `（${frequency} Hz のとき）`,
    closeRival: '別の模様も',
    mixed: '混合',
    symmetry: '対称性',
    any: 'すべて',
    fold: (diameters, petals) => `${diameters} 回対称（花びら ${petals} 枚）`,
    growsFirst: (from, to, figure) =>
      `${from}〜${to} Hz で、しきい値が最も小さい模様は「${figure}」です。しきい値は模様が成長する最小の揺れの強さで、1 g は重力の 1 倍です。`,
    elsewhere: (present, own) =>
      `${present} Hz でのしきい値は、図の下にある ${own} Hz での値とはちがいます。`,
    ringsMean: '同心円には節直径がないので、花びらは見えません。',
    foldMeans: (diameters, petals) =>
      `${diameters} 回対称の模様には、節直径（中心を通る、動かない線）が ${diameters} 本あります。山 ${diameters} 個と谷 ${diameters} 個が入れかわり続けるので、長時間露光では花びらが ${petals} 枚に見えます。`,
    rivalIs: (figure, onset, frequency) =>
      `${frequency} Hz では「${figure}」も重力の ${onset} 倍で成長するので、そちらができることもあります。`,
    isMixed: 'ほかの波も混ざるので、図と違って見えることがあります。',
    foundAt: (frequencies) => `この容器では、${frequencies} で揺らすとできます。`,
    neverFirst: (figure, to) =>
      `この容器では、${to} Hz までのどの振動数でも、「${figure}」よりしきい値の小さい模様があります。`,
    nearMiss: (frequency, onset, winner, lower) =>
      `差が最も小さい ${frequency} Hz でも重力の ${onset} 倍が必要で、「${winner}」が重力の ${lower} 倍で先にできます。`,
    nearest: (figure, frequency) =>
      `できる模様のうち対称性が最も近いのは、${frequency} Hz の「${figure}」です。`,
    beyond: (to) =>
      `図鑑は ${to} Hz までです。それより高い振動数では、波長が短すぎて計算できません。`,
    tooStrong: (strongest) =>
      `この振動数では、重力の ${strongest} 倍の強さで揺らしても模様はできません。`,
    withoutFilm: 'この図鑑は、音のために一時的につけた油膜がないときの模様です。',
    print: '印刷',
    title: '模様の図鑑',
    key: (from, to, strongest) =>
      `しきい値は模様が成長する最小の揺れの強さで、1 g は重力の 1 倍です。ここには、${from}〜${to} Hz のどこかで、しきい値が最も小さくなる模様を集めました（${strongest} g まで）。図の下には、最もできやすい振動数、最も近い音名、その振動数でのしきい値、しきい値が最も小さくなる振動数の範囲を示します。1 セントは半音の 100 分の 1 です。しきい値より少し強く揺らしてください。`,
    pictures:
      '図は長時間露光の写真で、明るく写る部分を黒く示しています。5 回対称の模様には節直径が 5 本あり、花びらは 10 枚に見えます。',
    doubts:
      '「別の模様も」は、しきい値がほぼ同じ模様がほかにあり、そちらができることもあるという意味です。「混合」は、ほかの波も混ざるという意味です。値はすべて計算で求めたもので、本物の容器ではもっと強い揺れが必要なことがあります。',
  },
});
