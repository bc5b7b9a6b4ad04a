import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    arms: 'Arms',
    mass: 'Mass on this arm',
    length: 'Arm length',
    startAngle: 'Top angle',
    lowerAngle: 'Lower angles',
    twin: 'Faint twin',
    trails: 'Trails',
    which: (arm: string, count: string) => `Arm ${arm}/${count}`,
    addCaption: 'Add',
    add: 'Add a new arm below this one',
    removeCaption: 'Remove',
    remove: 'Remove this arm, and all that hangs from it',
    tooMany: (most: string) => `A mobile can have ${most} arms at most.`,
    fanFull: (most: string) => `At most ${most} arms can hang from one mass.`,
    lastArm: 'You cannot remove that arm, because everything else hangs from it.',
    inexact: (error: string) =>
      `The arms turn too fast for the calculation to keep 12 digits. The relative error in the energy is up to ${error}.`,
    hint: 'Drag a mass to move it, or tap it to select its arm.',
    readout: (energy: string) => `energy ${energy} J`,
    subject: (count: string) =>
      `A mobile of masses on rigid arms. The number of masses is ${count}.`,
    summary: {
      atRest: 'The mobile is at rest. Drag a mass to start it moving.',
      together: (gap: string) =>
        `A faint twin started ${gap}° away. So far, the two move in the same way.`,
      regular: (period: string) => `The top joint swings with a period of ${period} s.`,
      held: 'The mobile stays still while you hold it.',
      alone: (count: string) =>
        `The mobile swings with no friction. The number of masses is ${count}.`,
      drifting: (gap: string) =>
        `A faint twin started ${gap}° away. It has begun to move differently.`,
      parted: (gap: string, time: string) =>
        `A faint twin started ${gap}° away. After ${time} s, its motion was clearly different.`,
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
        note: 'The motion never repeats, but the total energy stays constant to 12 digits.',
      },
      double: {
        title: 'Double',
        note: 'A double pendulum is a simple example of chaos. Wait for the faint twin to move differently.',
      },
      triple: {
        title: 'Triple',
        note: 'With one more joint, the faint twin moves differently sooner.',
      },
      together: {
        title: 'Together',
        note: 'Small swings are not chaotic. The two arms swing together, in the slower normal mode.',
      },
      against: {
        title: 'Opposite',
        note: 'The arms swing in opposite directions. At this amplitude, the frequency is 2.3 times that of “Together”.',
      },
    },
    graphs: {
      separation: {
        title: 'Difference from the twin',
        axis: 'angle, °',
        note: 'On this logarithmic scale, a straight rising line means that the difference keeps doubling in equal times. This is a sign of chaos. The line becomes level when the two motions are completely different.',
      },
      energy: {
        title: 'Energy',
        axis: 'energy, J',
        kinetic: 'kinetic',
        potential: 'potential',
        note: 'The sum of the two energies is constant, so one rises when the other falls. Both are 0 when the mobile hangs at rest.',
      },
      error: {
        title: 'Energy error',
        axis: 'error ÷ energy',
        note: 'This is the change in the total energy since the mobile was released. A computer rounds its numbers to about 16 digits, so an error of about 10⁻¹⁶ cannot be avoided.',
      },
    },
  },
  ja: {
    arms: '腕の構成',
    mass: '腕の先の質量',
    length: '腕の長さ',
    startAngle: '上の角度',
    lowerAngle: '下の角度',
    twin: 'ふたご（薄い色）',
    trails: '軌跡',
    which: (arm, count) => `腕 ${arm}/${count}`,
    addCaption: '追加',
    add: 'この腕の先に、新しい腕を追加する',
    removeCaption: '削除',
    remove: 'この腕と、その先をすべて削除する',
    tooMany: (most) => `腕は ${most} 本までです。`,
    fanFull: (most) => `1 つのおもりにつるせる腕は ${most} 本までです。`,
    lastArm: '全体がこの腕につるされているため、削除できません。',
    inexact: (error) =>
      `動きが速すぎて、12 桁の精度を保てません。エネルギーの相対誤差は ${error} 以内です。`,
    hint: 'おもりをドラッグできます。タップすると腕を選べます。',
    readout: (energy) => `エネルギー ${energy} J`,
    subject: (count) => `腕の先に ${count} 個のおもりがついたモビール。`,
    summary: {
      atRest: '静止しています。おもりをドラッグして動かしましょう。',
      together: (gap) => `${gap}° ずらして放した薄い色のふたごは、まだ同じ動きをしています。`,
      regular: (period) => `いちばん上の関節は、周期 ${period} s で振動しています。`,
      held: '持っている間、モビールは止まっています。',
      alone: (count) => `${count} 個のおもりが、摩擦なしで揺れています。`,
      drifting: (gap) => `${gap}° ずらして放した薄い色のふたごの動きが、ずれ始めました。`,
      parted: (gap, time) =>
        `${gap}° ずらして放した薄い色のふたごは、${time} s 後に別の動きになりました。`,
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
        note: '同じ動きをくり返すことはありませんが、力学的エネルギーは 12 桁まで一定です。',
      },
      double: {
        title: '二重振り子',
        note: 'カオスの簡単な例です。薄い色のふたごが別の動きを始めるまで待ちましょう。',
      },
      triple: {
        title: '三重振り子',
        note: '関節が 1 つ増えると、ふたごはもっと早く別の動きを始めます。',
      },
      together: {
        title: '同じ向き',
        note: '小さな揺れはカオスになりません。2 本の腕が同じ向きに動く、遅いほうの基準振動です。',
      },
      against: {
        title: '逆向き',
        note: '2 本の腕が逆向きに動く基準振動です。この振幅では、振動数は「同じ向き」の 2.3 倍です。',
      },
    },
    graphs: {
      separation: {
        title: 'ふたごとの差',
        axis: '角度の差 [°]',
        note: '縦軸は対数目盛なので、右上がりの直線は、差が一定の時間ごとに 2 倍になることを表します。これがカオスの特徴です。まったく別の動きになると、差は増えなくなります。',
      },
      energy: {
        title: 'エネルギー',
        axis: 'エネルギー [J]',
        kinetic: '運動',
        potential: '位置',
        note: '運動エネルギーと位置エネルギーの和は一定なので、一方が増えると他方が減ります。どちらも、静止した状態を 0 とします。',
      },
      error: {
        title: 'エネルギー誤差',
        axis: '相対誤差',
        note: 'モビールを放してからの、力学的エネルギーの変化です。コンピューターは数を約 16 桁に丸めるため、10⁻¹⁶ 程度の誤差は避けられません。',
      },
    },
  },
});
