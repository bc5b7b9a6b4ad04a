import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'This motion is not random: the same start always gives the same motion. But in a large swing, any tiny difference keeps doubling. The faint twin is a copy of the mobile that starts 0.001° away, and soon it moves in a completely different way.',
      'This is called chaos. It limits how far ahead anyone can predict the motion, even though the energy is known to 12 digits. Small swings are not chaotic. They are sums of a few normal modes, which are motions in which every part has the same frequency.',
    ],
    toIntegrators: 'See how a calculation conserves energy',
    energy:
      'The total energy is the sum of the kinetic energy and the potential energy of every mass:',
    motion: 'Hamilton’s equations give the motion of each joint from the energy:',
    modes: 'A double pendulum with equal masses and equal arms has two normal modes:',
    symbols: {
      H: 'Total energy',
      '∑': 'The sum over all the masses',
      m: 'One mass',
      v: 'Speed of that mass',
      h: 'Height of that mass above the place where it hangs at rest',
      θ: 'Angle of the arms at one joint',
      p: 'Momentum that belongs to that angle',
      ω: 'Angular frequency: 2π × the frequency of the normal mode',
      L: 'Length of each arm',
    },
    limits: [
      'The arms are rigid and have no mass, the masses are points, and there is no friction. Parts can pass through each other.',
      'Arms that start at the same joint are fixed together, like a coat hanger. All the motion is in one plane.',
      'The energy can be right while the path is wrong. The computer’s rounding errors grow in the same way as the difference from the twin. After about four times the time that the twin takes to separate, you see only one of the possible motions.',
      'The mobile stays still while you hold a mass, so that you can choose its starting position.',
      'The equations are solved by the sixth-order Gauss–Legendre method, in time steps of 1/1920 s. A light mass between heavy ones can move too fast for this time step.',
    ],
  },
  ja: {
    idea: [
      'この運動は偶然によるものではなく、同じ状態から始めれば必ず同じ動きになります。しかし大きく揺れるときは、わずかな違いが 2 倍、4 倍と増えていきます。薄い色の「ふたご」は、0.001° だけずらして放した同じモビールですが、やがてまったく別の動きになります。',
      'このような運動をカオスといいます。エネルギーが 12 桁までわかっていても、遠い先の動きは予測できません。小さな揺れはカオスにならず、いくつかの基準振動（すべての部分が同じ振動数で動く振動）の重ね合わせになります。',
    ],
    toIntegrators: 'エネルギーを保つ計算方法を見る',
    energy: '力学的エネルギーは、すべてのおもりの運動エネルギーと位置エネルギーの和です。',
    motion: 'それぞれの関節の運動は、ハミルトンの方程式によってエネルギーから決まります。',
    modes: 'おもりの質量も腕の長さも等しい二重振り子には、次の 2 つの基準振動があります。',
    symbols: {
      H: '力学的エネルギー',
      '∑': 'すべてのおもりについての和',
      m: 'おもりの質量',
      v: 'おもりの速さ',
      h: '静止しているときの位置から測ったおもりの高さ',
      θ: '1 つの関節での腕の角度',
      p: 'その角度に対応する運動量',
      ω: '角振動数。基準振動の振動数の 2π 倍',
      L: '腕の長さ',
    },
    limits: [
      '腕は軽くて曲がらず、おもりは質点で、摩擦はないとしています。部品どうしは、ぶつからずにすりぬけます。',
      '同じ関節から出る腕は、ハンガーのように互いに固定されています。運動は 1 つの平面内に限られます。',
      'エネルギーが正しくても、道すじが正しいとは限りません。コンピューターの丸め誤差も、ふたごとの差と同じように増えます。ふたごが離れるまでの時間の 4 倍ほど先では、表示されるのは起こりうる動きの 1 つにすぎません。',
      'おもりを持っている間は、初めの形を決められるように全体が止まります。',
      '6 次のガウス・ルジャンドル法で、時間刻みを 1/1920 s として計算しています。重いおもりの間に軽いおもりがあると、動きが速すぎて精度が落ちることがあります。',
    ],
  },
});
