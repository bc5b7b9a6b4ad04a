import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'The wind blows past the shape from the left. If the shape turns the flow downwards, the flow pushes the shape upwards. This force is called lift. You can see it as low pressure above the shape and high pressure below it.',
      'The force along the flow is called drag. It comes from friction on the surface of the shape, and from the low pressure behind it. Behind a wide shape, vortices (whirls of air) leave from each side in turn. This is called vortex shedding.',
    ],
    sections: [
      {
        title: 'The Reynolds number',
        words:
          'The Reynolds number compares the inertia of a fluid with its friction. Two flows past the same shape look alike if they have the same Reynolds number. It is 200 for a shape 1 cm long in water that moves at 2 cm/s. It is about the same for a fruit fly’s wing in air.',
      },
      {
        title: 'Your own shapes',
        words:
          'Tap Draw, and then draw a loop or tap to place corners one at a time. Tap Reshape to drag the corners. Tap an empty place to add a corner, and drag a corner onto the next one to remove it. Every shape is scaled to the same length, which is called the chord, so its size does not matter. A link to the experiment includes your shape.',
      },
    ],
    numbers: 'Three numbers describe the flow and its force on the shape:',
    flow: 'The flow follows the Navier–Stokes equations. The first is Newton’s second law for a fluid, and the second says that the fluid cannot be compressed. The simulation solves them approximately, by the lattice Boltzmann method. Its unit of time is the time that the flow takes to travel one chord.',
    symbols: {
      Re: 'Reynolds number',
      U: 'Speed of the wind far from the shape',
      c: 'Chord: the length of the shape from front to back',
      ν: 'Viscosity (kinematic)',
      C: 'Force coefficient, of lift or of drag',
      F: 'Lift or drag on each metre of the shape’s width',
      St: 'Strouhal number',
      f: 'Frequency of the vortex shedding',
      𝒖: 'Velocity of the fluid at one point, as a vector',
      '∇': 'The rate of change with position',
      '⋅': 'The scalar product of two vectors',
      p: 'Pressure',
    },
    limits: [
      'The flow is two-dimensional, as if the wing were infinitely wide. Above a Reynolds number of about 200, a real flow behind a shape also varies across its width.',
      'These Reynolds numbers are those of an insect. An airliner’s is about 50,000 times larger. Its wing has much less drag, and it loses lift when it stalls (when the flow separates from it). Here the lift keeps rising, because a vortex lowers the pressure above the wing. A stall appears as a fall in lift ÷ drag.',
      'The “Uniform flow” tunnel has no walls, so the air passes freely through the edges of the picture. At Reynolds numbers from 40 to 150, the cylinder’s drag and shedding frequency are within about 3 % of their values in the open air. Below 20 the drag is too high. At 5 it is about 20 % too high.',
      'At automatic or medium quality, the calculation uses a grid with 28 cells along the chord. Smaller details are lost. A little extra viscosity replaces the vortices that are smaller than a cell.',
      'To prevent flashing, lines of dye fade where they move quickly across the picture. Above about 4 chords per second, the picture is also averaged over up to half a second. The forces are not averaged in this way. To see single vortices, pause or lower the playback speed.',
      'The forces are not correct while you move or turn the shape. Read them after it has stopped.',
    ],
  },
  ja: {
    idea: [
      '風が左から吹いて、物体に当たります。物体が流れを下向きに曲げると、物体は流れから上向きの力を受けます。この力を揚力といいます。このとき、物体の上側では圧力が低く、下側では高くなっています。',
      '流れの向きにはたらく力を抗力といいます。抗力は、表面の摩擦と、物体の後ろ側の圧力が低いことによって生じます。厚みのある物体の後ろでは、両側から交互に渦が放出されます。',
    ],
    sections: [
      {
        title: 'レイノルズ数',
        words:
          'レイノルズ数は、流体の慣性と粘性の比を表します。物体の形とレイノルズ数が同じなら、流れのようすも同じになります。長さ 1 cm の物体を 2 cm/s の水流に置くと、レイノルズ数は 200 です。空気中のショウジョウバエのはねも同じくらいです。',
      },
      {
        title: '自分で形を描く',
        words:
          '「描く」を押してから、輪を描くか、タップで頂点を 1 つずつ置きます。「変形」を押すと、頂点をドラッグできます。何もない所をタップすると頂点が増え、頂点をとなりの頂点に重ねると消えます。どんな形も同じ長さ（翼弦長）にそろえるので、描く大きさは結果に関係しません。描いた形は、リンクで共有できます。',
      },
    ],
    numbers: '流れのようすと物体にはたらく力は、次の 3 つの数で表します。',
    flow: '流れはナビエ・ストークス方程式に従います。1 つ目は流体の運動方程式で、2 つ目は流体が縮まないことを表します。シミュレーションでは、格子ボルツマン法で近似的に解いています。時間の単位は、流れが翼弦長だけ進む時間です。',
    symbols: {
      Re: 'レイノルズ数',
      U: '物体から十分に離れた所での風速',
      c: '翼弦長。物体の前端から後端までの長さ',
      ν: '動粘度',
      C: '力の係数（揚力係数または抗力係数）',
      F: '奥行き 1 m あたりの揚力または抗力',
      St: 'ストローハル数',
      f: '渦の放出の振動数',
      𝒖: '各点での流体の速度ベクトル',
      '∇': '位置に対する変化率',
      '⋅': 'ベクトルの内積',
      p: '圧力',
    },
    limits: [
      '流れは 2 次元で、翼の奥行きが限りなく長い場合にあたります。レイノルズ数が約 200 を超えると、実際の物体の後ろの流れは、奥行きの方向にも変化します。',
      'ここでのレイノルズ数は、昆虫と同じくらいです。旅客機では 5 万倍ほど大きく、抗力はずっと小さく、失速する（流れが翼からはがれる）と揚力が減ります。ここでは渦が翼の上側の圧力を下げるため揚力は増え続け、失速は揚力 ÷ 抗力の低下として現れます。',
      '「一様な流れ」には壁がなく、空気は画面の端を自由に出入りします。レイノルズ数が 40 から 150 では、円柱の抗力と渦の放出の振動数は、広い空間での値と約 3 % 以内で一致します。20 より小さいと抗力は実際より大きくなり、5 では約 20 % 大きくなります。',
      '画質が「自動」か「中」のときは、翼弦長を 28 等分した格子で計算します。それより細かい形は表せません。格子より小さい渦の効果は、粘性をわずかに増やして表しています。',
      '画面がちらつかないように、染料のすじは速く動く所で薄くなります。また、流れが 1 秒間に翼弦長の約 4 倍より多く進むときは、最長 0.5 秒間の平均を表示します。力の値には影響しません。渦を 1 つずつ見るには、一時停止するか、再生を遅くしてください。',
      '物体を動かしたり回したりしている間は、力の値は正しくありません。止めてから読み取ってください。',
    ],
  },
});
