import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: 'Water flows past your shape from the left. A shape that turns the flow downwards is pushed upwards: that is lift. You can see it as low pressure above and high pressure below. Drag comes from friction along the skin, and from the low pressure in the wake. Behind a blunt shape the wake cannot stay straight, and sheds vortices from each side in turn.',
    equation: 'The flow obeys the Navier–Stokes equations, and three numbers describe it:',
    symbols:
      'u is the velocity, p the pressure, ρ the density and ν the kinematic viscosity. U is the speed of the stream, and c the chord, which is the length of the shape. C is the coefficient of a force F on each metre of span, and f is the frequency of the shedding. Time is counted in chords travelled.',
    sections: [
      {
        title: 'The Reynolds number',
        words:
          'It weighs the fluid’s inertia against its friction, and any two flows with the same one look alike. A shape 1 cm long, in water moving at 2 cm/s, has 200. So has a fruit fly’s wing in air.',
      },
      {
        title: 'Your own shapes',
        words:
          'The pencil draws a loop, or places corners one tap at a time. The next button moves corners, adds one wherever you press, and removes one that you drop on its neighbour. Every shape is scaled to one chord, so none can block the tunnel, and only its form counts. It travels in the link.',
      },
    ],
    limits: [
      'The flow has two dimensions, as if the wing had no tips. Above a Reynolds number of about 200, a real wake also twists along the span.',
      'The Reynolds numbers are an insect’s. An airliner’s is some fifty thousand times larger, and its wing has far less drag, and loses lift when it stalls. Here the lift goes on rising, as the vortex on top sucks at the wing, and a stall shows as a fall in lift ÷ drag.',
      'The even stream has no walls: water passes through its edges as it would in open water. From a Reynolds number of 40 to 150, the cylinder’s drag and shedding frequency are within about 3 % of open water’s. Below 20 the drag is too high, by as much as a fifth at 5.',
      'The grid has 28 cells to a chord, at automatic or medium quality. Finer detail is lost, and where eddies are smaller than a cell, a little extra viscosity stands in for them.',
      'Streaks of dye fade where they sweep quickly across the picture. From about 4 chords a second, the picture is averaged over as much as half a second, so that passing vortices cannot flash. The forces are not. Pause, or lower the speed, to see single vortices.',
      'While you move or turn the shape it is put down afresh at each place, so the forces count only once it stands still.',
    ],
  },
  ja: {
    idea: '水が左から流れて、描いた形に当たります。流れを下向きに曲げる形は、上向きに押されます。これが揚力で、上側の低い圧力と下側の高い圧力として見ることができます。抗力は、表面の摩擦と、後ろ側の低い圧力から生まれます。ずんぐりした形の後ろでは流れがまっすぐでいられず、両側から交互に渦が放出されます。',
    equation: '流れはナビエ・ストークス方程式に従い、3 つの数で特徴づけられます。',
    symbols:
      'u は速度、p は圧力、ρ は密度、ν は動粘度です。U は流れの速さ、c は翼弦（形の長さ）です。C は奥行き 1 m あたりの力 F の係数、f は渦の放出の振動数です。時間は、流れが翼弦の何倍進んだかで数えます。',
    sections: [
      {
        title: 'レイノルズ数',
        words:
          '流体の慣性と摩擦の比で、この数が同じ流れは同じ姿になります。長さ 1 cm の形を毎秒 2 cm の水流に置くと 200 です。空気中のショウジョウバエの羽も同じくらいです。',
      },
      {
        title: '自分で描く形',
        words:
          '鉛筆のボタンで、輪を描くか、タップで頂点を 1 つずつ置きます。となりのボタンでは、頂点を動かせます。何もない所を押すと頂点が増え、となりの頂点に重ねると消えます。どんな形も長さが 1 翼弦にそろえられるので、風洞をふさぐことはなく、形だけで勝負できます。形はリンクで共有できます。',
      },
    ],
    limits: [
      '流れは 2 次元で、翼の端がない場合にあたります。レイノルズ数が約 200 を超えると、実際の後流は奥行き方向にもねじれます。',
      'レイノルズ数は昆虫なみです。旅客機では 5 万倍ほど大きく、抗力はずっと小さく、失速すると揚力が落ちます。ここでは上面の渦が翼を吸い上げるので揚力は増え続け、失速は揚力 ÷ 抗力の低下として現れます。',
      '「一様な流れ」には壁がなく、水は広い水中と同じように端を出入りします。レイノルズ数 40 から 150 では、円柱の抗力と渦の放出の振動数は、広い水中の値と約 3 % 以内で一致します。20 より小さいと抗力は大きめになり、5 では 2 割ほど大きくなります。',
      '格子は、画質が「自動」か「中」なら 1 翼弦あたり 28 個です。それより細かい形は失われ、格子より小さい渦は、わずかな粘性の追加で代用します。',
      '染料のすじは、画面を速く横切る所では薄くなります。毎秒約 4 翼弦より速いときは、渦がちらつかないように、最長 0.5 秒の平均の姿を表示します。力の値は変わりません。渦を 1 つずつ見るには、一時停止するか再生を遅くします。',
      '動かしたり回したりする間、形はその場所ごとに置き直されます。力が正しいのは、止めてからです。',
    ],
  },
});
