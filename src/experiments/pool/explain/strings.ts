import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: 'Shaking picks a wavelength, but no direction. Waves start in every direction at once, and then compete: two that cross at some angles drain each other, while at other angles they live together. Which angles those are depends on the liquid and the frequency. Nothing here is fitted or drawn: the winners come out of the equations of the liquid.',
    toDish: 'See it between walls, in the dish',
    equation: 'Each wave that fits the box obeys these two equations:',
    symbols:
      'η is its height, φ the potential of the flow at the surface, and k its wavenumber. γ is its damping, and D says how fast the flow lifts the surface: both come from the exact theory of a viscous layer. a(t) is the shaking, σ the surface tension and ρ the density. The two N are how the other waves act on it, up to the third power of their slopes.',
    sections: [
      {
        title: 'The drive and the box',
        words:
          'The drive is the amplitude divided by the onset, so waves start just above 1. The pool has no walls: the square on screen repeats for ever, and its side is counted in wavelengths. A second frequency takes a share of the amplitude: none at a mix of 0°, and all at 90°.',
      },
      {
        title: 'The spectrum',
        words:
          'Each wave is a pair of opposite spots. Its direction is that of the wave, and the ring marks the favoured wavelength. Four spots make squares, six make hexagons, and eight make a quasi-crystal. The order runs from 0, for spots that lie anyhow, to 1 for evenly spaced ones.',
      },
      {
        title: 'The guard',
        words:
          'The equations hold only for gentle slopes. Past an rms slope of 0.33, or if one crest grows too tall, a guard cuts the waves down, so that the numbers stay finite. A real liquid would splash. If the guard acts in more than a few steps of each period, the screen warns you, and the pattern is kept off the map.',
      },
    ],
    limits: [
      'The box can choose the pattern: the eight-fold scene turns twelve-fold in a box of 16.06 wavelengths. A small box may hold no wave that can grow.',
      'A true quasi-crystal never repeats. This one must, once in each box.',
      'The two N leave out viscosity, so heights and patterns are good only up to about 10 mm²/s. The stripes of thick liquids do not appear.',
      'Ten-fold patterns and superlattices, which laboratories have seen, do not form reliably.',
      'Ripples shorter than 0.38 of the favoured wavelength are left out.',
    ],
  },
  ja: {
    idea: '揺れは波長を選びますが、向きは選びません。波はあらゆる向きに同時に生まれ、互いに競争します。ある角度で交わる波どうしはエネルギーを奪い合い、別の角度なら共存できます。その角度は、液体と振動数で決まります。ここには、合わせ込んだ値も描いた模様もありません。勝ち残る波は、液体の方程式から出てきます。',
    toDish: '壁のある容器で見る',
    equation: '領域に収まる波の一つひとつは、次の 2 つの式に従います。',
    symbols:
      'η は波の高さ、φ は液面での流れのポテンシャル、k は波数です。γ は減衰率、D は流れが液面を持ち上げる速さを表す係数で、どちらも粘性のある液層の厳密な理論から求めます。a(t) は揺れ、σ は表面張力、ρ は密度です。2 つの N はほかの波からの作用で、傾きの 3 乗までを含みます。',
    sections: [
      {
        title: '揺れの強さと領域',
        words:
          '揺れの強さは、振幅をしきい値で割ったものです。1 を超えると波が立ちます。このプールに壁はなく、画面の正方形が限りなく繰り返しています。一辺は波長の何倍かで表します。2 つ目の振動数は振幅の一部を受け持ち、混合角が 0° ならゼロ、90° なら全部です。',
      },
      {
        title: 'スペクトル',
        words:
          '1 つの波は、向かい合う 2 つの点になります。点の方向が波の向きで、輪は選ばれた波長を示します。点が 4 つなら正方形、6 つなら六角形、8 つなら準結晶です。秩序度は、点がばらばらなら 0、等間隔なら 1 です。',
      },
      {
        title: 'リミッター',
        words:
          'この方程式は、傾きがゆるやかなときだけ成り立ちます。傾きの実効値が 0.33 を超えるか、1 つの山が高くなりすぎると、計算が発散しないようにリミッターが波を抑えます。実物ならしぶきが飛ぶところです。リミッターがたびたび働くときは画面に注意が出て、その模様は地図に記録されません。',
      },
    ],
    limits: [
      '領域の大きさが模様を決めてしまうことがあります。8 回対称のシーンは、一辺を 16.06 波長にすると 12 回対称になります。小さな領域では、成長できる波が 1 つもないこともあります。',
      '本当の準結晶は決して繰り返しませんが、ここでは領域ごとに繰り返します。',
      '2 つの N は粘性を含まないため、波の高さと模様が信頼できるのは約 10 mm²/s までです。粘い液体のしま模様は現れません。',
      '実験で見つかっている 10 回対称の模様や超格子は、安定してはできません。',
      '選ばれた波長の 0.38 倍より短い波は、計算に入れていません。',
    ],
  },
});
