import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    scene: 'Scene',
    speed: 'Speed',
    method: 'Integrator',
    methods: {
      euler: 'Euler',
      rk4: 'RK4',
      symplectic1: 'Symplectic 1',
      symplectic2: 'Symplectic 2',
      symplectic4: 'Symplectic 4',
      symplectic6: 'Symplectic 6',
    },
    stage: (hint: string) =>
      `The experiment. ${hint}. The arrow keys aim, and holding Enter is a touch.`,
    realTime: 'real time',
    timesReal: (factor: string) => `${factor} × speed`,
    slowed: (factor: string) => `slowed to ${factor} ×`,
    heldStill: 'reduced motion',
    showMotion: 'Show motion',
    cursor: (time: string, value: string) => `${value} at t = ${time}`,
  },
  ja: {
    scene: 'シーン',
    speed: '速さ',
    method: '計算方法',
    methods: {
      euler: 'オイラー法',
      rk4: 'RK4 法',
      symplectic1: 'SI 法 1 次',
      symplectic2: 'SI 法 2 次',
      symplectic4: 'SI 法 4 次',
      symplectic6: 'SI 法 6 次',
    },
    stage: (hint) =>
      `実験の画面です。${hint}。矢印キーで位置を選び、Enter キーを押している間は触れたことになります。`,
    realTime: '実時間',
    timesReal: (factor) => `${factor} 倍速`,
    slowed: (factor) => `${factor} 倍速に低下`,
    heldStill: '動きを抑えて表示',
    showMotion: '動かす',
    cursor: (time, value) => `時刻 ${time}：${value}`,
  },
});
