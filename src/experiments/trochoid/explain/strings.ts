import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'In a wave on deep water, each small part of the water moves in a circle. It moves forwards under a crest and backwards under a trough. Only the shape of the wave travels.',
      'Each part reaches the top of its circle a little later than the part behind it. This makes the crests sharp and the troughs flat. The shape is called a trochoid. A pen that is fixed inside a wheel draws the same shape, when the wheel rolls along the underside of a straight rail.',
    ],
    toDish: 'See small waves, where shorter ones are faster',
    sections: [
      {
        title: 'The float',
        words:
          'The float stays at one horizontal position. No formula gives the wheel’s angle from that position, so the simulation uses Newton’s method. It guesses the angle, finds the error in the position, and uses the slope to correct the guess. Each correction about doubles the number of correct digits.',
      },
      {
        title: 'The sea',
        words:
          'The sea is made by adding the heights of many waves. Their total energy is the same as that of the single wave. The waves are measured as they pass 24 points. The significant wave height is the mean height of the highest third of them. It is close to the height that a sailor would estimate by eye.',
      },
    ],
    pen: 'These equations give the position of the pen, which is a point on the surface:',
    sizes:
      'The wavelength and the sharpness decide the size of the wheel, the place of the pen and the speed:',
    depth: 'Below the surface, the water moves in smaller circles:',
    symbols: {
      x: 'Horizontal position',
      a: 'Radius of the wheel',
      θ: 'Angle through which the wheel has turned',
      b: 'Distance from the centre of the wheel to the pen. It is the amplitude of the wave',
      c: 'Speed of the wave',
      y: 'Height above the centre of the wheel',
      λ: 'Wavelength: the distance from one crest to the next',
      R: 'Sharpness',
      r: 'Radius of a circle in which the water moves',
      exp: 'The exponential function: e (about 2.718) to the power of the number in brackets',
      h: 'Depth of that circle’s centre below the centre of the wheel',
    },
    limits: [
      'The water is deep and has no friction. Surface tension is left out.',
      'A single trochoid is an exact solution of the equations of water. But each small part of its water also spins, in the opposite direction to the spin that wind would give it. Real waves also carry water slowly forwards, and steep real waves are up to 9 % faster.',
      'The breaking limit comes from the theory of real waves. The simulated wave never breaks.',
      'Adding the heights of waves is accurate only for gentle waves. Their amplitudes are in the same proportions as in a sea that is made by wind.',
      'The heights of the waves are drawn to scale, but the float is not. The lighting is only for appearance.',
    ],
  },
  ja: {
    idea: [
      '深い海の波では、水の各部分は、山では前へ、谷では後ろへと動いて、その場で円運動をします。進むのは波の形だけです。',
      'となり合う部分では円運動のタイミングが少しずつずれるため、山はとがり、谷は平らになります。この形をトロコイドといいます。円の内側にペンを固定し、その円を直線の下側に沿って転がすと、同じ曲線が描かれます。',
    ],
    toDish: '波長が短いほど速い、小さな波を見る',
    sections: [
      {
        title: '浮き',
        words:
          '浮きは、水平方向には動かないようにしてあります。その位置から円の回転角を求める公式はないので、ニュートン法を使います。回転角を仮に決めて位置のずれを調べ、傾きを使って修正する方法です。修正するたびに、正しい桁数がほぼ 2 倍になります。',
      },
      {
        title: '海',
        words:
          '海は、たくさんの波を重ね合わせてつくります。エネルギーの合計は、波が 1 つのときと同じです。24 か所で、通り過ぎる波の高さを測っています。高いほうから 3 分の 1 の波の高さの平均を、有義波高といいます。船乗りが目で見積もる波の高さに近い値です。',
      },
    ],
    pen: 'ペンの位置、つまり水面上の点は、次の式で表されます。',
    sizes: '円の半径、ペンの位置、波の速さは、波長ととがり具合で決まります。',
    depth: '水面より下では、円運動の半径が小さくなります。',
    symbols: {
      x: '水平方向の位置',
      a: '転がる円の半径',
      θ: '円の回転角',
      b: '円の中心からペンまでの距離。波の振幅にあたります',
      c: '波の速さ',
      y: '円の中心から測った高さ',
      λ: '波長。となり合う山と山の間隔',
      R: 'とがり具合',
      r: '水の円運動の半径',
      exp: '指数関数。e（約 2.718）を、かっこの中の数だけ累乗したもの',
      h: '転がる円の中心から測った、円運動の中心の深さ',
    },
    limits: [
      '水は十分に深く、摩擦はないとしています。表面張力は考えていません。',
      'トロコイド波は水の運動方程式の厳密な解です。ただし、この波では水の小さな部分がそれぞれ自転していて、その向きは、風が水を回す向きとは逆です。実際の波は水を少しずつ前へ運び、急な波は最大で 9 % 速く進みます。',
      '波が砕ける限界は、実際の波の理論による値です。シミュレーションの波は砕けません。',
      '高さの足し算が正確なのは、おだやかな波だけです。それぞれの波の振幅の割合は、風でできる海の波に合わせてあります。',
      '波の高さは実際の比率で描いていますが、浮きの大きさは実際と異なります。光の当たり方は、見やすいように決めたものです。',
    ],
  },
});
