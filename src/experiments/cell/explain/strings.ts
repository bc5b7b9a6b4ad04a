import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: 'Like a drum, the liquid in a small dish can swing only in certain shapes, which are called modes. Each mode has its own frequency. When you shake the dish hard enough, a mode whose own frequency is about half that of the shaking grows into a figure. A slightly different note may pick another mode, and so another figure. The figures here are not drawn or fitted: they come out of the equations of the liquid.',
    toSwing: 'Learn why it is half, on a swing',
    toDish: 'Try wider dishes and other shapes',
    equation: 'With a sliding edge, one mode has this shape, and swings by this equation:',
    symbols:
      'η is the height at the distance r from the centre and the angle θ. Jₘ is a Bessel function, m the number of nodal diameters, and k the wavenumber. x is the size of the mode at the time t, Ω its own angular frequency, and γ its damping. a(t) is the acceleration of the dish, and D says how strongly that drives the mode. N is how the waves act on each other, which is what stops them growing.',
    sections: [
      {
        title: 'Why 5 nodal diameters make 10 petals',
        words:
          'A nodal line is where the surface stays still. Five nodal diameters cut the dish into ten slices, like a cake. At one moment five slices are crests, and the five between them are troughs. One shake later they have swapped. An eye or a camera is too slow to follow this, so all ten slices look alike. The ring light shows such a long exposure: m nodal diameters make 2m petals. The other looks show one moment, with m crests round the dish.',
      },
      {
        title: 'The edge',
        words:
          'A sliding edge moves freely up and down the wall. In a brim-full dish the liquid clings to the brim, so its edge is pinned. That makes the surface stiffer and raises the frequency of every mode, so the same note makes another figure.',
      },
      {
        title: 'The meniscus and its rings',
        words:
          'The meniscus is the curve of the surface near the wall. Its setting is how far the edge stands above the middle, and is negative for a heaped surface. Shaking makes the meniscus rise and fall, which sends rings across the dish. The rings swing at the frequency of the shaking itself, and appear however gentle it is. A figure appears only above the onset.',
      },
      {
        title: 'Hysteresis',
        words:
          'The frequency of a wave shifts as the wave grows taller. A tall figure can therefore stay in step with a note that could never have started it. What you see then depends on what happened before, which is called hysteresis. Try the scene of that name.',
      },
      {
        title: 'Head starts',
        words:
          'A scene, a link and “Start again” all grow their figure from tiny random ripples, as a real dish does. To save the wait, the mode that would grow fastest is given most of its height at once when you press “Wake it”, add a tone, play music, or drag the frequency with the lock on. The line under the dish says when that has happened. Press “Start again” to see whether the same figure grows by itself.',
      },
    ],
    limits: [
      'No height has been compared with a measured one.',
      'Against a finer calculation, heights are usually right to about 7 %. For steep waves, with an rms slope over 0.15, they are right to 10–20 %. So are waves that are in tune with their own harmonic.',
      'A real edge sticks and slips, and loses energy that neither edge here does. A real dish may need harder shaking.',
      'The way that the waves act on each other leaves out viscosity, so heights and figures are good only up to about 10 mm²/s.',
      'Past an rms slope of 0.33 the waves are cut down, so that the numbers stay finite. They never break or splash.',
      'At most 11 wavelengths may fit across the dish. A higher tone is left out.',
    ],
  },
  ja: {
    idea: '小さな容器の液体は、太鼓の膜と同じように、決まった形でしか振動できません。この形を固有振動（モード）といい、それぞれに固有振動数があります。容器を十分に強く揺らすと、固有振動数が揺れの約半分のモードが育って模様になります。音の高さが少し変わると、別のモードが選ばれ、模様も変わります。ここの模様は、描いたものでも合わせ込んだものでもなく、液体の方程式から出てきます。',
    toSwing: '半分になる理由をブランコで見る',
    toDish: '広い容器やほかの形で試す',
    equation: 'ふちが壁をすべるとき、1 つのモードの形と振動は、次の式で表されます。',
    symbols:
      'η は、中心からの距離 r、角度 θ での液面の高さです。Jₘ はベッセル関数、m は節の直径の数、k は波数です。x は時刻 t でのモードの大きさ、Ω は固有角振動数、γ は減衰率です。a(t) は容器の加速度、D はそれがモードを動かす強さです。N は波どうしの作用で、これが波の成長を止めます。',
    sections: [
      {
        title: '節の直径が 5 本だと花びらが 10 枚になる理由',
        words:
          '節線は、液面が動かない線です。5 本の節の直径は、ケーキのように容器を 10 個に分けます。ある瞬間には 5 個が山、その間の 5 個が谷で、1 回揺れると入れかわります。目やカメラはこの速さについていけないので、10 個がどれも同じに見えます。リング照明はこのような長時間露光を表示し、節の直径が m 本なら花びらは 2m 枚です。ほかの見た目は一瞬の形を表示し、山は 1 周に m 個です。',
      },
      {
        title: '液面のふち',
        words:
          '「壁をすべる」ふちは、壁に沿って自由に上下します。すりきりの容器では、液体が容器のふちにくっついて固定されます。すると液面が変形しにくくなり、どのモードも固有振動数が上がるので、同じ音でも別の模様になります。',
      },
      {
        title: 'メニスカスと輪',
        words:
          'メニスカスは、壁の近くの液面の曲がりです。設定の値は、ふちが中央よりどれだけ高いかを表し、盛り上がった液面では負です。揺らすとメニスカスが上下して、輪の形の波を送り出します。この輪は揺れと同じ振動数で振動し、どんなに弱い揺れでもできます。模様ができるのは、しきい値を超えたときだけです。',
      },
      {
        title: 'ヒステリシス',
        words:
          '波が高くなると、その振動数は少しずれます。そのため、育った模様は、新しくはできないはずの音にもついていけます。このように、それまでの経過によって結果が変わることをヒステリシスといいます。同じ名前のシーンで試しましょう。',
      },
      {
        title: '育った状態から始めるとき',
        words:
          'シーン、リンク、「最初から」では、実物と同じように、ごく小さな不規則な波から模様が育ちます。「波を出す」を押したとき、音を加えたとき、音楽を鳴らしたとき、連動をオンにして振動数を動かしたときは、待ち時間を省くため、いちばん速く育つモードを育った状態から始めます。そのときは容器の下に表示が出ます。「最初から」を押すと、同じ模様が自然に育つかどうかを確かめられます。',
      },
    ],
    limits: [
      '波の高さは、実測値とは比べていません。',
      'より細かい計算と比べると、高さの誤差はふつう約 7 % です。傾きの実効値が 0.15 を超える急な波や、自分の倍音と共振する波では 10〜20 % です。',
      '実物のふちは壁に引っかかったりすべったりして、ここにはないエネルギーの損失が生じます。実物では、より強い揺れが必要なことがあります。',
      '波どうしの作用は粘性を含まないため、高さと模様が信頼できるのは約 10 mm²/s までです。',
      '傾きの実効値が 0.33 を超えると、計算が発散しないように波を抑えます。波がくずれたり、しぶきが飛んだりはしません。',
      '計算できるのは、直径に 11 波長が並ぶところまでです。それより高い音は計算に入れません。',
    ],
  },
});
