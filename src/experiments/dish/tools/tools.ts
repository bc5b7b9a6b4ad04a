import type { ToolFactory } from '../../../core/tool.ts';
import { SpectrumTool } from '../../../kits/measure/spectrum-tool.ts';
import type { DishSensors } from '../sensors.ts';
import { ThresholdSweep } from './threshold-sweep.ts';

export const tools: ToolFactory<DishSensors> = (context, standard) => ({
  ...standard,
  spectrum: new SpectrumTool(context),
  onset: new ThresholdSweep(context),
});
