import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'Every body attracts every other body. All of these scenes are calculated from that one law.',
      'A single planet follows Kepler’s three laws. First, its orbit is an ellipse. Second, the line from the sun to the planet sweeps out equal areas in equal times. Third, the square of the period is proportional to the cube of the orbit’s size. For three or more bodies there is no such formula, so the computer calculates the motion in small time steps.',
    ],
    toIntegrators: 'Compare the methods of calculation',
    sections: [
      {
        title: 'Testing Kepler’s third law',
        words:
          'To select a body, tap it or tap the Body button. A ring marks the selected body. After it has completed one orbit, the Measure tab shows its period and its semi-major axis. Record these for several bodies. Then compare them in the notebook with Kepler’s third law, which is below.',
      },
      {
        title: 'Settings that are not real physics',
        words:
          'Damping slows every body down. The wall makes bodies bounce back. The distance limits keep the distance in the law of gravitation between two values, so that the force stays small when two bodies pass close together. The line under the picture names damping and the wall while they are on. It names the distance limits after they have had an effect.',
      },
    ],
    force:
      'This is Newton’s law of gravitation. The force acts along the line between the two bodies. The simulation uses plain numbers, with no units.',
    thirdLaw: 'Kepler’s third law follows from it:',
    symbols: {
      F: 'Force on each body',
      G: 'Gravitational constant. If it is negative, the bodies repel each other',
      m_1: 'Mass of one body',
      m_2: 'Mass of the other body',
      r: 'Distance between the two bodies',
      T: 'Period: the time for one orbit',
      M: 'Mass of the sun plus the mass of the body',
      a: 'Semi-major axis: the mean of the least and greatest distances from the sun',
    },
    limits: [
      'The bodies are treated as points, and are drawn much too large. They never collide, and they all move in one plane.',
      'The time step is constant. Without the distance limits, two bodies can pass very close within one step. The calculation then gives them energy that they should not have.',
      'In the Attractor scene, the central body is fixed, so momentum is not conserved.',
      'The starting speeds in each scene are chosen for G = 1. When you throw a body, the faint line that predicts its path uses only the four heaviest bodies.',
      'When there are many bodies, their colour shows their speed. The slowest are violet.',
    ],
  },
  ja: {
    idea: [
      'すべての天体は、互いに万有引力で引き合います。どのシーンも、この 1 つの法則から計算しています。',
      '惑星が 1 つのときは、ケプラーの 3 つの法則が成り立ちます。軌道は楕円で（第 1 法則）、面積速度は一定で（第 2 法則）、周期の 2 乗は半長軸の 3 乗に比例します（第 3 法則）。天体が 3 つ以上になるとこのような公式はないので、コンピューターで時間を小さく刻んで計算します。',
    ],
    toIntegrators: '計算方法による違いを見る',
    sections: [
      {
        title: 'ケプラーの第 3 法則を確かめる',
        words:
          '天体をタップするか「天体」ボタンを押して天体を選ぶと、輪の印がつきます。その天体が 1 周すると、周期と半長軸が「測定」タブに表示されます。いくつかの天体について記録し、ノートで下の第 3 法則の式と比べましょう。',
      },
      {
        title: '現実にはない設定',
        words:
          '「減衰」は、すべての天体を減速させます。「壁」は、天体をはね返します。「距離の制限」は、万有引力の式の中の距離を上限と下限の間に収めて、天体が接近したときに力が大きくなりすぎないようにします。「減衰」や「壁」がオンのときは、図の下の文にそのことが表示されます。「距離の制限」は、実際に力を変えたときから表示されます。',
      },
    ],
    force:
      '万有引力の法則は次の式で表されます。力は、2 つの天体を結ぶ直線に沿ってはたらきます。このシミュレーションでは、単位のない数で計算します。',
    thirdLaw: 'この法則から、ケプラーの第 3 法則が導かれます。',
    symbols: {
      F: 'それぞれの天体にはたらく力の大きさ',
      G: '万有引力定数。負にすると、天体は反発し合います',
      m_1: '一方の天体の質量',
      m_2: 'もう一方の天体の質量',
      r: '2 つの天体の間の距離',
      T: '公転周期',
      M: '太陽とその天体の質量の和',
      a: '半長軸（長半径）。太陽からの最小距離と最大距離の平均',
    },
    limits: [
      '天体は質点として扱い、実際よりずっと大きく描いています。衝突はせず、1 つの平面内を動きます。',
      '時間刻みは一定です。距離を制限しないと、天体が 1 ステップの間にごく近くをすれ違い、計算の誤差でエネルギーが増えることがあります。',
      '「引力の中心」のシーンでは中心の天体を固定しているため、運動量は保存されません。',
      'どのシーンの初速度も、G = 1 に合わせてあります。天体を投げるときの薄い予想線は、重いほうから 4 つの天体の引力だけで計算しています。',
      '天体が多いときは、色で速さを表します。最も遅い天体が紫です。',
    ],
  },
});
