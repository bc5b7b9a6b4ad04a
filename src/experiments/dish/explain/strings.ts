import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'When the dish is shaken up and down, gravity seems to become stronger and weaker. A wave gains energy if it falls while gravity is strong and rises while gravity is weak. A swing gains energy in the same way when its rider stands and squats.',
      'The wave can gain energy twice in each of its cycles. So the waves have half the frequency of the shaking. They are called Faraday waves. They grow only if the shaking strength is above a certain value, which is called the threshold.',
    ],
    toSwing: 'See the same effect on a swing',
    sections: [
      {
        title: 'Why the waves look slow',
        words:
          'The real surface moves too fast to see. The picture uses a strobe: it shows one moment from each of many cycles, so the waves seem to rise and fall slowly. It stays longer at the moments when the waves are tallest, which a real wave does not do. When you touch the liquid, the picture changes to slow motion. Time also runs more slowly if this device cannot calculate fast enough. The caption under the dish gives the playback speed.',
      },
      {
        title: 'Auto strength',
        words:
          'A higher frequency needs much stronger shaking. When Auto strength is on, the shaking strength changes as you move the frequency slider, so that there are always waves. Starting waves are also put on the liquid so that you need not wait, as they are when you sing. If you type a frequency, the shaking strength stays the same. Turn Auto strength off to watch waves grow and die away by themselves.',
      },
    ],
    equation:
      'Each small wave on the surface moves like a mass on a spring. The shaking changes the apparent gravity, and so it changes how strongly the wave is pulled back. These equations are approximate, and the simulation adds terms that stop tall waves from growing.',
    symbols: {
      η: 'Height of the wave above the still surface',
      γ: 'Damping rate: how quickly friction makes the wave smaller',
      ω: 'Angular frequency: 2π × the wave’s natural frequency',
      g_a: 'Apparent gravity in the moving dish',
      k: 'Wavenumber: 2π ÷ the wavelength',
      h: 'Depth of the liquid',
      Γ: 'Shaking strength: the greatest acceleration of the dish ÷ gravity',
      f: 'Frequency of the shaking',
    },
    limits: [
      'The threshold and the wavelength come from the exact theory of a layer of liquid with viscosity.',
      'The wavelength is the distance between straight crests. In a pattern, waves cross each other at angles, so the crests along a line can be further apart than that.',
      'The height of the waves is adjusted to agree with a more detailed theory. In small round dishes it is within 30 % of that theory, and usually within 10 %. In thick oils it is only a rough estimate.',
      'The rule that decides which pattern appears was adjusted to look realistic. It is not a prediction.',
      'A real dish usually needs stronger shaking. The simulation leaves out the meniscus, which is the curve of the liquid at the wall. A little grease also damps real waves strongly: try the greasy film.',
      'The mark for splashing is an estimate. Drops are not simulated.',
    ],
  },
  ja: {
    idea: [
      '容器を上下に揺らすと、見かけの重力が強くなったり弱くなったりします。重力が強いときに下がり、弱いときに上がる波は、エネルギーを受け取って大きくなります。ブランコの立ちこぎと同じしくみです（パラメトリック共振）。',
      'エネルギーを受け取る機会は、波の 1 周期に 2 回あります。そのため、波の振動数は揺れの振動数の半分になります。この波をファラデー波といいます。波が成長するのは、揺れの強さがある値を超えたときだけです。この値をしきい値といいます。',
    ],
    toSwing: '同じしくみをブランコで見る',
    sections: [
      {
        title: '波がゆっくり見える理由',
        words:
          '実際の液面の動きは、速すぎて目で追えません。画面では、ストロボのように別々の周期から一瞬ずつを取り出して、ゆっくり上下するように見せています。実際の波と違い、波が最も高い瞬間を長めに表示します。液面に触れると、スロー再生に変わります。端末の計算が追いつかないときも、時間の進み方が遅くなります。再生の速さは、容器の下に表示されます。',
      },
      {
        title: '強さの連動',
        words:
          '振動数が高いほど、波を立てるには強い揺れが必要です。「強さの連動」をオンにすると、振動数のスライダーを動かしたとき、いつも波が立つように揺れの強さも変わります。また、待たなくてすむように、液面に最初の波を与えます（声で揺らすときも同じです）。振動数を数値で入力したときは、揺れの強さは変わりません。オフにすると、波が自然に成長したり消えたりするようすを観察できます。',
      },
    ],
    equation:
      '液面の小さな波は、ばねにつけたおもりのように振動します。容器を揺らすと見かけの重力が変わるため、復元力の強さも変わります。次の式は近似式です。シミュレーションでは、高くなった波の成長を止める項も加えています。',
    symbols: {
      η: '静止した液面から測った波の変位',
      γ: '減衰率。摩擦で波が小さくなる速さ',
      ω: '角振動数。波の固有振動数の 2π 倍',
      g_a: '動く容器の中での、見かけの重力加速度',
      k: '波数。2π ÷ 波長',
      h: '液体の深さ',
      Γ: '揺れの強さ。容器の加速度の最大値 ÷ 重力加速度',
      f: '揺れの振動数',
    },
    limits: [
      'しきい値と波長は、粘性のある液体の層についての厳密な理論から求めています。',
      '波長は、まっすぐな波の山と山の間隔です。模様の中では波が斜めに交わるため、直線に沿って測った山の間隔は、波長より長くなることがあります。',
      '波の高さは、より詳しい理論に合うように調整してあります。小さな円形の容器では、その理論との差は 30 % 以内で、多くは 10 % 以内です。粘りけの強い油では、目安にすぎません。',
      'どの模様が現れるかは、実物らしく見えるように調整したもので、予測ではありません。',
      '実物の容器では、ふつうもっと強い揺れが必要です。壁ぎわの液面の曲がり（メニスカス）は計算に入れていません。また、わずかな油分でも波は強く減衰します。「油膜あり」で試してみましょう。',
      '「しぶき」の目印は推定値です。しずくは計算していません。',
    ],
  },
});
