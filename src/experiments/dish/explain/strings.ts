import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: 'Shaking the dish up and down makes gravity seem to grow and shrink. A ripple that falls while gravity is strong, and rises while it is weak, gains a little each time, as a swing does when its rider pumps. That happens twice in each ripple, so the liquid moves at half the frequency of the shaking.',
    equation: 'Each wave on the surface obeys nearly this equation:',
    symbols:
      'η is its height, k its wavenumber and γ its damping. f and Γ are the frequency and amplitude of the shaking, h the depth, σ the surface tension and ρ the density.',
    strobeTitle: 'Why so slow?',
    strobe:
      'The real surface moves too fast to see, so a strobe shows it rising and falling gently. When you touch it, time itself slows down. It also slows if this device cannot keep up; the caption under the dish gives the true rate.',
    lockTitle: 'The lock',
    lock: 'Higher notes need far harder shaking. With the lock on, the amplitude follows as you drag the frequency, and each new pattern gets a head start, as it does when you sing. Unlock it to watch waves die and grow by themselves.',
    limits: [
      'The onset and the wavelength come from the exact theory of a viscous layer.',
      'The wavelength is the spacing of straight crests. In a pattern, waves cross at angles, and crests along a line can be further apart.',
      'How tall the waves grow is calibrated to a fuller theory. In small round dishes it is within 30 % of that theory, and usually within 10 %. In thick oils it is only a rough guide.',
      'Which pattern wins is fitted to look right. It is not a prediction.',
      'A real dish usually needs harder shaking. Its meniscus is left out, and a trace of grease damps waves strongly: try the greasy film.',
      'The splash mark is an estimate. Drops are not simulated.',
    ],
    toSwing: 'See the same thing on a swing',
  },
  ja: {
    idea: '容器を上下に揺らすと、見かけの重力が強くなったり弱くなったりします。重力が強いときに下がり、弱いときに上がる波は、ブランコの立ちこぎと同じように、そのたびに少しずつ大きくなります（パラメトリック共振）。これが波の 1 周期に 2 回起こるので、液面は揺れの半分の振動数で振動します。',
    equation: '液面の波の一つひとつは、ほぼ次の式に従います。',
    symbols:
      'η は波の高さ、k は波数、γ は減衰率です。f と Γ は揺れの振動数と振幅、h は深さ、σ は表面張力、ρ は密度です。',
    strobeTitle: 'なぜゆっくり見える？',
    strobe:
      '実際の液面は速すぎて目で追えないため、ストロボの原理でゆっくり上下するように見せています。液面に触れると、時間そのものが遅くなります。端末の計算が追いつかないときも遅くなります。実際の速さは、容器の下に表示されます。',
    lockTitle: '振幅の連動',
    lock: '振動数が高いほど、ずっと強い揺れが必要です。連動をオンにすると、振動数を動かすのに合わせて振幅も変わり、新しい模様が少し育った状態から始まります（声で揺らすときも同じです）。オフにすると、波がひとりでに消えたり育ったりするようすを観察できます。',
    limits: [
      'しきい値と波長は、粘性のある液体の層についての厳密な理論から求めています。',
      '波長は、まっすぐな波の山と山の間隔です。模様の中では波が斜めに交わるため、直線に沿って測った山の間隔は、波長より長くなることがあります。',
      '波の高さは、より詳しい理論に合わせて較正してあります。小さな円形の容器では、その理論との差は 30 % 以内で、多くは 10 % 以内です。粘りの強い油では目安にすぎません。',
      'どの模様が残るかは、実物らしく見えるように調整したもので、予測ではありません。',
      '実物の容器では、ふつうもっと強い揺れが必要です。壁ぎわの液面の曲がり（メニスカス）は計算に入れていません。また、わずかな油分でも波は強く減衰します。「油膜あり」で試してみましょう。',
      '「しぶき」の目印は推定値です。しずくは計算していません。',
    ],
    toSwing: '同じしくみをブランコで見る',
  },
});
