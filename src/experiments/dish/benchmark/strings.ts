import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    summary: 'Summary',
    grid: (dish: string, size: string) => `${dish}, on ${size} cells`,
    kernel: 'Kernel',
    drawing: (size: string) => `A picture of ${size} px, in ms`,
    overview: {
      title: 'Speed, × real time',
      dish: 'Dish',
      note: (backend: string) =>
        `By default, this device uses ${backend}. At a speed of 1 or more, the calculation keeps up with real time.`,
    },
    targets: {
      title: 'Targets',
      what: 'Quantity',
      found: 'Result',
      aim: 'Target',
      met: 'Met',
      names: {
        overTwoPass: '240 Hz: speed of WebGPU ÷ its two passes',
        overWebGl2: '240 Hz: speed of WebGPU ÷ WebGL2',
        overCopy: '1024²: time of a step ÷ a copy',
        overSoftware: '80 Hz: speed of CPU ÷ software WebGL2',
        overPlain: '80 Hz: speed of CPU ÷ its plain stepper',
        tenTimes: 'Time for 10 × the cells ÷ time for 1 ×',
        bytes: '1024²: bytes a cell, to step and draw',
        error: 'Largest error of any kernel',
      },
    },
    backends: {
      title: 'Hardware',
      adapter: 'Adapter',
      bandwidth: 'Copy, GB/s',
      emptyDispatch: 'Empty dispatch, µs',
    },
    speed: {
      title: 'Speed',
      cellSteps: 'Million cell-steps/s',
      realTime: '× real time',
      mainThread: 'Main thread, ms a frame',
      tooSlow: 'too slow',
      note: (steps: string) =>
        `★ marks what each back end uses. 32×16/4:2 is a tile of 32 × 16 cells, 4 to a thread, with 2 steps a dispatch. The error is against the plain CPU stepper, after ${steps} steps.`,
    },
    bounds: {
      title: 'One step, and its lower bounds',
      step: 'Takes, µs',
      bytes: 'Moves, kB',
      moving: 'Copy bound, µs',
      dispatches: 'Dispatches',
      launching: 'Dispatch bound, µs',
      note: 'The lower bounds are the times to copy that many bytes, and to make that many empty dispatches.',
    },
    memory: {
      title: 'Memory, in bytes a cell',
      stepping: 'Steps',
      drawing: 'Picture',
      reading: 'Read-back',
      total: 'In all, MB',
    },
  },
  ja: {
    summary: 'まとめ',
    grid: (dish, size) => `${dish}（${size} セル）`,
    kernel: 'カーネル',
    drawing: (size) => `${size} ピクセルの描画時間 [ms]`,
    overview: {
      title: '速さ（実時間の何倍か）',
      dish: '条件',
      note: (backend) =>
        `自動の場合、この端末は ${backend} を使います。1 以上なら、計算が実時間に追いつきます。`,
    },
    targets: {
      title: '目標',
      what: '項目',
      found: '結果',
      aim: '目標',
      met: '判定',
      names: {
        overTwoPass: '240 Hz：WebGPU の速さ ÷ 2 パス版',
        overWebGl2: '240 Hz：WebGPU の速さ ÷ WebGL2',
        overCopy: '1024²：1 ステップの時間 ÷ コピー',
        overSoftware: '80 Hz：CPU の速さ ÷ ソフトウェアの WebGL2',
        overPlain: '80 Hz：CPU の速さ ÷ 基本版',
        tenTimes: 'セル数 10 倍での時間の倍率',
        bytes: '1024²：計算と描画のセルあたりバイト数',
        error: '全カーネルの最大誤差',
      },
    },
    backends: {
      title: 'ハードウェア',
      adapter: 'アダプター',
      bandwidth: 'コピー [GB/s]',
      emptyDispatch: '空の起動 [µs]',
    },
    speed: {
      title: '速さ',
      cellSteps: 'セル更新 [百万/s]',
      realTime: '実時間比',
      mainThread: 'メインスレッド [ms]',
      tooSlow: '遅すぎ',
      note: (steps) =>
        `★ は各計算方式が使うカーネルです。32×16/4:2 は、32 × 16 セルのタイルを 1 スレッド 4 セルで受け持ち、1 回の起動で 2 ステップ進めます。メインスレッドは 1 フレームあたりの時間、誤差は ${steps} ステップ後の CPU 基本版との差です。`,
    },
    bounds: {
      title: '1 ステップの時間とその下限',
      step: '時間 [µs]',
      bytes: '転送 [kB]',
      moving: '転送の下限 [µs]',
      dispatches: '起動回数',
      launching: '起動の下限 [µs]',
      note: '下限は、同じバイト数をコピーする時間と、同じ回数だけ空の起動をする時間です。',
    },
    memory: {
      title: 'メモリー（セルあたりのバイト数）',
      stepping: '計算',
      drawing: '描画',
      reading: '読み出し',
      total: '合計 [MB]',
    },
  },
});
