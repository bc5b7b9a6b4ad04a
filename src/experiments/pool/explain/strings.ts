import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'The shaking frequency decides the wavelength of the waves, but not their direction. In a pool with no walls, waves start to grow in every direction at once.',
      'Two waves that cross at certain angles make each other smaller. At other angles, both can continue. The waves that remain make the pattern. The angles depend on the liquid and the frequency, and they are all calculated from the equations of the liquid.',
      'A scene that is named after a pattern opens with starting waves, so that you need not wait. Tap Restart to watch the pattern grow from tiny random waves.',
    ],
    toDish: 'See the waves in a dish with walls',
    sections: [
      {
        title: 'The shaking strength',
        words:
          'The threshold is the smallest shaking strength at which waves grow. Here the shaking strength is given as a multiple of the threshold, so waves grow when it is above 1. You can add a second frequency. The mixing angle sets its share of the shaking: none at 0°, and all at 90°.',
      },
      {
        title: 'The area',
        words:
          'The pool has no walls. The square area in the picture repeats in every direction, like floor tiles. Its width is given in wavelengths.',
      },
      {
        title: 'The spectrum',
        words:
          'The spectrum, in the Graphs tab, shows each wave as two spots on opposite sides of the centre. The line between them gives the direction of the wave. The ring marks the wavelength that grows most easily. Four spots mean squares, and six mean hexagons. Eight mean a quasi-crystal, which is a regular pattern that never repeats.',
      },
    ],
    equation:
      'Each wave that fits in the area follows these equations. The damping rate and the factor D come from the exact theory of a layer of liquid with viscosity.',
    symbols: {
      η: 'Height of the wave above the still surface',
      γ: 'Damping rate: how quickly friction makes the wave smaller',
      D: 'How quickly the flow lifts the surface',
      φ: 'Velocity potential at the surface. Its slope is the velocity of the liquid',
      N_η: 'Effect of the other waves on the height, up to the third power of their slopes',
      K: 'How strongly the surface is pulled back to its still level',
      N_φ: 'Effect of the other waves on the flow, up to the same power',
      a: 'Acceleration of the pool at this moment',
      k: 'Wavenumber: 2π ÷ the wavelength',
    },
    limits: [
      'The width of the area can change the pattern. For example, the eight-fold scene becomes twelve-fold if the width is 16.06 wavelengths. In a small area, there may be no wave that can grow.',
      'A true quasi-crystal never repeats, but this one repeats in each square area.',
      'The effect of the waves on each other is calculated without viscosity. So the heights and patterns are reliable only for viscosities up to about 10 mm²/s. The stripes that thick liquids make do not appear.',
      'The equations are true only for gentle slopes. If the root mean square slope goes over 0.33, or one crest grows too tall, the simulation makes the waves smaller. A real liquid would splash. If this happens often, a warning appears and the pattern is not added to the pattern map.',
      'Laboratories have also seen ten-fold patterns and superlattices (patterns that repeat at two sizes). These do not form reliably here.',
      'Waves shorter than 0.38 times the main wavelength are left out.',
    ],
  },
  ja: {
    idea: [
      '波の波長は揺れの振動数で決まりますが、波の向きは決まりません。壁のないプールでは、あらゆる向きの波が同時に成長し始めます。',
      'ある角度で交わる 2 つの波は互いに成長をさまたげますが、別の角度なら両方とも残ります。残った波が模様をつくります。その角度は液体と振動数によって変わり、すべて液体の方程式から計算しています。',
      '模様の名前がついたシーンは、待たなくてすむように、最初の波を与えた状態で始まります。「最初から」を押すと、ごく小さな不規則な波から模様が成長するようすを観察できます。',
    ],
    toDish: '壁のある容器で見る',
    sections: [
      {
        title: '揺れの強さ',
        words:
          '波が成長する最小の揺れの強さを、しきい値といいます。ここでは揺れの強さをしきい値の何倍かで表すので、1 を超えると波が立ちます。2 つ目の振動数を加えることもできます。その割合は混合角で決まり、0° では 1 つ目の振動数だけ、90° では 2 つ目の振動数だけになります。',
      },
      {
        title: '領域',
        words:
          'このプールに壁はありません。画面の正方形の領域が、床のタイルのように限りなくくり返しています。領域の幅は、波長の何倍かで表します。',
      },
      {
        title: 'スペクトル',
        words:
          '「グラフ」タブのスペクトルでは、1 つの波が、中心をはさんで向かい合う 2 つの点になります。2 点を結ぶ向きが波の向きで、輪は最も成長しやすい波長を示します。点が 4 つなら正方形、6 つなら六角形の模様です。8 つなら準結晶（規則的なのにくり返しのない模様）です。',
      },
    ],
    equation:
      '領域に収まる波の一つひとつは、次の式に従います。減衰率と係数 D は、粘性のある液体の層についての厳密な理論から求めます。',
    symbols: {
      η: '静止した液面から測った波の変位',
      γ: '減衰率。摩擦で波が小さくなる速さ',
      D: '流れが液面を持ち上げる速さを表す係数',
      φ: '液面での速度ポテンシャル。その傾きが液体の速度になります',
      N_η: 'ほかの波が変位に与える作用。傾きの 3 乗の項までを含みます',
      K: '液面をもとの高さに戻す復元力の強さ',
      N_φ: 'ほかの波が流れに与える作用。同じく 3 乗の項までを含みます',
      a: 'その時刻でのプールの加速度',
      k: '波数。2π ÷ 波長',
    },
    limits: [
      '領域の大きさによって、模様が変わることがあります。たとえば 8 回対称のシーンは、領域の幅を 16.06 波長にすると 12 回対称になります。小さな領域では、成長できる波が 1 つもないこともあります。',
      '本当の準結晶にはくり返しがありませんが、ここでは領域ごとに同じ模様をくり返します。',
      '波どうしの作用の計算には粘性を入れていません。高さと模様が信頼できるのは、動粘度が約 10 mm²/s までの液体です。粘りけの強い液体にできるしま模様は現れません。',
      '式が成り立つのは、液面の傾きがゆるやかなときだけです。平均的な傾き（二乗平均平方根）が 0.33 を超えるか、1 つの山が高くなりすぎると、波を小さく抑えます。実物ならしぶきが飛ぶ状態です。これが何度も起こるときは注意を表示し、その模様は分布図に記録しません。',
      '実験では 10 回対称の模様や超格子（大小 2 つのくり返しをもつ模様）も見つかっていますが、ここでは安定してはできません。',
      '主な波長の 0.38 倍より短い波は、計算に入れていません。',
    ],
  },
});
