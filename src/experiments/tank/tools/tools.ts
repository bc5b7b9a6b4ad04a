import type { ToolFactory } from '../../../core/tool.ts';
import '../measuring/graphs.ts';
import type { TankSensors } from '../measuring/sensors.ts';
import { LineTool } from './line-tool.ts';
import { PathsTool } from './paths-tool.ts';
import { ProbesTool } from './probes-tool.ts';

export const tools: ToolFactory<TankSensors> = (
  context,
  { calipers, stopwatch },
  { protractor },
) => ({
  calipers,
  protractor,
  stopwatch,
  probes: new ProbesTool(context),
  line: new LineTool(context),
  paths: new PathsTool(context),
});
