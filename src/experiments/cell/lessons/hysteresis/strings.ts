import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Does a figure remember?',
    about: 'Predict a figure from the atlas, find it, and then find its hysteresis.',
    shakenAt: (frequency: string, amplitude: string) =>
      `Shaking at ${frequency} Hz and ${amplitude} g`,
    notShaken: 'There is no shaking. Still oil looks black in the ring light',
    start: 'Start',
    fromRest: 'From rest',
    lowered: 'Lowered',
    frequency: 'Frequency (Hz)',
    petals: 'Petals',
    height: 'Wave height (mm)',
    lookUp: {
      ask: 'This dish of oil will be shaken at 17.05 Hz and 0.1 g. Open the Atlas tab, and find the figure whose range includes 17.05 Hz. Its onset is the gentlest shaking that makes it grow. What will a long exposure of the oil show?',
      choices: ['Still oil, because 0.1 g is too gentle', 'Rings', '5 petals', '10 petals'],
      answer:
        'From 16.88 to 17.5 Hz, the figure with 10 petals has the lowest onset. That is about 0.083 g, so 0.1 g is enough.',
    },
    find: {
      ask: 'Test your prediction. Tap the frequency and the amplitude, and type 17.05 Hz and 0.1 g. Wait for the figure to grow, and then count round it. How many petals are there?',
      answer:
        'There are 10. At any instant the figure has 5 crests and 5 troughs. They keep swapping places, so a long exposure shows all 10 alike.',
    },
    restart: {
      ask: 'Each trial starts from oil at rest, and shakes it at 0.1 g. Wait for the figure to settle, and record it. Rings count as 0 petals. Check each figure against the atlas.',
    },
    whatIf: {
      ask: 'From rest, 16.8 Hz gives rings, because 10 petals would need 0.107 g there. Suppose that you grow 10 petals at 17.05 Hz, and then lower the frequency to 16.8 Hz without stopping. What will happen?',
      choices: [
        'Rings will take over',
        'The petals will stay, but become lower',
        'The petals will stay, and become taller',
      ],
      answer:
        'They grow from 0.68 mm to 0.94 mm, although this shaking could never have started them.',
    },
    lower: {
      ask: 'These trials never stop the shaking. Each grows the petals at 17.05 Hz, and then lowers the frequency step by step to its own value. Wait for the figure to settle, and record it.',
    },
    loop: {
      ask: 'Now go down and up yourself. Tap the frequency, and lower it by 0.1 Hz at a time until the petals give way. Then raise it in the same steps. Wait ten seconds at each. Where do the petals go, and where do they come back?',
      answer:
        'On the way down, the petals last at 16.8 Hz. They give way to rings slowly at 16.7 Hz, and quickly at 16.6 Hz. On the way up, the rings last at 16.8 Hz, and the petals are back by 17 Hz.',
    },
    why: {
      ask: 'At one frequency in your graph, the same shaking gave two different figures. This is called hysteresis. Which frequency is it, and what decided the figure? A pendulum swings more slowly when it swings widely. Use that to explain why the petals could stay.',
      answer:
        'At 16.8 Hz, the figure depends on what was there before. Like a pendulum, a tall wave has a lower natural frequency than a small one. As the shaking slows, the petals grow taller and so stay in resonance. Tiny petals would be out of resonance, so from rest the rings win. The atlas predicts only what grows from rest. The rings at 16.6 Hz keep rising and falling a little, so two readings of them may differ.',
    },
  },
  ja: {
    title: '模様は過去を覚えている？',
    about: '図鑑で模様を予想して確かめ、ヒステリシスを見つけます。',
    shakenAt: (frequency, amplitude) => `${frequency} Hz、${amplitude} g で揺らしています`,
    notShaken: '揺らしていません。静かな油は、リング照明では黒く見えます',
    start: '始め方',
    fromRest: '静止から',
    lowered: '下げていく',
    frequency: '振動数 (Hz)',
    petals: '花びらの数',
    height: '波の高さ (mm)',
    lookUp: {
      ask: 'この油を 17.05 Hz、0.1 g で揺らします。「図鑑」タブを開き、範囲に 17.05 Hz を含む模様を探しましょう。しきい値は、その模様が育つのに必要な最小の振幅です。長時間露光では何が写るでしょう？',
      choices: ['0.1 g では弱すぎて、平らなまま', '同心円', '花びら 5 枚', '花びら 10 枚'],
      answer:
        '16.88〜17.5 Hz では、花びら 10 枚の模様のしきい値がいちばん低くなります。約 0.083 g なので、0.1 g で足ります。',
    },
    find: {
      ask: '予想を確かめましょう。振動数と振幅の数値をタップして、17.05 Hz と 0.1 g を入力します。模様が育つのを待って、1 周数えましょう。花びらは何枚ありますか？',
      answer:
        '10 枚です。どの瞬間にも山が 5 個、谷が 5 個あります。山と谷は入れかわり続けるので、長時間露光では 10 個とも同じように写ります。',
    },
    restart: {
      ask: 'どの回も、静止した油を 0.1 g で揺らし始めます。模様が落ち着いたら記録しましょう。同心円は花びら 0 枚と数えます。できた模様を図鑑と比べましょう。',
    },
    whatIf: {
      ask: '静止から 16.8 Hz で揺らすと同心円になります。花びら 10 枚には 0.107 g が必要だからです。では、17.05 Hz で花びら 10 枚を育ててから、揺れを止めずに 16.8 Hz まで下げるとどうなるでしょう？',
      choices: ['同心円に変わる', '花びらは残るが、低くなる', '花びらは残り、高くなる'],
      answer: 'この揺れでは生まれないはずの花びらが、0.68 mm から 0.94 mm まで高くなります。',
    },
    lower: {
      ask: '今度は揺れを止めません。どの回も 17.05 Hz で花びらを育ててから、その回の値まで振動数を少しずつ下げます。模様が落ち着いたら記録しましょう。',
    },
    loop: {
      ask: '自分で下げたり上げたりしてみましょう。数値をタップして、花びらが消えるまで振動数を 0.1 Hz ずつ下げます。次に、同じ刻みで上げます。毎回 10 秒待ちましょう。花びらはどこで消え、どこで戻りますか？',
      answer:
        '下げるときは、16.8 Hz では花びらが残ります。16.7 Hz ではゆっくり、16.6 Hz ではすぐに同心円に変わります。上げるときは、16.8 Hz では同心円が残り、17 Hz までに花びらが戻ります。',
    },
    why: {
      ask: 'グラフのある振動数では、同じ揺れなのに違う模様ができました。これをヒステリシスといいます。それはどの振動数で、模様は何で決まったのでしょう？ 振り子は、振れ幅が大きいほどゆっくり振れます。これを使って、花びらが残れた理由を説明しましょう。',
      answer:
        '16.8 Hz では、前に何があったかで模様が決まります。振り子と同じく、高い波は低い波より固有振動数が小さくなります。揺れが遅くなると、花びらは高くなることで共振を保ちます。ごく小さな花びらは共振から外れているので、静止から始めると同心円が勝ちます。図鑑で予想できるのは、静止から育つ模様だけです。なお、16.6 Hz の同心円は高さが少し増減し続けるので、2 つの測定値が違うことがあります。',
    },
  },
});
