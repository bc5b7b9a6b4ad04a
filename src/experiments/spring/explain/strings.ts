import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'The force of a spring is proportional to its extension. So the mass bounces at the same frequency, whatever the amplitude. This is its natural frequency. Gravity only moves the centre of the motion downwards.',
      'Shaking the support pushes the mass. The mass then moves at the frequency of the support, even if it started at rest. Its amplitude is largest near the natural frequency, and this is called resonance. A pumped swing is different: it moves at half the pumping frequency, and only if it is already moving.',
      'The elastic energy and the gravitational energy are both counted as 0 at the rest position. The spring is already stretched there, so the elastic energy is negative when the spring is stretched less. With the damping set to 0, a vertical bounce is simple harmonic motion, and the total energy stays constant.',
    ],
    toSwing: 'Compare a swing that is pumped',
    motion:
      'Three forces accelerate the mass: the spring’s force, the weight and the damping force. Bold letters are vectors.',
    results:
      'This gives the extension at rest, and the period of a vertical bounce with no damping:',
    symbols: {
      m: 'Mass',
      𝒂: 'Acceleration of the mass',
      k: 'Spring constant',
      L: 'Length of the spring',
      L_0: 'Natural length: the length with no force on the spring',
      𝒏: 'A vector of length 1 that points from the support to the mass',
      𝒈: 'Acceleration of gravity, which points down',
      c: 'Damping',
      𝒗: 'Velocity of the mass',
      s: 'Extension of the spring when the mass hangs at rest',
      g: 'Size of the acceleration of gravity',
      T: 'Period: the time for one bounce, down and up',
    },
    limits: [
      'The spring has no mass, never bends, and obeys Hooke’s law at any extension. None of these is true of a real spring.',
      'The damping force is proportional to the speed and to the mass. So the damping setting has the unit 1/s.',
      'When the mass hits an end stop, at the shortest or longest length, it loses all its speed along the spring and does not rebound. The force of the end stop is not drawn.',
      'The theory’s resonance curve is true only if the mass moves vertically and does not hit an end stop.',
      'The scales of the arrows and the bars change to fit the picture. The mass is treated as a point, and is not drawn to scale.',
      'The equation is solved by the fourth-order Runge–Kutta method (RK4), in time steps of 1/1920 s.',
    ],
  },
  ja: {
    idea: [
      'ばねの弾性力は、伸びに比例します。そのため、おもりは振幅によらず同じ振動数で振動します。これを固有振動数といいます。重力は、振動の中心を下にずらすだけです。',
      '支点を揺らすことは、おもりを押すことにあたります。おもりは、静止していても支点と同じ振動数で振動し始め、固有振動数の近くで振幅が最大になります。これを共振といいます。一方、ブランコをこぐ場合は、こぐ振動数の半分で揺れ、初めから動いていなければ揺れは大きくなりません。',
      '弾性エネルギーと重力による位置エネルギーは、どちらもつり合いの位置を基準（0）としています。つり合いの位置でもばねは伸びているので、伸びがそれより小さいとき、弾性エネルギーは負になります。減衰の強さを 0 にすると、上下の振動は単振動になり、エネルギーの合計は一定になります。',
    ],
    toSwing: 'こいで揺らすブランコと比べる',
    motion:
      'おもりには弾性力、重力、抵抗力がはたらき、運動方程式は次のようになります。太字はベクトルです。',
    results:
      'この式から、つり合いの位置での伸びと、減衰がないときの上下の振動の周期が求められます。',
    symbols: {
      m: 'おもりの質量',
      𝒂: 'おもりの加速度',
      k: 'ばね定数',
      L: 'ばねの長さ',
      L_0: 'ばねの自然長',
      𝒏: '支点からおもりへ向かう単位ベクトル',
      𝒈: '重力加速度（鉛直下向き）',
      c: '減衰の強さ',
      𝒗: 'おもりの速度',
      s: 'つり合いの位置でのばねの伸び',
      g: '重力加速度の大きさ',
      T: '周期。1 回の振動にかかる時間',
    },
    limits: [
      'ばねには質量がなく、折れ曲がらず、どれだけ伸ばしてもフックの法則に従うとしています。実際のばねとは異なります。',
      '抵抗力は、速さと質量に比例するとしています。そのため、減衰の強さの単位は 1/s です。',
      'おもりはストッパーに当たると、ばねの方向の速さをすべて失い、はね返りません。ストッパーから受ける力の矢印は描いていません。',
      '共振曲線の理論が成り立つのは、おもりがストッパーに当たらず、まっすぐ上下に振動するときだけです。',
      '矢印と棒グラフの縮尺は、画面に合わせて変わります。おもりは質点として扱い、絵の大きさは実際と異なります。',
      '4 次のルンゲ・クッタ法（RK4 法）で、時間刻みを 1/1920 s として計算しています。',
    ],
  },
});
