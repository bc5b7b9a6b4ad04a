import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    arms: 'Arms',
    mass: 'Arm’s mass',
    length: 'Arm’s length',
    startAngle: 'Top angle',
    lowerAngle: 'Lower angles',
    twin: 'Twin',
    trails: 'Trails',
    which: (arm: string, count: string) => `Arm ${arm}/${count}`,
    add: 'Hang a new arm from this one',
    remove: 'Remove this arm, and all that hangs from it',
    tooMany: (most: string) => `A mobile can have ${most} arms at most.`,
    fanFull: (most: string) => `At most ${most} arms can hang from one mass.`,
    lastArm: 'Everything hangs from that arm, so it has to stay.',
    inexact: (error: string) =>
      `It whips round too fast for 12 digits: the energy holds only to ${error} of itself.`,
    hint: 'Drag a mass, or tap it to change it',
    subject: (count: string) => `A mobile. Masses on rigid rods: ${count}.`,
    summary: {
      atRest: 'Hanging at rest. Drag a mass to start it',
      together: (gap: string) => `A twin was released ${gap}° away. So far the two move as one`,
      regular: (period: string) => `The top joint swings to and fro every ${period} s`,
      held: 'The mobile keeps still while you hold it',
      alone: (count: string) => `Masses swinging with no friction: ${count}`,
      drifting: (gap: string) => `A twin released ${gap}° away has begun to move differently`,
      parted: (gap: string, time: string) =>
        `A twin released ${gap}° away went its own way after ${time} s`,
    },
    steps: {
      add: 'adding an arm',
      remove: 'removing arms',
      resize: 'changing an arm',
      rebuild: 'replacing the mobile',
    },
    scenes: {
      mobile: {
        title: 'Mobile',
        note: 'It never repeats, yet the energy under it holds to the last digit.',
      },
      double: {
        title: 'Double',
        note: 'The simplest chaos. Wait for the faint twin to break away.',
      },
      triple: { title: 'Triple', note: 'One more joint, and the twin is lost sooner.' },
      together: {
        title: 'Together',
        note: 'Small swings are not chaotic. This is the slow normal mode.',
      },
      against: {
        title: 'Against',
        note: 'The other normal mode. At this size it is 2.3 times as fast.',
      },
    },
    graphs: {
      separation: {
        title: 'Gap to the twin',
        axis: 'angle, °',
        note: 'A straight rise is exponential growth, the mark of chaos. It levels off once the two have nothing in common.',
      },
      energy: {
        title: 'Energy',
        axis: 'from hanging at rest, J',
        kinetic: 'motion',
        potential: 'height',
        note: 'Each is the other upside down, since their sum never changes.',
      },
      error: {
        title: 'Energy error',
        axis: 'share of the energy',
        note: 'Since the last release. The computer’s own numbers are rounded at about 10⁻¹⁶.',
      },
    },
    explain: {
      idea: 'Nothing here is random: the same start always gives the same dance. But in a large swing any tiny difference doubles, and doubles again, until a twin released a thousandth of a degree away has nothing in common with it. That is chaos. It limits how far ahead anyone can predict, though the energy is known to twelve digits all the while. Small swings are tame, and are mixtures of a few normal modes.',
      toIntegrators: 'See how a method keeps energy',
      equation: 'All of the motion follows from the energy, by Hamilton’s equations:',
      symbols:
        'The sum is over the masses, with speeds v and heights h above hanging at rest. Each joint has an angle θ and a momentum p. Two equal masses on rods of length ℓ have the modes ω² = (2 ± √2) g/ℓ.',
      limits: [
        'The rods are rigid and weigh nothing, the masses are points, and there is no friction. Parts pass through each other.',
        'Arms that leave the same joint are fixed together, like a coat hanger. Everything stays in one plane.',
        'The right energy is not the right path. Rounding grows as the twin’s gap does, so after about four times as long this is only one of the ways it might have gone.',
        'While you hold a mass the mobile keeps still, so that you can pose it.',
        'It is solved by the sixth-order Gauss–Legendre method, in steps of 1/1920 s. A light mass between heavy ones can whip too fast for that.',
      ],
    },
  },
  ja: {
    arms: '腕の構成',
    mass: '腕の先の質量',
    length: '腕の長さ',
    startAngle: '上の角度',
    lowerAngle: '下の角度',
    twin: 'ふたご',
    trails: '軌跡',
    which: (arm, count) => `腕 ${arm}/${count}`,
    add: 'この先に腕を足す',
    remove: 'この腕と、その先をすべて外す',
    tooMany: (most) => `腕は ${most} 本までです。`,
    fanFull: (most) => `1 つのおもりにつるせる腕は ${most} 本までです。`,
    lastArm: '全体がこの腕につるされているため、外せません。',
    inexact: (error) =>
      `動きが速すぎて 12 桁は保てません。エネルギーの相対誤差は ${error} 以内です。`,
    hint: 'おもりをドラッグ。タップすると編集できます',
    subject: (count) => `棒の先に ${count} 個のおもりがついたモビール。`,
    summary: {
      atRest: '静止しています。おもりをドラッグして動かしましょう',
      together: (gap) => `${gap}° ずらして離したふたごは、まだ重なって動いています`,
      regular: (period) => `いちばん上の関節は、${period} s ごとに往復しています`,
      held: '持っている間、モビールは止まっています',
      alone: (count) => `${count} 個のおもりが、摩擦なしで揺れています`,
      drifting: (gap) => `${gap}° ずらして離したふたごが、少しずつ離れ始めました`,
      parted: (gap, time) => `${gap}° ずらして離したふたごは、${time} s 後に別の動きになりました`,
    },
    steps: {
      add: '腕の追加',
      remove: '腕の削除',
      resize: '腕の変更',
      rebuild: 'モビールの入れ替え',
    },
    scenes: {
      mobile: {
        title: 'モビール',
        note: '二度と同じ動きはしませんが、エネルギーは最後の桁まで変わりません。',
      },
      double: {
        title: '二重',
        note: '最も簡単なカオスです。薄い色のふたごが離れるのを待ちましょう。',
      },
      triple: { title: '三重', note: '関節が 1 つ増えると、ふたごはもっと早く離れます。' },
      together: {
        title: '同じ向き',
        note: '小さな揺れはカオスになりません。これは遅いほうの基準振動です。',
      },
      against: {
        title: '逆向き',
        note: 'もう 1 つの基準振動で、この振幅では振動数が 2.3 倍です。',
      },
    },
    graphs: {
      separation: {
        title: 'ふたごとの差',
        axis: '角度の差 [°]',
        note: '直線的な上昇は指数関数的な増加で、カオスの特徴です。まったく別の動きになると頭打ちになります。',
      },
      energy: {
        title: 'エネルギー',
        axis: '静止状態との差 [J]',
        kinetic: '運動',
        potential: '位置',
        note: '和が一定なので、2 本の線は上下を逆にした形になります。',
      },
      error: {
        title: 'エネルギー誤差',
        axis: '相対誤差',
        note: '最後に離したときからの変化です。コンピューターの数そのものが、10⁻¹⁶ ほどの丸め誤差を含みます。',
      },
    },
    explain: {
      idea: 'ここに偶然はなく、同じ状態から始めれば必ず同じ動きになります。しかし大きく揺れるときは、わずかな違いが倍々に増え、1000 分の 1 度ずらして離したふたごも、やがてまったく別の動きになります。これがカオスです。エネルギーが 12 桁までわかっていても、遠い先の動きは予測できません。小さな揺れはおとなしく、いくつかの基準振動の重ね合わせです。',
      toIntegrators: 'エネルギーを保つ計算方法を見る',
      equation: '運動はすべて、ハミルトンの方程式によってエネルギーから決まります。',
      symbols:
        '和はすべてのおもりについてとり、v は速さ、h は静止状態からの高さです。関節ごとに角度 θ と運動量 p があります。長さ ℓ の棒 2 本に同じおもりをつけると、基準振動は ω² = (2 ± √2) g/ℓ です。',
      limits: [
        '棒は軽くて曲がらず、おもりは質点で、摩擦はありません。部品どうしはすり抜けます。',
        '同じ関節から出る腕は、ハンガーのように互いに固定されています。動きは 1 つの平面内です。',
        'エネルギーが正しくても、道すじが正しいとは限りません。丸め誤差もふたごの差と同じように育つため、ふたごが離れる時間の 4 倍ほど先では、ありうる動きの 1 つにすぎません。',
        'おもりを持っている間は、形を決められるように全体が止まります。',
        '6 次のガウス・ルジャンドル法で、1/1920 s 刻みで計算しています。重いおもりの間に軽いおもりがあると、速すぎて追いつけないことがあります。',
      ],
    },
  },
});
