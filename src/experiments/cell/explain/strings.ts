import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'Like the skin of a drum, the liquid in a small dish can oscillate only in certain shapes. These shapes are called modes, and each mode has its own natural frequency.',
      'If you shake the dish strongly enough, a mode grows into a pattern. It is a mode whose natural frequency is about half the shaking frequency. So a slightly different frequency can make a different pattern. The patterns here are all calculated from the equations of the liquid.',
    ],
    toSwing: 'See on a swing why the frequency is halved',
    toDish: 'Try wider dishes and other shapes',
    sections: [
      {
        title: 'Why 5 nodal diameters make 10 petals',
        words:
          'A nodal diameter is a straight line through the centre on which the surface does not move. Five of them divide the dish into ten slices. At one moment five slices are crests, and the five between them are troughs. One shake later, the crests and troughs have changed places. An eye or a camera is too slow to follow this, so all ten slices look the same. The “Ring light” picture, in the View tab, shows what a slow camera would see. Each slice is one petal, so there are two petals for each nodal diameter. The other pictures show one moment, with five crests round the dish.',
      },
      {
        title: 'The edge',
        words:
          'A sliding edge moves freely up and down the wall. In a dish that is full to the brim, the liquid sticks to the brim and the edge cannot move. This is called a pinned edge. It raises the natural frequency of every mode, so the same shaking frequency makes a different pattern.',
      },
      {
        title: 'The meniscus and its rings',
        words:
          'The meniscus is the curve of the surface near the wall. Its setting is the height of the edge above the middle, and it is negative if the middle is higher. Shaking makes the meniscus rise and fall, and this sends rings of waves across the dish. The rings have the same frequency as the shaking, and they appear even if the shaking is very weak. A pattern appears only if the shaking strength is above a certain value, which is called the threshold.',
      },
      {
        title: 'Hysteresis',
        words:
          'The natural frequency of a wave changes a little as the wave grows taller. So a tall pattern can continue at a frequency at which it could not have started. What you see then depends on what happened before. This is called hysteresis. Try the scene with that name.',
      },
      {
        title: 'Starting waves',
        words:
          'When you choose a scene, open a link or tap Restart, the pattern grows from tiny random waves, as it does in a real dish. This takes time. So when you tap “Start waves”, add a tone, play music, or move the frequency slider with Auto strength on, starting waves are put on the liquid. They are the mode that would grow fastest, at nearly its full height. The line under the dish says when this has happened. Tap Restart to see whether the same pattern grows by itself.',
      },
    ],
    shape: 'With a sliding edge and no meniscus, one mode has this shape:',
    motion: 'The size of the mode changes with time like the position of a mass on a spring:',
    symbols: {
      η: 'Height of the surface above its still level',
      x: 'Size of the mode at this moment',
      J_m: 'A Bessel function: a wavy curve that gives the shape from the centre to the wall',
      k: 'Wavenumber: 2π ÷ the wavelength',
      r: 'Distance from the centre',
      m: 'Number of nodal diameters',
      θ: 'Angle round the centre',
      γ: 'Damping rate: how quickly friction makes the mode smaller',
      Ω: 'Angular frequency: 2π × the mode’s natural frequency',
      D: 'How strongly the shaking affects the mode',
      a: 'Acceleration of the dish at this moment',
      N: 'Effect of the waves on each other, which stops them from growing',
    },
    limits: [
      'The heights of the waves have not been compared with measurements of a real dish.',
      'The heights usually agree with a more detailed calculation to about 7 %. The difference is 10–20 % for steep waves, whose typical slope (the root mean square, or rms) is over 0.15. It is as large when a wave makes a second wave, of twice its frequency, grow by resonance.',
      'A real edge sometimes sticks and sometimes slips. This loses energy in a way that the simulation leaves out, so a real dish may need stronger shaking.',
      'The effect of the waves on each other is calculated without viscosity. So the heights and patterns are reliable only for viscosities up to about 10 mm²/s.',
      'If the rms slope goes over 0.33, the waves are too steep for this model, and the simulation makes them smaller. They never break or splash.',
      'At most 11 wavelengths can fit across the dish. A tone that would make shorter waves is left out.',
    ],
  },
  ja: {
    idea: [
      '小さな容器の液体は、太鼓の膜と同じように、決まった形でしか振動できません。この形をモード（固有振動）といい、モードごとに固有振動数があります。',
      '容器を十分に強く揺らすと、固有振動数が揺れの振動数の約半分であるモードが成長して、模様になります。そのため、振動数を少し変えるだけで、別の模様になることがあります。ここに現れる模様は、すべて液体の方程式から計算したものです。',
    ],
    toSwing: '振動数が半分になる理由をブランコで見る',
    toDish: '広い容器やほかの形で試す',
    sections: [
      {
        title: '節直径が 5 本だと花びらが 10 枚になる理由',
        words:
          '液面が動かない線のうち、中心を通る直線を節直径といいます。5 本の節直径は、容器を 10 個の扇形に分けます。ある瞬間には 5 個が山、その間の 5 個が谷で、容器が 1 回揺れると山と谷が入れかわります。目やカメラはこの速さについていけないので、10 個がどれも同じに見えます。「リング照明」では、シャッターを長く開けたカメラと同じように見えます。扇形の 1 つが花びら 1 枚になるので、花びらの数は節直径の数の 2 倍になります。ほかの見た目は一瞬の形を表すので、山は 1 周に 5 個です。',
      },
      {
        title: '液面の縁',
        words:
          '「壁をすべる」縁は、壁に沿って自由に上下します。すりきりまで液体を入れた容器では、液面の縁が容器の縁に固定されます。するとどのモードも固有振動数が高くなるので、同じ振動数で揺らしても別の模様になります。',
      },
      {
        title: 'メニスカスと円形の波',
        words:
          'メニスカスは、壁の近くの液面の曲がりです。設定の値は、縁が中央よりどれだけ高いかを表し、中央が盛り上がった液面では負になります。容器を揺らすとメニスカスが上下して、円形の波を送り出します。この波は揺れと同じ振動数で振動し、どんなに弱い揺れでもできます。模様ができるのは、揺れの強さがある値（しきい値）を超えたときだけです。',
      },
      {
        title: 'ヒステリシス',
        words:
          '波が高くなると、その固有振動数は少し変わります。そのため、いったん成長した模様は、平らな液面からはできないはずの振動数でも残ることがあります。このように、それまでの経過によって結果が変わることをヒステリシスといいます。同じ名前のシーンで試してみましょう。',
      },
      {
        title: '最初の波',
        words:
          'シーンを選んだとき、リンクを開いたとき、「最初から」を押したときは、実物と同じように、ごく小さな不規則な波から模様が成長します。これには時間がかかります。そこで、「波を起こす」を押したとき、音を加えたとき、音楽を鳴らしたとき、「強さの連動」をオンにして振動数のスライダーを動かしたときは、液面に最初の波を与えます。最も速く成長するモードを、ほぼ成長した高さで与え、そのことを容器の下に表示します。「最初から」を押すと、同じ模様が自然に成長するかどうかを確かめられます。',
      },
    ],
    shape: '縁が壁をすべり、メニスカスがないとき、1 つのモードの形は次の式で表されます。',
    motion: 'モードの大きさは、ばねにつけたおもりの変位と同じように時間変化します。',
    symbols: {
      η: '静止した液面から測った変位',
      x: 'その時刻でのモードの大きさ',
      J_m: 'ベッセル関数。中心から壁までの波形を表す関数',
      k: '波数。2π ÷ 波長',
      r: '中心からの距離',
      m: '節直径の数',
      θ: '中心のまわりの角度',
      γ: '減衰率。摩擦でモードが小さくなる速さ',
      Ω: '角振動数。モードの固有振動数の 2π 倍',
      D: '揺れがモードに与える影響の強さ',
      a: 'その時刻での容器の加速度',
      N: '波どうしの作用。波の成長を止めるはたらきをします',
    },
    limits: [
      '波の高さは、実物の測定値とは比べていません。',
      'より詳しい計算と比べると、高さの差はふつう約 7 % です。液面の平均的な傾き（二乗平均平方根）が 0.15 を超える急な波では、差は 10〜20 % になります。ある波が、振動数が 2 倍の別の波を共振で大きくするときも同じです。',
      '実物の縁は壁に引っかかったりすべったりして、エネルギーを失います。これは計算に入れていないので、実物ではもっと強い揺れが必要なことがあります。',
      '波どうしの作用の計算には粘性を入れていません。高さと模様が信頼できるのは、動粘度が約 10 mm²/s までの液体です。',
      '平均的な傾きが 0.33 を超える波は、このモデルでは扱えないため、小さく抑えます。波がくずれたり、しぶきが飛んだりすることはありません。',
      '計算できるのは、直径に 11 波長が並ぶ波までです。それより短い波をつくる高い音は、計算に入れません。',
    ],
  },
});
