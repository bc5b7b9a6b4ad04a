import type { ToolFactory } from '../../../core/tool.ts';
import { SpectrumTool } from '../../../kits/measure/spectrum-tool.ts';
import { SweepLog } from '../../../kits/measure/sweep-log.ts';
import { ThresholdSweep, type ThresholdMethod } from '../../../kits/measure/threshold-sweep.ts';
import { perStudent } from '../../../platform/student.ts';
import type { CellSensors } from '../sensors.ts';
import { text } from './strings.ts';

const elevenFrom = (first: number, step: number): number[] =>
  Array.from({ length: 11 }, (_, i) => first + step * i);

const ONSET: ThresholdMethod = {
  bands: { low: elevenFrom(20, 2), middle: elevenFrom(40, 5), high: elevenFrom(100, 10) },
  unused: ['amplitude', 'frequency2', 'amplitude2', 'frequency3', 'amplitude3', 'meniscus'],
  log: perStudent(() => new SweepLog('cell-onset')),
  createWorker: () =>
    new Worker(new URL('threshold-worker.ts', import.meta.url), { type: 'module' }),
  words: text,
};

export const tools: ToolFactory<CellSensors> = (context, standard) => ({
  ...standard,
  spectrum: new SpectrumTool(context),
  onset: new ThresholdSweep(context, ONSET),
});
