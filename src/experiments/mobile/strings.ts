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
  },
});
