import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'To pump a swing, the rider stands up at the lowest point and squats at each end. Standing up takes work, because the rider must push against gravity and the centrifugal force. Squatting at the end gives less energy back. The difference makes the swing go higher.',
      'The swing passes its lowest point twice in each cycle. So the swing moves at half the frequency of the pumping. Shaking a dish gives energy to waves in the same way, so the waves have half the frequency of the shaking.',
    ],
    toDish: 'See the same effect in water',
    toSpring: 'Compare a spring that is pushed',
    pumping: 'The rider does not push the swing. Standing and squatting only change its length:',
    motion:
      'This is the equation of motion. If the swing hangs at rest, every term is zero, so pumping cannot start it.',
    period: 'With no pumping, a small swing has this period:',
    symbols: {
      L: 'Length from the pivot to the rider’s centre of mass',
      L_0: 'Average length',
      ΔL: 'Length change: how far the length goes above and below its average',
      f: 'Frequency of the pumping',
      θ: 'Angle from straight down',
      c: 'Damping',
      T: 'Period: the time for one cycle, forwards and back',
    },
    limits: [
      'The rider is treated as one point of mass on a rigid rod that has no mass. The drawing of the rider only shows where that point is.',
      'A rider who sits leans backwards and forwards once in each cycle. That pushes the swing, and this model leaves it out.',
      'The pumping has a constant frequency. A real rider pumps more slowly as the swing gets higher, and so can go higher still.',
      'The stability map is true only for small swings.',
      'The damping force is proportional to the speed. Real air resistance is not.',
      'The equation is solved by the fourth-order Runge–Kutta method (RK4), in time steps of 1/240 s.',
    ],
  },
  ja: {
    idea: [
      'ブランコの立ちこぎでは、最下点で立ち上がり、両端でしゃがみます。立ち上がるとき、人は重力と遠心力に逆らって仕事をします。端でしゃがむときに失うエネルギーはそれより小さいので、その差の分だけ揺れが大きくなります。',
      'ブランコは 1 往復の間に最下点を 2 回通ります。そのため、ブランコの振動数は、こぐ振動数の半分になります。容器を揺らしたときの波も同じしくみでエネルギーを受け取るので、波の振動数は揺れの振動数の半分になります。',
    ],
    toDish: '同じしくみを水で見る',
    toSpring: '押されて振動するばねと比べる',
    pumping:
      '乗っている人は、ブランコを押しません。立ったりしゃがんだりして、長さを変えるだけです。',
    motion:
      '運動方程式は次のとおりです。最下点で静止しているときはどの項も 0 なので、こいでも動き出しません。',
    period: 'こがないとき、小さな揺れの周期は次の式で表されます。',
    symbols: {
      L: '支点から人の重心までの長さ',
      L_0: '長さの平均',
      ΔL: '長さの変化。平均から最も離れたときの差',
      f: 'こぐ振動数',
      θ: '鉛直方向からの角度',
      c: '減衰の強さ',
      T: '周期。1 往復にかかる時間',
    },
    limits: [
      '人は、軽くて曲がらない棒の先の質点として扱います。人の絵は、その位置を示すだけです。',
      '座りこぎでは、1 往復に 1 回、体を前後に倒します。これはブランコを押すことにあたり、このモデルには入っていません。',
      'こぐ振動数は一定です。実際の人は、揺れが大きくなるとゆっくりこぐので、もっと高くまで揺らせます。',
      '安定性の図が成り立つのは、小さな揺れのときだけです。',
      '抵抗力は速さに比例するとしています。実際の空気抵抗とは異なります。',
      '4 次のルンゲ・クッタ法（RK4 法）で、時間刻みを 1/240 s として計算しています。',
    ],
  },
});
