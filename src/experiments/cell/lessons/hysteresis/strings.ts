import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Does a pattern depend on what came before?',
    about: 'Predict a pattern from the atlas, and test whether the same shaking always makes it.',
    shakenAt: (frequency: string, amplitude: string) =>
      `The dish is shaken at ${frequency} Hz, with a strength of ${amplitude} × gravity.`,
    notShaken: 'There is no shaking. Still oil looks black in the ring light.',
    start: 'How it started',
    fromRest: 'From rest',
    lowered: 'Lowered',
    frequency: 'Frequency (Hz)',
    petals: 'Petals',
    height: 'Wave height (mm)',
    lookUp: {
      ask: 'This dish of oil will be shaken at 17.05 Hz, with a strength of 0.1 × gravity, written 0.1 g. Open the Atlas tab, and find the pattern whose range includes 17.05 Hz. Its threshold is the weakest shaking that makes it grow. What will a long-exposure photo of the oil show?',
      choices: ['Still oil, because 0.1 g is too weak', 'Rings', '5 petals', '10 petals'],
      answer:
        'From 16.88 to 17.5 Hz, the pattern with 10 petals has the lowest threshold. That is about 0.083 g, so 0.1 g is enough.',
    },
    find: {
      ask: 'Test your prediction. Tap the number of the frequency, and type 17.05. Then set the shaking strength to 0.1 in the same way. Wait for the pattern to grow. How many petals are there round it?',
      answer:
        'There are 10. At any instant the pattern has 5 crests and 5 troughs. They keep swapping places, so a long exposure shows each of them as a petal.',
    },
    restart: {
      ask: 'Each set-up starts with the oil at rest, and shakes it at 0.1 × gravity. Wait until the pattern stops changing, and tap Record. Rings count as 0 petals. Compare each pattern with the atlas.',
    },
    whatIf: {
      ask: 'If the oil starts at rest, shaking at 16.8 Hz makes rings, because 10 petals would need 0.107 × gravity. Suppose that you grow 10 petals at 17.05 Hz, and then lower the frequency to 16.8 Hz without stopping the shaking. What will happen?',
      choices: [
        'Rings will replace the petals',
        'The petals will stay, but become lower',
        'The petals will stay, and become taller',
      ],
      answer:
        'The wave height grows from 0.68 mm to 0.94 mm, although this shaking could not make petals from oil at rest.',
    },
    lower: {
      ask: 'Now the shaking never stops. Each set-up grows the petals at 17.05 Hz, and then lowers the frequency in steps to the value on its button. Wait until the pattern stops changing, and tap Record.',
    },
    loop: {
      ask: 'Now change the frequency yourself. Tap its number, and lower it by 0.1 Hz at a time until the petals disappear. Then raise it in the same steps. Wait ten seconds after each step. At what frequency do the petals disappear, and at what frequency do they come back?',
      answer:
        'As the frequency falls, the petals remain at 16.8 Hz. They change into rings slowly at 16.7 Hz, and quickly at 16.6 Hz. As the frequency rises, the rings remain at 16.8 Hz, and the petals are back by 17 Hz.',
    },
    why: {
      ask: 'At one frequency in your graph, the same shaking gave two different patterns. This is called hysteresis. Which frequency is it, and what decided the pattern? A pendulum swings more slowly when its amplitude is large. Use that to explain why the petals could stay.',
      answer:
        'At 16.8 Hz, the pattern depends on what was there before. Like a pendulum, a tall wave has a lower natural frequency than a small one. As the shaking frequency falls, the petals grow taller, so their natural frequency falls too and they stay in resonance. Tiny petals would be out of resonance, so oil that starts at rest forms rings instead. The atlas predicts only what grows from rest. The height of the rings at 16.6 Hz keeps changing a little, so two readings of it may differ.',
    },
  },
  ja: {
    title: '模様は直前の状態で変わる？',
    about: '図鑑で模様を予想し、同じ揺れならいつも同じ模様になるかを調べます。',
    shakenAt: (frequency, amplitude) =>
      `${frequency} Hz、重力の ${amplitude} 倍の強さで揺らしています。`,
    notShaken: '揺らしていません。静止した油は、リング照明では黒く見えます。',
    start: '始め方',
    fromRest: '静止から',
    lowered: '下げていく',
    frequency: '振動数 (Hz)',
    petals: '花びらの数',
    height: '波の高さ (mm)',
    lookUp: {
      ask: 'この油を、振動数 17.05 Hz、重力の 0.1 倍の強さ（0.1 g と書きます）で揺らします。「図鑑」タブを開き、範囲に 17.05 Hz を含む模様を探しましょう。しきい値は、その模様が成長するのに必要な、最小の揺れの強さです。長時間露光の写真には何が写るでしょう？',
      choices: ['0.1 g では弱すぎて、平らなまま', '同心円', '花びら 5 枚', '花びら 10 枚'],
      answer:
        '16.88〜17.5 Hz では、花びら 10 枚の模様のしきい値が最も小さくなります。約 0.083 g なので、0.1 g で足ります。',
    },
    find: {
      ask: '予想を確かめましょう。振動数の数値をタップして 17.05 と入力し、同じようにして揺れの強さを 0.1 にします。模様が成長するまで待ちましょう。花びらは 1 周に何枚ありますか？',
      answer:
        '10 枚です。どの瞬間にも山が 5 個、谷が 5 個あります。山と谷は入れかわり続けるので、長時間露光では 10 個とも花びらとして写ります。',
    },
    restart: {
      ask: 'どの条件でも、静止した油を重力の 0.1 倍の強さで揺らし始めます。模様が変化しなくなったら「記録」を押しましょう。同心円は花びら 0 枚と数えます。できた模様を図鑑と比べましょう。',
    },
    whatIf: {
      ask: '静止した油を 16.8 Hz で揺らすと同心円になります。花びら 10 枚には、重力の 0.107 倍の強さが必要だからです。では、17.05 Hz で花びら 10 枚をつくってから、揺れを止めずに 16.8 Hz まで下げるとどうなるでしょう？',
      choices: ['同心円に変わる', '花びらは残るが、低くなる', '花びらは残り、高くなる'],
      answer:
        'この揺れでは静止した油に花びらはできませんが、すでにある花びらは残り、波の高さは 0.68 mm から 0.94 mm になります。',
    },
    lower: {
      ask: '今度は揺れを止めません。どの条件でも、17.05 Hz で花びらをつくってから、ボタンに書かれた値まで振動数を少しずつ下げます。模様が変化しなくなったら「記録」を押しましょう。',
    },
    loop: {
      ask: '自分で振動数を変えてみましょう。数値をタップして、花びらが消えるまで振動数を 0.1 Hz ずつ下げます。次に、同じ刻みで上げます。毎回 10 秒待ちましょう。花びらは何 Hz で消え、何 Hz で再び現れますか？',
      answer:
        '下げるときは、16.8 Hz では花びらが残ります。16.7 Hz ではゆっくり、16.6 Hz ではすぐに同心円に変わります。上げるときは、16.8 Hz では同心円が残り、17 Hz までに花びらが戻ります。',
    },
    why: {
      ask: 'グラフのある振動数では、同じ揺れなのに違う模様ができました。これをヒステリシスといいます。それはどの振動数で、模様は何で決まったのでしょう？ 振り子は、振幅が大きいほどゆっくり振れます。これを使って、花びらが残れた理由を説明しましょう。',
      answer:
        '16.8 Hz では、直前の状態によって模様が決まります。振り子と同じく、波の振幅が大きいほど固有振動数は低くなります。揺れの振動数を下げると、花びらが高くなって固有振動数も下がるので、共振が続きます。ごく小さな花びらは共振から外れているので、静止から始めると同心円ができます。図鑑で予想できるのは、静止から成長する模様だけです。なお、16.6 Hz の同心円は高さが少し増減し続けるので、2 つの測定値が違うことがあります。',
    },
  },
});
