import type { ToolFactory } from '../../../core/tool.ts';
import { SpectrumTool } from '../../../kits/measure/spectrum-tool.ts';
import { SweepLog } from '../../../kits/measure/sweep-log.ts';
import { ThresholdSweep, type ThresholdMethod } from '../../../kits/measure/threshold-sweep.ts';
import { perStudent } from '../../../platform/student.ts';
import type { DishSensors } from '../sensors.ts';
import { text } from './strings.ts';

const ONSET: ThresholdMethod = {
  bands: {
    low: [20, 25, 30, 35, 40],
    middle: [30, 40, 50, 60, 70],
    high: [60, 80, 100, 120, 140],
  },
  unused: ['amplitude'],
  log: perStudent(() => new SweepLog('onset')),
  createWorker: () =>
    new Worker(new URL('threshold-worker.ts', import.meta.url), { type: 'module' }),
  words: text,
};

export const tools: ToolFactory<DishSensors> = (context, standard) => ({
  ...standard,
  spectrum: new SpectrumTool(context),
  onset: new ThresholdSweep(context, ONSET),
});
